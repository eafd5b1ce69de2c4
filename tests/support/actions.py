"""The bundled shop with two actions, written as briefly as a shop would."""

from support.reader import ScriptedReader
from support.shop import SIGNING_KEY, ShopApi
from support.workspaces import DEMO

ACTIONS = {
    "change_address": {
        "description": "Change the delivery address of an order",
        "when": {"status": ["processing"]},
        "ask": {"address": "What is the new address?"},
    },
    "cancel_order": {
        "description": "Cancel an order that has not shipped",
        "when": {"status": ["processing"]},
        "approval": "none",
    },
}
# The customer u-23 has one order that is processing, 1090, and u-17 none. This adds one who has two.
ORDERS = DEMO["orders.csv"].decode() + "".join(
    f"{number},u-40,{product},2026-12-29,59.00,EUR,processing,EU,,,,\n"
    for number, product in ((1091, "H5"), (1092, "D2"))
)


async def open_shop(open_bot, fake_server, actions=ACTIONS, config=None, files=None, **options):
    """The bot, and the shop's API that it sends to."""
    api = ShopApi()
    approvals = {"url": fake_server(api).url, "retry_seconds": 0.01}
    config = {"actions": actions, "approvals": approvals, **(config or {})}
    options = {"reader": ScriptedReader(), "signing_key": SIGNING_KEY, **options}
    return await open_bot(DEMO | {"orders.csv": ORDERS} | (files or {}), config, **options), api


async def talk(bot, *messages, conversation="c1", customer="u-23"):
    """The record of the last turn."""
    for text in messages:
        record = await bot.say(text, conversation, customer=customer, today=None)
    return record
