"""A node of a user's graph that runs again does not repeat the calls that it had finished."""

import asyncio
import itertools
from typing import Annotated

import pytest
from langchain.tools import ToolRuntime
from langchain_core.language_models import (
    BaseChatModel,
    FakeListChatModel,
    FakeListLLM,
    GenericFakeChatModel,
)
from langchain_core.messages import AIMessage
from langchain_core.runnables import RunnableConfig, RunnableLambda, RunnableParallel
from langchain_core.tools import BaseTool, InjectedToolArg, tool
from langgraph.func import task
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode
from langgraph.types import Command, RetryPolicy, interrupt

from oxygraph import OxyRequest, OxyState, oxy
from oxygraph.testing import ScriptedLLM
from tests.graphs.test_graph_state import graph_of

pytestmark = pytest.mark.sqlite_only
GO = {"query": "Go", "current_trace_id": "t"}


def said(text):
    return {"messages": [AIMessage(str(text))]}


def with_tool_node(tools, *calls):
    """A graph that makes the calls in one `ToolNode`, and answers with their results."""

    def plan(state):
        asked = [{"name": name, "args": a, "id": f"c{n}"} for n, (name, a) in enumerate(calls)]
        return {"messages": [AIMessage("", tool_calls=asked)]}

    def report(state):
        return said(" ".join(m.text for m in state["messages"] if m.type == "tool"))

    nodes = [plan, ("tools", ToolNode(tools, handle_tool_errors=True)), report]
    return StateGraph(MessagesState).add_sequence(nodes).add_edge(START, "plan").compile()


async def answered(mas, response):
    """Answers one question at a time with its own text in capitals. Also returns the questions."""
    asked = []
    while response.state is OxyState.PAUSED:
        question = response.extra["interrupts"][-1]
        asked.append(question["value"])
        assert len(asked) < 9
        response = await mas.resume("t", {question["id"]: question["value"].upper()})
    return response.output, asked


async def test_the_calls_beside_a_question_run_once_and_each_answer_finds_its_tool(start):
    effects, has_asked = [], asyncio.Event()

    @tool
    def pay(whom: str) -> str:
        """Asks, then pays."""
        effects.append(f"{whom}={interrupt(whom)}")
        return effects[-1]

    @tool
    async def ask() -> str:
        """Asks."""
        has_asked.set()
        return interrupt("why")

    @tool(response_format="content_and_artifact")
    async def mail(runtime: ToolRuntime[OxyRequest]):
        """Is still at work when the node pauses."""
        await has_asked.wait()
        await runtime.store.aput(("mail",), "sent", {})
        effects.append("mail")
        runtime.context.shared_data["mails"] = runtime.context.shared_data.get("mails", 0) + 1
        return "sent", {"to": ("ann",)}

    @tool
    def jam() -> str:
        """Fails."""
        effects.append("jam")
        raise OSError(5, "jammed")

    def count(response):
        response.extra["mails"] = response.oxy_request.shared_data["mails"]
        return response

    calls = [("pay", {"whom": "ann"}), ("pay", {"whom": "bob"}), ("mail", {}), ("ask", {})]
    graph = with_tool_node([pay, ask, mail, jam], *calls, ("jam", {}))
    mas = await start(oxy.GraphAgent(name="desk", graph=graph, func_process_output=count))
    output, asked = await answered(mas, await mas.chat_with_agent(GO))
    assert sorted(asked) == ["ann", "bob", "why"]
    assert sorted(effects) == ["ann=ANN", "bob=BOB", "jam", "mail"]
    assert "ann=" in output and "sent WHY Error: OSError(5, 'jammed')" in output
    trace = await mas.trace("t")
    assert len(trace.nodes) == 6 and not any(node.failed_tries for node in trace.nodes)
    assert trace.roots[0].extra["mails"] == 1
    state = await mas.graph().aget_state({"configurable": {"thread_id": trace.group_id}})
    assert state.values["messages"][4].artifact == {"to": ("ann",)}


@pytest.mark.parametrize("checkpointer", [None, False])
@pytest.mark.parametrize("how", ["invoke", "ainvoke", "stream", "astream"])
async def test_what_a_person_has_approved_is_the_draft_that_goes_on(start, how, checkpointer):
    models = [kind(responses=["one", "two", "three"]) for kind in (FakeListChatModel, FakeListLLM)]

    @tool
    def review(draft: str) -> str:
        """Asks."""
        return interrupt(draft)

    def text_of(*parts):
        return "".join(getattr(part, "text", part) for part in parts)

    def write(state):
        made = [[m.invoke("?")] if how == "invoke" else [*m.stream("?")] for m in models * 2]
        draft = " ".join(text_of(*parts) for parts in made)
        return said(f"{draft}: {review.invoke({'draft': draft})}")

    async def awrite(state):
        made = [
            [await m.ainvoke("?")] if how == "ainvoke" else [c async for c in m.astream("?")]
            for m in models * 2
        ]
        draft = " ".join(text_of(*parts) for parts in made)
        return said(f"{draft}: {await review.ainvoke({'draft': draft})}")

    graph = graph_of(MessagesState, awrite if how.startswith("a") else write, checkpointer)
    own = (vars(BaseTool)["run"], vars(BaseChatModel)["invoke"])
    mas = await start(oxy.GraphAgent(name="paper", graph=graph))
    output, _ = await answered(mas, await mas.chat_with_agent(GO))
    assert output == "one one two two: ONE ONE TWO TWO"
    assert len((await mas.trace("t")).nodes) == 6
    assert own == (vars(BaseTool)["run"], vars(BaseChatModel)["invoke"])


