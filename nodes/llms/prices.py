"""What a model call costs, from the program's own price or from the list in genai-prices."""

import asyncio
from contextlib import suppress
from functools import cache
from typing import Any

from pydantic import BaseModel, ConfigDict, NonNegativeFloat

from oxygraph.documented import Documented

_TOKENS_PER_PRICE = 1_000_000


class Price(Documented, BaseModel):
    """US dollars for a million tokens."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    input: NonNegativeFloat
    """The price of the prompt's tokens."""
    output: NonNegativeFloat
    """The price of the reply's tokens, including its reasoning."""
    cached: NonNegativeFloat | None = None
    """The price of prompt tokens that the provider had cached. The default is `input`."""

    def usd(self, usage: dict[str, int]) -> float:
        """The cost of one call."""
        cached = usage.get("cached_tokens", 0)
        cost = (usage.get("input_tokens", 0) - cached) * self.input
        cost += cached * (self.input if self.cached is None else self.cached)
        return (cost + usage.get("output_tokens", 0) * self.output) / _TOKENS_PER_PRICE


class ListPrice:
    """A model's price in the list that genai-prices ships. Nothing is downloaded."""

    def __init__(self, model: str, base_url: str) -> None:
        self._model = model
        self._base_url = base_url
        self._provider: str | None = None  # None until it is looked up, and "" if there is none

    @property
    def is_known(self) -> bool:
        """Whether the price list has this model."""
        return bool(_provider_of(self._model, self._base_url))

    async def usd(self, usage: dict[str, int]) -> float | None:
        """The cost of one call, or None if the model is not listed."""
        if self._provider is None:  # reading the list takes too long for the event loop
            self._provider = await asyncio.to_thread(_provider_of, self._model, self._base_url)
        if not self._provider:
            return None
        from genai_prices import Usage, calc_price

        with suppress(ValueError):  # the server's counts contradict each other
            counts = Usage(
                input_tokens=usage.get("input_tokens"),
                output_tokens=usage.get("output_tokens"),
                cache_read_tokens=usage.get("cached_tokens"),
                cache_write_tokens=usage.get("cache_write_tokens"),
            )
            return float(calc_price(counts, self._model, provider_id=self._provider).total_price)
        return None


@cache
def _provider_of(model: str, base_url: str) -> str:
    """The provider at that address, or else the model's maker, as behind a gateway."""
    from genai_prices import Usage, calc_price

    places: list[dict[str, Any]] = [{"provider_api_url": base_url}, {}]
    for place in places:
        with suppress(LookupError):
            return calc_price(Usage(), model, **place).provider.id
    return ""
