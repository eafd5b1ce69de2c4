"""Draft and off, the live percentage, and the fall-back."""

import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from baton.bot.app import open_app
from baton.features.conversations.files import Upload
from baton.features.conversations.notices import STAFF_NOTICES, set_staff_chat
from baton.features.conversations.receiving import Incoming
from baton.features.rollout import fallbacks, suggestions
from baton.features.rollout.rollout import goes_live
from baton.knowledge.problems import WorkspaceError
from baton.workspace.config import read_config
from baton.workspace.settings import Settings
from support import LAMPS, Reply, document, eventually, write_workspace
from support.chat import PNG, Chat, button
from support.inbox import DELIVERY, RULES, WEIGHT, act, texts
from support.shop import DAY, move_clock
from support.staff import agent_reply

WARRANTY = "How long is the warranty?"
UNKNOWN = "Can the power cable of the L1 be replaced with a braided one?"
DRAFT = {"mode": "draft", "chat": {"wait_seconds": 0}}
TOLD = "Thanks for your message. A person will answer you here (ticket 1)."


async def send(http, suggestion, **form):
    address = f"/console/tickets/{suggestion.ticket_id}/suggestions/{suggestion.id}/send"
    return await http.post(address, data={"text": suggestion.text, **form}, headers={"HX-Request": "1"})


async def told(bot, conversation="c1"):
    """All that the customer can see or press."""
    said = [row.text for row in await bot.rows("messages", conversation_id=conversation) if row.author != "customer"]
    return said + [row.label for row in await bot.rows("buttons", conversation_id=conversation)]


async def edit(bot, files, config=None):
    before = bot.app.shop
    write_workspace(bot.root, files, config)
    await eventually(lambda: bot.app.shop is not before)


@pytest.mark.parametrize(("written", "mode"), [("off", "off"), ("false", "off"), ("Draft", "draft"), ("", "live")])
def test_a_bare_off_is_a_mode_and_no_boolean(tmp_path, written, mode):
    (tmp_path / "baton.yaml").write_text(f"name: Shop\nmode: {written}\nrollout: {{live_percent: 5%}}")
    config = read_config(tmp_path)
    assert (config.mode, config.rollout.live_percent) == (mode, 5)


@pytest.mark.parametrize("line", ["mode: on", "rollout: {live_percent: 120}", "rollout: {errors_percent: nan}"])
def test_a_setting_that_could_be_misread_is_refused_with_its_line(tmp_path, line):
    (tmp_path / "baton.yaml").write_text(f"name: Shop\n{line}")
    with pytest.raises(WorkspaceError, match=r"baton.yaml:2: `(mode|rollout\.)"):
        read_config(tmp_path)


@given(st.uuids().map(str), st.floats(0, 100), st.floats(0, 100))
def test_raising_the_percentage_keeps_a_live_conversation_live(conversation, first, second):
    assert goes_live(conversation, min(first, second)) <= goes_live(conversation, max(first, second))
    assert goes_live(conversation, 100) and not goes_live(conversation, 0)


async def test_the_percentage_decides_by_conversation(open_bot):
    assert 900 < sum(goes_live(f"c{n}", 25) for n in range(4000)) < 1100
    bot = await open_bot(config={"rollout": {"live_percent": 50}})
    for live in (True, False):
        conversation = next(name for n in range(99) if goes_live(name := f"c{n}", 50) == live)
        modes = [(await bot.say(question, conversation)).mode for question in (WEIGHT, DELIVERY)]
        assert modes == ["live" if live else "draft"] * 2


