"""Programs in OxyGent's manner: its import paths, its classes and its database client."""

import asyncio
import json
import subprocess
import sys
from datetime import UTC, datetime
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

import oxygraph
from oxygraph import MAS, Config, OxyRequest, OxyResponse, OxyState, oxy, preset_tools, prompts
from oxygraph.compat import paths
from oxygraph.errors import ConfigError, InvalidRequest
from oxygraph.testing import Reply, ScriptedLLM, ScriptedServer, tool_call


def echo(**fields):
    return ScriptedLLM(replies=lambda messages: f"Heard {messages[-1]['content']}", **fields)


def test_every_path_leads_to_its_names():
    for path in (*paths._NAMES, *paths._OWN):
        module = import_module(f"oxygraph.{path}")
        for name in paths._NAMES.get(path, ()):
            assert getattr(module, name) is not None
    from oxygraph.oxy.agents.react_agent import ReActAgent
    from oxygraph.schemas.oxy import OxyRequest as SameRequest

    from oxygraph.mas import BankRouter

    assert (ReActAgent, SameRequest) == (oxy.ReActAgent, OxyRequest)
    assert BankRouter is oxygraph.BankRouter
    with pytest.raises(ModuleNotFoundError):
        import_module("oxygraph.oxy.agents.no_agent")
    with pytest.raises(ImportError, match=r"mas\.find_calls"):
        import_module("oxygraph.databases.db_es")


