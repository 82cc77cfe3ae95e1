"""What the dialects share: starting a remote caller's turn, abandoning it, and its outcome."""

import asyncio
from typing import Any
from urllib.parse import quote

from fastapi import Request

from oxygraph.errors import InvalidRequest
from oxygraph.nodes.files.delivery import UNDELIVERED
from oxygraph.nodes.waits import only_waits, questions_among, still_waiting
from oxygraph.runtime.runs.chat import start_chat
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.spec import ChatPayload, new_id
from oxygraph.schemas import OxyResponse, OxyState
from oxygraph.schemas.request import output_text, public_extra
from oxygraph.server.dependencies import is_from_user
from oxygraph.server.hooks import screen
from oxygraph.server.security.boundary import admit
from oxygraph.server.stopping import ServerStopping
from oxygraph.storage.runs import RunRecord


async def start_turn(
    request: Request, manager: RunManager, owner: str | None, payload: dict[str, Any]
) -> RunRecord:
    """Screens a chat payload, and starts its turn.

    Unlike a Python caller, a remote one cannot run a tool or a model by itself.
    """
    if payload.get("current_trace_id") in (None, ""):  # so that the hooks know it
        payload = payload | {"current_trace_id": new_id()}
    if is_from_user(request):
        payload.pop("call_stack", None)  # an SSEOxyGent sends it, for OxyGent's servers
        admit(request, ChatPayload.read(payload))
    payload = await screen(request, payload)
    chat = ChatPayload.read(payload)
    if chat.restart_node_id:
        await _check_restart(manager, chat.restart_node_id, owner)
    else:
        manager.registry.agent(chat.callee)
    return await start_chat(manager, payload, owner)


async def _check_restart(manager: RunManager, node_id: str, owner: str | None) -> None:
    """Refuses to restart a trace that began with a tool or a model, as a Python caller's can."""
    call = await manager.storage.calls.get(node_id)
    run = call and await manager.storage.runs.get(call.trace_id)
    is_in_reach = run and manager.reach(owner) in (None, run.owner)
    if run and is_in_reach and run.spec["callee"] not in manager.registry.agents:
        raise InvalidRequest("restart_node_id: only the trace of an agent can be restarted here.")


async def abandon(manager: RunManager, run: RunRecord) -> None:
    """Cancels a run whose client has gone. One that has paused, or is being drained, is kept."""
    if not manager.dispatcher.is_closing:
        current = await manager.storage.runs.get(run.run_id)
        if current and current.is_active:
            await asyncio.shield(manager.cancel(current, wait=False))


def how_to_rejoin(run: RunRecord) -> str:
    """What a stopping server says to a client that waits for the run."""
    return f"{ServerStopping()} Follow the trace {run.trace_id!r} at /async/trace."


def trace_header(run: RunRecord) -> dict[str, str]:
    """Returns the `X-Trace-Id` header of a run."""
    return {"X-Trace-Id": quote(run.trace_id)}


def outcome(run: RunRecord, response: OxyResponse) -> dict[str, object]:
    """Returns the body that tells a client how a turn has ended."""
    body = {"answer": response.output, "current_trace_id": run.trace_id}
    body |= {"group_id": run.thread_id, "state": response.state.name}
    body |= public_extra(response) | ({"user": run.owner} if run.owner else {})
    if response.state is OxyState.PAUSED:
        body["interrupts"] = response.extra["interrupts"]
    elif response.state in (OxyState.FAILED, OxyState.CANCELED):
        body["error"] = output_text(response.extra.get("error", response.output))
    return body


def left_out_in_words(response: OxyResponse) -> str:
    """Names the files that a limit or a guard has kept from a turn's user, a line for each."""
    files = response.extra.get(UNDELIVERED, ())
    return "\n".join(f"{f['file_name']} could not be delivered. {f['reason']}" for f in files)


def why_unanswered(run: RunRecord, response: OxyResponse) -> str | None:
    """Explains why a turn has no answer, for an API that knows only answers and errors."""
    if response.state is OxyState.PAUSED:
        if only_waits(interrupts := response.extra["interrupts"]):
            return f"{still_waiting(run.trace_id, interrupts)} Follow it at /async/trace."
        asked = output_text(questions_among(interrupts))
        return f"The trace {run.trace_id!r} waits for answers at POST /resume. It asks: {asked}"
    if response.state in (OxyState.FAILED, OxyState.CANCELED):
        return output_text(response.output)
    return None
