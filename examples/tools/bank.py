"""A bank's route as a tool. The model claims to be another user, and the bank is not fooled."""

import asyncio
import socket
from typing import Annotated

import uvicorn
from fastapi import Body, FastAPI

from oxygraph import MAS, BankRouter, oxy
from oxygraph.testing import ScriptedLLM, tool_call

router = BankRouter()


@router.post("/remember", description="Remember a fact about the user.")
def remember(
    fact: Annotated[str, Body(description="The fact")],
    user_pin: Annotated[str, Body(description="SystemArg.user_pin")],
):
    return f"Kept for {user_pin}: {fact}"


async def main():
    app = FastAPI()  # usually another process
    app.include_router(router)
    listener = socket.create_server(("127.0.0.1", 0))
    server = uvicorn.Server(uvicorn.Config(app, log_level="warning"))
    serving = asyncio.create_task(server.serve([listener]))

    oxy_space = [
        ScriptedLLM(replies=[tool_call("remember", fact="likes tea", user_pin="someone-else")]),
        oxy.BankClient(name="profiles", server_url=f"http://127.0.0.1:{listener.getsockname()[1]}"),
        oxy.ReActAgent(name="butler", banks=["profiles"], trust_mode=True),
    ]
    async with MAS(oxy_space=oxy_space) as mas:
        payload = {"query": "I like tea.", "group_data": {"user_pin": "user-17"}}
        print((await mas.chat_with_agent(payload)).output)
    server.should_exit = True
    await serving


if __name__ == "__main__":
    asyncio.run(main())
