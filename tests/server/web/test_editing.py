"""Attachments, live prompts and ratings, from the page."""

import base64
import json

import httpx
from playwright.async_api import expect

from oxygraph import Config, oxy
from oxygraph.testing import ScriptedLLM
from tests.server.web.browser import (
    ON_THE_SHARED_LOOP,
    PHONE,
    answer,
    button,
    call_row,
    downloaded,
    say,
)
from tests.support.providers import Provider, model_on

pytestmark = ON_THE_SHARED_LOOP

NOTES = 'नमस्ते (v2) "final" & a name that is far wider than a phone is.txt'
PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=="  # noqa: E501


async def test_files_are_attached_kept_warned_of_and_rated(start, stack, serve, visit):
    Config.set_server_max_upload_bytes(60_000)
    provider = await stack.enter_async_context(Provider(["A dot."]).serving())
    mas = await start(
        model_on(provider, is_multimodal_supported=True), oxy.ChatAgent(name="helper")
    )
    page = await visit(await serve(mas), expected=["413"], **PHONE)
    files = {"dot.png": base64.b64decode(PIXEL), NOTES: b"A note", "drop.txt": b"Unwanted"}
    files |= {"long.txt": b"a" * 55_000, "old.doc": bytes(9), "big.bin": bytes(60_001)}
    await page.get_by_role("textbox", name="Message").wait_for()
    await page.locator("input[type=file]").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files.items()]
    )
    await expect(page.get_by_role("alert")).to_contain_text("too large")
    await button(page, "Remove drop.txt").click()
    await expect(page.locator(".composer .spinner")).to_have_count(0)

    await page.reload()
    await expect(page.locator(".composer .chip")).to_have_count(4)
    await expect(page.locator(".composer")).to_contain_text("will not get all of “long.txt”")
    await say(page, "What is it?")
    await expect(answer(page)).to_have_text("A dot.")
    sent = json.dumps(provider.taken[0]["messages"][-1])
    assert f"data:image/png;base64,{PIXEL}" in sent and "A note" in sent and "Unwanted" not in sent
    await expect(page.get_by_role("article")).to_contain_text("only a part of “long.txt”")
    await expect(page.get_by_role("article")).to_contain_text("could not read “old.doc”")
    await expect(page.locator(".query p")).to_have_text("What is it?")
    await expect(page.locator(".conversations .clip")).to_have_text("What is it?")
    await expect(page.get_by_role("img", name="dot.png")).to_have_js_property("naturalWidth", 1)
    assert await page.locator(".query").evaluate("query => query.scrollWidth <= query.clientWidth")
    notes = await downloaded(page, NOTES)
    assert (await notes.path()).read_bytes() == b"A note"
    assert notes.suggested_filename.startswith("नमस्ते (v2)")

    await button(page, "Bad answer").click()
    await expect(button(page, "Bad answer")).to_have_attribute("aria-pressed", "true")
    await button(page, "Trace").click()
    await call_row(page, "default_llm").click()
    await expect(page.get_by_role("region", name="Prompt").get_by_role("img")).to_be_visible()
    await button(page, "Browse").click()
    line = json.loads((await (await downloaded(page, "Export rated answers")).path()).read_text())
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
    await button(dialog, "Close").click()
    await button(page, "Edit the prompt of helper").click()
    await expect(box).to_have_value("Be <b>kind</b>.")
    await expect(dialog.get_by_role("status")).to_contain_text("This text is not saved.")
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
