"""What a release stored opens, whole, in this one, and its runs go on with no call repeated."""

import asyncio

import pytest

from oxygraph import OxyState, oxy
from tests.storage.formats import bank, library, shop
from tests.storage.formats.bank import APPROVE, answer, give_feedback
from tests.storage.formats.stored import VERSIONS, postgres_copy, sqlite_copy
from tests.support.app_client import client_of

COUNTED = "Tool [count] execution result: 1 | "  # a sub-agent's turns hold this from format 4 on


@pytest.fixture
def effects():
    return []


@pytest.fixture(params=VERSIONS)
def open_stored(request, database_kind, start, effects):
    def open_stored(writer, needs_approval=()):
        if database_kind == "postgres":
            url = postgres_copy(writer, request.param, request.getfixturevalue("postgres"))
        else:
            url = sqlite_copy(writer, request.param)
        components = writer.oxy_space(effects)
        hub = next(each for each in components if isinstance(each, oxy.FunctionHub))
        hub.needs_approval = [*hub.needs_approval, *needs_approval]
        return start(*components, storage=url)

    return open_stored


@pytest.fixture
async def mas(open_stored):
    return await open_stored(library)


@pytest.fixture
async def bank_mas(open_stored):
    return await open_stored(bank)


async def test_a_conversation_goes_on_with_its_memories_files_and_data(mas):
    async def ask(query):
        return (await mas.chat_with_agent({"query": query, "from_trace_id": "second"})).output

    assert mas.global_data == {"last": "北京"}
    shown = await ask("Well?")
    assert shown.startswith("Be quiet.")
    assert "| clerk do count | Tool [clerk] execution result: 1 | 1 | Read" in shown
    assert "Two atlases" in shown
    assert (await ask("clerk Well?")).replace(COUNTED, "").endswith("| do count | 1 | Well?")
    assert await ask("clerk do count") == "2"


@pytest.mark.parametrize("open_stored", [v for v in VERSIONS if v >= 3], indirect=True)
async def test_a_prompt_and_a_result_that_were_stored_in_short_are_whole(mas):
    (call,) = await mas.find_calls(trace_id="after long", node_type="llm")
    assert call.input["messages"][1]["content"] == library.LONG_QUERY
    record = await mas.storage.calls.get(call.node_id)
    assert record.stored_response().output == call.output


@pytest.mark.parametrize("open_stored", [v for v in VERSIONS if v >= 4], indirect=True)
async def test_stored_values_have_their_types(mas):
    response = await mas.chat_with_agent({"query": "Well?", "from_trace_id": "typed"})
    kept = dict(response.oxy_request.group_data)
    assert (kept, repr(kept)) == (library.VALUES, repr(library.VALUES))


async def test_a_paused_and_a_crashed_run_end_with_nothing_repeated(mas, effects):
    (question,) = (await mas.trace("paused")).interrupts
    approval = {question["id"]: {"decisions": [{"type": "approve"}]}}
    assert (await mas.resume("paused", approval)).output.endswith("lent")
    assert (await mas.resume("crashed")).output.endswith("shelved")
    assert effects == ["lend", "shelve"]


async def test_an_approval_that_paused_before_the_upgrade_is_in_the_inbox(mas, effects):
    async with client_of(mas) as client:
        (approval,) = (await client.get("/approvals")).json()["data"]
        assert (await client.post(f"/approvals/{approval['id']}", json=APPROVE)).is_success
    assert (await mas.manager.wait(await mas.manager.find("paused"))).output.endswith("lent")
    assert effects.count("lend") == 1


async def test_traces_events_ratings_assistants_and_the_store_are_read(mas):
    async with client_of(mas) as client:
        nodes = (await client.get("/view?item_id=first")).json()["data"]["nodes"]
        assert [n["callee"] for n in nodes if n["node_type"] != "llm"] == ["head", "clerk", "count"]
        events = await client.post("/async/trace", json={"trace_id": "first"})
        assert '{"type":"answer","content":"1"' in events.text
        assert '"content":"clerk do count"' in (await client.get("/ratings/export")).text
        assistants = (await client.post("/assistants/search", json={})).json()
        assert "night shift" in [assistant["name"] for assistant in assistants]
    assert (await mas.storage.store.aget(("readers",), "7")).value == {"fines": 0}


async def test_a_stored_trace_restarts_from_a_call(mas, effects):
    async with client_of(mas) as client:
        nodes = (await client.get("/view?item_id=first")).json()["data"]["nodes"]
    (count,) = [node["node_id"] for node in nodes if node["callee"] == "count"]
    edited = await mas.chat_with_agent({"restart_node_id": count, "restart_node_output": "9"})
    assert edited.output == "9"
    assert "count" not in effects


