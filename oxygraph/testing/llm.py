"""A model that follows a script, in process."""

from copy import deepcopy
from typing import Any, Self

from pydantic import Field, PrivateAttr, SkipValidation

from oxygraph.errors import ConfigError
from oxygraph.nodes.llms import base
from oxygraph.nodes.llms.live import LiveText
from oxygraph.schemas.messages import ChatMessage
from oxygraph.testing.script import Replies, reply_to


class ScriptedLLM(base.BaseLLM):
    """A model for tests, which follows a script and records what it was asked."""

    name: str = "default_llm"
    replies: SkipValidation[Replies] = Field(default=(), repr=False)
    """The replies to give, in order, or a function that returns the reply to a list of messages."""
    delay: float = Field(default=0, ge=0)
    """How many seconds to wait between attempts. A test need not wait."""

    _prompts: list[tuple[list[ChatMessage], list[dict[str, Any]]]] = PrivateAttr([])
    _asked: int = PrivateAttr(0)  # its place in the script
    _originals: list["ScriptedLLM"] = PrivateAttr([])

    @property
    def requests(self) -> list[list[ChatMessage]]:
        """The messages of each request so far, in every system that it was given to."""
        return [messages for messages, _ in self._prompts]

    @property
    def tools(self) -> list[list[dict[str, Any]]]:
        """The native tools that each request offered."""
        return [tools for _, tools in self._prompts]

    async def init(self) -> None:
        if isinstance(self.replies, str):
            raise ConfigError(f"replies of {self.name!r} must be a list or a function, not a str.")

    def _copied_from(self, original: Self) -> None:
        self._originals = [original, *original._originals]

    def _forget_use(self) -> None:
        self._prompts, self._asked = [], 0

    async def generate(self, prompt: base.Prompt, live: LiveText) -> base.Reply:
        messages = deepcopy(prompt.messages)
        for model in (self, *self._originals):
            model._prompts.append((messages, prompt.tools))
        self._asked += 1
        reply = await reply_to(self.replies, self._asked - 1, messages)
        if reply.raw is not None or reply.headers:
            raise ConfigError("A Reply with raw or headers needs a ScriptedServer.")
        if reply.status != 200:
            raise base.ModelError.from_status(
                self.name, reply.status, reply.text, reply.retry_after
            )
        async for piece in reply.paced(reply.pieces(reply.text)):
            live.feed(piece)
        if reply.cut:
            raise base.ModelError.cut_off(self.name)
        return base.Reply(
            text=reply.text,
            reasoning=reply.reasoning,
            tool_calls=reply.native_calls(),
            finish_reason=reply.ending(),
            usage=base.token_usage(*reply.tokens(messages)),
        )
