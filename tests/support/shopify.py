"""Shopify's GraphQL Admin API, as its documentation describes it. It validates each query, and charges for it."""

import re
import threading
import time
from urllib.parse import parse_qsl

from graphql import build_schema, execute_sync, get_named_type, parse, validate
from graphql.execution.values import get_argument_values, get_variable_values

from support.fakes import Reply

CREDENTIALS = "app-id:shpss_secret"
SCHEMA = build_schema("""
scalar DateTime  scalar Decimal  scalar UnsignedInt64
enum OrderSortKeys { CREATED_AT PROCESSED_AT }
type Query {
  orders(first: Int, after: String, query: String, sortKey: OrderSortKeys, reverse: Boolean): OrderConnection!
  order(id: ID!): Order
  currentAppInstallation: AppInstallation!
}
type AppInstallation { accessScopes: [AccessScope!]! }
type AccessScope { handle: String! }
type PageInfo { hasNextPage: Boolean!  endCursor: String }
type OrderConnection { nodes: [Order!]!  pageInfo: PageInfo! }
type Order {
  id: ID!  name: String!  email: String  processedAt: DateTime!  cancelledAt: DateTime  taxesIncluded: Boolean!
  displayFinancialStatus: String  presentmentCurrencyCode: String!  customer: Customer  shippingAddress: MailingAddress
  lineItems(first: Int, after: String): LineItemConnection!  fulfillments: [Fulfillment!]!
}
type Customer { legacyResourceId: UnsignedInt64! }
type MailingAddress { countryCodeV2: String  country: String }
type LineItemConnection { nodes: [LineItem!]!  pageInfo: PageInfo! }
type LineItem {
  id: ID!  name: String!  sku: String  quantity: Int!  currentQuantity: Int!  unfulfilledQuantity: Int!
  originalTotalSet: MoneyBag!  discountAllocations: [DiscountAllocation!]!  taxLines: [TaxLine!]!
}
type DiscountAllocation { allocatedAmountSet: MoneyBag! }
type TaxLine { priceSet: MoneyBag! }
type MoneyBag { presentmentMoney: MoneyV2! }
type MoneyV2 { amount: Decimal! }
type Fulfillment {
  status: String!  displayStatus: String  deliveredAt: DateTime  trackingInfo: [FulfillmentTrackingInfo!]!
  fulfillmentLineItems(first: Int, after: String): FulfillmentLineItemConnection!
}
type FulfillmentTrackingInfo { number: String }
type FulfillmentLineItemConnection { nodes: [FulfillmentLineItem!]!  pageInfo: PageInfo! }
type FulfillmentLineItem { lineItem: LineItem! }
""")


def line(name, price, *, sku=None, quantity=1, kept=None, unsent=0, discount=None, tax=None):
    def money(amount):
        return {"presentmentMoney": {"amount": amount}}

    return {
        "id": f"gid://shopify/LineItem/{name}", "name": name, "sku": sku, "quantity": quantity,
        "currentQuantity": quantity if kept is None else kept, "unfulfilledQuantity": unsent,
        "originalTotalSet": money(price), "taxLines": [{"priceSet": money(tax)}] if tax else [],
        "discountAllocations": [{"allocatedAmountSet": money(discount)}] if discount else [],
    }  # fmt: skip


def parcel(lines, number=None, shown="FULFILLED", delivered=None, status="SUCCESS"):
    return {
        "status": status, "displayStatus": shown, "deliveredAt": delivered, "trackingInfo": [{"number": number}],
        "fulfillmentLineItems": _connection([{"lineItem": each} for each in lines]),
    }  # fmt: skip


def order(number, lines, parcels=(), *, customer="7", email="ann@example.com", payment="PAID", **more):
    return {
        "id": f"gid://shopify/Order/{number}", "name": f"#{number}", "email": email, "taxesIncluded": False,
        "processedAt": "2027-01-04T23:30:00Z", "displayFinancialStatus": payment, "presentmentCurrencyCode": "EUR",
        "customer": customer and {"legacyResourceId": customer}, "lineItems": _connection(lines),
        "shippingAddress": {"countryCodeV2": "DE", "country": "Germany"}, "fulfillments": parcels, **more,
    }  # fmt: skip


def _connection(nodes):
    def page(_, first=None, after=None):
        assert first is not None and 1 <= first <= 250, "you must provide one of first or last, of 250 at most"
        start = int(after.removeprefix("cursor-")) if after else 0
        info = {"hasNextPage": start + first < len(nodes), "endCursor": f"cursor-{start + first}" if nodes else None}
        return {"nodes": nodes[start : start + first], "pageInfo": info}

    return page


