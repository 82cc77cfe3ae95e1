"""The page as it is deployed: inside a site that has its own sign-in, and in front of workers."""

from pathlib import Path

from fastapi import FastAPI, HTTPException
from fastapi.responses import HTMLResponse
from playwright.async_api import expect

from oxygraph import Config
from tests.server.web.browser import (
    ON_THE_SHARED_LOOP,
    answer,
    button,
    call_row,
    downloaded,
    link_to,
    say,
    serving,
)
from tests.server.web.test_approving import refund_desk
from tests.support.cluster import app
from tests.support.cluster.processes import Cluster, pids

pytestmark = ON_THE_SHARED_LOOP


def site_around(mas, sessions):
    """A visitor with no cookie is sent to /login. One whose session has ended gets a 401."""
    site = FastAPI()

    def authenticate(request):
        if "session" not in request.cookies:
            raise HTTPException(307, "Sign in.", {"Location": "/login"})
        return sessions.get(request.cookies["session"])

    @site.get("/login")
    async def login():
        reply = HTMLResponse("Welcome")
        reply.set_cookie("session", "first", httponly=True, samesite="strict")
        return reply

    site.mount("/tools/agents", mas.create_app(func_authenticate=authenticate))
    return site


async def test_a_cookie_signs_in_under_a_prefix_and_its_session_ends(start, stack, visit):
    refunds, sessions = [], {"first": "ada"}
    mas = await start(*refund_desk(refunds), operators=["oncall"])
    url = await stack.enter_async_context(serving(site_around(mas, sessions)))
    page = await visit(f"{url}/tools/agents", expected=["401", "/login"])
    dialog = page.get_by_role("dialog", name="Sign in")
    box = page.get_by_role("textbox", name="Message")

    await button(dialog, "Continue").click()
    await expect(dialog).to_contain_text("You are still not signed in.")
    async with page.context.expect_page() as opened:
        await dialog.get_by_role("link", name="Open the sign-in page").click()
    await expect((await opened.value).get_by_text("Welcome")).to_be_visible()
    await (await opened.value).close()
    await button(dialog, "Continue").click()

    await say(page, "Refund 7")
    await button(page, "Approve").click()
    await expect(answer(page)).to_have_text("Done. Bye")
    await expect(button(page, "Sign out")).to_have_count(0)
    file = {"name": "note.txt", "mimeType": "text/plain", "buffer": b"A note"}
    await page.locator("input[type=file]").set_input_files(file)
    await say(page, "Thanks")
    await expect(page.get_by_role("article")).to_have_count(2)
    assert (await (await downloaded(page, "note.txt")).path()).read_text() == "A note"
    assert refunds == [7] and {run.user for run in await mas.find_runs()} == {"ada"}

    await box.fill("Half a thought")
    sessions.clear()
    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await expect(dialog).to_contain_text("your session has ended")
    await expect(page.locator("body")).not_to_contain_text("Refund 7")
    sessions["first"] = "ada"
    await button(dialog, "Continue").click()
    await expect(box).to_have_value("Half a thought")

    sessions["first"] = "oncall"
    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await page.get_by_role("link", name="Runs").click()
    await page.get_by_role("link", name="Open the trace").last.click()
    await expect(call_row(page, "refund")).to_be_visible()
    await expect(box).to_have_value("")
    await page.close()


async def test_a_worker_runs_the_pages_reruns_and_its_prompts(start, serve, visit, postgres_url):
    Config.set_run_worker(False)
    mas = await start(*app.oxy_space, storage=postgres_url)
    with Cluster(Path(), postgres_url, {}) as cluster:
        worker = cluster.start_worker().popen.pid
        url = await serve(mas)
        page = await visit(url)
        await say(page, "do pack pay")
        await button(page, "Approve").click()
        await expect(answer(page)).to_have_text("did pack pay")

        await call_row(page, "pay").click()
        await button(page, "Rerun from here").click()
        await button(page, "Approve").click()
        await expect(page.get_by_role("article")).to_contain_text("2 / 2")
        await expect(answer(page)).to_have_text("did pack pay")
        assert (pids("began", "pack"), pids("began", "pay")) == ([worker], [worker] * 2)

        await call_row(page, "default_llm").last.click()
        await button(page, "Edit output and rerun").click()
        await page.get_by_role("dialog").get_by_role("textbox").first.fill("All is paid.")
        await page.get_by_role("dialog").locator(".primary").click()
        await expect(answer(page)).to_have_text("All is paid.")

        await page.goto(link_to(url, await mas.chat_with_agent({"query": "1", "callee": "parrot"})))
        await expect(answer(page)).to_contain_text("As coded.")
        await button(page, "Edit the prompt of parrot").click()
        await page.get_by_role("textbox", name="Prompt").fill("As edited.")
        await button(page, "Save").click()
        await expect(page.get_by_text("Version 2 is used")).to_be_visible()
        await page.keyboard.press("Escape")
        await say(page, "2")
        await expect(answer(page)).to_contain_text("As edited.")
        assert pids("began", "recite") == [worker] * 2
