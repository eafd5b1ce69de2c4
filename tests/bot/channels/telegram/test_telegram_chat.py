"""What a customer does in a private chat."""

import asyncio

from baton.bot.channels.telegram.telegram_chats import customer_name
from baton.features.conversations import courier
from baton.features.conversations.files import Upload
from baton.features.conversations.notices import post_notice
from support import LAMPS, Reply, eventually
from support.chat import PNG
from support.on_telegram import WEIGHT, on_disk, settled, sign_in, written
from support.staff import agent_reply, resolve
from support.telegram import Refusal

PDF = b"%PDF-1.4\n" + bytes(64)


async def test_a_question_gets_the_notice_then_an_answer_with_its_source_and_buttons(open_shop, telegram):
    bot, ann = await open_shop(), telegram.person(2**40)
    ann.say(f"{WEIGHT} 🙂")
    notice, answer = await ann.hears(), await ann.hears()
    assert "not a person" in notice.text
    assert "2 kg" in answer.text
    assert answer.styled == ["Source: L1 manual (M1), Weight"]
    assert answer.parameters["link_preview_options"] == {"is_disabled": True}

    press = ann.press(answer, "That solved it")
    await ann.hears("Glad that helped")
    await eventually(lambda: telegram.answers == {press["callback_query"]["id"]: ""})
    forged = ann.press(answer, data="made-up")["callback_query"]["id"]
    assert "not for this conversation" in await eventually(lambda: telegram.answers.get(forged))
    assert await written(bot) == [f"{WEIGHT} 🙂", "That solved it"]


async def test_commands_answer_in_the_language_of_the_device_and_fill_the_menu(open_shop, telegram):
    bot = await open_shop(config={"languages": ["en", "zh"]})
    ann, mei = telegram.person(1), telegram.person(2, language="zh-hans")
    mei.say("/start spring-sale")
    assert "客服机器人" in (await mei.hears()).text
    for command, reply in [
        ("/help", "/human gets you"),
        ("/nonsense", "/human gets you"),
        ("/logout", "not connected"),
    ]:
        ann.say(command)
        await ann.hears(reply)
    ann.say("/human my lamp is broken")
    await ann.hears("A person will reply")
    assert [item.question for item in await bot.rows("ticket_items")] == ["/human my lamp is broken"]
    assert len(mei.got) == 1
    assert list(telegram.commands[None]) == ["start", "help", "human", "logout"]


async def test_a_slow_turn_shows_typing(open_shop, telegram, fake_server, monkeypatch):
    monkeypatch.setattr(courier, "TYPING_AFTER_SECONDS", 0)
    slow = fake_server(lambda request: request.hang() or Reply(200, {"outcome": "escalate", "why": "slow"}))
    await open_shop(config={"specialists": {"product": {"url": slow.url}}})
    telegram.person(1).say(WEIGHT)
    await eventually(lambda: ("sendChatAction", {"chat_id": 1, "action": "typing"}) in telegram.calls)
    slow.release()


async def test_a_long_reply_with_an_emoji_on_the_boundary_comes_in_whole_ordered_parts(open_shop, telegram):
    bot, ann = await open_shop(), telegram.person(1)
    ann.say("/human")
    await ann.hears("A person will reply")
    text = "a" * 4093 + "👨‍👩‍👧‍👦" + "b" * 1900
    await agent_reply(bot.app, (await bot.rows("tickets"))[0].conversation_id, "kim", text)
    assert [(await ann.hears()).text for _ in range(2)] == [text[:4093], text[4093:]]


