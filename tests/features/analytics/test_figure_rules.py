"""What a figure counts in the awkward cases: now, in a store of an earlier version, and with several processes."""

import asyncio
from collections import Counter
from contextlib import closing
from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import insert

from baton.features.analytics import tallies
from baton.features.analytics.facts import BLANK
from baton.features.analytics.figures import FIGURES
from baton.features.analytics.measures import Question, Visit, encode
from baton.features.analytics.report import read_reports
from baton.features.conversations.people import Person
from baton.features.privacy.privacy import erase
from baton.store.database import Database
from baton.store.tables import conversations, facts, tickets
from baton.workspace.config import Config
from support import ScriptedReader
from support.analytics import Watched, rows
from support.inbox import PERSON, RULES, WEIGHT, act, texts
from support.staff import agent_reply, resolve

OFF_TOPIC = "Who won the football?"
CONFIG = {
    "rules": [
        *RULES["rules"],
        {"pattern": "football", "intent": "off_topic"},
        {"pattern": "weigh", "intent": "product_question"},
        {"pattern": "^Hello$", "intent": "greeting"},
    ]
}
READER = ScriptedReader({"weigh": "2 kg"})
FRIDAY, HOUR = datetime.fromisoformat("2027-01-15T09:00Z").timestamp(), 3600


async def test_a_visit_goes_by_its_last_question_and_lasts_while_its_ticket_is_open(open_bot):
    async def verdicts():
        return rows((await shop.figures())["visits"])

    shop = Watched(await open_bot(config=CONFIG, serve=True, reader=READER))
    app = shop.bot.app
    await shop.say(WEIGHT)
    await shop.press("solved")
    assert (await shop.say(OFF_TOPIC)).outcome == "declined"
    assert await verdicts() == {"unresolved": 1}
    await shop.say(WEIGHT)
    assert await verdicts() == {"assumed": 1}

    await shop.say(PERSON)
    shop.at("2027-01-18T09:00Z")
    await agent_reply(app, "c1", "kim", "Here I am")
    await resolve(app, "c1", "kim")
    await shop.at("2027-01-18T09:05Z").say(WEIGHT)
    assert await verdicts() == {"staff": 1}
    await shop.at("2027-01-19T09:06Z").say(WEIGHT)
    assert await verdicts() == {"staff": 1, "assumed": 1}

    # Neither a late press nor a ticket that staff open later brings an ended visit back.
    await shop.at("2027-01-25T09:00Z").press("solved")
    for text in ("One more thing", "And another"):
        await agent_reply(app, "c1", "kim", text)
    assert await verdicts() == {"staff": 1, "confirmed": 1}

    assert "3 d" in texts(await shop.get("/figures/first_response"), ".behind td")
    for name in ("figure", "conversations"):
        exported = await shop.csv("first_response", name)
        assert {(float(row["value"]), row["unit"]) for row in exported if row["value"]} == {(72 * HOUR, "seconds")}
    assert {row["unit"] for row in await shop.csv("llm_cost")} == {"USD"}
    assert {row["unit"] for row in await shop.csv("latency", "conversations")} == {"ms"}


@pytest.mark.both_stores
async def test_replies_to_greetings_are_no_part_of_the_share_sent_unchanged(open_bot, sign_in):
    bot = await open_bot(config=CONFIG | {"mode": "draft"}, serve=True, reader=READER)
    agent = await sign_in(bot, "agent")
    for text in ("Hello", OFF_TOPIC, WEIGHT):
        await bot.say(text)
    *_, last = suggested = await bot.rows("suggestions")
    await act(agent, 1, f"suggestions/{last.id}/send", text=last.text)
    await act(agent, 1, "resolve")
    assert len(suggested) == 3
    assert texts(await agent.get("/console/rollout"), "tbody td")[:6] == ["50%", "1", "0", "0", "1", "0"]


def question(status, *path, refused=()):
    return Question("classifier", path, status, "ping_pong" if refused else None, False, refused)


# By conversation: its facts with their hours, as the first release counted them, and its ticket's hours.
AS_RELEASED = {
    "declined": ([(question("answered"), 0), (question("declined"), 1), (Visit("assumed", "product"), 0, 1)], None),
    "solved-later": ([(question("declined"), 0), (Visit("confirmed", "product"), 0, 1)], None),
    "answered-last": (
        [(question("declined"), 0), (question("answered"), 0), (Visit("assumed", "product"), 0, 0)],
        None,
    ),
    "weekend": ([(Visit("staff", "billing"), 0, 0), (Visit("assumed", "product"), 73, 73)], (0, 72)),
    "next-week": ([(Visit("staff", "billing"), 0, 0), (Visit("assumed", "product"), 170, 170)], (0, 72)),
    "loops": (
        [
            *[(question("escalated", "billing", "warranty", refused=("billing", "billing_question")), 0)] * 2,
            *[(question("escalated", "warranty", "billing", refused=("warranty", "warranty_question")), 0)] * 2,
            *[(question("escalated", "billing", "product", "repair", refused=("product", "product_question")), 0)] * 3,
            (question("escalated", "product", "billing", "warranty", refused=("product", "product_question")), 0),
            (question("escalated", "repair", refused=("repair", "repair_question")), 0),
        ],
        None,
    ),
}


