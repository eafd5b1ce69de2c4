"""One of the shop's own actions on its way through the checks, the gateway and the ledger."""

import io
import json
import time
from zipfile import ZipFile

import pytest

from baton.features.approvals.decisions import DecisionRefusedError
from baton.features.conversations.people import Person
from baton.features.privacy import service
from baton.knowledge.problems import WorkspaceError
from baton.workspace.config import read_config
from support import DEMO, eventually, write_workspace
from support.actions import ORDERS, open_shop, talk
from support.fakes import Reply
from support.shop import becomes, override, told

ADDRESS = "the old <i>mill</i> by the green"
MOVE = ("I need to change my delivery address", ADDRESS, "yes")
CANCEL = ("Please cancel my order", "yes")


async def edit(bot, files=None, config=None):
    before = bot.app.shop
    write_workspace(bot.root, files or {}, config)
    await eventually(lambda: bot.app.shop is not before)


@pytest.mark.both_stores
async def test_an_approved_action_is_sent_once_with_its_fields_and_announced(open_bot, fake_server):
    receiver = fake_server(lambda _: {})
    bot, api = await open_shop(open_bot, fake_server, config={"webhooks": [{"url": receiver.url}]})
    await talk(bot, *MOVE)
    await bot.app.approvals.approve(1, "kim")
    with pytest.raises(DecisionRefusedError, match="nothing was changed"):
        await bot.app.approvals.approve(1, "kim")
    await becomes(bot, 1, status="paid")
    [sent], [entry] = api.payments, await bot.rows("ledger")
    assert (sent["kind"], sent["order_id"], sent["fields"]) == ("change_address", "1090", {"address": ADDRESS})
    assert (entry.key, entry.status, ADDRESS in repr(entry)) == (sent["key"], "paid", False)
    assert ["has been approved" in text or "is done" in text for text in await told(bot)] == [True, True]
    [paid] = await eventually(lambda: [each.json for each in receiver.requests if each.json["type"] == "proposal.paid"])
    assert paid["data"]["fields"] == {"address": ADDRESS}

    # It stands in the way of neither another address nor a refund.
    await talk(bot, "Please change the address to 7 Oak Road", "yes", "Please refund order 1090")
    assert "duplicate" not in [each.check for each in (await bot.app.approvals.review(3)).objections]
    await bot.app.approvals.approve(2, "kim")
    await becomes(bot, 2, status="paid")
    assert len({each["key"] for each in api.payments}) == 2


@pytest.mark.parametrize(
    ("files", "config", "cause"),
    [
        ({"orders.csv": ORDERS.replace("processing", "shipped")}, None, "has the status “shipped”"),
        (None, {"actions": {}}, "no longer has the action"),
    ],
)
async def test_no_reason_approves_an_action_whose_conditions_have_ended(open_bot, fake_server, files, config, cause):
    bot, api = await open_shop(open_bot, fake_server)
    await talk(bot, *MOVE)
    await edit(bot, files, config)
    with pytest.raises(DecisionRefusedError, match=cause):
        await override(bot, 1)
    assert api.payments == []


async def test_an_action_that_is_removed_after_its_approval_is_not_sent(open_bot, fake_server):
    bot, api = await open_shop(open_bot, fake_server)
    api.before = lambda _: Reply(503)
    await talk(bot, *MOVE)
    await bot.app.approvals.approve(1, "kim")
    await edit(bot, config={"actions": {}})
    assert "no longer has the action" in (await becomes(bot, 1, status="failed")).error


@pytest.mark.both_stores
async def test_with_no_approval_it_is_sent_at_once_and_nobody_waits_for_it(open_bot, fake_server):
    bot, api = await open_shop(open_bot, fake_server)
    record = await talk(bot, *CANCEL)
    assert (record.outcome, record.escalation) == ("answered", None)
    assert await eventually(lambda: told(bot)) == [
        "Your request for order 1090 is done: “Cancel an order that has not shipped”."
    ]
    assert [(each["kind"], each["fields"], each["approved_by"]) for each in api.payments] == [
        ("cancel_order", {}, None)
    ]
    assert (await bot.rows("tickets", status="open"), (await bot.rows("conversations"))[0].state) == ([], "bot")

    # This order book has not heard of it, so only the ledger keeps it from being sent again, or refunded unawares.
    await talk(bot, *CANCEL, conversation="c2")
    assert "A member of staff has to look" in (await eventually(lambda: told(bot, "c2")))[0]
    await talk(bot, "Please refund order 1090", conversation="c3")
    assert "duplicate" in [each.check for each in (await bot.app.approvals.review(3)).objections]
    assert len(api.payments) == 1
    assert (await talk(bot, "never mind")).escalation.priority == "high"


