"""Makes the same SDK calls of LangGraph's own server and of ours, and compares the replies.

Both serve the same agents. What is compared is each reply's shape, and the words that are fixed.
"""

import json
import re
from pathlib import Path

import httpx
import pytest
from langgraph_sdk import get_client

from tests.support.shop import APPROVE, Shop, ask

AGENT = """
import asyncio, functools
from oxygraph import MAS
from tests.support.shop import Shop

@functools.cache
def system():
    return asyncio.create_task(MAS.create(oxy_space=Shop().components(), storage="memory"))

async def graph():
    return (await system()).graph()
"""
UNKNOWN = "00000000-0000-4000-8000-000000000000"
FIXED = {"status", "event", "type", "content", "next", "multitask_strategy", "on_run_completed"}
FREE_FORM = {"metadata", "config", "configurable", "kwargs", "payload", "checkpoint_map", "flags"}
KNOWN = Path(__file__).with_name("differences.txt")


def facts(value, path=""):
    """One line for each field, with its type. A list's items are told together."""
    path = re.sub("[0-9a-f-]{32,}", "ID", path)
    name = path.rpartition(".")[2]
    if name in FIXED and not isinstance(value, dict):
        return {f"{path} = {value!r}"}
    if isinstance(value, dict) and value and name not in FREE_FORM and "schema" not in name:
        return {fact for key, item in value.items() for fact in facts(item, f"{path}.{key}")}
    if isinstance(value, list) and value:
        return {fact for item in value for fact in facts(item, f"{path}[]")}
    return {f"{path}: {type(value).__name__}"}


async def replies(url):
    found = set()

    async def note(name, call):
        try:
            reply = await call
        except httpx.HTTPStatusError as error:
            reply = {"status": error.response.status_code}
        found.update(facts(reply, name))
        return reply

    async def note_stream(name, parts):
        parts = [(part.event.partition(":")[0], part.data) async for part in parts]
        found.update(*(facts(data, f"{name}/{event}") for event, data in parts))

    async with get_client(url=url, api_key=None) as sdk:
        assistants, threads, runs, crons = sdk.assistants, sdk.threads, sdk.runs, sdk.crons
        (boss,) = await note("assistants_search", assistants.search(graph_id="boss"))
        await note("assistants_graph", assistants.get_graph(boss["assistant_id"]))
        await note("assistants_schemas", assistants.get_schemas(boss["assistant_id"]))
        mine = (await note("assistants_create", assistants.create("boss")))["assistant_id"]
        await note("assistants_update", assistants.update(mine, name="Mine"))
        await note("assistants_versions", assistants.get_versions(mine))
        await note("assistants_delete", assistants.delete(mine))
        await note("assistants_unknown", assistants.get(UNKNOWN))

        thread = (await note("threads_create", threads.create()))["thread_id"]
        await note("threads_taken", threads.create(thread_id=thread))
        await note("threads_unknown", threads.get(UNKNOWN))
        await note("state_empty", threads.get_state(thread))
        await note("runs_wait", runs.wait(thread, "boss", input=ask("do shout tea")))
        await note("runs_paused", runs.wait(thread, "boss", input=ask("do ship tea")))
        await note("runs_list", runs.list(thread))
        await note("threads_paused", threads.get(thread))
        await note("state_paused", threads.get_state(thread))
        await note("runs_resume", runs.wait(thread, "boss", command={"resume": APPROVE}))
        await note("state_history", threads.get_history(thread, limit=2))
        await note("state_update", threads.update_state(thread, ask("more"), as_node="conclude"))
        await note("threads_update", threads.update(thread, metadata={"a": 1}))
        await note("threads_search", threads.search(metadata={"a": 1}))
        await note("threads_count", threads.count())

        for mode in ("values", "updates", "messages", "messages-tuple", "custom", "tasks"):
            options = {"input": ask("do shout tea"), "stream_mode": mode}
            await note_stream(f"stream_{mode}", runs.stream(None, "boss", **options))
        await note_stream("stream_paused", runs.stream(None, "boss", input=ask("do ship tea")))
        await note_stream("stream_failed", runs.stream(None, "boss", input=ask("fail")))

        later = runs.create(thread, "boss", input=ask("later"), after_seconds=600)
        run_id = (await note("runs_delayed", later))["run_id"]
        await note("threads_delayed", threads.get(thread))
        rejected = runs.create(thread, "boss", input=ask("no"), multitask_strategy="reject")
        await note("runs_rejected", rejected)
        await note("runs_cancel", runs.cancel(thread, run_id))
        batch = [{"assistant_id": "boss", "input": ask("hi"), "after_seconds": 600}]
        await note("runs_batch", runs.create_batch(batch))
        await note("runs_unknown", runs.get(thread, UNKNOWN))
        await note("runs_unknown_assistant", runs.create(thread, "nobody", input=ask("hi")))

        yearly = {"schedule": "0 9 1 1 *", "input": ask("hi")}
        cron = await note("crons_create", crons.create("boss", timezone="Asia/Tokyo", **yearly))
        await note("crons_for_thread", crons.create_for_thread(thread, "boss", **yearly))
        await note("crons_update", crons.update(cron["cron_id"], enabled=False))
        await note("crons_search", crons.search(thread_id=thread))
        await note("crons_count", crons.count())
        await note("crons_delete", crons.delete(cron["cron_id"]))
        await note("crons_bad", crons.create("boss", schedule="often", input=ask("hi")))

        await note("store_put", sdk.store.put_item(["a"], "k", {"n": 1}))
        await note("store_get", sdk.store.get_item(["a"], "k"))
        await note("store_search", sdk.store.search_items(["a"]))
        await note("store_namespaces", sdk.store.list_namespaces())
        await note("store_unknown", sdk.store.get_item(["a"], "none"))
        await note("threads_delete", threads.delete(thread))
    return found


def differences(theirs, ours):
    lines = [f"{fact} (theirs)" for fact in theirs - ours]
    return sorted(lines + [f"{fact} (ours)" for fact in ours - theirs])


@pytest.mark.timeout(300)
async def test_the_replies_differ_only_as_the_docs_say(langgraph_dev, start, serve):
    Path("agent.py").write_text(AGENT)
    config = {"dependencies": ["."], "graphs": {"boss": "./agent.py:graph"}}
    Path("langgraph.json").write_text(json.dumps(config))
    theirs = await replies(langgraph_dev())
    ours = await replies(await serve(await start(*Shop().components())))
    assert differences(theirs, ours) == KNOWN.read_text().splitlines()
