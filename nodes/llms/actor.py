"""`ActorLLM`: the policy of a reinforcement-learning job, which runs as Ray actors."""

import asyncio
import os
from importlib import import_module
from typing import Any

from pydantic import Field, NonNegativeFloat

from oxygraph.errors import CallFailed
from oxygraph.nodes.functions import call_off_loop
from oxygraph.nodes.llms.base import BaseLLM
from oxygraph.nodes.llms.shapes import text_of
from oxygraph.schemas import OxyRequest, OxyResponse, OxyState


class ActorLLM(BaseLLM):
    """Asks the trainer's actor for one step. `extra["generated_ids"]` has the sampled tokens."""

    name: str = "llm"
    actor_llm: Any = Field(repr=False, exclude=True)
    """Its `agent_generate_one_step(query, history, prompt, role)` gives `(text, ids, history)`,
    or references to them: Ray's if `$USE_RAY` is set, and else `ray_adapter`'s."""
    actor_llm_timeout: NonNegativeFloat = 0
    """Seconds for one step. With 0, only `timeout` holds."""
    raise_on_error: bool = True
    """Whether a step that fails is tried again, up to `retries` times in all."""

    async def _execute(self, oxy_request: OxyRequest) -> OxyResponse:
        messages = await self._get_messages(oxy_request)
        prompt = "\n\n".join(text_of(m) for m in messages if m["role"] == "system")
        history = [message for message in messages if message["role"] != "system"]
        asked = [index for index, message in enumerate(history) if message["role"] == "user"]
        if not asked:
            raise CallFailed(f"The model {self.name!r} needs a message from the user.")
        query = history.pop(asked[-1])["content"]
        async with asyncio.timeout(self.actor_llm_timeout or None):
            step = self.actor_llm.agent_generate_one_step
            text, ids, _ = await _fetched(await call_off_loop(step, query, history, prompt, "user"))
        if not text or not ids:
            raise CallFailed(f"The actor of {self.name!r} gave no text, or no generated ids.")
        if isinstance(ids, dict):  # a dict of tensors
            ids = {key: v.tolist() if hasattr(v, "tolist") else v for key, v in ids.items()}
        return OxyResponse(state=OxyState.COMPLETED, output=text, extra={"generated_ids": ids})

    def retry_delay(self, error: Exception, failures: int) -> float | None:
        return self.delay if self.raise_on_error else None


async def _fetched(result: Any) -> Any:
    if isinstance(result, tuple | list) and isinstance(result[0], str | None):
        return result
    ray = import_module("ray" if os.environ.get("USE_RAY") else "ray_adapter")
    return await call_off_loop(ray.get, result)
