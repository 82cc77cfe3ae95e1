"""`PlanAndSolveAgent`: plan and execute, with the agent's own model watching between steps."""

import re
from typing import Any, ClassVar

from langgraph.graph import END, START, StateGraph
from langgraph.types import Command
from pydantic import Field

from oxygraph import prompts
from oxygraph.graphs.agent import LocalAgent, fill
from oxygraph.graphs.coordinator import Coordinator
from oxygraph.graphs.flow import Builder, Context, completed
from oxygraph.graphs.plans import Plan, PlanState, after_step, progress, step_query
from oxygraph.graphs.structured import Unreadable, ask_again, corrected, read
from oxygraph.nodes.llms.shapes import with_note
from oxygraph.schemas import OxyRequest
from oxygraph.schemas.request import output_text

# A verdict opens a clause: "step 1 is complete" and "do not continue" hold none.
_VERDICT = re.compile(
    r"(?:^|[^\w\s])[ \t]*+(?:so |then )?(continue\b|replan\b|complete(?=d?\b(?![ \t]*+\w)))",
    re.I | re.M,
)


def read_verdict(text: str) -> str:
    """Reads `continue`, `replan` or `complete` from the supervising model's reply."""
    verdicts = {word.lower() for word in _VERDICT.findall(text)}
    if len(verdicts) != 1:
        raise Unreadable("it must be just one of the words continue, replan and complete.")
    return str(verdicts.pop())


class SupervisedState(PlanState):
    """The state of a `PlanAndSolveAgent`."""

    past_plan: str  # the planner's last reply
    replans: int  # how many the supervisor has asked for


class PlanAndSolveAgent(Coordinator, LocalAgent):
    """An agent that has a plan made and carried out, while its own model supervises.

    After each step the model says `continue`, `replan` or `complete`. At the end it writes the
    answer.
    """

    planner_agent: str = "planner_agent"
    """The agent that makes the plan, as a JSON list.

    It gets the arguments `query`, `past_plan` and `past_steps`.
    """
    executor_agent: str = "executor_agent"
    """The agent that carries out each step."""
    max_replan_rounds: int = Field(default=30, ge=0)
    """How many times the model may ask for a new plan."""

    step_names: ClassVar[tuple[str, ...]] = ("supervise", "conclude")

    def roles(self) -> dict[str, str]:
        return {"plan": "planner_agent", "execute": "executor_agent"}

    def build_graph(self) -> Builder:
        builder: Builder = StateGraph(SupervisedState)
        planner, executor = self.node_for("plan"), self.node_for("execute")
        self.add_role(builder, "plan", self.plan, planner, executor, "conclude")
        self.add_role(builder, "execute", self.execute_step, "supervise", "conclude")
        after_verdict = ("supervise", planner, executor, "conclude")
        builder.add_node("supervise", self.supervise, destinations=after_verdict)
        builder.add_node("conclude", self.conclude).add_edge("conclude", END)
        return builder.add_edge(START, planner)

    def initial_state(self, oxy_request: OxyRequest) -> dict[str, Any]:
        return {"plan": [], "done": [], "corrections": [], "past_plan": "", "replans": 0}

    async def plan(self, state: SupervisedState, runtime: Context) -> Command[Any]:
        """The node that asks the planner for the steps."""
        request = runtime.context
        arguments = {
            "query": corrected(self.goal(request), state),
            "past_plan": state["past_plan"],
            "past_steps": "\n".join(state["done"]),
        }
        planner = self.callees.get(self.planner_agent)
        if state["past_plan"] and isinstance(planner, LocalAgent) and planner.needs_model:
            template = await planner.prompt_template()
            if "${past_steps}" not in template:  # or it would plan again as if nothing were done
                arguments["query"] += "\n\n" + fill(prompts.PLAN_AGAIN, arguments)
        response = await self.call_step(request, self.planner_agent, arguments)
        try:
            plan = await read(Plan, completed(response))
        except Unreadable as problem:
            return ask_again(self.node_for("plan"), state, response, problem, prompts.PLAN_FORMAT)
        update = {"plan": plan.steps, "past_plan": output_text(response.output), "corrections": []}
        return Command(update=update, goto=self.node_for("execute") if plan.steps else "conclude")

    async def execute_step(self, state: SupervisedState, runtime: Context) -> Command[Any]:
        """The node that has the executor carry out the next step."""
        request = runtime.context
        query = step_query(self.goal(request), state)
        response = await self.call_step(request, self.executor_agent, {"query": query})
        update = after_step(state, response)
        return Command(update=update, goto="supervise" if update["plan"] else "conclude")

    async def supervise(self, state: SupervisedState, runtime: Context) -> Command[Any]:
        """The node that asks the model whether to continue, replan or complete."""
        request = runtime.context
        _, *conversation = await self.opening_messages(request)
        messages = [{"role": "system", "content": prompts.SUPERVISOR_PROMPT}, *conversation]
        note = corrected(progress(state), state)
        reply = await self.ask(request, with_note(messages, note), shown="none")
        try:
            verdict = read_verdict(output_text(reply.output))
        except Unreadable as problem:
            return ask_again("supervise", state, reply, problem)
        if verdict == "continue":
            return Command(update={"corrections": []}, goto=self.node_for("execute"))
        if verdict == "complete":
            return Command(update={"corrections": [], "plan": []}, goto="conclude")
        replans = state["replans"] + 1
        goto = self.node_for("plan") if replans <= self.max_replan_rounds else "conclude"
        return Command(update={"corrections": [], "replans": replans}, goto=goto)

    async def conclude(self, state: SupervisedState, runtime: Context) -> dict[str, Any]:
        """The node that has the model write the answer."""
        request = runtime.context
        messages = await self.opening_messages(request)
        if state["done"]:
            messages = with_note(messages, f"{progress(state)}\n\n{prompts.REPORT_PROMPT}")
        extra = {"reached_max_rounds": True} if state["replans"] > self.max_replan_rounds else None
        return self.answer_with(request, await self.ask(request, messages), extra)
