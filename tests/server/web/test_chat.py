import asyncio
import base64
import json
from urllib.parse import urlsplit

from fastapi import FastAPI
from langgraph.types import interrupt
from playwright.async_api import expect

from oxygraph import Config, OxyOutput, oxy
from oxygraph.nodes.llms.base import BaseLLM, Reply
from oxygraph.testing import Reply as Scripted
from oxygraph.testing import ScriptedLLM, tool_call
from tests.server.web.browser import ON_THE_SHARED_LOOP, answer, button, call_row, say, serving
from tests.server.web.travel import QUERY, travel_desk

pytestmark = ON_THE_SHARED_LOOP

PIXEL = (
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk"
    "+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
)


def dictated():
    """A model that says what the test puts in the queue, up to a None."""
    words = asyncio.Queue()

    class Dictated(BaseLLM):
        async def generate(self, prompt, live):
            text = ""
            while (word := await words.get()) is not None:
                live.feed(word)
                text += word
            return Reply(text)

    return Dictated(name="default_llm"), words


async def test_a_conversation_from_greeting_to_deletion(start, serve, visit):
    llm = ScriptedLLM(
        replies=[
            Scripted("| a | b |\n|-|-:|\n| 1 | 2 |\n\n```py\nx = 1\n```", reasoning="Let me see."),
            Scripted("Bad key", status=401),
            "Second answer",
        ]
    )
    mas = await start(llm, oxy.ChatAgent(name="helper", friendly_error_text="Sorry."))
    page = await visit(
        await serve(mas, first_query=["A table", "B"], welcome_message="I am **here**.")
    )
    box = page.get_by_role("textbox", name="Message")
    await expect(page.locator(".welcome strong")).to_have_text("here")
    await expect(box).to_have_value("A table")

    await box.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    await box.press("End")
    await box.press("Shift+Enter")
    await expect(box).to_have_value("A table\n")
    await box.press("Enter")
    await expect(answer(page).get_by_role("cell")).to_have_text(["1", "2"])
    await expect(answer(page).locator("pre")).to_have_text("x = 1")
    await expect(page.get_by_text("Let me see.")).to_be_hidden()
    await page.get_by_text("Reasoning").click()
    await expect(page.get_by_text("Let me see.")).to_be_visible()

    await button(page, "Good answer").wait_for()
    await say(page, "And then?")
    await expect(page.get_by_role("alert").filter(has_text="Sorry.")).to_contain_text("Bad key")
    await button(page, "Try again").click()
    await expect(answer(page)).to_have_text("Second answer")
    assert [m["content"] for m in llm.requests[-1] if m["role"] == "user"] == [
        "A table",
        "And then?",
    ]

    like = page.get_by_role("article").last.get_by_role("button", name="Good answer")
    await like.click()
    await expect(like).to_have_attribute("aria-pressed", "true")
    await page.reload()
    await expect(answer(page)).to_have_text("Second answer")
    await expect(like).to_have_attribute("aria-pressed", "true")
    async with page.expect_download() as download:
        await button(page, "Export rated answers").click()
    exported = json.loads((await (await download.value).path()).read_text())
    assert exported["messages"][-1] == {"role": "assistant", "content": "Second answer"}

    await page.get_by_role("link", name="New conversation").click()
    await expect(page.get_by_role("article")).to_have_count(0)
    await page.get_by_role("searchbox").fill("chair")
    await expect(page.get_by_text("Nothing found")).to_be_visible()
    await page.get_by_role("searchbox").fill("TABLE")
    await page.get_by_role("link", name="A table").click()
    await expect(page.get_by_role("article")).to_have_count(2)
    await button(page, "Delete “A table”").click()
    await button(page, "Delete").click()
    await expect(page.get_by_role("article")).to_have_count(0)
    await expect(page.get_by_text("Nothing found")).to_be_visible()


