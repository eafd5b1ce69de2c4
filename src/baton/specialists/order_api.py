"""The shop's own order API as an order book."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import tzinfo

import httpx
from pydantic import BaseModel, ValidationError

from baton.knowledge.catalogue import Catalogue
from baton.knowledge.problems import BadFileError
from baton.specialists.faults import BadReplyError, OrderBookUnavailableError, fetch_json
from baton.specialists.order_file import orders_from_rows
from baton.specialists.orders import Order
from baton.specialists.signing import signed

_TIMEOUT_SECONDS = 10


class _Reply(BaseModel, coerce_numbers_to_str=True):
    orders: list[dict[str, str | None]]


@dataclass(frozen=True)
class HttpOrderBook:
    client: httpx.AsyncClient
    url: str
    signing_key: str
    catalogue: Catalogue
    zone: tzinfo

    async def orders_of(self, customer: str) -> Sequence[Order]:
        url = httpx.URL(self.url).copy_set_param("customer_id", customer)
        request = signed(self.client.build_request("GET", url, timeout=_TIMEOUT_SECONDS), self.signing_key)
        try:
            reply = _Reply.model_validate(await fetch_json(self.client, request, OrderBookUnavailableError))
            rows = [(n, {key: value or "" for key, value in row.items()}) for n, row in enumerate(reply.orders, 1)]
            orders = orders_from_rows(rows, self.catalogue, self.zone)
        except (ValidationError, BadFileError, KeyError) as error:
            raise BadReplyError(f"the order API's reply is not in the agreed format: {error}") from error
        # An API that ignores its parameter must not leak everyone's orders.
        return [order for order in orders if order.customer == customer]
