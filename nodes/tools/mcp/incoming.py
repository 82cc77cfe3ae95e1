"""What a server sends by itself: its notifications and its questions."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from anyio import BrokenResourceError, ClosedResourceError
from mcp import ClientSession, types
from mcp.shared.session import RequestResponder

from oxygraph.nodes.tools.mcp.exchange import Elicitation
from oxygraph.nodes.tools.mcp.switchboard import Switchboard
from oxygraph.nodes.tools.secrets import Mask
from oxygraph.support.private_names import private_attribute

Responder = RequestResponder[types.ServerRequest, types.ClientResult]


class Incoming:
    """Answers each question from a task of its own.

    The SDK would await the answer in the loop that reads for all of the session's calls.
    """

    def __init__(
        self, switchboard: Switchboard, mask: Mask, on_notification: Callable[[object], None]
    ) -> None:
        self._switchboard, self._mask, self._on_notification = switchboard, mask, on_notification
        self._replies: set[asyncio.Task[None]] = set()
        # The SDK tells servers that they may ask only if it has a callback, which it never reaches.
        self.session_options = {"message_handler": self._hear, "elicitation_callback": self._hear}

    def take_questions_of(self, client: ClientSession) -> None:
        """Makes the SDK leave questions unanswered, whereupon it hands them to `_hear`."""
        handle = private_attribute(client, "_received_request", "mcp")

        async def handle_others(responder: Responder) -> None:
            if not isinstance(responder.request.root, types.ElicitRequest):
                await handle(responder)

        vars(client)["_received_request"] = handle_others

    def close(self) -> None:
        """Drops the questions of a session that has ended."""
        for task in self._replies:
            task.cancel()

    async def _hear(self, message: Any) -> None:
        if not isinstance(message, RequestResponder):
            self._on_notification(getattr(message, "root", None))
        elif isinstance(request := message.request.root, types.ElicitRequest):
            question = self._question(request.params)
            self._replies.add(task := asyncio.create_task(_reply(message, question)))
            task.add_done_callback(self._replies.discard)
            await asyncio.sleep(0)  # the task must have begun before the server can cancel it
            self._switchboard.receive(message.request_id, question)

    def _question(self, params: types.ElicitRequestParams) -> Elicitation:
        if isinstance(params, types.ElicitRequestURLParams):
            return Elicitation(self._mask(f"{params.message}\n{params.url}"), None)
        return Elicitation(self._mask(params.message), params.requestedSchema)


async def _reply(responder: Responder, question: Elicitation) -> None:
    with responder, suppress(ClosedResourceError, BrokenResourceError):
        if isinstance(reply := await question.reply, str):
            await responder.respond(types.ErrorData(code=types.INTERNAL_ERROR, message=reply))
        else:
            await responder.respond(types.ClientResult(types.ElicitResult.model_construct(**reply)))
