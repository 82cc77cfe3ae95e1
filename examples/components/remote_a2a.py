"""One system serves its master over A2A. Another calls it, and approves what it asks to do."""

import asyncio

from oxygraph import MAS, Config, oxy
from oxygraph.testing import ScriptedLLM, tool_call


def book(city: str) -> str:
    """Book a flight."""
    return f"Booked a flight to {city}."


their_space = [
    ScriptedLLM(replies=[tool_call("book", city="Oslo"), "Your flight to Oslo is booked."]),
    oxy.FunctionTool(func_process=book, needs_approval=True),
    oxy.ReActAgent(name="travel", desc="Books flights.", tools=["book"]),
]


async def main():
    Config.set_server_auto_open_webpage(False)
    async with MAS(oxy_space=their_space, storage="memory") as theirs:
        service = await theirs.start_web_service(port=0, wait=False, enable_a2a_server=True)
        agent = oxy.A2AClientAgent(name="travel", server_url=f"{service.url}/a2a", streaming=True)
        async with MAS(oxy_space=[agent]) as ours:
            paused = await ours.chat_with_agent({"query": "Fly me to Oslo."})
            (question,) = paused.extra["interrupts"]
            print("It asks:", question["value"]["action_requests"])
            answers = {question["id"]: {"decisions": [{"type": "approve"}]}}
            print((await ours.resume(paused.oxy_request.current_trace_id, answers)).output)


if __name__ == "__main__":
    asyncio.run(main())
