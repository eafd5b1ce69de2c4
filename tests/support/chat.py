"""A pushed channel whose far end is a list, for testing what every chat channel shares."""

from collections import defaultdict
from contextlib import asynccontextmanager
from functools import partial

from baton.bot.app import ServedChannel
from baton.bot.channels import registry
from baton.features.conversations.messages import view
from baton.features.conversations.receiving import Incoming
from support.bot import TODAY, eventually

PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(64)


class Chat:
    """Sends a message line by line. `fault(recipient, line)` may raise, or block."""

    def __init__(self):
        self.got = defaultdict(list)
        self.typed_to = []
        self.fault = None

    async def open(self, open_bot, monkeypatch, *arguments):
        monkeypatch.setattr(registry, "CHANNELS", (ServedChannel("chat", pushed=True, run=self._run),))
        self.bot = await open_bot(*arguments)
        self.app = self.bot.app
        return self

    @asynccontextmanager
    async def _run(self, app):
        async with app.courier.delivering("chat", self):
            yield

    def pieces(self, recipient, message):
        return [partial(self._send, recipient, line) for line in message.text.splitlines()]

    async def typing(self, recipient):
        self.typed_to.append(recipient)

    async def _send(self, recipient, line):
        if self.fault:
            await self.fault(recipient, line)
        self.got[recipient].append(line)

    async def write(self, text="", conversation="c1", **more):
        return await self.app.desk.receive(Incoming(conversation, text, "chat", today=TODAY, **more))

    async def ask(self, text="", conversation="c1", **more):
        """The conversation's last message, once this one is answered."""
        await self.write(text, conversation, **more)
        return (await self.settled(conversation))[-1]

    async def settled(self, conversation="c1"):
        async def done():
            return not await self.bot.rows("inbox", conversation_id=conversation, done_at=None)

        await eventually(done)
        return (await self.view(conversation)).messages

    async def view(self, conversation="c1", after=0):
        return await self.bot.app.database.read(view, conversation, after)


def button(message, kind, label=""):
    return next(each.id for each in message.buttons if each.kind == kind and label in each.label)
