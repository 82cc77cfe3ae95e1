import gc
import os
from contextlib import AsyncExitStack
from pathlib import Path

import pytest

from oxygraph import MAS, Config
from tests.services import Postgres

# Tests in these folders that use `start` or `storage_url` run once on each database.
ON_BOTH_DATABASES = {"production", "engine", "durability", "server", "agent_api"}
OPT_IN_TESTS = "test_real_models.py"
# The quick tier leaves these out. Most start other processes.
SLOW = """cli/ cluster/ library/ notebooks/ remote/ retrieval/ shell/ web/ test_docs
    compat/test_programs documents/test_limits durability/test_crashes engine/test_guest
    models/test_claude models/test_context models/test_providers models/test_refusals
    patterns/test_long_loops server/test_fuzz server/test_service tools/test_file_roots
    tools/test_mcp""".split()  # noqa: SIM905


def pytest_addoption(parser):
    parser.addoption("--tier", choices=["all", "quick"], default="all")


def pytest_collection_modifyitems(config, items):
    if config.getoption("tier") == "quick":
        config.hook.pytest_deselected(items=[item for item in items if _is_slow(item)])
        items[:] = [item for item in items if not _is_slow(item)]


def _is_slow(item):
    kind = getattr(getattr(item, "callspec", None), "params", {}).get("database_kind")
    path = item.path.relative_to(Path(__file__).parent).as_posix()
    needs_postgres = kind == "postgres" or "postgres" in item.fixturenames
    return needs_postgres or path.startswith(tuple(SLOW))


def pytest_configure(config):
    config.addinivalue_line("markers", "sqlite_only: do not repeat the test on PostgreSQL")


def pytest_collection_finish():
    gc.freeze()  # or each full collection would walk through every library that a test imports


def pytest_generate_tests(metafunc):
    folder = metafunc.definition.path.relative_to(Path(__file__).parent).parts[0]
    if folder in ON_BOTH_DATABASES and "database_kind" in metafunc.fixturenames:
        is_sqlite_only = metafunc.definition.get_closest_marker("sqlite_only")
        kinds = ["sqlite"] if is_sqlite_only else ["sqlite", "postgres"]
        metafunc.parametrize("database_kind", kinds)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _without_skip((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _without_skip((yield))


def _without_skip(report):
    """With OXYGRAPH_TEST_NO_SKIP=1, a missing service or library fails the tests that need it."""
    is_skip = report.skipped and not hasattr(report, "wasxfail")
    is_forbidden = os.environ.get("OXYGRAPH_TEST_NO_SKIP") == "1"
    if is_skip and is_forbidden and OPT_IN_TESTS not in report.nodeid:
        report.outcome = "failed"
        report.longrepr = f"OXYGRAPH_TEST_NO_SKIP=1 allows no skip. {report.longrepr[2]}"
    return report


@pytest.fixture(autouse=True)
def clean_room(tmp_path, monkeypatch):
    """Every test runs in an empty folder, with default settings and no keys."""
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.startswith(("DEFAULT_LLM_", "LANGSMITH_", "OXYGRAPH_STORAGE", "OXYGRAPH_API_KEY")):
            monkeypatch.delenv(name)
    Config.reset()
    Config.set_server_auto_open_webpage(False)


@pytest.fixture(scope="session")
def postgres():
    if reason := Postgres.missing():
        pytest.skip(reason)
    with Postgres() as server:
        yield server


@pytest.fixture(scope="session")
def reused_database(postgres):
    return postgres.create_database()


@pytest.fixture
def postgres_url(postgres, reused_database):
    """Empty tables. A new database costs more, and dropping one can stall on the disk."""
    postgres.empty_database(reused_database)
    return reused_database


@pytest.fixture
def database_kind():
    return "sqlite"


@pytest.fixture
def storage_url(database_kind, tmp_path, request):
    if database_kind == "postgres":
        return request.getfixturevalue("postgres_url")
    return f"sqlite:///{tmp_path}/test.db"


@pytest.fixture
async def start(storage_url):
    """`await start(*components, **fields)` gives a running MAS, closed after the test."""
    async with AsyncExitStack() as stack:

        async def start(*oxy_space, **fields):
            fields.setdefault("storage", storage_url)
            return await stack.enter_async_context(MAS(oxy_space=oxy_space, **fields))

        yield start
