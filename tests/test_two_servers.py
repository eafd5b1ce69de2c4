"""Two real `baton serve` processes on PostgreSQL. The test reaches them only as customers, staff and the shop do."""

import asyncio
import re
from contextlib import AsyncExitStack

import httpx
import pytest

from support import eventually
from support.analytics import rows
from support.bot import API_KEY, PATIENCE, baton
from support.shop import REFUNDS, SIGNING_KEY, ShopApi

PASSWORD = "a long enough password"


async def admin_of(command, stack):
    url = re.search(r"http://127\.0\.0\.1:\d+", await command.says("http://127.0.0.1:"))[0]
    headers = {"Authorization": f"Bearer {API_KEY}"}
    client = httpx.AsyncClient(base_url=url, headers=headers, timeout=PATIENCE, trust_env=False)
    http = await stack.enter_async_context(client)
    await http.post("/console/sign-in", data={"name": "mia", "password": PASSWORD})
    http.headers["X-CSRF-Token"] = re.search(r'"X-CSRF-Token": "(.+?)"', (await http.get("/console/privacy")).text)[1]
    return http


async def ask_for_a_refund(servers, conversation):
    """The message reaches both servers, as after a proxy's retry."""
    message = {"id": "m1", "text": "Please refund order 5001", "customer": "ann"}
    calls = (http.post(f"/api/v1/conversations/{conversation}/messages", json=message) for http in servers)
    (ticket,) = {response.json()["escalation"]["ticket"] for response in await asyncio.gather(*calls)}
    return ticket


async def approve_on_each(servers, ticket):
    """Whatever the checks say. Gives the responses."""

    async def checked():
        card = (await servers[0].get(f"/console/tickets/{ticket}/proposals")).text
        return re.search(r'name="seen" value="([^"]+)".*?hx-post="([^"]+/approve)"', card, re.DOTALL)

    seen, address = (await eventually(checked)).groups()
    return await asyncio.gather(*(http.post(address, data={"seen": seen, "note": "agreed"}) for http in servers))


async def figures(http):
    async def counted():
        found = (await http.get("/api/v1/analytics")).json()
        return found["complete"] and found["figures"]

    return await eventually(counted)


@pytest.mark.long
async def test_a_refund_is_paid_and_counted_once_and_both_outlast_an_erasure(make_deployment, fake_server):
    shop = ShopApi()
    deployment = make_deployment(REFUNDS, {"approvals": {"url": fake_server(shop).url}}, signing_key=SIGNING_KEY)
    commands = [deployment.command("serve", "--port", "0") for _ in range(2)]
    account = ("account", "add", deployment.root, "mia", "--role", "admin", "--password-stdin")
    store = {"BATON_DATABASE_URL": deployment.settings["database_url"]}
    assert (await asyncio.to_thread(baton, *account, stdin=PASSWORD, env=store)).returncode == 0

    async with AsyncExitStack() as stack:
        first, second = servers = [await admin_of(command, stack) for command in commands]
        ticket = await ask_for_a_refund(servers, "c1")
        assert sorted(response.status_code for response in await approve_on_each(servers, ticket)) == [204, 409]

        async def is_told():
            return "We have paid" in (await second.get("/api/v1/conversations/c1/messages")).text

        await eventually(is_told)
        counted = await figures(first)
        assert rows(counted["escalations"]) == {"approval": 1}

        erased = await first.post("/console/privacy/erase", data={"known_by": "customer", "id": "ann"})
        assert erased.status_code == 200, erased.text
        assert (await second.get(f"/console/tickets/{ticket}")).status_code == 404
        assert not await is_told()
        assert await figures(second) == counted

        for refused in await approve_on_each(servers, await ask_for_a_refund(servers, "c2")):
            assert "already been approved" in refused.text
    assert [payment["order_id"] for payment in shop.payments] == ["5001"]
    assert not any("Traceback" in command.log.read_text() for command in commands)
