"""Tools with which an agent inspects and changes its own organization, for later turns."""

from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any, Literal

import orjson

from oxygraph import oxy
from oxygraph.errors import ConfigError, OxyGraphError
from oxygraph.graphs.agent import LocalAgent
from oxygraph.graphs.team import Team
from oxygraph.nodes.oxy import Oxy
from oxygraph.nodes.tools.unconfined import UnconfinedHub
from oxygraph.reorganizing import Pending
from oxygraph.runtime.startup.changes import Change
from oxygraph.runtime.startup.registry import Registry
from oxygraph.schemas import OxyRequest
from oxygraph.support.codec import plain, to_text

AgentType = Literal[
    "ReActAgent", "ChatAgent", "ParallelAgent", "PlanAndSolveAgent", "SkillAgent", "RAGAgent",
    "WorkflowAgent", "ShellUseAgent",
]  # fmt: skip
Name = Annotated[str, "The component's name"]
Names = Annotated[str | list[str], "Names, separated by commas"]

_TEXTS = ("desc", "prompt", "additional_prompt", "llm_model")
_CALLEE_LISTS = ("sub_agents", "tools", "banks", "permitted_tool_name_list")
_LISTS = (*_CALLEE_LISTS, "except_tools")
# All that a model may read or change. It has no addresses, keys, commands, hooks or approvals.
_FIELDS = (
    *(*_TEXTS, *_LISTS, "timeout", "max_react_rounds", "max_replan_rounds", "trust_mode"),
    *("short_memory_size", "team_size", "top_k_tools"),
)

oxy_manage_tools = UnconfinedHub(name="oxy_manage_tools", desc="Changes the organization.")
"""Tools that read and change the running system's agents."""


@oxy_manage_tools.tool
async def list_oxys(
    request: OxyRequest,
    category_filter: Annotated[str, '"agent", "tool" or "llm"; empty for all'] = "",
) -> str:
    """List the agents, tools and models of this system, and what each agent may call."""
    components = request.mas.organizations.current.by_name
    found = [
        _facts(name, component, ("sub_agents", "tools"))
        for name, component in components.items()
        if category_filter in ("", component.category)
    ]
    return _reply(True, f"There are {len(found)}.", {"oxys": found})


@oxy_manage_tools.tool
async def get_oxy_info(request: OxyRequest, oxy_name: Name) -> str:
    """Show one component's description, prompt, model, tools and limits."""
    try:
        component, _ = request.mas.organizations.current.find(oxy_name)
    except OxyGraphError as error:
        return _reply(False, str(error))
    return _reply(True, f"This is {oxy_name!r}.", _facts(oxy_name, component, _FIELDS))


@oxy_manage_tools.tool
async def create_agent(
    request: OxyRequest,
    agent_name: Annotated[str, "A name that nothing has yet"],
    agent_type: AgentType = "ReActAgent",
    desc: Annotated[str, "What it does, for those who call it"] = "",
    llm_model: Annotated[str, "Its model's name; empty for the default"] = "",
    prompt: Annotated[str, "Its system prompt; empty for the default"] = "",
    sub_agents: Names = "",
    tools: Names = "",
    parent_agent: Annotated[str, "The agent that is to call it, if any"] = "",
) -> str:
    """Create an agent, and optionally make it a sub-agent of another."""

    def plan(registry: Registry) -> Change:
        given = {"desc": desc, "llm_model": llm_model, "prompt": prompt}
        fields = {field: value for field, value in given.items() if value}
        agent = getattr(oxy, agent_type)(
            name=agent_name, sub_agents=_names(sub_agents), tools=_names(tools), **fields
        )
        if not parent_agent:
            return Change(add=[agent])
        below = [*_agent(registry, parent_agent).sub_agents, agent_name]
        return Change(add=[agent], update={parent_agent: {"sub_agents": below}})

    return await _change(request, plan, f"{agent_name!r} has been created.")


@oxy_manage_tools.tool
async def delete_oxy(request: OxyRequest, oxy_name: Name) -> str:
    """Delete a component other than the master, and take it from every agent that lists it."""

    def plan(registry: Registry) -> Change:
        if oxy_name == registry.master_name:
            raise ConfigError("The master agent cannot be deleted.")
        registry.find(oxy_name)
        gone = {n for n, c in registry.by_name.items() if registry.declarer_of(c) == oxy_name}
        update = {
            name: lists
            for name, component in registry.draft.declared.items()
            if name != oxy_name and (lists := _without(_as_declared(component), gone, _LISTS))
        }
        return Change(remove=[oxy_name], update=update)

    return await _change(request, plan, f"{oxy_name!r} has been deleted.")


