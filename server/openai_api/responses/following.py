"""Follows a response to its end, for a client that waits for it."""

from collections.abc import AsyncIterator

from fastapi import HTTPException

from oxygraph.errors import NotFound
from oxygraph.nodes.tools.approval import approvers_of
from oxygraph.nodes.waits import in_words
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.schemas import OxyState
from oxygraph.server.openai_api.asking import result_of, unanswered
from oxygraph.server.openai_api.continuing import Sequel
from oxygraph.server.openai_api.responses.stored import StoredResponse
from oxygraph.server.turns import why_unanswered
from oxygraph.storage.runs import RunRecord


async def each_run(manager: RunManager, response: StoredResponse) -> AsyncIterator[RunRecord]:
    """Yields the response's runs, each once the one before has ended, and keeps it up to date."""
    count = 0
    while count < len(response.runs):
        run = response.runs[count]
        count += 1
        yield run
        if count == len(response.runs):
            result = await result_of(manager, run)
            fresh = await StoredResponse.of_trace(manager, run.trace_id, response.note["number"])
            if fresh is None:
                raise NotFound(f"The response {response.id!r} has been deleted.")
            response.runs = fresh.runs
            response.runs[count - 1].result = result  # its output as the agent's own type


async def ended(manager: RunManager, response: StoredResponse) -> None:
    """Waits until the response has no active run."""
    async for _ in each_run(manager, response):
        pass


def why_incomplete(response: StoredResponse) -> HTTPException | None:
    """Returns the error for a response that has stopped with neither an answer nor a question."""
    run, result = response.run, response.run.result
    assert result
    if response.is_in_progress:
        approvers = {name for asked in run.interrupts for name in approvers_of(asked["value"])}
        decides = f"waits for a decision by {' or '.join(sorted(approvers))}" if approvers else ""
        waits = " and ".join(filter(None, (in_words(run.interrupts), decides)))
        reason = f"The turn {waits}, and then goes on by itself. Retrieve {response.id!r} later."
        return unanswered(run, result, reason)
    if result.state in (OxyState.FAILED, OxyState.CANCELED):
        return unanswered(run, result, why_unanswered(run, result) or "The turn has no answer.")
    return None


async def note_sequel(manager: RunManager, response: StoredResponse, *answers: str) -> None:
    """Lets a client that sends its history find the turn, by any of the texts that it may keep."""
    if place := response.note["sequel"]:
        for answer in dict.fromkeys(answers or [None]):
            await Sequel(manager.services, **place).note(response.run, answer)
