"""The shop's own order API as an order book."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import tzinfo
from typing import Any

import httpx
from pydantic import BaseModel, ValidationError

from baton.knowledge.catalogue import Catalogue
from baton.knowledge.problems import BadFileError
from baton.language.text import clean
from baton.specialists.faults import BadReplyError, OrderBookUnavailableError, fetch_json, first_fault
from baton.specialists.order_file import orders_from_rows
from baton.specialists.orders import Order
from baton.specialists.signing import signed

_TIMEOUT_SECONDS = 10


class _Reply(BaseModel):
    orders: list[dict[str, Any]]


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
            # An API that ignores its parameter must not leak everyone's orders.
            own = [(n, _texts(row)) for n, row in enumerate(reply.orders, 1) if str(row["customer_id"]) == customer]
            return orders_from_rows(own, self.catalogue, self.zone)
        except ValidationError as error:
            raise BadReplyError(f"the order API's reply is not as agreed: {first_fault(error)}") from error
        except KeyError as error:
            raise BadReplyError(f"the order API sent a row without `{error.args[0]}`") from error
        except BadFileError as error:
            raise BadReplyError(f"row {error.line} of the order API's reply: {error.cause}") from error


def _texts(row: dict[str, Any]) -> dict[str, str]:
    return {key: "" if value is None else clean(str(value)) for key, value in row.items()}
