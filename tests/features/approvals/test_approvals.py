"""Decisions on proposals, and the gateway, against a shop's API on loopback."""

import asyncio
import os
import signal
import subprocess
import sys
from decimal import Decimal
from random import Random

import pytest

from baton.features.approvals import decisions, proposals
from baton.features.approvals.decisions import Approval, DecisionRefusedError
from support import Reply, eventually, write_workspace
from support.chat import Chat
from support.shop import DAY, REFUNDS, SIGNING_KEY, ShopApi, becomes, failing, move_clock, override, propose, told
from support.staff import agent_reply

pytestmark = pytest.mark.both_stores
APPROVED = "Your refund of 49.90 EUR for order 5001 has been approved. I'll write again once it has been paid."
PAID = "We have paid your refund of 49.90 EUR for order 5001."


@pytest.fixture
def shop(fake_server):
    api = ShopApi()
    api.server = fake_server(api)
    return api


@pytest.fixture
def open_shop(open_bot, shop):
    def open_(**approvals):
        config = {"approvals": {"url": f"{shop.server.url}/refunds", "retry_seconds": 0.01, **approvals}}
        return open_bot(REFUNDS, config, signing_key=SIGNING_KEY)

    return open_


async def alerted(bot, proposal):
    await bot.app.approvals.sweep()
    return [row.text for row in await bot.rows("alerts") if row.text.startswith(f"Proposal {proposal} ")]


async def test_checks_run_by_themselves_but_only_a_person_has_the_shop_called(open_shop, shop):
    bot = await open_shop()
    proposal = await propose(bot)

    async def reviewed():
        return (await bot.app.database.read(proposals.read_proposal, proposal)).review

    assert (await eventually(reviewed)).unanimous
    assert (shop.server.requests, await told(bot)) == ([], [])
    await bot.app.approvals.approve(proposal, "kim")
    row = await becomes(bot, proposal, status="paid")
    assert shop.payments == [
        {"key": row.key, "proposal_id": proposal, "kind": "refund", "order_id": "5001", "customer_id": "ann"}
        | {"products": ["L1"], "amount": "49.90", "currency": "EUR", "approved_by": "kim"}
    ]
    assert (row.reference, await told(bot)) == ("RF-1", [APPROVED, PAID])


async def test_a_double_click_pays_once(open_shop, shop):
    bot = await open_shop()
    proposal = await propose(bot)
    clicks = [bot.app.approvals.approve(proposal, "kim") for _ in range(5)]
    results = await asyncio.gather(*clicks, return_exceptions=True)
    assert sum(isinstance(result, DecisionRefusedError) for result in results) == 4
    await becomes(bot, proposal, status="paid")
    assert (len(shop.payments), await told(bot)) == (1, [APPROVED, PAID])


async def test_two_approvers_on_two_servers_pay_once(open_shop, open_bot, shop):
    first = await open_shop()
    proposal = await propose(first)
    second = await open_bot(first.root, signing_key=SIGNING_KEY)
    shop.before = lambda request: request.hang()
    approving = [bot.app.approvals.approve(proposal, name) for bot, name in ((first, "kim"), (second, "lee"))]
    (lost,) = [r for r in await asyncio.gather(*approving, return_exceptions=True) if isinstance(r, Exception)]
    await eventually(lambda: len(shop.server.requests) == 2)
    # The shop does not know of it yet, and the other server must not take that as leave to send.
    for bot in (first, second):
        await bot.app.approvals.sweep()
    shop.server.release()
    row = await becomes(second, proposal, status="paid")
    assert f"{row.decided_by} decided it" in str(lost)
    assert (len(shop.payments), await told(first)) == (1, [APPROVED, PAID])


APPROVER = """
import asyncio, sys
from pathlib import Path
from baton.bot.app import open_app
from baton.workspace.settings import Settings

async def main():
    async with open_app(Path(sys.argv[1]), Settings(), live=True) as app:
        for proposal in (1, 2):
            await app.approvals.approve(proposal, "kim")
        await asyncio.Event().wait()

asyncio.run(main())
"""


