"""The APP of these tests. Its tools log their effects, and some wait for a file named `go`."""

import asyncio
from pathlib import Path

from langgraph.types import interrupt

from oxygraph import OxyRequest, oxy
from oxygraph.testing import Reply, ScriptedLLM, tool_call

tools = oxy.FunctionHub(name="tools", needs_approval=["pay"])


def effects():
    log = Path("effects.log")
    return log.read_text().splitlines() if log.exists() else []


@tools.tool
def ship(item: str) -> str:
    """Ships an item."""
    with open("effects.log", "a") as log:
        log.write(f"{item}\n")
    return f"shipped {item}"


@tools.tool
def pay(item: str) -> str:
    """Pays for an item."""
    return ship(f"paid {item}")


@tools.tool
async def wait(item: str) -> str:
    """Waits for the go-ahead."""
    Path(f"waiting-{item}").touch()
    while not Path("go").exists():
        await asyncio.sleep(0.01)
    return "went"


@tools.tool
def ask(item: str) -> str:
    """Asks a person."""
    return repr(interrupt(f"Which {item}?"))


@tools.tool
async def listen(item: str, request: OxyRequest) -> str:
    """Collects feedback."""
    return "+".join([piece async for piece in request.get_feedback_stream()])


def reply(messages):
    """ "ship,wait tea" makes those calls in turn. The step "flaky" fails until `go` exists."""
    said = [m["content"] for m in messages if m["role"] == "user"]
    results = []
    while said[-1].startswith("Tool ["):
        results.insert(0, said.pop().partition("result: ")[2])
    steps, _, item = said[-1].partition(" ")
    if steps == "history":
        return f"Earlier: {'; '.join(said[:-1])}"
    steps = steps.split(",")
    if not set(steps) <= {"ship", "pay", "wait", "ask", "listen", "flaky"}:
        return said[-1]
    step = steps[len(results)] if len(results) < len(steps) else None
    if step == "flaky" and not Path("go").exists():
        return Reply("out of credit", status=402)
    return f"Done: {', '.join(results)}" if step in (None, "flaky") else tool_call(step, item=item)


oxy_space = [
    ScriptedLLM(replies=reply),
    tools,
    oxy.ReActAgent(name="clerk", is_master=True, tools=["tools"]),
    oxy.ChatAgent(name="parrot"),
]
