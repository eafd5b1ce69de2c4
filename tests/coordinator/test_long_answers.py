"""An answer that is too long for a chat says so, and gives the rest on request."""

import re

import pytest

from baton.coordinator.door import Message, Occasion, respond
from baton.coordinator.reply.blocks import plain
from baton.coordinator.reply.record import CardRecord, Result
from baton.coordinator.reply.wording import Phrases
from baton.coordinator.rest import asks_for_rest, fitted
from baton.coordinator.state.memory import Memory
from baton.routing.parts import Facts, Part
from support.bot import TODAY
from support.chat import Chat, button
from support.guide import HOW, LONG, RULES, STEPS, answer_with_guide, rewrite_guide, with_guide

PHRASES = Phrases("en", {})
EVERY_STEP = list(range(1, len(STEPS) + 1))


def steps(*texts):
    return [int(number) for text in texts for number in re.findall(r"(\d+)\. Turn dial \1 ", text)]


@pytest.fixture
async def chat(open_bot, monkeypatch):
    config = {**RULES, "languages": ["en", "zh"], "chat": {"wait_seconds": 0}}
    chat = await Chat().open(open_bot, monkeypatch, with_guide(version="F1"), config)
    answer_with_guide(monkeypatch, chat.bot)
    return chat


async def test_every_step_arrives_once_and_in_order_when_the_customer_asks_for_the_rest(chat):
    first = await chat.bot.say(HOW, "a1")
    assert len(first.reply) <= 4096 and first.reply.endswith('Write "more" for the rest.')
    assert first.parts[0].more and plain(first.blocks) == first.reply
    assert steps(*(card.quote for card in first.parts[0].cards)) == steps(first.reply)
    second = await chat.bot.say("Yes, please!", "a1")
    assert (second.outcome, second.parts[0].more, second.escalation) == ("answered", False, None)
    assert steps(first.reply, second.reply) == EVERY_STEP
    assert second.reply.endswith("Source: Update the firmware (F1)")
    assert not steps((await chat.bot.say("more", "a1")).reply)

    assert "发送“继续”" in (await chat.bot.say("L1 的固件怎么更新？", "a2")).reply
    rest = await chat.bot.say("继续", "a2")
    assert (steps(rest.reply)[-1], rest.language) == (len(STEPS), "zh")


async def test_the_button_goes_on_with_its_own_answer_but_typed_words_only_with_the_latest(chat):
    first = await chat.ask(HOW)
    assert [each.kind for each in first.buttons] == ["more", "not_helpful", "person"]
    await chat.ask("How much does the L1 weigh?")
    assert not steps((await chat.ask("go on")).text)
    second = await chat.ask(button=button(first, "more"))
    assert steps(first.text, second.text) == EVERY_STEP
    assert [each.kind for each in second.buttons] == ["solved", "not_helpful", "person"]


@pytest.mark.parametrize("now", [None, f"{LONG}\nThen restart it."], ids=["gone", "edited"])
async def test_the_rest_of_a_document_that_has_changed_is_not_sent(chat, now):
    first = await chat.ask(HOW)
    await rewrite_guide(chat.bot, now, version="F1")
    for asked in ({"text": "more"}, {"button": button(first, "more")}):
        refused = await chat.ask(**asked)
        assert "has changed" in refused.text and not steps(refused.text)


async def test_the_door_needs_no_store_and_leaves_the_memory_that_it_was_given_alone(chat):
    team, empty = chat.app.shop.team, Memory()
    first, memory = await respond(team, Message(HOW), empty, Occasion(TODAY))
    second, after = await respond(team, Message("next"), memory, Occasion(TODAY))
    assert steps(plain(first.blocks), plain(second.blocks)) == EVERY_STEP
    assert (empty, len(memory.rest), after.rest) == (Memory(), 1, ())
    whole, _ = await respond(team, Message(HOW), empty, Occasion(TODAY, whole=True))
    assert steps(plain(whole.blocks)) == EVERY_STEP


def test_a_step_is_not_parted_from_its_command_or_its_warning():
    texts = [("paragraph", "a" * 3000), ("list", "1. Run this:"), ("code", "b" * 500), ("note", "c" * 500)]
    result = Result.of(Part(HOW, Facts()), "answered")
    named = {"claim": "", "document": "d", "version": "1", "section": "", "revision": "r"}
    result.record.cards = [CardRecord(quote=text, kind=kind, **named) for kind, text in texts]
    _, [rest] = fitted([result], PHRASES.in_language("en"), whole=False)
    assert [card.kind for card in rest.cards] == ["list", "code", "note"]


def test_only_a_message_that_says_nothing_else_asks_for_the_rest():
    asking = [
        "more",
        "MORE!!",
        "ok, go on",
        "yes please",
        "Show the rest",
        "what's next?",
        "继续",
        "好的，请继续",
        "还有吗？",
    ]
    others = ["no more", "moreover", "yes, but it is broken", "next day delivery?", "thanks", "不要", "?", "more " * 20]
    assert [text for text in asking + others if asks_for_rest(text, PHRASES, "en")] == asking
