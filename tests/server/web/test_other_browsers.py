"""The main path in Firefox, and in WebKit, the engine of Safari."""

import pytest

from tests.server.web.browser import ON_THE_SHARED_LOOP
from tests.server.web.other_browsers import firefox, webkit
from tests.server.web.test_approving import BIG, refund_desk

pytestmark = ON_THE_SHARED_LOOP

ENTER = "\ue007"
NOTE_ERRORS = """window.errors = [];
for (const name of ["error", "unhandledrejection", "securitypolicyviolation"])
  addEventListener(name, (e) => errors.push(`${e.message ?? e.reason ?? e.blockedURI}`));"""


@pytest.mark.parametrize("launch", [firefox, webkit])
async def test_a_key_an_edited_approval_the_trace_a_graph_and_the_console(start, serve, launch):
    refunds = []
    url = await serve(await start(*refund_desk(refunds)), api_keys=["a-key"])
    async with launch() as page:
        await page.open(url)
        await page.evaluate(NOTE_ERRORS)
        await page.type("//input[@type='password']", f"a-key{ENTER}")
        await page.type("//form[not(@hidden)]//textarea", f"Refund {BIG}{ENTER}")
        await page.find(f"//dd[.='{BIG}']")
        await page.click("//button[.='Edit arguments']")
        await page.type("//input[@type='number']", str(BIG + 2))
        await page.click("//button[.='Run with these arguments']")
        await page.find("//div[contains(@class, 'answer')]//p[.='Done. Bye']")
        assert refunds == [BIG + 2]

        await page.click("//li[@class='step']/button")
        await page.find(f"//section[@aria-label='Output']/pre[contains(., '{BIG + 2}')]")
        await page.click("//button[.='Browse']")
        await page.click("//button[@title='Show the graph of clerk']")
        await page.find("//dialog//*[.='reason']")
        await page.click("//dialog//button[@title='Close']")

        await page.click("//a[.='Usage']")
        await page.find("//figure//*[contains(@aria-label, '0 of 1 turns')]")
        await page.click("//table[@aria-label='Agent']//a[.='clerk']")
        await page.click(f"//li[.//h3[.='Refund {BIG}']]//a[.='Open the trace']")
        await page.find("//body[@data-view='trace']//*[@role='treeitem'][contains(., 'refund')]")
        assert await page.evaluate("return window.errors") == []
