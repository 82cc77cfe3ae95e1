"""A nested, parallel system whose tools log their effects, in a process that can be killed.

`python program.py STORAGE N` kills itself at the Nth call boundary (never, for 0). If the trace
exists already, it is resumed. It prints the answer as JSON.
"""

import asyncio
import json
import os
import signal
import sys

from oxygraph import MAS, Config, OxyRequest, oxy
from oxygraph.errors import NotFound
from oxygraph.testing import ScriptedLLM, tool_call

TRACE_ID = "the-trace"


def note(line):
    with open("effects.log", "a") as log:
        print(line, file=log)


async def effect(label: str, request: OxyRequest) -> str:
    note(f"began {label} {request.node_id}")
    await asyncio.sleep(0.002 * len(label))
    request.shared_data[label] = request.shared_data.get(label, 0) + 1
    return label.upper()


async def workflow(request):
    async def chain(*labels):
        calls = [await request.call(callee="effect", arguments={"label": x}) for x in labels]
        return "".join(call.output for call in calls)

    request.group_data["workflows"] = request.group_data.get("workflows", 0) + 1
    branches = [chain("w1", "w2"), request.call(callee="clerk", arguments={"query": "cw"})]
    if os.path.exists("was_killed"):  # the calls start in another order than before
        clerk, letters = await asyncio.gather(*reversed(branches))
    else:
        letters, clerk = await asyncio.gather(*branches)
    return f"{letters}+{clerk.output}"


def model(messages):
    query, results = messages[1]["content"], [m["content"] for m in messages[3::2]]
    if query != "go":
        return results[0].split()[-1] if results else tool_call("effect", label=query)
    if not results:
        calls = [tool_call("clerk", query="c1"), tool_call("flow", query="")]
        return "\n".join([*calls, tool_call("effect", label="m1")])
    if len(results) == 1:
        return tool_call("effect", label="m2")
    return " ".join(line.split()[-1] for text in results for line in text.split("\n\n"))


def oxy_space():
    return [
        ScriptedLLM(replies=model),
        oxy.FunctionTool(name="effect", func_process=effect),
        oxy.ReActAgent(name="master", sub_agents=["clerk", "flow"], tools=["effect"]),
        oxy.ReActAgent(name="clerk", tools=["effect"]),
        oxy.WorkflowAgent(
            name="flow", tools=["effect"], sub_agents=["clerk"], func_workflow=workflow
        ),
    ]


def killer(fatal_boundary):
    boundaries = 0

    def boundary():
        nonlocal boundaries
        boundaries += 1
        if boundaries == fatal_boundary:
            open("was_killed", "w").close()
            os.kill(os.getpid(), signal.SIGKILL)

    async def middleware(request, call_next):
        boundary()
        response = await call_next(request)
        if request.callee == "effect":
            note(f"finished {request.arguments['label']} {request.node_id}")
        boundary()
        return response

    return middleware


async def main(storage, fatal_boundary):
    Config.set_log_level("ERROR")
    middleware = [killer(fatal_boundary)]
    async with MAS(oxy_space=oxy_space(), storage=storage, node_middleware=middleware) as mas:
        try:
            response = await mas.resume(TRACE_ID)
        except NotFound:
            response = await mas.chat_with_agent({"query": "go", "current_trace_id": TRACE_ID})
        request = response.oxy_request
        result = {
            "answer": response.output,
            "shared": request.shared_data,
            "group": request.group_data,
        }
        with open("result.json", "w") as file:
            json.dump(result, file)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1], int(sys.argv[2])))
