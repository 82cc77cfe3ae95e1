"""A call's request and response as the lines of a tape, and a response from such a line."""

from collections.abc import Sequence
from typing import Any

from oxygraph.errors import CallFailed, describe
from oxygraph.evals.tapes.entries import Line
from oxygraph.nodes.llms.echo import ECHO, message_echo
from oxygraph.nodes.llms.errors import ContextOverflow
from oxygraph.nodes.llms.exchange import Reply
from oxygraph.nodes.llms.live import LiveText
from oxygraph.schemas import Message, OxyOutput, OxyRequest, OxyResponse, OxyState
from oxygraph.support.codec import plain, to_json
from oxygraph.support.digests import digest

_UNTAPED_PARAMS = ("extra_headers", "extra_query", "api_key", "stream", "timeout")


def request_lines(request: OxyRequest) -> list[Line]:
    """A first line that names the call, and for a model one for each tool and each message."""
    oxy, arguments = request.frame.oxy, dict(request.arguments)
    head: Line = {"call": oxy.name, "by": request.caller}
    body: list[Line] = []
    if oxy.category == "llm" and isinstance(arguments.get("messages"), list):
        params = getattr(oxy, "llm_params", {}) | (arguments.pop("llm_params", None) or {})
        params = {key: value for key, value in params.items() if key not in _UNTAPED_PARAMS}
        head |= {"params": params} if params else {}
        body += [{"offered": tool} for tool in arguments.pop("tools", None) or ()]
        body += _messages(arguments.pop("messages"))
    return [head | ({"arguments": arguments} if arguments else {}), *body]


def as_digest(lines: list[Line]) -> list[Line]:
    """Replaces a request with its hash, for a component whose input must not be saved."""
    named = {key: lines[0][key] for key in ("call", "by")}
    return [named | {"digest": digest(to_json(lines, sort_keys=True))}]


def _messages(given: Sequence[object]) -> list[Line]:
    """Converts messages for a tape: drops providers' signatures, and numbers call ids from 1."""
    ids: dict[Any, str] = {}

    def renamed(id: object) -> str:
        return ids.setdefault(id, f"call_{len(ids) + 1}")

    lines = []
    for each in given:
        fields = plain(each.to_dict() if isinstance(each, Message) else each)
        message: Line = {
            "role": "",
            **(fields if isinstance(fields, dict) else {"content": fields}),
        }
        for key in (ECHO, *message_echo(message)):
            message.pop(key, None)
        if calls := message.get("tool_calls"):
            message["tool_calls"] = [call | {"id": renamed(call.get("id"))} for call in calls]
        if "tool_call_id" in message:
            message["tool_call_id"] = renamed(message["tool_call_id"])
        lines.append(message)
    return lines


def reply_line(response: OxyResponse) -> Line:
    """Returns a response's line, without the ids and signatures that differ in each recording."""
    output = response.output
    line: Line = {"reply": output}
    if isinstance(output, OxyOutput):
        line = {"reply": output.result, "attachments": output.attachments}
    if response.state is not OxyState.COMPLETED:
        line["state"] = response.state.name
    extra = {key: value for key, value in response.extra.items() if key != "echo"}
    if calls := extra.get("tool_calls"):
        extra["tool_calls"] = [{k: v for k, v in call.items() if k != "id"} for call in calls]
    return line | ({"extra": extra} if extra else {})


def error_line(error: Exception) -> Line:
    """Returns the tape's line for a call that failed in all its attempts."""
    extra = error.extra if isinstance(error, CallFailed) else {}
    return {"error": describe(error)} | ({"extra": extra} if extra else {})


async def replayed(line: Line, request: OxyRequest) -> OxyResponse:
    """Gives the response, or raises the error, that the line holds. A model's text is streamed."""
    line = plain(line)  # a copy, which hooks may change
    extra = line.get("extra", {})
    if "error" in line:
        error = (ContextOverflow if "overflow" in extra else CallFailed)(line["error"])
        error.extra = extra
        raise error
    output, state = line["reply"], OxyState[line.get("state", "COMPLETED")]
    if request.callee_category == "llm" and isinstance(output, str) and "state" not in line:
        reply = Reply(output, tool_calls=extra.get("tool_calls", []), usage=extra.get("usage", {}))
        reply.finish_reason = extra.get("finish_reason", "stop")
        async with LiveText(request, request.arguments.get("messages", [])) as live:
            await live.finish(output, reply)
    if "attachments" in line:
        output = OxyOutput(result=output, attachments=line["attachments"])
    return OxyResponse(state=state, output=output, extra=extra)