async def test_a_reload_rejoins_the_stream_and_stop_ends_it(start, serve, visit):
    llm, words = dictated()
    page = await visit(await serve(await start(llm, oxy.ChatAgent(name="helper"))))
    await say(page, "Count")
    words.put_nowait("**One** ")
    await expect(answer(page).locator("strong")).to_have_text("One")

    await page.reload()
    await expect(answer(page)).to_have_text("One")
    words.put_nowait("two")
    await expect(answer(page)).to_have_text("One two")
    words.put_nowait(None)
    await button(page, "Good answer").wait_for()
    await expect(page.get_by_role("article")).to_have_count(1)

    await say(page, "Go on")
    words.put_nowait("Three")
    await expect(answer(page)).to_have_text("Three")
    await button(page, "Stop").click()
    await expect(page.get_by_role("article").last).to_contain_text("Stopped")
    await expect(answer(page)).to_have_text("Three")
    await expect(button(page, "Send")).to_be_visible()


async def test_a_run_goes_on_in_the_page_after_the_server_restarts(start, visit):
    llm, words = dictated()
    mas = await start(llm, oxy.ChatAgent(name="helper"))
    service = await mas.start_web_service(port=0, wait=False)
    page = await visit(service.url, expected=["net::ERR_"])
    await say(page, "Count")
    words.put_nowait("Lost words")
    await expect(answer(page)).to_have_text("Lost words")

    Config.set_run_drain_seconds(0)
    await mas.close()
    await expect(page.get_by_text("Reconnecting…")).to_be_visible()
    llm, words = dictated()
    mas = await start(llm, oxy.ChatAgent(name="helper"))
    await mas.start_web_service(port=urlsplit(service.url).port, wait=False)
    words.put_nowait("Fresh words")
    await expect(answer(page)).to_have_text("Fresh words")
    words.put_nowait(None)
    await button(page, "Good answer").wait_for()


async def test_an_approval_is_approved_edited_or_rejected(start, serve, visit):
    components, bookings = travel_desk()
    page = await visit(await serve(await start(*components)))
    card = page.get_by_role("region", name="Approval needed")

    await say(page, "Book it")
    await expect(card).to_contain_text("Garden Inn")
    await page.reload()
    await expect(card).to_contain_text("book_hotel")
    assert bookings == []
    await button(page, "Approve").click()
    await expect(answer(page)).to_have_text("Booked 2 nights at Garden Inn.")
    await expect(page.locator(".steps").get_by_role("button")).to_have_count(1)

    await button(page, "Send").wait_for()
    await say(page, "Book it again")
    await button(page, "Edit arguments").click()
    await button(page, "Edit as JSON").click()
    await card.get_by_role("textbox").fill('{"name": "River Inn", ')
    await button(page, "Run with these arguments").click()
    await expect(card.get_by_role("alert")).to_contain_text("not valid JSON")
    await card.get_by_role("textbox").fill('{"name": "River Inn", "nights": 3}')
    await button(page, "Run with these arguments").click()
    await expect(answer(page)).to_contain_text("Booked 3 nights at River Inn.")

    await button(page, "Send").wait_for()
    await say(page, "Book once more")
    await button(page, "Reject").click()
    await card.get_by_role("textbox").fill("Too dear")
    await button(page, "Reject this call").click()
    await expect(answer(page)).to_contain_text("Too dear")
    assert bookings == [("Garden Inn", 2), ("River Inn", 3)]


async def test_a_question_and_then_feedback(start, serve, visit):
    async def interview(request):
        name = interrupt("What is your name?")
        notes = [note async for note in request.get_feedback_stream()]
        return f"{name} said {' and '.join(notes)}"

    mas = await start(oxy.Workflow(name="interview", func_workflow=interview))
    page = await visit(await serve(mas))
    await say(page, "Begin")
    await expect(page.get_by_text("What is your name?")).to_be_visible()
    await expect(page.get_by_role("textbox", name="Your answer")).to_be_focused()
    await page.keyboard.type("A guest")
    await page.keyboard.press("Enter")
    box = page.get_by_role("textbox", name="Your feedback")
    for note in ("yes", "no"):
        await box.fill(note)
        await button(page, "Send feedback").click()
        await expect(box).to_have_value("")
    await button(page, "Finish").click()
    await expect(answer(page)).to_have_text("A guest said yes and no")


