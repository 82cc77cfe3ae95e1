"""The time of day, anywhere."""

from datetime import datetime, tzinfo
from functools import cache
from typing import Annotated
from zoneinfo import ZoneInfo, available_timezones

from oxygraph.errors import CallFailed, suggest
from oxygraph.nodes.tools.function import FunctionHub

time_tools = FunctionHub(name="time_tools", desc="Tells the time, and converts it between zones.")
"""Tools that tell the time, and convert it between zones."""

Zone = Annotated[str, "An IANA time zone, such as Asia/Shanghai. Default: the local one."]


@time_tools.tool
def get_current_time(timezone: Zone = "") -> str:
    """Get the current date and time in a time zone."""
    return datetime.now().astimezone(_zone(timezone)).strftime("%Y-%m-%d %H:%M:%S %Z%z")


@time_tools.tool
def convert_time(
    source_timezone: Annotated[str, "The IANA time zone that the time is in."],
    time: Annotated[str, "HH:MM, on the 24-hour clock."],
    target_timezone: Annotated[str, "The IANA time zone to convert to."],
) -> str:
    """Convert a time of day, today, from one time zone to another."""
    try:
        clock = datetime.strptime(time.strip(), "%H:%M")
    except ValueError:
        raise CallFailed(f"{time!r} is not a time as HH:MM, such as 09:30 or 21:05.") from None
    today = datetime.now(_zone(source_timezone))
    moment = today.replace(hour=clock.hour, minute=clock.minute)
    return moment.astimezone(_zone(target_timezone)).strftime("%H:%M")


def _zone(name: str) -> tzinfo | None:
    """Looks a time zone up by name. An empty name gives None, which means the local zone."""
    if not (name := name.strip()):
        return None
    zones = _zones()
    if (key := zones.get(name.lower().replace(" ", "_"))) is None:
        raise CallFailed(f"There is no time zone {name!r}. {suggest(name, zones.values())}")
    return ZoneInfo(key)


@cache
def _zones() -> dict[str, str]:
    return {key.lower(): key for key in available_timezones()}
