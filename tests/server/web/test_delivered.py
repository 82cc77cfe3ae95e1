"""A turn's files under its answer."""

from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.async_api import expect

from oxygraph.nodes.files.delivery import deliver
from tests.server.web.browser import ON_THE_SHARED_LOOP, say
from tests.support.serving import workflow

pytestmark = ON_THE_SHARED_LOOP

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

    async with page.expect_download() as download:
        await page.get_by_role("button", name="<b>Q1 图.svg 1.5kB").click()
    assert Path(await (await download.value).path()).read_bytes() == PAGE
    assert await page.evaluate("window.hit") is None
