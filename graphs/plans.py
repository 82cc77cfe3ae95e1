"""A plan and its progress, as both planning patterns keep them."""

from typing import Any

from pydantic import BaseModel, field_validator, model_validator

from oxygraph import prompts
from oxygraph.graphs.agent import fill
from oxygraph.graphs.structured import ReadingState
from oxygraph.schemas import OxyResponse, OxyState
from oxygraph.schemas.request import output_text
from oxygraph.support.codec import to_text

_NOTHING = "(nothing)"


class Plan(BaseModel):
    """`{"steps": [...]}`, or the list alone."""

    steps: list[str]
    """What is to be done, in order."""

    @model_validator(mode="before")
    @classmethod
    def _from_list(cls, value: Any) -> Any:
        return {"steps": value} if isinstance(value, list) else value

    @field_validator("steps", mode="before")
    @classmethod
    def _as_text(cls, steps: Any) -> Any:
        if not isinstance(steps, list):
            return steps
        return [to_text(step) if isinstance(step, dict) else step for step in steps if step != ""]


class PlanState(ReadingState):
    """The state of a planning pattern: the steps that remain, and those that are done."""

    plan: list[str]  # the steps that are still to do
    done: list[str]  # each finished step, with its result


def step_query(goal: str, state: PlanState) -> str:
    """What the executor is asked for the next step."""
    values = {"query": goal, "done": _listed(state["done"]), "step": state["plan"][0]}
    return fill(prompts.STEP_PROMPT, values)


def after_step(state: PlanState, response: OxyResponse) -> dict[str, Any]:
    """The update that moves the next step, with its result, to those that are done."""
    step, *rest = state["plan"]
    label = "Result" if response.state is OxyState.COMPLETED else "It failed"
    outcome = f"{step}\n{label}: {output_text(response.output)}"
    return {"plan": rest, "done": [*state["done"], outcome]}


def progress(state: PlanState) -> str:
    """Returns the text that tells a model which steps are done and which remain."""
    values = {"done": _listed(state["done"]), "plan": _listed(state["plan"])}
    return fill(prompts.PROGRESS_PROMPT, values)


def _listed(items: list[str]) -> str:
    return "\n".join(f"{number}. {item}" for number, item in enumerate(items, 1)) or _NOTHING
