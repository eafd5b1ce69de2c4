"""Baton as an agent bot, against a fake Chatwoot that sends every event twice."""

import io
import json
import random
import re
import time
from zipfile import ZipFile

import httpx
import pytest

from baton.bot.channels.chatwoot import handover
from baton.bot.channels.chatwoot.events import read_event
from baton.bot.channels.chatwoot.following import follow
from baton.bot.channels.chatwoot.probe import probe
from baton.bot.channels.chatwoot.text import pieces_of
from baton.coordinator.reply.blocks import Code, Quote, Source, Text
from baton.features.conversations.people import Person
from baton.features.privacy import service
from baton.store.errors import StoreUnavailableError
from baton.workspace.settings import Settings
from support import Reply, ScriptedReader, eventually, write_workspace
from support.chatwoot import API, EMAIL, INSTAGRAM, STAFFS_TOKEN, WHATSAPP, WIDGET, FakeChatwoot, settings, signed
from support.mail_servers import Smtp
from support.shop import BOUGHT, REFUNDS, move_clock

WEIGHT, PERSON = "How much does the L1 weigh?", "Let me talk to a person"
RULES = [
    {"pattern": "refund", "intent": "refund"},
    {"pattern": "where is order", "intent": "order_status"},
    {"pattern": "crack", "intent": "human", "priority": "urgent"},
]


class Shop:
    def __init__(self, bot, chatwoot):
        self.bot, self.chatwoot, self.start = bot, chatwoot, chatwoot.start

    async def deliver(self, chat):
        while chat.events:
            event = chat.events.popleft()
            for _ in range(2):
                assert await chat.deliver(self.bot.http, self.bot.url, event)

    async def settle(self, chat):
        """Until Baton has heard everything, and has nothing left to say or to hand over."""

        async def is_quiet():
            await self.deliver(chat)
            rows = self.bot.rows
            busy = await rows("inbox", done_at=None) or await rows("outbox", state="waiting")
            return not (busy or await self.bot.app.database.read(handover.conversations_due) or chat.events)

        await eventually(is_quiet)

    async def ask(self, chat, text, **more):
        """What the bot replies, or "" if it stays out."""
        before = len(chat.replies)
        chat.say(text, **more)
        await self.settle(chat)
        return "\n".join(each["content"] for each in chat.replies[before:])


@pytest.fixture
def open_shop(open_bot, fake_server, monkeypatch):
    monkeypatch.setattr(handover, "LOOK_SECONDS", 0.02)
    config = {"rules": RULES, "chat": {"wait_seconds": 0, "retry_seconds": 0.01, "send_attempts": 4}}
    url, reader = fake_server(chatwoot := FakeChatwoot()).url, ScriptedReader({"weigh": " kg"})

    async def open_(files=REFUNDS, **more):
        return Shop(await open_bot(files, config, serve=True, reader=reader, **settings(url), **more), chatwoot)

    yield open_
    assert chatwoot.violations == []


@pytest.fixture
async def shop(open_shop):
    return await open_shop()


