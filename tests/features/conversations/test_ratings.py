"""What a customer can do around a ticket: leave an address while it waits, and rate it afterwards."""

import pytest

from baton.features.conversations.buttons import UnknownButtonError
from baton.features.conversations.channel import Channel
from baton.features.conversations.contact import BadEmailError
from support import LAMPS, eventually
from support.chat import Chat, button
from support.staff import agent_reply, release_to_bot, resolve

pytestmark = pytest.mark.both_stores


async def resolved(chat, conversation="c1"):
    await chat.ask("", conversation, wants_person=True)
    await resolve(chat.app, conversation, "mia")
    return (await chat.settled(conversation))[-1]


async def test_one_tap_rates_a_ticket_and_reopens_nothing(open_bot, monkeypatch):
    chat = await Chat().open(open_bot, monkeypatch)
    asked = await resolved(chat)
    for label in ("Bad", "Bad", "Good"):
        await chat.write(button=button(asked, "rate", label))
    *_, asked, thanks = await chat.settled()
    assert [each.pressed for each in asked.buttons] == [True, False, False]
    assert [ticket.rating for ticket in await chat.bot.rows("tickets")] == [3]
    assert (await chat.view()).state == "resolved" and len(await chat.bot.rows("turns")) == 1
    await eventually(lambda: thanks.text in chat.got["c1"])
    with pytest.raises(UnknownButtonError):
        await chat.write(conversation="c2", button=button(asked, "rate", "Bad"))


async def test_a_late_tap_rates_its_own_ticket_and_not_the_open_one(open_bot, monkeypatch):
    chat = await Chat().open(open_bot, monkeypatch)
    asked = await resolved(chat)
    await chat.ask(wants_person=True)
    await agent_reply(chat.app, "c1", "mia", "Hello again")
    await chat.write(button=button(asked, "rate", "Okay"))
    first, second = await chat.bot.rows("tickets")
    assert (first.rating, second.rating, second.unanswered_since) == (2, None, None)


async def test_ratings_can_be_turned_off(open_bot, monkeypatch):
    chat = await Chat().open(open_bot, monkeypatch, LAMPS, {"inbox": {"ratings": False}})
    assert "A person will reply here" in (await resolved(chat)).text


async def test_a_visitor_is_offered_to_leave_an_address_until_they_have(open_bot, monkeypatch):
    chat = await Chat().open(open_bot, monkeypatch)
    assert not (await chat.ask("", "pushed", wants_person=True)).buttons
    chat.app.channels["chat"] = Channel("chat")
    assert button(await chat.ask(wants_person=True), "email")
    for typed in ("", "ann", "ann@example", "a b@example.com", "a@example.com\nBcc: b@example.com", "<a@example.com>"):
        with pytest.raises(BadEmailError):
            await chat.app.desk.leave_email("c1", typed)
    for unmailable in ("a%b@example.com", "a!b@example.com", "=?utf-8?q?a?=@example.com", "a@example.", "a@b..com"):
        with pytest.raises(BadEmailError):
            await chat.app.desk.leave_email("c1", unmailable)
    for _ in range(2):
        await chat.app.desk.leave_email("c1", " o'neil+shop@example.co.uk ")
    *_, offered, confirmed = await chat.settled()
    assert offered.buttons[0].pressed and "o'neil+shop@example.co.uk" in confirmed.text
    assert (await chat.bot.rows("conversations", id="c1"))[0].email == "o'neil+shop@example.co.uk"
    await release_to_bot(chat.app, "c1", "mia")
    assert not (await chat.ask(wants_person=True)).buttons
