"""An agent's prompt is edited over HTTP while the system runs, and then reverted."""

import asyncio

import httpx

from oxygraph import MAS, oxy
from oxygraph.testing import ScriptedLLM

PROMPT = "/api/prompts/greeter_prompt"


async def main():
    oxy_space = [
        ScriptedLLM(replies=lambda m: "Bonjour." if "French" in m[0]["content"] else "Hello."),
        oxy.ChatAgent(name="greeter", prompt="Greet in English.", use_live_prompt=True),
    ]
    async with MAS(oxy_space=oxy_space, storage="memory") as mas:
        transport = httpx.ASGITransport(mas.create_app())
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
            await client.put(PROMPT, json={"prompt_content": "Greet in French."})
            print(await mas.call("greeter", {"query": "Hi"}))

            await client.post(f"{PROMPT}/revert/1")
            print(await mas.call("greeter", {"query": "Hi"}))

            for version in (await client.get(f"{PROMPT}/history")).json()["data"]:
                print(version["version"], version["prompt_content"])


if __name__ == "__main__":
    asyncio.run(main())
