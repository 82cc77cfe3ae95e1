import asyncio
import sys
from pathlib import Path

import pytest

from oxygraph import OxyState, oxy
from oxygraph.errors import InvalidRequest
from oxygraph.testing import ScriptedLLM, tool_call

APPROVE = {"decisions": [{"type": "approve"}]}
REJECT = {"decisions": [{"type": "reject"}]}


def guests(number):
    return {"action": "accept", "content": {"guests": number}}


@pytest.fixture
def client(desk):
    def client(transport="streamable", **fields):
        if transport == "stdio":
            script = Path(__file__).parent / "servers/desk.py"
            params = {"command": sys.executable, "args": [script]}
            return oxy.StdioMCPClient(name="desk", params=params, **fields)
        if transport == "sse":
            return oxy.SSEMCPClient(name="desk", sse_url=f"{desk.url}/open/sse", **fields)
        return oxy.StreamableMCPClient(name="desk", server_url=f"{desk.url}/open/mcp", **fields)

    return client


@pytest.fixture
def log(tmp_path):
    (path := tmp_path / "log").touch()
    return path


def lines(log):
    return log.read_text().split()


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.01)


def question_of(paused):
    assert paused.state is OxyState.PAUSED, paused.output
    (question,) = paused.extra["interrupts"]
    return question


def trace_of(response):
    return response.oxy_request.current_trace_id


async def call(mas, callee, user=None, **arguments):
    arguments = {k: str(v) if isinstance(v, Path) else v for k, v in arguments.items()}
    return await mas.chat_with_agent({"callee": callee, **arguments}, user=user)


async def answer(mas, paused, given):
    return await mas.resume(trace_of(paused), {question_of(paused)["id"]: given})


async def test_a_question_is_a_pause_and_its_answer_continues_the_call(start, client, log):
    llm = ScriptedLLM(replies=[tool_call("book", name="Ann", log=str(log), rounds=2), "Done."])
    agent = oxy.ReActAgent(name="clerk", tools=["desk"])
    mas = await start(llm, agent, client(needs_approval=["book"]))
    first = await answer(mas, await mas.chat_with_agent({"query": "A table."}), APPROVE)
    question = question_of(first)
    assert question["value"] == "How many, Ann?"
    shape = question["response_schema"]["properties"]
    assert shape["action"]["enum"] == ["accept", "decline", "cancel"]
    assert shape["content"]["required"] == ["guests"]
    assert "unknown_outcomes" not in first.extra
    for bad, why in [
        ("four", '"action": "accept"'),
        ({"action": "accept"}, "'guests' is required"),
        ({"action": "accept", "guests": 4}, 'under "content"'),
        ({"action": "accept", "content": {"guest": 4}}, "no field 'guest'"),
        (guests(0), r"fit\. 'guests' must satisfy minimum: 1, but got 0\. The run"),
        ({"action": "accept", "content": {"guests": 1, "day": "2030-02-30"}}, "format date"),
    ]:
        with pytest.raises(InvalidRequest, match=why):
            await answer(mas, first, bad)
    second = await answer(mas, first, guests("4"))
    assert question_of(second)["id"] != question["id"]  # though it reads the same
    assert (await answer(mas, second, {"action": "decline"})).output == "Done."
    assert "Ann: 4 decline" in llm.requests[-1][-1]["content"]
    assert lines(log) == ["began", "booked"]
    (node,) = (await mas.trace(trace_of(first))).find("book")
    assert not node.failed_tries
    assert "outcome" not in node.extra


@pytest.mark.parametrize("transport", ["stdio", "sse", "streamable"])
async def test_users_who_share_a_session_get_their_own_questions(
    start, client, transport, monkeypatch
):
    monkeypatch.setattr("oxygraph.nodes.tools.mcp.switchboard.HEAD_START_SECONDS", 60)
    mas = await start(client(transport), storage="memory")
    names = ["ann", "bob", "cy"]
    paused = await asyncio.gather(*(call(mas, "book", name, name=name, rounds=2) for name in names))
    assert await mas.call("cook", {}) == "served"  # open questions hold up no other call
    for _ in range(2):
        assert [question_of(each)["value"] for each in paused] == [f"How many, {n}?" for n in names]
        paused = await asyncio.gather(
            *(answer(mas, each, guests(i)) for i, each in enumerate(paused, 1))
        )
    assert [each.output for each in paused] == ["ann: 1 1", "bob: 2 2", "cy: 3 3"]