async def test_markup_in_a_name_or_a_question_is_delivered_as_typed_to_staff_too(open_shop, telegram):
    staff = telegram.person(9, group=-100)
    bot, customer = await open_shop(telegram_staff_chat="-100"), telegram.person(1, "a_b*[x")
    customer.say("/human X_200 <Pro> & case")
    await customer.hears("A person will reply")
    [ticket], [item] = await bot.rows("tickets"), await bot.rows("ticket_items")
    name = await bot.app.database.read(customer_name, ticket.conversation_id)
    await bot.app.database.write(post_notice, f"{name}: {item.question}", bot.app.clock())
    await staff.hears("a_b*[x: /human X_200 <Pro> & case")
    await agent_reply(bot.app, ticket.conversation_id, "kim", "a_b*[x, the X_200 <Pro> & case fits.")
    assert (await customer.hears()).text == "a_b*[x, the X_200 <Pro> & case fits."

    staff.say("I'll take it", reply_to_message=staff.got[0].message)
    await settled(bot, telegram)
    assert await written(bot) == ["/human X_200 <Pro> & case"]


async def test_an_edited_caption_keeps_both_wordings_one_photo_and_the_later_request(open_shop, telegram):
    orders = LAMPS["orders.csv"] + "".join(f"{n},ann,L1,2026-12-01,9.00,EUR,shipped,EU,,,\n" for n in (1041, 1042))
    bot, ann = await open_shop(LAMPS | {"orders.csv": orders}, serve=True), telegram.person(1)
    await sign_in(bot, ann, "ann")
    update = ann.photo(PNG, "refund order 1041")
    await ann.hears("order 1041")
    ann.edit(update, caption="refund order 1042")
    await settled(bot, telegram)
    _, first, second = await bot.rows("messages", author="customer")
    assert (first.text, second.text, second.edit_of) == ("refund order 1041", "refund order 1042", first.id)
    assert [row.order_id for row in await bot.rows("proposals", status="proposed")] == ["1042"]
    assert len(await bot.rows("files")) == 1


async def test_four_photos_with_one_caption_are_one_turn_four_files_and_one_ticket(open_shop, telegram):
    bot, ann = await open_shop(chat={"wait_seconds": 1}, serve=True), telegram.person(1)
    await sign_in(bot, ann, "ann")

    async def second_is_slower_than_the_wait(method, given):
        if method == "download" and telegram.files[given["file_id"]] == PNG + b"1":
            await asyncio.sleep(1.2)

    telegram.before = second_is_slower_than_the_wait
    for number in range(4):
        ann.photo(PNG + b"%d" % number, None if number else "refund order 5001", album="77")
    await settled(bot, telegram)
    [ticket] = await bot.rows("tickets")
    assert len(await bot.rows("turns")) == 2  # with signing in
    assert len(await bot.rows("files", ticket_id=ticket.id)) == 4


async def test_what_cannot_be_read_gets_a_plain_reply_and_the_next_message_works(open_shop, telegram):
    bot, ann = await open_shop(chat={"max_file_mb": 0.01}), telegram.person(1)
    file, size = {"file_id": "x", "file_unique_id": "x"}, {"width": 9, "height": 9}
    telegram.files["unsized"] = PNG + bytes(20_000)
    for send in [
        lambda: ann.send(sticker={**file, **size, "type": "regular", "is_animated": False, "is_video": False}),
        lambda: ann.send(voice={**file, "duration": 3}),
        lambda: ann.send(video={**file, **size, "duration": 60, "file_size": 25 * 2**20}),
        lambda: ann.send(sticker={"of a kind": "that aiogram cannot parse"}),
        lambda: ann.send(document={**file, "file_id": "unsized"}),
        lambda: ann.document("large.pdf", PDF + bytes(20_000)),
        lambda: ann.document("program.png", b"MZ" + bytes(99)),
    ]:
        send()
        await ann.hears("This chat takes text, and photos or PDF files")
    ann.say(WEIGHT, reply_to_message={"unknown": "shape"})
    assert "didn't come through" not in (await ann.hears("2 kg")).text
    assert not await bot.rows("files")


async def test_a_button_for_a_long_cyrillic_product_name_works(open_shop, telegram):
    name = "Настольная светодиодная лампа с регулируемой яркостью и беспроводной зарядкой"
    await open_shop(config={"products": {"L1": {"name": name}, "F2": {"name": "F2 floor lamp"}}})
    ann = telegram.person(1)
    ann.say("How much does it weigh?")
    ann.press(await ann.hears("Which one do you mean"), name)
    await ann.hears("2 kg")


