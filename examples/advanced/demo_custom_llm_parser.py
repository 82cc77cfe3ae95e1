"""A note agent that speaks XML in place of JSON, through `func_parse_llm_response`.

    python -m examples.advanced.demo_custom_llm_parser [--port 8080]

It needs DEFAULT_LLM_API_KEY, DEFAULT_LLM_BASE_URL and DEFAULT_LLM_MODEL_NAME (also read from .env),
and `uvx` and `npx` for its two MCP servers. It serves until it is stopped.
"""

import argparse
import asyncio
import os
import re
import sys
from pathlib import Path
from xml.etree import ElementTree
from xml.sax.saxutils import escape

from dotenv import load_dotenv

from oxygraph import MAS, Config, OxyGraphError, OxyRequest, oxy
from oxygraph.schemas import LLMResponse, LLMState

load_dotenv(".env", encoding="utf-8-sig")
Config.set_agent_llm_model("default_llm")

FOLDER = Path("local_file").absolute()
FOLDER.mkdir(exist_ok=True)  # the file server does not start without it

FORMATS = """\
To call a tool, reply with this, and wait for its result:

<tool>
  <think>why this call helps</think>
  <tool_name>the tool's name</tool_name>
  <arguments>
    <name_of_an_argument>its value; a list or an object is written as JSON</name_of_an_argument>
  </arguments>
</tool>

To answer the user, reply with this:

<answer>
  <think>how you know that the work is done</think>
  what you tell the user
</answer>"""

NOTE_AGENT_PROMPT = f"""\
You keep the user's memos in the file {FOLDER / "note.txt"}, one to a line, like this:

[YYYY-MM-DD HH:MM] the memo

To save a memo, first get the current time in Asia/Shanghai. Then read the file, which may not exist
yet, and write it back with every line that it had and the new one at the end.

Your tools:

${{tools_description}}

Every reply of yours is XML, never JSON. {FORMATS}"""

# Models do not write well-formed documents: they add prose and fences, and leave & and < as they
# are. So the elements are found first, and only their text goes to the XML parser.
OPENING = re.compile(r"<(think|tool|tool_name|answer)(?:\s[^<>]*)?>")
ELEMENT = re.compile(r"\s*<([\w.-]+)\s*(?:/>|>((?><!\[CDATA\[.*?\]\]>|.)*?)</\1\s*>)", re.DOTALL)
ESCAPED = re.compile(
    r"(<!\[CDATA\[.*?\]\]>|&(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)", re.DOTALL
)
THOUGHT = re.compile(r"\s*<think>.*?</think>", re.DOTALL)


def parse_llm_response(ori_response: str, oxy_request: OxyRequest | None = None) -> LLMResponse:
    """Reads one or more `<tool>` calls, or else an `<answer>`."""
    try:
        calls, end = read_calls(ori_response)
        if calls:
            # What follows the calls is dropped: a model that runs on invents their results.
            output = calls[0] if len(calls) == 1 else calls
            return LLMResponse(
                state=LLMState.TOOL_CALL, output=output, ori_response=ori_response[:end]
            )
        answer = read_answer(ori_response[end:])
        return LLMResponse(state=LLMState.ANSWER, output=answer, ori_response=ori_response)
    except (ValueError, ElementTree.ParseError) as error:
        advice = f"Your reply could not be read ({error}), so nothing was run.\n\n{FORMATS}"
        return LLMResponse(state=LLMState.ERROR_PARSE, output=advice, ori_response=ori_response)


def read_calls(reply: str) -> tuple[list[dict], int]:
    """The calls that come before any answer, and where they and the reasoning end."""
    calls: list[dict] = []
    position = reasoning_end(reply)
    while (tag := OPENING.search(reply, position)) and tag[1] != "answer":
        if calls and reply[position : tag.start()].replace("```xml", "").strip("` \r\n\t"):
            break
        if tag[1] == "think":  # a call that is only considered there is not made
            if not (thought := THOUGHT.match(reply, tag.start())):
                raise ValueError("<think> is not closed")
            position = thought.end()
            continue
        fields, position = elements(reply, tag.end() if tag[1] == "tool" else tag.start())
        if closing := re.match(r"\s*</tool>", reply[position:]):
            position += closing.end()
        elif "arguments" not in fields:
            raise ValueError("<tool> is not complete")
        calls.append(call_from(fields))
    return calls, position


