"""`examples/orders.py` on a bad night. An order's item names what goes wrong with it.

Files in the folder say whether the fraud check is `deployed`, and whether it is `morning`.
"""

import asyncio
import os
import re
import signal
from datetime import timedelta
from pathlib import Path

EXAMPLE = Path(__file__).parents[3] / "examples" / "orders.py"
FATAL = {("charge", "killed-charging"), ("refund", "killed-refunding")}
NOT_SHIPPED_AT_NIGHT = ("carrier-down", "new-carrier-down", "killed-refunding")


def days(request, count):
    """Time flies for the reminders of one order, and for the deadline of another."""
    is_hurried = (request.get_query(), count) in (("carrier-down", 1), ("unpaid", 3))
    return 0.3 if is_hurried else timedelta(days=count)


def is_first(action, item):
    mark = Path(f"{action}-{item}")
    return not mark.exists() and not mark.touch()


async def unreliably(request, action, item, amount):
    is_night = not Path("morning").exists()
    if action == "ship" and (item == "unshippable" or (is_night and item in NOT_SHIPPED_AT_NIGHT)):
        raise ConnectionError("The carrier is down.")
    reply = await book(request, action, item, amount)
    if (action, item) in FATAL and is_first(action, item):
        os.kill(os.getpid(), signal.SIGKILL)
    if (action, item) == ("charge", "reply-lost") and is_first(action, item):
        await asyncio.Future()
    if (action, item) == ("charge", "replies-lost") and is_night:
        await asyncio.Future()
    return reply


source = EXAMPLE.read_text(encoding="utf-8").replace("timeout=30", "timeout=1, delay=0")
source = re.sub(r"timedelta\(days=(\d)\)", r"days(request, \1)", source)
if not Path("deployed").exists():
    source = re.sub(r" +if request.patched.*\n.*\n", "", source)
example = {"__name__": __name__, "days": days}
exec(compile(source, EXAMPLE, "exec"), example)
book, example["book"] = example["book"], unreliably
mas = example["mas"]
