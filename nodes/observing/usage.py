"""Tokens and dollars: one model call's, their sum over many, and the words for them."""

from collections.abc import Iterable, Mapping
from typing import Any

import orjson

from oxygraph.storage.calls import CallRecord
from oxygraph.support.codec import to_json


def token_usage(asked: int, said: int, total: int = 0, **parts: int | None) -> dict[str, int]:
    """A call's usage. `parts`, such as `cached_tokens`, are within the totals; None is left out.

    Cached or thinking tokens that only `total` includes are added to `asked` or `said`.
    """
    counts = {name: int(count) for name, count in parts.items() if count is not None}
    cache = counts.get("cached_tokens", 0) + counts.get("cache_write_tokens", 0)
    if not counts.get("cache_write_tokens"):
        counts = {name: n for name, n in counts.items() if not name.startswith("cache_write")}
    rest, reasoning = max(total - asked - said, 0), counts.get("reasoning_tokens", 0)
    total = asked + said + rest
    if rest == cache:  # the cache is counted beside the prompt, or there is no rest
        asked += rest
    elif rest and (reasoning in (0, rest) or reasoning > said):  # as Gemini and xAI count thinking
        counts["reasoning_tokens"] = reasoning or rest
        said += rest
    return {"input_tokens": asked, "output_tokens": said, "total_tokens": total} | counts


def estimated_usage(asked: int, said: int) -> dict[str, int]:
    """The usage of a call whose model gave none, marked as an estimate."""
    return token_usage(asked, said, estimated_tokens=asked + said)


def with_cache_lifetime(usage: dict[str, int], *request: object) -> dict[str, int]:
    """If the server does not say how long its cache writes last, the request's marks decide."""
    written = usage.get("cache_write_tokens")
    if written and "cache_write_1h_tokens" not in usage and b'"ttl":"1h"' in to_json(request):
        return usage | {"cache_write_1h_tokens": written}
    return usage


def from_langchain(counted: Mapping[str, Any]) -> dict[str, int]:
    """A call's usage, from a LangChain message's `usage_metadata`."""
    asked, said = counted.get("input_token_details", {}), counted.get("output_token_details", {})
    for_an_hour = asked.get("ephemeral_1h_input_tokens")
    by_lifetime = (asked.get("ephemeral_5m_input_tokens") or 0) + (for_an_hour or 0)
    return token_usage(
        counted["input_tokens"],
        counted["output_tokens"],
        counted.get("total_tokens", 0),
        cached_tokens=asked.get("cache_read"),
        cache_write_tokens=asked.get("cache_creation") or by_lifetime,
        cache_write_1h_tokens=for_an_hour,
        reasoning_tokens=said.get("reasoning"),
    )


def model_named_in(message: Any) -> str:
    """The model that wrote a LangChain message, or "" if the message does not say."""
    about = getattr(message, "response_metadata", {})
    return str(about.get("model_name") or about.get("model") or about.get("model_id") or "")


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
    if usage.get("estimated_tokens"):
        text += ", estimated"
    return f"{text} · {dollars}" if (dollars := dollars_text(usage)) else text


def dollars_text(usage: Mapping[str, Any]) -> str:
    """Formats a usage's cost, such as "at least $0.0021". It is "" if no price is known."""
    if (usd := usage.get("usd")) is None:
        return ""
    dollars = f"${usd:,.2f}" if usd >= 1 or not usd else f"${usd:.{4 if usd >= 0.001 else 6}f}"
    return f"{'at least ' if usage.get('unpriced_tokens') else ''}{dollars}"
