"""What the page may offer a caller on a turn or a call.

Each answer comes from the check that would refuse the action, so the two cannot drift apart.
"""

from collections.abc import Awaitable
from typing import Any

from fastapi import APIRouter

from oxygraph.errors import NotFound, OxyGraphError
from oxygraph.nodes.waits import waits_among
from oxygraph.runtime.runs.answers import deciders_of
from oxygraph.runtime.runs.approvals import check_may_edit
from oxygraph.runtime.runs.chat import component_of
from oxygraph.runtime.runs.holds import is_held
from oxygraph.runtime.runs.manager import RunManager
from oxygraph.runtime.runs.retrying import check_restart, check_retry
from oxygraph.runtime.runs.steering import check_steerable
from oxygraph.runtime.runs.stops import stop_of
from oxygraph.schemas import OxyState
from oxygraph.server.dependencies import Manager, Owner
from oxygraph.server.responses import JsonReply, envelope
from oxygraph.server.security.permissions import find_to_read
from oxygraph.storage.calls import CallRecord
from oxygraph.storage.runs import RunRecord
from oxygraph.storage.threads import UNLISTED

router = APIRouter()


async def rights_on(manager: RunManager, run: RunRecord, caller: str | None) -> dict[str, Any]:
    """Returns what a caller who can read a turn `may` do with it. `run` is the turn's last.

    `deciders` says, for each approval that is not the caller's to decide, whose it is. No turn can
    follow one that `is_held`.
    """
    is_open = run.is_active or run.is_paused
    is_live = not run.thread_id.startswith(UNLISTED)  # an eval's conversation is only read
    may = {
        "answer": is_live and not run.spec["is_hosted"],
        "attach": (caller or "") == run.owner,  # a turn's files must be uploads of its user
        "steer": is_open and await _passes(check_steerable(manager, run)),
        "rerun": _is_restartable(manager, run),
        "retry": is_live and not is_open and await _may_try_again(manager, run, caller),
    }
    by, services = caller or "", manager.services
    named = {each["id"]: deciders_of(services, run, each["value"], by) for each in run.interrupts}
    deciders = {id: names for id, names in named.items() if names and by not in names}
    held = is_live and await is_held(manager.storage, run)
    return {"may": may, "deciders": deciders, "is_held": held}


@router.get("/turns/{trace_id}/calls/{node_id}/rights")
async def read_rights(trace_id: str, node_id: str, manager: Manager, owner: Owner) -> JsonReply:
    """Returns whether the caller may `rerun` a turn from a call, and `edit` the call's output."""
    run = await find_to_read(manager, trace_id, owner)
    call = await manager.storage.calls.get(node_id) if node_id.isprintable() else None
    if call is None or call.trace_id != run.trace_id:
        raise NotFound(f"The trace {trace_id!r} has no call {node_id!r}.")
    may_rerun = await _may_restart(manager, run, call, owner)
    may_edit = (
        may_rerun
        and not manager.audience.is_user(owner)
        and await _passes(
            check_may_edit(manager.storage, run, call, component_of(manager, call), owner)
        )
    )
    return envelope({"rerun": may_rerun, "edit": may_edit})


def _is_restartable(manager: RunManager, run: RunRecord) -> bool:
    is_ours = run.spec["callee"] in manager.registry.agents and not run.spec["is_hosted"]
    return is_ours and not run.thread_id.startswith(UNLISTED) and not waits_among(run.interrupts)


async def _may_restart(
    manager: RunManager, run: RunRecord, call: CallRecord, caller: str | None
) -> bool:
    may_insist = not manager.audience.is_user(caller)
    return _is_restartable(manager, run) and await _passes(
        check_restart(manager, run.trace_id, call.call_key, force=may_insist)
    )


async def _may_try_again(manager: RunManager, run: RunRecord, caller: str | None) -> bool:
    """A failure is retried, and a stopped turn is restarted where it was cut off."""
    if run.spec["callee"] not in manager.registry.agents:
        return False
    if run.state is OxyState.FAILED or (run.result and run.result.extra.get("failed_undos")):
        return await _passes(check_retry(manager, run, force=not manager.audience.is_user(caller)))
    if run.state is not OxyState.CANCELED:
        return False
    node_id = (await stop_of(manager, run.trace_id))["node_id"]
    if call := node_id and await manager.storage.calls.get(node_id):
        return await _may_restart(manager, run, call, caller)
    return (caller or "") == run.owner or not run.spec["arguments"].get("attachments")


async def _passes(check: Awaitable[object]) -> bool:
    try:
        await check
    except OxyGraphError:
        return False
    return True
