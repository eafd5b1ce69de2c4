"""The Chromium on PATH, driven by Playwright. It can reach nothing but this machine."""

import os
import shutil
from contextlib import AsyncExitStack, asynccontextmanager
from importlib.resources import files

import pytest
from playwright.async_api import async_playwright, expect

from support.bot import PATIENCE

# The headless shell is the same engine without a browser's window around it, so a page costs a third as much.
CHROMIUM = next(filter(None, map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser"))), None)
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 375, "height": 720}, "is_mobile": True, "has_touch": True}
_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]
expect.set_options(timeout=PATIENCE * 1000)


@asynccontextmanager
async def launch():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=_OFFLINE)
        try:
            yield browser
        finally:
            await browser.close()


@pytest.fixture(scope="module")
async def browser():
    if not CHROMIUM:
        cause = "browser tests need `chromium` on PATH (apt-get install chromium)"
        (pytest.fail if os.environ.get("REQUIRE_CHROMIUM") else pytest.skip)(cause)
    async with launch() as launched:
        yield launched


@pytest.fixture
async def open_page(browser, open_bot):
    """`await open_page(url=None, **options)` gives a page with cookies and storage of its own.

    The options are those of Playwright's `new_context`, such as `**PHONE` or `color_scheme="dark"`. An uncaught
    error or a CSP violation in any page fails the test. It names `open_bot` so that pages close before servers do.
    """
    faults = []

    def note(message):
        if message.type == "error" and "Content Security Policy" in message.text:
            faults.append(message.text)

    async with AsyncExitStack() as stack:

        async def open_(url=None, **options):
            context = await browser.new_context(**{"locale": "en-GB", **DESKTOP, **options})
            stack.push_async_callback(context.close)
            context.set_default_timeout(PATIENCE * 1000)
            context.on("weberror", lambda event: faults.append(str(event.error)))
            context.on("console", note)
            page = await context.new_page()
            if url:
                await page.goto(url)
            return page

        yield open_
    assert not faults


async def axe(page):
    """What axe-core finds serious or critical, one line for each element: `assert await axe(page) == []`."""
    await page.evaluate(files("axe_playwright_python").joinpath("axe.min.js").read_text("utf-8"))
    # Preloading would fetch the page's style sheets again, which a strict CSP reports.
    found = await page.evaluate("axe.run(document, {resultTypes: ['violations'], preload: false})")
    return [
        f"{violation['id']} at {node['target']}: {node['failureSummary']}"
        for violation in found["violations"]
        for node in violation["nodes"]
        if node["impact"] in ("serious", "critical")
    ]
