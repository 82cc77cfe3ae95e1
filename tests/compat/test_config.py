"""OxyGent's settings, and the fields of its components and requests."""

import json
from pathlib import Path

import pytest

from oxygraph import MAS, Config, OxyRequest, OxyResponse, OxyState, oxy
from oxygraph.errors import ConfigError
from oxygraph.testing import ScriptedLLM

EVERY_SECTION = {
    "app": {"name": "shop", "version": "2.0.0"},
    "log": {
        "path": "./logs/shop.log",
        "level_root": "INFO",
        "color_is_on_background": True,
        "is_bright": True,
        "only_message_color": True,
        "color_tool_call": "GREEN",
        "color_observation": "blue",
        "is_detailed_tool_call": False,
        "is_detailed_observation": True,
    },
    "llm": {"temperature": 0.3, "semaphore": 4, "timeout": 30},
    "cache": {"save_dir": "./kept"},
    "message": {"is_send_think": True, "is_stored": True, "stream_batch_size": 64},
    "vearch": {},
    "es": {"hosts": ["${NO_SUCH_HOST}"], "password": "hunter2"},
    "es_schema": {"shared_data": {"type": "text"}},
    "es_settings": {"number_of_shards": 2},
    "storage": {"es_engine": "MemoryEs"},
    "redis": {},
    "redis_param": {"expire_time": 60, "max_size": 8, "max_length": 9},
    "server": {"port": 8099, "workers": 4, "allow_origins": ["*"]},
    "oxy": {"semaphore": 9, "timeout": 77, "retries": 2, "delay": 0},
    "oxy_request": {"is_save_history": True, "is_send_message": True, "is_async_storage": False},
    "agent": {"prompt": "", "input_schema": {"properties": {"query": {"description": "Ask"}}}},
    "tool": {"mcp_is_keep_alive": False, "is_concurrent_init": False, "timeout": 5},
    "live_prompt": {"is_active": False, "es_polling_interval": 2},
    "token_tracking": {"enabled": False, "encoding_map": {"a": "b"}, "default_encoding": "c"},
}


def load(sections):
    Path("config.json").write_text(json.dumps({"default": sections}))
    Config.load_from_json()


def echo():
    return ScriptedLLM(replies=lambda messages: f"Heard {messages[-1]['content']}")


async def test_a_file_with_every_section_loads_and_takes_effect(caplog):
    load(EVERY_SECTION)
    Config.load_from_json()
    (warning,) = caplog.messages
    for name in ("es", "es_schema", "redis_param", "server.workers", "message.is_stored"):
        assert warning.count(repr(name)) == 1
    assert "'vearch'" not in warning and "hunter2" not in warning

    agent = oxy.ChatAgent(name="clerk")
    assert (agent.semaphore, agent.timeout, agent.retries, agent.delay) == (9, 77, 2, 0)
    assert agent.input_schema["properties"]["query"]["description"] == "Ask"
    assert not oxy.StdioMCPClient(name="m", params={"command": "x"}).is_keep_alive
    assert (Config.get_redis_expire_time(), Config.get_es_config()["password"]) == (60, "hunter2")
    assert Config.get_llm_config(exclude=["semaphore", "timeout"]) == {"temperature": 0.3}
    async with MAS(oxy_space=[echo(), agent]) as mas:
        response = await mas.chat_with_agent({"query": "a private matter"})
        assert (mas.name, mas.storage_url, "usage" in response.extra) == ("shop", "memory", False)
        mas.create_app()
        assert "lets no page in" in caplog.messages[-1]
        caplog.clear()
        mas.create_app(api_keys=["a-long-enough-key"])
        assert caplog.messages == []
    log = Path("logs/shop.log").read_text()
    assert "clerk >> …" in log and "a private matter" not in log


def test_a_misspelt_key_refuses_the_whole_file():
    with pytest.raises(ConfigError, match=r"No setting oxy\.retrys\. Did you mean 'retries'"):
        load({"app": {"name": "other"}, "oxy": {"retrys": 2}})
    assert Config.get_app_name() == "app"


def test_setters_take_keywords_and_have_defaults():
    Config.set_app_name(name="named")
    Config.set_log_is_bright()
    Config.set_server_allow_origins()
    Config.set_module_config("tool", "timeout", 3)
    assert (Config.get_app_name(), Config.get_log_is_bright()) == ("named", True)
    assert Config.get_module_config("server", "allow_origins") == ["*"]
    saved = Config._config
    Config.reset()
    Config._config = saved
    assert Config.get_tool_timeout() == 3


