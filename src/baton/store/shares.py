"""The ledger's `shares` column: an amount for each item, by its digest. A migration fills it too, so it is here."""

from collections.abc import Mapping
from decimal import Decimal

from baton.language.text import digest
from baton.specialists.money import at_most
from baton.specialists.orders import order_key
from baton.specialists.outcomes import Proposal


def order_digest(order: str) -> str:
    return digest("order", order_key(order))


def item_digest(order: str, product: str) -> str:
    return digest("item", order_key(order), product)


def costs(asked: Proposal) -> dict[str, Decimal]:
    return {
        item_digest(asked.order, product): at_most([item for item in asked.items if item.product == product]).amount
        for product in sorted(asked.products)
    }


def shared_out(amount: Decimal, left: Mapping[str, Decimal]) -> dict[str, str]:
    """An amount that is just what one item has left goes to that item. Any other goes to the dearest first."""
    shares = {}
    for item in sorted(left, key=lambda item: (left[item] != amount, -left[item])):
        share = min(amount, left[item])
        shares[item], amount = f"{share:f}", amount - share
    return shares
