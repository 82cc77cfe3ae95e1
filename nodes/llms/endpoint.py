"""`Endpoint`: asks a model's server, and learns from its answers what it takes."""

import logging
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from oxygraph.nodes.llms import ollama
from oxygraph.nodes.llms.errors import ContextOverflow
from oxygraph.nodes.llms.exchange import Prompt, Reply
from oxygraph.nodes.llms.prices import PriceList
from oxygraph.nodes.llms.window import Window
from oxygraph.nodes.llms.workarounds import Generate, Workarounds

logger = logging.getLogger("oxygraph")

_SHARE_AFTER_OVERFLOW = 0.8


@dataclass(frozen=True)
class Server:
    """Where a model runs. What is not known is empty."""

    model: str = ""
    url: str = field(default="", repr=False)
    key: str = field(default="", repr=False)
    api: str = ""
    """Whose API it speaks, such as "openai"."""
    provider: str = ""
    """Who bills its calls, such as "bedrock", if the client library says so."""

    @property
    def host(self) -> str:
        """The host name in the server's URL."""
        return urlsplit(self.url).hostname or ""


class Endpoint:
    """What this process has learned of one model: its window, its price and its workarounds."""

    def __init__(self, name: str, server: Server, context_window: int | None) -> None:
        self.server = server
        self.window = Window()
        if context_window:
            self.window.state(context_window)
        self._name = name
        self._workarounds = Workarounds()
        self.prices: PriceList | None = PriceList(server.url, server.provider)
        self._has_asked_for_window = False

    async def ask(self, generate: Generate, prompt: Prompt, size: int, is_held: bool) -> Reply:
        """A prompt that is too long raises `ContextOverflow`, with the size to try next."""
        try:
            self._refuse_what_would_be_cut(size)
            reply = await self._workarounds.ask(generate, prompt, is_held)
            await self._look_for_silent_cuts(reply, size)
        except ContextOverflow as overflow:
            self.window.note_refused(size, overflow.window)
            room = min(self.window.room(prompt.params) or size, int(size * _SHARE_AFTER_OVERFLOW))
            overflow.extra = {"overflow": {"size": size, "room": max(room, 1)}}
            raise
        self.window.note_taken(size, reply.usage.get("input_tokens", 0))
        return reply

    def _refuse_what_would_be_cut(self, size: int, counted: int = 0) -> None:
        window = self.window
        if window.cuts_silently and (window.is_exceeded_by(size) or counted >= window.tokens - 1):
            raise ContextOverflow(
                f"The prompt is longer than the {window.tokens:,} tokens that Ollama gives the "
                f"model {self._name!r}. To raise that, set OLLAMA_CONTEXT_LENGTH on the server."
            )

    async def _look_for_silent_cuts(self, reply: Reply, size: int) -> None:
        """Ollama knows a model's window only once it is loaded, so it is asked after a reply."""
        server = self.server
        if not self._has_asked_for_window and ollama.may_cut_silently(server.url, reply, size):
            tokens = server.url and await ollama.loaded_window(server.url, server.model, server.key)
            self._has_asked_for_window = True
            if tokens:
                self.window.state(tokens)
                self.prices = None  # a model on the user's own machine has no list price
            elif not self.window.tokens:
                logger.warning(
                    "The server of the model %r may drop a part of a long prompt without saying "
                    "so, as Ollama does, and did not tell its window. Set context_window on it.",
                    self._name,
                )
            self.window.cuts_silently = bool(tokens)
        self._refuse_what_would_be_cut(size, reply.usage.get("input_tokens", 0))
