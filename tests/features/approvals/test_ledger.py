"""Nothing is paid twice: not after a late answer, an erasure, retention, a restore or an upgrade."""

import asyncio
import io
import time
from decimal import Decimal

import pytest
from alembic import command
from hypothesis import given
from hypothesis import strategies as st

from baton.features.approvals.decisions import DecisionRefusedError
from baton.features.conversations.people import Person
from baton.features.privacy.privacy import erase
from baton.features.privacy.restoring import restore
from baton.features.privacy.service import Retention
from baton.features.tickets import ticket_actions
from baton.store import backup
from baton.store.database import Database
from baton.store.schema import migrations, rebuild
from baton.store.shares import shared_out
from support import Reply, eventually
from support.shop import DAY, REFUNDS, SIGNING_KEY, ShopApi, becomes, failing, move_clock, override, propose, told
from support.staff import resolve

WHOLE, LAMP = "Please refund order 5002", "Please refund the L1 from order 5002"


@pytest.fixture
def shop(fake_server):
    api = ShopApi()
    api.server = fake_server(api)
    api.config = {"approvals": {"url": api.server.url, "retry_seconds": 0.01}}
    return api


@pytest.fixture
async def bot(open_bot, shop):
    return await open_bot(REFUNDS, shop.config, signing_key=SIGNING_KEY)


async def given_up(bot, shop):
    """A refund that was sent, with no answer, and then stopped and withdrawn. Gives the request."""
    shop.before = lambda _: Reply(504)
    await bot.app.approvals.approve(proposal := await propose(bot), "kim")
    await failing(bot, proposal)
    await bot.app.approvals.stop_paying(proposal, "kim")
    await eventually(lambda: bot.rows("ledger", proposal=proposal, busy_until=None))
    await bot.app.approvals.reject(proposal, "kim", seen="failed")
    shop.before = lambda _: None
    return next(request.json for request in shop.server.requests if request.method == "POST")


async def erase_all(bot, known_by, name):
    await bot.app.database.write(erase, Person(known_by, name), "root", time.time())


async def restored(open_bot, bot, archive, folder):
    await bot.close()
    await asyncio.to_thread(restore, f"sqlite:///{folder / 'baton.db'}", folder, archive)
    return await open_bot(bot.root, data_dir=folder, database_url=None, signing_key=SIGNING_KEY)


def backed_up(bot):
    url = bot.app.settings.store_url(bot.app.data_dir)
    backup.back_up(url, archive := io.BytesIO())
    return archive


async def test_a_retry_that_the_shop_is_slow_over_cannot_be_withdrawn_and_is_paid_once(make_deployment, shop):
    """On PostgreSQL: one process calls the shop, while agents act through two others."""
    deployment = make_deployment(REFUNDS, shop.config, signing_key=SIGNING_KEY)
    caller, web, _ = await deployment.web(), await deployment.web(), await deployment.worker()
    tries = []
    shop.before = lambda request: tries.append(request) or (Reply(500) if len(tries) == 1 else request.hang())
    proposal = await propose(web)
    await caller.app.approvals.approve(proposal, "kim")
    await becomes(caller, proposal, attempts=2)
    await eventually(lambda: len(tries) == 2)
    await web.app.approvals.stop_paying(proposal, "lee")
    for settle in (web.app.approvals.reject(proposal, "lee", seen="failed"), web.app.approvals.confirm_paid(1, "lee")):
        with pytest.raises(DecisionRefusedError, match="may yet pay it"):
            await settle
    shop.server.release()
    assert (await becomes(web, proposal, status="paid")).reference == "RF-1"
    assert "We have paid" in (await told(web))[-1]

    await erase_all(web, "customer", "ann")
    again = await propose(caller, conversation="c2")
    for result in await asyncio.gather(*(override(each, again) for each in (caller, web)), return_exceptions=True):
        assert "already been approved" in str(result)
    assert len(shop.payments) == 1


