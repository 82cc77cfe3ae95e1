"""An order waits three days for its payment, and ends shipped and paid once, or undone.

Serve it with `oxygraph serve examples/orders.py`. You may kill the server at any moment.

    POST /async/chat    {"query": "kettle", "current_trace_id": "order-7"}
    POST /events        {"trace_id": "order-7", "name": "payment", "data": 30, "id": "payment-17"}
    POST /retry_failed  {}, in the morning
"""

import asyncio
import sqlite3
from contextlib import closing
from datetime import timedelta
from typing import Any

from oxygraph import MAS, OxyRequest, OxyState, oxy


async def book(request: OxyRequest, action: str, item: str, amount: int = 0) -> str:
    """Stands in for the warehouse, the bank and the carrier, which drop a repeated key."""
    with closing(sqlite3.connect("ledger.db")) as ledger, ledger:
        ledger.execute("CREATE TABLE IF NOT EXISTS ledger (key UNIQUE, action, item, amount)")
        row = (request.idempotency_key, action, item, amount)
        ledger.execute("INSERT OR IGNORE INTO ledger VALUES (?, ?, ?, ?)", row)
    return f"{action} {item}: done"


def service(action: str, **fields: Any) -> oxy.FunctionTool:
    async def act(request: OxyRequest, item: str, amount: int = 0) -> str:
        return await book(request, action, item, amount)

    return oxy.FunctionTool(name=action, func_process=act, timeout=30, retries=2, **fields)


async def order(request: OxyRequest) -> str:
    async def do(action: str, **arguments: int) -> None:
        done = await request.call(
            callee=action, arguments={"item": request.get_query(), **arguments}
        )
        if done.state is not OxyState.COMPLETED:
            raise RuntimeError(done.output)  # the turn fails, which undoes its calls

    async def remind() -> None:
        for _ in range(2):
            await request.sleep(timedelta(days=1))
            await do("remind")

    if request.patched("fraud-check"):  # added by a deploy, while orders were waiting below
        await do("check_fraud")
    await do("reserve")

    reminding = asyncio.create_task(remind())
    try:
        amount = await request.wait_for("payment", timeout=timedelta(days=3))
    except TimeoutError:
        amount = None
    finally:
        reminding.cancel()
    if amount is None:
        await do("release")
        return "Not paid"

    await do("charge", amount=amount)
    await do("ship")
    return "Shipped"


services = [
    service("reserve", undo="release"),
    service("charge", undo="refund"),
    *map(service, ["release", "refund", "check_fraud", "remind", "ship"]),
]
orders = oxy.WorkflowAgent(name="orders", func_workflow=order, tools=[s.name for s in services])
mas = MAS(name="shop", oxy_space=[orders, *services])
