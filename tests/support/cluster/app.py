"""The APP of the cluster's processes. A query lists labels, and each becomes one tool call.

A label that starts with "hold" waits until a file of its name exists, and one that starts with
"pay" needs approval. `effects.log` says which process began each, and when the model saw it done.
"""

import asyncio
import os
import time
from pathlib import Path

from oxygraph import Config, oxy
from oxygraph.testing import ScriptedLLM, tool_call


def note(what, label):
    with open("effects.log", "a") as log:
        print(what, label, os.getpid(), file=log)


async def effect(label: str) -> str:
    note("began", label)
    await asyncio.sleep(float(os.environ.get("EFFECT_SECONDS", 0)))
    while label.startswith("hold") and not Path(label).exists():
        await asyncio.sleep(0.01)
    note("returned", label)
    return label


def model(messages):
    last_query = max(i for i, m in enumerate(messages) if str(m["content"]).startswith("do "))
    labels = messages[last_query]["content"].split()[1:]
    done = (len(messages) - last_query) // 2
    if done:
        note("finished", labels[done - 1])
    if done == len(labels):
        return f"did {' '.join(labels)}"
    return tool_call("pay" if labels[done].startswith("pay") else "effect", label=labels[done])


async def think(request):
    await asyncio.sleep(float(os.environ["MODEL_SECONDS"]))


def components():
    return [
        ScriptedLLM(
            replies=model, func_format_input=think if "MODEL_SECONDS" in os.environ else None
        ),
        oxy.FunctionTool(name="effect", func_process=effect),
        oxy.FunctionTool(name="pay", func_process=effect, needs_approval=True),
        oxy.ReActAgent(name="clerk", is_master=True, tools=["effect", "pay"]),
    ]


def recite(messages):
    note("began", "recite")
    return " ".join(str(message["content"]) for message in messages)


async def stand_still(request):
    """Blocks the event loop, so that nothing else runs between a wake-up and the call."""
    label = request.arguments["label"]
    note("reached", label)
    while not Path(label).exists():
        time.sleep(0.01)


async def errand(request):
    for callee, step in (("effect", "before"), ("gated", "gated"), ("effect", "after")):
        await request.call(callee=callee, arguments={"label": f"{step}-{request.get_query()}"})
    return "done"


oxy_space = [
    *components(),
    oxy.FunctionTool(name="gated", func_process=effect, func_process_input=stand_still),
    oxy.WorkflowAgent(name="errand", func_workflow=errand, tools=["effect", "gated"]),
    ScriptedLLM(name="reciter", replies=recite),
    oxy.ChatAgent(name="parrot", llm_model="reciter", prompt="As coded.", use_live_prompt=True),
]
if Path("config.json").exists():
    Config.load_from_json()
