"""Tells a model that a person has edited its call, since its transcript has what it proposed."""

from contextlib import suppress

from oxygraph import prompts
from oxygraph.codec import to_json
from oxygraph.errors import NotFound
from oxygraph.nodes.calls.call import Call
from oxygraph.nodes.tools.base import BaseTool
from oxygraph.storage.calls import CallRecord
from oxygraph.storage.packing import unpack

EDITED = "edited"  # on a tool's result: the note that the model reads before it


def edit_note(agent: Call, record: CallRecord) -> str:
    """Returns the note for one of the agent's calls, or "" if nobody changed its arguments.

    It names only what was changed, because the rest may hold what a hook has added.
    """
    journal = agent.run.journal
    approval = journal.approvals.get((record.call_key, journal.tries(record.call_key).opened))
    if approval is None or approval[0] not in journal.values:
        return ""
    match unpack(journal.values[approval[0]]):
        case {"decisions": [{"type": "edit", "edited_action": {"args": edited}}]}:
            shown = unpack(approval[1])["action_requests"][0]["args"]
        case _:
            return ""
    changes = [
        f"{name} = {to_json(edited[name]).decode()}" if name in edited else f"no {name}"
        for name in _visible(agent, record.callee, [*(shown | edited)])
        if shown.get(name, ...) != edited.get(name, ...)
    ]
    return prompts.EDITED_CALL.format(changes=", ".join(changes)) if changes else ""


def _visible(agent: Call, callee: str, names: list[str]) -> list[str]:
    """Leaves out the arguments that the model is not shown, if the tool lists its arguments."""
    with suppress(NotFound):  # a deploy has removed the tool
        tool, _ = agent.run.find(callee, agent.oxy)
        if isinstance(tool, BaseTool) and (listed := tool.visible_schema().get("properties")):
            return [name for name in names if name in listed]
    return names