async def test_a_kill_9_before_or_after_the_shop_has_paid_pays_once(open_shop, open_bot, shop):
    def never_arrives(request):
        return request.json["order_id"] == "5002" and (request.hang() or Reply(503))

    def launch():
        command = [sys.executable, "-c", APPROVER, str(bot.root)]
        return subprocess.Popen(command, env={**os.environ, **bot.env, "BATON_SIGNING_KEY": SIGNING_KEY})

    bot = await open_shop(timeout_seconds=600)
    await propose(bot)
    await propose(bot, "Please refund order 5002", "bob", "c2")
    await bot.close()
    shop.before, shop.after = never_arrives, lambda request: request.hang()
    process = launch()
    try:
        await eventually(lambda: (len(shop.server.requests) == 4 and shop.payments) or process.poll() is not None)
    finally:
        process.kill()
    assert process.wait() == -signal.SIGKILL

    shop.before = shop.after = lambda request: None
    bot = await open_bot(bot.root, signing_key=SIGNING_KEY)
    assert await told(bot) == [APPROVED]
    move_clock(bot, 3600)
    for proposal in (1, 2):
        await becomes(bot, proposal, status="paid")
    assert [(p["order_id"], p["amount"]) for p in shop.payments] == [("5001", "49.90"), ("5002", "175.10")]
    assert await told(bot) == [APPROVED, PAID]


@pytest.mark.parametrize("lost", [Reply(500), Reply(200, b"<html>"), Reply(200, {"key": "p-0", "status": "done"})])
async def test_when_the_answer_is_lost_the_gateway_asks_and_does_not_send_again(open_shop, shop, lost):
    bot = await open_shop()
    shop.after = lambda _: lost
    await bot.app.approvals.approve(proposal := await propose(bot), "kim")
    await becomes(bot, proposal, status="paid")
    assert [request.method for request in shop.server.requests] == ["GET", "POST", "GET"]


async def test_a_shop_that_never_answers_the_payment_is_asked_once_the_time_is_up(open_shop, shop):
    bot = await open_shop(timeout_seconds=1.5)
    shop.after = lambda request: request.hang()
    await bot.app.approvals.approve(proposal := await propose(bot), "kim")
    await becomes(bot, proposal, status="paid")
    assert len(shop.payments) == 1


async def test_nothing_is_sent_while_the_shop_cannot_say_what_it_knows(open_shop, shop):
    bot = await open_shop()
    shop.server.answer = lambda _: Reply(404)
    await bot.app.approvals.approve(proposal := await propose(bot), "kim")
    assert "HTTP 404" in await failing(bot, proposal)
    assert "keep failing" in (await eventually(lambda: alerted(bot, proposal)))[0]
    with pytest.raises(DecisionRefusedError, match="will confirm it"):
        await bot.app.approvals.confirm_paid(proposal, "kim")
    assert ({request.method for request in shop.server.requests}, await told(bot)) == ({"GET"}, [APPROVED])
    await bot.app.approvals.stop_paying(proposal, "kim")
    await bot.app.approvals.confirm_paid(proposal, "kim", "bank transfer 7")
    assert await told(bot) == [APPROVED, PAID]


async def test_a_pending_payment_is_not_called_paid_until_it_is(open_shop, shop):
    bot = await open_shop()
    shop.status = "pending"
    await bot.app.approvals.approve(proposal := await propose(bot), "kim")
    await becomes(bot, proposal, attempts=3)
    assert await told(bot) == [APPROVED]
    shop.status = "done"
    await becomes(bot, proposal, status="paid")
    assert (len(shop.payments), await told(bot)) == (1, [APPROVED, PAID])


async def test_a_payment_that_the_shop_declines_goes_back_to_staff(open_shop, shop):
    bot = await open_shop()
    shop.status = "declined"
    await bot.app.approvals.approve(proposal := await propose(bot), "kim")
    assert "card closed" in (await becomes(bot, proposal, status="failed")).error
    assert await told(bot) == [APPROVED]
    assert ["needs an agent" in text for text in await alerted(bot, proposal)] == [True]
    with pytest.raises(DecisionRefusedError, match="kim decided it"):
        await bot.app.approvals.reject(proposal, "lee", seen="proposed")
    await bot.app.approvals.reject(proposal, "lee", "a private reason", seen="failed")
    assert "withdrawn its approval" in (last := (await told(bot))[-1])
    assert "private" not in last


