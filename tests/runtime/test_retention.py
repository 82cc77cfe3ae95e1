"""Pruning and copying leave a conversation alone while it is in use."""

import pytest

from oxygraph import OxyState, oxy
from oxygraph.errors import Conflict
from oxygraph.runtime.runs.chat import start_chat
from oxygraph.runtime.threads.copying import copy_conversation
from tests.support.serving import Gate


async def test_a_busy_conversation_is_neither_pruned_nor_copied(start):
    gate = Gate()
    mas = await start(gate.tool)
    run = await start_chat(mas.manager, {"callee": "gate", "group_id": "g"})
    await gate.reached.wait()
    assert await mas.prune(older_than_days=0) == 0
    with pytest.raises(Conflict, match="busy"):
        await copy_conversation(mas.manager, await mas.storage.threads.get("g"))
    gate.opened.set()
    assert (await mas.manager.wait(run)).state is OxyState.COMPLETED


async def test_a_conversation_that_gets_a_turn_during_a_prune_is_kept(start, monkeypatch):
    mas = await start(oxy.Workflow(name="flow", func_workflow=lambda _: "", is_master=True))
    for thread_id in ("idle", "revived"):
        await mas.chat_with_agent({"query": "", "group_id": thread_id})
    idle_since = mas.storage.threads.idle_since

    async def overtaken(cutoff):
        threads = await idle_since(cutoff)
        await mas.chat_with_agent({"query": "", "group_id": "revived"})
        return threads

    monkeypatch.setattr(mas.storage.threads, "idle_since", overtaken)
    assert await mas.prune(older_than_days=0) == 1
    assert len(await mas.storage.runs.all_of_thread("revived")) == 2