@pytest.mark.both_stores
async def test_it_answers_hands_over_stays_out_and_comes_back(shop):
    bot, chat = shop.bot, shop.start(email="ann@example.com")
    said = await shop.ask(chat, WEIGHT)
    assert ("not a person" in said, "2 kg" in said, chat.status) == (True, True, "pending")

    hostile = (
        "The base has a crack {{contact.email}} `{% endraw %}` ![x](http://a.example/x) [@Kim](mention://user/2/Kim)"
    )
    assert "ticket 1" in await shop.ask(chat, hostile)
    [note] = chat.notes
    assert all(words in note for words in ("The base has a crack", "product L1", WEIGHT, "urgent", r"!\[x\]"))
    assert (chat.status, chat.priority, (await bot.rows("tickets"))[0].status) == ("open", "urgent", "handed_over")
    assert await shop.ask(chat, "How much does the F2 weigh?") == ""
    chat.staff_say("Only for us", private=True)
    chat.staff_say("We will send a new base.")
    chat.set_status("resolved")
    await shop.settle(chat)
    [ticket], by_staff = await bot.rows("tickets"), await bot.rows("messages", author="agent")
    assert (ticket.status, bool(ticket.first_reply_at)) == ("resolved", True)
    assert [(row.agent, row.text) for row in by_staff] == [("Kim", "We will send a new base.")]

    assert "2 kg" in await shop.ask(chat, WEIGHT)
    chat.events.extend(chat.delivered)  # old news of a person's reply silences nobody
    await shop.ask(chat, PERSON)
    assert (chat.status, chat.priority, len(chat.notes)) == ("open", "urgent", 2)
    chat.set_status("pending")
    assert "7 kg" in await shop.ask(chat, "How much does the F2 weigh?")
    assert [row.status for row in await bot.rows("tickets")] == ["resolved", "released"]
    stored = [row.text for row in await bot.rows("messages", author="customer")]
    assert stored == [each["content"] for each in chat.messages if each["message_type"] == "incoming"]

    database, person = bot.app.database, Person("email", "ann@example.com")
    await service.export(database, person, "root", target := io.BytesIO(), time.time())
    assert json.loads(ZipFile(target).read("data.json"))["chatwoot_chats"][0]["status"] == "pending"
    erased = await service.erase(database, bot.root, bot.app.data_dir, person, "root", time.time())
    assert any("its own copy of chatwoot-3-1" in line for line in erased.left_to_do)
    chat.set_status("resolved")
    await shop.settle(chat)
    assert await bot.rows("conversations") == await bot.rows("chatwoot_chats") == []


async def test_whoever_writes_for_the_shop_in_a_pending_conversation_silences_it_unless_it_is_a_robot(shop):
    cases = [
        (lambda chat: chat.staff_say("Hello, this is Kim"), "open"),
        (lambda chat: chat.add("Hello", "outgoing", None, content_attributes={"external_echo": True}), "open"),
        (lambda chat: chat.update(chat.replies[-1], external_error="131047: more than 24 hours"), "open"),
        (lambda chat: chat.staff_say("A note", private=True), "pending"),
        (lambda chat: chat.staff_say("Our sale", additional_attributes={"campaign_id": 4}), "pending"),
        (lambda chat: chat.add("We are away", "template", None), "pending"),
        (lambda chat: chat.say("I am on holiday", content_attributes={"email": {"auto_reply": True}}), "pending"),
    ]
    for happen, status in cases:
        await shop.ask(chat := shop.start(), WEIGHT)
        happen(chat)
        said = await shop.ask(chat, "How much does the F2 weigh?")
        assert (chat.status, len(chat.replies), "7 kg" in said) == (status, 2 + bool(said), status == "pending")
    assert await shop.bot.rows("tickets") == []


async def test_whose_it_is_does_not_depend_on_the_order_of_events(shop):
    for seed in range(12):
        dice, chat = random.Random(seed), shop.start()
        chat.say("Hello")
        first, held = chat.events.popleft(), False
        for step in dice.choices(["open", "resolved", "pending", "snoozed", "staff", "staff"], k=6):
            chat.staff_say("Hello") if step == "staff" else chat.set_status(step)
            chat.add("A template, which shows the status", "template", None)
            held = chat.status == "pending" and (held or step == "staff")
        chat.say(WEIGHT)
        *earlier, last = chat.events
        for event in (first, *dice.sample(earlier * 2, 2 * len(earlier)), last):
            answered = await shop.bot.app.database.write(follow, read_event(event), False, time.time())
        assert bool(answered) == (last["conversation"]["status"] == "pending" and not held), seed


async def test_buttons_work_in_the_widget_and_on_whatsapp_and_a_file_gets_a_question(shop):
    for medium in (WIDGET, WHATSAPP):
        await shop.ask(chat := shop.start(medium), "How much does it weigh?")
        chat.press("F2")
        await shop.settle(chat)
        assert ("7 kg" in chat.replies[-1]["content"], len(chat.replies)) == (True, 3)
    assert len(await shop.bot.rows("messages", kind="press")) == 2
    chat = shop.start(INSTAGRAM)
    assert "F2 floor lamp" in await shop.ask(chat, "How much does it weigh?")
    assert "in words" in await shop.ask(
        chat, None, attachments=[{"file_type": "audio", "data_url": "http://a.invalid"}]
    )


