"""The shop's own order API as an order book."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import tzinfo
from typing import Any

import httpx
from pydantic import BaseModel, ValidationError

from baton.knowledge.catalogue import Catalogue
from baton.knowledge.problems import BadFileError
from baton.language.text import clean
from baton.specialists.faults import BadReplyError, OrderBookUnavailableError, fetch_json, first_fault
from baton.specialists.order_books.embedded import EmbeddedOrderBook
from baton.specialists.order_books.rows import OPTIONAL, REQUIRED, Record, fill
from baton.specialists.orders import Order, same_address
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
    has_addresses = True

    async def orders_of(self, customer: str) -> Sequence[Order]:
        found = await self._ask("customer_id", customer, lambda line, row: _cell(line, row, "customer_id") == customer)
        return [order for order in found if order.customer]  # an id such as "null" is nobody's

    async def orders_sent_to(self, email: str) -> Sequence[Order]:
        return await self._ask("email", email, lambda line, row: same_address(_cell(line, row, "email") or "", email))

    async def _ask(self, name: str, value: str, is_own: Callable[[int, dict[str, Any]], bool]) -> Sequence[Order]:
        url = httpx.URL(self.url).copy_set_param(name, value)
        request = signed(self.client.build_request("GET", url, timeout=_TIMEOUT_SECONDS), self.signing_key)
        try:
            reply = _Reply.model_validate(await fetch_json(self.client, request, OrderBookUnavailableError))
            # An API that ignores its parameter must not leak everyone's orders.
            own = [(n, _record(n, row)) for n, row in enumerate(reply.orders, 1) if is_own(n, row)]
            fill(book := EmbeddedOrderBook(), lambda: ((n, dict(row)) for n, row in own), self.catalogue, self.zone)
            return list(book)
        except ValidationError as error:
            raise BadReplyError(f"the order API's reply is not as agreed: {first_fault(error)}") from error
        except KeyError as error:
            raise BadReplyError(f"the order API sent a row without `{error.args[0]}`") from error
        except BadFileError as error:
            raise BadReplyError(f"row {error.line} of the order API's reply: {error.cause}") from error


def _cell(line: int, row: dict[str, Any], column: str) -> str | None:
    """None if it is blank, as the customer of a guest's order is."""
    value = row[column] if column in REQUIRED else row.get(column)
    return None if _is_blank(value) else _text(line, column, value)


def _record(line: int, row: dict[str, Any]) -> Record:
    """The row's agreed columns as text. Any further fields of the shop's are ignored."""
    given = [column for column in OPTIONAL if not _is_blank(row.get(column))]
    values = {column: row[column] for column in (*REQUIRED, *given)} | {"customer_id": _cell(line, row, "customer_id")}
    return {column: clean(_text(line, column, value)) for column, value in values.items()}


def _is_blank(value: object) -> bool:
    """Whether this is how some programming language writes a missing value in JSON."""
    return value is False or value in (None, [], {}) or (isinstance(value, float) and math.isnan(value))


def _text(line: int, column: str, value: object) -> str:
    """A customer reads this. Finite numbers with a point arrive as text, so a float is NaN or infinite."""
    if value is None:
        return ""
    if type(value) not in (str, int):
        raise BadFileError(f"`{column}` has to be text or a number", line)
    return str(value)