async def test_approvals_and_a_take_back_that_race_in_several_processes_pay_no_item_twice(make_deployment, shop):
    deployment = make_deployment(REFUNDS, shop.config, signing_key=SIGNING_KEY)
    first, second, _ = await deployment.web(), await deployment.web(), await deployment.worker()
    texts = (LAMP, WHOLE, "Please refund the F2 from order 5002")
    made = [await propose(first, text, "bob", f"c{n}") for n, text in enumerate(texts)]
    mine = await propose(first, conversation="ann")
    acts = [override(each, proposal) for proposal in (*made, mine) for each in (first, second)]
    *_, record = await asyncio.gather(
        *acts, second.say("Cancel my refund", "ann", customer="ann"), return_exceptions=True
    )
    rows = [row for row in await first.rows("proposals") if row.amount]
    for row in rows:
        await becomes(second, row.id, status="paid")
    items = [(payment["order_id"], product) for payment in shop.payments for product in payment["products"]]
    assert len(items) == len(set(items)) > 0
    assert len({payment["key"] for payment in shop.payments}) == len(shop.payments) == len(rows)
    assert (("5001", "L1") in items) != ("withdrawn" in record.reply)


@pytest.mark.both_stores
async def test_a_done_that_comes_after_the_withdrawal_is_recorded_and_stops_a_second_payment(bot, shop):
    request = await given_up(bot, shop)
    await override(bot, second := await propose(bot))
    await becomes(bot, second, attempts=3)
    assert shop.payments == []
    shop.payments.append(request)
    assert (await becomes(bot, 1, status="paid")).reference == "RF-1"
    assert "another refund has now paid" in (await becomes(bot, second, status="failed")).error
    assert "We have paid" in (await told(bot))[-1]
    assert any("though it was rejected" in row.text for row in await bot.rows("alerts"))
    assert len(shop.payments) == 1


async def test_a_withdrawn_refund_that_never_arrived_can_be_paid_later_under_the_same_key(bot, shop):
    request = await given_up(bot, shop)
    await override(bot, second := await propose(bot))
    move_clock(bot, 61)
    assert (await becomes(bot, second, status="paid")).key == request["key"]
    assert [row.status for row in await bot.rows("ledger")] == ["rejected", "paid"]


async def test_a_done_is_recorded_even_after_the_customer_was_erased(bot, shop):
    request = await given_up(bot, shop)
    await erase_all(bot, "customer", "ann")
    shop.payments.append(request)
    await eventually(lambda: bot.rows("ledger", status="paid"))
    with pytest.raises(DecisionRefusedError, match="already been approved"):
        await override(bot, await propose(bot))


async def test_retention_forgets_the_customer_but_not_what_was_paid_for_each_item(open_bot):
    bot = await open_bot(REFUNDS)
    await bot.app.approvals.approve(await propose(bot, LAMP, "bob"), "kim")
    await bot.app.approvals.confirm_paid(1, "kim")
    await resolve(bot.app, "c1", "kim")
    await Retention(bot.app.database, lambda: 1, lambda: time.time() + 2 * DAY).sweep()
    assert await bot.rows("proposals") == []
    (entry,) = await bot.rows("ledger")
    assert not {"bob", "5002", "L1", "kim"} & {*entry[:4], *entry.shares, *entry[5:]}
    whole = await propose(bot, WHOLE, "bob")
    assert "proposal 1 (refund, paid)" in (await bot.app.approvals.review(whole)).objections[0].reason
    with pytest.raises(DecisionRefusedError, match=r"at most 120\.00 USD"):
        await override(bot, whole)
    await override(bot, whole, amount="30")
    with pytest.raises(DecisionRefusedError, match="already been approved"):
        await override(bot, await propose(bot, LAMP, "bob", "c2"))


@pytest.mark.parametrize("first", ["done", "declined"])
async def test_a_restore_from_before_a_refund_pays_no_more_for_that_order(open_bot, bot, shop, tmp_path, first):
    archive, shop.status = backed_up(bot), first
    await bot.app.approvals.approve(await propose(bot, LAMP, "bob"), "kim")
    await becomes(bot, 1, status="paid" if first == "done" else "failed")
    bot = await restored(open_bot, bot, archive, tmp_path)
    for text in (WHOLE, LAMP):
        await override(bot, proposal := await propose(bot, text, "bob"))
        assert "does not know of" in (await becomes(bot, proposal, status="failed")).error
        await bot.app.approvals.reject(proposal, "kim", seen="failed")
    shop.status = "done"
    await bot.app.approvals.approve(other := await propose(bot, conversation="c2"), "kim")
    await becomes(bot, other, status="paid")
    assert [payment["order_id"] for payment in shop.payments] == ["5002", "5001"]


