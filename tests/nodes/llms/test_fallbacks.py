import pytest

from oxygraph import MAS, OxyState, oxy
from oxygraph.errors import ConfigError
from oxygraph.testing import Reply, ScriptedLLM, tool_call
from tests.nodes.llms.test_providers import ADD, chat, space, streamed
from tests.support import providers
from tests.support.providers import Provider, Refusal, Said, model_on

DOWN = Reply("down", status=503)


async def test_a_spare_answers_after_the_retries(serve, start, kind):
    down = await serve(Provider(lambda body: Refusal("down", 503)))
    spares = [ScriptedLLM(name="second", replies=[Reply(status=401)])]
    spares.append(ScriptedLLM(name="third", replies=["Here."]))
    llm = model_on(down, kind, retries=2, fallbacks=["second", "third"])
    mas = await start(llm, *spares, oxy.ChatAgent(name="agent"))
    response = await mas.chat_with_agent({"query": "Go."})
    assert (response.output, len(down.taken)) == ("Here.", 2)
    trace = await mas.trace(response.oxy_request.current_trace_id)
    (asked,) = trace.find("default_llm")
    assert [(n.callee, n.state.name) for n in asked.children] == [
        ("second", "FAILED"),
        ("third", "COMPLETED"),
    ]
    assert asked.extra["answered_by"] == "third" and "down" in asked.extra["fallback_cause"]
    assert response.extra["usage"] == trace.find("third")[0].usage


async def test_streamed_text_is_taken_back_and_the_spare_streams_as_the_agent(start):
    mas = await start(
        ScriptedLLM(replies=[Reply("It is 1", cut=True)], retries=1, fallbacks=["spare"]),
        ScriptedLLM(name="spare", replies=lambda _: Reply("Twelve, I say.", chunk_delay=0.04)),
        oxy.ChatAgent(name="agent"),
    )
    said = [e["content"] async for e in mas.stream({"query": "Go."}) if "stream" in e["type"]]
    taken_back = next(n for n, content in enumerate(said) if content.get("discarded"))
    deltas = [content["delta"] for content in said[taken_back:] if content["delta"]]
    assert "".join(deltas) == "Twelve, I say." and len(deltas) > 1
    assert len({(content["agent"], content["node_id"]) for content in said}) == 1


async def test_each_model_gets_only_its_own_reasoning(serve, kind):
    down = Refusal("down", 401)
    first = await serve(providers.DeepSeek([Said(calls=[ADD]), down, down]))
    spare = await serve(providers.Gemini([Said(calls=[ADD]), "Three."]))
    models = model_on(first, kind, fallbacks=["spare"]), model_on(spare, kind, name="spare")
    assert (await chat(space(*models))).output == "Three."
    assert "Thought 0" not in str(spare.taken) and "thought_signature" not in str(first.taken)
    assert "'s0'" in str(spare.taken[-1])


async def test_a_spare_in_the_text_protocol_is_told_the_tools_as_text(start):
    first = ScriptedLLM(
        replies=[Reply(calls=[ADD]), DOWN, DOWN], tool_calling="native", retries=1, fallbacks=["s"]
    )
    spare = ScriptedLLM(name="s", replies=[tool_call("add", a=3, b=4), "Seven."])
    assert (await streamed(await start(*space(first, spare))))[0] == "Seven."
    system, *_, result = spare.requests[1]
    assert "Tool: add" in system["content"] and result["content"].endswith("7")
    assert spare.tools == [[], []] and "tool_calls" not in str(spare.requests)


async def test_a_spare_with_a_smaller_window_gets_a_shorter_prompt(serve):
    narrow = await serve(providers.Narrow(lambda body: "Here."))
    first = ScriptedLLM(replies=lambda _: DOWN, retries=1, fallbacks=["spare"])
    memory = [{"role": role, "content": "word " * 2000} for role in ["user", "assistant"] * 4]
    system = [first, model_on(narrow, name="spare"), oxy.ChatAgent(name="agent")]
    assert (await chat(system, short_memory=memory)).output == "Here."


async def test_a_model_with_its_own_execute_falls_back():
    def broken(request):
        raise RuntimeError("no luck")

    first = oxy.MockLLM(name="default_llm", func_execute=broken, fallbacks=["spare"])
    spare = ScriptedLLM(name="spare", replies=["Here."])
    assert (await chat([first, spare, oxy.ChatAgent(name="agent")])).output == "Here."


async def test_when_all_fail_the_error_has_every_cause():
    first = ScriptedLLM(replies=[Reply("no key", status=401)], fallbacks=["spare"])
    spare = ScriptedLLM(name="spare", replies=[Reply("no model", status=404)])
    response = await chat([first, spare, oxy.ChatAgent(name="agent")])
    assert response.state is OxyState.FAILED
    assert "no key" in response.output and "no model" in response.output


@pytest.mark.parametrize(
    ("name", "cause"),
    [("spar", "Did you mean 'spare'"), ("agent", "no model"), ("spare", "in a cycle")],
)
async def test_a_wrong_fallback_fails_at_start_up(name, cause):
    back = ["default_llm"] if name == "spare" else []
    models = [ScriptedLLM(fallbacks=[name]), ScriptedLLM(name="spare", fallbacks=back)]
    with pytest.raises(ConfigError, match=cause):
        await MAS.create(oxy_space=[*models, oxy.ChatAgent(name="agent")], storage="memory")
