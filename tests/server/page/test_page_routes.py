import asyncio
import json
import re
from importlib.resources import files

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oxygraph import Config, oxy
from oxygraph.evals import evaluate
from oxygraph.server.page.markdown import MAX_LENGTH, parse
from oxygraph.testing import ScriptedLLM, tool_call

KEYS = {"alice": "key-of-alice", "bob": "key-of-bob"}
ALICE, BOB = ({"X-Api-Key": key} for key in KEYS.values())


@pytest.fixture
async def mas(start):
    echo = ScriptedLLM(replies=lambda messages: f"Re: {messages[-1]['content']}")
    return await start(echo, oxy.ChatAgent(name="helper"))


async def chat(client, query, headers=None, **payload):
    return (await client.post("/chat", json={"query": query, **payload}, headers=headers)).json()


async def data(client, path, headers=None, **params):
    return (await client.get(path, params=params, headers=headers)).json()["data"]


async def titles(client, headers=None, **params):
    listed = await data(client, "/api/conversations", headers, **params)
    return [conversation["title"] for conversation in listed["conversations"]]


@pytest.mark.sqlite_only
async def test_the_page_is_public_and_its_data_is_not(mas, connect):
    client = await connect(mas, api_keys=KEYS)
    page = await client.get("/web/index.html", follow_redirects=True)
    assert "<title>oxygraph</title>" in page.text
    assert "default-src 'none'" in page.headers["content-security-policy"]
    assert "unsafe" not in page.headers["content-security-policy"]
    for path in ("/web/absent.js", "/web/%2e%2e", "/web/..%5Capp.py", "/web/a%00.js"):
        assert (await client.get(path)).status_code == 404
    for path in ("/api/conversations", "/api/graph?agent=helper", "/ratings/export"):
        assert (await client.get(path)).status_code == 401


async def test_search_takes_words_literally_and_pages(mas, connect):
    client = await connect(mas)
    for query in ("100% sure", "a_b!", "京都 Trip plan", "Other"):
        await chat(client, query)
    assert await titles(client, search="%") == ["100% sure"]
    assert await titles(client, search="_b!") == ["a_b!"]
    assert await titles(client, search="PLAN 京都") == ["京都 Trip plan"]
    assert await titles(client, limit=2, offset=1) == ["京都 Trip plan", "a_b!"]
    assert (await data(client, "/api/conversations", limit=3))["has_more"]
    assert not (await data(client, "/api/conversations", limit=4))["has_more"]
    for query in ("ÉTÉ à Москве", "Ete"):
        await chat(client, query)
    assert await titles(client, search="été МОСКВ") == ["ÉTÉ à Москве"]
    assert await titles(client, search="ü") == []


async def test_a_sole_key_keeps_its_history_when_others_join(mas, connect):
    client = await connect(mas, api_keys=[KEYS["alice"]])
    upload = await client.post("/upload", files={"file": ("a.txt", b"A")}, headers=ALICE)
    name = upload.json()["data"]["file_name"]
    trace_id = (await chat(client, "Mine", ALICE, attachments=[name]))["current_trace_id"]
    await client.post("/rating", json={"trace_id": trace_id, "rating_type": "like"}, headers=ALICE)

    client = await connect(mas, api_keys=[KEYS["bob"], KEYS["alice"]])
    assert (await titles(client, ALICE), await titles(client, BOB)) == (["Mine"], [])
    assert (await data(client, f"/api/turns/{trace_id}", ALICE))["rating"] == "like"
    assert (await client.get("/upload", params={"file_name": name}, headers=ALICE)).text == "A"
    assert (await chat(client, "More", ALICE, from_trace_id=trace_id))["state"] == "COMPLETED"


@pytest.mark.sqlite_only
async def test_a_langgraph_thread_is_a_conversation(mas, connect):
    client = await connect(mas)
    graph, config = mas.graph(), {"configurable": {"thread_id": "a thread"}}
    await graph.ainvoke({"messages": [("user", "One")]}, config)
    await graph.ainvoke({"messages": [("user", "Two")]}, config)
    await graph.aupdate_state(config, {"messages": [("assistant", "A correction")]})
    await graph.ainvoke({"messages": [("user", "Three")]}, config)

    assert await titles(client) == ["One"]
    turns = (await data(client, "/api/conversations/a thread"))["turns"]
    assert [turn["query"] for turn in turns] == ["One", "Two", "Three"]
    assert [turn["output"] for turn in turns] == ["Re: One", "Re: Two", "Re: Three"]
    assert [turn["parent"] for turn in turns] == ["", turns[0]["trace_id"], turns[1]["trace_id"]]
    last = await data(client, f"/api/turns/{turns[2]['trace_id']}")
    assert last["parent"] == turns[1]["trace_id"]


