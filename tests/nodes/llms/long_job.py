"""An agent that reads pages until its model stops. `python long_job.py URL STORAGE N` runs it, or
resumes it, and kills itself as the Nth call ends."""

import asyncio
import os
import signal
import sys

from oxygraph import MAS, Config, oxy
from oxygraph.errors import NotFound

PAGES = 150


def read_page(page: int) -> str:
    with open("pages.log", "a") as log:
        print(page, file=log)
    return f"Page {page}. {f'FACT-{page * 7}' if page < 4 else ''} {'lorem ipsum ' * 333}"


def oxy_space(llm):
    reader = oxy.ReActAgent(name="reader", tools=["read_page"], max_react_rounds=PAGES + 5)
    return [llm, oxy.FunctionTool(func_process=read_page), reader]


async def main(url, storage, fatal_call):
    Config.set_log_level("ERROR")
    calls = 0

    async def killer(request, call_next):
        nonlocal calls
        if (calls := calls + 1) == fatal_call + 1:  # the one before has been committed
            os.kill(os.getpid(), signal.SIGKILL)
        return await call_next(request)

    llm = oxy.HttpLLM(name="default_llm", base_url=url, model_name="m", tool_calling="native")
    async with MAS(oxy_space=oxy_space(llm), storage=storage, node_middleware=[killer]) as mas:
        try:
            response = await mas.resume("job")
        except NotFound:
            response = await mas.chat_with_agent({"query": "Read.", "current_trace_id": "job"})
        print(response.output)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1], sys.argv[2], int(sys.argv[3])))
