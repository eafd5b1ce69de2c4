"""Export, erasure and retention. A marker is planted in every table that can hold one, and then searched for."""

import asyncio
import io
import json
import time
from random import Random
from zipfile import ZipFile

import pytest
from playwright.async_api import expect
from sqlalchemy import insert, inspect, select, update
from typer.testing import CliRunner

from baton.bot.channels.chatwoot.events import read_event
from baton.bot.channels.chatwoot.following import follow
from baton.bot.channels.email import threads
from baton.bot.channels.telegram import telegram_updates
from baton.bot.cli import cli
from baton.coordinator.state.guest_proof import CodeWanted
from baton.features.articles import articles, drafts
from baton.features.conversations.files import Upload
from baton.features.conversations.people import Person
from baton.features.conversations.receiving import Incoming, receive_message
from baton.features.corrections import corrections
from baton.features.guests import codes
from baton.features.mail.reading import read_mail
from baton.features.privacy import service
from baton.features.privacy.privacy import NotErasedError, NothingKeptError, count_kept, erase
from baton.features.tickets import ticket_actions
from baton.store.database import Database
from baton.store.personal import IMPERSONAL, OF_CONVERSATION, OF_PERSON, rows_of
from baton.store.tables import conversations, messages, metadata
from support import Reply, ScriptedReader, baton, document, eventually, write_workspace
from support.browser import axe
from support.chat import PNG
from support.chatwoot import FakeChatwoot
from support.console import sign_in_browser
from support.mail_servers import letter
from support.on_telegram import new_link, on_disk, settled, sign_in
from support.shop import BOUGHT, DAY, REFUNDS, move_clock, propose
from support.staff import resolve

pytestmark = pytest.mark.both_stores
MARKER, OTHER = "quokka", "wombat"
PERSON = "I want to talk to a person"
SHOP = REFUNDS | {
    "orders.csv": "order_id,customer_id,product,purchased_at,amount,currency,status\n"
    f"7001,{MARKER},L1,{BOUGHT},49.90,EUR,shipped\n7002,{OTHER},L1,{BOUGHT},49.90,EUR,shipped\n"
}


async def test_every_table_is_classified(open_bot):
    """A new table has to be listed in `store/personal.py` and, if it is personal, filled by `plant` below."""
    bot = await open_bot()
    tables = set(await bot.app.database.read(lambda c: inspect(c).get_table_names())) - {"alembic_version"}
    assert sorted([*OF_CONVERSATION, *OF_PERSON, *IMPERSONAL]) == sorted(tables)
    for name in OF_CONVERSATION:
        assert str(rows_of(metadata.tables[name], ["c1"])) != "false", f"{name} has no way to its conversation"
    for table in (metadata.tables[name] for name in IMPERSONAL):
        assert not {"conversation_id", "customer"} & set(table.c.keys())
        assert not {key.column.table.name for key in table.foreign_keys} & OF_CONVERSATION.keys()


@pytest.fixture
async def planted(open_shop, telegram, fake_server):
    """A bot on which two customers have each left their name in every table."""

    def slow_specialist(request):
        request.hang()
        return {"outcome": "escalate", "why": request.json["question"]}

    specialist, receiver = fake_server(slow_specialist), fake_server(lambda _: Reply(500))
    config = {"specialists": {"warranty": {"url": specialist.url}}, "webhooks": [{"url": receiver.url, "attempts": 1}]}
    config["rules"] = [
        {"pattern": "warranty", "intent": "warranty_question"},
        {"pattern": "refund", "intent": "refund"},
    ]
    bot = await open_shop(SHOP, config=config, serve=True)
    for number, name in enumerate((MARKER, OTHER), 7001):
        await plant(bot, telegram.person(number, name), name, number)
    team = bot.app.shop.team
    object.__setattr__(team, "deadline_seconds", 0.05)
    for name in (MARKER, OTHER):
        await bot.say(f"Is there a warranty for a {name}?", f"api-{name}", customer=name, settled=False)
    object.__setattr__(team, "deadline_seconds", 60)
    specialist.release()

    async def told():
        return len(await bot.rows("late_parts", state="told")) == 2

    await eventually(told)
    await settled(bot, telegram)
    bot.app.shop.config.mode = "draft"
    for name in (MARKER, OTHER):
        await bot.say(f"How much does the L1 weigh, asks {name}?", f"draft-{name}", customer=name)
        turn = (await bot.rows("turns"))[-1].id
        await bot.app.database.write(corrections.correct_route, turn, 0, name, "invoice", "kim", time.time())
    bot.app.shop.config.mode = "live"
    for ticket in await bot.rows("tickets", status="open"):
        await bot.app.database.write(ticket_actions.reassign_ticket, ticket.id, "kim", None, time.time())
        await resolve(bot.app, ticket.conversation_id, "kim")
    await settled(bot, telegram)
    await eventually(lambda: no_rows(bot, "webhooks", state="new"))
    await eventually(lambda: no_rows(bot, "webhooks", state="waiting"))
    await eventually(lambda: no_rows(bot, "facts", day=None))
    return bot


