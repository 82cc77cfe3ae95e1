"""`PlanAndSolve`: plan, execute each step, and optionally replan after each."""

from collections.abc import Mapping
from typing import Any, ClassVar

from langgraph.graph import END, START, StateGraph
from langgraph.types import Command
from pydantic import BaseModel, Field, model_validator

from oxygraph import prompts
from oxygraph.graphs.coordinator import Coordinator
from oxygraph.graphs.flow import Builder, Context, completed
from oxygraph.graphs.plans import Plan, PlanState, after_step, progress, step_query
from oxygraph.graphs.structured import (
    OutputParser,
    Unreadable,
    ask_again,
    corrected,
    read,
    reading_by,
)
from oxygraph.schemas import OxyRequest
from oxygraph.schemas.hooks import TextParser


class Response(BaseModel):
    """The replanner's final answer."""

    response: str | int | float


class Action(BaseModel):
    """What the replanner decides: to answer, or to go on with these steps."""

    action: Response | Plan = Field(union_mode="left_to_right")

    @model_validator(mode="before")
    @classmethod
    def _from_bare_action(cls, value: Any) -> Any:
        is_wrapped = "action" in value if isinstance(value, dict) else hasattr(value, "action")
        return value if is_wrapped else {"action": value}


class PlanAndSolve(Coordinator):
    """A flow in which one agent makes a plan, and another carries out its steps.

    The last step's output is the answer. With `enable_replanner`, a third agent revises the plan
    after each step, and gives the answer. `llm_model` writes the answer if the rounds run out or
    the replanner gives no steps; if there is no such model, the results so far are the answer.
    """

    planner_agent_name: str = "planner_agent"
    """The agent that makes the plan. It answers `{"steps": [...]}`, or with the list alone."""
    executor_agent_name: str = "executor_agent"
    """The agent that carries out each step. It gets the goal, the earlier results and the step."""
    replanner_agent_name: str = "replanner_agent"
    """The agent that revises the plan, if `enable_replanner` is set.

    It answers `{"action": {"steps": [...]}}` to go on, or `{"action": {"response": "..."}}` to end.
    """
    enable_replanner: bool = False
    """Whether the replanner is asked after each step."""
    pre_plan_steps: list[str] | None = None
    """A fixed plan. With it, no planner is needed."""
    max_replan_rounds: int = Field(default=30, ge=0)
    """Limits the work: at most this many steps, plus one, are carried out."""
    func_parse_planner_response: TextParser | None = Field(default=None, repr=False)
    """Reads the planner's text in a format of your own. The JSON format is then not asked for."""
    func_parse_replanner_response: TextParser | None = Field(default=None, repr=False)
    """Reads the replanner's text in a format of your own. The JSON format is then not asked for."""
    pydantic_parser_planner: OutputParser | None = Field(default=None, repr=False)
    """Asks the planner for a format of your own, and reads it."""
    pydantic_parser_replanner: OutputParser | None = Field(default=None, repr=False)
    """Asks the replanner for a format of your own, and reads it."""

    needs_model: ClassVar[bool] = False
    step_names: ClassVar[tuple[str, ...]] = ("conclude",)

    def roles(self) -> dict[str, str]:
        roles = {"plan": "planner_agent_name"} if self.pre_plan_steps is None else {}
        roles["execute"] = "executor_agent_name"
        return roles | ({"replan": "replanner_agent_name"} if self.enable_replanner else {})

    def build_graph(self) -> Builder:
        builder: Builder = StateGraph(PlanState)
        executor = self.node_for("execute")
        if self.pre_plan_steps is None:
            self.add_role(builder, "plan", self.plan, self.node_for("plan"), executor)
        if self.enable_replanner:
            replanner = self.node_for("replan")
            self.add_role(builder, "execute", self.execute_step, replanner)
            self.add_role(builder, "replan", self.replan, replanner, executor, "conclude", END)
        else:
            self.add_role(builder, "execute", self.execute_step, executor, "conclude", END)
        builder.add_node("conclude", self.conclude).add_edge("conclude", END)
        return builder.add_edge(START, self.node_for(next(iter(self.roles()))))

    def initial_state(self, oxy_request: OxyRequest) -> dict[str, Any]:
        plan = self.pre_plan_steps or [self.goal(oxy_request)]
        return {"plan": plan, "done": [], "corrections": []}

    async def plan(self, state: PlanState, runtime: Context) -> Command[Any]:
        """The node that asks the planner for the steps."""
        request = runtime.context
        goal = self.goal(request)
        own = (self.func_parse_planner_response, self.pydantic_parser_planner)
        query, parser = reading_by(goal, prompts.PLAN_FORMAT, *own)
        query = corrected(query, state)
        response = await self.call_step(request, self.planner_agent_name, {"query": query})
        try:
            plan = await read(Plan, completed(response), parser)
        except Unreadable as problem:
            return ask_again(self.node_for("plan"), state, response, problem)
        # A request that needs no plan is its own only step.
        return self._go_on({"plan": plan.steps or [goal], "corrections": []}, state["done"])

    async def execute_step(self, state: PlanState, runtime: Context) -> Command[Any]:
        """The node that has the executor carry out the next step."""
        request = runtime.context
        query = step_query(self.goal(request), state)
        response = await self.call_step(request, self.executor_agent_name, {"query": query})
        update = after_step(state, response)
        if self.enable_replanner:  # the replanner may find a way around a failed step
            return Command(update=update, goto=self.node_for("replan"))
        output = completed(response)
        if not update["plan"]:
            return Command(update=update | self.answer(request, output))
        return self._go_on(update, update["done"])

    async def replan(self, state: PlanState, runtime: Context) -> Command[Any]:
        """The node that asks the replanner for the remaining steps, or for the answer."""
        request = runtime.context
        query = f"The goal: {self.goal(request)}\n\n{progress(state)}"
        own = (self.func_parse_replanner_response, self.pydantic_parser_replanner)
        query, parser = reading_by(query, prompts.REPLAN_FORMAT, *own)
        query = corrected(query, state)
        response = await self.call_step(request, self.replanner_agent_name, {"query": query})
        try:
            action = (await read(Action, completed(response), parser)).action
        except Unreadable as problem:
            return ask_again(self.node_for("replan"), state, response, problem)
        if isinstance(action, Response):
            return Command(update=self.answer(request, str(action.response)))
        return self._go_on({"plan": action.steps, "corrections": []}, state["done"])

    async def conclude(self, state: PlanState, runtime: Context) -> dict[str, Any]:
        """The node that answers when the rounds run out, or the replanner gives nothing."""
        request = runtime.context
        extra = {"reached_max_rounds": True} if state["plan"] else None
        if not request.has_oxy(self.llm_model):
            return self.answer(request, progress(state), extra)
        query = "\n\n".join([self.goal(request), progress(state), prompts.REPORT_PROMPT])
        return self.answer_with(request, await self.ask_plainly(request, query), extra)

    def _go_on(self, update: Mapping[str, object], done: list[str]) -> Command[Any]:
        can_go_on = update["plan"] and len(done) <= self.max_replan_rounds
        return Command(update=update, goto=self.node_for("execute") if can_go_on else "conclude")
