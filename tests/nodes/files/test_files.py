"""Documents, encodings and images on their way to a model, and what the user hears of them."""

import asyncio
import base64
from datetime import date
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import docx
import openpyxl
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from PIL import Image
from pypdf import PdfReader, PdfWriter
from pypdf.generic import DictionaryObject, NameObject, StreamObject

from oxygraph import Config, oxy, preset_tools
from oxygraph.schemas.attachments import NAME
from oxygraph.testing import ScriptedLLM, tool_call


def saved(save):
    save(buffer := BytesIO())
    return buffer.getvalue()


def pdf(*texts, password=None):
    """A page for each text. An empty one has a drawing, as a scan has."""
    writer = PdfWriter()

    def named(**entries):
        return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})

    font = named(Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica"))
    for text in texts:
        page, content = writer.add_blank_page(300, 300), StreamObject()
        content.set_data(f"BT /F 12 Tf 9 9 Td ({text}) Tj ET".encode() if text else b"0 0 9 9 re f")
        page[NameObject("/Resources")] = named(Font=named(F=font))
        page.replace_contents(content)
    if password:
        writer.encrypt(password)
    return saved(writer.write)


def word():
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Draft"
    document.add_paragraph("合同 for tea")
    for cell, text in zip(document.add_table(1, 2).rows[0].cells, ("Tea", "12"), strict=True):
        cell.text = text
    document.add_paragraph("Signed")
    return saved(document.save)


def excel():
    book = openpyxl.Workbook()
    book.active.append(["螺丝, M4", 12, date(2030, 1, 2)])
    book.create_sheet("Notes")["B3"] = "late"
    return saved(book.save)


def picture(size, kind="PNG"):
    return saved(lambda file: Image.new("RGB", size).save(file, kind))


def sizes_in(messages):
    parts = [part for m in messages if isinstance(m["content"], list) for part in m["content"]]
    urls = [part["image_url"]["url"] for part in parts if part["type"] == "image_url"]
    return [Image.open(BytesIO(base64.b64decode(url.partition(",")[2]))).size for url in urls]


@pytest.fixture
def reading(start):
    """`await reading(**fields)` gives a function that attaches files, and the model."""

    async def reading(**fields):
        llm = ScriptedLLM(replies=lambda messages: "Seen.", **fields)
        mas = await start(llm, oxy.ChatAgent(name="bot"), storage="memory")

        async def attach(data, name="file.bin"):
            Path(name).write_bytes(data)
            response = await mas.chat_with_agent({"query": "Read", "attachments": [name]})
            return llm.requests[-1][-1]["content"], response.extra.get("unread_files", [])

        return attach, llm

    return reading


async def test_the_text_of_documents_reaches_the_model(reading):
    attach, _ = await reading()
    for data, text in [
        (pdf("Total: 42 EUR"), "[Page 1]\nTotal: 42 EUR"),
        (word(), "合同 for tea\nTea | 12\nSigned\n[Header]\nDraft"),
        (excel(), '[Sheet Sheet]\n"螺丝, M4",12,2030-01-02\n[Sheet Notes]\n,late'),
    ]:
        shown, unread = await attach(data)
        assert shown.endswith(f">\n{text}\n</file>") and unread == []


async def test_the_user_hears_why_a_file_was_not_read_whole(reading):
    attach, _ = await reading(max_file_size_bytes=200_000)
    with ZipFile(bomb := BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/workbook.xml", bytes(101 * 2**20))
    for data, cause, is_partial in [
        ("品名,数量\n螺丝,12\n".encode("gbk"), "encoding is not UTF-8", False),
        ("item;price\ncafé;3 €\ncrème brûlée;7 €\n".encode("cp1252"), "Save it as UTF-8", False),
        (b"a" * 50_001, "first 50,000 characters", True),
        (b"a" * 200_001, "max_file_size_bytes", False),
        (pdf("One", "", "Three"), "need OCR (page 2).", True),
        (pdf(""), "If it is a scan", False),
        (pdf("Hush", password="x"), "has a password", False),
        (pdf("Cut")[:200], "damaged", False),
        (b"\xd0\xcf\x11\xe0 and so on", "old format", False),
        (bomb.getvalue(), "over 100 MiB", False),
        (word()[:3000], "no PDF, .docx", False),
        (picture((2, 2)), "is_multimodal_supported", False),
    ]:
        shown, (unread,) = await attach(data, "stock.csv")
        assert cause in unread["reason"]
        assert (unread["file_name"], unread["is_partial"]) == ("stock.csv", is_partial)
        assert ("<file" in shown) == is_partial


async def test_a_remote_caller_hears_it_too(start, connect):
    mas = await start(ScriptedLLM(replies=lambda messages: "Seen."), oxy.ChatAgent(name="bot"))
    client = await connect(mas)
    stored = await client.post("/upload", files={"file": ("a.csv", "é;1".encode("cp1252"))})
    assert "UTF-8" in stored.json()["data"]["warning"]
    payload = {"query": "Read", "attachments": [stored.json()["data"]["file_name"]]}
    assert (await client.post("/chat", json=payload)).json()["unread_files"][0]["reason"]
    assert "not UTF-8" in (await client.post("/sse/chat", json=payload)).text


async def test_an_image_that_a_sub_agent_saw_counts_as_read(start):
    def blind(messages):
        name = NAME.search(str(messages))[0]
        return "Done." if len(messages) > 2 else tool_call("eye", query=name)

    eye = ScriptedLLM(name="vision", replies=["A dot."], is_multimodal_supported=True)
    agents = (
        oxy.ReActAgent(name="bot", sub_agents=["eye"]),
        oxy.ChatAgent(name="eye", llm_model="vision"),
    )
    mas = await start(ScriptedLLM(replies=blind), eye, *agents)
    Path("dot.png").write_bytes(picture((2, 2)))
    response = await mas.chat_with_agent({"query": "Who?", "attachments": ["dot.png"]})
    assert sizes_in(eye.requests[0]) == [(2, 2)] and "unread_files" not in response.extra


async def test_urls_become_data_within_the_model_s_limits(reading):
    files = {"big.jpg": picture((400, 100), "JPEG"), "old.bmp": picture((4, 4), "BMP")}
    files |= {"clip.mp4": b"\0video", "film.mp4": b"\0a long video", "page": b"<html>"}

    async def serve_file(request):
        return web.Response(body=files[request.match_info["name"]])

    app = web.Application()
    app.router.add_get("/{name}", serve_file)
    limits = {"max_image_pixels": 400, "max_video_size": 9, "base64_video_prefix": "data:video"}
    attach, llm = await reading(
        is_multimodal_supported=True, is_convert_url_to_base64=True, **limits
    )

    def part(url, kind="image_url"):
        return {"type": kind, kind: {"url": str(url)}}

    async def ask(query):
        response = await llm.mas.chat_with_agent({"query": query})
        return sizes_in(llm.requests[-1]), str(response.extra.get("unread_files"))

    async with TestServer(app) as site:
        url = site.make_url
        assert (await ask([part(url("/big.jpg")), part(url("/old.bmp"))]))[0] == [(40, 10), (4, 4)]
        assert (await ask(f"What is ![this]({url('/big.jpg')})?"))[0] == [(40, 10)]
        assert "It is no image" in (await ask([part(url("/page"))]))[1]
        await ask([part(url(f"/{name}.mp4"), "video_url") for name in ("clip", "film")])
        sent = [each["video_url"]["url"] for each in llm.requests[-1][-1]["content"]]
        assert sent == ["data:video;base64,AHZpZGVv", str(url("/film.mp4"))]
        Config.set_tool_allowed_hosts([])
        sizes, unread = await ask([part(url("/big.jpg"))])
        assert sizes == [] and "not allowed" in unread

    await attach(files["big.jpg"], "big.jpg")
    assert sizes_in(llm.requests[-1]) == [(40, 10)]
    assert (await attach(files["clip.mp4"], "clip.mp4"))[0][-1]["type"] == "video_url"
    assert (await ask([part("big.jpg")]))[0] == []  # a query may be a remote caller's
    await llm.mas.call(
        "default_llm", {"messages": [{"role": "user", "content": [part("big.jpg")]}]}
    )
    assert sizes_in(llm.requests[-1]) == [(40, 10)]


async def test_the_document_tools_stay_in_their_folder_and_read_attachments(start):
    def reply(messages):
        if len(messages) > 2:
            return messages[-1]["content"]
        return tool_call("extract_pdf_text", path=NAME.search(str(messages))[0], page_range="2")

    root = Path("papers")
    root.mkdir()
    for name, data in {"a.pdf": pdf("One", "Two"), "b.docx": word(), "c.xlsx": excel()}.items():
        (root / name).write_bytes(data)
    Path("outside.pdf").write_bytes(pdf("Not", "Yours"))
    agent = oxy.ReActAgent(name="bot", tools=["document_tools"])
    mas = await start(ScriptedLLM(replies=reply), preset_tools.make_document_tools(root), agent)
    for tool, arguments, expected in [
        ("read_docx", {"path": "b.docx"}, "Tea | 12"),
        ("read_excel", {"path": "c.xlsx", "sheet_name": "Notes"}, ",late"),
        ("read_excel", {"path": "c.xlsx", "sheet_name": "x"}, "only Sheet, Notes"),
        ("read_excel", {"path": "a.pdf"}, "but a PDF file"),
        ("extract_pdf_text", {"path": "a.pdf", "page_range": "3"}, "the pages 1 to 2"),
        ("extract_pdf_text", {"path": "../outside.pdf"}, "outside the root"),
        ("merge_pdfs", {"pdf_paths": ["a.pdf"] * 2, "output_path": "d.pdf"}, "4 pages"),
        ("split_pdf", {"path": "d.pdf", "page_range": "2-3", "output_path": "e.pdf"}, "2 pages"),
        ("split_pdf", {"path": "d.pdf", "page_range": "1", "output_path": "a.pdf"}, "File exists"),
        ("get_pdf_info", {"path": "e.pdf"}, "'page_count': 2"),
    ]:
        (outcome,) = await asyncio.gather(mas.call(tool, arguments), return_exceptions=True)
        assert expected in str(outcome)
    assert [page.extract_text() for page in PdfReader(root / "e.pdf").pages] == ["Two", "One"]
    answer = await mas.chat_with_agent({"query": "Page 2?", "attachments": ["outside.pdf"]})
    assert answer.output.endswith("[Page 2]\nYours")
