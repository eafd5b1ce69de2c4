"""A guest opens an order with a code that is mailed to its address."""

import re
import time

import pytest

from baton.bot.commands.order_book import probe_order_book
from baton.features.conversations.people import Person, conversations_of
from baton.features.evaluation.past import read_past
from baton.features.evaluation.replay import replay
from support import ScriptedReader, eventually
from support.actions import ACTIONS
from support.mail_servers import Smtp
from support.on_telegram import RULES
from support.shop import BOUGHT, DAY, REFUNDS, SIGNING_KEY, ShopApi, becomes, move_clock, override
from support.widget import SECRET, Visitor, token

GIL, ANN = "gil@example.com", "ann@example.com"
SHOP = REFUNDS | {
    "orders.csv": f"""\
order_id,customer_id,product,purchased_at,amount,currency,status,email,tracking
6001,,L1,{BOUGHT},49.90,EUR,shipped,Gil@example.com,TRK-ONE
600200,,F2,{BOUGHT},120.00,EUR,processing,Gil@example.com,
6003,ann,L1,{BOUGHT},49.90,EUR,shipped,{ANN},TRK-THREE
"""
}
SENT, WRONG, SPENT = "code is on its way", "That is not the code", "can't be tried again"


@pytest.fixture(scope="module")
def server():
    with Smtp() as smtp:
        yield smtp


@pytest.fixture
def smtp(server, monkeypatch):
    monkeypatch.setattr("baton.bot.app.CODE_SECONDS", 0.02)
    server.mails.clear()
    return server


@pytest.fixture
def open_store(open_bot, smtp):
    def open_(files=SHOP, config=None, **options):
        config = {"rules": RULES, "languages": ["en"], "chat": {"wait_seconds": 0, "retry_seconds": 0.01}} | (
            config or {}
        )
        return open_bot(files, config, reader=ScriptedReader(), **smtp.settings, **options)

    return open_


async def talk(bot, *messages, conversation="c1"):
    for message in messages:
        record = await bot.say(message, conversation, today=None)
    return record


async def latest_code(bot, smtp):
    """Once every request has been looked up. None if no mail has been sent."""

    async def done():
        return not await bot.rows("order_codes", due=True)

    await eventually(done)
    return re.search(r"\b\d{6}\b", smtp.mails[-1].text)[0] if smtp.mails else None


async def open_order(bot, smtp, question, email=GIL, conversation="c1"):
    assert SENT in (await talk(bot, question, email, conversation=conversation)).reply
    return await talk(bot, await latest_code(bot, smtp), conversation=conversation)


def other_than(code):
    return f"{(int(code) + 1) % 10**6:06}"


@pytest.mark.both_stores
async def test_a_code_opens_one_order_in_one_conversation_and_the_question_is_answered(open_store, smtp):
    bot = await open_store()
    asked = await talk(bot, "Where is my order?")
    assert (asked.outcome, "order number and the email address" in asked.reply) == ("clarify", True)
    assert SENT in (await talk(bot, "It's 6001, and I used GIL@example.com.")).reply
    code = await latest_code(bot, smtp)
    assert [mail.recipients for mail in smtp.mails] == [["Gil@example.com"]]

    assert WRONG in (await talk(bot, "Where is order 6001?", "eve@example.com", code, conversation="c2")).reply
    assert WRONG in (await talk(bot, other_than(code))).reply
    await talk(bot, "How much does the L1 weigh?")
    assert "TRK-ONE" in (await talk(bot, f"The code is {code[:3]} {code[3:]}")).reply
    assert "TRK-ONE" in (await talk(bot, "Where is my parcel?")).reply

    # The address has a second order, whose number looks like a code.
    assert [part.need for part in (await talk(bot, "Where is order 600200?")).parts] == ["sign_in"]
    assert (await talk(bot, "Please refund it")).escalation is None
    assert "TRK-ONE" in (await talk(bot, "Where is order 6001?")).reply
    assert SENT in (await talk(bot, "Where is order 600200?", GIL)).reply
    assert "processing" in (await talk(bot, await latest_code(bot, smtp))).reply
    assert "TRK-ONE" not in (await talk(bot, "And where is order 6001?")).reply


async def test_a_stranger_gets_the_same_replies_and_no_turn_waits_for_the_order_book(open_store, smtp, fake_server):
    def orders(request):
        request.hang()
        row = {"order_id": "6001", "customer_id": None, "product": "L1", "purchased_at": str(BOUGHT), "email": GIL}
        return {"orders": [row | {"amount": "49.90", "currency": "EUR", "status": "shipped"}]}

    book = fake_server(orders)
    bot = await open_store(REFUNDS, {"orders": {"url": book.url}})
    tries = {"right": ("6001", GIL), "no-order": ("6009", GIL), "not-theirs": ("6001", "eve@example.com")}
    seen = {name: [] for name in tries}

    async def each_says(*messages):
        for name, given in tries.items():
            for message in messages:
                record = await talk(bot, message.format(*given), conversation=name)
                parts = [(part.status, part.need, part.cards) for part in record.parts]
                seen[name].append((record.outcome, record.reply, record.escalation, parts))

    await each_says("Where is order {}?", "{1}")  # the order book has not answered yet
    book.release()
    code = await latest_code(bot, smtp)
    calls = len(book.requests)
    await each_says(*[other_than(code)] * 5, code)
    assert seen["right"] == seen["no-order"] == seen["not-theirs"]
    assert [SPENT in reply for _, reply, *_ in seen["right"][2:]] == [False] * 4 + [True] * 2
    assert (calls, len(book.requests), len(smtp.mails)) == (3, 3, 1)