def store_as_released(connection):
    for name, (counted, ticket) in AS_RELEASED.items():
        chat = {"id": name, "channel": "api", "state": "bot", "version": 0, "context": {}, "private": True}
        connection.execute(insert(conversations), {**chat, "created_at": FRIDAY, "updated_at": FRIDAY})
        for label, *hours in counted:
            row = {**BLANK, **encode(label), "conversation_id": name, "channel": "api", "language": "en"}
            times = {key: FRIDAY + hour * HOUR for key, hour in zip(("at", "until"), hours, strict=False)}
            connection.execute(insert(facts), {**row, **times, "specialist": getattr(label, "specialist", "product")})
        if ticket:
            row = {"conversation_id": name, "status": "resolved", "reason": "no_evidence", "priority": "normal"}
            times = {key: FRIDAY + hour * HOUR for key, hour in zip(("created_at", "closed_at"), ticket, strict=True)}
            connection.execute(insert(tickets), {**row, **times})
    tallies.catch_up(connection, ZoneInfo("UTC"))


@pytest.mark.both_stores
async def test_what_the_first_release_counted_is_shown_by_the_same_rules(request, store, tmp_path):
    url = f"sqlite:///{tmp_path / 'baton.db'}"
    if store == "postgres":
        url = request.getfixturevalue("new_postgres_url")(migrated=False)
    with closing(Database(url, "0012")) as released:
        released.write_now(store_as_released)
    with closing(Database(url)) as database:
        await database.write(tallies.catch_up, ZoneInfo("UTC"))
        for end, channel in ((date(2027, 1, 31), ""), (date(2027, 1, 31), "api"), (date(2027, 12, 31), "")):
            selection = tallies.Selection(date(2027, 1, 1), end, channel)
            reports = await database.read(read_reports, FIGURES.values(), selection, Config(name="Shop"))
            assert rows(reports["visits"].as_json()) == {"confirmed": 1, "assumed": 2, "staff": 2, "unresolved": 1}
    assert [(line.name, line.times) for line in reports["ping_pong"].lines] == [
        ("Billing ⇄ Warranty (billing_question, warranty_question)", 4),
        ("Product ⇄ Repair (product_question)", 3),
        ("A loop of Billing, Product, Warranty (product_question)", 1),
        ("Repair, to itself (repair_question)", 1),
    ]


async def test_several_processes_on_postgresql_count_each_thing_once_and_all_show_the_same(make_deployment):
    deployment = make_deployment(config=CONFIG)
    pages = [await deployment.web(reader=READER), await deployment.web(reader=READER)]
    workers = [await deployment.worker(concurrency=2, reader=READER) for _ in range(2)]
    ways = {"assumed": [WEIGHT], "unresolved": [WEIGHT, OFF_TOPIC], "staff": ["Hello", WEIGHT, PERSON]}

    async def visit(number, verdict):
        web, conversation = pages[number % 2], f"{verdict}-{number}"
        for place, text in enumerate(ways[verdict]):
            # The same message reaches both processes, as after a proxy's retry.
            await asyncio.gather(*(each.say(text, conversation, key=f"m{place}") for each in pages))
            await figures(web)
        if verdict == "staff":
            await agent_reply(web.app, conversation, "kim", "Here I am")
            await resolve(web.app, conversation, "kim")

    async def figures(web):
        found = (await web.http.get("/api/v1/analytics")).json()
        return found["figures"] if found["complete"] else await figures(web)

    await asyncio.gather(*(visit(number, verdict) for number in range(3) for verdict in ways))
    assert {row.taken_by for row in await pages[0].rows("inbox")} == {worker.app.workers.id for worker in workers}
    seen = await figures(pages[0])
    assert rows(seen["visits"]) == dict.fromkeys(ways, 3)
    assert Counter(rows(seen["questions"])) == {
        "front_desk>product>answered": 9,
        "front_desk>declined": 3,
        "front_desk>escalated": 3,
    }
    assert rows(seen["first_response"]) == rows(seen["escalations"]) == {"asked_for_human": 3}
    assert seen["latency"]["count"] == 15

    # The process that has the chores goes, and so does a conversation.
    await pages[0].close()
    await pages[1].app.database.write(erase, Person("conversation", "staff-0"), "root", FRIDAY)
    assert await figures(pages[1]) == seen
