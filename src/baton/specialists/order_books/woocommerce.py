"""A WooCommerce store as an order book, through version 3 of its REST API."""

import html
import re
from base64 import b64encode
from collections.abc import AsyncIterator, Sequence
from datetime import UTC, datetime
from decimal import Decimal
from itertools import count
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, TypeAdapter

from baton.language.text import clean
from baton.specialists.faults import OrderBookUnavailableError, fetch_json
from baton.specialists.order_books.store_api import TIMEOUT_SECONDS, StoreApi, within_rate_limit
from baton.specialists.order_books.stores import REFUNDED, product_of, woocommerce_status, written
from baton.specialists.orders import Item, Order

_PAGE = 20  # plug-ins add much to each order, and a reply may have 1 MB
_NO_ORDERS_YET = ("checkout-draft", "auto-draft", "trash")
# WooCommerce itself has no tracking. Its Shipment Tracking extension, and most others, keep it under this key.
_TRACKING = "_wc_shipment_tracking_items"
# Names may hold HTML, and plug-ins write a missing value as null or false.
_Text = Annotated[str, BeforeValidator(lambda v: clean(html.unescape(re.sub("<[^<>]*>", "", str(v or "")))).strip())]
_Amount = Annotated[Decimal, BeforeValidator(lambda v: v or 0), Field(gt=-(10**15), lt=10**15)]


class _Line(BaseModel):
    name: _Text
    sku: _Text = ""
    product_id: int | None = None
    variation_id: int | None = None
    total: _Amount  # after discounts and before tax; below zero in a refund
    total_tax: _Amount = Decimal()

    def is_for(self, other: "_Line") -> bool:
        return (self.product_id, self.variation_id, self.name) == (other.product_id, other.variation_id, other.name)


class _Refund(BaseModel):
    line_items: list[_Line] = []


class _Address(BaseModel):
    email: _Text = ""
    country: _Text = ""


class _Meta(BaseModel):
    key: str
    value: Any = None


class _Order(BaseModel):
    id: int
    number: _Text
    status: _Text
    currency: _Text
    date_created_gmt: datetime
    date_paid_gmt: str | None = None
    customer_id: int
    billing: _Address
    shipping: _Address
    line_items: list[_Line]
    refunds: list[object] = []
    meta_data: list[_Meta] = []

    @property
    def tracking(self) -> str:
        parcels = [
            parcel for m in self.meta_data if m.key == _TRACKING and isinstance(m.value, list) for parcel in m.value
        ]
        numbers = (parcel.get("tracking_number") for parcel in parcels if isinstance(parcel, dict))
        return ", ".join(dict.fromkeys(clean(str(n)) for n in numbers if n and type(n) in (str, int)))


_ORDERS, _REFUNDS = TypeAdapter(list[_Order]), TypeAdapter(list[_Refund])


class WooCommerce(StoreApi):
    name = "WooCommerce"
    token_help = "a REST API key that may read, as `ck_…:cs_…`"

    async def _orders(self, customer: str, email: str, limit: int) -> AsyncIterator[Order]:
        wanted = {"customer": customer} if customer else {"search": email} if email else {}
        size, seen = min(limit, _PAGE), set[int]()
        for page in count(1):
            found = _ORDERS.validate_python(
                await self._get("orders", **wanted, page=page, per_page=size, _fields=",".join(_Order.model_fields))
            )
            # An order that is placed meanwhile pushes one that was read onto the next page.
            for order in [order for order in found if order.id not in seen][: limit - len(seen)]:
                seen.add(order.id)
                if order.line_items and order.status not in _NO_ORDERS_YET:
                    yield self._order(order, await self._refunds(order))
            if len(found) < size or page * size >= limit:
                return

    async def _refunds(self, order: _Order) -> list[_Refund]:
        """The order itself does not say which items a refund was for."""
        if not order.refunds or order.status == REFUNDED:
            return []
        return _REFUNDS.validate_python(await self._get(f"orders/{order.id}/refunds", per_page=100))

    def _order(self, order: _Order, refunds: Sequence[_Refund]) -> Order:
        return Order(
            order.number,
            str(order.customer_id or ""),
            order.date_created_gmt.replace(tzinfo=UTC).astimezone(self.zone).date(),
            tuple(self._item(order, line, refunds) for line in order.line_items),
            self.catalogue.regions.code(order.shipping.country or order.billing.country),
            order.billing.email,
        )

    def _item(self, order: _Order, line: _Line, refunds: Sequence[_Refund]) -> Item:
        back = [-each.total for refund in refunds for each in refund.line_items if each.is_for(line)]
        # A refund of a bare amount may have been for any item.
        unexplained = any(
            not any(each.is_for(one) for each in r.line_items for one in order.line_items) for r in refunds
        )
        status = woocommerce_status(
            order.status, partly_refunded=bool(back) or unexplained, has_payment_date=bool(order.date_paid_gmt)
        )
        alike = sum(each.total for each in order.line_items if each.is_for(line))
        return Item(
            product_of(self.catalogue, line.sku, line.name),
            written(line.total + line.total_tax, order.currency),
            order.currency,
            REFUNDED if back and sum(back) >= alike else status,
            order.tracking,
        )

    async def _get(self, path: str, **query: str | int) -> Any:
        url = f"{self.url.partition('/wp-json')[0].rstrip('/')}/wp-json/wc/v3/{path}"
        headers = {"Authorization": f"Basic {b64encode(self.token.encode()).decode()}"}
        request = self.client.build_request("GET", url, params=query, headers=headers, timeout=TIMEOUT_SECONDS)
        return await within_rate_limit(lambda: fetch_json(self.client, request, OrderBookUnavailableError))
