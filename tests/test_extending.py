"""Each test adds what docs/architecture.md says to add, registers it, and changes nothing else."""

import asyncio
from contextlib import asynccontextmanager
from functools import partial

import pytest
from fastapi import APIRouter

from baton.bot.app import ServedChannel
from baton.bot.channels import registry
from baton.bot.web.access import Running
from baton.features.conversations.receiving import Incoming
from baton.knowledge import formats
from baton.specialists import roster
from baton.specialists.search import look_up
from baton.workers.background import running
from support import LAMPS, cited, document, eventually

SHADES = "The lampshade is made of recycled linen."
INI = """
from configparser import ConfigParser

from baton.knowledge.formats.blocks import Block


def read(data):
    parser = ConfigParser()
    parser.read_string(data.decode())
    return [
        block
        for name in parser.sections()
        for block in (Block("heading", name, 1), Block("paragraph", parser[name]["text"]))
    ]
"""


async def test_a_specialist_is_one_class_and_a_row_in_the_roster(open_bot, monkeypatch):
    class Recycling:
        tools = ("search", "locate")

        async def take(self, envelope, tools):
            taken.append(envelope.reason)
            return await look_up(envelope.question, tools)

    taken, member = [], roster.Member(Recycling(), ("recycling_question",), "Recycling and disposal of old lamps")
    monkeypatch.setitem(roster.BUILT_IN, "recycling", member)
    text = "# Recycling\n\nYou can recycle an old lamp by bringing it to any of our stores."
    bot = await open_bot(LAMPS | {"knowledge/recycling/take-back.md": document(text, version="R1")})

    record = await bot.say("How can I recycle an old lamp?")

    assert (taken, cited(record)) == (["recycling_question"], ["take-back@R1"])
    assert bot.app.shop.team.front_desk.descriptions == {"recycling_question": member.description}


@pytest.fixture
def ini_format(tmp_path, monkeypatch):
    (tmp_path / "ini.py").write_text(INI)
    monkeypatch.setattr(formats, "__path__", [*formats.__path__, str(tmp_path)])
    monkeypatch.setitem(formats.FORMATS, ".ini", "ini")


async def test_a_file_format_is_one_module_and_an_ending(open_bot, ini_format):
    files = {
        "knowledge/product/shades.ini": f"[Lampshade]\ntext = {SHADES}\n",
        "knowledge/product/staff.ini": "[Margins]\naudience = internal\ntext = A lamp costs us 9 euros.\n",
    }
    bot = await open_bot(LAMPS | files)

    assert SHADES in (await bot.say("What is the lampshade made of?")).reply
    (refused,) = map(str, bot.app.shop.problems)
    assert "staff.ini" in refused and "says that it is internal" in refused


async def test_a_channel_is_one_value_and_an_entry_in_the_registry(open_bot, monkeypatch):
    router, sent = APIRouter(), []

    @router.post("/sms", status_code=204)
    async def receive(app: Running, number: str, text: str):
        await app.desk.receive(Incoming(f"sms:{number}", text, "sms", recipient=number))

    class Sender:
        def pieces(self, recipient, message):
            return [partial(self.send, recipient, message.text)]

        async def send(self, number, text):
            sent.append((number, text))

        async def typing(self, recipient):
            pass

    @asynccontextmanager
    async def run(app):
        async def deliver(confirm):
            async with app.courier.delivering("sms", Sender()):
                await asyncio.Future()

        async with running(app.workers.lead("sms", deliver)):
            yield

    sms = ServedChannel("sms", pushed=True, notice=False, buttons=False, routers=(router,), run=run)
    monkeypatch.setattr(registry, "CHANNELS", (*registry.CHANNELS, sms))
    bot = await open_bot(serve=True)

    await bot.http.post("/sms", params={"number": "555", "text": "How much does the L1 weigh?"})

    ((number, text),) = await eventually(lambda: sent)
    assert number == "555" and "2 kg" in text
