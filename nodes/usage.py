"""Tokens and dollars: one model call's, their sum over many, and the words for them."""

from collections.abc import Iterable, Mapping
from typing import Any

import orjson

from oxygraph.storage.calls import CallRecord


def token_usage(asked: int, said: int, total: int = 0, **parts: int | None) -> dict[str, int]:
    """A call's usage. `parts`, such as `cached_tokens`, are within the totals; None is left out."""
    usage = {"input_tokens": asked, "output_tokens": said, "total_tokens": total or asked + said}
    return usage | {name: int(count) for name, count in parts.items() if count is not None}


def from_langchain(counted: Mapping[str, Any]) -> dict[str, int]:
    """A call's usage, from a LangChain message's `usage_metadata`."""
    asked, said = counted.get("input_token_details", {}), counted.get("output_token_details", {})
    return token_usage(
        counted["input_tokens"],
        counted["output_tokens"],
        cached_tokens=asked.get("cache_read"),
        cache_write_tokens=asked.get("cache_creation") or None,
        reasoning_tokens=said.get("reasoning"),
    )


def to_langchain(usage: dict[str, int]) -> dict[str, Any] | None:
    """The usage in LangChain's terms."""
    metadata: dict[str, object] = dict(usage)
    if cached := metadata.pop("cached_tokens", 0):
        metadata["input_token_details"] = {"cache_read": cached}
    if reasoning := metadata.pop("reasoning_tokens", 0):
        metadata["output_token_details"] = {"reasoning": reasoning}
    return metadata or None


def total_usage(records: Iterable[CallRecord]) -> dict[str, object]:
    """What the model calls among `records` have spent. One that a restart reuses spends nothing."""
    return add_up(usage_in(record, if_reused=False) for record in records)


def usage_in(record: CallRecord, *, if_reused: bool = True) -> dict[str, Any] | None:
    """Returns a model call's usage. It is None for other calls, or if the model did not count."""
    if record.node_type != "llm" or not record.output:
        return None
    extra = orjson.loads(record.output)["extra"]
    usage = extra.get("usage") if if_reused or "reused" not in extra else None
    return usage if isinstance(usage, dict) else None


def add_up(usages: Iterable[object]) -> dict[str, Any]:
    """The sum. If only some have a price, `unpriced_tokens` says how much `usd` leaves out."""
    total: dict[str, Any] = {}
    unpriced = 0.0
    for usage in usages:
        if isinstance(usage, dict):
            counts = {key: n for key, n in usage.items() if isinstance(n, (int, float))}
            for key, n in counts.items():
                total[key] = total.get(key, 0) + n
            unpriced += 0 if "usd" in counts else counts.get("total_tokens", 0)
    if "usd" in total:
        total["usd"] = round(total["usd"], 12)
        if unpriced:
            total["unpriced_tokens"] = total.get("unpriced_tokens", 0) + int(unpriced)
    return total


def usage_text(usage: Mapping[str, Any]) -> str:
    """Formats a usage, such as "1,200 tokens in (800 cached), 40 out · $0.0021"."""

    def part(key: str, label: str) -> str:
        return f" ({usage[key]:,} {label})" if usage.get(key) else ""

    text = f"{usage.get('input_tokens', 0):,} tokens in{part('cached_tokens', 'cached')}, "
    text += f"{usage.get('output_tokens', 0):,} out{part('reasoning_tokens', 'reasoning')}"
    if (usd := usage.get("usd")) is None:
        return text
    dollars = f"${usd:,.2f}" if usd >= 1 or not usd else f"${usd:.{4 if usd >= 0.001 else 6}f}"
    return f"{text} · {'at least ' if usage.get('unpriced_tokens') else ''}{dollars}"
