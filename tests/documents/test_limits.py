"""No document can stall or exhaust the server, or keep another user's document waiting."""

import asyncio

import httpx

from oxygraph import oxy
from oxygraph.documents import reading
from oxygraph.testing import ScriptedLLM
from tests.documents.samples import paragraph, pdf, rewritten, run, text_at, word, workbook


async def test_a_document_past_the_limit_of_memory_is_refused(read, monkeypatch):
    monkeypatch.setattr(reading, "MAX_MEMORY_BYTES", 64 * 2**20)
    wide_word = rewritten(word(paragraph(run("Long"))), {"Long": "x" * 40_000_000})
    wide_row = workbook(lambda book, sheet: sheet.write_row(0, 0, ["x" * 30_000] * 3000))
    for data in (wide_word, wide_row):
        text, warning = await read(data)
        assert not text and "more than 64 MiB of memory" in warning
    assert await read(word(paragraph(run("Small")))) == ("Small", "")


async def test_an_endless_row_is_refused_before_it_has_taken_the_memory(read):
    data = workbook(lambda book, sheet: sheet.write(0, 0, 1))
    _, warning = await read(rewritten(data, {"</row>": "<c/>" * 2_000_000 + "</row>"}))
    assert "row or paragraph in it is too big" in warning


async def test_of_a_long_document_only_the_beginning_is_parsed(read, monkeypatch):
    monkeypatch.setattr(reading, "MAX_MEMORY_BYTES", 64 * 2**20)
    many = paragraph(run("Again and again, " * 5)) * 100_000
    text, warning = await read(rewritten(word(), {"<w:body>": f"<w:body>{many}"}))
    assert text.startswith("Again") and "only the first 50,000 characters" in warning


async def test_a_document_past_the_limit_of_time_is_refused(read, monkeypatch):
    endless = pdf("".join(text_at(10, y / 30, f"{y} " * 200, size=1) for y in range(5000)))
    monkeypatch.setattr(reading, "MAX_PROCESSOR_SECONDS", 1)
    monkeypatch.setattr(reading, "MAX_MEMORY_BYTES", 2**33)  # or a fast machine meets this first
    assert "takes more than 1 s" in (await read(endless))[1]
    monkeypatch.setattr(reading, "MAX_SECONDS", 0.01)
    assert "takes more than" in (await read(pdf(text_at(10, 10, "Short"))))[1]


async def test_one_user_s_documents_do_not_keep_another_waiting(start):
    keys = {"ann": "a" * 32, "bob": "b" * 32}
    mas = await start(ScriptedLLM(replies=[]), oxy.ChatAgent(name="bot"), api_keys=keys)
    transport = httpx.ASGITransport(mas.create_app())
    async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:

        def upload(key, data):
            headers = {"Authorization": f"Bearer {key * 32}"}
            return client.post("/upload", files={"file": ("a.pdf", data)}, headers=headers)

        short = pdf(text_at(10, 10, "Short"))
        anns = [asyncio.create_task(upload("a", short)) for _ in range(40)]
        await asyncio.wait(anns, return_when=asyncio.FIRST_COMPLETED)
        reply = await upload("b", short)
        assert reply.status_code == 200 and "warning" not in reply.json()["data"]
        assert sum(task.done() for task in anns) < 20
        for task in anns:
            task.cancel()
        await asyncio.wait(anns)
