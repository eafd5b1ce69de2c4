"""Fills the demo's pages. The real bot answers each sample; only its date and the agent's side are made up."""

import asyncio
import random
import time
from contextvars import ContextVar
from dataclasses import dataclass

from baton.bot.app import App, ServedChannel
from baton.features.conversations.channel import SAMPLE
from baton.features.conversations.chats import open_tickets
from baton.features.conversations.messages import view
from baton.features.conversations.ratings import ask_for_rating
from baton.features.conversations.receiving import Incoming
from baton.features.tickets import staff
from baton.store import shared

AGENT = "sample"
DAYS = 28
_PAUSE_SECONDS = 0.05  # leaves room for whoever is trying the demo
_BEGUN = "demo samples"  # how many have been begun in this store, so that a restart repeats none
_AGO: ContextVar[float] = ContextVar("ago", default=0)


@dataclass(frozen=True)
class Sample:
    says: tuple[str, ...]
    times: int = 1
    customer: str | None = None


HISTORY = (
    Sample(("Can I swim with the X1? If water gets in, is the repair free?",), 6),
    Sample(("X1 手表能戴着游泳吗？如果进水，免费维修吗？",), 4),
    Sample(("How long does the battery last?", "The X1"), 5),
    Sample(("How heavy is the D2?", "Thanks!"), 6),
    Sample(("Hello", "How long is the warranty on the H5?"), 5),
    Sample(("How many days do I have to return something in Germany?",), 5),
    Sample(("D2 潜水表保修多久？",), 4),
    Sample(("Where is order 1042?", "Can I have its invoice?"), 4, "u-17"),
    Sample(("How long is the warranty on order 1041?",), 3, "u-17"),
    Sample(("Where is my order?",), 2),
    Sample(("What will the weather be like tomorrow?",), 2),
    Sample(("Does the X1 come in green?",), 3),
    Sample(("How heavy is the D2? Does it come in green?",), 2),
    Sample(("Can the H5 headband go in the washing machine?",), 3),
    Sample(("Can I trade in my old watch?",), 3),
    Sample(("I am Dana Whitlock, call me on 0170 5550123. I want to talk to a person",), 2),
    Sample(("我要转人工",), 1),
)
# These are from the last hour, and their tickets stay open.
RECENT = (
    Sample(("Can the H5 headband go in the washing machine?",)),
    Sample(("Please refund order 1077",), customer="u-23"),
    Sample(("Can I trade in my old watch?",)),
    Sample(("How heavy is the D2? When is it back in stock?",)),
)


async def run_samples(app: App) -> None:
    """A task inherits `_AGO`, so only the samples' own turns see an earlier time."""
    dice = random.Random(1)
    app.channels[SAMPLE] = ServedChannel(SAMPLE, notice=False, waits=False, limited=False)
    app.clock = lambda: time.time() - _AGO.get()
    history = [sample for sample in HISTORY for _ in range(sample.times)]
    dice.shuffle(history)
    begun = int(await app.database.read(shared.read_value, _BEGUN) or 0)
    for number, sample in enumerate([*history, *RECENT][begun:], begun):
        await app.database.write(shared.set_value, _BEGUN, str(number + 1))
        is_recent = number >= len(history)
        _AGO.set(dice.uniform(300, 3000) if is_recent else (0.1 + DAYS * dice.random() ** 1.3) * 86_400)
        await _talk(app, f"sample-{number}", sample)
        if not is_recent:
            await _conclude(app, f"sample-{number}", sample, dice)
    _AGO.set(0)


async def _talk(app: App, conversation: str, sample: Sample) -> None:
    for text in sample.says:
        await app.desk.ask(Incoming(conversation, text, SAMPLE, customer=sample.customer), settled=True)
        await asyncio.sleep(_PAUSE_SECONDS)


async def _conclude(app: App, conversation: str, sample: Sample, dice: random.Random) -> None:
    solved, minutes, rating = dice.random() < 0.5, dice.uniform(2, 40), dice.choice((0, 0, 0, 0, 1, 2))
    seen = await app.database.read(view, conversation)
    if seen and seen.state in ("waiting", "human"):
        _AGO.set(_AGO.get() - minutes * 60)
        await app.database.write(
            staff.agent_reply, conversation, AGENT, "This is a sample reply from an agent.", app.clock()
        )
        [ticket] = await app.database.read(open_tickets, conversation)
        await app.database.write(staff.resolve, conversation, AGENT, app.clock())
        await app.database.write(ask_for_rating, conversation, ticket.id, app.shop, app.channels, app.clock())
        seen = await app.database.read(view, conversation)
    buttons = [button for message in (seen.messages[-1:] if seen else ()) for button in message.buttons]
    ratings = [button for button in buttons if button.kind == "rate"]
    for button in ratings[rating : rating + 1] or [each for each in buttons if solved and each.kind == "solved"]:
        press = Incoming(conversation, "", SAMPLE, customer=sample.customer, button=button.id)
        await (app.desk.receive(press) if ratings else app.desk.ask(press))
