import asyncio

import pytest
from sqlalchemy.exc import OperationalError

from baton.features.conversations import outbox
from baton.features.conversations.courier import TryLaterError, UndeliverableError
from baton.features.conversations.files import Upload
from baton.features.conversations.outbox import undelivered
from baton.workers.signals import STAFF
from support import LAMPS, eventually
from support.chat import PNG, Chat
from support.staff import agent_reply, release_to_bot, resolve

pytestmark = pytest.mark.both_stores
WEIGHT = "How much does the L1 weigh?"
QUICK = {"chat": {"wait_seconds": 0, "retry_seconds": 0.01, "send_attempts": 3}}


@pytest.fixture
async def chat(open_bot, monkeypatch):
    return await Chat().open(open_bot, monkeypatch, LAMPS, QUICK)


async def delivered(chat, conversation="c1"):
    async def done():
        return not await chat.bot.rows("outbox", conversation_id=conversation, state="waiting")

    await eventually(done)
    return chat.got[conversation]


def held(chat, conversation="c1"):
    """Makes a conversation's sends fail until the event is set."""
    free = asyncio.Event()

    async def fault(recipient, line):
        if recipient == conversation and not free.is_set():
            raise TryLaterError("too fast", retry_after=0.02)

    chat.fault = fault
    return free


async def test_passing_faults_repeat_no_piece_and_keep_the_order(chat):
    faults = [None, TryLaterError("502"), OSError(), None, *[TryLaterError("429", 0.01)] * 5]

    async def fault(recipient, line):
        if line in "abc" and faults and (error := faults.pop(0)):
            raise error

    await chat.ask("hello")
    chat.fault = fault
    await agent_reply(chat.app, "c1", "sam", "a\nb\nc")
    await agent_reply(chat.app, "c1", "sam", "d")
    assert (await delivered(chat))[-4:] == ["a", "b", "c", "d"]
    assert chat.got["c1"].count("a") == 1


async def test_a_piece_that_cannot_be_marked_as_sent_is_not_sent_again(chat, monkeypatch):
    tries = []

    def disk_is_full(*_):
        tries.append(1)
        raise OperationalError("UPDATE", None, OSError("disk full"))

    async def tried_thrice():
        await chat.bot.app.sweep()
        return len(tries) >= 3

    await chat.ask("hello")
    await delivered(chat)
    with monkeypatch.context() as patch:
        patch.setattr(outbox, "piece_sent", disk_is_full)
        await agent_reply(chat.app, "c1", "sam", "a\nb")
        await eventually(tried_thrice)
    got = await delivered(chat)
    assert got[got.index("a") :] == ["a", "b"]


async def test_a_restart_goes_on_from_the_piece_that_was_next(chat, open_bot, monkeypatch):
    async def fault(recipient, line):
        if line == "b":
            raise TryLaterError("429", 0.05)

    await chat.ask("hello")
    chat.fault = fault
    await agent_reply(chat.app, "c1", "sam", "a\nb\nc")
    await eventually(lambda: "a" in chat.got["c1"])
    await chat.bot.close()
    assert await delivered(await Chat().open(open_bot, monkeypatch, chat.bot.root)) == ["b", "c"]


async def test_a_failing_chat_holds_up_no_other(chat):
    held(chat)
    await chat.ask("hello")
    await chat.ask("hello", "c2")
    assert len(await delivered(chat, "c2")) == 2
    assert not chat.got["c1"]


async def test_staff_see_what_was_not_delivered_and_can_send_it_again(chat):
    async def fault(recipient, line):
        if line in "ab":
            raise UndeliverableError("blocked") if line == "a" else OSError("https://host/secret-token")

    await chat.ask("hello")
    chat.fault = fault
    first, *_ = [await agent_reply(chat.app, "c1", "sam", text) for text in "abc"]
    assert (await delivered(chat))[-1] == "c"
    assert [row.error for row in await chat.bot.app.database.read(undelivered)] == [
        "OSError (tried 3 times)",
        "blocked",
    ]
    chat.fault = None
    await chat.app.database.write(outbox.settle, first, "retry", "sam", chat.app.clock())
    assert (await delivered(chat))[-1] == "a"


async def test_an_agents_reply_cancels_the_bots_unsent_answer_and_is_sent_once(chat):
    free = held(chat)
    await chat.ask(WEIGHT)
    for _ in range(2):
        await agent_reply(chat.app, "c1", "sam", "Let me look.", [Upload("label.png", PNG)], key="k")
    free.set()
    notice, reply = await delivered(chat)
    assert "not a person" in notice
    assert reply == "Let me look."
    seen = await chat.view()
    assert (seen.state, seen.messages[-1].agent, seen.messages[-1].files[0].name) == ("human", "sam", "label.png")


async def test_what_the_bot_said_before_a_person_was_asked_for_still_goes_out(chat):
    free = held(chat)
    await chat.ask(WEIGHT)
    await chat.ask("/human", wants_person=True)
    await agent_reply(chat.app, "c1", "sam", "Here I am.")
    free.set()
    text = "\n".join(await delivered(chat))
    assert text.index("2 kg") < text.index("A person will reply") < text.index("Here I am.")


@pytest.mark.parametrize("ending", [release_to_bot, resolve])
async def test_staff_are_told_when_the_customer_writes_again_until_the_bot_has_it_back(chat, ending):
    await chat.ask("hello")
    await agent_reply(chat.app, "c1", "sam", "Hello.")
    assert (await chat.bot.rows("tickets"))[0].unanswered_since is None
    with chat.app.workers.signals.watching(STAFF) as told:
        assert (await chat.ask(WEIGHT)).author == "customer"
        await eventually(told.is_set)
    assert (await chat.bot.rows("tickets"))[0].unanswered_since
    await ending(chat.app, "c1", "sam")
    assert "2 kg" in (await chat.ask(WEIGHT)).text