@pytest.mark.parametrize("kind", ["question", "task", "graph", "given config", "agent", "lambda"])
async def test_a_replayed_tool_leaves_its_place_in_the_node_to_no_other(start, kind):
    effects = []
    inner = graph_of(MessagesState, lambda state: said(interrupt(state["messages"][-1].text)))

    @task
    async def shout(word):
        return word.upper()

    async def work(word, config):
        if kind == "question":
            return interrupt(word)
        if kind == "task":
            return await shout(word)
        if kind == "lambda":
            return await RunnableLambda(lambda word: interrupt(word)).ainvoke(word, config)
        graph, input = (mas.graph("echo"), "Next") if kind == "agent" else (inner, word)
        result = await graph.ainvoke({"messages": [input]}, None if kind == "graph" else config)
        return result["messages"][-1].text

    async def node(state, config):
        @tool
        async def do(word: str) -> str:
            """Works."""
            effects.append(result := await work(word, config))
            return result

        first = await do.ainvoke({"word": "a"})
        second = await work("b", config)
        interrupt("more")
        return said(first + second + await do.ainvoke({"word": "c"}))

    mas = await start(
        oxy.GraphAgent(name="desk", graph=graph_of(MessagesState, node)),
        oxy.ChatAgent(name="echo"),
        ScriptedLLM(replies=["A", "B", "C"]),
    )
    output, asked = await answered(mas, await mas.chat_with_agent(GO))
    assert output == "ABC" and len(asked) == len({*asked})
    # A question that a tool asks in its node's name keeps its number, so that tool runs again.
    assert effects == ["A", "C"] or (kind == "lambda" and {*effects} == {"A", "C"})


async def test_equal_calls_in_other_steps_are_made_and_an_approval_serves_one_call(start):
    rolls, clock, paid, seen = itertools.count(), itertools.count(), [], []

    @tool
    def roll() -> int:
        """Has another result each time."""
        return next(rolls)

    @tool
    def pay(at: int) -> None:
        """Has other arguments each time."""
        paid.append(interrupt("pay"))

    def step(state):
        numbers = roll.invoke({}), roll.invoke({})
        interrupt("on")
        return Command(update=said(numbers), goto="step" if len(state["messages"]) < 2 else "last")

    def last(state):
        seen[:] = [message.text for message in state["messages"][1:]]
        pay.invoke({"at": next(clock)})
        interrupt("end")

    builder = StateGraph(MessagesState).add_node(step).add_node(last).add_edge(START, "step")
    mas = await start(oxy.GraphAgent(name="dice", graph=builder.compile()))
    output, asked = await answered(mas, await mas.chat_with_agent(GO))
    assert seen == ["(0, 1)", "(2, 3)"] and asked == ["on", "on", "pay", "end"]
    assert paid == ["PAY"] and "no longer matches" in output and "@task" in output


@pytest.mark.parametrize("retries", [1, 2])
async def test_a_retry_keeps_what_a_tool_has_done_and_asks_the_last_model_anew(start, retries):
    chooser, judge = FakeListChatModel(responses=["ann", "bob"]), FakeListLLM(responses=["x", "7"])
    paid = []

    @tool
    def pay(whom: str) -> str:
        """Pays."""
        paid.append(whom)
        return "paid"

    def node(state):
        pay.invoke({"whom": chooser.invoke("Whom?").text})
        return said(int(judge.invoke("How well?")))

    graph = graph_of(MessagesState, node)
    mas = await start(oxy.GraphAgent(name="desk", graph=graph, retries=retries, delay=0))
    response = await mas.chat_with_agent(GO)
    response = await mas.retry("t") if retries == 1 else response
    assert (response.output, paid) == ("7", ["ann"])


async def test_a_graph_in_a_tool_can_command_the_tool_s_graph(start):
    inner = graph_of(MessagesState, lambda _: Command(graph=Command.PARENT, update=said("Up")))

    @tool
    async def hand_over():
        """Runs a graph."""
        await inner.ainvoke({"messages": []})

    async def node(state):
        await hand_over.ainvoke({})

    mas = await start(oxy.GraphAgent(name="desk", graph=graph_of(MessagesState, node)))
    assert (await mas.chat_with_agent(GO)).output == "Up"


