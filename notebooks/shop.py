"""The order of the durability notebook. As a program, it takes one and hangs while shipping it."""

import asyncio
import sys
from pathlib import Path

from oxygraph import MAS, Config, oxy

STORAGE = "sqlite:///cache_dir/shop.db"
LEDGER = Path("cache_dir/ledger.txt")


def note(effect):
    with LEDGER.open("a") as ledger:
        print(effect, file=ledger)
    return effect


def charge(item: str) -> str:
    return note(f"charged for {item}")


async def ship(item: str) -> str:
    if __name__ == "__main__":
        print("waiting for the courier", flush=True)
        await asyncio.sleep(600)
    return note(f"shipped {item}")


async def fulfil(request):
    order = {"item": request.get_query()}
    charged = await request.call(callee="charge", arguments=order)
    shipped = await request.call(callee="ship", arguments=order)
    return f"{charged.output}, {shipped.output}"


oxy_space = [
    oxy.FunctionTool(name="charge", func_process=charge),
    oxy.FunctionTool(name="ship", func_process=ship),
    oxy.Workflow(name="order", permitted_tool_name_list=["charge", "ship"], func_workflow=fulfil),
]


async def main(trace_id):
    Config.set_log_level("WARNING")
    async with MAS(oxy_space=oxy_space, storage=STORAGE) as mas:
        LEDGER.write_text("")
        await mas.chat_with_agent({"query": "a teapot", "current_trace_id": trace_id})


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