@pytest.mark.sqlite_only
async def test_callers_reach_only_their_own(mas, connect):
    client = await connect(mas, api_keys=KEYS)
    turn = await chat(client, "Secret", ALICE)
    trace_id, conversation = turn["current_trace_id"], f"/api/conversations/{turn['group_id']}"
    rating = {"trace_id": trace_id, "rating_type": "like"}
    await client.post("/rating", json=rating, headers=ALICE)

    assert await titles(client, BOB) == []
    assert (await client.get("/ratings/export", headers=BOB)).text == ""
    for method, path in [
        *(("GET", conversation), ("DELETE", conversation), ("GET", f"/api/turns/{trace_id}")),
        *(("GET", f"/rating/{trace_id}"), ("DELETE", f"/rating/{trace_id}"), ("POST", "/rating")),
    ]:
        assert (await client.request(method, path, json=rating, headers=BOB)).status_code == 404

    assert (await data(client, conversation, ALICE))["turns"][0]["rating"] == "like"
    await client.delete(conversation, headers=ALICE)
    assert await titles(client, ALICE) == []
    assert await mas.storage.documents("rating", "alice").items() == {}


@pytest.mark.sqlite_only
async def test_ratings_are_exported_with_their_own_branch(mas, connect):
    client = await connect(mas)
    first = (await chat(client, "你好"))["current_trace_id"]
    left = (await chat(client, "Left", from_trace_id=first))["current_trace_id"]
    right = (await chat(client, "Right", from_trace_id=first))["current_trace_id"]

    async def rate(trace_id, rating_type, **more):
        body = {"trace_id": trace_id, "rating_type": rating_type, **more}
        return await client.post("/rating", json=body)

    async def export(**params):
        text = (await client.get("/ratings/export", params=params)).text
        return [json.loads(line) for line in text.splitlines()]

    await rate(left, "like")
    stats = (await rate(left, "dislike", comment="Wrong way")).json()["data"]["stats"]
    assert (stats["like_count"], stats["dislike_count"], stats["total_ratings"]) == (0, 1, 1)
    assert await data(client, f"/rating/{left}") == stats
    await rate(right, "like")
    assert "rating_type" in (await rate(right, "love")).json()["message"]

    (liked,) = await export(rating_type="like")
    assert [m["content"] for m in liked["messages"]] == ["你好", "Re: 你好", "Right", "Re: Right"]
    assert [m["role"] for m in liked["messages"]] == ["user", "assistant"] * 2
    await client.delete(f"/rating/{right}")
    assert [(line["trace_id"], line["comment"]) for line in await export()] == [(left, "Wrong way")]


@pytest.mark.sqlite_only
async def test_only_editors_read_an_evals_trace_and_keep_cases(mas, connect):
    Config.set_live_prompt_editors(["alice"])
    client = await connect(mas, api_keys=KEYS)
    (trial,) = (await evaluate(mas, [{"query": "Hi", "expected": "Hello"}])).cases[0].trials
    (trace_id,), conversation = trial.trace_ids, f"/api/conversations/{trial.group_id}"
    reads = (conversation, f"/view?item_id={trace_id}", f"/api/turns/{trace_id}/matches?search=hi")
    for path in (*reads, "/api/cases"):
        assert (await client.get(path, headers=ALICE)).status_code == 200
        assert (await client.get(path, headers=BOB)).status_code in (403, 404)
    assert (await client.delete(conversation, headers=ALICE)).status_code == 404

    bobs = (await chat(client, "Secret", BOB))["current_trace_id"]
    assert (await client.get(f"/api/turns/{bobs}", headers=ALICE)).status_code == 404
    case = {"trace_id": bobs, "expected": "Anything"}
    assert (await client.post("/api/cases", json=case, headers=ALICE)).status_code == 404


