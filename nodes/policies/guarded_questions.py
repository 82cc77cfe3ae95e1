"""Passes the questions of a pause through the output guards, since the caller reads them."""

from typing import Any

from langgraph.errors import GraphInterrupt

from oxygraph.errors import CallFailed
from oxygraph.nodes.policies.guards import OutputCheck
from oxygraph.nodes.tools.approval import is_approval
from oxygraph.nodes.waits import is_wait

IS_GUARDED = "is_guarded"  # in an approval whose arguments are not shown as they will run


async def guard_questions(check: OutputCheck, pause: GraphInterrupt) -> None:
    """Changes the questions in place, because the blocks around this one hold them too."""
    check = check.apart()
    for question in pause.args[0]:
        asked = question.value
        if is_approval(asked):
            actions = [
                action | {"args": await _guarded(check, action.get("args"))}
                for action in asked["action_requests"]
            ]
            if actions != asked["action_requests"]:
                question.value = asked | {"action_requests": actions, IS_GUARDED: True}
        elif is_wait(asked):
            continue
        elif not (isinstance(asked, dict) and asked.keys() == {"type", "channel_id"}):
            question.value = await _guarded(check, asked)


async def _guarded(check: OutputCheck, value: Any) -> Any:
    """An object keeps its keys, so that a client can still show it as a form."""
    if isinstance(value, dict):
        return {key: await _guarded(check, item) for key, item in value.items()}
    try:
        return await check.remark(value)
    except CallFailed as error:  # the pause goes on, whatever is raised here
        return str(error)
