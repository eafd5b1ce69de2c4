"""The review panel, amounts, and the checks on proposals."""

import asyncio
from dataclasses import replace
from datetime import date, timedelta
from decimal import Decimal

import pytest
from babel.numbers import format_currency, format_decimal
from hypothesis import given
from hypothesis import strategies as st

from baton.coordinator.checks.panel import Finding, review
from baton.coordinator.checks.proposal_checks import Case, window
from baton.coordinator.reply.record import CardRecord
from baton.specialists.money import BadAmountError, Money, parse_money, total
from baton.specialists.orders import Item
from baton.specialists.outcomes import Proposal
from support import DEMO, Reply, document, eventually, write_workspace
from support.shop import BOUGHT, REFUNDS, RETURN_WINDOW, propose


def finding(verdict):
    async def check(_):
        return Finding(verdict, "because")

    return check


async def test_one_dissent_comes_first_and_is_not_outvoted():
    checks = {name: finding("agrees") for name in "abcd"} | {"unsure": finding("cannot_tell"), "e": finding("dissents")}
    found = await review(None, checks, 60)
    assert [opinion.check for opinion in found.opinions] == ["e", "unsure", "a", "b", "c", "d"]
    assert not found.unanimous
    assert (await review(None, {"a": finding("agrees")}, 60)).unanimous
    assert not (await review(None, {}, 60)).unanimous


async def test_checks_run_side_by_side_and_are_given_only_the_subject():
    together, given_to = asyncio.Barrier(3), []

    async def check(*arguments):
        given_to.append(arguments)
        await together.wait()
        return Finding("agrees", "")

    assert (await review("draft", dict.fromkeys("abc", check), 60)).unanimous
    assert given_to == [("draft",)] * 3


async def test_a_check_that_hangs_or_breaks_has_not_agreed_and_hides_no_other():
    async def hangs(_):
        await asyncio.Event().wait()

    async def breaks(_):
        raise KeyError("ann@example.com")

    found = await review(None, {"fine": finding("agrees"), "hangs": hangs, "breaks": breaks}, 0.05)
    assert [(o.check, o.verdict) for o in found.opinions] == [
        ("hangs", "failed"),
        ("breaks", "failed"),
        ("fine", "agrees"),
    ]
    assert "ann@" not in found.model_dump_json()


@pytest.mark.parametrize(
    ("text", "currency", "read"),
    [
        ("49.90", "EUR", "49.90 EUR"),
        ("49,9", "eur", "49.90 EUR"),
        ("1.299,00 €", "€", "1299.00 EUR"),
        ("$1,299.00", "USD", "1299.00 USD"),
        ("1'299.50", "CHF", "1299.50 CHF"),
        ("1\u202f299", "EUR", "1299.00 EUR"),
        ("1,23,456.00", "INR", "123456.00 INR"),
        ("1,234,567", "USD", "1234567.00 USD"),
        ("49.9000", "USD", "49.90 USD"),
        ("0.500", "KWD", "0.500 KWD"),
        ("¥12,000", "JPY", "12000 JPY"),
        ("￥１９９元", "RMB", "199.00 CNY"),
    ],
)
def test_an_amount_is_read_exactly(text, currency, read):
    assert str(parse_money(text, currency)) == read


@pytest.mark.parametrize(
    ("text", "currency", "cause"),
    [
        *[(text, "EUR", "ambiguous") for text in ("1.299", "1,299", "49.900")],
        *[(text, "EUR", "not an amount") for text in ("", "free", "-5", "(5.00)", "5-", "1e3", "NaN", "10²", "5k")],
        *[
            (text, "EUR", "not an amount")
            for text in ("$5", "5 USD", "1,2,3", "1.23,4567", "1 23,45,678", "1.234.5", "10-20", "9" * 40)
        ],
        ("0.005", "EUR", "more decimals"),
        ("5", "$", "does not name one currency"),
        ("5", "", "does not name one currency"),
    ],
)
def test_an_amount_that_is_not_one_sum_is_refused_with_the_cause(text, currency, cause):
    with pytest.raises(BadAmountError, match=cause):
        parse_money(text, currency)


@given(st.integers(0, 10**9 - 1), st.sampled_from(["en_US", "de_DE", "fr_FR", "de_CH", "en_IN", "zh_CN"]))
def test_however_a_locale_writes_an_amount_it_is_never_read_as_another(cents, locale):
    amount = Decimal(cents) / 100
    assert parse_money(format_currency(amount, "EUR", locale=locale), "EUR") == Money(amount, "EUR")
    whole = format_decimal(cents, locale=locale)
    try:
        assert parse_money(whole, "EUR").amount == cents
    except BadAmountError:
        assert 1000 <= cents < 10**6


def test_items_add_up_exactly_and_only_in_one_currency():
    assert str(total([Item("a", "0.10", "EUR", ""), Item("b", "0,20", "EUR", "")])) == "0.30 EUR"
    with pytest.raises(BadAmountError, match="both EUR and USD"):
        total([Item("a", "1", "EUR", ""), Item("b", "1", "USD", "")])


