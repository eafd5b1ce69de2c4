"""How a store's items are named, priced and given a status. Its API and its export come to the same words."""

from decimal import ROUND_HALF_UP, Decimal

from babel.numbers import get_currency_precision

from baton.knowledge.catalogue import Catalogue

# A refund's checks look for these words in an item's status.
REFUNDED, PARTLY_REFUNDED, UNPAID = "refunded", "partially refunded", "unpaid"


def product_of(catalogue: Catalogue, sku: str, name: str) -> str:
    """The shop's code for an item, or else its name. A store adds the variant to the name, as in "Lamp - Red"."""
    names = [name]
    while " - " in names[-1]:
        names.append(names[-1].rpartition(" - ")[0])
    return next(filter(None, map(catalogue.products.code, [sku, *names])), name)


def written(amount: Decimal, currency: str) -> str:
    """With as many decimals as the currency has."""
    return f"{amount.quantize(Decimal(10) ** -get_currency_precision(currency), ROUND_HALF_UP):f}"


def shopify_status(progress: str, payment: str, *, cancelled: bool) -> str:
    """`progress` is how far the item has come, and `payment` is Shopify's financial status in lower case."""
    if cancelled:
        return f"cancelled, {REFUNDED}" if payment == "refunded" else "cancelled"
    if payment == "refunded":
        return REFUNDED
    if payment == "partially_refunded":
        return f"{progress}, {PARTLY_REFUNDED}"
    return f"{progress}, {UNPAID}" if payment in ("pending", "expired", "voided") else progress


def woocommerce_status(status: str, *, partly_refunded: bool, has_payment_date: bool) -> str:
    """The API writes `pending` where an export writes "Pending payment" or `wc-pending`."""
    status = status.removeprefix("wc-")
    if (word := status.lower().partition(" ")[0]) in ("pending", "failed"):
        return f"{word}, {UNPAID}"
    # An order is on hold while a bank transfer or a cheque is awaited, but staff may hold a paid one too.
    if status.lower() in ("on-hold", "on hold") and not has_payment_date:
        return f"{status}, {UNPAID}"
    return f"{status}, {PARTLY_REFUNDED}" if partly_refunded and word != REFUNDED else status
