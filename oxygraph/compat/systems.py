"""Which MAS is meant by those of OxyGent's functions that take none."""

from oxygraph.errors import InvalidRequest
from oxygraph.runtime.startup.services import running
from oxygraph.schemas.engine_types import MAS


def running_systems() -> list[MAS]:
    """Every MAS that runs in this process, the last to have started first."""
    if not running:
        raise InvalidRequest("No MAS is running. Call this inside `async with MAS(...)`.")
    return [*running][::-1]