async def test_a_question_of_no_known_call_is_put_to_nobody(start, client, monkeypatch):
    monkeypatch.setattr("oxygraph.nodes.tools.mcp.switchboard.PATIENCE_SECONDS", 0.05)

    async def meet(transport):
        mas = await start(client(transport), storage="memory")
        await call(mas, "meet", name="", asks=False)  # so the tool is not expected to ask
        return await asyncio.gather(*(call(mas, "meet", n, name=n, asks=True) for n in "ab"))

    asked = [question_of(each)["value"] for each in await meet("streamable")]
    assert asked == ["How many, a?", "How many, b?"]
    responses = dict(zip("ab", await meet("sse"), strict=True))
    assert any("cannot tell which of its calls" in each.output for each in responses.values())
    for name, each in responses.items():
        assert each.state is OxyState.FAILED or question_of(each)["value"] == f"How many, {name}?"


@pytest.mark.parametrize("how", ["twice", "cancelled", "impatient"])
async def test_a_question_out_of_turn_reaches_no_other_user(start, client, log, how):
    mas = await start(client("sse"), storage="memory")
    (end := Path(f"{log}.end")).touch()
    await call(mas, "idle", log=log)  # so neither tool is expected to ask
    await call(mas, "pry", name="ann", log=log, how="not")
    end.unlink()
    asking = call(mas, "pry", "ann", name="ann", log=log, how=how, current_trace_id="hers")
    hers = asyncio.create_task(asking)
    await until(lambda: "began" in lines(log))
    if how == "cancelled":
        await mas.cancel("hers")
    if how != "impatient":
        await hers
    his = asyncio.create_task(call(mas, "idle", "bob", log=log))
    await until(lambda: lines(log).count("idle") == 2)
    Path(f"{log}.ask").touch()
    await until(lambda: "asked" in lines(log))
    await hers
    end.touch()
    assert (await his).output == "idled"
    paused = await call(mas, "book", "bob", name="bob")
    assert (await answer(mas, paused, guests(2))).output == "bob: 2"


async def test_a_server_that_has_asked_after_its_result_is_not_believed_again(start, client, log):
    mas = await start(client("sse"), storage="memory")
    (end := Path(f"{log}.end")).touch()
    await call(mas, "idle", log=log)
    end.unlink()
    await call(mas, "linger", "cy", name="cy", log=log)
    Path(f"{log}.cy").touch()
    await until(lambda: "cy" in lines(log))
    paused = await call(mas, "book", "bob", name="bob")  # in a new session
    assert (await answer(mas, paused, guests(2))).output == "bob: 2"

    await call(mas, "linger", "ann", name="ann", log=log)
    his = asyncio.create_task(call(mas, "idle", "bob", log=log))
    await until(lambda: lines(log).count("idle") == 2)
    Path(f"{log}.ann").touch()
    await until(lambda: "ann" in lines(log))
    end.touch()
    assert (await his).output == "idled"


async def test_a_call_may_ask_twice_at_once_and_others_then_ask_apart(start, client, log):
    mas = await start(client("sse"), storage="memory")
    assert await mas.call("tally", {}) == "1"
    hers = await call(mas, "pry", "ann", name="ann", log=log, how="twice")
    his = await call(mas, "book", "bob", name="bob")
    Path(f"{log}.ask").touch()
    await until(lambda: "asked" in lines(log))
    assert (await answer(mas, his, guests(3))).output == "bob: 3"
    (node,) = (await mas.trace(trace_of(his))).find("book")
    assert node.extra["own_session"]
    second = await answer(mas, hers, guests(1))
    assert question_of(second)["value"] == "A secret of ann"
    assert (await answer(mas, second, guests(2))).output == "ann: 1 2"
    assert await mas.call("tally", {}) == "2"  # the shared session has lasted


