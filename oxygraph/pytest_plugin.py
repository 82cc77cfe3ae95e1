"""pytest's `tape` fixture. Installing oxygraph registers it, so it imports nothing until used."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from oxygraph.evals import Tape


def pytest_addoption(parser: pytest.Parser) -> None:
    """Adds the option `--record-tapes`."""
    parser.getgroup("oxygraph").addoption(
        "--record-tapes",
        action="store_true",
        help="let tests that use the `tape` fixture reach their models, and record the replies",
    )


def pytest_configure(config: pytest.Config) -> None:
    """Registers the marker `tape`."""
    config.addinivalue_line(
        "markers", "tape(path=None, tools=False, ignore=()): options of oxygraph's `tape` fixture"
    )


@pytest.fixture
def tape(request: pytest.FixtureRequest) -> Iterator["Tape"]:
    """Replays tapes/MODULE/TEST.jsonl, beside the test, for all models. See --record-tapes."""
    from oxygraph.evals import Tape

    marker = request.node.get_closest_marker("tape")
    options = dict(marker.kwargs) if marker else {}
    name = re.sub(r"[^\w.-]+", "-", request.node.nodeid.partition("::")[2]).strip("-")
    given = options.pop("path", marker.args[0] if marker and marker.args else None)
    path = request.path.parent / (given or f"tapes/{request.path.stem}/{name}.jsonl")
    is_recording = request.config.getoption("--record-tapes")
    if not is_recording and not path.exists():
        pytest.fail(f"There is no tape {path}. Run pytest --record-tapes.", pytrace=False)
    with Tape.record(path, **options) if is_recording else Tape.replay(path) as opened:
        yield opened
