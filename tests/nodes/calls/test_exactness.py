"""The promise of exactness, case by case. Each attempt gets a new system, as a new process does."""

import asyncio
import time
import uuid
from itertools import count

import httpx
import pytest
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.func import task
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command, interrupt

from oxygraph import MAS, OxyRequest, OxyState, oxy
from oxygraph.errors import Conflict, InvalidRequest
from oxygraph.testing import ScriptedLLM, tool_call

YES = {"decisions": [{"type": "approve"}]}
NO = {"decisions": [{"type": "reject"}]}


def tool(function, **fields):
    return oxy.FunctionTool(name=function.__name__, func_process=function, **fields)


def workflow(function, *tools, **fields):
    names = [each.name for each in tools]
    return [*tools, oxy.WorkflowAgent(name="flow", func_workflow=function, tools=names, **fields)]


def agent(*tools):
    """It calls its tools one by one, and then says "Done."."""
    replies = [*(tool_call(each.name) for each in tools), "Done."]
    model = ScriptedLLM(replies=lambda messages: replies[len(messages) // 2 - 1])
    return [model, *tools, oxy.ReActAgent(name="clerk", tools=[each.name for each in tools])]


async def call(request, callee, **arguments):
    return (await request.call(callee=callee, arguments=arguments)).output


@pytest.fixture
def attempt(storage_url):
    """Starts the trace "t", or answers each question of the response `after` with `decide`."""

    async def attempt(space, after=None, decide=lambda question: "yes", **payload):
        async with MAS(oxy_space=space, storage=storage_url) as mas:
            if after is None:
                return await mas.chat_with_agent({"query": "go", "current_trace_id": "t"} | payload)
            asked = after.extra.get("interrupts", ())
            return await mas.resume("t", {each["id"]: decide(each["value"]) for each in asked})

    return attempt


# A finished call is not made again, and its result returns to its branch


async def test_equal_calls_keep_their_own_results(attempt):
    numbers, charges = count(1), []

    def new_invoice():
        return next(numbers)

    def charge(who: str, invoice: int):
        charges.append((who, invoice))

    def system(late):
        async def bill(request, who):
            await asyncio.sleep(0.05 * (who == late))
            await call(request, "charge", who=who, invoice=await call(request, "new_invoice"))

        async def both(request):
            await asyncio.gather(bill(request, "a"), bill(request, "b"))
            return interrupt("Send the receipts?")

        return workflow(both, tool(new_invoice), tool(charge))

    assert (await attempt(system("a"), await attempt(system("b")))).output == "yes"
    assert sorted(who for who, _ in charges) == ["a", "b"]


async def test_a_race_has_the_same_winner_when_it_is_replayed(attempt):
    async def quote(delay: float):
        await asyncio.sleep(delay)
        return delay

    async def fastest(request):
        asked = [asyncio.create_task(call(request, "quote", delay=d)) for d in (0.2, 0.0, 0.1)]
        order = [await each for each in asyncio.as_completed(asked)]
        interrupt(order)
        return order

    paused = await attempt(workflow(fastest, tool(quote)))
    done = await attempt(workflow(fastest, tool(quote)), paused)
    assert done.output == paused.extra["interrupts"][0]["value"]


async def test_a_call_that_the_code_gave_up_on_is_not_made_again(attempt):
    began = []

    async def slow():
        began.append(1)
        await asyncio.sleep(60)

    async def impatient(request):
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(call(request, "slow"), 0.3)
        return interrupt("Go on without it?")

    paused = await attempt(workflow(impatient, tool(slow)))
    before = len(began)
    assert (await attempt(workflow(impatient, tool(slow)), paused)).output == "yes"
    assert len(began) == before


async def test_tasks_that_start_in_another_order_find_their_own_calls(attempt):
    mailed = []

    def mail(to: str):
        mailed.append(to)
        return to

    def system(names):
        async def all_of(request):
            results = await asyncio.gather(*(call(request, "mail", to=name) for name in names))
            interrupt("Done?")
            return results

        return workflow(all_of, tool(mail))

    done = await attempt(system("cab"), await attempt(system("abc")))
    assert (done.output, sorted(mailed)) == (list("cab"), list("abc"))


async def test_a_retry_tries_a_failed_call_again_and_no_other(attempt):
    log = []

    def fetch():
        log.append("fetch")
        if len(log) == 1:
            raise ConnectionError("down")
        return "data"

    def tidy():
        log.append("tidy")

    async def work(request):
        fetched = await request.call(callee="fetch", arguments={})
        await call(request, "tidy")
        if fetched.state is not OxyState.COMPLETED:
            raise RuntimeError(fetched.output)
        return fetched.output

    response = await attempt(workflow(work, tool(fetch), tool(tidy), retries=3, delay=0))
    assert (response.output, log) == ("data", ["fetch", "tidy", "fetch"])


async def test_retries_keep_their_count_across_a_pause(attempt):
    tries = []

    def send():
        if len(tries) == 2:
            interrupt("It has failed twice. Go on?")
        tries.append(1)
        raise ConnectionError("down")

    def system():
        return workflow(lambda request: call(request, "send"), tool(send, retries=4, delay=0))

    done = await attempt(system(), await attempt(system()))
    assert ("down" in done.output, len(tries)) == (True, 4)


async def test_a_parallel_agent_s_retry_asks_its_branches_again(attempt):
    asked = []

    def source(name):
        def look_up(query: str):
            asked.append(name)
            if asked.count(name) == 1:
                raise ConnectionError("down")
            return name

        return oxy.FunctionTool(name=name, func_process=look_up)

    fields = {"permitted_tool_name_list": ["a", "b"], "retries": 2, "delay": 0}
    merging = [ScriptedLLM(replies=["Merged."]), oxy.ParallelAgent(name="both", **fields)]
    response = await attempt([source("a"), source("b"), *merging])
    assert (response.output, sorted(asked)) == ("Merged.", list("aabb"))


# An answer reaches the question that was shown


async def test_an_answer_reaches_the_branch_that_asked(attempt):
    dropped = []

    def drop(name: str):
        dropped.append(name)

    def system(late):
        async def ask(request, name):
            await asyncio.sleep(0.05 * (name == late))
            if interrupt(name):
                await call(request, "drop", name=name)

        async def both(request):
            await asyncio.gather(ask(request, "staging"), ask(request, "production"))

        return workflow(both, tool(drop))

    response = await attempt(system("production"))
    while response.state is OxyState.PAUSED:
        response = await attempt(system("staging"), response, lambda name: name == "staging")
    assert (response.state, dropped) == (OxyState.COMPLETED, ["staging"])


async def test_what_runs_is_what_was_approved(attempt):
    paid = []

    def pay(account: str):
        paid.append(account)

    def system(on_file):
        def look_up(request):
            request.arguments["account"] = on_file

        return agent(tool(pay, needs_approval=True, func_process_input=look_up))

    await attempt(system("B"), await attempt(system("A")), lambda _: YES)
    assert paid == ["A"]


async def test_a_rejection_outlives_a_deploy(attempt):
    paid = []

    def pay():
        paid.append(1)

    paused = await attempt(agent(tool(pay, needs_approval=True)))
    assert (await attempt(agent(tool(pay)), paused, lambda _: NO)).output == "Done."
    assert paid == []


async def test_a_message_during_a_pause_does_not_pay_twice(start):
    refunds = []

    def refund():
        refunds.append(1)

    def model(messages):
        return "Done." if messages[-1]["content"].startswith("Tool") else tool_call("refund")

    clerk = oxy.ReActAgent(name="clerk", tools=["refund"])
    mas = await start(ScriptedLLM(replies=model), tool(refund, needs_approval=True), clerk)
    first = await mas.chat_with_agent({"query": "Refund it", "current_trace_id": "1"})
    second = await mas.chat_with_agent({"query": "Any news?", "from_trace_id": "1"})
    with pytest.raises(Conflict):
        await mas.resume("1", {first.extra["interrupts"][0]["id"]: YES})
    trace_id = second.oxy_request.current_trace_id
    await mas.resume(trace_id, {second.extra["interrupts"][0]["id"]: YES})
    assert refunds == [1]


async def test_one_bare_answer_to_a_user_s_graph_approves_one_call(start):
    paid = []

    def pay():
        paid.append("pay")

    def tip():
        paid.append("tip")

    mas = await start(*agent(tool(pay, needs_approval=True), tool(tip, needs_approval=True)))
    builder = StateGraph(MessagesState).add_node("clerk", mas.graph()).add_edge(START, "clerk")
    graph, config = builder.compile(InMemorySaver()), {"configurable": {"thread_id": "own"}}
    await graph.ainvoke({"messages": [("user", "go")]}, config)
    await graph.ainvoke(Command(resume=YES), config)
    assert "__interrupt__" in await graph.ainvoke(None, config)
    assert paid == ["pay"]
    await graph.ainvoke(Command(resume=YES), config)
    assert paid == ["pay", "tip"]


async def test_a_branch_that_a_pause_left_behind_starts_no_call(storage_url):
    has_paused, has_ended, confirmed = asyncio.Event(), asyncio.Event(), []
    is_late = False

    async def confirm():
        if is_late:
            await has_ended.wait()
        confirmed.append(interrupt("confirm?"))

    async def late(request):
        if is_late:
            await has_paused.wait()
        await call(request, "confirm")

    async def ask():
        interrupt("first?")

    async def flow(request):
        await asyncio.gather(late(request), ask())

    async def linger(request, call_next):
        try:
            return await call_next(request)
        finally:
            has_paused.set()
            await asyncio.sleep(0.01)

    space = workflow(flow, tool(confirm), node_middleware=[linger])
    async with MAS(oxy_space=space, storage=storage_url) as mas:
        paused = await mas.chat_with_agent({"query": "go", "current_trace_id": "t"})
        ids = {each["value"]: each["id"] for each in paused.extra["interrupts"]}
        is_late = True
        has_paused.clear()
        await mas.resume("t", {ids["confirm?"]: "yes"})
        has_ended.set()
        await asyncio.sleep(0.01)
        is_late = False
        await mas.resume("t", {ids["first?"]: "yes"})
    assert confirmed == ["yes"]


# A change to the data is applied once, and replayed code reads what it first read


async def test_a_branch_reads_what_it_first_read(attempt):
    charges = []

    async def price(who: str, oxy_request: OxyRequest):
        await asyncio.sleep(0.1 * (who == "b"))
        oxy_request.shared_data["total"] = oxy_request.shared_data.get("total", 0) + 10

    def charge(who: str, total: int):
        charges.append(who)

    async def bill(request, who):
        await call(request, "price", who=who)
        await asyncio.sleep(0.01)
        await call(request, "charge", who=who, total=request.shared_data["total"])

    async def both(request):
        await asyncio.gather(bill(request, "a"), bill(request, "b"))
        interrupt("Send the receipts?")
        return request.shared_data["total"]

    def system():
        return workflow(both, tool(price), tool(charge))

    assert (await attempt(system(), await attempt(system()))).output == 20
    assert sorted(charges) == ["a", "b"]


async def test_a_change_beside_a_call_is_applied_once(attempt):
    async def slow():
        await asyncio.sleep(0.03)

    async def add_one(request):
        await asyncio.sleep(0.01)
        request.shared_data["n"] = request.shared_data.get("n", 0) + 1

    async def both(request):
        await asyncio.gather(call(request, "slow"), add_one(request))
        interrupt("Go on?")
        return request.shared_data["n"]

    paused = await attempt(workflow(both, tool(slow)))
    assert (await attempt(workflow(both, tool(slow)), paused)).output == 1


async def test_a_list_that_the_code_holds_gets_each_item_once(attempt):
    def add(item: str, oxy_request: OxyRequest):
        oxy_request.group_data["cart"].append(item)

    async def shop(request):
        cart = request.group_data.setdefault("cart", [])
        for item in "ab":
            cart.append(item)
            await call(request, "add", item=item.upper())
            interrupt(list(cart))
        cart.append("z")
        return [cart, request.group_data["cart"]]

    response = await attempt(workflow(shop, tool(add)))
    while response.state is OxyState.PAUSED:
        response = await attempt(workflow(shop, tool(add)), response)
    assert response.output == [list("aAbBz")] * 2


async def test_time_travel_keeps_shared_data(start):
    seen = []

    def put(oxy_request: OxyRequest):
        oxy_request.shared_data["cart"] = 3

    def take(oxy_request: OxyRequest):
        seen.append(oxy_request.shared_data.pop("cart", None))

    graph = (await start(*agent(tool(put), tool(take)))).graph()
    config = {"configurable": {"thread_id": "travel"}}
    await graph.ainvoke({"messages": [("user", "go")]}, config)
    before_acts = [each async for each in graph.aget_state_history(config) if each.next == ("act",)]
    await graph.ainvoke(None, before_acts[0].config)
    assert seen == [3, 3]


async def test_time_travel_to_a_sub_agent_s_checkpoint_is_refused(start):
    def pay():
        return "paid"

    boss = oxy.ReActAgent(name="boss", sub_agents=["clerk"], llm_model="own", is_master=True)
    own = ScriptedLLM(name="own", replies=[tool_call("clerk", query="go")])
    graph = (await start(*agent(tool(pay, needs_approval=True)), own, boss)).graph()
    config = {"configurable": {"thread_id": "travel"}}
    await graph.ainvoke({"messages": [("user", "go")]}, config)
    (waiting,) = (await graph.aget_state(config, subgraphs=True)).tasks
    with pytest.raises(InvalidRequest, match="sub-agent's checkpoint"):
        await graph.ainvoke(None, waiting.state.config)


async def test_a_reused_trace_id_carries_nothing_between_callers(start):
    seen = []

    async def work(request):
        seen.append(dict(request.group_data))

    keys = {"one": "key-one", "two": "key-two"}
    mas = await start(*workflow(work), api_keys=keys, operators=list(keys))
    transport = httpx.ASGITransport(mas.create_app())
    one, two = {"X-Api-Key": "key-one"}, {"X-Api-Key": "key-two"}
    turn = {"query": "", "current_trace_id": "t"}
    async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as http:
        await http.post("/chat", headers=one, json=turn | {"group_id": "g", "group_data": {"n": 1}})
        await http.delete("/threads/g/runs/t", headers=one)
        await http.post("/chat", headers=two, json=turn | {"group_data": {"n": 2}})
        run = {"assistant_id": "flow", "input": {"messages": [("user", "again")]}}
        await http.post("/threads/g/runs/wait", headers=one, json=run)
    assert seen[-1] == {"n": 1}


# Code that no longer matches its journal stops


def charging(charges, **added):
    def charge(amount: int, note: str = ""):
        charges.append((amount, note))

    async def work(request):
        await call(request, "charge", amount=5, **added)
        return interrupt("Send the receipt?")

    return workflow(work, tool(charge))


async def test_a_changed_call_stops_the_trace_until_its_code_is_back(attempt):
    charges = []
    stopped = await attempt(charging(charges, note="new"), await attempt(charging(charges)))
    assert stopped.state is OxyState.FAILED
    assert """The journal has: a call to 'charge' with {"amount":5}""" in stopped.output
    assert """The code now has: a call to 'charge' with {"amount":5,"note":"new"}""" in (
        stopped.output
    )
    assert (await attempt(charging(charges), stopped)).output == "yes"
    assert charges == [(5, "")]


async def test_the_restart_that_a_mismatch_offers_goes_on_with_the_new_code(attempt):
    charges = []
    stopped = await attempt(charging(charges, note="new"), await attempt(charging(charges)))
    node_id = stopped.output.split("restart_node_id='")[1].partition("'")[0]
    restart = {"restart_node_id": node_id, "restart_node_output": "charged"}
    restarted = await attempt(charging(charges, note="new"), current_trace_id="u", **restart)
    assert (restarted.state, charges) == (OxyState.PAUSED, [(5, "")])


async def test_a_changed_question_does_not_get_the_old_one_s_answer(attempt):
    def system(question):
        async def ask(request):
            return interrupt(question)

        return workflow(ask)

    stopped = await attempt(system("Delete everything?"), await attempt(system("Keep it?")))
    assert stopped.state is OxyState.FAILED
    assert "Keep it?" in stopped.output
    assert "Delete everything?" in stopped.output


async def test_a_task_records_the_time_or_a_random_id(attempt):
    orders = []

    @task
    async def new_id():
        return uuid.uuid4().hex

    @task
    def now():
        return time.time()

    def order(id: str, at: float):
        orders.append([id, at])

    async def work(request):
        id, at = await new_id(), await now()
        await call(request, "order", id=id, at=at)
        interrupt("Ship it?")
        return [id, at]

    done = await attempt(workflow(work, tool(order)), await attempt(workflow(work, tool(order))))
    assert orders == [done.output]


# With a checkpointer that outlives the storage


@pytest.mark.sqlite_only
async def test_a_checkpointer_alone_is_enough_to_resume_a_pause_once(start):
    saver, ran = InMemorySaver(), []

    def note():
        ran.append("note")

    def pay():
        ran.append("pay")

    async def graph(**storage):
        space = agent(tool(note), tool(pay, needs_approval=True))
        return (await start(*space, checkpointer=saver, **storage)).graph()

    first, config = await graph(), {"configurable": {"thread_id": "t"}}
    await first.ainvoke({"messages": [("user", "go")]}, config)
    done = await (await graph(storage="memory")).ainvoke(Command(resume=YES), config)
    assert done["messages"][-1].content == "Done."
    for late in (first, await graph(storage="memory")):
        with pytest.raises(Conflict):
            await late.ainvoke(Command(resume=YES), config)
    assert ran == ["note", "pay"]