async def test_with_no_api_it_stays_to_be_paid_until_staff_confirm(open_bot):
    bot = await open_bot(REFUNDS)
    proposal, approvals = await propose(bot), bot.app.approvals
    with pytest.raises(DecisionRefusedError, match="waiting for a decision"):
        await approvals.confirm_paid(proposal, "kim")
    await approvals.approve(proposal, "kim")
    move_clock(bot, 100 * DAY)
    assert ((await becomes(bot, proposal)).status, await told(bot)) == ("approved", [APPROVED])
    await asyncio.gather(*(approvals.confirm_paid(proposal, "kim") for _ in "12"), return_exceptions=True)
    assert await told(bot) == [APPROVED, PAID]


async def test_an_expired_proposal_cannot_be_approved_even_before_the_sweep_has_seen_it(open_shop, shop):
    bot = await open_shop(expire_days=2)
    proposal, app = await propose(bot), bot.app
    approval = Approval("kim", await bot.app.approvals.review(proposal))
    with pytest.raises(DecisionRefusedError, match="expired"):
        await app.database.write(
            decisions.approve_proposal, proposal, approval, decisions.Terms.of(app.shop), app.clock() + 2 * DAY
        )
    move_clock(bot, 2 * DAY)
    await becomes(bot, proposal, status="expired")
    with pytest.raises(DecisionRefusedError, match="expired"):
        await bot.app.approvals.approve(proposal, "kim")
    (said,) = await told(bot)
    assert "has lapsed" in said
    assert shop.server.requests == []
    assert await propose(bot) != proposal


async def test_an_approval_that_expires_before_the_shop_takes_it_is_never_sent(open_shop, shop):
    bot = await open_shop(retry_seconds=600)
    shop.server.answer = lambda _: Reply(503)
    await bot.app.approvals.approve(proposal := await propose(bot), "kim")
    await failing(bot, proposal)
    shop.server.answer = shop
    move_clock(bot, 14 * DAY)
    assert "expired" in (await becomes(bot, proposal, status="failed")).error
    assert (shop.payments, await told(bot)) == ([], [APPROVED])


async def test_a_payment_under_way_goes_to_staff_if_the_api_is_removed(open_shop, shop):
    bot = await open_shop()
    shop.status = "pending"
    await bot.app.approvals.approve(proposal := await propose(bot), "kim")
    write_workspace(bot.root, {}, {"approvals": {}})
    assert "before the result was known" in (await becomes(bot, proposal, status="failed")).error


async def test_an_objection_must_have_been_seen_and_answered(open_bot):
    bot = await open_bot(REFUNDS)
    approvals, first = bot.app.approvals, await propose(bot, "Please refund order 5002", "bob")
    seen = (await approvals.review(first)).fingerprint
    await propose(bot, "Please refund the L1 from order 5002", "bob", "c2")
    with pytest.raises(DecisionRefusedError, match="changed since you saw"):
        await approvals.approve(first, "kim", seen, "looks fine")
    review = (await bot.app.database.read(proposals.read_proposal, first)).review
    assert review.opinions[0].check == "duplicate"
    with pytest.raises(DecisionRefusedError, match="write down why"):
        await approvals.approve(first, "kim", review.fingerprint, " ")
    assert (await approvals.approve(first, "kim", review.fingerprint, "the other is a repeat")).review == review


