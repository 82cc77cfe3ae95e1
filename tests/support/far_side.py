"""The remote system. As a script, it serves on the port given and prints its URL."""

import asyncio
import os
import sys
from pathlib import Path

from langgraph.types import interrupt

from oxygraph import MAS, Config, oxy
from oxygraph.testing import Reply, ScriptedLLM, tool_call


class FarSide:
    """Its agent `far` calls each tool that the query names, or else repeats all it was asked."""

    def __init__(self):
        self.ran = []
        self.begun, self.release, self.cancelled = (asyncio.Event() for _ in range(3))
        self.hub = hub = oxy.FunctionHub(name="kit", needs_approval=["pay"])

        @hub.tool
        async def slow():
            self.ran.append("slow")
            self.begun.set()
            try:
                await self.release.wait()
            except asyncio.CancelledError:
                self.cancelled.set()
                raise
            return "at last"

        @hub.tool
        async def pay():
            self.ran.append("pay")
            return "paid"

        @hub.tool
        async def ask():
            return f"{interrupt('City?')} on {interrupt('Day?')}"

        @hub.tool
        async def process():
            return os.getpid()

        @hub.tool
        async def hang_once():
            if not Path("hung").exists():
                Path("hung").touch()
                await asyncio.Future()
            return "recovered"

        self.llm = ScriptedLLM(replies=self.reply)
        agent = oxy.ReActAgent(name="far", desc="Lives far away.", tools=["kit"])
        self.oxy_space = [self.llm, hub, agent]

    def reply(self, messages):
        last = messages[-1]["content"]
        if "execution result" in last:
            return "; ".join(line.split(": ", 1)[1] for line in last.splitlines() if line)
        if last == "fail":
            return Reply("No credit.", status=402)
        if tools := [word for word in last.split() if word in self.hub.function_tools]:
            return "\n".join(map(tool_call, tools))
        return " > ".join(message["content"] for message in messages if message["role"] == "user")


async def main(port):
    Config.set_server_auto_open_webpage(False)
    async with MAS(oxy_space=FarSide().oxy_space, storage="sqlite:///far.db") as mas:
        await mas.start_web_service(port=port)


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1])))