@pytest.mark.both_stores
async def test_in_draft_the_customer_is_told_once_and_gets_nothing_until_an_agent_sends_it(open_bot, sign_in):
    bot = await open_bot(config=DRAFT, serve=True)
    agent, analyst, address = (
        await sign_in(bot, "agent"),
        await sign_in(bot, "analyst"),
        "/api/v1/conversations/c1/messages",
    )
    first, second = [await bot.http.post(address, json={"text": text}) for text in (f"{WEIGHT} {DELIVERY}", UNKNOWN)]
    record = first.json()
    assert (record["outcome"], record["mode"], record["reply"]) == ("escalated", "draft", TOLD)
    assert (record["escalation"]["reason"], [part["status"] for part in record["parts"]]) == (
        "approval",
        ["escalated"] * 2,
    )
    assert (second.json()["reply"], second.json()["escalation"]["reason"]) == ("", "no_evidence")
    seen = first.text + second.text + (await bot.http.get(address)).text
    assert not [secret for secret in ("2 kg", "4 working days", "180 cm", "l1-manual") if secret in seen]
    assert [item.reason for item in await bot.rows("ticket_items")] == ["draft", "draft", "no_evidence"]

    (suggestion,) = await bot.rows("suggestions")
    refused = await send(agent, suggestion)
    assert (refused.status_code, await told(bot)) == (409, [TOLD])
    page = await agent.get("/console/tickets/1")
    assert "written again" in texts(page, ".suggestion .notice")[0]
    newer = (await bot.rows("messages"))[-1].id
    assert [(await send(agent, suggestion, seen=newer)).status_code for _ in range(2)] == [204, 204]
    (sent,) = await bot.rows("messages", author="agent")
    assert "2 kg" in sent.text and "4 working days" in sent.text
    assert [block["type"] for block in sent.citations].count("quote") == 2
    assert len(await bot.rows("answers")) == 2

    record = await bot.say(WARRANTY)
    assert (record.outcome, record.reply, record.parts) == ("with_human", "", [])
    suggestion = (await bot.rows("suggestions"))[-1]
    assert (await send(agent, suggestion, text="Two years.")).status_code == 204
    await bot.say("How much does the F2 weigh?")
    await act(agent, 1, "reply", text="It is heavy.")
    assert (await send(agent, (await bot.rows("suggestions"))[-1])).status_code == 409
    assert await bot.app.database.read(suggestions.fates, 0) == {"sent": 1, "edited": 1, "passed_over": 1}
    assert texts(await analyst.get("/console/rollout"), "tbody td")[:6] == ["33%", "1", "1", "0", "1", "0"]

    labels = " ".join(fact.label for fact in await bot.rows("facts"))
    assert '"answered"' not in labels and '"assumed"' not in labels and '["draft",' in labels
    for path in ("", "/turns/1", "/turns/3", "/figures/escalations"):
        assert (await analyst.get(f"/console/analytics{path}")).status_code == 200


async def test_no_button_old_or_new_gives_a_passage_in_draft(open_bot, monkeypatch):
    chat = await Chat().open(open_bot, monkeypatch, LAMPS, {"chat": {"wait_seconds": 0}, **RULES})
    related = button(await chat.ask(UNKNOWN), "related")
    before = await told(chat.bot)
    await edit(chat.bot, {}, {"mode": "draft"})
    await chat.ask(button=related)
    for text in ("hello", "How much does it weigh?", UNKNOWN):
        await chat.ask(text)
    assert sorted(await told(chat.bot)) == sorted([*before, TOLD])
    assert (await chat.bot.rows("suggestions"))[0].text == "Hello! What can we help you with?"
    assert "didn't come through" in (await chat.ask(WEIGHT, unreadable=True)).text
    assert "come through" not in (await chat.bot.rows("suggestions"))[-1].text
    assert (await chat.ask("A person, please")).text.startswith("Of course")


async def test_a_late_part_of_a_held_turn_stays_held_when_the_bot_has_gone_live(open_bot, fake_server):
    def slow(request):
        request.hang()
        return {"outcome": "resolved", "cards": [{"quote": "lasts 24 months", "document": "warranty", "version": "W1"}]}

    server = fake_server(slow)
    bot = await open_bot(config={**DRAFT, "specialists": {"warranty": {"url": server.url}}, "deadline_seconds": 0.1})
    record = await bot.say(WARRANTY, key="m1")
    assert (record.outcome, record.parts[0].status, record.reply) == ("escalated", "escalated", TOLD)
    bot.app.shop.config.mode = "live"
    server.release()
    (suggestion,) = await eventually(lambda: bot.rows("suggestions"))
    assert "24 months" in suggestion.text and await told(bot) == [TOLD]
    assert await bot.say(WARRANTY, key="m1") == record


async def test_a_suggestion_is_not_sent_once_its_source_or_its_order_has_changed(open_bot, sign_in):
    ending = document(
        "# Warranty\n\nThe warranty lasts 24 months.", effective_to=time.strftime("%F", time.gmtime(time.time() + DAY))
    )
    bot = await open_bot(LAMPS | {"knowledge/warranty/warranty.md": ending}, DRAFT, serve=True)
    questions = (WEIGHT, "Where is order 5001?", DELIVERY, WARRANTY, "How much does the F2 weigh?")
    for number, question in enumerate(questions):
        await bot.say(question, f"c{number}", customer="ann", today=None)
    changes = {
        "knowledge/product/l1-manual.md": None,
        "orders.csv": LAMPS["orders.csv"].replace("shipped", "returned"),
        "knowledge/billing/terms.md": document("Standard delivery takes 9 working days.", kind="policy"),
    }
    await edit(bot, changes)
    move_clock(bot, 3 * DAY)
    agent = await sign_in(bot, "agent")
    *refused, sent = [await send(agent, suggestion) for suggestion in await bot.rows("suggestions")]
    for response, cause in zip(
        refused, ("withdrawn", "Order 5001 has changed", "says otherwise", "withdrawn"), strict=True
    ):
        assert response.status_code == 409 and cause in response.text
    assert sent.status_code == 204 and len(await bot.rows("messages", author="agent")) == 1
    assert texts(await agent.get("/console/tickets/1"), ".suggestion button") == ["Dismiss"]


