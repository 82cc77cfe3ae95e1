"""A conversation as people read it: turns that each follow another, and so form a tree."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from oxygraph.storage.backend import Storage
from oxygraph.storage.runs import RunRecord


@dataclass(slots=True)
class Turn:
    """One trace. It has a further run for each time that it was resumed."""

    runs: list[RunRecord]
    parent: str  # the trace that it follows, or ""

    @property
    def last(self) -> RunRecord:
        """The turn's latest run."""
        return self.runs[-1]

    @property
    def query(self) -> Any:
        """Text, or a list of content parts. A call that has no query gives all its arguments."""
        spec = self.runs[0].spec
        if graph := spec["graph"]:
            messages = graph["input"] and graph["input"]["messages"]
            return messages[-1].content if messages else ""
        return spec["arguments"].get("query", spec["arguments"])

    @property
    def answered(self) -> list[dict[str, Any]]:
        """The answered questions, oldest first, as dicts of `id`, `question`, `answer` and `by`.

        Each also has its `response_schema`, or None. An answer that did not fit that is none.
        """
        answered = []
        for paused, resumed in pairwise(self.runs):
            answers, by = resumed.spec["answers"], resumed.spec.get("answered_by", "")
            refused = resumed.result.extra.get("refused_answers", ()) if resumed.result else ()
            answered += [
                {"id": id, "question": asked["value"], "answer": answers[id], "by": by}
                | {"response_schema": asked.get("response_schema")}
                for asked in paused.interrupts
                if (id := asked["id"]) in answers and id not in refused
            ]
        return answered

    @property
    def pauses(self) -> list[tuple[float, float]]:
        """The start and the end of each wait for an answer."""
        return [
            (paused.updated, max(paused.updated, resumed.created))
            for paused, resumed in pairwise(self.runs)
        ]


async def read_turns(storage: Storage, thread_id: str) -> dict[str, Turn]:
    """Returns a conversation's turns by trace id, oldest first."""
    turns: dict[str, Turn] = {}
    for run in await storage.runs.all_of_thread(thread_id):
        if run.segment:
            turns[run.trace_id].runs.append(run)
        else:
            parent = _named_parent(run)
            if parent is None:
                parent = next(reversed(turns), "")
            turns[run.trace_id] = Turn([run], parent if parent in turns else "")
    return turns


async def read_turn(storage: Storage, run: RunRecord) -> Turn:
    """Returns the turn that `run` is part of."""
    runs = await storage.runs.of_trace(run.trace_id)
    parent = _named_parent(runs[0] if runs else run)
    if parent is None:
        return (await read_turns(storage, run.thread_id))[run.trace_id]
    return Turn(runs or [run], parent)


def _named_parent(run: RunRecord) -> str | None:
    """Returns the id of the turn that a run says it follows.

    It is None for a LangGraph run that is still waiting, or that follows an edit of the thread.
    """
    origin = run.origin or {}
    if not run.spec["graph"]:
        return str(origin.get("trace_id", run.spec["from_trace_id"]))
    if origin and origin["checkpoint_id"] is None:
        return ""
    return origin.get("trace_id") or None