async def plant(bot, phone, name, order):
    write, desk = bot.app.database.write, bot.app.desk
    await sign_in(bot, phone, name)
    await new_link(bot, name)
    await bot.say("How heavy is the L1?", f"api-{name}", customer=name)
    phone.document(f"{name}.png", PNG + name.encode(), f"Please refund order {order} for my {name}")
    await phone.hears("has to decide")
    proposal, ticket = (await bot.rows("proposals"))[-1], (await bot.rows("tickets"))[-1]
    await eventually(lambda: bot.rows("alerts", ticket_id=ticket.id))
    await write(ticket_actions.add_note, ticket.id, "kim", f"A note on {name}", None, time.time())
    await write(ticket_actions.reply_on_ticket, ticket.id, "kim", f"Hello {name}", (), None, time.time())
    await desk.leave_email(ticket.conversation_id, f"{name}@example.com")
    mail = read_mail(bytes(letter(f"{name}@example.com", f"A mail from {name}")))
    await write(
        threads.place_mail, mail, Incoming(ticket.conversation_id, "", "telegram", name, name), name, time.time()
    )
    await bot.app.approvals.approve(proposal.id, "kim", (await bot.app.approvals.review(proposal.id)).fingerprint, name)
    await bot.app.approvals.confirm_paid(proposal.id, "kim", name)
    await write(codes.note_request, ticket.conversation_id, CodeWanted(str(order), f"{name}@example.com"), time.time())
    (chat := FakeChatwoot().start(identifier=name, verified=True)).number = order
    chat.staff_say(f"Hello {name}")
    await write(follow, read_event(chat.events[0]), True, time.time())
    await write(draft_article, proposal.item_id, name)
    unread = json.dumps({"message": {"from": {"id": order}, "text": name}})
    await write(telegram_updates.keep_unread, unread, "ValueError", time.time())


def draft_article(connection, item, name):
    article = articles.plan_article(connection, [item], None, "kim", now := time.time())
    articles.keep_artifact(connection, article, "overlap", 1, {"part": "title", "text": name}, "kim", now)
    drafts.end_article(connection, article, "cancelled", "kim", now)


async def no_rows(bot, name, **where):
    return not await bot.rows(name, **where)


async def holding(bot, word):
    """The rows, by table, in which the word occurs."""
    every = {name: map(tuple, await bot.rows(name)) for name in metadata.tables}  # a Row's own repr is cut short
    del every["setups"]  # a shared store's copy of the shop's own order book
    found = {name: [row for row in rows if word in repr(row).lower()] for name, rows in every.items()}
    return {name: rows for name, rows in found.items() if rows}


def retention(bot, days):
    return service.Retention(bot.app.database, lambda: days, lambda: bot.app.clock())


