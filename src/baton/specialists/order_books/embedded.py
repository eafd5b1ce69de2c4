"""The order book that a file is read into.

It keeps each order as text in a private table in memory. As Python objects, 400,000 orders would take several times the
room, and every full garbage collection would stop all turns to go through them.
"""

import gzip
import hashlib
import sqlite3
import weakref
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from io import BytesIO
from typing import Any, Self

from pydantic import TypeAdapter

from baton.specialists.orders import Order, order_key

_ORDER = TypeAdapter(Order)
_SCHEMA = """
CREATE TABLE orders (number TEXT UNIQUE, customer TEXT COLLATE NOCASE, email TEXT COLLATE NOCASE, line, content);
CREATE INDEX by_customer ON orders (customer) WHERE customer != '';
CREATE INDEX by_email ON orders (email) WHERE email != '';
"""
_FIELDS = "(:number, :customer, :email, :line, :content)"


class EmbeddedOrderBook:
    """Whoever builds one fills it with `add`, `amend` and `drop_unreachable`. After that it is only read."""

    def __init__(self, orders: Iterable[Order] = ()) -> None:
        self._table = sqlite3.connect(":memory:", check_same_thread=False, isolation_level=None)
        self._table.executescript(_SCHEMA)
        weakref.finalize(self, self._table.close)
        for order in orders:
            self.add(order)

    async def orders_of(self, customer: str) -> Sequence[Order]:
        found = self._where("customer", customer)
        # An id is exact, but stores do not keep the capitals of an email address.
        return [order for order in found if "@" in customer or order.customer == customer]

    async def orders_sent_to(self, email: str) -> Sequence[Order]:
        return self._where("email", email)

    @cached_property
    def has_addresses(self) -> bool:
        return self._table.execute("SELECT 1 FROM orders WHERE email != '' LIMIT 1").fetchone() is not None

    def customers_with(self, email: str) -> list[str]:
        """The customers whose orders have this address. Only the staff's search uses it."""
        return sorted({order.customer for order in self._where("email", email) if order.customer})

    def add(self, order: Order, line: int = 0) -> tuple[int, Order] | None:
        """If the book has an order of that number already, it adds nothing, and gives that order with its line."""
        row = _row(order, line)
        if self._table.execute(f"INSERT OR IGNORE INTO orders VALUES {_FIELDS}", row).rowcount:
            return None
        line, content = self._table.execute("SELECT line, content FROM orders WHERE number = :number", row).fetchone()
        return line, _ORDER.validate_json(content)

    def amend(self, order: Order) -> None:
        self._table.execute("UPDATE orders SET email = :email, content = :content WHERE number = :number", _row(order))

    def drop_unreachable(self) -> None:
        """With neither a customer nor an address, nobody could prove that an order is theirs."""
        self._table.execute("DELETE FROM orders WHERE customer = '' AND email = ''")

    def numbers(self) -> Iterator[str]:
        """In the file's order, as `order_key` writes them."""
        return self._all("number")

    def has(self, number: str) -> bool:
        return self._table.execute("SELECT 1 FROM orders WHERE number = ?", [number]).fetchone() is not None

    def __len__(self) -> int:
        return int(self._table.execute("SELECT count(*) FROM orders").fetchone()[0])

    def __bool__(self) -> bool:
        """A book with no orders is still a book."""
        return True

    def __iter__(self) -> Iterator[Order]:
        return map(_ORDER.validate_json, self._all("content"))

    def packed(self, name: str) -> tuple[str, bytes]:
        """For other processes: the SHA-256 of `name` and the orders as a JSON list, and the orders compressed."""
        digest, packed = hashlib.sha256(f"{name}[".encode()), BytesIO()
        with gzip.open(packed, "wb", compresslevel=1) as lines:
            for place, content in enumerate(self._all("content")):
                digest.update(b"," * bool(place) + content)
                lines.write(content + b"\n")
        digest.update(b"]")
        return digest.hexdigest(), packed.getvalue()

    @classmethod
    def unpacked(cls, packed: bytes) -> Self:
        if packed.startswith(b"["):  # as the first release stored it
            return cls(TypeAdapter(list[Order]).validate_json(packed))
        with gzip.open(BytesIO(packed)) as lines:
            return cls(map(_ORDER.validate_json, lines))

    def _all(self, column: str) -> Iterator[Any]:
        for (value,) in self._table.execute(f"SELECT {column} FROM orders ORDER BY rowid"):
            yield value

    def _where(self, column: str, value: str) -> list[Order]:
        query = f"SELECT content FROM orders WHERE {column} = ? AND {column} != '' ORDER BY rowid"
        return [_ORDER.validate_json(content) for (content,) in self._table.execute(query, [value]).fetchall()]


def _row(order: Order, line: int = 0) -> dict[str, object]:
    names = {"number": order_key(order.id), "customer": order.customer, "email": order.email}
    return {**names, "line": line, "content": _ORDER.dump_json(order)}
