"""Slow specialists: partial answers, follow-ups, and what cancels them."""

import asyncio
import time

import pytest

from baton.features.conversations.conversations import change_state
from support import LAMPS, cited, document, eventually

pytestmark = pytest.mark.both_stores
WARRANTY = "How long is the warranty?"
DELIVERY = "How long does delivery take?"


def once_released(request):
    request.hang()
    return {"outcome": "resolved", "cards": [{"quote": "lasts 24 months", "document": "warranty", "version": "W1"}]}


@pytest.fixture
def slow(open_bot, fake_server):
    """A bot whose warranty specialist answers only when the test releases it."""

    async def open_(files=LAMPS, **config):
        server = fake_server(once_released)
        config = {"specialists": {"warranty": {"url": server.url}}, "deadline_seconds": 0.1, **config}
        return await open_bot(files, config), server

    return open_


async def said_by_bot(bot):
    return [message.text for message in await bot.rows("messages", author="bot")]


async def test_a_hung_specialist_holds_up_neither_the_other_half_nor_the_next_message(slow):
    bot, server = await slow(deadline_seconds=3)
    first = await bot.say(f"{DELIVERY} {WARRANTY}", settled=False, key="m1")
    assert (first.outcome, [part.status for part in first.parts]) == ("partial", ["answered", "pending"])
    assert f"{WARRANTY}\nI'm still checking" in first.reply
    assert cited(await bot.say("How much does the L1 weigh?")) == ["l1-manual@M1"]
    server.release()
    (follow_up,) = (await bot.say(f"{DELIVERY} {WARRANTY}", key="m1")).follow_ups
    assert (follow_up.outcome, cited(follow_up), await bot.rows("tickets")) == ("answered", ["warranty@W1"], [])
    assert follow_up.reply.startswith(WARRANTY)


async def test_what_is_still_missing_at_give_up_goes_to_a_person(slow):
    bot, _ = await slow(give_up_seconds=0.6)
    record = await bot.say(WARRANTY)
    assert [record, *record.follow_ups][-1].escalation.reason == "timeout"
    assert [(item.question, item.reason) for item in await bot.rows("ticket_items")] == [(WARRANTY, "timeout")]


async def test_without_partial_answers_one_whole_reply_is_sent(slow):
    bot, server = await slow(partial_answers=False)
    asking = asyncio.create_task(bot.say(f"{DELIVERY} {WARRANTY}"))
    await eventually(lambda: server.requests)
    await asyncio.sleep(0.3)
    server.release()
    assert cited(await asking) == ["payment@B1", "warranty@W1"]
    assert len(await said_by_bot(bot)) == 1


async def test_a_conflict_and_a_timeout_in_one_turn_make_one_ticket_and_one_notice(slow):
    rival = {"knowledge/billing/terms.md": document("Standard delivery takes 9 working days.", kind="policy")}
    bot, _ = await slow(LAMPS | rival, deadline_seconds=0.5, give_up_seconds=3)
    await bot.say(f"{DELIVERY} {WARRANTY}")
    assert len(await bot.rows("tickets")) == 1
    assert [item.reason for item in await bot.rows("ticket_items")] == ["conflict", "timeout"]
    assert " ".join(await said_by_bot(bot)).count("A person will reply") == 1


async def test_a_takeover_drops_the_reply_that_is_being_worked_out(slow):
    bot, server = await slow(deadline_seconds=60)
    asking = asyncio.create_task(bot.say(WARRANTY))
    await eventually(lambda: server.requests)
    await bot.app.database.write(change_state, "c1", "take_over", time.time())
    server.release()
    assert ((await asking).outcome, await said_by_bot(bot)) == ("with_human", [])


async def test_asking_for_a_person_drops_the_follow_up(slow):
    bot, server = await slow()
    await bot.say(WARRANTY, settled=False, key="m1")
    await bot.say("I want to talk to a person")
    server.release()
    assert (await bot.say(WARRANTY, key="m1")).follow_ups == []
    assert [part.state for part in await bot.rows("late_parts")] == ["dropped"]


async def test_a_correction_drops_the_follow_up_about_the_wrong_product(slow):
    bot, server = await slow()
    await bot.say("How long is the warranty on the L1?", settled=False, key="m1")
    await bot.say("sorry, I meant the F2", settled=False, key="m2")
    server.release()
    assert len((await bot.say("sorry, I meant the F2", key="m2")).follow_ups) == 1
    assert (await bot.say("How long is the warranty on the L1?", key="m1")).follow_ups == []