async def test_an_export_has_all_of_one_customer_and_an_erasure_leaves_none_of_it(planted, telegram):
    bot, person, database = planted, Person("customer", MARKER), planted.app.database
    counts = await database.read(count_kept, person)
    assert counts.keys() == {*OF_CONVERSATION, *OF_PERSON}
    assert (await holding(bot, MARKER)).keys() <= counts.keys()

    await service.export(database, person, "root", target := io.BytesIO(), time.time())
    archive = ZipFile(target)
    data = json.loads(archive.read("data.json"))
    assert {name: len(data[name]) for name in counts} == counts
    assert archive.read(data["files"][0]["path"]) == PNG + MARKER.encode()
    assert f"agent:\n    Hello {MARKER}" in archive.read("transcript.txt").decode()
    assert not any(OTHER.encode() in archive.read(name) for name in archive.namelist())

    others = await holding(bot, OTHER), await database.read(count_kept, Person("customer", OTHER))
    erased = await service.erase(database, bot.root, bot.app.data_dir, person, "root", time.time())
    assert (erased.counts, len(erased.left_to_do)) == (counts, 2 if database.embedded else 3)
    assert "mail server" in erased.left_to_do[0]
    assert database.embedded or await asyncio.to_thread(database.compact)
    assert await holding(bot, MARKER) == {}
    assert (await holding(bot, OTHER), await database.read(count_kept, Person("customer", OTHER))) == others
    assert [entry.action for entry in await bot.rows("audit", actor="root")] == ["export", "erase"]
    assert MARKER.encode() not in (stored := on_disk(bot).lower())
    assert OTHER.encode() in stored

    (stranger := telegram.person(7001, "Ann")).say("Please refund order 7001")
    await stranger.hears("open the Telegram link")


async def test_retention_leaves_nothing_of_old_conversations_and_all_of_new_ones(planted):
    bot = planted
    before = await holding(bot, MARKER)
    for days, period in ((29, 30), (31, None)):
        move_clock(bot, days * DAY)
        await retention(bot, period).sweep()
        assert (await holding(bot, MARKER)).keys() >= before.keys() & OF_CONVERSATION.keys()
    await retention(bot, 30).sweep()
    assert [name for name in (*OF_CONVERSATION, *OF_PERSON) if await bot.rows(name)] == []
    assert bot.app.database.embedded or await asyncio.to_thread(bot.app.database.compact)
    assert MARKER.encode() not in on_disk(bot).lower()


async def test_a_conversation_that_goes_on_loses_only_its_old_part(open_bot):
    bot = await open_bot()
    await bot.say(f"{PERSON} about my {MARKER}", "long")
    await resolve(bot.app, "long", "kim")
    await bot.app.desk.ask(Incoming("long", f"How much does the L1 weigh, {MARKER}?", files=(Upload("a.png", PNG),)))
    move_clock(bot, 20 * DAY)
    await bot.say("hello", "long")
    await bot.close()
    bot = await open_bot(bot.root)
    move_clock(bot, 31 * DAY)
    await retention(bot, 30).sweep()
    assert await holding(bot, MARKER) == {}
    assert [row.text for row in await bot.rows("messages", author="customer")] == ["hello"]
    assert (await bot.rows("files"), await bot.rows("tickets")) == ([], [])
    assert (await bot.say("How long is the warranty?", "long")).outcome == "answered"


async def test_retention_runs_by_itself_and_spares_what_is_still_owed(open_bot):
    bot = await open_bot(REFUNDS, {"retention_days": 30, "approvals": {"expire_days": 365}})
    move_clock(bot, -40 * DAY)
    await bot.say("hello", "done")
    await bot.say(PERSON, "waiting")
    await bot.say(PERSON, "closed lately")
    await bot.app.approvals.approve(await propose(bot, conversation="unpaid"), "kim")
    await resolve(bot.app, "unpaid", "kim")
    move_clock(bot, -DAY)
    await resolve(bot.app, "closed lately", "kim")
    await bot.close()
    bot = await open_bot(bot.root)
    await eventually(lambda: no_rows(bot, "conversations", id="done"))
    assert {row.conversation_id for row in await bot.rows("tickets")} == {"waiting", "unpaid", "closed lately"}
    assert len(await bot.rows("ticket_items")) == 3
    assert {row.conversation_id for row in await bot.rows("messages", author="customer")} == {"waiting", "unpaid"}