async def test_a_saved_case_is_replaced_only_by_someone_who_has_seen_it(start, connect):
    client = await connect(await start(ScriptedLLM(replies=["Hello"]), oxy.ChatAgent(name="a")))
    trace_id = (await chat(client, "Hi"))["current_trace_id"]

    async def save(expected, replaces=None):
        body = {"trace_id": trace_id, "expected": expected, "replaces": replaces}
        return (await client.post("/api/cases", json=body)).status_code

    assert [await save("First"), await save("First"), await save("Unseen")] == [200, 200, 409]
    seen = await data(client, f"/api/cases/of/{trace_id}")
    assert seen["case"]["expected"] == "First"
    assert [await save(text, seen["version"]) for text in ("Second", "Late")] == [200, 409]
    assert [case["expected"] for case in (await data(client, "/api/cases"))["cases"]] == ["Second"]


async def test_an_approval_is_counted_while_its_turn_works_on_another(start, connect):
    go_on = asyncio.Event()

    async def pay(n: int):
        await go_on.wait()

    mas = await start(
        ScriptedLLM(replies=[f"{tool_call('pay', n=1)}\n{tool_call('pay', n=2)}"]),
        oxy.FunctionTool(func_process=pay, needs_approval=True),
        oxy.ReActAgent(name="clerk", tools=["pay"]),
    )
    client = await connect(mas)
    trace_id = (await chat(client, "Pay"))["current_trace_id"]
    first, second = (await data(client, "/api/caller"))["approvals"]
    answers = {first: {"decisions": [{"type": "approve"}]}}
    await client.post("/async/resume", json={"trace_id": trace_id, "answers": answers})
    assert (await data(client, "/api/caller"))["approvals"] == [second]
    go_on.set()


def elements(nodes):
    for node in nodes:
        if isinstance(node, list):
            yield node
            yield from elements(node[2:])


@pytest.mark.parametrize(
    ("text", "stressed"),
    [
        ("2*3*4", []),
        ("x**2 + (a)*(b) - y**2*-1", []),
        ("**Note**s on the *x*-axis", ["Note", "x"]),
        ("用API**很重要**的", ["很重要"]),
        ("**2*3*4** is it", ["2*3*4"]),
    ],
)
def test_a_star_between_operands_is_no_emphasis(text, stressed):
    found = [node[2:] for node in elements(parse(text)) if node[0] in ("em", "strong")]
    assert ["".join(parts) for parts in found] == stressed


MARKUP = [*"*_`[]()<>!|#-:\n \"'\\", "```", "1. ", "](", "![", "<script>", "&#106;", "onclick="]
URLS = ["javascript:x", "http://a.test/", "//a.test", "data:text/html,", "data:image/png;base64,AA"]
PLAIN_TAGS = "p br hr em strong s code pre ul ol li blockquote table thead tbody tr th td"


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(
    st.lists(
        st.sampled_from(MARKUP + URLS)
        | st.builds("{}[x]({})".format, *map(st.sampled_from, (("", "!"), URLS)))
    ).map("".join)
)
def test_markdown_gives_only_harmless_elements(text):
    for tag, attributes, *_ in elements(parse(text)):
        if tag == "a":
            assert attributes["href"].startswith("http://")
        elif tag == "img":
            assert attributes["src"].startswith("data:image/png;base64,")
        else:
            assert tag in PLAIN_TAGS.split() or re.fullmatch("h[1-6]", tag)
            assert attributes.keys() <= {"class", "start"}


@pytest.mark.sqlite_only
async def test_markdown_has_bounded_depth_and_length(mas, connect):
    client = await connect(mas)
    deep = await client.post("/api/markdown", json={"text": "*" * 2000 + "core" + "*" * 2000})
    assert "core" in deep.text
    assert len(list(elements(deep.json()["data"]["nodes"]))) < 50
    padded_tables = ("|a" * 200 + "\n" + "|-" * 200 + "\n" + "a\n" * 200 + "\n") * 20
    for text in (padded_tables, "[a]" * 2000 + "\n\n[a]: http://a.test/" + "a" * 5000):
        reply = await client.post("/api/markdown", json={"text": text})
        assert len(text) < len(reply.content) < 10 * len(text)
    long = await client.post("/api/markdown", json={"text": "a" * (MAX_LENGTH + 1)})
    assert long.status_code == 422


def test_every_label_has_its_chinese():
    modules = (files("oxygraph.server") / "web").iterdir()
    sources = {path.name: path.read_text("utf-8") for path in modules}
    chinese = dict(re.findall(r'^  "(.+)":\s+"(.+)",$', sources.pop("chinese.js"), re.MULTILINE))
    assert chinese.keys() == set(re.findall(r'\bt\(\s*"([^"]+)"', "".join(sources.values())))
    assert all(english.count("{}") == text.count("{}") for english, text in chinese.items())
