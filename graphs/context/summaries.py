"""The request for a summary, and where summaries are kept.

A summary is a model call like any other, whose record also says what it covers. So the journal
gives it back after a pause or a crash. One of earlier turns is handed on with the agents' memories.
"""

from collections.abc import Iterable, Iterator
from typing import Any, cast

import orjson

from oxygraph import prompts
from oxygraph.graphs.context.excerpts import excerpt
from oxygraph.graphs.context.history import History, Summary, Unit
from oxygraph.graphs.flow import memory_key
from oxygraph.graphs.protocols import for_model
from oxygraph.nodes.calls.run_context import Turn
from oxygraph.nodes.llms.shapes import calls_as_text, text_of
from oxygraph.nodes.llms.window import text_size
from oxygraph.schemas.messages import ChatMessage
from oxygraph.storage.calls import CallRecord

SUMMARY = "summary"  # the key in the model call's `extra`

_MAX_WORDS = 1500


def summary_request(
    history: History, units: list[Unit], task: str, room: int, size: int
) -> tuple[list[ChatMessage], int]:
    """Messages that ask for a summary of about `size`, and how many of the units they hold."""
    system = prompts.SUMMARY_PROMPT.format(words=min(max(size // 3, 30), _MAX_WORDS))
    sections = [f"{prompts.SUMMARY_TASK}\n{excerpt(task, room // 8)}"] if task else []
    if history.summary:
        sections.append(f"{prompts.SUMMARY_SO_FAR}\n{excerpt(history.summary, room // 2)}")
    sections.append(prompts.SUMMARY_MATERIAL)
    left = room - sum(map(text_size, [system, *sections, prompts.SUMMARY_ORDER]))
    count = 0
    for text in map(as_text, units):
        if count and text_size(text) > left:
            break
        sections.append(excerpt(text, left))
        left, count = left - text_size(text), count + 1
    content = "\n\n".join([*sections, prompts.SUMMARY_ORDER])
    return [{"role": "system", "content": system}, {"role": "user", "content": content}], count


def as_text(unit: Unit) -> str:
    """Returns a turn or a round as plain text, for the model that summarises it."""
    messages = calls_as_text(for_model(unit))
    return "\n".join(f"{message['role']}: {text_of(message)}" for message in messages)


def summaries_in(records: Iterable[CallRecord]) -> Iterator[tuple[CallRecord, Summary]]:
    """Yields each model call that made a summary, with that summary."""
    for record in records:
        is_likely = record.node_type == "llm" and record.output and b'"summary":{' in record.output
        if is_likely and (summary := orjson.loads(record.output or b"")["extra"].get(SUMMARY)):
            yield record, summary


def hand_on(memory: dict[str, list[Turn]], record: CallRecord, summary: Summary) -> None:
    """Keeps a summary of turns for the agent's next call by the same caller."""
    if summary["of"] == "turns":
        memory[_key(*record.call_stack[-3:-1])] = [[dict(summary)]]


def handed_on(memory: dict[str, list[Turn]], caller: str, agent: str) -> Summary | None:
    """Returns the summary that an earlier turn left for this caller and agent, if any."""
    kept: Any = memory.get(_key(caller, agent))
    return cast(Summary, kept[0][0]) if kept else None


def _key(caller: str, agent: str) -> str:
    return f"{memory_key(caller, agent)}\n{SUMMARY}"
