"""Attachments, live prompts and ratings, from the page."""

import base64
import json
from pathlib import Path

import httpx
from playwright.async_api import expect

from oxygraph import Config, oxy
from oxygraph.testing import ScriptedLLM
from tests.web.browser import ON_THE_SHARED_LOOP, answer, button, call_row, say

pytestmark = ON_THE_SHARED_LOOP

PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="  # noqa: E501


async def downloaded(page, name):
    async with page.expect_download() as download:
        await button(page, name).click()
    return (await (await download.value).path()).read_bytes()


async def test_files_are_attached_shown_and_rated(start, serve, visit):
    Config.set_server_max_upload_bytes(1000)
    llm = ScriptedLLM(replies=["A dot."], is_multimodal_supported=True)
    mas = await start(llm, oxy.ChatAgent(name="helper"))
    page = await visit(await serve(mas), expected=["413"])
    files = {"dot.png": base64.b64decode(PIXEL), "notes.txt": b"A note", "drop.txt": b"Unwanted"}
    for name, data in (files | {"big.bin": bytes(1001)}).items():
        Path(name).write_bytes(data)
        await page.locator("input[type=file]").set_input_files(name)
    await expect(page.get_by_role("alert")).to_contain_text("max_upload_bytes")
    await button(page, "Remove drop.txt").click()
    await expect(page.locator(".composer .spinner")).to_have_count(0)
    await say(page, "What is it?")
    await expect(answer(page)).to_have_text("A dot.")
    parts = llm.requests[0][-1]["content"]
    assert parts[2]["image_url"]["url"] == f"data:image/png;base64,{PIXEL}"
    assert "A note" in parts[3]["text"] and len(parts) == 4

    await page.reload()
    await expect(page.locator(".query p")).to_have_text("What is it?")
    await expect(page.locator(".conversations .clip")).to_have_text("What is it?")
    await expect(page.get_by_role("img", name="dot.png")).to_have_js_property("naturalWidth", 1)
    assert await downloaded(page, "notes.txt") == b"A note"

    await call_row(page, "default_llm").click()
    await expect(page.get_by_role("region", name="Prompt").get_by_role("img")).to_be_visible()

    await button(page, "Bad answer").click()
    await expect(button(page, "Bad answer")).to_have_attribute("aria-pressed", "true")
    line = json.loads(await downloaded(page, "Export rated answers"))
    assert (line["rating_type"], line["messages"][-1]["content"]) == ("dislike", "A dot.")


async def test_a_prompt_is_edited_despite_a_conflict_and_reverted(start, serve, visit):
    llm = ScriptedLLM(replies=lambda messages: messages[0]["content"])
    helper = oxy.ReActAgent(name="helper", prompt="Be brief.", use_live_prompt=True)
    url = await serve(await start(llm, helper))
    page = await visit(url, expected=["409"])
    dialog = page.get_by_role("dialog", name="The prompt of helper")
    box = dialog.get_by_role("textbox", name="Prompt")
    await button(page, "Edit the prompt of helper").click()
    await expect(box).to_have_value("Be brief.")
    await expect(button(dialog, "Save")).to_be_disabled()

    await box.fill("Be <b>kind</b>.")
    async with httpx.AsyncClient(trust_env=False) as other:
        await other.put(f"{url}/api/prompts/helper_prompt", json={"prompt_content": "Be first."})
    await button(dialog, "Save").click()
    await expect(dialog.get_by_role("alert")).to_contain_text("version 2")
    await expect(dialog.locator("summary .clip")).to_have_text(["Be first.", "Be brief."])
    await button(dialog, "Save").click()
    await expect(dialog.get_by_role("status")).to_contain_text("Version 3")
    await button(dialog, "Close").click()
    await say(page, "Hi")
    await expect(answer(page)).to_have_text("Be <b>kind</b>.")

    await button(page, "Edit the prompt of helper").click()
    await dialog.get_by_text("Version 1", exact=True).click()
    await button(dialog, "Revert to version 1").click()
    await expect(box).to_have_value("Be brief.")
    await box.press("Escape")
    await button(page, "Good answer").wait_for()
    await say(page, "Again")
    await expect(answer(page)).to_have_text("Be brief.")