async def test_an_erasure_waits_for_money_that_is_owed_and_for_a_turn_in_hand(open_bot, fake_server):
    specialist = fake_server(lambda request: request.hang() or {"outcome": "escalate", "why": ""})
    bot = await open_bot(REFUNDS, {"specialists": {"warranty": {"url": specialist.url}}})
    erasing = (erase, Person("customer", "ann"), "root", time.time())
    await bot.app.approvals.approve(await propose(bot), "kim")
    with pytest.raises(NotErasedError, match="proposal 1 is approved but not yet paid"):
        await bot.app.database.write(*erasing)
    await bot.app.approvals.confirm_paid(1, "kim")
    asking = asyncio.create_task(bot.say("How long is the warranty?", customer="ann"))
    await eventually(lambda: specialist.requests)
    with pytest.raises(NotErasedError, match="being answered"):
        await bot.app.database.write(*erasing)
    specialist.release()
    await asking
    assert (await bot.app.database.write(*erasing)).counts["proposals"] == 1


async def test_an_address_stands_for_the_customer_who_left_it_and_other_links_are_only_named(open_bot):
    bot = await open_bot(reader=ScriptedReader())
    database, by_email = bot.app.database, Person("email", "ANN@example.com")
    chats = {"ann-1": "ann", "ann-2": "ann", "ann-3": "ann", "guest": None, "work": None, "bob": "bob"}
    for conversation, customer in chats.items():
        await bot.say("hello", conversation, customer=customer)
    for conversation, name in {"ann-1": "ann", "guest": "Ann", "ann-2": "work", "work": "work"}.items():
        await bot.app.desk.leave_email(conversation, f"{name}@example.com")
    [named] = (await database.read(service.find, Person("conversation", "ann-3"))).left_out
    assert "The customer ann has other conversations" in named
    by_id = await database.read(service.find, Person("customer", "ann"))
    assert (by_id.counts["conversations"], len(by_id.left_out)) == (3, 2)
    assert "The customer ann left this address" in (await database.read(service.find, by_email)).included[0]

    erased = await service.erase(database, bot.root, bot.app.data_dir, by_email, "root", time.time())
    assert [row.id for row in await bot.rows("conversations")] == ["bob", "work"]
    assert "The email work@example.com has other conversations" in erased.left_to_do[0]


async def test_an_export_holds_no_internal_document(open_bot):
    guide = document("# Smart home\n\nThe lamp works with Alexa through the GW-RAIN bridge.", audience="internal")
    bot = await open_bot(REFUNDS | {"knowledge/product/guide.md": guide}, reader=ScriptedReader())
    await bot.say("Does the L1 work with Alexa?", customer="ann")
    assert "ticket_items" in await holding(bot, "gw-rain")
    await service.export(bot.app.database, Person("customer", "ann"), "root", target := io.BytesIO(), time.time())
    assert b"GW-RAIN" not in ZipFile(target).read("data.json")


async def test_the_file_keeps_no_trace_in_pages_that_were_split(tmp_path):
    """With rows mixed like this, `secure_delete` alone leaves some of the names behind."""

    def fill(connection, random):
        for n in range(100):
            receive_message(connection, Incoming(f"{MARKER if n % 2 else OTHER}{n}", "hello"), 0)
        for _ in range(4000):
            name = f"{MARKER if (n := random.randrange(100)) % 2 else OTHER}{n}"
            row = {"conversation_id": name, "author": "bot", "text": "", "created_at": 0}
            added = connection.scalar(insert(messages).returning(messages.c.id), row)
            connection.execute(update(messages).filter_by(id=added).values(text=name * random.randrange(150)))
        for n in range(3, 100, 2):
            erase(connection, Person("conversation", f"{MARKER}{n}"), "root", time.time())

    database = Database(f"sqlite:///{tmp_path / 'baton.db'}")
    try:
        await database.write(fill, Random(1))
        assert not database.compact(up_to_bytes=1000)
        await service.erase(database, tmp_path, tmp_path, Person("conversation", f"{MARKER}1"), "root", time.time())
        assert len(await database.read(lambda c: c.execute(select(conversations)).all())) == 50
        assert not any(MARKER.encode() in path.read_bytes() for path in tmp_path.iterdir())
    finally:
        database.close()


