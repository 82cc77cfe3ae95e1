"""Plays recorded conversations through a default `ReActAgent`, and reads what its model is sent.

The model and the tools say what the recording says, whatever they are asked. So the score is of
our prompts alone.
"""

import json
from collections import Counter, defaultdict, deque
from collections.abc import Iterator

from oxygraph import MAS, OxyState, oxy, prompts
from oxygraph.testing import Reply, ScriptedServer, tool_call

PROTOCOLS = ("text", "native")
_STAND_IN = "(The recording has no reply here.)"


def text_in(value: object) -> str:
    """All the text in a message, with JSON in it read as it is written and as it is meant."""
    if isinstance(value, dict):
        value = [*value.values()]
    if isinstance(value, list):
        return "\n".join(map(text_in, value))
    if isinstance(value, str) and value[:1] in ("{", "["):
        try:
            return f"{value}\n{text_in(json.loads(value))}"
        except ValueError:
            pass
    return "" if value is None else str(value)


def values_in(arguments: object) -> Iterator[str]:
    if isinstance(arguments, dict | list):
        for item in arguments.values() if isinstance(arguments, dict) else arguments:
            yield from values_in(item)
    elif isinstance(arguments, str | int | float) and not isinstance(arguments, bool):
        yield str(arguments)


def calls_of(message: dict) -> list[tuple[str, dict]]:
    functions = [call["function"] for call in message.get("tool_calls") or ()]
    return [(f["name"], json.loads(f["arguments"] or "{}")) for f in functions]


class Player:
    """One conversation. It is the model, the tools and the user."""

    def __init__(self, messages: list[dict], protocol: str) -> None:
        self.messages, self.protocol = messages, protocol
        self.counts: Counter[str] = Counter()
        self._next = 0  # the index of the first message that has not been played
        self._results: defaultdict[str, deque[str]] = defaultdict(deque)
        self._summarised = ""

    def _take(self, *roles: str) -> list[dict]:
        start = self._next
        while self._next < len(self.messages) and self.messages[self._next]["role"] in roles:
            self._next += 1
        return self.messages[start : self._next]

    def reply(self, prompt: list[dict]) -> Reply | str:
        if is_summary(prompt):
            self._summarised += text_in(prompt)
            return _STAND_IN
        if self._next == len(self.messages) or self.messages[self._next]["role"] != "assistant":
            return _STAND_IN
        said, shown = text_in(self.messages[: self._next]), text_in(prompt)
        message, self._next = self.messages[self._next], self._next + 1
        text, calls = text_in(message.get("content")), calls_of(message)
        by_id = {result.get("tool_call_id"): result for result in self._take("tool")}
        for (name, arguments), call in zip(calls, message.get("tool_calls") or (), strict=True):
            result = by_id.get(call.get("id"), {}).get("content") or ""
            self._results[_key(name, arguments)].append(str(result))
            lacking = [v for v in values_in(arguments) if v in said and v not in shown]
            is_blind = any(value not in self._summarised for value in lacking)
            self.counts.update(calls=1, blind=is_blind, summarised=bool(lacking) and not is_blind)
        if self.protocol == "native":
            return Reply(text, calls=calls, chunk_size=4096)
        written = [tool_call(name, **arguments) for name, arguments in calls]
        return Reply("\n".join(filter(None, [text, *written])) or _STAND_IN, chunk_size=4096)

    def tools(self) -> list[oxy.FunctionTool]:
        parameters: defaultdict[str, dict] = defaultdict(dict)
        for name, arguments in (call for message in self.messages for call in calls_of(message)):
            parameters[name] |= {key: {} for key in arguments}
        return [self._tool(name, properties) for name, properties in parameters.items()]

    def _tool(self, name: str, properties: dict) -> oxy.FunctionTool:
        async def recorded(**arguments: object) -> str:
            return self._results[_key(name, arguments)].popleft()

        schema = {"type": "object", "properties": properties}
        return oxy.FunctionTool(name=name, func_process=recorded, input_schema=schema)

    async def play(self) -> Counter[str]:
        """Counts `calls`, `prompts`, and the faults `blind`, `spoilt` and `failed`."""
        system = "\n".join(text_in(m["content"]) for m in self._take("system", "developer"))
        self._take("assistant")  # a greeting, which no agent is asked for
        tools = self.tools()
        agent = oxy.ReActAgent(name="agent", prompt=system, tools=[tool.name for tool in tools])
        async with ScriptedServer(self.reply) as server:
            llm = oxy.HttpLLM(
                name="default_llm", base_url=server.url, model_name="m", tool_calling=self.protocol
            )
            async with MAS(oxy_space=[llm, agent, *tools], storage="memory") as mas:
                last = ""
                while self._next < len(self.messages):
                    self._take("assistant", "tool", "system", "developer")
                    if asked := self._take("user"):
                        query = "\n\n".join(text_in(message["content"]) for message in asked)
                        done = await mas.chat_with_agent({"query": query, "from_trace_id": last})
                        last = done.oxy_request.current_trace_id
                        self.counts["failed"] += done.state is not OxyState.COMPLETED
        previous = None
        for request in server.requests:
            if is_summary(request["messages"]):
                self.counts["summaries"] += 1
                previous = None
            else:
                self.counts.update(prompts=1, spoilt=spoils(previous, request))
                previous = request
        return self.counts


def _key(name: str, arguments: dict) -> str:
    return json.dumps([name, arguments], sort_keys=True)


def is_summary(prompt: list[dict]) -> bool:
    return prompts.SUMMARY_ORDER in text_in(prompt[-1])


def spoils(previous: dict | None, request: dict) -> bool:
    """Whether a request does not begin with the whole of the previous one."""
    if previous is None:
        return False
    beginning = request["messages"][: len(previous["messages"])]
    return beginning != previous["messages"] or request.get("tools") != previous.get("tools")
