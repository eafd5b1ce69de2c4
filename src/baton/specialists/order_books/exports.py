"""The order exports of Shopify and of WooCommerce's "Advanced Order Export" plug-in, as they are saved."""

import re
from decimal import Decimal

from babel.numbers import get_currency_precision

from baton.knowledge.catalogue import Catalogue
from baton.knowledge.problems import BadFileError
from baton.specialists.money import BadAmountError, parse_money
from baton.specialists.order_books.rows import Line, Record
from baton.specialists.order_books.stores import product_of, shopify_status, woocommerce_status, written

SHOPIFY = {
    "order_id": "Name",
    "customer_id": "Email",
    "email": "Email",
    "purchased_at": "Created at",
    "currency": "Currency",
    "region": "Shipping Country",
    "product": "Lineitem name",
    "sku": "Lineitem sku",
    "quantity": "Lineitem quantity",
    "amount": "Lineitem price",
    "discount": "Lineitem discount",
    "status": "Lineitem fulfillment status",
    "payment": "Financial Status",
    "cancelled": "Cancelled at",
    "subtotal": "Subtotal",
    "shipping": "Shipping",
    "all_discounts": "Discount Amount",
    "taxes": "Taxes",
    "total": "Total",
}
WOOCOMMERCE = {
    "order_id": "Order Number",
    "customer_id": "Email (Billing)",
    "email": "Email (Billing)",
    "purchased_at": "Order Date",
    "currency": "Currency",
    "region": "Country Code (Shipping)",
    "billing_region": "Country Code (Billing)",
    "product": "Name",
    "sku": "SKU",
    "quantity": "Quantity",
    "quantity_kept": "Quantity (- Refund)",
    "price": "Item Cost",
    "amount": "Order Line Total",
    "taxes": "Order Line Tax",
    "status": "Order Status",
    "paid_at": "Paid Date",
    "refunded": "Order Refund Amount",
}
_PROGRESS = {"pending": "unfulfilled", "": "unfulfilled", "partial": "partially fulfilled"}
_AS_STORES_WRITE = re.compile(r"[0-9]{1,12}(?:\.[0-9]{1,12})?(?:[eE][+-]?0?[0-4])?")


def from_shopify(lines: list[Line], catalogue: Catalogue) -> list[Line]:
    """Shopify gives taxes and most discounts for the whole order, so each item gets its share of them."""
    order = lines[0][1]
    listed = [
        _number(line, "amount", SHOPIFY) * _number(line, "quantity", SHOPIFY) - _number(line, "discount", SHOPIFY)
        for line in lines
    ]
    left = sum(listed, Decimal())
    paid = min(left, _number(lines[0], "subtotal", SHOPIFY)) if order["subtotal"] else left
    paid += _added_taxes(lines)
    cent = Decimal(10) ** -get_currency_precision(order["currency"])
    payment = order["payment"].lower().replace(" ", "_")
    for (_, row), price in zip(lines, listed, strict=True):
        share = (paid * price / left).quantize(cent) if left else Decimal()
        paid, left = paid - share, left - price  # so that the shares add up, however each is rounded
        progress = _PROGRESS.get(row["status"].lower(), row["status"].lower())
        row["status"] = shopify_status(progress, payment, cancelled=bool(order["cancelled"]))
        row["amount"], row["product"] = (
            written(share, row["currency"]),
            product_of(catalogue, row["sku"], row["product"]),
        )
    return lines


def _added_taxes(lines: list[Line]) -> Decimal:
    """Zero if the prices include the taxes. Shopify's export does not say so, but its sums show it."""
    subtotal, shipping, taxes, total, discounts = (
        _number(lines[0], column, SHOPIFY) for column in ("subtotal", "shipping", "taxes", "total", "all_discounts")
    )
    if total == subtotal + shipping:
        return Decimal()
    # The subtotal is net of the items' discounts, so the rest of the order's discounts came off the shipping.
    full_price = sum(_number(line, "amount", SHOPIFY) * _number(line, "quantity", SHOPIFY) for line in lines)
    off_shipping = min(shipping, max(Decimal(), discounts - (full_price - subtotal)))
    return taxes if total >= subtotal + shipping - off_shipping + taxes else Decimal()


def from_woocommerce(lines: list[Line], catalogue: Catalogue) -> list[Line]:
    status, refunded = lines[0][1]["status"], _number(lines[0], "refunded", WOOCOMMERCE) > 0
    for line in lines:
        row = line[1]
        cost = _woocommerce_cost(line)
        row["amount"] = "" if cost is None else written(cost, row["currency"])
        row["status"] = woocommerce_status(
            status, partly_refunded=refunded, has_payment_date=bool(lines[0][1]["paid_at"])
        )
        row["product"] = product_of(catalogue, row["sku"], row["product"])
        row["region"] = row["region"] or lines[0][1]["billing_region"]
        row["customer_id"] = "" if row["customer_id"] == "0" else row["customer_id"]  # the id that all guests share
    return lines


def _woocommerce_cost(line: Line) -> Decimal | None:
    """The shop chooses the plug-in's columns, so any of them may be missing."""
    row: Record = line[1]
    quantity = "quantity" if row["quantity"] else "quantity_kept"
    if row["amount"]:
        before_tax = _number(line, "amount", WOOCOMMERCE)
    elif row["price"] and row[quantity]:
        before_tax = _number(line, "price", WOOCOMMERCE) * _number(line, quantity, WOOCOMMERCE)
    else:
        return None
    return before_tax + _number(line, "taxes", WOOCOMMERCE)


def _number(line: Line, column: str, names: dict[str, str]) -> Decimal:
    """A store writes 1234.5. A spreadsheet that saves the file again may make that 1.234,50 or $1,234.50."""
    text = line[1][column].removeprefix("-") if column == "refunded" else line[1][column]
    if not text or _AS_STORES_WRITE.fullmatch(text):
        return Decimal(text or 0)
    try:
        return parse_money(text, line[1]["currency"] or "USD").amount
    except BadAmountError as error:
        raise BadFileError(f"`{names[column]}`: {error}", line[0]) from error