async def test_the_terminal_s_lines_are_coloured(monkeypatch, capsys):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.delenv("NO_COLOR", raising=False)
    load({"log": EVERY_SECTION["log"]})
    with monkeypatch.context() as without_pytest_s_log:
        without_pytest_s_log.setattr("logging.root.handlers", [])
        async with MAS(oxy_space=[echo(), oxy.ChatAgent(name="clerk")]) as mas:
            await mas.chat_with_agent({"query": "Hi"})
    assert "\x1b[1;44muser > clerk >> Heard Hi\x1b[0m" in capsys.readouterr().err
    assert "\x1b" not in Path("logs/shop.log").read_text()
    async with MAS(storage="memory"):  # gives the log back to pytest
        pass


def test_a_replaced_field_is_named_once_and_a_misspelt_one_is_refused(caplog):
    for _ in range(2):
        agent = oxy.ReActAgent(name="a", weight_short_memory=3, is_entrance=True, tools=None)
    (warning,) = caplog.messages
    assert "'weight_short_memory': memory_max_tokens" in warning and "'is_entrance'" in warning
    assert (agent.tools, agent.class_name) == ([], "ReActAgent")
    with pytest.raises(ConfigError, match="no field 'weigth'"):
        oxy.ReActAgent(name="a", weigth=3)


async def test_a_call_can_stay_out_of_the_stream_and_the_memory(start):
    async def work(request):
        quiet = {"is_send_message": False, "is_save_history": False, "parallel_id": "p"}
        await request.call(callee="helper", arguments={"query": "aside"}, **quiet)
        await request.send_message({"type": "unsent", "_is_send": False})
        await request.send_message({"type": "sent", "_is_send": True, "_is_stored": True})
        return (await request.call(callee="helper", arguments={"query": "aloud"})).output

    llm = echo()
    flow = oxy.WorkflowAgent(name="flow", func_workflow=work, sub_agents=["helper"])
    mas = await start(llm, flow, oxy.ReActAgent(name="helper"))
    events = [event async for event in mas.stream({"query": "Go"})]
    assert "aside" not in str(events) and "unsent" not in str(events)
    assert {"type": "sent"} in events
    await mas.chat_with_agent({"query": "Go", "from_trace_id": events[-1]["current_trace_id"]})
    asked = [message["content"] for message in llm.requests[-1] if message["role"] == "user"]
    assert asked == ["aloud", "aloud"]


async def test_a_request_made_by_hand_runs_and_may_leave_no_history(start):
    llm = echo()
    mas = await start(llm, oxy.ChatAgent(name="clerk"))
    await mas.call("clerk", {"query": "one"}, group_id="talk", current_trace_id="first")
    request = OxyRequest(callee="clerk", arguments={"query": "two"}, is_save_history=False)
    request.set_mas(mas)
    request.from_trace_id = "first"
    second = (await request.start()).oxy_request
    assert second.get_group_id() == "talk"
    third = OxyRequest(arguments={"query": "three"}, from_trace_id=second.current_trace_id)
    await mas.oxy_name_to_oxy["clerk"].execute(third)
    assert [m["content"] for m in llm.requests[-1][1:]] == ["one", "Heard one", "three"]


async def test_a_subclass_may_override_execute(start):
    class Counter(oxy.BaseFlow):
        async def execute(self, oxy_request):
            oxy_request.set_global_data("count", oxy_request.get_global_data("count", 0) + 1)
            return OxyResponse(state=OxyState.COMPLETED, output=self.mas.global_data["count"])

    class Loud(oxy.ChatAgent):
        async def execute(self, oxy_request):
            response = await super().execute(oxy_request)
            response.output = response.output.upper()
            return response

    mas = await start(echo(), Counter(name="counter"), Loud(name="loud"))
    assert [(await mas.chat_with_agent({"query": "x"})).output for _ in range(2)] == [1, 2]
    assert await mas.call("loud", {"query": "hi"}) == "HEARD HI"


async def test_tools_are_searched_by_what_the_intent_agent_understood(start):
    hub = oxy.FunctionHub(name="hub")
    for topic in ("weather", "invoices", "trains"):
        hub.tool(f"Looks up {topic}", name=topic)(lambda: "done")
    llm = ScriptedLLM(replies=lambda messages: "Fine.")
    agent = oxy.ReActAgent(
        name="master",
        prompt="They want: ${intention}\n${toolbox}",
        tools_placeholder="toolbox",
        tools=["hub"],
        top_k_tools=1,
        intent_understanding_agent="reader",
    )
    reader = oxy.WorkflowAgent(name="reader", func_workflow=lambda request: "unpaid invoices")
    mas = await start(llm, hub, agent, reader)
    await mas.chat_with_agent({"query": "What about the other ones?"})
    prompt = llm.requests[0][0]["content"]
    assert prompt.startswith("They want: unpaid invoices\nTool: invoices")
    assert "weather" not in prompt
