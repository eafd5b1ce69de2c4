import asyncio

import pytest

from baton.features.conversations.admission import Backlog
from baton.features.turns.turn import Turn
from baton.workers.rates import RateLimitedError
from baton.workspace.config import ChatConfig
from support import LAMPS
from support.chat import Chat

WEIGHT = "How much does the L1 weigh?"
RULES = [{"pattern": "on fire", "intent": "human", "priority": "urgent"}]


@pytest.fixture
def open_chat(open_bot, monkeypatch):
    async def open_(**config):
        monkeypatch.setattr(ChatConfig, "share", 2)
        return await Chat().open(open_bot, monkeypatch, LAMPS, {"rules": RULES, "chat": {"wait_seconds": 0}, **config})

    return open_


async def test_a_source_over_its_share_takes_one_turn_at_a_time_and_holds_nobody_else_up(open_chat, monkeypatch):
    chat, decide, free, begun = await open_chat(), Turn.decide, asyncio.Event(), []

    async def stuck_if_slow(turn):
        if turn.work.details.slow:
            begun.append(turn.work.conversation)
            await free.wait()
        return await decide(turn)

    monkeypatch.setattr("baton.features.conversations.shares._PARTS_OF_A_MINUTE", 1)
    monkeypatch.setattr(Turn, "decide", stuck_if_slow)
    for n in range(6):
        await chat.write(WEIGHT, f"office-{n}", address="office")
    await chat.write("thanks", "office-5", customer="ann")  # in a share of its own, but after the slow message
    assert "weigh" in (await chat.ask(WEIGHT, "home", address="home")).text
    assert begun == ["office-2"]
    free.set()
    for n in range(5):
        assert "weigh" in (await chat.settled(f"office-{n}"))[-1].text
    *_, first, second = await chat.settled("office-5")
    assert ("weigh" in first.text, second.author, "weigh" in second.text) == (True, "bot", False)


@pytest.mark.parametrize("mode", ["live", "draft"])
async def test_a_source_opens_only_its_share_of_tickets_and_is_told_so(open_chat, mode):
    chat = await open_chat(mode=mode)
    replies = [(await chat.ask("talk to a person", f"c{n}", address="office")).text for n in range(3)]
    assert ["(ticket" in reply for reply in replies] == [True, True, False]
    assert replies[2].startswith("I can't pass this to our team")
    assert ("weigh" in (await chat.ask(WEIGHT, "c2", address="office")).text) == (mode == "live")
    await chat.ask("it is on fire", "urgent", address="office")
    await chat.ask("talk to a person", "signed-in", address="office", customer="ann")
    await chat.ask("talk to a person", "home", address="home")
    opened = [ticket.conversation_id for ticket in await chat.bot.rows("tickets")]
    assert opened == ["c0", "c1", "urgent", "signed-in", "home"]


async def test_a_source_stores_only_so_much_text_in_a_day(open_chat, monkeypatch):
    chat = await open_chat()
    monkeypatch.setattr(ChatConfig, "text_kb_per_day", 100)
    await chat.write("x" * 60_000, address="a")
    with pytest.raises(RateLimitedError, match="for one day"):
        await chat.write("x" * 60_000, "c2", address="a")
    await chat.write("x" * 60_000, "c3", address="b")


async def test_slow_messages_leave_half_of_the_backlog_to_others(open_chat):
    backlog = Backlog((await open_chat()).app.database, 2)
    async with backlog.adding(may_refuse=True, slow=True):
        with pytest.raises(RateLimitedError):
            await backlog.adding(may_refuse=True, slow=True).__aenter__()
        async with backlog.adding(may_refuse=True):
            pass
