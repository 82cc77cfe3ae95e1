"""Three graphs as LangGraph's users write them. None of them knows of oxygraph.

Each builder takes the node that does the thinking, such as `mas.graph(name)` or a function, and
returns the uncompiled graph.
"""

import operator
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from langchain_core.messages import AIMessage, AnyMessage, HumanMessage
from langgraph.graph import END, START, StateGraph, add_messages
from langgraph.runtime import Runtime
from langgraph.types import Command, Send, interrupt
from pydantic import BaseModel
from typing_extensions import TypedDict


class Ticket(BaseModel):
    messages: Annotated[list[AnyMessage], add_messages]
    customer: str
    topic: Literal["", "billing", "other"] = ""
    shared_data: dict[str, Any] = {}
    closed_by: str = ""


@dataclass
class Desk:
    city: str


def routing(agent) -> StateGraph:
    """Routing on a pydantic state, with a `Desk` as its context.

    Only a message with "refund" in it reaches `agent`, which adds to `messages`.
    """

    def classify(ticket: Ticket):
        return {"topic": "billing" if "refund" in ticket.messages[-1].text.lower() else "other"}

    def greet(ticket: Ticket):
        return {"messages": [AIMessage(f"Hello, {ticket.customer}.")]}

    def close(ticket: Ticket, runtime: Runtime[Desk]):
        return {"closed_by": runtime.context.city}

    builder = StateGraph(Ticket, context_schema=Desk)
    builder.add_node(classify).add_node("billing", agent).add_node(greet).add_node(close)
    builder.add_edge(START, "classify")
    ways = {"billing": "billing", "other": "greet"}
    builder.add_conditional_edges("classify", lambda ticket: ticket.topic, ways)
    return builder.add_edge("billing", "close").add_edge("greet", "close")


class Survey(TypedDict):
    topics: list[str]
    output: Annotated[list[str], operator.add]
    shared_data: Annotated[dict[str, Any], operator.or_]
    report: str


def map_reduce(agent) -> StateGraph:
    """Map-reduce by `Send`, on a state with no `messages`.

    `agent` gets `{"query": topic}` for each of `topics`, and adds its finding to `output`.
    """

    def fan_out(survey: Survey):
        return [Send("research", {"query": topic}) for topic in survey["topics"]]

    def combine(survey: Survey):
        return {"report": " ".join(survey["output"])}

    builder = StateGraph(Survey)
    builder.add_node("research", agent).add_node(combine)
    builder.add_conditional_edges(START, fan_out, ["research"])
    return builder.add_edge("research", "combine")


@dataclass
class Article:
    messages: Annotated[list[AnyMessage], add_messages]
    audience: str = "everyone"
    group_data: dict[str, Any] = field(default_factory=dict)
    published: str = ""


def review(agent) -> StateGraph:
    """A person's review, on a dataclass state. `agent` adds a draft to `messages`.

    The graph pauses on `{"draft": text}`. "ok" publishes it, and other text asks for another.
    """

    def check(article: Article) -> Command[Literal["write", "__end__"]]:
        draft = article.messages[-1].text
        verdict = interrupt({"draft": draft})
        if verdict == "ok":
            return Command(update={"published": draft}, goto=END)
        return Command(update={"messages": [HumanMessage(verdict)]}, goto="write")

    builder = StateGraph(Article)
    builder.add_node("write", agent).add_node(check)
    return builder.add_edge(START, "write").add_edge("write", "check")
