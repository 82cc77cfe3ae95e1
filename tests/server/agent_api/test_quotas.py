"""A user's crons and files are limited, even if they are sent at once."""

import asyncio
from collections import Counter

import pytest

from oxygraph import Config, oxy
from oxygraph.storage import uploads
from oxygraph.testing import ScriptedLLM


@pytest.fixture
async def post(start, connect):
    """`await post(user, times, path, **request)` gives the replies to so many at once."""
    keys = {name: f"key-of-{name}" for name in ("ann", "bob", "oncall")}
    components = ScriptedLLM(replies=lambda _: "Read."), oxy.ChatAgent(name="reader")
    http = await connect(await start(*components, api_keys=keys, operators=["oncall"]))

    def post(user, times, path, **request):
        request["headers"] = {"X-Api-Key": keys[user]}
        return asyncio.gather(*(http.post(path, **request) for _ in range(times)))

    return post


def statuses(replies):
    return Counter(reply.status_code for reply in replies)


async def test_crons(post):
    Config.set_quota_crons(2)
    ask = {"messages": [{"role": "user", "content": "Report"}]}
    cron = {"assistant_id": "reader", "schedule": "0 0 1 1 *", "input": ask}
    for user, expected in {
        "ann": {200: 2, 429: 3},
        "bob": {200: 2, 429: 3},
        "oncall": {200: 5},
    }.items():
        assert statuses(await post(user, 5, "/runs/crons", json=cron)) == expected


async def test_files_and_those_that_were_never_used_make_room(post, monkeypatch):
    Config.set_quota_upload_bytes(250_000)
    files = {"file": ("blob.bin", bytes(range(256)) * 400)}
    replies = await post("ann", 5, "/upload", files=files)
    assert statuses(replies) == {200: 2, 429: 3}
    assert statuses(await post("bob", 1, "/upload", files=files)) == {200: 1}
    assert statuses(await post("oncall", 3, "/upload", files=files)) == {200: 3}
    used = next(reply.json()["data"]["file_name"] for reply in replies if reply.is_success)
    turn = {"query": "Read", "attachments": [used]}
    await post("ann", 1, "/chat", json=turn)
    monkeypatch.setattr(uploads, "_SECONDS_TO_USE", 0)
    assert statuses(await post("ann", 1, "/upload", files=files)) == {200: 1}
    assert statuses(await post("ann", 1, "/chat", json=turn)) == {200: 1}
