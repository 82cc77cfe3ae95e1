"""Which MAS is meant by those of OxyGent's functions that take none."""

from oxygraph.errors import InvalidRequest
from oxygraph.mas import MAS, running


def running_systems() -> list[MAS]:
    """Every MAS that runs in this process, the last to have started first."""
    if not running:
        raise InvalidRequest("No MAS is running. Call this inside `async with MAS(...)`.")
    return [*running][::-1]
