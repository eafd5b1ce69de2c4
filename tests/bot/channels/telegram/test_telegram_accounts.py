"""Linking a chat to an account, and what a group may see."""

import pytest

from baton.features.conversations.outbox import settle
from support import eventually
from support.chat import PNG
from support.on_telegram import WEIGHT, new_link, on_disk, settled, sign_in, written
from support.staff import agent_reply

pytestmark = pytest.mark.both_stores
ORDER = "Where is order 5001?"


async def test_a_deep_link_signs_in_once_and_is_never_stored(open_shop, telegram):
    bot, ann, eve = await open_shop(serve=True), telegram.person(1), telegram.person(2)
    ann.say(ORDER)
    await ann.hears("open the Telegram link in your account")
    link = await new_link(bot, "ann")
    assert len(link.split()[1]) <= 64
    telegram.person(3).say(f"is this the link? https://t.me/shop_support_bot?start={link.split()[1]}")
    telegram.repeat(ann.say(link))
    await ann.hears("now connected")
    ann.say(ORDER)
    await ann.hears("TRK-ANN-1")
    eve.say(link)
    await eve.hears("expired or was already used")
    eve.say(ORDER)
    await eve.hears("open the Telegram link")
    assert not any("expired" in sent.text for sent in ann.got)
    assert link.split()[1].encode() not in on_disk(bot)


async def test_a_link_expires_and_only_the_shop_can_get_one(open_shop, telegram):
    bot, ann = await open_shop(serve=True), telegram.person(1)
    link, clock = await new_link(bot, "ann"), bot.app.clock
    bot.app.clock = lambda: clock() + 15 * 60
    ann.say(link)
    await ann.hears("expired")
    for path in ("/api/v1/telegram/links", "/api/v1/telegram/unlink"):
        assert (await bot.http.post(path, json={"customer": "ann"}, headers={"Authorization": ""})).status_code == 401
        assert (await bot.http.post(path, json={"customer": ""})).status_code == 422


async def test_without_a_token_the_link_api_says_why_and_there_is_no_webhook(open_bot):
    bot = await open_bot(serve=True)
    response = await bot.http.post("/api/v1/telegram/links", json={"customer": "ann"})
    assert (response.status_code, "BATON_TELEGRAM_TOKEN" in response.text) == (404, True)
    assert (await bot.http.post("/telegram/webhook", json={})).status_code == 404


async def test_after_a_logout_nothing_of_the_account_reaches_the_chat_until_it_is_linked_again(open_shop, telegram):
    bot, ann = await open_shop(serve=True), telegram.person(1)
    app = bot.app
    await sign_in(bot, ann, "ann")
    asked, logout = ann.say("refund order 5001"), ann.say("/logout")
    await ann.hears("order 5001")
    await ann.hears("no longer connected")
    [ticket] = await bot.rows("tickets")
    reply = await agent_reply(app, ticket.conversation_id, "kim", "We refund 49.90")
    [failed] = await eventually(lambda: bot.rows("outbox", state="failed"))
    assert "signed out" in failed.error

    await sign_in(bot, ann, "bob")
    ann.say(ORDER)
    await ann.hears("Your latest: 5002")
    await sign_in(bot, ann, "ann")
    for update in (asked, logout):
        telegram.repeat(update | {"update_id": next(telegram.update_ids)})
    await settled(bot, telegram)
    await app.database.write(settle, reply, "retry", "kim", app.clock())
    assert (await ann.hears()).text == "We refund 49.90"


async def test_what_was_asked_just_before_going_back_to_a_ticket_is_answered(open_shop, telegram):
    bot, ann = await open_shop(serve=True, chat={"wait_seconds": 0.5}), telegram.person(1)
    await sign_in(bot, ann, "ann")
    ann.say("/human")
    ann.say("/logout")
    await ann.hears("no longer connected")
    link = await new_link(bot, "ann")
    ann.say(ORDER)
    ann.say(link)
    await settled(bot, telegram)
    assert not await bot.rows("outbox", state="failed")
    assert "open the Telegram link" in ann.got[-2].text


async def test_the_shop_can_unlink_a_customer_everywhere(open_shop, telegram):
    bot, ann = await open_shop(serve=True), telegram.person(1)
    await sign_in(bot, ann, "ann")
    unused = await new_link(bot, "ann")
    assert (await bot.http.post("/api/v1/telegram/unlink", json={"customer": "ann"})).json() == {"chats": 1}
    ann.say(unused)
    await ann.hears("expired")
    ann.say(ORDER)
    await ann.hears("open the Telegram link")


async def test_a_group_sees_no_order_and_a_link_shown_there_is_void(open_shop, telegram):
    bot, ann, in_group = await open_shop(serve=True), telegram.person(1), telegram.person(1, group=-(2**40))
    await sign_in(bot, ann, "ann")
    link = await new_link(bot, "ann")
    in_group.say(link)
    await in_group.hears("private chat")
    in_group.say(f"@Shop_Support_Bot {ORDER}")
    pointer = await in_group.hears("can't show orders in a group")
    assert pointer.buttons["Open a private chat"] == "https://t.me/shop_support_bot"
    assert not any("TRK" in sent.text for sent in in_group.got)
    ann.say(link)
    await ann.hears("expired")


async def test_in_a_group_it_answers_only_who_addresses_it_under_their_message_and_in_their_topic(open_shop, telegram):
    bot = await open_shop()
    ann, bob = telegram.person(1, group=-5, topic=7), telegram.person(2, group=-5, topic=7)
    for chatter in ("nice lamps", "/help@another_bot", "/roll", "ask @shop_support_bot_fans"):
        bob.say(chatter)
    bob.send(new_chat_members=[bob.user])
    bob.photo(PNG)
    asked = ann.say(f"/help@shop_support_bot {WEIGHT}")
    answer = await ann.hears("2 kg")
    assert answer.parameters["message_thread_id"] == 7
    assert answer.parameters["reply_parameters"]["message_id"] == asked["message"]["message_id"]
    theirs = bob.press(answer, "Talk to a person")["callback_query"]["id"]
    assert "not for this conversation" in await eventually(lambda: telegram.answers.get(theirs))
    ann.press(answer, "That solved it")
    ann.say("thanks", reply_to_message=answer.message)
    ann.photo(PNG, "/human look", album="1")
    ann.photo(PNG, album="1")
    await settled(bot, telegram)
    assert await written(bot) == [WEIGHT, "That solved it", "thanks", "/human look", ""]


async def test_a_group_that_gets_a_new_id_keeps_its_conversations(open_shop, telegram):
    bot, ann, bob = await open_shop(), telegram.person(1, group=-5), telegram.person(2, group=-6)
    for person in (ann, bob):
        person.say("/human")
        await person.hears("A person will reply")
    ann_after, bob_after = telegram.person(1, group=-1005), telegram.person(2, group=-1006)
    telegram.moved = {-5: -1005, -6: -1006}
    bob.send(migrate_to_chat_id=-1006)
    bob_after.say("@shop_support_bot still here")
    await settled(bot, telegram)
    for ticket in await bot.rows("tickets"):
        await agent_reply(bot.app, ticket.conversation_id, "kim", "Hello again")
    await ann_after.hears("Hello again")
    await bob_after.hears("Hello again")
    assert len(await bot.rows("conversations")) == 2
