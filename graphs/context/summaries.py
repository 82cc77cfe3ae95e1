"""The request for a summary, and where summaries are kept.

A summary is a model call like any other, whose record also says what it covers. So the journal
gives it back after a pause or a crash. It is handed on to later turns with the agents' memories.
"""

from collections.abc import Iterable, Iterator
from typing import cast

import orjson

from oxygraph import prompts
from oxygraph.graphs.context.excerpts import excerpt
from oxygraph.graphs.context.history import History, Place, Summary
from oxygraph.graphs.context.layout import Unit
from oxygraph.graphs.protocols import for_model
from oxygraph.graphs.turns import memory_key
from oxygraph.nodes.llms.shapes import calls_as_text, text_of
from oxygraph.nodes.llms.window import text_size
from oxygraph.schemas.messages import ChatMessage, Turn
from oxygraph.storage.calls import CallRecord
from oxygraph.support.digests import digest

SUMMARY = "summary"  # the key in the model call's `extra`

_MAX_WORDS = 1500


def summary_request(
    history: History, units: list[Unit], room: int, size: int
) -> tuple[list[ChatMessage], Place]:
    """Messages that ask for a summary of about `size`, and the end of the units that they hold."""
    system = prompts.SUMMARY_PROMPT.format(words=min(max(size // 3, 30), _MAX_WORDS))
    sections = []
    if units[-1].end > history.now:
        sections.append(f"{prompts.SUMMARY_TASK}\n{excerpt(text_of(history.task[0]), room // 8)}")
    if history.summary:
        sections.append(f"{prompts.SUMMARY_SO_FAR}\n{excerpt(history.summary, room // 2)}")
    sections.append(prompts.SUMMARY_MATERIAL)
    closing = [prompts.SUMMARY_ORDER, prompts.SUMMARY_WAS_EMPTY]
    left = room - sum(map(text_size, [system, *sections, *closing]))
    end = history.covered
    for unit in units:
        text = _as_text(unit.messages)
        if end > history.covered and text_size(text) > left:
            break
        sections.append(excerpt(text, left))
        left, end = left - text_size(text), unit.end
    content = "\n\n".join([*sections, prompts.SUMMARY_ORDER])
    return [{"role": "system", "content": system}, {"role": "user", "content": content}], end


def _as_text(unit: list[ChatMessage]) -> str:
    messages = calls_as_text(for_model(unit))
    return "\n".join(f"{message['role']}: {text_of(message)}" for message in messages)


def summary_of(history: History, end: Place, text: str, room: int | None) -> Summary:
    """Returns the record of a summary that covers the history up to `end`."""
    return Summary(
        of="rounds" if end > history.now else "turns",
        text=text,
        count=end.turns,
        rounds=end.rounds,
        last=history.fingerprint(end),
        asked=digest(text_of(history.turns[end.turns - 1].question[0])),
        room=room,
    )


def summaries_in(records: Iterable[CallRecord]) -> Iterator[tuple[CallRecord, Summary]]:
    """Yields each model call that made a summary, with that summary."""
    for record in records:
        is_likely = record.node_type == "llm" and record.output and b'"summary":{' in record.output
        if is_likely and (summary := orjson.loads(record.output or b"")["extra"].get(SUMMARY)):
            yield record, summary


def hand_on(memory: dict[str, list[Turn]], record: CallRecord, summary: Summary) -> None:
    """Keeps a summary for the agent's next call by the same caller.

    The latest of each kind is kept, since the next call's memory may be without the rounds.
    """
    caller, agent = record.call_stack[-3:-1]
    others = [dict(s) for s in handed_on(memory, caller, agent) if s["of"] != summary["of"]]
    memory[_key(caller, agent)] = [[*others, dict(summary)]]


def handed_on(memory: dict[str, list[Turn]], caller: str, agent: str) -> list[Summary]:
    """Returns the summaries that earlier calls left for this caller and agent."""
    return cast(list[Summary], memory.get(_key(caller, agent), [[]])[0])


def drop_covered_steps(memory: dict[str, list[Turn]], record: CallRecord, summary: Summary) -> None:
    """Leaves only the question and the answer of each of a sub-agent's turns that is summarised."""
    key, count = memory_key(*record.call_stack[-3:-1]), summary["count"]
    turns = memory.get(key, [])
    # The summary may be of another memory, which its caller gave the agent.
    if 0 < count <= len(turns) and digest(text_of(turns[count - 1][0])) == summary.get("asked"):
        memory[key] = [[turn[0], turn[-1]] for turn in turns[:count]] + turns[count:]


def _key(caller: str, agent: str) -> str:
    return f"{memory_key(caller, agent)}\n{SUMMARY}"