async def test_a_cancelled_call_s_session_is_not_asked_in_again(start, client, log):
    mas = await start(client("sse"), storage="memory")
    await mas.cancel(trace_of(await call(mas, "book", "ann", name="ann", log=log)))
    await until(lambda: "stopped" in lines(log))
    paused = await call(mas, "desk_read_resource", "bob", uri="desk://tables/any")
    assert question_of(paused)["value"] == "How many, reader?"
    assert (await answer(mas, paused, guests(2))).state is OxyState.COMPLETED
    (node,) = (await mas.trace(trace_of(paused))).find("desk_read_resource")
    assert "own_session" not in node.extra  # the new session is the shared one


async def test_beyond_the_most_held_calls_the_oldest_is_let_go(start, client, log, monkeypatch):
    monkeypatch.setattr(oxy.StreamableMCPClient, "_most_held", 1)
    mas = await start(client(), storage="memory")
    old, new = [await call(mas, "book", name="Ann", log=log) for _ in range(2)]
    assert (await answer(mas, new, guests(1))).output == "Ann: 1"
    again = await answer(mas, old, guests(2))
    assert (await answer(mas, again, APPROVE)).output == "Ann: 2"


@pytest.mark.parametrize("database_kind", ["sqlite", "postgres"])
async def test_after_a_restart_only_a_person_lets_the_call_begin_again(start, client, log):
    before = await start(client())
    kept, rejected, declined = [await call(before, "book", name="Ann", log=log) for _ in range(3)]
    quoted = await call(before, "quote", name="Bob")
    await before.close()
    await until(lambda: lines(log).count("stopped") == 3)
    log.write_text("")
    mas = await start(client())

    assert (await answer(mas, quoted, guests(2))).output == "Bob: 2"  # it says that it only reads
    ended = await answer(mas, declined, {"action": "decline"})
    assert (ended.state, ended.extra["outcome"]) == (OxyState.SKIPPED, "unknown")
    ended = await answer(mas, await answer(mas, rejected, guests(2)), REJECT)
    assert (ended.state, ended.extra["outcome"]) == (OxyState.SKIPPED, "unknown")
    again = await answer(mas, kept, guests(2))
    (action,) = question_of(again)["value"]["action_requests"]
    assert "has been started before" in action["description"]
    assert lines(log) == []
    assert (await answer(mas, again, APPROVE)).output == "Ann: 2"
    assert lines(log) == ["began", "booked"]


async def test_a_call_that_another_process_has_sent_again_is_let_go(start, client, log):
    holder, other = await start(client()), await start(client())
    paused = await call(holder, "book", name="Ann", log=log)
    again = await answer(other, paused, guests(2))
    assert (await answer(holder, again, APPROVE)).output == "Ann: 2"
    await until(lambda: "stopped" in lines(log))
    assert sorted(lines(log)) == ["began", "began", "booked", "stopped"]


async def test_an_answer_reaches_no_other_question_than_its_own(start, client, log):
    mas = await start(client(hold_timeout=0.01, idempotent=True, is_keep_alive=False))
    paused = await call(mas, "book", name="Ann", log=log)
    await until(lambda: "stopped" in lines(log))
    Path(f"{log}.question").write_text("The price has doubled. How many?")
    anew = await answer(mas, paused, guests(2))
    assert question_of(anew)["value"] == "The price has doubled. How many?"
    assert (await answer(mas, anew, guests(1))).output == "Ann: 1"


async def test_a_cancelled_turn_stops_the_server_s_call(start, client, log):
    mas = await start(client())
    paused = await call(mas, "book", name="Ann", log=log)
    await mas.cancel(trace_of(paused))
    await until(lambda: lines(log) == ["began", "stopped"])
    (node,) = (await mas.trace(trace_of(paused))).find("book")
    assert node.extra["outcome"] == "unknown"


async def test_a_question_may_send_the_user_to_a_url(start, client):
    mas = await start(client(), storage="memory")
    paused = await call(mas, "pay")
    assert question_of(paused)["value"] == "Pay here.\nhttps://pay.example/1"
    assert [*question_of(paused)["response_schema"]["properties"]] == ["action"]
    assert (await answer(mas, paused, {"action": "accept"})).output == "accept"


async def test_the_result_of_a_server_that_did_not_wait_stands(start, client, tmp_path):
    mas = await start(client(), storage="memory")
    paused = await call(mas, "impatient", log=tmp_path / "enough")
    (tmp_path / "enough").touch()
    assert (await answer(mas, paused, guests(2))).output == "went on"
