import gc
import os
import sys
from contextlib import AsyncExitStack
from pathlib import Path

import httpx
import pytest

from oxygraph import MAS, Config
from tests.support.services import Postgres

# Tests under these paths that use `start` or `storage_url` run once on each database.
ON_BOTH_DATABASES = """nodes/calls/ nodes/policies/ runtime/ server/ storage/
    graphs/test_handoffs graphs/test_typed_output nodes/observing/ nodes/tools/test_approvals
    nodes/tools/test_approving_once nodes/tools/test_facts nodes/tools/test_todos
    nodes/tools/test_edited_calls nodes/workspace/test_history
    project/test_orders_example
    project/test_analyst_example project/test_langgraph_internals
    project/test_support_example""".split()  # noqa: SIM905
# These run on one all the same.
ON_ONE_DATABASE = """runtime/cluster/ runtime/test_agent_graphs runtime/test_reorganizing
    server/a2a_api/ server/langgraph_dev/ server/web/""".split()  # noqa: SIM905
OPT_IN_TESTS = "test_real_models.py"
# The quick tier leaves these out. Most start other processes.
SLOW = """batches/ cli/ compat/test_programs documents/test_limits drawing/
    graphs/test_long_loops nodes/calls/test_crashes nodes/llms/test_claude
    nodes/llms/test_context nodes/llms/test_providers nodes/llms/test_refusals nodes/remote/
    nodes/retrieval/ nodes/tools/test_file_roots nodes/tools/test_mcp project/library/
    project/test_orders_example
    project/test_analyst_example
    project/test_docs project/test_notebooks runtime/cluster/ runtime/test_guest server/a2a_api/
    server/test_fuzz server/test_service server/web/""".split()  # noqa: SIM905


def pytest_addoption(parser):
    parser.addoption("--tier", choices=["all", "quick"], default="all")


def pytest_collection_modifyitems(config, items):
    if config.getoption("tier") == "quick":
        config.hook.pytest_deselected(items=[item for item in items if _is_slow(item)])
        items[:] = [item for item in items if not _is_slow(item)]


def _is_slow(item):
    kind = getattr(getattr(item, "callspec", None), "params", {}).get("database_kind")
    needs_postgres = kind == "postgres" or "postgres" in item.fixturenames
    return needs_postgres or _is_under(item, SLOW)


def _is_under(test, prefixes):
    return test.path.relative_to(Path(__file__).parent).as_posix().startswith(tuple(prefixes))


def pytest_configure(config):
    config.addinivalue_line("markers", "sqlite_only: do not repeat the test on PostgreSQL")


def pytest_collection_finish(session):
    gc.freeze()  # or each full collection would walk through every library that a test imports
    # pytest parses a plugin's modules as they are imported, which for many of ours is in mid-test.
    # Python 3.11's ast.parse fails if a finalizer logs a traceback meanwhile (CPython gh-106905).
    rewriter = session.config.pluginmanager.rewrite_hook
    sys.meta_path[:] = [finder for finder in sys.meta_path if finder is not rewriter]


def pytest_generate_tests(metafunc):
    test = metafunc.definition
    is_on_both = _is_under(test, ON_BOTH_DATABASES) and not _is_under(test, ON_ONE_DATABASE)
    if is_on_both and "database_kind" in metafunc.fixturenames:
        is_sqlite_only = test.get_closest_marker("sqlite_only")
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


@pytest.fixture
def serve():
    """`await serve(mas, **options)` gives the URL of a live server, which stops with the MAS."""

    async def serve(mas, **options):
        return (await mas.start_web_service(port=0, wait=False, **options)).url

    return serve


@pytest.fixture
async def connect(start, serve):
    """`await connect(mas, **options)` gives an httpx client of a live server."""
    async with AsyncExitStack() as stack:

        async def connect(mas, **options):
            url = await serve(mas, **options)
            client = httpx.AsyncClient(base_url=url, timeout=60, trust_env=False, verify=False)
            return await stack.enter_async_context(client)

        yield connect
