import pytest

from baton.coordinator.reply.blocks import plain
from baton.features.conversations.buttons import UnknownButtonError
from baton.features.conversations.files import Upload, read_file
from baton.features.conversations.receiving import OtherCustomerError
from baton.features.conversations.safe_input import FileRefusedError
from baton.features.turns.runner import Runner
from baton.workers.rates import RateLimitedError
from support import LAMPS, eventually, write_workspace
from support.chat import PNG, Chat, button

WEIGHT = "How much does the L1 weigh?"
UNKNOWN = "Can the power cable of the L1 be replaced with a braided one?"
RULES = [{"pattern": "refund", "intent": "refund"}, {"pattern": "where is", "intent": "order_status"}]
TWO_ORDERS = LAMPS | {"orders.csv": LAMPS["orders.csv"] + "5003,ann,F2,2026-12-01,99.00,EUR,shipped,EU,,,\n"}


@pytest.fixture
def open_chat(open_bot, monkeypatch):
    async def open_(languages=("en",), **chat):
        config = {"rules": RULES, "languages": list(languages), "chat": {"wait_seconds": 0, **chat}}
        return await Chat().open(open_bot, monkeypatch, TWO_ORDERS, config)

    return open_


async def test_the_notice_comes_once_and_an_answer_goes_at_once_with_its_citation(open_chat):
    chat = await open_chat(wait_seconds=30)
    answer = await chat.ask(WEIGHT)
    await chat.ask("thanks")
    messages = await chat.settled()
    assert [message.kind for message in messages] == ["text", "notice", "text", "text", "text"]
    [source] = [block.source for block in answer.blocks]
    assert (source.title, source.version, source.section) == ("L1 manual", "M1", "Weight")
    assert source.line in answer.text.splitlines()
    assert (await chat.view(after=answer.id)).messages[0].text == "thanks"


async def test_the_api_has_no_notice_or_buttons_and_cannot_write_into_a_chat(open_chat):
    chat = await open_chat()
    await chat.bot.say(WEIGHT, "a1")
    assert [(m.author, m.buttons) for m in (await chat.view("a1")).messages] == [("customer", []), ("bot", [])]
    with pytest.raises(OtherCustomerError):
        await chat.write("hello", "a1")


async def test_start_gives_one_notice_in_the_language_of_the_device(open_chat):
    chat = await open_chat(["en", "zh"])
    await chat.ask("/start", say="notice", language="zh-Hans")
    [_, notice] = await chat.settled()
    assert "客服机器人" in notice.text


async def test_an_option_answers_its_own_question_and_only_in_its_conversation(open_chat):
    chat = await open_chat()
    asked = await chat.ask("refund please", customer="ann")
    await chat.ask(WEIGHT, customer="ann")
    with pytest.raises(UnknownButtonError):
        await chat.write(conversation="c2", button=button(asked, "option"))
    await chat.ask(button=button(asked, "option", "5003"), customer="ann")
    assert [row.order_id for row in await chat.bot.rows("proposals")] == ["5003"]


async def test_a_double_click_on_talk_to_a_person_is_one_turn_that_does_not_wait(open_chat):
    chat = await open_chat(wait_seconds=30)
    person = button(await chat.ask(WEIGHT), "person")
    now = chat.app.clock()
    chat.app.clock = lambda: now
    assert await chat.write(button=person) == await chat.write(button=person)
    assert "A person will reply" in (await chat.settled())[-1].text
    assert (await chat.view()).state == "human"


async def test_that_solved_it_withdraws_the_item_and_counts_once(open_chat):
    chat = await open_chat()
    passage = await chat.ask(button=button(await chat.ask(UNKNOWN), "related"))
    assert [block.type for block in passage.blocks] == ["text", "quote"]
    assert plain(passage.blocks) == passage.text
    await chat.ask(button=button(passage, "solved"))
    now = chat.app.clock()
    chat.app.clock = lambda: now + 60
    await chat.ask(button=button(passage, "solved"))
    assert [row.status for name in ("tickets", "ticket_items") for row in await chat.bot.rows(name)] == [
        "withdrawn"
    ] * 2
    assert len(await chat.bot.rows("events", kind="resolution")) == 1


async def test_a_customer_who_writes_that_it_is_solved_takes_only_that_question_back(open_chat):
    chat = await open_chat()

    async def statuses():
        return [row.status for name in ("tickets", "ticket_items") for row in await chat.bot.rows(name)]

    await chat.ask(UNKNOWN)
    await chat.ask("ok thanks")
    assert await statuses() == ["open", "open"]
    assert "taken your question back" in (await chat.ask("never mind, I worked it out")).text
    assert await statuses() == ["withdrawn", "withdrawn"]

    await chat.ask(UNKNOWN)
    await chat.ask("How long is the warranty?")
    assert "taken your question back" not in (await chat.ask("that solved it, thanks")).text
    assert await statuses() == ["withdrawn", "open", "withdrawn", "open"]


async def test_an_answer_from_an_offered_article_can_settle_the_question_that_waits(open_chat):
    chat = await open_chat()
    await chat.ask(UNKNOWN)
    await chat.ask(button=button(await chat.ask(WEIGHT), "solved"))
    assert [row.status for row in await chat.bot.rows("tickets")] == ["withdrawn"]