async def test_staff_are_told_again_when_the_customer_writes_after_an_agents_reply(open_shop, telegram):
    staff = telegram.person(9, group=-100)
    bot, ann = await open_shop(telegram_staff_chat="-100/7"), telegram.person(1)
    ann.say("/human")
    await staff.hears("New ticket 1")
    await agent_reply(bot.app, (await bot.rows("tickets"))[0].conversation_id, "kim", "How can I help?")
    await ann.hears("How can I help?")
    ann.say("It flickers")
    assert (await staff.hears("wrote again on ticket 1")).parameters["message_thread_id"] == 7


async def test_a_resolved_ticket_is_rated_with_one_tap(open_shop, telegram):
    bot, ann = await open_shop(), telegram.person(1)
    ann.say("/human")
    await ann.hears("A person will reply")
    await resolve(bot.app, (await bot.rows("tickets"))[0].conversation_id, "kim")
    ann.press(await ann.hears(), "😀 Good")
    await ann.hears("Thank")
    assert [(ticket.status, ticket.rating) for ticket in await bot.rows("tickets")] == [("resolved", 3)]


async def test_files_go_both_ways_and_a_photo_that_telegram_refuses_goes_as_a_document(open_shop, telegram):
    bot, ann = await open_shop(), telegram.person(1)
    ann.document("../收据.pdf", PDF)
    await ann.hears("kept your file")
    [file] = await bot.rows("files")
    assert (file.name, file.content) == ("收据.pdf", PDF)

    async def refuse_tall(method, given):
        if method == "sendPhoto" and given["photo"][0] == "tall.png":
            raise Refusal(400, "Bad Request: PHOTO_INVALID_DIMENSIONS")

    telegram.before = refuse_tall
    uploads = [Upload("退货 label.pdf", PDF), Upload("where.png", PNG), Upload("tall.png", PNG)]
    await agent_reply(bot.app, file.conversation_id, "kim", "Here you are", uploads)
    await ann.hears("Here you are")
    label, where, tall = [(await ann.hears()).parameters for _ in uploads]
    assert (label["document"], where["photo"]) == (("退货 label.pdf", PDF), ("where.png", PNG))
    assert tall["document"] == ("tall.png", PNG)


async def test_a_card_number_is_masked_before_the_first_write(open_shop, telegram):
    bot, ann = await open_shop(), telegram.person(1, "Ann 4111111111111111")
    ann.edit(ann.say("/human I paid with 4111111111111111"), text="I paid with 4111111111111111 twice")
    ann.document("4111111111111111.pdf", PDF, "card 4111111111111111")
    telegram.push("message", {"text": "no chat,\n4111111111111111"})
    await settled(bot, telegram)
    assert "card [card ••1111]" in await written(bot)
    assert b"4111111111111111" not in on_disk(bot)


async def test_a_flood_is_refused_with_one_warning_and_others_are_served(open_shop, telegram):
    bot, ann, bob = await open_shop(chat={"messages_per_minute": 3}), telegram.person(1), telegram.person(2)
    for _ in range(8):
        ann.say("/help")
    bob.say("/help")
    await settled(bot, telegram)
    assert len(await written(bot)) == 4
    assert sum("more than I can take" in sent.text for sent in ann.got) == 1
    await bob.hears("/human gets you")


async def test_a_passage_offered_under_a_ticket_says_why_it_is_there(open_shop, telegram):
    _, ann = await open_shop(), telegram.person(1)
    ann.say("Can the power cable of the L1 be replaced with a braided one?")
    ticket = await ann.hears("A person will reply")
    assert ticket.buttons and all(label.startswith("May help: ") for label in ticket.buttons)
    ann.press(ticket, next(iter(ticket.buttons)))
    await ann.hears("This may help")
