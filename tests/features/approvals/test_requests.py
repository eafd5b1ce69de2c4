"""A refund or claim is for exactly what the customer asked, and ends when they take it back."""

import pytest

from support import DEMO, LAMPS, eventually
from support.chat import Chat
from support.reader import ScriptedReader
from support.shop import REFUNDS, propose

# The customer u-23 has order 1077, with a D2 and an H5, and order 1090, with an X1.
WHOLE, LAMP, WATCH, OTHER = "1077 D2 H5", "1077 H5", "1077 D2", "1090 X1"
ASK = "Please refund order 1077"
STORIES = [
    (["How bright is my headlamp?", "Please refund the whole order"], [WHOLE]),
    (["How bright is my headlamp?", "I want a refund"], [WHOLE]),
    (["The headlamp is scratched, please refund the whole order"], [WHOLE]),
    (["Please refund the headlamp from order 1077"], [LAMP]),
    (["Please refund everything in order 1077 except the headlamp"], [WATCH]),
    (["Refund the headlamp from order 1077 and keep the watch"], [LAMP]),
    (["I want a refund", "1077, just the headlamp"], [LAMP]),
    (["Please refund the X1 from order 1077"], []),
    (["Where is order 1077?", "Refund my other order"], [OTHER]),
    (["Where is order 1077?", "Please refund my latest order"], [OTHER]),
    (["Refund my other order"], []),
    (["Where is order 1077?", "I do not want a refund"], []),
    (["Where is order 1077?", "Cancel my refund request"], []),
    (["Please don't refund order 1077"], []),
    (["I want a refund", "Forget it, I don't want a refund for 1077"], []),
    (["I don't want a replacement for order 1077, just refund it"], [WHOLE]),
    (["I don't like order 1077, refund it"], [WHOLE]),
    (["Don't refund order 1077, refund order 1090"], [OTHER]),
    ([ASK, "Cancel my refund request"], []),
    ([ASK, "How bright is the H5?", "I changed my mind, I don't want a refund"], []),
    ([ASK, "never mind"], []),
    (["Please refund the headlamp", "and the watch too"], [LAMP, WATCH]),
    (["Please refund the headlamp", "and the warranty?"], [LAMP]),
    ([ASK, "I don't want a repair"], [WHOLE]),
    ([ASK, "Sorry, I meant order 1090"], [OTHER]),
    ([ASK, "Not 1077, 1090"], [OTHER]),
    ([ASK, "Not order 1077"], []),
    ([ASK, "Sorry, I meant my other order"], [OTHER]),
    ([ASK, "Wrong order, please refund 1090 instead"], [OTHER]),
    ([ASK, "Sorry, I meant order 9999"], []),
    ([ASK, "Actually only the headlamp"], [LAMP]),
    ([ASK, "Sorry, the headlamp flickers when it is cold"], [WHOLE]),
    ([ASK, "Sorry to bother you, please refund order 1090 too"], [WHOLE, OTHER]),
    ([ASK, "Please refund order 1090", "Don't refund 1077 after all"], [OTHER]),
    ([ASK, "I don't want a refund for order 1090, where is it?"], [WHOLE]),
    (["Please refund the headlamp", "Sorry, I meant the watch"], [WATCH]),
    (["Please refund the headlamp", "I meant the whole order"], [WHOLE]),
    (["Please refund the headlamp", "Please refund the whole order"], [WHOLE]),
    (["我的头灯有多亮？", "请把整个订单退款"], [WHOLE]),
    (["订单 1077 到哪了？", "把我另一个订单退款"], [OTHER]),
    (["订单 1077 到哪了？", "我不想要退款"], []),
    (["不要给订单 1077 退款"], []),
    (["订单 1077 不要了，退款"], [WHOLE]),
    (["请把订单 1077 退款", "请撤销我的退款申请"], []),
    (["请把订单 1077 退款", "抱歉，说错了，是订单 1090"], [OTHER]),
]


async def undecided(bot, customer="u-23"):
    rows = await bot.rows("proposals", status="proposed", customer=customer)
    return [" ".join([row.order_id, *(item["product"] for item in row.detail["items"])]) for row in rows]