class FakeShopify:
    """Pass it to `fake_server`. `orders` are the oldest first."""

    def __init__(self, orders):
        self.orders, self.scopes = orders, {"read_orders", "read_customers", "read_all_orders"}
        self.tokens, self.granted, self.throttled = {"shpat_lasting"}, 0, 0
        self.ignores_search = False  # as Shopify does with a search that it does not understand
        self.points, self.points_a_second = 1000, 20_000
        self._counted_at, self._lock = time.monotonic(), threading.Lock()

    def __call__(self, request):
        if (request.method, request.path) == ("POST", "/admin/oauth/access_token"):
            return self._grant(dict(parse_qsl(request.body.decode())))
        if request.method != "POST" or not re.fullmatch(r"/admin/api/20\d\d-(01|04|07|10)/graphql\.json", request.path):
            return Reply(404, {"errors": "Not Found"})
        if request.headers.get("X-Shopify-Access-Token") not in self.tokens:
            return Reply(401, {"errors": "Invalid API key or access token"})
        assert request.headers["Content-Type"] == "application/json"
        document, variables = parse(request.json["query"]), request.json.get("variables", {})
        assert not validate(SCHEMA, document)
        cost = _cost(document, variables)
        assert cost <= 1000, "MAX_COST_EXCEEDED"
        if refusal := self._charge(cost):
            return refusal
        if "customer {" in request.json["query"] and "read_customers" not in self.scopes:
            return {
                "errors": [{"message": "Access denied for customer field.", "extensions": {"code": "ACCESS_DENIED"}}]
            }
        root = {
            "orders": self._search,
            "order": lambda _, **given: next((each for each in self.orders if each["id"] == given["id"]), None),
            "currentAppInstallation": {"accessScopes": [{"handle": scope} for scope in self.scopes]},
        }
        result = execute_sync(SCHEMA, document, root, variable_values=variables)
        assert not result.errors, result.errors
        return {"data": result.data}

    def _grant(self, form):
        if form["grant_type"] != "client_credentials" or f"{form['client_id']}:{form['client_secret']}" != CREDENTIALS:
            return Reply(400, b"<html>Oauth error invalid_request</html>")
        self.granted += 1
        self.tokens.add(token := f"granted-{self.granted}")
        return {"access_token": token, "scope": ",".join(self.scopes), "expires_in": 86399}

    def _charge(self, cost):
        with self._lock:
            now = time.monotonic()
            self.points = min(1000, self.points + (now - self._counted_at) * self.points_a_second)
            self._counted_at = now
            if cost <= self.points:
                self.points -= cost
                return None
            self.throttled += 1
            status = {"maximumAvailable": 1000, "currentlyAvailable": self.points, "restoreRate": self.points_a_second}
            return {
                "errors": [{"message": "Throttled", "extensions": {"code": "THROTTLED"}}],
                "extensions": {"cost": {"requestedQueryCost": cost, "actualQueryCost": None, "throttleStatus": status}},
            }

    def _search(self, info, first=None, after=None, query=None, reverse=False, **_):
        found = self.orders[::-1] if reverse else self.orders
        if query and not self.ignores_search:
            term = re.fullmatch(r'customer_id:(\d+)|email:"((?:[^"\\]|\\.)*)"', query)
            assert term, f"not one search term: {query}"
            found = [
                each
                for each in found
                if (term[1] and each["customer"] == {"legacyResourceId": term[1]})
                or (term[2] and term[2].lower() in (each["email"] or "").lower())
            ]
        return _connection(found)(info, first, after)


def _cost(document, given):
    """An object costs a point. A connection costs two, and its nodes as many times as it may return them."""
    operation, *fragments = document.definitions
    variables = get_variable_values(SCHEMA, operation.variable_definitions or (), given)

    def of(selections, parent):
        points = 0
        for node in selections.selections:
            if node.kind == "fragment_spread":
                points += of(next(f for f in fragments if f.name.value == node.name.value).selection_set, parent)
            elif node.selection_set and node.name.value != "pageInfo":
                field = parent.fields[node.name.value]
                inner = of(node.selection_set, get_named_type(field.type))
                first = get_argument_values(field, node, variables).get("first")
                points += 2 + first * inner if first else 1 + inner
        return points

    return of(operation.selection_set, SCHEMA.query_type)