@oxy_manage_tools.tool
async def move_oxy(
    request: OxyRequest,
    oxy_name: Name,
    from_parent: Annotated[str, "The agent that has it now"],
    to_parent: Annotated[str, "The agent that is to have it"],
) -> str:
    """Move a sub-agent or a tool from one agent to another."""

    def plan(registry: Registry) -> Change:
        moved, _ = registry.find(oxy_name)
        source, target = _agent(registry, from_parent), _agent(registry, to_parent)
        taken = _without(source, {oxy_name}, _CALLEE_LISTS)
        if not taken and source.callees.get(moved.name) is moved:
            # The agent has this tool through its hub.
            taken = {"except_tools": [*source.except_tools, oxy_name]}
        if not taken or source is target:
            raise ConfigError(f"{from_parent!r} must have {oxy_name!r}, and give it to another.")
        field = "sub_agents" if moved.delegates else "tools"
        given = {field: [*dict.fromkeys([*getattr(target, field), oxy_name])]}
        given |= _without(target, {oxy_name}, ("except_tools",))
        return Change(update={from_parent: taken, to_parent: given})

    return await _change(request, plan, f"{to_parent!r} now has {oxy_name!r}.")


@oxy_manage_tools.tool(f"Change one field of a component. The fields: {', '.join(_FIELDS)}.")
async def modify_oxy(
    request: OxyRequest,
    oxy_name: Name,
    field_name: str,
    field_value: Annotated[Any, 'The new value. A list is written as ["a", "b"].'],
) -> str:
    """Gives one field of a component a new value, if a model may change that field."""
    if field_name not in _FIELDS:
        return _reply(False, f"These tools can change only: {', '.join(_FIELDS)}.")
    value = _names(field_value) if field_name in _LISTS else field_value
    change = Change(update={oxy_name: {field_name: value}})
    return await _change(request, lambda _: change, f"{field_name} of {oxy_name!r} has changed.")


async def _change(request: OxyRequest, plan: Callable[[Registry], Change], done: str) -> str:
    try:
        await Pending(request.mas.organizations.change(plan))
    except OxyGraphError as error:
        return _reply(False, f"Nothing has changed. {error}")
    await request.send_message({"type": "organization_updated"})
    return _reply(True, f"{done} That takes effect with the user's next message.")


def _reply(success: bool, message: str, data: dict[str, Any] | None = None) -> str:
    return to_text({"success": success, "message": message, "data": data or {}})


def _facts(name: str, component: Oxy, fields: tuple[str, ...]) -> dict[str, Any]:
    component = _as_declared(component)
    facts = {"name": name, "category": component.category, "class_name": component.class_name}
    known = type(component).__pydantic_fields__
    shown = (field for field in ("desc", "is_master", *fields) if field in known)
    return facts | {field: plain(getattr(component, field)) for field in shown}


def _as_declared(component: Oxy) -> Oxy:
    return component.original if isinstance(component, Team) else component


def _agent(registry: Registry, name: str) -> LocalAgent:
    agent = _as_declared(registry.agent(name))
    if not isinstance(agent, LocalAgent):
        raise ConfigError(f"{name!r} is a {agent.class_name}, which has no sub_agents or tools.")
    return agent


def _without(component: Oxy, names: set[str], fields: tuple[str, ...]) -> dict[str, list[str]]:
    """Returns each of the component's lists that has some of the names, with those removed."""
    return {
        field: [name for name in listed if name not in names]
        for field in fields
        if field in type(component).__pydantic_fields__
        and not names.isdisjoint(listed := getattr(component, field))
    }


def _names(given: Any) -> Any:
    """A list, from JSON or from names with commas between them."""
    if not isinstance(given, str):
        return given
    with suppress(ValueError):
        if isinstance(parsed := orjson.loads(given), list):
            return parsed
    return [name.strip() for name in given.split(",") if name.strip()]


def make_oxy_manage_tools(**fields: Any) -> UnconfinedHub:
    """`oxy_manage_tools` with other fields, such as `approvers` or `is_open_to_users`."""
    return oxy_manage_tools.with_fields(**fields)
