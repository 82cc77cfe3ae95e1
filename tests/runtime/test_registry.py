import json

import pytest

from oxygraph import MAS, Config, Oxy, oxy
from oxygraph.errors import ConfigError, InvalidRequest
from oxygraph.testing import ScriptedLLM, tool_call


def llm(*replies):
    return ScriptedLLM(replies=list(replies))


def hub(name, **results):
    tools = oxy.FunctionHub(name=name)
    for tool_name, result in results.items():

        def function(result=result):
            return result

        function.__name__ = tool_name
        tools.tool(description=tool_name)(function)
    return tools


async def test_any_order_gives_the_tree_and_the_master(start):
    mas = await start(
        oxy.ReActAgent(name="aide", tools=["kit"], except_tools=["b"]),
        oxy.ReActAgent(name="boss", sub_agents=["aide"], is_master=True),
        hub("kit", a=1, b=2),
        llm(),
    )
    assert mas.master_agent_name == "boss"
    aide = {"name": "aide", "type": "agent", "children": [{"name": "a", "type": "tool"}]}
    assert mas.agent_organization == {"name": "boss", "type": "agent", "children": [aide]}


@pytest.mark.parametrize(
    ("agents", "message"),
    [
        ([{"tools": ["kti"]}], "tools of 'a0'.*'kti'.*Did you mean 'kit'"),
        ([{"llm_model": "default_lm"}], "llm_model of 'a0'.*Did you mean 'default_llm'"),
        ([{"tools": ["kit"], "except_tools": ["raed"]}], "except_tools.*Did you mean 'read'"),
        ([{"sub_agents": ["a1"]}, {"sub_agents": ["a0"]}], "cycle: a. -> a. -> a."),
        ([{"preceding_oxy": ["a0"]}], "cycle: a0 -> a0"),
        ([{"name": "kit"}], "Two components are named 'kit'"),
        ([{"is_master": True}, {"is_master": True}], "Only one"),
        ([{"sub_agent": ["x"]}], "no field 'sub_agent'. Did you mean 'sub_agents'"),
        ([{"timeout": "soon"}], "'a0': timeout"),
    ],
)
async def test_a_wrong_declaration_fails_at_start_up(start, agents, message):
    with pytest.raises(ConfigError, match=message):
        declared = [oxy.ReActAgent(**{"name": f"a{n}"} | fields) for n, fields in enumerate(agents)]
        await start(llm(), hub("kit", read=1), *declared)


def test_a_misspelt_mas_field_is_named():
    with pytest.raises(ConfigError, match="Did you mean 'oxy_space'"):
        MAS(oxyspace=[])


async def test_a_failed_start_closes_what_it_opened(start):
    log = []

    class Resource(Oxy):
        async def init(self):
            log.append(f"open {self.name}")
            if self.name == "bad":
                raise OSError("no such device")

        async def cleanup(self):
            log.append(f"close {self.name}")

    with pytest.raises(ConfigError, match="'bad' failed to start: OSError: no such device"):
        await start(Resource(name="good"), Resource(name="bad"))
    assert sorted(log) == ["close bad", "close good", "open bad", "open good"]


async def test_two_systems_can_be_made_of_one_list(start):
    model = ScriptedLLM(replies=lambda m: m[-1]["content"] if len(m) > 2 else tool_call("a"))
    space = [model, hub("kit", a="A"), oxy.ReActAgent(name="bot", tools=["kit"])]
    first, second = await start(*space, storage="memory"), await start(*space)
    await first.close()
    assert (await second.call("bot", {"query": ""})).endswith("A")
    assert len(model.requests) == 2
    assert (await (await start(*space)).call("bot", {"query": ""})).endswith("A")


async def test_agents_may_be_named_like_steps_or_with_separators(start):
    names = ["act", "a:b|c", "messages"]
    mas = await start(
        llm("\n".join(tool_call(name, query="") for name in names), "done"),
        oxy.ReActAgent(name="boss", sub_agents=names),
        *(oxy.Workflow(name=name, func_workflow=lambda request: request.callee) for name in names),
    )
    await mas.chat_with_agent({"query": "", "current_trace_id": "t"})
    assert [(await mas.trace("t")).find(name)[0].output for name in names] == names


def test_config_accessors_check_names_and_types():
    Config.set_agent_llm_model("other")
    assert oxy.ChatAgent(name="bot").llm_model == Config.get_agent_llm_model() == "other"
    with pytest.raises(AttributeError, match="set_server_port"):
        Config.set_sever_port(1)
    with pytest.raises(ConfigError, match=r"server\.port"):
        Config.set_server_port("high")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_settings_file_is_layered_and_expanded(tmp_path, monkeypatch, caplog, encoding):
    layers = {
        "default": {"app": {"name": "记事"}, "server": {"port": 1, "host": "h"}, "redis": {}},
        "prod": {"server": {"port": "${PORT}"}, "es": {"hosts": ["${UNUSED}"]}},
    }
    path = tmp_path / "config.json"
    path.write_text(json.dumps(layers, ensure_ascii=False, indent=1), encoding, newline="\r\n")
    with pytest.raises(ConfigError, match="PORT"):
        Config.load_from_json(path, env="prod")
    monkeypatch.setenv("PORT", "9000")
    monkeypatch.setenv("APP_ENV", "prod")
    Config.load_from_json(path)
    assert (Config.get_app_name(), Config.get_server_host(), Config.get_server_port()) == (
        "记事",
        "h",
        9000,
    )
    assert "'es': runs are kept in SQLite or PostgreSQL" in caplog.text
    assert "redis" not in caplog.text


async def test_a_beginner_s_slips_name_their_fix(start):
    with pytest.raises(ConfigError, match="wrap a function in FunctionTool"):
        await start(llm)
    mas = await start(llm(), oxy.ChatAgent(name="bot"))
    with pytest.raises(InvalidRequest, match="must be a dict"):
        await mas.call("bot", "Hello")
    with pytest.raises(InvalidRequest, match='group_id: it may hold no "/"'):
        await mas.chat_with_agent({"query": "Hello", "group_id": "a/b"})
