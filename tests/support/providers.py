"""Servers that refuse what real providers refuse, in their words. They are not tried live."""

import json
import re
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from aiohttp import web
from aiohttp.test_utils import TestServer

from oxygraph import oxy


class Refusal(Exception):
    def __init__(self, body, status=400, headers=None):
        self.body = {"error": {"message": body}} if isinstance(body, str) else body
        self.status, self.headers = status, headers


@dataclass
class Said:
    text: str = ""
    calls: list = field(default_factory=list)  # (name, arguments)
    finish_reason: str = ""
    more: dict = field(default_factory=dict)  # keys of the message


def calling(body):
    return [message for message in body["messages"] if message.get("tool_calls")]


def tokens_in(body):
    return len(json.dumps([body["messages"], body.get("tools")], ensure_ascii=False)) // 4


def halves(text):
    return text[: len(text) // 2], text[len(text) // 2 :]


class Provider:
    """A Chat Completions server. `script` is a list of replies, or a function of the request."""

    fingerprint = "fp_1"

    def __init__(self, script=(), usage=None):
        self.script, self.usage = script, usage or {}
        self.taken, self.refused, self.url = [], [], ""
        self.issued = {}  # by the first call's id, what must come back with it

    def check(self, body):
        """Every provider wants each call answered, and no key that it does not know."""
        for message in body["messages"]:
            if private := [key for key in message if key.startswith("_")]:
                raise Refusal(f"Unknown key {private}")
        asked = [call["id"] for message in calling(body) for call in message["tool_calls"]]
        answered = [m["tool_call_id"] for m in body["messages"] if m["role"] == "tool"]
        if sorted(asked) != sorted(answered):
            raise Refusal("A message with 'tool_calls' must be followed by tool messages")
        if "tool_choice" in body and not body.get("tools"):
            raise Refusal("'tool_choice' is only allowed when 'tools' are specified.")

    def sign(self, message, number):
        """Adds the provider's own keys to a message with calls, and returns them as deltas."""
        return []

    def count(self, body):
        return tokens_in(body)

    def routes(self):
        return [web.post("/v1/chat/completions", self.handle)]

    @asynccontextmanager
    async def serving(self):
        app = web.Application(client_max_size=2**26)
        app.add_routes(self.routes())
        async with TestServer(app, host="127.0.0.1") as server:
            self.url = str(server.make_url("/v1"))
            yield self

    async def handle(self, request):
        body = await request.json()
        try:
            self.check(body)
            number = len(self.taken)
            self.taken.append(body)
            said = self.script(body) if callable(self.script) else self.script[number]
            if isinstance(said, Refusal):
                raise said
        except Refusal as refusal:
            self.refused.append(body)
            return web.json_response(refusal.body, status=refusal.status, headers=refusal.headers)
        response = self.respond(Said(said) if isinstance(said, str) else said, body, number)
        response.force_close()  # the SDKs' clients outlive the test's event loop
        return response

    def respond(self, said, body, number):
        message = {"role": "assistant", "content": said.text, **said.more}
        deltas = [{"role": "assistant", **said.more}]
        if said.calls:
            message["tool_calls"] = [
                {
                    "id": f"{type(self).__name__[:3]}{number:04}n{index}",
                    "type": "function",
                    "function": {"name": name, "arguments": json.dumps(arguments)},
                }
                for index, (name, arguments) in enumerate(said.calls)
            ]
            deltas += self.sign(message, number)
            self.issued[message["tool_calls"][0]["id"]] = message
        deltas += [{"content": half} for half in halves(said.text)]
        for index, call in enumerate(message.get("tool_calls", ())):
            deltas.append({"tool_calls": [call | {"index": index}]})
        ending = said.finish_reason or ("tool_calls" if said.calls else "stop")
        asked = self.count(body)
        usage = {"prompt_tokens": asked, "completion_tokens": 10, "total_tokens": asked + 10}
        head = {"id": "r", "model": body["model"], "system_fingerprint": self.fingerprint}
        usage = {"usage": usage | self.usage}
        if not body.get("stream"):
            choice = {"index": 0, "message": message, "finish_reason": ending}
            return web.json_response(head | {"choices": [choice]} | usage)
        choices = [{"index": 0, "delta": delta, "finish_reason": None} for delta in deltas]
        choices.append({"index": 0, "delta": {}, "finish_reason": ending})
        chunks = [*(head | {"choices": [c]} for c in choices), head | {"choices": []} | usage]
        text = "".join(f"data: {json.dumps(chunk)}\n\n" for chunk in chunks) + "data: [DONE]\n\n"
        return web.Response(text=text, content_type="text/event-stream")

    def original(self, message):
        return self.issued.get(message["tool_calls"][0]["id"], {})


class DeepSeek(Provider):
    words = "The `reasoning_content` in the thinking mode must be passed back to the API."

    def sign(self, message, number):
        message["reasoning_content"] = f" Thought {number}.\n"
        return [{"reasoning_content": half} for half in halves(message["reasoning_content"])]

    def check(self, body):
        super().check(body)
        for message in calling(body):
            sent = message.get("reasoning_content")
            if not sent or sent != self.original(message).get("reasoning_content", sent):
                raise Refusal(self.words)


class Kimi(DeepSeek):
    words = "thinking is enabled but reasoning_content is missing in assistant tool call message"

    def check(self, body):
        super().check(body)
        for tool in body.get("tools", ()):
            schema = tool["function"]["parameters"]
            for node in nodes_in(schema):
                known = [f"#/$defs/{name}" for name in schema.get("$defs", ())]
                if "$ref" in node and (node["$ref"] not in known or len(node) > 1):
                    raise Refusal(
                        "tools.function.parameters is not a valid moonshot flavored json schema"
                    )


class Gemini(Provider):
    def sign(self, message, number):
        message["tool_calls"][0]["extra_content"] = {"google": {"thought_signature": f"s{number}"}}
        return []

    def check(self, body):
        super().check(body)
        stand_in = {"google": {"thought_signature": "skip_thought_signature_validator"}}
        for message in calling(body):
            (own, *_) = self.original(message).get("tool_calls", [{"extra_content": stand_in}])
            if message["tool_calls"][0].get("extra_content") != own["extra_content"]:
                words = "Function call is missing a thought_signature in functionCall parts."
                raise Refusal([{"error": {"code": 400, "message": words}}])


NO_THINKING = (
    "messages.1.content.0.type: Expected `thinking` or `redacted_thinking`, but found `tool_use`."
)


class OpenRouter(Provider):
    key = "reasoning_details"

    def sign(self, message, number):
        block = {"type": "reasoning.text", "index": 0}
        hidden = {"type": "reasoning.encrypted", "data": f"d{number}", "index": 1}
        message[self.key] = [block | {"text": "Let me see.", "signature": f"s{number}"}, hidden]
        pieces = [block | {"text": half, "signature": None} for half in halves("Let me see.")]
        return [{self.key: [p]} for p in (*pieces, block | {"signature": f"s{number}"}, hidden)]

    def check(self, body):
        super().check(body)
        for message in calling(body):
            if message.get(self.key, "lost") != self.original(message).get(self.key):
                raise self.refusal()

    def refusal(self):
        raw = json.dumps({"error": {"message": NO_THINKING}})
        return Refusal({"error": {"message": "Provider returned error", "metadata": {"raw": raw}}})


class ClaudeBehindLiteLLM(OpenRouter):
    key = "thinking_blocks"

    def sign(self, message, number):
        block = {"type": "thinking"}
        hidden = {"type": "redacted_thinking", "data": f"d{number}"}
        message[self.key] = [block | {"thinking": "Let me see.", "signature": f"s{number}"}, hidden]
        pieces = [block | {"thinking": half} for half in halves("Let me see.")]
        signature = block | {"thinking": "", "signature": f"s{number}"}
        return [{self.key: [piece]} for piece in (*pieces, signature, hidden)]

    def refusal(self):
        return Refusal(NO_THINKING)


class Groq(Provider):
    def sign(self, message, number):
        message["reasoning"] = "Hm."
        return [{"reasoning": "Hm."}]

    def check(self, body):
        super().check(body)
        for message in body["messages"]:
            for key in message.keys() - {"role", "content", "tool_calls", "tool_call_id"}:
                raise self.refusal(key)

    def refusal(self, key):
        return Refusal(f"'messages.2' : for 'role:assistant' property '{key}' is unsupported")


class Mistral(Groq):
    def check(self, body):
        super().check(body)
        if "max_completion_tokens" in body:
            raise self.refusal("max_completion_tokens")
        for call in (call for message in calling(body) for call in message["tool_calls"]):
            if not re.fullmatch("[a-zA-Z0-9]{9}", call["id"]):
                words = (
                    f"Tool call id was {call['id']} but must be a-z, A-Z, 0-9, with a length of 9."
                )
                raise Refusal({"object": "error", "message": words})

    def refusal(self, key):
        problem = {"type": "extra_forbidden", "loc": ["body", "messages", 2, "assistant", key]}
        problem["msg"] = "Extra inputs are not permitted"
        return Refusal({"object": "error", "message": {"detail": [problem]}}, 422)


class OpenAI(Provider):
    def check(self, body):
        super().check(body)
        if "max_tokens" in body:
            raise Refusal(
                "Unsupported parameter: 'max_tokens' is not supported with this model. "
                "Use 'max_completion_tokens' instead."
            )
        if body.get("tools") and body.get("reasoning_effort") != "none":
            raise Refusal("Function tools with reasoning_effort are not supported for this model.")
        for node in nodes_in(body.get("tools")):
            if node.get("type") == "array" and not isinstance(node.get("items"), dict):
                error = {"message": "array schema missing items"}
                raise Refusal({"error": error | {"code": "invalid_function_parameters"}})


class Qwen(Provider):
    def check(self, body):
        super().check(body)
        if any(message["role"] == "system" for message in body["messages"][1:]):
            raise Refusal("System message must be at the beginning.")


class Gemma(Qwen):
    def check(self, body):
        super().check(body)
        roles = [m["role"] for m in body["messages"] if m["role"] != "system"]
        if any((role == "assistant") != bool(n % 2) for n, role in enumerate(roles)):
            raise Refusal("Conversation roles must alternate user/assistant/user/assistant/...")


OVERFLOWS = {
    "OpenAI": lambda n, most: Refusal(
        {"error": {"message": "Too much.", "code": "context_length_exceeded"}}
    ),
    "OpenAI, in words": lambda n, most: Refusal("Your input exceeds the context window."),
    "OpenAI, with a limit": lambda n, most: Refusal(
        f"Input tokens exceed the configured limit of {most} tokens. Yours resulted in {n} tokens."
    ),
    "Anthropic": lambda n, most: Refusal(f"prompt is too long: {n} tokens > {most} maximum"),
    "Gemini": lambda n, most: Refusal(
        [
            {
                "error": {
                    "message": f"The input token count ({n}) exceeds the maximum number of tokens "
                    f"allowed ({most}).",
                    "status": "INVALID_ARGUMENT",
                }
            }
        ]
    ),
    "vLLM": lambda n, most: Refusal(
        f"This model's maximum context length is {most} tokens. However, you requested {n} tokens."
    ),
    "llama.cpp": lambda n, most: Refusal(
        {
            "error": {
                "message": "the request exceeds the available context size, try increasing it",
                "type": "exceed_context_size_error",
                "n_prompt_tokens": n,
                "n_ctx": most,
            }
        },
        500,
    ),
    "DashScope": lambda n, most: Refusal(f"Range of input length should be [1, {most}]"),
}


class Narrow(Provider):
    """It has a window of 8,000 tokens."""

    def __init__(self, script, words="vLLM", count=tokens_in):
        super().__init__(script)
        self.overflow, self.count = OVERFLOWS[words], count

    def check(self, body):
        super().check(body)
        if (count := self.count(body)) > 8000:
            raise self.overflow(count, 8000)


class Ollama(Provider):
    """It answers a prompt of any length, from 4,096 tokens of it."""

    fingerprint = "fp_ollama"
    loaded = [{"name": "m:latest", "context_length": 4096}]

    def count(self, body):
        return min(tokens_in(body), 4096)

    def routes(self):
        async def list_loaded(request):
            return web.json_response({"models": self.loaded})

        return [*super().routes(), web.get("/api/ps", list_loaded)]


class Claude(Provider):
    """Anthropic's own Messages API, streamed, with thinking."""

    def routes(self):
        return [web.post("/v1/messages", self.handle)]

    def check(self, body):
        for message in body["messages"]:
            blocks = message["content"] if isinstance(message["content"], list) else []
            calls = [block for block in blocks if block["type"] == "tool_use"]
            if calls and blocks[:2] != self.issued.get(calls[0]["id"]):
                error = {"type": "invalid_request_error", "message": NO_THINKING}
                raise Refusal({"type": "error", "error": error})

    def respond(self, said, body, number):
        hidden = {"type": "redacted_thinking", "data": f"d{number}"}
        thinking = {"type": "thinking", "thinking": "Let me see.", "signature": f"s{number}"}
        self.issued[f"toolu_{number}_0"] = [thinking, hidden]
        thoughts = [{"type": "thinking_delta", "thinking": h} for h in halves("Let me see.")]
        signature = {"type": "signature_delta", "signature": f"s{number}"}
        blocks = [(thinking | {"thinking": "", "signature": ""}, [*thoughts, signature])]
        blocks += [(block, []) for block in (hidden, *said.more.get("blocks", ()))]
        if said.text:
            blocks.append(
                ({"type": "text", "text": ""}, [{"type": "text_delta", "text": said.text}])
            )
        for index, (name, arguments) in enumerate(said.calls):
            call = {"type": "tool_use", "id": f"toolu_{number}_{index}", "name": name, "input": {}}
            pieces = halves(json.dumps(arguments))
            blocks.append((call, [{"type": "input_json_delta", "partial_json": p} for p in pieces]))
        usage = {"input_tokens": 100, "output_tokens": 10, **self.usage}
        opening = {"id": "r", "type": "message", "role": "assistant", "content": [], "usage": usage}
        events = [{"type": "message_start", "message": opening | {"model": body["model"]}}]
        for index, (block, deltas) in enumerate(blocks):
            events.append({"type": "content_block_start", "index": index, "content_block": block})
            events += [{"type": "content_block_delta", "index": index, "delta": d} for d in deltas]
            events.append({"type": "content_block_stop", "index": index})
        ending = {"stop_reason": said.finish_reason or ("tool_use" if said.calls else "end_turn")}
        if "error" in said.more:
            events.append({"type": "error", **said.more})
        elif said.finish_reason != "never sent":
            events.append({"type": "message_delta", "delta": ending, "usage": usage})
            events.append({"type": "message_stop"})
        text = "".join(f"event: {e['type']}\ndata: {json.dumps(e)}\n\n" for e in events)
        return web.Response(text=text, content_type="text/event-stream")


def nodes_in(value):
    if isinstance(value, dict):
        yield value
    for inner in value.values() if isinstance(value, dict) else value or ():
        if isinstance(inner, dict | list):
            yield from nodes_in(inner)


def model_on(provider, kind="HttpLLM", name="default_llm", model_name="m", **fields):
    """A model of one of our classes, which calls tools natively unless `fields` say otherwise."""
    fields = {"name": name, "tool_calling": "native", "delay": 0} | fields
    client = {"model": model_name, "api_key": "sk-mock-key", "max_retries": 0}
    if isinstance(provider, Claude):
        from langchain_anthropic import ChatAnthropic

        thinking = {"type": "enabled", "budget_tokens": 1024}
        url = provider.url.removesuffix("/v1")
        chat = ChatAnthropic(base_url=url, thinking=thinking, max_tokens=2048, **client)
        return oxy.LangChainLLM(model=chat, **fields)
    if kind == "LangChainLLM":
        from langchain_openai import ChatOpenAI
        from openai import DefaultAsyncHttpxClient

        client["http_async_client"] = DefaultAsyncHttpxClient()
        chat = ChatOpenAI(base_url=provider.url, stream_usage=True, **client)
        return oxy.LangChainLLM(model=chat, **fields)
    return getattr(oxy, kind)(base_url=provider.url, model_name=model_name, **fields)