@pytest.mark.parametrize("seed", range(3))
async def test_in_whatever_order_staff_act_no_more_is_refunded_than_was_paid(open_bot, seed):
    bot, random = await open_bot(REFUNDS), Random(seed)
    asked = ["Please refund order 5002", "Please refund the L1 from order 5002", "Please refund the F2 from order 5002"]
    for n in range(4):
        made = [await propose(bot, text, "bob", f"{n} {text}") for text in random.sample(asked, 3)]
        acts = [override(bot, p, amount=random.choice(["", "", "30", "55,10"])) for p in made]
        acts.append(bot.app.approvals.reject(random.randint(1, made[-1]), "lee"))
        for result in await asyncio.gather(*acts, return_exceptions=True):
            assert isinstance(result, proposals.Stored | DecisionRefusedError)
        owed = await bot.rows("proposals", status="approved")
        for products, cost in (({"L1"}, "55.10"), ({"F2"}, "120.00"), ({"L1", "F2"}, "175.10")):
            within = [row for row in owed if {item["product"] for item in row.detail["items"]} <= products]
            assert sum(Decimal(row.amount) for row in within) <= Decimal(cost)
    assert owed


async def test_asking_again_after_a_refund_pays_nothing_more_whoever_approves(open_shop, shop):
    bot = await open_shop()
    await bot.app.approvals.approve(first := await propose(bot), "kim")
    await becomes(bot, first, status="paid")
    with pytest.raises(DecisionRefusedError, match="already been approved"):
        await override(bot, await propose(bot, conversation="c2"))
    assert len(shop.payments) == 1


async def test_an_ambiguous_amount_is_refused_until_the_agent_types_a_clear_one(open_bot):
    bot = await open_bot(REFUNDS)
    proposal = await propose(bot, "Please refund order 5003")
    for typed, cause in (("", "could be 1.299 or 1299"), ("1,299", "ambiguous"), ("1300", "at most"), ("0", "above 0")):
        with pytest.raises(DecisionRefusedError, match=cause):
            await override(bot, proposal, amount=typed)
    assert (await override(bot, proposal, amount="1299")).amount == "1299.00"


async def test_the_customer_is_told_in_their_language_where_they_last_asked(open_bot):
    bot = await open_bot(REFUNDS, {"languages": ["en", "zh"]})
    proposal = await propose(bot)
    assert await propose(bot, "请帮我把订单 5001 退款", conversation="c2") == proposal
    await bot.app.approvals.reject(proposal, "kim")
    assert await told(bot) == []
    assert await told(bot, "c2") == ["订单 5001 的退款申请未获批准。如需了解原因，可以转人工客服。"]
    for ticket in await bot.rows("tickets"):
        assert [p.id for p in await bot.app.database.read(proposals.ticket_proposals, ticket.id)] == [proposal]


async def test_a_claim_reaches_the_shop_with_no_amount(open_shop, shop):
    bot = await open_shop()
    proposal = await propose(bot, "My lamp from order 5001 is broken, I want to make a warranty claim")
    await bot.app.approvals.approve(proposal, "kim")
    await becomes(bot, proposal, status="paid")
    assert [(payment["kind"], payment["amount"]) for payment in shop.payments] == [("warranty_claim", None)]
    assert (await told(bot))[-1] == "Your warranty claim for order 5001 has been arranged."


async def test_an_edit_is_shown_to_the_approver_and_a_takeover_cancels_no_decision(open_bot, monkeypatch):
    chat = await Chat().open(open_bot, monkeypatch, REFUNDS, {"chat": {"wait_seconds": 0}})
    await chat.ask("refund order 5001", customer="ann", key="1")
    await agent_reply(chat.app, "c1", "kim", "Let me look.")  # so the bot does not read the edit
    await chat.write("refund order 5003", customer="ann", key="1a", edits="1")
    (objection,) = (await chat.bot.app.approvals.review(1)).objections
    assert "It now reads: “refund order 5003”" in objection.reason
    sending = asyncio.Event()
    chat.fault = lambda *_: sending.wait()
    await override(chat.bot, 1)
    await chat.bot.app.approvals.confirm_paid(1, "kim")
    await agent_reply(chat.app, "c1", "kim", "Anything else?")
    sending.set()
    await eventually(lambda: "Anything else?" in chat.got["c1"])
    assert chat.got["c1"][-3:] == [APPROVED, PAID, "Anything else?"]
