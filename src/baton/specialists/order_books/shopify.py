"""A Shopify store as an order book."""

import math
import time
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from typing import Any

import httpx

from baton.language.text import shorten
from baton.specialists.faults import BadReplyError, OrderBookUnavailableError, fetch_json
from baton.specialists.order_books import shopify_queries as queries
from baton.specialists.order_books.shopify_queries import Line, Page, Parcel, ShopifyOrder
from baton.specialists.order_books.store_api import TIMEOUT_SECONDS, StoreApi, within_rate_limit
from baton.specialists.order_books.stores import product_of, shopify_status, written
from baton.specialists.orders import Item, Order

_MAX_ITEMS = 1000  # of one order
# From the least to the most advanced. An item that is split over parcels has the status of the one that is behind.
_PROGRESS = {
    "NOT_DELIVERED": "not delivered",
    "ATTEMPTED_DELIVERY": "not delivered",
    "DELAYED": "delayed",
    None: "fulfilled",
    "CARRIER_PICKED_UP": "in transit",
    "IN_TRANSIT": "in transit",
    "OUT_FOR_DELIVERY": "out for delivery",
    "READY_FOR_PICKUP": "ready for pickup",
    "PICKED_UP": "picked up",
    "DELIVERED": "delivered",
}


@dataclass
class Shopify(StoreApi):
    name = "Shopify"
    token_help = "`CLIENT_ID:CLIENT_SECRET` of an app that is installed in the store, or an Admin API access token"
    _granted: tuple[str, float] = field(default=("", -math.inf), repr=False)  # an access token, and when it runs out

    async def probe(self) -> list[str]:
        warnings = await super().probe()
        app = queries.Installation.model_validate((await self._query(queries.SCOPES)).get("currentAppInstallation"))
        if "read_all_orders" not in {scope.handle for scope in app.access_scopes}:
            warnings.append("Shopify hides orders that are over 60 days old; give the app the scope read_all_orders")
        return warnings

    async def _orders(self, customer: str, email: str, limit: int) -> AsyncIterator[Order]:
        quoted = email.replace("\\", "\\\\").replace('"', '\\"')
        search = f"customer_id:{customer}" if customer else f'email:"{quoted}"' if email else None
        after = None
        for read in range(0, limit, queries.ORDERS_A_PAGE):
            first = min(limit - read, queries.ORDERS_A_PAGE)
            data = await self._query(queries.ORDERS, first=first, search=search, after=after)
            page = Page[ShopifyOrder].model_validate(data.get("orders"))
            for order in page.nodes:
                if order.line_items.nodes:
                    yield self._order(order if order.is_whole else await self._whole(order.id))
            if not page.has_more:
                return
            after = page.end

    async def _whole(self, order: str) -> ShopifyOrder:
        lines: list[Line] = []
        after = None
        while len(lines) <= _MAX_ITEMS:
            data = await self._query(queries.LARGE_ORDER, id=order, afterItem=after)
            found = ShopifyOrder.model_validate(data.get("order"))
            page = found.line_items
            lines, after = lines + page.nodes, page.end
            if not (page.has_more and page.nodes):
                page.nodes = lines
                return found
        raise BadReplyError(f"Shopify has an order of over {_MAX_ITEMS:,} items")

    def _order(self, order: ShopifyOrder) -> Order:
        regions = self.catalogue.regions
        return Order(
            order.name,
            order.customer_number,
            order.processed_at.astimezone(self.zone).date(),
            tuple(self._item(order, line) for line in order.line_items.nodes),
            regions.code(order.country_code or "") or regions.code(order.country or ""),
            order.email or "",
        )

    def _item(self, order: ShopifyOrder, line: Line) -> Item:
        parcels = [parcel for parcel in order.fulfillments if _holds(parcel, line)]
        cost = line.listed - sum(discount.amount for discount in line.discount_allocations)
        cost += 0 if order.taxes_included else sum(tax.amount for tax in line.tax_lines)
        progress, payment = _progress(line, parcels), _payment(order, line)
        # An item that is gone, though no money went back, was taken out of the order.
        cancelled = order.cancelled_at is not None or (not line.current_quantity and payment != "refunded")
        numbers = (tracking.number for parcel in parcels for tracking in parcel.tracking_info if tracking.number)
        days = [parcel.delivered_at.astimezone(self.zone).date() for parcel in parcels if parcel.delivered_at]
        return Item(
            product_of(self.catalogue, line.sku or "", line.name),
            written(cost, order.currency),
            order.currency,
            shopify_status(progress, payment, cancelled=cancelled),
            ", ".join(dict.fromkeys(numbers)),
            max(days) if days and progress == "delivered" else None,
        )

    async def _query(self, query: str, **variables: object) -> dict[str, Any]:
        body = {"query": query, "variables": variables}
        try:
            return await within_rate_limit(lambda: self._send(body))
        except BadReplyError as error:
            if error.status != 401 or not self._granted[0]:
                raise
        self._granted = "", -math.inf  # it was revoked before its time, as when the app is installed again
        return await within_rate_limit(lambda: self._send(body))

    async def _send(self, body: object) -> dict[str, Any]:
        headers = {"X-Shopify-Access-Token": await self._access_token()}
        path = f"api/{queries.VERSION}/graphql.json"
        reply = queries.Reply.model_validate(await self._post(path, json=body, headers=headers))
        # Shopify reports all of these with HTTP 200.
        codes = {fault.code for fault in reply.errors}
        if "THROTTLED" in codes:
            pause = (reply.cost - reply.points) / reply.points_a_second
            raise OrderBookUnavailableError("Shopify's rate limit is used up", pause)
        if "INTERNAL_SERVER_ERROR" in codes:
            raise OrderBookUnavailableError("Shopify reported an error of its own")
        if reply.errors or reply.data is None:
            cause = shorten(reply.errors[0].message, 200) if reply.errors else "no data"
            mend = " Give the app the scopes read_orders and read_customers" if "ACCESS_DENIED" in codes else ""
            raise BadReplyError(f"Shopify refused the query: {cause}{mend}")
        return reply.data

    async def _access_token(self) -> str:
        """An app that was made since 2026 has no lasting token. Its id and secret are exchanged for one every day."""
        client_id, _, secret = self.token.partition(":")
        if not secret:
            return self.token
        if time.time() > self._granted[1]:
            form = {"grant_type": "client_credentials", "client_id": client_id, "client_secret": secret}
            try:
                grant = queries.Grant.model_validate(await self._post("oauth/access_token", data=form))
            except BadReplyError as error:  # wrong credentials get a 400 here
                raise BadReplyError(str(error), 401 if error.status == 400 else error.status) from error
            self._granted = grant.access_token, time.time() + grant.expires_in * 0.9
        return self._granted[0]

    async def _post(self, path: str, **content: Any) -> Any:
        url = httpx.URL(self.url).join(f"/admin/{path}")
        request = self.client.build_request("POST", url, timeout=TIMEOUT_SECONDS, **content)
        return await fetch_json(self.client, request, OrderBookUnavailableError)


def _holds(parcel: Parcel, line: Line) -> bool:
    """A parcel that was called off stays in the order."""
    return parcel.status == "SUCCESS" and any(sent.line == line.id for sent in parcel.fulfillment_line_items.nodes)


def _progress(line: Line, parcels: list[Parcel]) -> str:
    if line.unfulfilled_quantity:
        return "partially fulfilled" if parcels else "unfulfilled"
    known = [parcel.display_status if parcel.display_status in _PROGRESS else None for parcel in parcels]
    return _PROGRESS[min(known, key=list(_PROGRESS).index, default=None)]


def _payment(order: ShopifyOrder, line: Line) -> str:
    """The order's financial status, as it concerns this item."""
    payment = (order.display_financial_status or "").lower()
    # A refund of a bare amount may have been for any item.
    if payment != "partially_refunded" or all(one.current_quantity == one.quantity for one in order.line_items.nodes):
        return payment
    return "paid" if line.current_quantity == line.quantity else payment if line.current_quantity else "refunded"