@pytest.mark.parametrize("is_nested", [False, True])
async def test_an_async_node_may_hold_the_loop_while_its_threads_call(start, is_nested):
    model = GenericFakeChatModel(messages=iter([*"abcdefgh"]))

    async def work(state):
        pair = RunnableParallel(x=model, y=model).invoke("?")
        return [reply.text for reply in (*model.batch(["1", "2"]), *pair.values())]

    async def node(state):
        drafts = await (RunnableLambda(work).ainvoke(state) if is_nested else work(state))
        return said(interrupt("".join(sorted(drafts))) + next(model.messages))

    mas = await start(oxy.GraphAgent(name="desk", graph=graph_of(MessagesState, node)))
    output, _ = await answered(mas, await mas.chat_with_agent(GO))
    assert output == "ABCDe" and len((await mas.trace("t")).nodes) == 5


@pytest.mark.parametrize("how", ["injected", "configured"])
async def test_what_a_tool_is_told_beside_its_arguments_makes_another_call(start, how):
    sent = []

    @tool
    def send(config: RunnableConfig, to: Annotated[dict, InjectedToolArg]) -> str:
        """Sends."""
        sent.append(to["name"] or config["configurable"]["to"])
        return sent[-1]

    def node(state, config):
        def send_to(name):
            own = {"to": name} if how == "configured" else {}
            to = {"name": "" if own else name, "connection": object()}
            return send.invoke({"to": to}, config | {"configurable": config["configurable"] | own})

        if not sent:
            send_to("ann")
        interrupt("one")
        result = send_to("bob")
        interrupt("two")
        return said(result)

    mas = await start(oxy.GraphAgent(name="desk", graph=graph_of(MessagesState, node)))
    output, _ = await answered(mas, await mas.chat_with_agent(GO))
    assert (output, sent) == ("bob", ["ann", "bob"])


async def test_each_task_gets_its_own_results_and_shared_work_is_not_repeated(start):
    tickets, done, runs = itertools.count(), [], []

    @tool
    async def ticket() -> int:
        """Has another result each time."""
        return next(tickets)

    @tool
    async def do(job: str) -> None:
        """Works."""
        done.append(job)

    async def node(state):
        runs.append(first := asyncio.Event())

        async def work(job, waits):
            if waits:
                await first.wait()
            number = await ticket.ainvoke({})
            first.set()
            await do.ainvoke({"job": job})
            return number

        order = [("a", True), ("b", False)][:: 1 if len(runs) == 1 else -1]
        numbers = await asyncio.gather(*itertools.starmap(work, order))
        interrupt("on")
        return said(numbers)

    mas = await start(oxy.GraphAgent(name="desk", graph=graph_of(MessagesState, node)))
    output, _ = await answered(mas, await mas.chat_with_agent(GO))
    assert (output, sorted(done)) == ("[1, 0]", ["a", "b"])


@pytest.mark.parametrize("by", ["policy", "agent"])
async def test_a_node_that_is_tried_again_keeps_its_effects_and_an_approved_draft(start, by):
    writer, paid = FakeListChatModel(responses=["bad", "good", "other"]), []
    failures = ["After the approval", "After the payment"]

    @tool
    def pay() -> None:
        """Pays."""
        paid.append(1)

    def node(state):
        if (draft := writer.invoke("?").text) == "bad":
            raise ConnectionError(draft)
        interrupt(draft)
        if len(failures) == 2:
            raise ConnectionError(failures.pop(0))
        pay.invoke({})
        if failures:
            raise ConnectionError(failures.pop())
        return said(draft)

    policy = RetryPolicy(initial_interval=0, jitter=False) if by == "policy" else None
    builder = StateGraph(MessagesState).add_node(node, retry_policy=policy).add_edge(START, "node")
    options = {} if policy else {"retries": 4, "delay": 0}
    mas = await start(oxy.GraphAgent(name="desk", graph=builder.compile(), **options))
    output, asked = await answered(mas, await mas.chat_with_agent(GO))
    assert (output, {*asked}, paid) == ("good", {"good"}, [1])


async def test_a_tool_that_asks_in_a_node_s_second_try_gets_its_answer(start):
    failures, paid = [ConnectionError()], []

    @tool
    def look() -> None:
        """Fails once."""
        if failures:
            raise failures.pop()

    @tool
    def pay() -> str:
        """Asks, then pays."""
        paid.append(interrupt("pay"))
        return paid[-1]

    async def node(state):
        await asyncio.gather(look.ainvoke({}))
        (result,) = await asyncio.gather(pay.ainvoke({}))
        return said(result + interrupt("end"))

    policy = RetryPolicy(initial_interval=0, jitter=False)
    builder = StateGraph(MessagesState).add_node(node, retry_policy=policy).add_edge(START, "node")
    mas = await start(oxy.GraphAgent(name="desk", graph=builder.compile()))
    output, asked = await answered(mas, await mas.chat_with_agent(GO))
    assert (output, asked, paid) == ("PAYEND", ["pay", "end"], ["PAY"])


async def test_a_call_whose_result_cannot_be_stored_is_made_again(start):
    @tool
    def rows():
        """Gives a generator."""
        return (n for n in range(3))

    def node(state):
        found = rows.invoke({})
        return said([interrupt("on"), *found])

    mas = await start(oxy.GraphAgent(name="desk", graph=graph_of(MessagesState, node)))
    assert (await answered(mas, await mas.chat_with_agent(GO)))[0] == "['ON', 0, 1, 2]"
