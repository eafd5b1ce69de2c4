"""A bot whose clock a test sets, and its figures in each of their forms."""

import csv
import io
from dataclasses import dataclass
from datetime import datetime

from baton.features.conversations.channel import Channel
from baton.features.conversations.messages import view
from baton.features.conversations.receiving import Incoming
from support.bot import TODAY, Bot
from support.console import client

HOME = "/console/analytics"
EVER = {"start": "2026-01-01", "end": "2028-12-31"}


@dataclass
class Watched:
    bot: Bot
    now: float = datetime.fromisoformat("2027-01-15T09:00Z").timestamp()

    def __post_init__(self):
        app = self.bot.app
        app.clock = lambda: self.now
        app.channels["chat"] = Channel("chat", notice=False, waits=False, limited=False)

    def at(self, moment):
        self.now = datetime.fromisoformat(moment).timestamp()
        return self

    async def say(self, text, conversation="c1", channel="chat", **options):
        return await self.bot.say(text, conversation, channel=channel, **options)

    async def press(self, kind, conversation="c1", place=0):
        """One of the buttons under the latest message that has any of this kind."""
        app = self.bot.app
        messages = (await app.database.read(view, conversation)).messages
        offered = ([button for button in message.buttons if button.kind == kind] for message in reversed(messages))
        press = Incoming(conversation, "", "chat", today=TODAY, button=next(filter(None, offered))[place].id)
        await (app.desk.receive if kind == "rate" else app.desk.ask)(press)

    async def figures(self, **selection):
        response = await self.bot.http.get("/api/v1/analytics", params=EVER | selection)
        assert response.status_code == 200, response.text
        if not response.json()["complete"]:
            return await self.figures(**selection)
        return response.json()["figures"]

    async def get(self, path="", role="analyst", **params):
        """Signs in anew each time, since a session does not outlast a leap of the clock."""
        async with await client(self.bot, role) as http:
            return await http.get(HOME + path, params=params)

    async def csv(self, figure, name="figure", role="analyst", **selection):
        response = await self.get(f"/figures/{figure}/{name}.csv", role, **EVER | selection)
        assert response.status_code == 200, response.text
        return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"), newline="")))


def rows(figure, column="count"):
    return {row["key"]: row[column] for row in figure["rows"]}