def test_a_program_that_needs_none_of_it_loads_none_of_it():
    program = """
import asyncio, sys
from oxygraph import MAS, oxy, prompts
space = [oxy.MockLLM(name="default_llm"), oxy.ReActAgent(name="a")]
async def main():
    async with MAS(oxy_space=space, storage="memory") as mas:
        await mas.chat_with_agent({"query": "Hi"})
asyncio.run(main())
print([name for name in sys.modules if name.startswith("oxygraph.compat.")])
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"


async def test_a_hub_s_module_has_its_tools_and_does_not_hide_the_hub():
    from oxygraph.preset_tools.string_tools import extract_emails, extract_urls, string_tools

    assert preset_tools.string_tools is string_tools
    text = "写信给ann@example.org，或看 [这里](https://example.org/a_(b))."
    assert json.loads(await extract_emails(text)) == ["ann@example.org"]
    assert json.loads(await extract_urls(text)) == ["https://example.org/a_(b)"]


async def test_the_system_and_image_tools_answer(start):
    mas = await start(preset_tools.system_tools, preset_tools.image_gen_tools)
    assert json.loads(await mas.call("get_system_info"))["python_version"] in sys.version
    assert json.loads(await mas.call("get_system_usage"))["memory_total_gb"] > 0
    assert "/a%20cat%2Fdog?" in await mas.call("gen_image", {"description": "a cat/dog"})


async def test_a_base_agent_logs_and_a_named_master_answers(start):
    from oxygraph.log_setup import setup_logging
    from oxygraph.oxy.agents.base_agent import BaseAgent

    logger = setup_logging()

    class Greeter(BaseAgent):
        async def execute(self, oxy_request):
            logger.info("Greeting %s", oxy_request.get_query())
            return OxyResponse(state=OxyState.COMPLETED, output="Hello.")

    fields = {"master_agent_name": "greeter", "default_oxy_space": [echo()], "first_query": "Hi"}
    mas = await start(oxy.ChatAgent(name="first"), Greeter(name="greeter"), **fields)
    assert (await mas.chat_with_agent({"query": "Ann"})).output == "Hello."
    assert Path("cache_dir/app.log").read_text().count("Greeting Ann") == 1
    assert (mas.first_query, mas.welcome_message) == ("Hi", Config.get_agent_welcome_message())


async def test_background_tasks_are_awaited(start):
    mas, done = await start(), []

    async def note(text):
        await asyncio.sleep(0.01)
        done.append(text)

    mas.add_background_task("one", asyncio.create_task(note("first")))
    await mas.await_background_tasks("one")
    mas.add_background_task("two", asyncio.create_task(note("second")))
    assert done == ["first"]
    await mas.close()
    assert done == ["first", "second"]


async def test_a_model_with_its_own_execute_has_what_oxygent_s_have(start):
    from oxygraph.schemas import Memory, Message, TokenUsage

    class Own(oxy.HttpLLM):
        async def _execute(self, oxy_request):
            body = {"messages": await self._get_messages(oxy_request)}
            sent = self._build_payload(oxy_request, body), self.headers(oxy_request)
            usage = TokenUsage(input_tokens=3, output_tokens=4)
            return OxyResponse(state=OxyState.COMPLETED, output=sent, extra={"usage": usage})

    Config.set_llm_config({"top_p": 1})
    Config.set_llm_config({})
    own = Own(name="own", base_url="http://model.test", headers={"A": "b"}, llm_params={"seed": 1})
    mas = await start(own)
    memory = Memory()
    memory.add_messages(Message.system_message("Be brief.") + Message.user_message("Old"))
    memory.add_messages([Message.assistant_message("Answer"), Message.user_message("New")])
    messages = memory.to_dict_list(short_memory_size=0)
    assert [message["content"] for message in messages] == ["Be brief.", "New"]
    response = await mas.chat_with_agent({"callee": "own", "messages": messages})
    assert [*response.output] == [{"messages": messages, "seed": 1}, {"A": "b"}]
    assert response.extra["usage"]["total_tokens"] == 7


async def test_a_planner_is_read_by_a_pydantic_parser(start):
    from oxygraph.oxy.flows.plan_and_solve import Plan
    from oxygraph.utils.llm_pydantic_parser import PydanticOutputParser

    llm = ScriptedLLM(replies=['Here: ```json\n{"steps": ["Boil water"]}```', "Boiled."])
    flow = oxy.PlanAndSolve(
        name="flow",
        pydantic_parser_planner=PydanticOutputParser(Plan),
        is_discard_react_memory=True,
    )
    helpers = [oxy.ChatAgent(name=name) for name in ("planner_agent", "executor_agent")]
    mas = await start(llm, flow, *helpers)
    assert (await mas.chat_with_agent({"query": "Tea"})).output == "Boiled."
    assert '"steps"' in llm.requests[0][-1]["content"]


async def test_a_parallel_flow_lists_results_without_a_model(start):
    from oxygraph.oxy.flows import ParallelFlow

    helpers = [oxy.Workflow(name=n, func_workflow=lambda r: r.callee + r.get_query()) for n in "ab"]
    mas = await start(ParallelFlow(name="both", permitted_tool_name_list=["a", "b"]), *helpers)
    assert (await mas.chat_with_agent({"query": "!"})).output == "[a]\na!\n\n[b]\nb!"


async def test_the_retrieval_prompt_drives_an_agent(start):
    llm = ScriptedLLM(replies=[tool_call("calc_pi", prec=2), "3.14"])
    agent = oxy.ReActAgent(name="a", prompt=prompts.SYSTEM_PROMPT_RETRIEVAL, tools=["math_tools"])
    mas = await start(llm, preset_tools.math_tools, agent)
    assert await mas.call("a", {"query": "Pi?"}) == "3.14"
    assert "Tool: calc_pi" in (prompt := llm.requests[0][0]["content"]) and "${" not in prompt


async def test_an_actor_gets_the_turn_in_pieces_and_its_tokens_are_kept(start):
    steps = []

    def step(*arguments):
        steps.append(arguments)
        return "Four.", {"ids": SimpleNamespace(tolist=lambda: [7, 8])}, []

    actor = oxy.ActorLLM(
        name="default_llm", actor_llm=SimpleNamespace(agent_generate_one_step=step)
    )
    mas = await start(actor, oxy.ChatAgent(name="pupil", prompt="Count."))
    first = await mas.chat_with_agent({"query": "2+2?"})
    await mas.chat_with_agent(
        {"query": "Sure?", "from_trace_id": first.oxy_request.current_trace_id}
    )
    history = [{"role": "user", "content": "2+2?"}, {"role": "assistant", "content": "Four."}]
    assert steps[1] == ("Sure?", history, "Count.", "user")
    (call, _) = await mas.find_calls(node_type="llm")
    assert call.extra["generated_ids"] == {"ids": [7, 8]}


async def test_litellm_streams_calls_tools_and_hides_its_key(start):
    key = "sk-a-secret-key"
    replies = [Reply(calls=[("calc_pi", {"prec": 2})]), "It is 3.14.", "Whole."]
    async with ScriptedServer([*replies, Reply(status=401, text=f"Bad key {key}")]) as server:
        fields = {"model_name": "openai/m", "base_url": server.url, "api_key": key}
        llm = oxy.LiteLLM(name="default_llm", tool_calling="native", **fields)
        mas = await start(llm, preset_tools.math_tools, oxy.ReActAgent(name="a", tools=["calc_pi"]))
        events = [event async for event in mas.stream({"query": "Pi?"})]
        whole = await mas.call("a", {"query": "Hi", "llm_params": {"stream": False}})
        refused = await mas.chat_with_agent({"query": "Hi"})
    deltas = [event["content"]["delta"] for event in events if event["type"] == "stream"]
    assert ("".join(deltas), whole) == ("It is 3.14.", "Whole.")
    assert server.requests[1]["messages"][-1]["content"] == "3.14"
    assert "HTTP 401" in refused.extra["error"] and key not in str(refused)
    assert len(server.requests) == 4


async def test_live_prompts_are_edited_through_the_manager(start):
    llm = echo()
    await start(oxy.ChatAgent(name="bot", prompt="Old.", use_live_prompt=True), llm)
    manager = await oxygraph.get_prompt_manager()
    assert await manager.save_prompt("bot_prompt", "New.", category="agent")
    assert await oxygraph.hot_reload_agent("bot") and not await oxygraph.hot_reload_prompt("none")
    await llm.mas.call("bot", {"query": "Hi"})
    await manager.revert_to_version("bot_prompt", 1)
    assert llm.requests[0][0]["content"] == "New."
    assert await manager.get_prompt_content("bot_prompt") == "Old."


def test_the_factory_makes_only_models():
    assert oxygraph.OxyFactory.create_oxy("HttpLLM", name="m").class_name == "HttpLLM"
    with pytest.raises(ConfigError, match="not allowed"):
        oxygraph.OxyFactory.create_oxy("StdioMCPClient", name="m", params={"command": "x"})


async def test_an_a2a_client_follows_up_by_ids(start, serve):
    llm = echo()
    url = await serve(await start(llm, oxy.ChatAgent(name="far")), enable_a2a_server=True)
    card = f"{url}/a2a/.well-known/agent.json?token=1"
    client = oxy.A2AClientAgent.minimal(name="near", server_url=url, card_url=card, headers=None)
    mas = await start(client, storage="memory")

    async def ask(**arguments):
        return await client.execute(OxyRequest(arguments=arguments, mas=mas, is_save_history=False))

    first = await ask(query="One")
    await ask(query="Two", context_id=first.extra["context_id"], task_id=first.extra["task_id"])
    assert [message["content"] for message in llm.requests[1][1:]] == ["One", "Heard One", "Two"]
    assert "Heard One" in json.dumps(await client.get_task(first.extra["task_id"]))


@pytest.mark.parametrize("database_kind", ["sqlite", "postgres"])
async def test_calls_are_found_across_traces(start):
    from oxygraph.routes import get_node_info, get_task_info

    quiet = oxy.ChatAgent(name="quiet", llm_model="unsaved", is_save_data=False)
    unsaved = echo(name="unsaved", is_save_data=False)
    mas = await start(echo(), oxy.ChatAgent(name="bot"), quiet, unsaved, name="shop")
    turns = [(await mas.chat_with_agent({"query": query})).oxy_request for query in "abc"]
    await mas.call("quiet", {"query": "private"})

    async def outputs(**wanted):
        return [call.output[-1] for call in await mas.find_calls(**wanted)]

    assert await outputs(callee="default_llm", limit=2) == ["c", "b"]
    assert await outputs(caller="bot", newest_first=False, offset=1) == ["b", "c"]
    assert await outputs(group_id=turns[0].group_id) == ["a", "a"]
    assert await outputs(state=OxyState.FAILED) == await outputs(since=datetime.now(UTC)) == []

    async def search(index, **body):
        found = await mas.es_client.search(f"shop_{index}", body)
        return [hit["_source"] for hit in found["hits"]["hits"]]

    newest = [{"create_time": {"order": "desc"}}]
    last, _ = await search("node", query={"term": {"node_type": "llm"}}, size=2, sort=newest)
    assert json.loads(last["input"])["arguments"]["messages"][-1]["content"] == "c"
    both = {"bool": {"must": [{"term": {"_id": turns[1].current_trace_id}}]}}
    (trace,) = await search("trace", query=both)
    assert (json.loads(trace["input"])["query"], trace["output"]) == ("b", "Heard b")
    assert len(await search("trace")) == 3

    _, model = (await get_task_info(last["node_id"]))["data"]["nodes"]
    assert (await get_node_info(model["node_id"]))["data"]["pre_id"] == model["father_node_id"]
    again = await mas.chat_with_agent({"restart_node_id": model["node_id"]})
    assert again.output == "Heard c"


async def test_any_other_use_of_a_database_client_shows_the_way():
    async with MAS(storage="memory") as mas:
        for index, body in [
            ("app_history", {}),
            ("app_node", {"query": {"match": {"output": "x"}}}),
            ("app_node", {"query": {"term": {"output": "x"}}}),
            ("app_node", {"sort": [{"callee": "asc"}]}),
            ("app_node", {"aggs": {}}),
        ]:
            with pytest.raises(InvalidRequest, match=r"mas\.find_calls"):
                await mas.es_client.search(index, body)
        with pytest.raises(InvalidRequest, match="0 to 10,000"):
            await mas.find_calls(limit=10**6)
        for client, method in [("es", "index"), ("redis", "lpush"), ("vearch", "query_search")]:
            with pytest.raises(InvalidRequest, match="LangGraph store"):
                getattr(getattr(mas, f"{client}_client"), method)


async def test_the_reports_on_ratings_show_a_caller_their_own(start, connect):
    keys = {"ann": "key-of-ann", "bob": "key-of-bob"}
    client: httpx.AsyncClient = await connect(
        await start(echo(), oxy.ChatAgent(name="bot")), api_keys=keys
    )
    client.headers["X-Api-Key"] = keys["ann"]
    for query, rating in [("tea", "like"), ("milk", "dislike"), ("salt", None)]:
        trace_id = (await client.post("/chat", json={"query": query})).json()["current_trace_id"]
        if rating:
            await client.post("/rating", json={"trace_id": trace_id, "rating_type": rating})

    async def get(path, **params):
        return (await client.get(path, params=params)).json()["data"]

    async def history(**params):
        groups = (await get("/history_with_ratings", **params))["conversation_groups"]
        return [group["conversations"][0]["output"].removeprefix("Heard ") for group in groups]

    totals = await get("/analytics/ratings")
    assert (totals["total_ratings"], totals["satisfaction_rate"]) == (2, 50)
    assert sum(day["like"] for day in totals["daily_stats"].values()) == 1
    assert await history() == ["salt", "milk", "tea"]
    assert await history(page=2, page_size=2) == await history(rating_filter="liked") == ["tea"]
    assert await history(rating_filter="unrated") == await history(search_term="SALT") == ["salt"]
    client.headers["X-Api-Key"] = keys["bob"]
    assert await history() == [] and (await get("/analytics/ratings"))["total_ratings"] == 0


async def test_an_a2a_stream_of_growing_messages_is_read_to_its_end(start):
    async def card(request):
        about = {"name": "n", "description": "d", "version": "1", "url": f"{request.url.origin()}/"}
        return web.json_response(about | {"capabilities": {"streaming": True}, "skills": []})

    async def stream(request):
        frames = ""
        for text in ("A", "An ans", "An answer."):
            message = {"kind": "message", "messageId": text, "role": "agent", "taskId": "t"}
            message["parts"] = [{"kind": "text", "text": text}]
            frames += f"data: {json.dumps({'jsonrpc': '2.0', 'id': 1, 'result': message})}\n\n"
        return web.Response(text=frames, content_type="text/event-stream")

    app = web.Application()
    app.add_routes([web.get("/.well-known/agent.json", card), web.post("/", stream)])
    async with TestServer(app) as site:
        mas = await start(
            oxy.A2AClientAgent(name="a", server_url=site.make_url(""), streaming=True)
        )
        events = [event async for event in mas.stream({"query": "Hi"})]
    deltas = [event["content"]["delta"] for event in events if event["type"] == "stream"]
    assert "".join(deltas) == events[-1]["content"] == "An answer."
