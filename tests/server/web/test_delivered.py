"""Files in the chat: those that a turn delivers, the workspace's, and attachments."""

from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from playwright.async_api import expect

from oxygraph import Config, oxy, preset_tools
from oxygraph.nodes.files.delivery import deliver
from oxygraph.testing import ScriptedLLM, tool_call
from tests.server.web.browser import ON_THE_SHARED_LOOP, button, downloaded, say
from tests.support.serving import Gate, echo, workflow

pytestmark = [ON_THE_SHARED_LOOP, pytest.mark.sqlite_only]

KEY = "the-long-key-of-ann"
PAGE = b"<svg xmlns='http://www.w3.org/2000/svg' onload='window.hit = 1'/>".ljust(1500)


async def test_a_picture_is_shown_and_another_file_downloads(start, serve, visit):
    async def work(request):
        Image.new("RGB", (1600, 1000), "teal").save(chart := BytesIO(), "PNG")
        await deliver(request, "chart.png", chart.getvalue())
        await deliver(request, "<b>Q1 图.svg", PAGE)
        return "Here they are."

    url = await serve(await start(workflow(work)), api_keys={"ann": KEY})
    page = await visit(url, key=KEY)
    await say(page, "Report, please")
    picture = page.get_by_role("img", name="chart.png")
    await expect(picture).to_be_visible()
    await page.reload()
    await expect(picture).to_be_visible()
    assert 400 < (await picture.bounding_box())["width"] < 900
    await picture.click()
    enlarged = page.get_by_role("dialog").get_by_role("img")
    assert 1000 < (await enlarged.bounding_box())["width"] < 1440
    await enlarged.click()
    assert (await enlarged.bounding_box())["width"] == 1600
    await page.keyboard.press("Escape")

    async with page.expect_download() as download:
        await page.get_by_role("button", name="<b>Q1 图.svg 1.5kB").click()
    assert Path(await (await download.value).path()).read_bytes() == PAGE
    assert await page.evaluate("window.hit") is None


async def test_the_workspace_shows_while_a_turn_runs(start, serve, visit):
    gate = Gate()
    write = tool_call(
        "write_file", path="site/<b>a.html", content="<script>window.hit = 1</script>"
    )
    mas = await start(
        ScriptedLLM(replies=[write, tool_call("gate"), "Done."]),
        preset_tools.make_workspace_tools(runs_code=False),
        gate.tool,
        oxy.ReActAgent(name="writer", tools=["workspace_tools", "gate"]),
    )
    page = await visit(await serve(mas, api_keys={"ann": KEY}), key=KEY)
    await say(page, "A page, please")
    await button(page, "Workspace 1").click()
    file = await downloaded(page, "site/<b>a.html 31B")
    assert Path(await file.path()).read_text() == "<script>window.hit = 1</script>"
    assert await page.evaluate("window.hit") is None
    gate.opened.set()


PASTE = """(box, [text, name]) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    clipboardData.items.add(new File(["picture"], name, { type: "image/png" }));
    return box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
}"""


async def test_a_files_trouble_is_told_in_chinese_and_cells_paste_as_text(start, serve, visit):
    Config.set_server_max_upload_bytes(100_000)
    page = await visit(await serve(await start(*echo())), locale="zh-CN")
    box, composer = page.get_by_role("textbox", name="消息"), page.locator(".composer")
    assert await box.evaluate(PASTE, ["1\t2\n", "image.png"])  # so the browser pastes the text
    await box.evaluate(PASTE, ["", "shot.png"])
    await expect(composer.locator(".chip")).to_have_text(["shot.png"])

    files = {"old.csv": "价格".encode("gbk"), "long.txt": b"a" * 60_000, "big.txt": b"a" * 200_000}
    await composer.locator("[type=file]").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files.items()]
    )
    not_utf8 = "它的编码不是 UTF-8，也无法确定是哪一种（如 GBK 或 Windows-1252）。请另存为 UTF-8"
    await expect(composer.locator(".warning")).to_contain_text(
        [
            f"模型将完全读不到“old.csv”。 {not_utf8}",
            "模型将无法读到“long.txt”的全部内容。 模型只能读到前 50,000 个字符",
            "“big.txt”未能添加。 文件过大：它有 200",
        ]
    )
    await button(page, "发送").click()
    notice = page.get_by_role("status").filter(has_text="模型无法读取“old.csv”。")
    await expect(notice.get_by_text(not_utf8)).to_be_visible()
