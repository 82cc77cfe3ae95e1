"""An OpenAI-compatible server on loopback that follows a script."""

import asyncio
import inspect
import socket
import threading
from collections.abc import Iterator, Mapping
from concurrent.futures import Future
from typing import TYPE_CHECKING, Any, Self

import orjson

from oxygraph.errors import ConfigError, describe
from oxygraph.nodes.functions import call_off_loop
from oxygraph.schemas.messages import ChatMessage
from oxygraph.support.codec import to_json_line
from oxygraph.testing.script import Replies, Reply, reply_to

if TYPE_CHECKING:
    from aiohttp import web

Json = dict[str, Any]


class ScriptedServer:
    """An OpenAI-compatible server for tests, which follows a script as `ScriptedLLM` does.

    It runs in its own thread, inside `with` or `async with`. If `replies` is a sync function, it
    may block. Under `async with`, an async one runs on the caller's loop, so it can wait for the
    test's events.
    """

    def __init__(self, replies: Replies = ()) -> None:
        if isinstance(replies, str):
            raise ConfigError("replies must be a list or a function, not a str.")
        self.replies = replies
        """The replies to give, in order, or a function of the messages."""
        self.url = ""
        """The `base_url` to give a model, once the server has started."""
        self.requests: list[Json] = []
        """The JSON body of each request so far."""
        self.headers: list[Mapping[str, str]] = []
        """The headers of each request. Letter case does not matter."""
        self.paths: list[str] = []
        """The path of each request."""
        self.active = 0
        """How many requests are being answered now."""
        self._caller_loop: asyncio.AbstractEventLoop | None = None

    def __enter__(self) -> Self:
        from aiohttp import web

        app = web.Application(client_max_size=2**28)
        app.router.add_post("/{prefix:.*}chat/completions", self._handle)
        app.router.add_post("/{prefix:.*}responses", self._handle)  # for raw replies
        runner = web.AppRunner(
            app, handler_cancellation=True, shutdown_timeout=0.1, access_log=None
        )
        # The socket listens from here on, so clients need not wait for the thread.
        listener = socket.create_server(("127.0.0.1", 0), backlog=4096)
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}/v1"
        self._stop: Future[None] = Future()

        async def serve() -> None:
            await runner.setup()
            await web.SockSite(runner, listener, backlog=4096).start()
            await asyncio.wrap_future(self._stop)
            await runner.cleanup()

        self._thread = threading.Thread(target=asyncio.run, args=(serve(),), daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._stop.set_result(None)
        self._thread.join()

    async def __aenter__(self) -> Self:
        self._caller_loop = asyncio.get_running_loop()
        return self.__enter__()

    async def __aexit__(self, *exception: object) -> None:
        await asyncio.to_thread(self.__exit__)

    async def _handle(self, request: "web.Request") -> "web.StreamResponse":
        from aiohttp import web

        body = orjson.loads(await request.read())
        self.headers.append(request.headers)
        self.paths.append(request.path_qs)
        self.requests.append(body)
        self.active += 1
        try:
            reply = await self._next_reply(body)
            content_type, pieces = _render(reply, body)
            response = web.StreamResponse(status=reply.status)
            response.content_type = content_type
            response.headers.update(reply.headers)
            if reply.retry_after is not None:
                response.headers["Retry-After"] = f"{reply.retry_after:g}"
            await response.prepare(request)
            async for piece in reply.paced(pieces):
                await response.write(piece)
        except ConnectionError:  # the client hung up
            pass
        finally:
            self.active -= 1
        return response

    async def _next_reply(self, body: Json) -> Reply:
        script = self._ask if callable(self.replies) else self.replies
        try:
            return await reply_to(script, len(self.requests) - 1, body.get("messages", []))
        except Exception as error:  # a status that clients do not retry
            return Reply(describe(error), status=400)

    async def _ask(self, messages: list[ChatMessage]) -> Any:
        assert callable(self.replies)
        if self._caller_loop and inspect.iscoroutinefunction(self.replies):
            asked = asyncio.run_coroutine_threadsafe(self.replies(messages), self._caller_loop)
            return await asyncio.wrap_future(asked)
        return await call_off_loop(self.replies, messages)


def _render(reply: Reply, body: Json) -> tuple[str, list[bytes]]:
    """The response's content type, and the pieces of its body."""
    is_stream = reply.status == 200 and body.get("stream")
    content_type = "text/event-stream" if is_stream else "application/json"
    if reply.raw is not None:
        return content_type, list(reply.raw)
    if reply.status != 200:
        return content_type, [orjson.dumps({"error": {"message": reply.text}})]
    head = {"id": "chatcmpl-scripted", "created": 0, "model": body.get("model", "")}
    asked, said = reply.tokens(body["messages"])
    usage = {"prompt_tokens": asked, "completion_tokens": said, "total_tokens": asked + said}
    if not is_stream:
        choice = {"index": 0, "message": _message(reply), "finish_reason": reply.ending()}
        whole = orjson.dumps(
            head | {"object": "chat.completion", "choices": [choice], "usage": usage}
        )
        return content_type, [whole[: len(whole) // 2] if reply.cut else whole]

    def frame(*choices: Json, **more: Any) -> bytes:
        chunk = head | {"object": "chat.completion.chunk", "choices": choices} | more
        return b"data: %b\n\n" % to_json_line(chunk)

    frames = [frame({"index": 0, "delta": d, "finish_reason": None}) for d in _deltas(reply)]
    if not reply.cut:
        frames.append(frame({"index": 0, "delta": {}, "finish_reason": reply.ending()}))
        if (body.get("stream_options") or {}).get("include_usage"):
            frames.append(frame(usage=usage))
        frames.append(b"data: [DONE]\n\n")
    return content_type, frames


def _wire_call(call: dict[str, str], arguments: str) -> Json:
    function = {"name": call["name"], "arguments": arguments}
    return {"id": call["id"], "type": "function", "function": function}


def _message(reply: Reply) -> Json:
    message: Json = {"role": "assistant", "content": reply.text}
    if reply.reasoning:
        message["reasoning_content"] = reply.reasoning
    if reply.calls:
        message["tool_calls"] = [_wire_call(c, c["arguments"]) for c in reply.native_calls()]
    return message


def _deltas(reply: Reply) -> Iterator[Json]:
    yield {"role": "assistant", "content": ""}
    yield from ({"reasoning_content": piece} for piece in reply.pieces(reply.reasoning))
    yield from ({"content": piece} for piece in reply.pieces(reply.text))
    for index, call in enumerate(reply.native_calls()):
        yield {"tool_calls": [{"index": index} | _wire_call(call, "")]}
        for piece in reply.pieces(call["arguments"]):
            yield {"tool_calls": [{"index": index, "function": {"arguments": piece}}]}