def reasoning_end(reply: str) -> int:
    """Reasoning may have lost its opening tag, and may quote calls with thoughts of their own."""
    depth, end = -1 if reply.lstrip().startswith("<think>") else 0, 0
    for tag in re.finditer("</?think>", reply):
        depth += 1 if tag[0] == "<think>" else -1
        if depth < 0:
            depth, end = 0, tag.end()
    return end


def call_from(fields: dict[str, str]) -> dict:
    name, given = text_of(fields.get("tool_name", "")).strip(), fields.get("arguments", "")
    if not name or fields.keys() - {"think", "tool_name", "arguments"}:
        raise ValueError("<tool> takes a <tool_name>, and all else goes inside <arguments>")
    arguments, end = elements(given, 0)
    if given[end:].strip():
        raise ValueError("each argument must be a closed element of its own")
    return {"tool_name": name, "arguments": {key: text_of(raw) for key, raw in arguments.items()}}


def read_answer(reply: str) -> str:
    """The text of `<answer>`, or of a reply in plain prose."""
    if tag := OPENING.search(reply):
        reply = reply[tag.end() :].rsplit("</answer>", 1)[0]
    elif "tool_name" in reply or reply.lstrip().startswith("<"):
        raise ValueError("it is in neither format")
    answer = THOUGHT.sub("", reply)
    if "<think>" in answer or not answer.strip():
        raise ValueError("it holds no answer")
    return text_of(answer).strip()


def elements(text: str, position: int) -> tuple[dict[str, str], int]:
    """The raw content of the elements that follow each other from `position`, and their end."""
    found = {}
    while element := ELEMENT.match(text, position):
        if element[1] in ("tool", "answer") and "tool_name" in found:
            break
        if element[1] in found:
            raise ValueError(f"<{element[1]}> is there twice")
        found[element[1]], position = element[2] or "", element.end()
    return found, position


def text_of(raw: str) -> str:
    """Reads entities and CDATA. Any other markup is part of the text."""
    if "\n" in raw[: len(raw) - len(raw.lstrip())] or raw.lstrip().startswith("<![CDATA["):
        raw = raw.strip()  # the value was put on lines of its own
    pieces = ESCAPED.split(raw)
    pieces[::2] = map(escape, pieces[::2])
    return ElementTree.fromstring(f"<text>{''.join(pieces)}</text>").text or ""


def locate_file(oxy_request: OxyRequest) -> OxyRequest:
    """Models shorten the path to local_file/note.txt, which the server seeks inside local_file."""
    path = Path(str(oxy_request.arguments.get("path", "")))
    if path.parts[:1] == (FOLDER.name,):
        oxy_request.arguments["path"] = str(FOLDER.parent / path)
    return oxy_request


oxy_space = [
    oxy.HttpLLM(
        name="default_llm",
        api_key=os.getenv("DEFAULT_LLM_API_KEY"),
        base_url=os.getenv("DEFAULT_LLM_BASE_URL"),
        model_name=os.getenv("DEFAULT_LLM_MODEL_NAME"),
        llm_params={"temperature": 0.1},
    ),
    oxy.StdioMCPClient(
        name="time_tools",
        params={"command": "uvx", "args": ["mcp-server-time", "--local-timezone=Asia/Shanghai"]},
    ),
    oxy.StdioMCPClient(
        name="file_tools",
        params={
            "command": "npx",
            "args": ["-y", "@modelcontextprotocol/server-filesystem", "./local_file"],
        },
        func_process_input=locate_file,
    ),
    oxy.ReActAgent(
        name="note_agent",
        desc="Saves memos with the time at which they were taken, and reads them back.",
        prompt=NOTE_AGENT_PROMPT,
        tools=["time_tools", "file_tools"],
        func_parse_llm_response=parse_llm_response,
    ),
    oxy.ReActAgent(name="master_agent", is_master=True, sub_agents=["note_agent"]),
]


async def main(port: int | None = None) -> None:
    async with MAS(oxy_space=oxy_space) as mas:
        await mas.start_web_service(
            first_query="Save a memo: team standup at 3 PM in room 618", port=port
        )


if __name__ == "__main__":
    options = argparse.ArgumentParser(description="Serves a note agent that speaks XML.")
    options.add_argument("--port", type=int, help="0 takes a free one (default: 8080)")
    try:
        asyncio.run(main(options.parse_args().port))
    except OxyGraphError as error:
        sys.exit(str(error))