async def test_the_commands_export_and_erase_an_anonymous_conversation_beside_a_running_server(open_bot, tmp_path):
    def run(command, *arguments, **options):
        given = ["privacy", command, *map(str, (bot.root, *arguments))]
        return asyncio.to_thread(CliRunner().invoke, cli, given, env=bot.env, **options)

    bot = await open_bot()
    await bot.say(said := f"Is the lamp safe for a {MARKER}?", "visit-1")
    await bot.say("hello", "visit-2")
    assert (await run("export", output := tmp_path / "out.zip", "--conversation", "visit-1")).exit_code == 0
    assert said in ZipFile(output).read("transcript.txt").decode()
    assert output.stat().st_mode & 0o077 == 0
    assert (await run("erase", "--conversation", "visit-1", input="n\n")).exit_code == 1
    assert await bot.rows("conversations", id="visit-1")
    write_workspace(
        bot.root, {"examples.csv": f"text,intent\nIs it bright?,product_question\n{said},product_question\n"}
    )
    done = await asyncio.to_thread(
        baton, "privacy", "erase", bot.root, "--conversation", "visit-1", stdin="y\n", env=bot.env
    )
    assert "Erased conversations: 1" in done.stdout
    assert "examples.csv has words that this person wrote, on line 3" in done.stderr
    assert [row.id for row in await bot.rows("conversations")] == ["visit-2"]
    again = await run("erase", "--customer", "nobody", "--yes")
    assert (again.exit_code, again.stderr) == (1, "error: nothing is kept for this customer; check how it is spelt\n")
    assert bot.app.database.embedded or (await run("compact")).exit_code == 0
    assert MARKER.encode() not in on_disk(bot)


async def test_an_admin_finds_a_visitor_by_their_address_then_exports_and_erases_them(open_bot, open_page):
    bot = await open_bot(serve=True)
    await bot.say(f"{PERSON} about my {MARKER}", "visit-1")
    await bot.app.desk.leave_email("visit-1", "Visitor@example.com")
    await sign_in_browser(page := await open_page(), bot, "admin")
    await page.goto(f"{bot.url}/console/privacy")
    await page.get_by_label("Id or address").fill("visitor@example.com")
    await page.get_by_role("button", name="Find").click()
    await expect(page.locator("#toasts")).to_contain_text("Nothing is kept for this customer")
    await page.get_by_label("Find by").select_option("email")
    await page.get_by_role("button", name="Find").click()
    async with page.expect_download() as download:
        await page.get_by_role("button", name="Export as ZIP").click()
    assert MARKER.encode() in ZipFile(await (await download.value).path()).read("transcript.txt")
    assert await axe(page) == []

    for address, buttons in (
        ("visitor@example.org", ["Find"]),
        ("visitor@example.com", ["Find", "Export as ZIP", "Erase"]),
    ):
        await page.get_by_label("Id or address").fill(address)
        await page.get_by_role("button", name="Find").click()
        await expect(page.locator("#privacy button")).to_have_text(buttons)
        # htmx wires up a form a moment after it shows it.
        await expect(page.locator(".htmx-settling, .htmx-added")).to_have_count(0)

    ticket = await open_page()
    await sign_in_browser(ticket, bot, "agent")
    await ticket.goto(f"{bot.url}/console/tickets/1")
    await ticket.get_by_role("textbox", name="Reply").fill(f"About your {MARKER}")
    page.once("dialog", lambda dialog: dialog.accept())
    await page.get_by_role("button", name="Erase").click()
    await expect(page.get_by_role("heading", name="Erased")).to_be_visible()
    await expect(ticket.get_by_text("There is no ticket 1. It may have been erased.")).to_be_visible()
    assert MARKER not in await ticket.content() + await ticket.evaluate("JSON.stringify(sessionStorage)")
    assert await holding(bot, MARKER) == await holding(bot, "visitor@") == {}
    with pytest.raises(NothingKeptError):
        await bot.app.database.read(count_kept, Person("conversation", "visit-1"))