async def test_in_draft_a_refund_is_still_proposed_while_a_person_has_the_conversation(open_bot):
    bot = await open_bot(config=DRAFT | RULES)
    await bot.say("Where is order 5001?", customer="ann")
    await agent_reply(bot.app, "c1", "kim", "On its way.")
    assert (await bot.say("Please refund order 5001", customer="ann")).outcome == "with_human"
    assert [row.order_id for row in await bot.rows("proposals")] == ["5001"]
    assert await told(bot) == [TOLD, "On its way."]


async def test_in_off_every_message_goes_to_staff_and_no_model_or_specialist_runs(open_bot, monkeypatch):
    chat = await Chat().open(open_bot, monkeypatch, LAMPS, {**DRAFT, **RULES, "mode": "off"})
    for text in ("hello", WEIGHT, "It caught fire"):
        await chat.ask(text)
    await chat.ask(files=(Upload("fire.png", PNG),))
    bot = chat.bot
    assert (
        await told(bot) == [TOLD] and not await bot.rows("suggestions") and not await bot.rows("events", kind="route")
    )
    assert [(row.reason, row.priority) for row in await bot.rows("tickets")] == [("off", "urgent")]
    assert len(await bot.rows("ticket_items")) == 4
    record = await bot.say(WEIGHT, "c2")
    assert (record.outcome, record.mode, record.escalation.reason) == ("escalated", "off", "no_capability")
    async with open_app(bot.root, Settings(), live=False, quiet=True) as rehearsal:
        assert "2 kg" in (await rehearsal.desk.ask(Incoming("c1", WEIGHT))).reply


@pytest.mark.both_stores
async def test_not_helpful_past_its_rate_makes_every_process_fall_back_until_an_admin_lifts_it(open_bot, sign_in):
    bot = await open_bot(config={"rollout": {"not_helpful_percent": 50, "min_count": 3}}, serve=True)
    other, database = await open_bot(bot.root), bot.app.database
    await database.write(set_staff_chat, "-100", 0)
    assert (await bot.http.post("/api/v1/conversations/c1/not-helpful")).status_code == 404
    for conversation, question in (("c1", WEIGHT), ("c1", DELIVERY), ("c1", WARRANTY), ("c2", WEIGHT)):
        await bot.say(question, conversation)
        assert (await bot.http.post(f"/api/v1/conversations/{conversation}/not-helpful")).status_code == 204
    await bot.app.rollout.check()
    assert not await bot.rows("fallbacks")

    await bot.say(WEIGHT, "c3")
    stale = await database.read(fallbacks.health, 3600, time.time())
    await bot.app.rollout.check()
    await database.write(fallbacks.fall_back, "seen by another process too", stale.since, "", time.time())
    assert [row.cause for row in await bot.rows("fallbacks")] == [
        "2 of 3 answered conversations said “not helpful” (67%; the limit is 50%)"
    ]
    assert (await other.say(WEIGHT, "c4")).mode == "draft"
    assert len([text for text in await told(bot, STAFF_NOTICES) if "fallen back" in text]) == 1
    assert "fallen back" in texts(await (await sign_in(bot, "agent")).get("/console/inbox"), "#banner")[0]

    move_clock(other, DAY)
    await other.app.rollout.check()
    assert (await bot.say(WEIGHT, "c5")).mode == "draft"
    await (await sign_in(bot, "admin")).post("/console/rollout/fallbacks/1/lift")
    await database.write(fallbacks.fall_back, "seen before the lift", stale.since, "", time.time())
    await bot.app.rollout.check()
    assert (await bot.say(WEIGHT, "c6")).outcome == "answered"
    audited = [(row.actor, row.action) for row in await bot.rows("audit", subject="the roll-out")]
    assert audited == [("(baton)", "fall_back"), ("admin", "lift_fallback")]


async def test_errors_count_only_within_the_window(open_bot, fake_server):
    limits = {"errors_percent": 50, "min_count": 2, "window_minutes": 10}
    broken = fake_server(lambda _: Reply(400))
    bot = await open_bot(config={"rollout": limits, "specialists": {"warranty": {"url": broken.url}}})
    for conversation, seconds, fallen in (("c1", 0, 0), ("c2", 700, 0), ("c3", 710, 1)):
        move_clock(bot, seconds)
        assert (await bot.say(WARRANTY, conversation)).escalation.reason == "error"
        await bot.app.rollout.check()
        assert len(await bot.rows("fallbacks")) == fallen


async def test_the_button_marks_its_own_answer_and_the_visit_is_no_bot_resolution(open_bot, monkeypatch):
    chat = await Chat().open(open_bot, monkeypatch)
    sorry = await chat.ask(button=button(await chat.ask(WEIGHT), "not_helpful"))
    assert [each.kind for each in sorry.buttons] == ["person"]
    assert [row.not_helpful_at is not None for row in await chat.bot.rows("turns")] == [True, False]
    assert [row.label for row in await chat.bot.rows("facts", measure="Visit")] == ['["unresolved","product"]']