async def test_by_default_a_verified_visitor_is_a_guest_since_they_may_have_taken_anothers_identifier(
    open_shop, monkeypatch
):
    monkeypatch.setattr("baton.bot.app.CODE_SECONDS", 0.02)
    header = "order_id,customer_id,product,purchased_at,amount,currency,status,email,tracking"
    orders = f"{header}\n5001,ann,L1,{BOUGHT},49.90,EUR,shipped,ann@example.com,TRK-ONE\n"
    with Smtp() as smtp:
        shop, question = await open_shop(REFUNDS | {"orders.csv": orders}, **smtp.settings), "Where is order 5001?"
        poser, ann = shop.start(), shop.start()
        poser.identify("bob", is_signed=True)
        poser.identify("ann")
        assert (poser.verified, poser.contact["identifier"]) == (True, "ann")
        assert "Which email address" in await shop.ask(poser, question)

        ann.identify("ann", is_signed=True)
        await shop.ask(ann, f"{question} I ordered with ann@example.com")
        await eventually(lambda: smtp.mails)
    assert "TRK-ONE" in await shop.ask(ann, re.search(r"\d{6}", smtp.mails[0].text)[0])
    assert "has to decide" in await shop.ask(ann, "Please refund order 5001")
    assert "opened order 5001 with a code sent to ann@example.com" in ann.notes[0]
    ann.set_status("resolved")
    await shop.settle(ann)
    move_clock(shop.bot, 3700)  # by now, the poser may be the one who writes in her conversation
    assert "Which email address" in await shop.ask(ann, question)


async def test_under_enforcement_a_signed_identifier_opens_an_order_and_the_note_links_to_its_approval(
    open_shop, sign_in
):
    shop = await open_shop(chatwoot_validation_enforced=True)
    bot, request, shop.chatwoot.enforces_validation = shop.bot, "Please refund order 5001", True
    assert "on our website" in await shop.ask(shop.start(identifier="ann"), request)
    assert "on our website" in await shop.ask(shop.start(API, identifier="ann", verified=True), request)
    (chat := shop.start()).identify("ann", is_signed=True)
    chat.identify("bob")
    assert "has to decide" in await shop.ask(chat, request)
    assert f"refund for order 5001 – {bot.url}/console/tickets/1" in chat.notes[0]
    assert (chat.status, chat.priority) == ("open", "medium")
    assert "Approve" in (await (await sign_in(bot, "agent")).get("/console/tickets/1/proposals")).text
    await bot.app.approvals.approve(1, "kim", (await bot.app.approvals.review(1)).fingerprint, "As agreed")
    await shop.settle(chat)
    assert "approved" in chat.replies[-1]["content"]

    chat.set_status("resolved")
    chat.contact["identifier"] = "bob"  # as when staff merge two contacts
    assert (await shop.ask(chat, "Where is order 5001?"), chat.status) == ("", "open")


