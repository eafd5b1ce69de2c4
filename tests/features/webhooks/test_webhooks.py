"""Events for other systems."""

import pytest

from baton.bot.app import open_app
from baton.features.conversations.receiving import Incoming
from baton.features.webhooks import webhooks
from baton.knowledge.problems import WorkspaceError
from baton.workspace.config import read_config
from baton.workspace.settings import Settings
from support import Reply, eventually, is_signed, write_workspace
from support.shop import REFUNDS, SIGNING_KEY, move_clock, propose
from support.staff import resolve

pytestmark = pytest.mark.both_stores
PERSON = "I want to talk to a person"


async def swept(bot, look):
    async def again():
        await bot.app.webhooks.sweep()
        return look(await bot.rows("webhooks"))

    await eventually(again)


async def test_each_change_of_a_ticket_or_proposal_is_sent_signed_and_without_anyones_words(open_bot, fake_server):
    every, some = fake_server(lambda _: Reply(204)), fake_server(lambda _: {})
    config = {"webhooks": [{"url": f"{every.url}/hook?a=1"}, {"url": some.url, "events": ["proposal.paid"]}]}
    bot = await open_bot(REFUNDS, config, signing_key=SIGNING_KEY)
    proposal = await propose(bot)
    await bot.say(PERSON, customer="ann")
    await bot.app.approvals.approve(proposal, "kim", note="a private note")
    await bot.app.approvals.confirm_paid(proposal, "kim")
    await resolve(bot.app, "c1", "kim")
    await swept(bot, lambda rows: not rows)
    assert [(request.json["type"], request.json["data"]["status"]) for request in every.requests] == [
        ("ticket.opened", "open"),
        ("proposal.proposed", "proposed"),
        ("ticket.updated", "open"),
        ("proposal.approved", "approved"),
        ("proposal.paid", "paid"),
        ("ticket.closed", "resolved"),
    ]
    for request in every.requests:
        assert is_signed(request, SIGNING_KEY)
        assert not any(words in request.body for words in (b"Please refund", b"talk to", b"private"))
    assert [request.json for request in some.requests] == [every.requests[4].json]
    assert some.requests[0].json["data"]["amount"] == "49.90"


async def test_a_receiver_that_hangs_holds_up_no_customer_and_no_other_receiver(open_bot, fake_server):
    slow, quick = fake_server(lambda request: request.hang() or {}), fake_server(lambda _: {})
    bot = await open_bot(config={"webhooks": [{"url": slow.url, "timeout_seconds": 600}, {"url": quick.url}]})
    for n in range(1, 4):
        assert (await bot.say(PERSON, f"c{n}")).escalation.ticket == n
        await swept(bot, lambda _, n=n: len(quick.requests) == n and slow.requests)
    assert len(slow.requests) == 1


async def test_an_event_outlasts_a_restart_and_keeps_its_id(open_bot, fake_server):
    receiver = fake_server(lambda _: Reply(503))
    bot = await open_bot(config={"webhooks": [{"url": receiver.url, "retry_seconds": 600}]})
    await bot.say(PERSON)
    await swept(bot, lambda rows: rows[0].error)
    await bot.close()
    receiver.answer = lambda _: {}
    bot = await open_bot(bot.root)
    move_clock(bot, 600)
    await swept(bot, lambda rows: not rows)
    first, second = receiver.requests
    assert first.body == second.body


async def test_after_its_last_attempt_an_event_is_kept_and_can_be_sent_again(open_bot, fake_server):
    elsewhere = fake_server(lambda _: {})
    receiver = fake_server(lambda _: Reply(307, headers={"Location": elsewhere.url}))
    bot = await open_bot(config={"webhooks": [{"url": receiver.url, "retry_seconds": 0.01, "attempts": 3}]})
    await bot.say(PERSON)
    await swept(bot, lambda rows: rows[0].state == "failed")
    (row,) = await bot.app.database.read(webhooks.undelivered)
    assert (row.events, row.error, len(receiver.requests), elsewhere.requests) == (1, "answered HTTP 307", 3, [])
    receiver.answer = lambda _: {}
    assert await bot.app.database.write(webhooks.send_again, "root", bot.app.clock()) == 1
    await swept(bot, lambda rows: not rows)


async def test_an_address_that_was_removed_is_not_called_again(open_bot, fake_server):
    receiver = fake_server(lambda _: Reply(500))
    bot = await open_bot(config={"webhooks": [{"url": receiver.url, "retry_seconds": 600}]})
    await bot.say(PERSON)
    await swept(bot, lambda rows: rows[0].error)
    await bot.close()
    bot = await open_bot(write_workspace(bot.root, {}, {"webhooks": []}))
    move_clock(bot, 600)
    await swept(bot, lambda rows: rows[0].state == "failed")
    assert len(receiver.requests) == 1


async def test_a_throw_away_store_tells_no_other_system(make_workspace, fake_server, monkeypatch):
    monkeypatch.setattr("baton.bot.app.SWEEP_SECONDS", 0.01)
    receiver = fake_server(lambda _: {})
    async with open_app(make_workspace(config={"webhooks": [{"url": receiver.url}]}), Settings(), live=False) as app:
        for n in range(3):
            assert (await app.desk.ask(Incoming(f"c{n}", PERSON))).escalation
    assert receiver.requests == []


@pytest.mark.parametrize(
    ("receivers", "cause"),
    [([{"url": "http://127.0.0.1:1", "events": ["ticket.made"]}], "ticket.opened"), ([{"url": "hooks"}], "URL")],
)
def test_a_mistake_in_the_configuration_is_named(make_workspace, receivers, cause):
    with pytest.raises(WorkspaceError, match=cause):
        read_config(make_workspace(config={"webhooks": receivers}))
