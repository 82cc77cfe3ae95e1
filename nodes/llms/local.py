"""`LocalLLM`: a Hugging Face chat model in this process."""

import asyncio
import threading
from collections.abc import Callable
from typing import Any, Literal

from pydantic import Field, PositiveInt, PrivateAttr

from oxygraph.errors import ConfigError, describe, needs_extra
from oxygraph.nodes.functions import call_off_loop
from oxygraph.nodes.llms.base import BaseLLM, Prompt, Reply, token_usage
from oxygraph.nodes.llms.errors import ContextOverflow
from oxygraph.nodes.llms.live import LiveText

DEFAULT_MAX_TOKENS = 1024


class LocalLLM(BaseLLM):
    """A Hugging Face chat model that runs in this process. It needs the `local` extra."""

    model_path: str = Field(min_length=1)
    """The model's folder, or its name on the Hugging Face hub."""
    device_map: str | dict[str, Any] = "auto"
    """Which devices to load it onto, as transformers takes it."""
    dtype: str = "bfloat16"
    """The type of its weights, such as `float32`."""
    tool_calling: Literal["text"] = "text"
    """How the model calls tools. A local model can only write its calls as text."""
    semaphore: PositiveInt = 1
    """How many calls may generate at once."""

    _model: Any = PrivateAttr(None)
    _tokenizer: Any = PrivateAttr(None)
    # A cancelled call gives up the semaphore at once, but its thread ends a token later.
    _busy: threading.Lock = PrivateAttr(default_factory=threading.Lock)

    async def init(self) -> None:
        await call_off_loop(self._load)

    async def cleanup(self) -> None:
        await call_off_loop(self._unload)

    async def generate(self, prompt: Prompt, live: LiveText) -> Reply:
        loop = asyncio.get_running_loop()
        ended = threading.Event()

        def feed(text: str) -> None:
            if text and not ended.is_set():
                live.feed(text)

        try:
            reply: Reply = await call_off_loop(
                self._generate, prompt, lambda text: loop.call_soon_threadsafe(feed, text), ended
            )
        finally:
            ended.set()
        return reply

    def _load(self) -> None:
        with needs_extra("local", "LocalLLM"):
            import torch  # noqa: F401  transformers imports without it, and fails later
            from transformers import AutoModelForCausalLM, AutoTokenizer

        try:
            self._tokenizer = AutoTokenizer.from_pretrained(self.model_path)
            if not self._tokenizer.chat_template:
                raise ValueError("it has no chat template; choose an instruction-tuned model")
            self._model = AutoModelForCausalLM.from_pretrained(
                self.model_path, device_map=self.device_map, dtype=self.dtype
            )
        except (OSError, ValueError, AttributeError) as error:
            raise ConfigError(
                f"LocalLLM {self.name!r} cannot load {self.model_path!r}: {describe(error)}"
            ) from error

    def _unload(self) -> None:
        with self._busy:
            self._model = self._tokenizer = None

    def _generate(
        self, prompt: Prompt, on_text: Callable[[str], object], ended: threading.Event
    ) -> Reply:
        from transformers import TextStreamer

        class Streamer(TextStreamer):  # type: ignore[misc]
            def on_finalized_text(self, text: str, stream_end: bool = False) -> None:
                if not ended.is_set():
                    on_text(text)

        with self._busy:
            inputs = self._tokenizer.apply_chat_template(
                prompt.messages, add_generation_prompt=True, return_dict=True, return_tensors="pt"
            ).to(self._model.device)
            asked = inputs["input_ids"].shape[1]
            options = _generation_options(prompt.params)
            options["max_new_tokens"] = min(options["max_new_tokens"], self._room_after(asked))
            if prompt.params.get("stream", True):
                options["streamer"] = Streamer(
                    self._tokenizer, skip_prompt=True, skip_special_tokens=True
                )
            tokens = self._model.generate(
                **inputs,
                **options,
                tokenizer=self._tokenizer,
                stopping_criteria=[lambda *_, **__: ended.is_set()],
            )[0, asked:]
            return Reply(
                text=self._tokenizer.decode(tokens, skip_special_tokens=True),
                finish_reason="length" if len(tokens) == options["max_new_tokens"] else "stop",
                usage=token_usage(asked, len(tokens)),
            )

    def _room_after(self, asked: int) -> int:
        window: int = getattr(self._model.config, "max_position_embeddings", 2**31)
        if asked >= window:
            raise ContextOverflow(
                f"The prompt has {asked} tokens; the model {self.name!r} reads at most {window}.",
                window=window,
            )
        return window - asked


def _generation_options(params: dict[str, Any]) -> dict[str, Any]:
    """OpenAI's parameters under transformers' names. Others pass as they are."""
    options = {key: value for key, value in params.items() if value is not None and key != "stream"}
    options.setdefault("max_new_tokens", options.pop("max_tokens", DEFAULT_MAX_TOKENS))
    if "stop" in options:
        options["stop_strings"] = options.pop("stop")
    if "temperature" in options:
        options.setdefault("do_sample", options["temperature"] > 0)
        if not options["do_sample"]:
            del options["temperature"]
    return options