async def test_nothing_is_lost_or_waits_unseen_when_chatwoot_or_the_store_fails(shop, monkeypatch):
    bot, chatwoot, chat = shop.bot, shop.chatwoot, shop.start()
    chatwoot.before = lambda request: Reply(502) if request.path.endswith("toggle_status") else None
    chat.say(PERSON)
    await shop.deliver(chat)
    await eventually(lambda: chat.priority)
    assert (await bot.rows("tickets"))[0].status == "open"
    chatwoot.before = lambda _: None
    await shop.settle(chat)
    assert (chat.status, len(chat.notes), (await bot.rows("tickets"))[0].status) == ("open", 1, "handed_over")

    faults = [Reply(422, {"error": "Too many messages"}), Reply(401), Reply(429)]
    chatwoot.before = lambda _: faults.pop() if faults else None
    assert "2 kg" in await shop.ask(shop.start(), WEIGHT)
    for hopeless in ([Reply(422, {"error": "Validation failed"})], [Reply(502)] * 4):
        faults.extend(hopeless)
        chat = shop.start()
        assert (await shop.ask(chat, WEIGHT), chat.status) == ("", "open")

    before = bot.app.shop
    write_workspace(bot.root, {}, {"mode": "draft"})
    await eventually(lambda: bot.app.shop is not before)
    chat = shop.start()
    assert "2 kg" not in await shop.ask(chat, WEIGHT)
    assert ("2 kg" in chat.notes[0], chat.status) == (True, "open")
    await shop.ask(chat := shop.start(), f"{WEIGHT} Can I get a refund for ![this](mention://user/2/Kim)?")
    assert r"!\[this\](mention\://" in chat.notes[0].partition("Suggested reply")[2]

    (chat := shop.start()).say(WEIGHT)
    good = json.dumps(chat.events[0]).encode()
    refusals = [
        (good, {}, 401),
        (good, signed(good, secret="another"), 401),
        (good, signed(good, age=600), 401),
        *((body, signed(body), 400) for body in (b"[]", b"{", b'{"event": "message_created"}')),
        (body := b'{"event": "webwidget_triggered"}', signed(body), 200),
    ]
    for body, headers, status in refusals:
        assert (await bot.http.post("/chatwoot/webhook", content=body, headers=headers)).status_code == status, body
    assert await bot.rows("conversations", id=f"chatwoot-3-{chat.number}") == []

    async def full_disk(_):
        raise StoreUnavailableError("the disk is full")

    monkeypatch.setattr(bot.app.desk, "receive", full_disk)
    assert (await bot.http.post("/chatwoot/webhook", content=good, headers=signed(good))).status_code == 500


@pytest.mark.parametrize("part", ["text_content", "html_content"])
def test_an_email_is_read_without_its_history(part):
    chat = FakeChatwoot().start(EMAIL)
    chat.say(f"{WEIGHT}\n\n> {PERSON}", content_attributes={"email": {part: {"quoted": WEIGHT}}})
    assert read_event(chat.events[0]).text == WEIGHT


def test_a_long_reply_is_cut_for_the_messenger_and_only_the_shops_code_keeps_its_braces():
    code = Quote(content=(Code(text="echo {{ name }}"),), source=Source(line="Manual", document="m", title="Manual"))
    [piece] = pieces_of([Text(text="You wrote {{{contact.email}}}"), code], WIDGET)
    assert (piece.count("{{"), "```\necho {{ name }}\n```" in piece) == (1, True)
    pieces = pieces_of([Text(text=(text := "请先关闭电源。" * 300))], INSTAGRAM)
    assert ("".join(pieces), max(len(each.encode()) for each in pieces) <= 1000) == (text, True)


async def test_the_check_names_what_is_wrong(fake_server, capsys):
    url = fake_server(chatwoot := FakeChatwoot()).url
    stripping = fake_server(lambda request: (request.headers.__delitem__("api_access_token"), chatwoot(request))[1])
    (gone := fake_server(None)).close()
    cases = [
        ({}, None),
        ({"chatwoot_secret": None}, "BATON_CHATWOOT_SECRET: is not set"),
        ({"chatwoot_url": "chat.example.com"}, "expected an address"),
        ({"chatwoot_url": gone.url}, "cannot be reached"),
        ({"chatwoot_url": f"{url}/app"}, "no Chatwoot answers"),
        ({"chatwoot_url": stripping.url}, "underscores_in_headers"),
        ({"chatwoot_token": "wrong"}, "does not know it"),
        ({"chatwoot_token": "pasted\n"}, "copy it again"),
        ({"chatwoot_token": STAFFS_TOKEN}, "is a person's"),
    ]
    async with httpx.AsyncClient(trust_env=False) as client:
        for changes, cause in cases:
            errors, _ = await probe(client, Settings(**settings(url) | changes))
            assert [cause in error for error in errors] == ([True] if cause else []), errors
        chatwoot.version = "4.15.1"
        assert (await probe(client, Settings(**settings(url))))[0] == []
        signing_in = Settings(**settings(url), chatwoot_validation_enforced=True)
        assert "can pose as another" in (await probe(client, signing_in))[0][0]
        chatwoot.version = "4.9.2"
        assert "signs no events" in (await probe(client, Settings(**settings(url))))[0][0]
    assert "Chatwoot: version 4.16.1" in capsys.readouterr().out