async def test_a_code_runs_out_a_new_one_replaces_it_and_an_address_gets_five_a_day(open_store, smtp):
    bot = await open_store()
    smtp.refusals.append("451 Try later")
    assert (await talk(bot, f"Where is order 6001? {GIL}")).escalation is None
    first = await latest_code(bot, smtp)
    move_clock(bot, 15 * 60 + 1)
    assert SPENT in (await talk(bot, first)).reply
    for _ in range(5):
        assert SENT in (await talk(bot, "Please send a new code")).reply
        last = await latest_code(bot, smtp)
    assert len(smtp.mails) == 5
    assert WRONG in (await talk(bot, last)).reply
    move_clock(bot, DAY + 16 * 60)
    assert "TRK-ONE" in (await open_order(bot, smtp, "Where is order 6001?")).reply


async def test_a_code_opens_refunds_and_actions_and_staff_see_how(open_store, smtp, fake_server, sign_in):
    config = {"actions": ACTIONS, "approvals": {"url": fake_server(api := ShopApi()).url}}
    bot = await open_store(config=config, serve=True, signing_key=SIGNING_KEY)
    ticket = (await open_order(bot, smtp, "Please refund order 6001")).escalation.ticket
    await override(bot, 1)
    await becomes(bot, 1, status="paid")
    assert (await open_order(bot, smtp, "Please cancel order 600200", conversation="c2")).outcome == "clarify"
    await talk(bot, "yes", conversation="c2")
    await becomes(bot, 2, status="paid")
    sent = [(each["kind"], each["order_id"], each["customer_id"]) for each in api.payments]
    assert sent == [("refund", "6001", None), ("cancel_order", "600200", None)]

    agent = await sign_in(bot, "agent")
    page, orders = [(await agent.get(f"/console/tickets/{ticket}{path}")).text for path in ("", "/orders")]
    assert "with a code sent to <bdi>Gil@example.com" in page
    assert page.partition('id="routes"')[2].count('<h3 class="typed">Please refund order 6001</h3>') == 1
    assert ("6001" in orders, "600200" in orders) == (True, False)


async def test_whoever_signs_in_keeps_a_guests_chat_only_if_its_order_is_theirs(open_store, smtp):
    origin = "http://shop.example"
    bot = await open_store(config={"widget": {"origins": [origin]}}, serve=True, widget_secret=SECRET)

    async def visit(**credentials):
        response = await bot.http.post("/widget/session", json=credentials, headers={"Origin": origin})
        return Visitor(bot.http, origin, **response.json())

    guest = await visit()
    assert SENT in str(await guest.ask(f"Where is order 6003? I ordered with {ANN}"))
    assert "TRK-THREE" in str(await guest.ask(await latest_code(bot, smtp)))
    assert await (await visit(session=guest.session, token=token("bob"))).history() == []
    assert (await visit(session=guest.session, token=token("ann"))).conversation == guest.conversation


async def test_in_telegram_only_a_private_chat_opens_an_order_and_logout_closes_it(open_shop, telegram, smtp):
    bot = await open_shop(SHOP, reader=ScriptedReader(), **smtp.settings)
    (member := telegram.person(7, group=-100)).say(f"@shop_support_bot where is order 6001? I used {GIL}")
    await member.hears("private")
    assert await bot.rows("order_codes") == []
    (gil := telegram.person(7)).say(f"Where is order 6001? I used {GIL}")
    await gil.hears(SENT)
    gil.say(await latest_code(bot, smtp))
    await gil.hears("TRK-ONE")
    gil.say("/logout")
    gil.say("Where is order 6001?")
    await gil.hears("Which email address")


async def test_a_guest_is_found_for_export_and_replayed_with_their_order(open_store, smtp):
    bot = await open_store()
    await talk(bot, "Where is order 6001?", GIL, conversation="unproved")
    await talk(bot, "Where is order 6003?", GIL, conversation="mistyped")
    await talk(bot, ANN, conversation="mistyped")
    assert "TRK-THREE" in (await talk(bot, await latest_code(bot, smtp), conversation="mistyped")).reply
    people = Person("email", GIL.upper()), Person("email", ANN), Person("customer", "ann")
    found = [await bot.app.database.read(conversations_of, person) for person in people]
    assert found == [["unproved"], ["mistyped"], ["mistyped"]]

    past = await bot.app.database.read(read_past, "mistyped", 0, time.time())
    assert [turn.change async for turn in replay(past, bot.app.shop, None, 0, None)] == ["same"] * 4


async def test_with_no_addresses_in_the_order_book_a_guest_is_asked_to_sign_in(open_store):
    bot = await open_store(REFUNDS)
    assert "Please sign in" in (await talk(bot, f"Where is order 5001? I used {ANN}")).reply
    errors, [warning] = await probe_order_book(bot.app.shop.team.orders, for_guests=True)
    assert (errors, "no order has an `email`" in warning) == ([], True)
