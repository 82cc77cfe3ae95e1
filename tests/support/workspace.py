"""A workflow that makes the calls of workspace tools which its query lists."""

import asyncio
import json

from langgraph.types import interrupt

from oxygraph import oxy, preset_tools


async def follow(request):
    """A step is `[tool, arguments]`, a list of such steps to take at once, "ask" or "fail"."""

    async def take(step):
        if step == "ask":
            return interrupt("Go on?")
        if step == "fail":
            raise ValueError("It failed.")
        if isinstance(step[0], list):
            return await asyncio.gather(*map(take, step))
        return (await request.call(callee=step[0], arguments=step[1])).output

    return [await take(step) for step in json.loads(request.get_query().split("\n")[0])]


def clerk(*tools, **options):
    names = ["workspace_tools", *(tool.name for tool in tools)]
    return [
        preset_tools.make_workspace_tools(**options),
        *tools,
        oxy.WorkflowAgent(name="clerk", is_master=True, tools=names, func_workflow=follow),
    ]


async def turn(mas, *steps, after=None, **payload):
    """The response of a turn that follows the response `after`."""
    payload |= {"from_trace_id": after.oxy_request.current_trace_id} if after else {}
    return await mas.chat_with_agent({"query": json.dumps(steps), **payload})


def write(path, content):
    return ["write_file", {"path": path, "content": content}]


def edit(path, old, new):
    return ["edit_file", {"path": path, "old_text": old, "new_text": new}]


def read(path, **arguments):
    return ["read_file", {"path": path, **arguments}]


def listed(path=""):
    return ["list_files", {"path": path}]


def search(text, path=""):
    return ["search_files", {"text": text, "path": path}]


def shell(command):
    return ["run_command", {"command": command}]


async def stored(mas):
    """The size of each stored content, and how many uses there are."""
    fetch = mas.storage.database.fetch
    sizes = await fetch("SELECT size FROM oxy_contents ORDER BY size")
    return [size for (size,) in sizes], len(await fetch("SELECT 1 FROM oxy_content_uses"))
