"""WooCommerce's REST API for orders and refunds, as its documentation and source describe it."""

import re
from base64 import b64encode

from support.fakes import Reply

KEY = "ck_key:cs_secret"


def line(name, total, *, sku=None, tax="0.00"):
    return {"name": name, "sku": sku, "product_id": len(name), "variation_id": 0, "total": total, "total_tax": tax}


def order(number, lines, status="processing", *, customer=7, email="ann@example.com", refunds=(), tracking=()):
    """Each of the `refunds` is a list of lines, which is empty for a bare amount."""
    parcels = [{"tracking_provider": "dhl", "tracking_number": each} for each in tracking]
    return {
        "id": number + 9000, "number": str(number), "status": status, "currency": "EUR", "customer_id": customer,
        "date_created": "2027-01-04T18:30:00", "date_created_gmt": "2027-01-04T23:30:00", "line_items": lines,
        "billing": {"email": email, "country": "DE"}, "shipping": {"country": ""}, "customer_note": "Ring twice",
        "refunds": [{"id": n, "line_items": each} for n, each in enumerate(refunds)],
        "meta_data": [{"id": 1, "key": "_wc_shipment_tracking_items", "value": parcels or ""}],
    }  # fmt: skip


class FakeWooCommerce:
    """Pass it to `fake_server`. The store is in the folder /shop, and `orders` are the oldest first."""

    def __init__(self, orders):
        self.orders = orders
        self.ignores_search = False
        self.refusals = 0  # WooCommerce has no rate limit, but many of its hosts do

    def __call__(self, request):
        route = re.fullmatch(r"/shop/wp-json/wc/v3/orders(?:/(\d+)/refunds)?", request.path)
        if request.method != "GET" or not route:
            return Reply(404, {"code": "rest_no_route"})
        if request.headers.get("Authorization") != f"Basic {b64encode(KEY.encode()).decode()}":
            return Reply(401, {"code": "woocommerce_rest_cannot_view"})
        if self.refusals:
            self.refusals -= 1
            return Reply(429, b"Too many requests", {"Retry-After": "0"})
        query = request.query
        assert set(query) <= {"customer", "search", "page", "per_page", "_fields"}
        size, page = int(query.get("per_page", 10)), int(query.get("page", 1))
        if not 1 <= size <= 100 or not query.get("customer", "0").isdecimal():
            return Reply(400, {"code": "rest_invalid_param"})
        if route[1]:
            return next(each for each in self.orders if each["id"] == int(route[1]))["refunds"][:size]
        found = [each for each in self.orders[::-1] if self.ignores_search or _fits(each, query)]
        shown = [_shown(each, query.get("_fields")) for each in found[(page - 1) * size : page * size]]
        return Reply(200, shown, {"X-WP-Total": str(len(found)), "X-WP-TotalPages": str(-(-len(found) // size))})


def _fits(order, query):
    is_customers = "customer" not in query or order["customer_id"] == int(query["customer"])
    return is_customers and query.get("search", "").lower() in order["billing"]["email"].lower()


def _shown(order, fields):
    order = order | {"refunds": [{"id": refund["id"], "reason": "", "total": "-1.00"} for refund in order["refunds"]]}
    return {name: value for name, value in order.items() if not fields or name in fields.split(",")}
