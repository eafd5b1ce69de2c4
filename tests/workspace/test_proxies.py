"""Telegram and the shop's systems are reached through the proxy that the environment names."""

import asyncio
import base64
import os
from contextlib import closing, suppress

import pytest

from baton.workspace import proxies
from support.chat import PNG
from support.on_telegram import settled

USER, PASSWORD = b"shop", b"p@ss"


@pytest.fixture(autouse=True)
def _no_proxy_yet(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.fixture
async def proxy():
    """Speaks HTTP's CONNECT and SOCKS5, wants its password, and leads only to loopback. Gives its port and targets."""
    targets, clients = [], []

    async def socks(reader, writer):
        async def field():
            return await reader.readexactly((await reader.readexactly(1))[0])

        await field()
        writer.write(b"\5\2")
        await reader.readexactly(1)
        assert (await field(), await field()) == (USER, PASSWORD)
        writer.write(b"\1\0")
        port = int.from_bytes((await reader.readexactly(10))[-2:])
        writer.write(b"\5\0\0\1" + bytes(6))
        return port

    async def connect(reader, writer):
        head = await reader.readuntil(b"\r\n\r\n")
        assert base64.b64encode(USER + b":" + PASSWORD) in head
        writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        return int(head.split()[1].rpartition(b":")[2])

    async def pipe(reader, writer):
        with closing(writer), suppress(ConnectionError):
            while data := await reader.read(65536):
                writer.write(data)

    async def serve(reader, writer):
        clients.append(writer)
        targets.append(port := await (socks if await reader.readexactly(1) == b"\5" else connect)(reader, writer))
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(pipe(reader, far_writer), pipe(far_reader, writer))

    async with await asyncio.start_server(serve, "127.0.0.1") as server:
        yield server.sockets[0].getsockname()[1], targets
        for client in clients:
            client.close()


@pytest.mark.parametrize(("variable", "scheme"), [("HTTP_PROXY", "http://"), ("ALL_PROXY", "socks5h://")])
async def test_telegram_is_polled_fetched_from_and_sent_to_through_the_proxy(
    proxy, telegram, open_shop, monkeypatch, variable, scheme
):
    port, targets = proxy
    monkeypatch.setenv(variable, f"{scheme}shop:p%40ss@127.0.0.1:{port}")
    monkeypatch.setattr(proxies, "_THIS_MACHINE", ())
    bot, ann = await open_shop(), telegram.person(1)
    ann.photo(PNG)
    await ann.hears("kept your file")
    await settled(bot, telegram)
    assert {f"http://127.0.0.1:{target}" for target in targets} == {telegram.url}


async def test_the_order_api_is_reached_through_a_socks_proxy(proxy, fake_server, open_bot, monkeypatch):
    (port, targets), api = proxy, fake_server(lambda _: {"orders": []})
    monkeypatch.setenv("ALL_PROXY", f"socks5://shop:p%40ss@127.0.0.1:{port}")
    bot = await open_bot(config={"orders": {"url": api.url}})
    assert await bot.app.shop.team.orders.orders_of("ann") == []
    assert [f"http://127.0.0.1:{target}" for target in targets] == [api.url]


def test_the_proxy_is_chosen_by_scheme_and_spares_this_machine_and_the_exceptions(monkeypatch):
    for name, value in {"HTTPS_PROXY": "one:3128", "ALL_PROXY": "socks5://two", "NO_PROXY": ".inside.example"}.items():
        monkeypatch.setenv(name, value)
    urls = ["https://bots.example", "http://bots.example", "https://bots.inside.example", "http://127.0.0.1:8081"]
    assert [found and found.url.host for found in map(proxies.proxy_for, urls)] == ["one", "two", None, None]


async def test_a_proxy_of_an_unknown_kind_is_named_without_its_password(open_bot, monkeypatch):
    monkeypatch.setenv("ALL_PROXY", "socks4://shop:hunter2@127.0.0.1:1")
    with pytest.raises(OSError, match="ALL_PROXY: expected") as raised:
        await open_bot()
    assert "hunter2" not in str(raised.value)