async def test_what_is_filed_is_what_the_customer_asked_for_in_the_end(open_bot):
    bot, wrong = await open_bot(DEMO, reader=ScriptedReader()), []
    for number, (messages, expected) in enumerate(STORIES):
        for text in messages:
            record = await bot.say(text, f"c{number}", customer="u-23")
        if (filed := await undecided(bot)) != expected:
            wrong.append((messages, filed, record.reply))
        for row in await bot.rows("proposals", status="proposed"):
            await bot.app.approvals.reject(row.id, "kim")
    assert wrong == []


async def test_each_reply_says_what_was_noted_or_withdrawn_and_the_ticket_goes_with_its_request(open_bot):
    """The shop's rule takes any mention of a refund for a request, and must not file one that is refused."""
    bot = await open_bot(DEMO, {"rules": [{"pattern": "refund|退款", "intent": "refund"}]}, reader=ScriptedReader())

    async def reply(text, conversation="c1", customer="u-23"):
        return (await bot.say(text, conversation, customer=customer)).reply

    assert "noted your request for order 1077 (D2 dive watch and H5 headlamp)" in await reply(ASK)
    corrected = await reply("Sorry, I meant order 1090")
    assert "withdrawn your request for a refund for order 1077" in corrected
    assert "noted your request for order 1090" in corrected
    assert [row.status for row in await bot.rows("tickets")] == ["open"]
    await reply(ASK, "c2")
    assert "1077, 1090" in await reply("Cancel my refund request", "c3")
    assert (await reply("1090", "c3")).startswith("I've withdrawn your request for a refund for order 1090")
    assert "已撤回您对订单 1077" in await reply("我不想退款了", "c2")
    assert [row.status for row in await bot.rows("tickets")] == ["withdrawn"] * 2
    assert "No refund or claim of yours is waiting" in await reply("Cancel my refund request", "c2")
    assert "sign in" in await reply("Cancel my refund request", "c4", None)


async def test_an_approved_refund_that_is_taken_back_goes_to_a_person_and_nobody_takes_back_another_s(open_bot):
    bot = await open_bot(REFUNDS)
    proposal = await propose(bot)
    await bot.say("Cancel the refund for order 5001", "c2", customer="bob")
    await bot.app.approvals.approve(proposal, "kim")
    record = await bot.say("Cancel my refund request", customer="ann")
    assert (record.escalation.priority, "withdrawn" in record.reply) == ("high", False)
    assert "takes back proposal 1" in (await bot.rows("ticket_items"))[-1].detail["why"]
    assert [row.status for row in await bot.rows("proposals")] == ["approved"]


@pytest.mark.both_stores
async def test_an_edit_replaces_the_request_that_its_first_wording_made(open_bot, monkeypatch):
    chat = await Chat().open(open_bot, monkeypatch, REFUNDS, {"chat": {"wait_seconds": 0}})
    await chat.ask("refund order 5001", customer="ann", key="1")
    assert (
        "noted your request for order 5003"
        in (await chat.ask("refund order 5003", customer="ann", key="2", edits="1")).text
    )
    assert await undecided(chat.bot, "ann") == ["5003 F2"]
    assert "withdrawn" in (await chat.ask("where is order 5003?", customer="ann", key="3", edits="1")).text
    assert await undecided(chat.bot, "ann") == []


async def test_a_request_that_is_taken_back_while_the_order_book_is_slow_is_never_filed(open_bot, fake_server):
    row = dict(zip(*(line.split(",") for line in LAMPS["orders.csv"].splitlines()[:2]), strict=True))
    book = fake_server(lambda request: request.hang() or {"orders": [row]})
    bot = await open_bot(LAMPS, {"orders": {"url": book.url}, "deadline_seconds": 0.3})
    await bot.say("Please refund order 5001", customer="ann", settled=False)
    await bot.say("Cancel my refund request", customer="ann")
    book.release()
    await eventually(lambda: bot.rows("late_parts", state="dropped"))
    assert await bot.rows("proposals") == []