async def test_with_no_api_to_ask_the_checks_say_that_a_restore_may_have_lost_a_payment(open_bot, tmp_path):
    bot = await open_bot(REFUNDS)
    await bot.app.approvals.approve(await propose(bot, LAMP, "bob", "c2"), "kim")
    bot = await restored(open_bot, bot, backed_up(bot), tmp_path)
    assert "may have been paid since" in (await becomes(bot, 1, status="approved")).error
    (objection,) = (await bot.app.approvals.review(await propose(bot))).objections
    assert (objection.check, "was restored" in objection.reason) == ("duplicate", True)


async def test_so_they_do_with_an_api_if_the_lost_payments_had_random_keys(open_bot, bot, tmp_path):
    Database(url := f"sqlite:///{tmp_path / 'released.db'}", "0012").close()
    backup.back_up(url, archive := io.BytesIO())
    bot = await restored(open_bot, bot, archive, tmp_path)
    (objection,) = (await bot.app.approvals.review(await propose(bot))).objections
    assert (objection.check, "was restored" in objection.reason) == ("duplicate", True)


@pytest.mark.both_stores
async def test_an_upgrade_enters_earlier_refunds_and_finds_a_payment_that_was_dropped(open_bot, bot, shop):
    def as_released(connection):
        for statement in (
            "UPDATE proposals SET key = 'p-random'",
            "UPDATE ticket_items SET status = 'open'",
            "DROP TABLE ledger",
            "DROP INDEX ix_proposals_customer",
            "DROP INDEX ix_ticket_items_proposal_id",
            "ALTER TABLE ticket_items DROP COLUMN proposal_id",
            "UPDATE alembic_version SET version_num = '0014'",
        ):
            connection.exec_driver_sql(statement)
        command.upgrade(migrations(connection), "0015")
        command.stamp(migrations(connection), "head")

    await propose(bot, conversation="c2")
    request = await given_up(bot, shop)
    await bot.close()
    database = Database(bot.app.settings.store_url(bot.app.data_dir))
    rebuild(database.engine, as_released)
    database.close()
    shop.payments.append(request | {"key": "p-random"})
    bot = await open_bot(bot.root, signing_key=SIGNING_KEY)
    await becomes(bot, 1, status="paid")
    assert [(row.proposal_id, row.status) for row in await bot.rows("ticket_items")] == [(1, "settled")] * 2
    with pytest.raises(DecisionRefusedError, match="already been approved"):
        await override(bot, await propose(bot))


@pytest.mark.both_stores
async def test_a_proposal_outlives_the_erasure_of_one_of_the_conversations_that_asked_for_it(open_bot):
    bot = await open_bot(REFUNDS)
    for conversation in ("first", "second", "third"):
        await propose(bot, conversation=conversation)
    for conversation in ("first", "third"):
        await erase_all(bot, "conversation", conversation)
    with pytest.raises(ticket_actions.TicketMovedError, match="still undecided"):
        await bot.app.database.write(ticket_actions.resolve_ticket, 2, "kim", 99, bot.app.shop, {}, time.time())
    await bot.app.approvals.reject(1, "kim")
    assert len(await told(bot, "second")) == 1
    await propose(bot, conversation="fourth")
    await erase_all(bot, "customer", "ann")
    assert (await bot.app.approvals.review(await propose(bot))).unanimous


@given(st.dictionaries(st.sampled_from("abcd"), st.decimals(0, 500, places=2), min_size=1), st.decimals(0, 1, places=2))
def test_an_amount_is_shared_out_whole_and_no_item_gets_more_than_it_has_left(left, part):
    amount = (sum(left.values()) * part).quantize(Decimal("0.01"))
    shares = {item: Decimal(share) for item, share in shared_out(amount, left).items()}
    assert sum(shares.values()) == amount
    assert all(0 <= shares[item] <= left[item] for item in left)