async def test_a_related_passage_that_has_been_withdrawn_is_not_shown(open_chat):
    chat = await open_chat()
    offered, before = await chat.ask(UNKNOWN), chat.app.shop
    write_workspace(chat.bot.root, {"knowledge/product/l1-manual.md": None})
    await eventually(lambda: chat.app.shop is not before)
    shown = await chat.ask(button=button(offered, "related"))
    assert "no longer applies" in shown.text
    assert [block.type for block in shown.blocks] == ["text"]


async def test_an_order_number_sent_just_after_the_request_gets_one_reply(open_chat):
    chat = await open_chat(wait_seconds=30)
    await chat.write("refund please", customer="ann")
    await chat.write("order 5003", customer="ann")
    assert (await chat.view()).typing
    assert not await chat.bot.rows("tickets")
    await chat.write("/help", say="solved", customer="ann")  # a command ends the wait
    await chat.settled()
    first, _ = await chat.bot.rows("turns")
    assert [part["reason"] for part in first.record["parts"]] == ["approval"]
    assert [row.order_id for row in await chat.bot.rows("proposals")] == ["5003"]


async def test_four_photos_with_one_caption_are_one_turn_and_one_ticket(open_chat):
    chat = await open_chat(wait_seconds=30)
    for caption in ("", "refund order 5001", "", ""):
        await chat.write(caption, customer="ann", album=True, files=(Upload("../../a.exe", PNG),))
    await eventually(lambda: chat.typed_to)
    await chat.ask("/help", say="solved", customer="ann")
    [ticket] = await chat.bot.rows("tickets")
    files = await chat.bot.rows("files", ticket_id=ticket.id)
    assert [(file.name, file.media_type) for file in files] == [("a.png", "image/png")] * 4
    assert len({row.turn_id for row in (await chat.bot.rows("inbox"))[:4]}) == 1
    assert (await chat.bot.app.database.read(read_file, "c1", files[0].id)).content == PNG
    assert await chat.bot.app.database.read(read_file, "c2", files[0].id) is None


async def test_an_edit_is_kept_beside_the_first_wording_and_its_request_replaces_the_first(open_chat):
    chat = await open_chat()
    await chat.ask("refund order 5001", customer="ann", key="1")
    await chat.ask("refund order 5003", customer="ann", key="1a", edits="1")
    await chat.ask("refund order 5003", customer="ann", key="1b", edits="1")
    first, edit = [message for message in await chat.settled() if message.author == "customer"]
    assert edit.edit_of == first.id
    rows = await chat.bot.rows("proposals")
    assert [(row.order_id, row.status) for row in rows] == [("5001", "withdrawn"), ("5003", "proposed")]


async def test_what_cannot_be_read_gets_a_plain_reply_and_the_next_message_works(open_chat):
    chat = await open_chat(max_file_mb=0.001)
    for content, cause in ((b"<svg onload=x>", "not a photo"), (b"", "not a photo"), (PNG * 99, "larger than")):
        with pytest.raises(FileRefusedError, match=cause):
            await chat.write(files=(Upload("a.png", content, "image/png"),))
    assert "photos or PDF" in (await chat.ask(unreadable=True)).text
    assert "kept your file" in (await chat.ask(files=(Upload("a.png", PNG),))).text
    assert "2 kg" in (await chat.ask(WEIGHT)).text


async def test_a_group_is_shown_no_order_even_to_its_owner(open_chat):
    chat = await open_chat()
    reply = await chat.ask("where is order 5001?", customer="ann", private=False)
    assert reply.text == "I can't show orders in a group. Please write to me in a private chat."


async def test_a_flood_is_refused_and_told_so_once_and_others_go_on(open_chat):
    chat = await open_chat(messages_per_minute=2, address_messages_per_minute=3)
    for _ in range(2):
        await chat.write("hello", address="a")
    for _ in range(2):
        with pytest.raises(RateLimitedError):
            await chat.write("hello", address="a")
    await chat.write("hello", "c2", address="a")
    with pytest.raises(RateLimitedError):
        await chat.write("hello", "c3", address="a")
    assert sum("were not received" in message.text for message in await chat.settled()) == 1


async def test_a_clarification_goes_out_when_nothing_is_added_in_time(open_chat):
    chat = await open_chat(wait_seconds=0.4)
    reply = await chat.ask("refund please", customer="ann")
    assert "Which of your orders" in reply.text
    assert reply.created_at - (await chat.view()).messages[0].created_at >= 0.39


@pytest.mark.parametrize(("languages", "words"), [(["en"], "talk to a person"), (["en", "zh"], "转人工")])
async def test_the_words_that_the_notice_gives_reach_a_person_without_a_wait(open_chat, languages, words, monkeypatch):
    chat = await open_chat(languages, wait_seconds=30)
    monkeypatch.setattr(Runner, "_wait_for_more", None)  # calling it would fail the turn
    await chat.ask(words)
    assert words in (await chat.view()).messages[1].text
    assert [ticket.reason for ticket in await chat.bot.rows("tickets")] == ["asked_for_human"]
