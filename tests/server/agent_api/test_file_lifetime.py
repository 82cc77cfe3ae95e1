"""A file lasts as long as anything refers to it, and its loss is told."""

import stat
from pathlib import Path

import pytest
from langgraph_sdk.client import LangGraphClient

from oxygraph import oxy
from oxygraph.testing import ScriptedLLM, tool_call
from tests.support.cluster.processes import until


class Office:
    async def open(self, start, connect):
        self.llm = ScriptedLLM(replies=lambda messages: "Read.")
        self.mas = await start(self.llm, oxy.ChatAgent(name="reader"))
        self.http = await connect(self.mas)
        self.sdk = LangGraphClient(self.http)
        reply = await self.http.post("/upload", files={"file": ("stock.txt", b"12 pens")})
        self.name = reply.json()["data"]["file_name"]
        self.input = {"messages": [{"role": "user", "content": f"Read {self.name}"}]}
        await self.mas.chat_with_agent({"query": self.name, "group_id": "first"})
        return self

    async def has_file(self):
        return (await self.http.get("/upload", params={"file_name": self.name})).is_success


@pytest.fixture
async def office(start, connect):
    return await Office().open(start, connect)


async def test_a_cron_keeps_its_file_through_its_firings_and_a_prune(office):
    cron = await office.sdk.crons.create("reader", schedule="* * * * * *", input=office.input)
    await until(lambda: len(office.llm.requests) > 1)
    await office.sdk.crons.update(cron["cron_id"], enabled=False)
    await until(lambda: not office.mas.manager.dispatcher.jobs)
    await office.mas.prune(0)
    assert "12 pens" in office.llm.requests[1][-1]["content"]
    assert await office.has_file()
    await office.sdk.crons.delete(cron["cron_id"])
    await office.mas.prune(0)
    assert not await office.has_file()


async def by_a_delayed_run(office):
    thread_id = (await office.sdk.threads.create())["thread_id"]
    await office.sdk.runs.create(thread_id, "reader", input=office.input, after_seconds=3600)
    return thread_id


async def by_a_state_update(office):
    thread_id = (await office.sdk.threads.create(graph_id="reader"))["thread_id"]
    await office.sdk.threads.update_state(thread_id, office.input)
    return thread_id


async def by_a_copy(office):
    return (await office.sdk.threads.copy("first"))["thread_id"]


@pytest.mark.parametrize("refer", [by_a_delayed_run, by_a_state_update, by_a_copy])
async def test_a_file_goes_with_the_last_conversation_that_names_it(office, refer):
    other = await refer(office)
    await office.mas.delete_conversation("first")
    assert await office.has_file()
    await office.mas.delete_conversation(other)
    assert not await office.has_file()


async def test_a_tool_s_copy_is_in_a_private_folder(start, office):
    modes = []

    def look(file: str):
        modes.append(stat.S_IMODE(Path(file).parent.stat().st_mode))

    llm = ScriptedLLM(replies=[tool_call("look", file=office.name), "Seen."])
    tool = oxy.FunctionTool(name="look", func_process=look)
    mas = await start(llm, tool, oxy.ReActAgent(name="looker", tools=["look"]))
    await mas.chat_with_agent({"query": "Look"})
    assert modes == [0o700]


async def test_the_user_is_told_of_a_file_that_is_gone(office):
    await office.mas.delete_conversation("first")
    response = await office.mas.chat_with_agent({"query": f"Read {office.name}"})
    (file,) = response.extra["unread_files"]
    assert file["name"] == office.name
    assert "attach it again" in file["reason"]
