"""A small English workspace, and loopback fakes of its stock specialist, its order and refund API, and an LLM."""

import asyncio
import json
import random
from collections import Counter
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta

import yaml
from aiohttp import web

COLOURS = "amber azure beige black bronze coral cream green grey ivory lilac navy olive pink plum teal".split()  # noqa: SIM905
AISLES = {colour: f"The {colour} shade is kept in aisle {number}." for number, colour in enumerate(COLOURS, 11)}
DOCUMENTS = {
    "product/l1.md": "---\nproducts: L1\n---\n# L1 manual\n\n## Weight\n\nThe L1 weighs 2 kg.\n\n"
    "## Outdoor use\n\nDo not use the lamp outdoors.",
    "warranty/warranty.md": "# Warranty\n\n## Warranty period\n\nThe warranty lasts 24 months from purchase.",
    "billing/returns.md": "---\nkind: policy\n---\n# Returns\n\n## Return window\n\n"
    "You may return any product for a refund within 30 days of purchase.",
    "stock/shades.md": "---\nversion: S1\n---\n# Shades\n\n" + "\n\n".join(AISLES.values()),
}
# Each question, with words that only its answer holds.
STOCK = {f"Do you stock the {colour} shade?": aisle for colour, aisle in AISLES.items()}
READ = {"How much does the L1 weigh?": "2 kg", "How long is the warranty?": "24 months"}
FOR_THE_LLM = {"Would my L1 survive a rainy night on the balcony?": "outdoors"}
SLOWLY = "Does any branch stock"  # in place of "Do you stock", this outlasts the deadline
UNKNOWN = "Do you stock chandeliers?"
POISON = "Do you stock the cursed shade?"
DEADLINE_SECONDS = 4
_CUES = {"weigh": "2 kg", "warranty": "24 months", "balcony": "outdoors"}  # Baton may reword a question for the LLM
_CUES |= {"kettle by itself": "940 g", "my money": "pay you back", "dishwasher": "by hand"}  # its test at each start


def write_workspace(root, url, **more):
    config = {
        "name": "Lumen Lamps",
        "products": {"L1": {"name": "L1 desk lamp"}},
        "orders": {"url": f"{url}/orders"},
        "deadline_seconds": DEADLINE_SECONDS,
        "approvals": {"url": f"{url}/refunds", "timeout_seconds": 3, "retry_seconds": 1},
        "rules": [{"pattern": r"\bstock\b", "intent": "stock_question"}, {"pattern": "refund", "intent": "refund"}],
        "specialists": {"stock": {"description": "Stock", "intents": ["stock_question"], "url": f"{url}/stock"}},
        # One address stands in for every visitor.
        "chat": {"wait_seconds": 0, "messages_per_minute": 10**6, "address_messages_per_minute": 10**6},
        "widget": {"origins": "https://shop.example", "streams_per_address": 10**4, "connections_per_minute": 10**6},
        **more,
    }
    files = {"baton.yaml": yaml.safe_dump(config)} | {f"knowledge/{name}": text for name, text in DOCUMENTS.items()}
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return root


class Shop:
    """`hooks[point]` is awaited with the request whenever a call reaches that point, and may hold it up."""

    def __init__(self, seed=1, stock_seconds=(0, 0.2)):
        self.url = None
        self.hooks = {}  # stock, poison, llm, orders, refunds, paying, paid
        self.calls = Counter()
        self.orders = {}  # each order's customer
        self.payments = []
        self._dice, self._stock_seconds = random.Random(seed), stock_seconds

    @asynccontextmanager
    async def serving(self):
        site = web.Application()
        site.add_routes([web.post("/stock", self._stock), web.post("/v1/chat/completions", self._llm)])
        site.add_routes([web.get("/orders", self._orders), web.get("/refunds", self._ask)])
        site.add_routes([web.post("/refunds", self._pay)])
        runner = web.AppRunner(site, access_log=None, shutdown_timeout=0.1, handler_cancellation=True)
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
            self.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
            yield self
        finally:
            await runner.cleanup()

    def sell(self, customer):
        self.orders[order := str(70_000 + len(self.orders))] = customer
        return order

    async def _reach(self, point, request):
        self.calls[point] += 1
        if hook := self.hooks.get(point):
            await hook(request)

    async def _stock(self, request):
        question = (await request.json())["question"]
        await self._reach("poison" if "cursed" in question else "stock", request)
        await asyncio.sleep(DEADLINE_SECONDS + 1 if SLOWLY in question else self._dice.uniform(*self._stock_seconds))
        if quotes := [aisle for colour, aisle in AISLES.items() if colour in question]:
            cards = [{"quote": quote, "document": "shades", "version": "S1"} for quote in quotes]
            return web.json_response({"outcome": "resolved", "cards": cards})
        return web.json_response({"outcome": "escalate", "why": "not in the range"})

    async def _llm(self, request):
        asked = await request.json()
        await self._reach("llm", request)
        data, fields = json.loads(asked["messages"][1]["content"]), asked["response_format"]["json_schema"]["schema"]
        chosen = dict.fromkeys(fields["required"], "product_question" if "intents" in data else "")
        if "passages" in data:
            words = next((words for cue, words in _CUES.items() if cue in data["question"]), None)
            chosen["passage"] = next((n for n, text in data["passages"].items() if words and words in text), "none")
        return web.json_response({"choices": [{"message": {"content": json.dumps(chosen)}, "finish_reason": "stop"}]})

    async def _orders(self, request):
        await self._reach("orders", request)
        bought, customer = datetime.now(UTC).date() - timedelta(10), request.query["customer_id"]
        row = {"customer_id": customer, "product": "L1", "purchased_at": str(bought), "status": "shipped"}
        row |= {"amount": "49.90", "currency": "EUR"}
        own = [row | {"order_id": order} for order, owner in self.orders.items() if owner == customer]
        return web.json_response({"orders": own})

    async def _ask(self, request):
        await self._reach("refunds", request)
        known = any(payment["key"] == request.query["key"] for payment in self.payments)
        return web.json_response({"key": request.query["key"], "status": "done" if known else "unknown"})

    async def _pay(self, request):
        """Pays even under a key that it knows, which a real shop must not, so that a second request shows."""
        payment = await request.json()
        await self._reach("paying", request)
        self.payments.append(payment)
        await self._reach("paid", request)
        return web.json_response({"key": payment["key"], "status": "done"})