@pytest.mark.parametrize(
    ("terms", "delivered", "days", "verdict"),
    [
        ("Return it within 30 days of purchase.", 5, 30, "agrees"),
        ("Return it within 30 days of purchase.", 5, 31, "dissents"),
        ("Return it within 30 days of delivery.", 5, 35, "agrees"),
        ("Return it within 30 days of delivery.", 5, 36, "dissents"),
        ("Return it within 30 days of delivery.", None, 30, "agrees"),
        ("Return it within 30 days of delivery.", None, 400, "cannot_tell"),
        ("Return it within two weeks.", 5, 16, "cannot_tell"),
        ("Return it within two weeks.", 5, 20, "dissents"),
        ("Return it within 10 working days of purchase.", 5, 12, "cannot_tell"),
        ("The warranty lasts one year from purchase.", 5, 364, "agrees"),
        ("The warranty lasts one year from purchase.", 5, 365, "dissents"),
        ("The warranty is two years from purchase, and six months on batteries.", 5, 300, "cannot_tell"),
        ("自签收之日起七天内可以退货。", 5, 13, "dissents"),
        ("Delivery takes 5 days.", 5, 1, "cannot_tell"),
        ("Returns are welcome.", 5, 1, "cannot_tell"),
    ],
)
async def test_the_window_check_speaks_only_where_every_reading_agrees(terms, delivered, days, verdict):
    bought = date(2026, 3, 1)
    item = Item("L1", "1", "EUR", "")
    item = replace(item, delivered_at=bought + timedelta(delivered)) if delivered else item
    card = CardRecord(claim=terms, quote=terms, document="returns", version="1", section="")
    kind = "warranty_claim" if "warranty" in terms else "refund"
    case = Case(None, Proposal(kind, "1", bought, (item,)), "ann", bought + timedelta(days), (card,))
    assert (await window(case)).verdict == verdict


async def objections(bot, proposal):
    found = await bot.app.approvals.review(proposal)
    assert len(found.opinions) == 5
    return {opinion.check: f"{opinion.verdict}: {opinion.reason}" for opinion in found.objections}


async def test_a_plain_refund_and_a_plain_claim_pass_all_five_checks(open_bot):
    bot = await open_bot(REFUNDS)
    assert await objections(bot, await propose(bot)) == {}
    claim = "My lamp from order 5002 is broken, I want to make a warranty claim"
    assert await objections(bot, await propose(bot, claim, "bob", "c2")) == {}


async def test_terms_that_began_after_the_purchase_and_a_missed_window_each_dissent(open_bot):
    bot = await open_bot(DEMO)
    found = await objections(bot, await propose(bot, "Please refund order 1041", "u-17"))
    assert found.keys() == {"policy", "window"}
    assert "(EU-2) was not yet in force on the day of purchase, 2025-03-12" in found["policy"]
    assert "the period ended on 2025-04-29" in found["window"]


async def test_with_no_terms_in_the_documents_no_check_guesses(open_bot):
    bot = await open_bot(REFUNDS | {"knowledge/billing/returns.md": None})
    found = await objections(bot, await propose(bot))
    assert {check: text.partition(":")[0] for check, text in found.items()} == dict.fromkeys(
        ("policy", "window"), "cannot_tell"
    )


async def test_a_policy_that_contradicts_the_quoted_terms_is_a_dissent(open_bot):
    other = document(RETURN_WINDOW.replace("30", "14"), version="T1", kind="policy")
    bot = await open_bot(REFUNDS | {"knowledge/product/terms.md": other})
    assert "disagrees with" in (await objections(bot, await propose(bot)))["policy"]


async def test_each_check_reads_the_order_book_as_it_is_now(open_bot, fake_server):
    row = {"order_id": "5001", "customer_id": "ann", "product": "L1", "purchased_at": str(BOUGHT), "region": "EU"}
    row |= {"amount": "49.90", "currency": "EUR", "status": "shipped"}
    book = fake_server(lambda _: {"orders": [row]})
    bot = await open_bot(REFUNDS, {"orders": {"url": book.url}})
    proposal = await propose(bot)
    row |= {"amount": "39.90", "status": "Refunded"}
    found = await objections(bot, proposal)
    assert found["amount"] == "dissents: The proposal is for 49.90 EUR, but the order book now says 39.90 EUR."
    assert found["duplicate"] == "dissents: The order book has L1 as “Refunded”."
    row["customer_id"] = "bob"
    assert (await objections(bot, proposal))["owner"].startswith("dissents")
    book.answer = lambda _: Reply(503)
    found = await objections(bot, proposal)
    assert found.keys() == {"owner", "policy", "amount", "duplicate"}
    assert all(text.startswith("failed") and "HTTP 503" in text for text in found.values())


async def test_terms_that_were_withdrawn_since_the_request_are_a_dissent(open_bot):
    bot = await open_bot(REFUNDS)
    proposal, before = await propose(bot), bot.app.shop
    write_workspace(bot.root, {"knowledge/billing/returns.md": None})
    await eventually(lambda: bot.app.shop is not before)
    assert "no longer holds the quoted terms" in (await objections(bot, proposal))["policy"]
