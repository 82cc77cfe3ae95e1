"""What a model call costs, from the program's own price or from the list in genai-prices."""

import asyncio
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from pydantic import BaseModel, ConfigDict, NonNegativeFloat

from oxygraph.support.documented import Documented

_TOKENS_PER_PRICE = 1_000_000
_BEDROCK_ID = re.compile(r"([a-z-]+\.){1,2}[a-z]")  # such as us.anthropic.claude-…


class Price(Documented, BaseModel):
    """US dollars for a million tokens."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    input: NonNegativeFloat
    """The price of the prompt's tokens."""
    output: NonNegativeFloat
    """The price of the reply's tokens, including its reasoning."""
    cached: NonNegativeFloat | None = None
    """The price of prompt tokens that the provider had cached. The default is `input`."""
    cache_write: NonNegativeFloat | None = None
    """The price of prompt tokens that are written to the cache. The default is `input`."""
    cache_write_1h: NonNegativeFloat | None = None
    """The price of those that are cached for an hour. The default is `cache_write`."""

    def usd(self, usage: Mapping[str, int]) -> float:
        """The cost of one call."""
        read, written = usage.get("cached_tokens", 0), usage.get("cache_write_tokens", 0)
        for_an_hour = usage.get("cache_write_1h_tokens", 0)
        write = self.input if self.cache_write is None else self.cache_write
        cost = max(usage.get("input_tokens", 0) - read - written, 0) * self.input
        cost += read * (self.input if self.cached is None else self.cached)
        cost += (written - for_an_hour) * write
        cost += for_an_hour * (write if self.cache_write_1h is None else self.cache_write_1h)
        return (cost + usage.get("output_tokens", 0) * self.output) / _TOKENS_PER_PRICE


class PriceList:
    """The prices at one server, from the list that genai-prices ships. Nothing is downloaded."""

    _is_loaded = False

    def __init__(self, base_url: str = "", provider: str = "") -> None:
        self._place = (base_url, provider)

    def has(self, model: str) -> bool:
        """Whether the list has this model."""
        return bool(model) and _entry((model,), *self._place) is not None

    async def usd(self, usage: Mapping[str, int], *names: str) -> float | None:
        """The cost of one call, by the first of the model's names that is listed, or None."""
        await self.load(*names)
        return self.usd_now(usage, *names)

    async def load(self, *names: str) -> None:
        """Reads the list, which takes too long for the event loop, if a model has a name."""
        if not PriceList._is_loaded and (names := tuple(filter(None, names))):
            await asyncio.to_thread(_entry, names, *self._place)
            PriceList._is_loaded = True

    def usd_now(self, usage: Mapping[str, int], *names: str) -> float | None:
        """As `usd`, for sync code. Without `load`, its first call blocks for a moment."""
        names = tuple(filter(None, names))
        if not (entry := _entry(names, *self._place) if names else None):
            return None
        from genai_prices import Usage, calc_price

        read, written = usage.get("cached_tokens", 0), usage.get("cache_write_tokens", 0)
        with suppress(ValueError):  # the server's counts contradict each other
            counts = Usage(
                input_tokens=max(usage.get("input_tokens", 0), read + written),
                output_tokens=usage.get("output_tokens"),
                cache_read_tokens=read,
                cache_write_tokens=written,
                cache_write_1h_tokens=usage.get("cache_write_1h_tokens"),
            )
            return float(calc_price(counts, entry[0], provider_id=entry[1]).total_price)
        return None


@lru_cache(maxsize=1024)
def _entry(names: tuple[str, ...], base_url: str, provider: str) -> tuple[str, str] | None:
    """Returns the name under which the list has a model, and its provider's id."""
    from genai_prices import Usage, calc_price

    for name, place in _lookups(names, base_url, provider):
        with suppress(LookupError):
            return name, calc_price(Usage(), name, **place).provider.id
    return None


def _lookups(
    names: tuple[str, ...], base_url: str, provider: str
) -> Iterator[tuple[str, dict[str, Any]]]:
    """Tries the server's own prices, then a provider that the name shows, then the model's maker.

    A reseller's price may differ from the maker's, as Bedrock's regional ones do.
    """
    for place in ({"provider_api_url": base_url}, {"provider_id": provider}):
        for name in names:
            yield name, place
            yield name.rpartition("/")[2], place
    for name in names:
        prefix, _, rest = name.partition("/")
        last = name.rpartition("/")[2]
        if rest:  # a gateway's name, such as openrouter/openai/gpt-4o
            yield rest, {"provider_id": prefix}
            yield last, {"provider_id": prefix}
        if _BEDROCK_ID.match(last):
            yield last, {"provider_id": "aws"}
    for name in names:
        yield name.removeprefix("models/"), {}