async def test_a_workflow_keeps_its_gathered_results_and_its_data(bank_mas, effects):
    assert (await answer(bank_mas, "gathered", "e")).output == {
        "results": [
            ["open a then", "deposit a then"],
            ["open b then", "deposit b then"],
            "total 20 then",
            "deposit e now",
        ],
        "shared": {"visits": 1, "a": 1, "b": 1, "total": 30},
        "deposits": 3,
    }
    assert effects == ["deposit e"]


async def test_a_workflow_that_pauses_again_still_changes_its_data_once(open_stored, effects):
    mas = await open_stored(bank, needs_approval=["deposit"])
    await answer(mas, "gathered", "e")
    assert effects == []
    output = (await answer(mas, "gathered", APPROVE)).output
    assert output["results"][2:] == ["total 20 then", "deposit e now"]
    assert (output["shared"], output["deposits"]) == ({"visits": 1, "a": 1, "b": 1, "total": 30}, 3)
    assert effects == ["deposit e"]


@pytest.mark.parametrize("open_stored", [1], indirect=True)
async def test_a_slow_branch_of_format_1_reads_what_it_first_read(open_stored, monkeypatch):
    found, call = [], bank.call

    async def slow_for_a(request, callee, **arguments):
        if arguments != {"what": "open a"}:
            return await call(request, callee, **arguments)
        await asyncio.sleep(0.05)
        output = await call(request, callee, **arguments)
        found.append(request.shared_data.get("a"))
        return output

    monkeypatch.setattr(bank, "call", slow_for_a)
    await answer(await open_stored(bank), "gathered", "e")
    assert found == [None]


async def test_a_sub_agents_change_to_the_data_outlasts_its_pause(mas):
    await answer(mas, "paused", APPROVE)
    response = await mas.chat_with_agent({"query": "clerk do count", "from_trace_id": "paused"})
    assert response.output == "2"


@pytest.mark.parametrize(
    ("trace_id", "value", "output", "new_effects"),
    [
        ("two_questions", "two", ["one then", "two now"], ["two"]),
        ("two_approvals", APPROVE, ["pay 1 then", "pay 2 now"], ["pay 2"]),
        ("rejected", APPROVE, ["SKIPPED", "pay 3 now"], ["pay 3"]),
        (
            "delegating",
            APPROVE,
            ["before then", "Pay 4 then, pay 4 now", "after now"],
            ["pay 4", "model", "after"],
        ),
        ("input_hook", "Count", "Count now", ["model", "Count", "model"]),
        ("output_hook", "Ada", "go then, signed Ada", []),
    ],
)
async def test_one_answer_ends_a_paused_run(
    bank_mas, effects, trace_id, value, output, new_effects
):
    assert (await answer(bank_mas, trace_id, value)).output == output
    assert effects == new_effects


async def test_a_parallel_agent_keeps_its_finished_branch(bank_mas, effects):
    merged = (await answer(bank_mas, "panel", APPROVE)).output
    assert "[audit]\naudit then" in merged
    assert "[teller]\nPay 6 then, pay 6 now" in merged
    assert effects == ["pay 6", "model", "merge"]


async def test_killed_workflows_repeat_only_the_call_in_flight(bank_mas, effects):
    assert (await bank_mas.resume("killed")).output == ["twin then", "twin then", "wire now", 20]
    assert (await bank_mas.resume("killed_after_answer")).output == [
        "blue",
        "pay 5 then",
        "wire now",
    ]
    assert effects == ["wire", "wire"]


async def test_a_run_that_waits_for_feedback_keeps_the_pieces_that_it_has(bank_mas, effects):
    await give_feedback(bank_mas, "green")
    await give_feedback(bank_mas, "")
    assert (await bank_mas.resume("listening")).output == ["red then", "green now"]
    assert [each for each in effects if each != "wire"] == ["green"]  # a server resumes the wires


@pytest.mark.parametrize(
    "open_stored", [v for v in VERSIONS if v >= shop.FIRST_VERSION], indirect=True
)
async def test_waits_undos_files_and_usage_go_on(open_stored, effects):
    mas = await open_stored(shop)
    assert (await mas.usage(by="agent"))["scribe"]["total_tokens"] > 0
    assert not await mas.send_event("waiting", "addressed", "Harbour Road", id="early")
    await mas.send_event("waiting", "packed", None)
    while (await mas.trace("waiting")).state is not OxyState.COMPLETED:
        await asyncio.sleep(0.02)
    assert await mas.cancel("unwanted")
    assert (await mas.retry("undone")).output == "shipped"
    assert effects == ["Harbour Road", "ship", "refund", "charge", "ship"]
    turn = {"query": "Read", "callee": "scribe", "from_trace_id": "wrote"}
    assert shop.RECEIPT[:500] in (await mas.chat_with_agent(turn)).output
