"""What Baton asks of Shopify's GraphQL Admin API, and the shapes of the replies.

Shopify refuses a query that could cost over 1,000 points, and counts one for each object that it could return. So a
page of orders has only the first few items of each, and a larger order is read again by itself.
"""

from decimal import Decimal
from typing import Annotated, Any, Generic, TypeVar

from pydantic import AfterValidator, AliasPath, AwareDatetime, BaseModel, Field
from pydantic.alias_generators import to_camel

from baton.language.text import clean

T = TypeVar("T")
VERSION = "2026-10"
ORDERS_A_PAGE = 10
_FIELDS = """
fragment fields on Order {
  id name email processedAt cancelledAt displayFinancialStatus taxesIncluded presentmentCurrencyCode
  customer { legacyResourceId }
  shippingAddress { countryCodeV2 country }
  lineItems(first: $items, after: $afterItem) {
    pageInfo { hasNextPage endCursor }
    nodes {
      id name sku quantity currentQuantity unfulfilledQuantity
      originalTotalSet { presentmentMoney { amount } }
      discountAllocations { allocatedAmountSet { presentmentMoney { amount } } }
      taxLines { priceSet { presentmentMoney { amount } } }
    }
  }
  fulfillments {
    status displayStatus deliveredAt
    trackingInfo { number }
    fulfillmentLineItems(first: $sent) { pageInfo { hasNextPage endCursor } nodes { lineItem { id } } }
  }
}
"""
ORDERS = f"""
query ($first: Int!, $search: String, $after: String, $items: Int = 5, $sent: Int = 5, $afterItem: String) {{
  orders(first: $first, query: $search, after: $after, sortKey: PROCESSED_AT, reverse: true) {{
    pageInfo {{ hasNextPage endCursor }}
    nodes {{ ...fields }}
  }}
}}{_FIELDS}"""
LARGE_ORDER = f"""
query ($id: ID!, $items: Int = 40, $sent: Int = 150, $afterItem: String) {{
  order(id: $id) {{ ...fields }}
}}{_FIELDS}"""
SCOPES = "{ currentAppInstallation { accessScopes { handle } } }"

_Text = Annotated[str, AfterValidator(clean)]


def _money(name: str) -> Any:
    return Field(validation_alias=AliasPath(name, "presentmentMoney", "amount"), gt=-(10**15), lt=10**15)


class Shape(BaseModel, alias_generator=to_camel):
    pass


class Page(Shape, Generic[T]):
    nodes: list[T]
    has_more: bool = Field(validation_alias=AliasPath("pageInfo", "hasNextPage"))
    end: str | None = Field(validation_alias=AliasPath("pageInfo", "endCursor"))


class Discount(Shape):
    amount: Decimal = _money("allocatedAmountSet")


class Tax(Shape):
    amount: Decimal = _money("priceSet")


class Line(Shape):
    id: str
    name: _Text
    sku: str | None
    quantity: int
    current_quantity: int  # without those that were refunded or removed
    unfulfilled_quantity: int
    listed: Decimal = _money("originalTotalSet")
    discount_allocations: list[Discount]
    tax_lines: list[Tax]


class Sent(Shape):
    line: str = Field(validation_alias=AliasPath("lineItem", "id"))


class Tracking(Shape):
    number: _Text | None


class Parcel(Shape):
    status: str
    display_status: str | None
    delivered_at: AwareDatetime | None
    tracking_info: list[Tracking]
    fulfillment_line_items: Page[Sent]


class ShopifyOrder(Shape):
    id: str
    name: _Text
    email: _Text | None
    processed_at: AwareDatetime  # an imported order has its true date here
    cancelled_at: str | None
    display_financial_status: str | None
    taxes_included: bool
    currency: str = Field(validation_alias="presentmentCurrencyCode")
    customer_number: str = Field("", validation_alias=AliasPath("customer", "legacyResourceId"))
    country_code: str | None = Field(None, validation_alias=AliasPath("shippingAddress", "countryCodeV2"))
    country: str | None = Field(None, validation_alias=AliasPath("shippingAddress", "country"))
    line_items: Page[Line]
    fulfillments: list[Parcel]

    @property
    def is_whole(self) -> bool:
        return not (self.line_items.has_more or any(p.fulfillment_line_items.has_more for p in self.fulfillments))


class Fault(Shape):
    message: str = ""
    code: str = Field("", validation_alias=AliasPath("extensions", "code"))


class Reply(Shape):
    data: dict[str, Any] | None = None
    errors: list[Fault] = []
    cost: float = Field(0, validation_alias=AliasPath("extensions", "cost", "requestedQueryCost"))
    points: float = Field(0, validation_alias=AliasPath("extensions", "cost", "throttleStatus", "currentlyAvailable"))
    points_a_second: float = Field(
        50, gt=0, validation_alias=AliasPath("extensions", "cost", "throttleStatus", "restoreRate")
    )


class Grant(BaseModel):
    access_token: str = Field(pattern=r"^[!-~]+$")
    expires_in: float = 86_399


class Scope(Shape):
    handle: str


class Installation(Shape):
    access_scopes: list[Scope]
