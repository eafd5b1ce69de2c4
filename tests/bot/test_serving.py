"""`baton serve` and `baton demo` as processes of their own."""

import asyncio
import os
import re
import subprocess
import sys
from contextlib import ExitStack, suppress

import httpx
import pytest
from playwright.async_api import expect

from baton.bot.demo.folder import demo_workspace
from support import API_KEY, baton, eventually, write_workspace
from support.browser import axe

WARRANTY = "How long is the warranty?"


@pytest.fixture
async def start(tmp_path):
    """Gives the process, once it serves, and a client for it."""
    stack = ExitStack()

    def launch(arguments, log):
        command = [sys.executable, "-m", "baton", *map(str, arguments), "--port", "0"]
        output = stack.enter_context(log.open("w"))
        process = subprocess.Popen(command, stdout=output, stderr=output, env={**os.environ, "BATON_API_KEY": API_KEY})
        stack.callback(process.wait)
        stack.callback(process.kill)
        return process

    async with httpx.AsyncClient(headers={"Authorization": f"Bearer {API_KEY}"}, timeout=90) as http:

        async def start_(*arguments):
            process = launch(arguments, log := tmp_path / "server.log")

            def address():
                assert process.poll() is None, log.read_text()
                return re.search(r"served at (http://127\.0\.0\.1:\d+)\s", log.read_text())

            http.base_url = (await eventually(address))[1]
            assert (await http.get("/healthz")).status_code == 200
            return process, http

        with stack:
            yield start_


async def test_after_kill_9_an_unfinished_turn_and_a_late_part_are_each_answered_once(
    start, make_workspace, fake_server
):
    def answer(request):
        request.hang()
        return {"outcome": "resolved", "cards": [{"quote": "lasts 24 months", "document": "warranty", "version": "W1"}]}

    async def replies(conversation):
        messages = (await http.get(f"/api/v1/conversations/{conversation}/messages")).json()["messages"]
        return [message["text"] for message in messages if message["author"] == "bot"]

    def post(conversation):
        return http.post(f"/api/v1/conversations/{conversation}/messages", json={"id": "m1", "text": WARRANTY})

    server = fake_server(answer)
    config = {"specialists": {"warranty": {"url": server.url}}, "deadline_seconds": 0.1, "give_up_seconds": 600}
    root = make_workspace(config=config)
    process, http = await start("serve", root)
    assert (await post("late")).json()["parts"][0]["status"] == "pending"
    await eventually(lambda: server.requests)
    process.kill()
    process.wait()

    # With a long deadline, the next turn is still unfinished when the process dies again.
    write_workspace(root, {}, {"deadline_seconds": 600})
    process, http = await start("serve", root)
    unfinished = asyncio.create_task(post("unfinished"))
    await eventually(lambda: len(server.requests) == 3)
    process.kill()
    process.wait()
    with suppress(httpx.TransportError):
        await unfinished

    server.release()
    _, http = await start("serve", root)

    async def both_answered():
        return all(["24 months" in "".join(await replies(name)) for name in ("late", "unfinished")])

    await eventually(both_answered)
    assert (await post("unfinished")).json()["outcome"] == "answered"
    assert (len(await replies("late")), len(await replies("unfinished"))) == (2, 1)


async def test_the_demo_shows_a_partial_answer_a_stopped_ping_pong_and_an_order_and_keeps_them_after_a_restart(
    start, open_page, tmp_path
):
    process, http = await start("demo", "--dir", tmp_path / "demo")
    page = await open_page(str(http.base_url), reduced_motion="reduce")
    chat, latest = page.get_by_role("log"), page.locator("article").first

    await page.get_by_role("button", name="A partial answer").click()
    await expect(chat).to_contain_text("I'm still checking this")
    await expect(latest).to_contain_text(re.compile("follow-up.*front desk → stock.*restocking@", re.S))
    await page.get_by_role("button", name="A stopped ping-pong").click()
    await expect(latest).to_contain_text(re.compile("trade in → recycling.*ping pong", re.S))
    await page.get_by_role("button", name="as a guest").click()
    await expect(chat).to_contain_text("Please sign in")
    await page.get_by_label("u-17").check()
    await page.get_by_role("textbox", name="Message").fill("What is the status of order 1042?")
    await page.get_by_role("button", name="Send").click()
    await expect(chat).to_contain_text("TRK4410987")
    assert await axe(page) == []

    await page.get_by_label("u-23").check()
    await expect(chat).not_to_contain_text("TRK4410987")
    await expect(latest).to_have_count(0)

    async def first_sample():
        return (await http.get("/api/v1/conversations/sample-0/messages")).raise_for_status().json()["messages"]

    # The samples go on where they stopped, and the shop is now at another port.
    before = await first_sample()
    process.terminate()
    process.wait()
    _, http = await start("demo", "--dir", tmp_path / "demo")
    await page.goto(str(http.base_url))
    await page.get_by_label("u-17").check()
    await page.locator(".launcher").click()
    await expect(chat).to_contain_text("TRK4410987")
    assert "/console/link/" in (tmp_path / "server.log").read_text()

    async def samples_have_every_outcome():
        figures = (await http.get("/api/v1/analytics?channel=sample")).json()["figures"]
        await asyncio.sleep(0.5)
        return all(figures[key]["count"] for key in ("ping_pong", "first_response", "ratings", "confirmed_resolutions"))

    await eventually(samples_have_every_outcome)
    assert await first_sample() == before


def test_the_demo_keeps_edits_and_refuses_a_folder_that_is_in_use_or_is_not_its_own(tmp_path):
    root, config = tmp_path / "demo", tmp_path / "demo" / "baton.yaml"
    with demo_workspace(root, "http://127.0.0.1:800"):
        config.write_text(config.read_text("utf-8") + "# http://127.0.0.1:8001\n", "utf-8")
        (root / "orders.csv").write_text("edited")
        with pytest.raises(FileExistsError, match="already running"), demo_workspace(root, "http://127.0.0.1:7"):
            pass
    with demo_workspace(root, "http://127.0.0.1:900"):
        assert set(re.findall(r"127\.0\.0\.1:(\d+)", config.read_text("utf-8"))) == {"900", "8001"}
        assert (root / "orders.csv").read_text() == "edited"
    shop = write_workspace(tmp_path / "shop", {"baton.yaml": "name: Bare"})
    with pytest.raises(FileExistsError, match="not the demo's"), demo_workspace(shop, "http://127.0.0.1:900"):
        pass
    assert [path.name for path in shop.iterdir()] == ["baton.yaml"]


async def test_a_new_server_says_what_is_off_and_its_address_and_links_lead_to_its_console(start, tmp_path):
    root = write_workspace(tmp_path / "shop", {"baton.yaml": "name: Bare"})
    _, http = await start("serve", root)
    assert "off until `widget.origins`" in (tmp_path / "server.log").read_text()
    landed = await http.get("/", headers={"Accept": "text/html"}, follow_redirects=True)
    assert (landed.status_code, landed.url.path) == (200, "/console/sign-in")
    link = baton("account", "add", root, "mia").stdout.strip()
    assert link.startswith(f"{http.base_url.join('/console/link/')}")
    assert (await http.get(link)).status_code == 200
