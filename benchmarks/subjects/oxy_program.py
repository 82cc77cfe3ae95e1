"""One program for both oxygraph and OxyGent, with their default storage and logs."""

import asyncio
import importlib
import json
from typing import Any

from benchmarks.subjects.driver import AIDES, OPTIONS, URL, add, drive

package = importlib.import_module(OPTIONS["package"])
schemas = importlib.import_module(f"{OPTIONS['package']}.schemas")
oxy = package.oxy
IS_OXYGENT = OPTIONS["package"] == "oxygent"


def parse_call_list(text: str, request: Any = None) -> Any:
    """OxyGent's own parser reads one call, so it cannot fan out."""
    if text.startswith(("[", "{")):
        state, output = schemas.LLMState.TOOL_CALL, json.loads(text)
    else:
        state, output = schemas.LLMState.ANSWER, text
    return schemas.LLMResponse(state=state, output=output, ori_response=text)


def oxy_space() -> list[Any]:
    model = getattr(oxy, OPTIONS.get("llm", "HttpLLM"))(
        name="default_llm",
        base_url=URL,
        api_key="none",
        model_name="m",
        llm_params={"stream": True},
        semaphore=2000,
    )
    names = ["add", *(f"add_{n}" for n in range(OPTIONS.get("tools", 1) - 1))]
    parser = {"func_parse_llm_response": parse_call_list} if IS_OXYGENT else {}
    return [
        model,
        *(
            oxy.FunctionTool(name=name, desc="Adds two numbers.", func_process=add)
            for name in names
        ),
        oxy.ReActAgent(name="solo", tools=names, is_master=True, max_react_rounds=200),
        oxy.ReActAgent(name="boss", sub_agents=AIDES, **parser),
        *(oxy.ReActAgent(name=name, desc="Helps.", tools=["add"]) for name in AIDES),
    ]


async def main() -> None:
    package.Config.set_server_auto_open_webpage(False)
    async with package.MAS(oxy_space=oxy_space()) as mas:
        last_trace_id = ""

        async def ask(query: str) -> str:
            nonlocal last_trace_id
            payload = {"query": query, "callee": "boss" if query.startswith("fan") else "solo"}
            if IS_OXYGENT:
                return str((await mas.chat_with_agent(payload)).output)
            if OPTIONS.get("one_conversation"):
                payload["from_trace_id"] = last_trace_id
            *_, answer = [event async for event in mas.stream(payload)]
            last_trace_id = answer["current_trace_id"]
            return str(answer["content"])

        if "port" in OPTIONS:
            await mas.start_web_service(port=OPTIONS["port"])
        else:
            await drive(ask)


asyncio.run(main())