@pytest.mark.parametrize(("fault", "words"), [(None, "has declined"), (Reply(503), "has not confirmed")])
async def test_the_customer_and_staff_hear_when_the_shop_does_not_do_it(open_bot, fake_server, fault, words):
    bot, api = await open_shop(open_bot, fake_server)
    api.status, api.before = "declined", lambda _: fault
    await talk(bot, *CANCEL)

    async def heard():
        await bot.app.approvals.sweep()
        return await told(bot)

    [text], [ticket] = await eventually(heard), await bot.rows("tickets")
    assert (words in text, f"ticket {ticket.id}" in text, ticket.status) == (True, True, "open")
    assert [alert.ticket_id for alert in await bot.rows("alerts") if "Proposal 1" in alert.text] == [ticket.id]


@pytest.mark.parametrize("config", [{"approvals": {}}, {"mode": "draft"}])
async def test_without_an_api_or_outside_live_mode_staff_decide_every_action(open_bot, fake_server, config):
    bot, api = await open_shop(open_bot, fake_server, config=config)
    assert (await talk(bot, *CANCEL)).outcome == "escalated"
    assert (await bot.app.approvals.review(1)).unanimous
    assert ([row.status for row in await bot.rows("proposals")], api.payments) == (["proposed"], [])


async def test_fields_are_text_for_agents_hidden_from_analysts_exported_and_erased(open_bot, fake_server, sign_in):
    bot, _ = await open_shop(open_bot, fake_server, serve=True)
    await talk(bot, *MOVE)
    page = (await (await sign_in(bot, "agent")).get("/console/tickets/1/proposals")).text
    assert "Change address for order" in page
    assert "the old &lt;i&gt;mill&lt;/i&gt; by the green" in page
    trace = (await (await sign_in(bot, "analyst")).get("/console/analytics/turns/2")).text
    assert ("is the new address?" in trace, "by the green" in trace) == (True, False)

    database, person = bot.app.database, Person("customer", "u-23")
    await service.export(database, person, "root", target := io.BytesIO(), time.time())
    assert json.loads(ZipFile(target).read("data.json"))["proposals"][0]["detail"]["fields"] == {"address": ADDRESS}
    await service.erase(database, bot.root, bot.app.data_dir, person, "root", time.time())
    assert not any(b"by the green" in path.read_bytes() for path in bot.app.data_dir.glob("baton.db*"))


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        (["cancel_order"], "`actions`: must be written as `key: value`"),
        ({"a": None}, "`actions.a.description`: is required"),
        ({"a": "Cancel it"}, "`actions.a`: must be written as `key: value`"),
        ({"a": {"description": " "}}, "write a sentence"),
        ({"a": {"description": "A", "aks": {}}}, "`actions.a.aks`: is not a known key"),
        ({"a": {"description": "A", "approval": "never"}}, "'staff' or 'none'"),
        ({"a": {"description": "A", "when": {"state": "new"}}}, "`actions.a.when.state`: is not a known key"),
        ({"a": {"description": "A", "when": {"status": []}}}, "`actions.a.when.status`: name at least one"),
        ({"a": {"description": "A", "when": {"status": None}}}, "`actions.a.when.status`: name at least one"),
        ({"a": {"description": "A", "when": {"region": "Mars"}}}, "“Mars” is not one of the workspace's `regions`"),
        ({"a": {"description": "A", "ask": ["address"]}}, "`actions.a.ask`: must be written as `key: value`"),
        ({"a": {"description": "A", "ask": {"b": None}}}, "`actions.a.ask.b`: write a sentence"),
        ({"a": {"description": "A", "ask": {"b": {"fr": "Où ?"}}}}, "“fr” is not one of the workspace's `languages`"),
        ({"Change it": {"description": "A"}}, "write a name in lower-case letters"),
        ({"refund": {"description": "A"}}, "`actions.refund`: an intent has that name"),
    ],
)
def test_a_bad_action_is_an_error_that_names_its_cause_and_line(make_workspace, actions, cause):
    with pytest.raises(WorkspaceError, match=r"baton\.yaml:\d+") as raised:
        read_config(make_workspace(DEMO, {"actions": actions}))
    assert cause in str(raised.value)