async def test_hostile_markup_stays_text(start, serve, visit):
    markup = '<img src=/leak onerror="window.hit=1"><script>window.hit=1</script>'
    markdown = f"{markup}\n\n[a](javascript:window.hit=1) [b](/chat) ![c](http://localhost/leak)"
    svg = base64.b64encode(b"<svg xmlns='http://www.w3.org/2000/svg'/>").decode()
    images = [
        {"type": "image", "mime_type": "image/png", "base64": PIXEL},
        {"type": "image", "mime_type": "image/svg+xml", "base64": svg},
    ]

    def echo(text: str):
        return OxyOutput(result=text, attachments=images)

    mas = await start(
        ScriptedLLM(replies=[Scripted(tool_call("echo", text=markup), reasoning=markup), markdown]),
        oxy.FunctionTool(name="echo", desc=markup, func_process=echo, needs_approval=True),
        oxy.ReActAgent(name="<b>agent", desc=markup, tools=["echo"]),
    )
    page = await visit(await serve(mas, welcome_message=markdown))
    await expect(page.locator(".welcome a")).to_have_text("c")
    await say(page, markup)
    await expect(page.get_by_role("region", name="Approval needed")).to_contain_text(markup)
    await button(page, "Approve").click()
    await expect(answer(page).locator("a")).to_have_attribute("href", "http://localhost/leak")
    await expect(answer(page)).to_contain_text(markup)
    await call_row(page, "echo").click()
    await expect(page.get_by_role("region", name="Output")).to_contain_text(markup)
    await page.get_by_title("Show the graph of <b>agent").click()
    await expect(page.get_by_role("dialog")).to_contain_text(markup)

    await expect(page.locator("img[src^='data:']")).to_have_count(3)  # step, call and answer
    sources = await page.locator("img").evaluate_all("images => images.map(i => i.src)")
    assert {s for s in sources if not s.endswith("logo.svg")} == {f"data:image/png;base64,{PIXEL}"}
    assert await page.locator("body script, b, [onerror]").count() == 0
    assert await page.evaluate("window.hit") is None


async def test_a_key_is_asked_for_under_a_prefix_on_a_chinese_phone(start, visit):
    mas = await start(*travel_desk()[0])
    outer = FastAPI()
    outer.mount("/agents", mas.create_app(api_keys=["open-sesame"]))
    async with serving(outer) as url:
        phone = {"viewport": {"width": 360, "height": 700}, "locale": "zh-CN"}
        page = await visit(f"{url}/agents/web/index.html", expected=["401"], **phone)
        await page.get_by_label("API 密钥").fill("wrong")
        await page.keyboard.press("Enter")
        await expect(page.get_by_text("服务器拒绝了该密钥。")).to_be_visible()
        await page.get_by_label("API 密钥").fill("open-sesame")
        await page.keyboard.press("Enter")

        await expect(page.locator(".welcome")).to_contain_text("你好")
        await page.get_by_role("textbox", name="消息").fill(QUERY)
        await button(page, "发送").click()
        await expect(answer(page)).to_contain_text("Shall I book")
        await expect(page.get_by_role("tree")).to_be_hidden()
        assert await page.evaluate("document.body.scrollWidth") == 360
        await page.locator(".steps").get_by_role("button", name="get_weather").click()
        await expect(page.get_by_role("region", name="输出")).to_contain_text("Saturday sunny")

        await button(page, "切换浅色或深色").click()
        await button(page, "English").click()
        await expect(page.get_by_role("textbox", name="Message")).to_be_visible()
        await expect(page.locator("html")).to_have_css("color-scheme", "dark")
        await page.close()
