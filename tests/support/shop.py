"""A shop's refund API at the wire, and a workspace in which a refund passes every check."""

import time
from datetime import UTC, datetime, timedelta

from support.bot import eventually
from support.fakes import is_signed
from support.workspaces import LAMPS, document

SIGNING_KEY = "signing-key-for-tests"
DAY = 86400
BOUGHT = (datetime.now(UTC) - timedelta(days=10)).date()
RETURN_WINDOW = "# Returns\n\n## Return window\n\nYou may return any product for a refund within 30 days of purchase."
REFUNDS = LAMPS | {
    "knowledge/billing/returns.md": document(RETURN_WINDOW, version="R1", kind="policy"),
    "orders.csv": f"""\
order_id,customer_id,product,purchased_at,amount,currency,status,region
5001,ann,L1,{BOUGHT},49.90,EUR,shipped,EU
5002,bob,F2,{BOUGHT},120.00,USD,shipped,US
5002,bob,L1,{BOUGHT},55.10,USD,shipped,US
5003,ann,F2,{BOUGHT},1.299,EUR,shipped,EU
""",
}


class ShopApi:
    """Pays for every request that it is sent, even under a key that it knows, so that a second one shows."""

    def __init__(self):
        self.payments = []
        self.key = SIGNING_KEY
        self.status = "done"
        self.before = self.after = lambda request: None  # around a payment; either may block, or give a Reply

    def __call__(self, request):
        assert is_signed(request, self.key)
        if request.method == "GET":
            key = request.query["key"]
        else:
            key = request.headers["Idempotency-Key"]
            assert key == request.json["key"]
            if fault := self.before(request):
                return fault
            self.payments.append(request.json)
            if fault := self.after(request):
                return fault
        known = any(payment["key"] == key for payment in self.payments)
        return {"key": key, "status": self.status if known else "unknown", "reference": "RF-1", "reason": "card closed"}


def move_clock(bot, seconds):
    bot.app.clock = lambda: time.time() + seconds


async def propose(bot, text="Please refund order 5001", customer="ann", conversation="c1"):
    """The id of the latest proposal."""
    record = await bot.say(text, conversation, customer=customer, today=None)
    assert record.escalation.reason == "approval"
    return (await bot.rows("proposals"))[-1].id


async def becomes(bot, proposal, **wanted):
    """Sweeps, so as not to wait for the app to."""

    async def look():
        await bot.app.approvals.sweep()
        return await bot.rows("proposals", id=proposal, **wanted)

    return (await eventually(look))[0]


async def told(bot, conversation="c1"):
    return [row.text for row in await bot.rows("messages", conversation_id=conversation, kind="decision")]


async def override(bot, proposal, **more):
    """Approves, whatever the checks say."""
    seen = (await bot.app.approvals.review(proposal)).fingerprint
    return await bot.app.approvals.approve(proposal, "kim", seen, "agreed by phone", **more)


async def failing(bot, proposal):
    async def look():
        return (await becomes(bot, proposal)).error

    return await eventually(look)
