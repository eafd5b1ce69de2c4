"""For `baton check`: whether a store answers, and whether guests' orders can be found. It only reads."""

from baton.bot.commands.services import Findings
from baton.specialists.faults import BadReplyError, OrderBookUnavailableError
from baton.specialists.order_books.embedded import EmbeddedOrderBook
from baton.specialists.order_books.store_api import StoreApi
from baton.specialists.orders import OrderBook

_NOBODY = "nobody@example.invalid"
_NO_GUESTS = "`orders`: no guest can be sent a code for their order, since"


async def probe_order_book(book: OrderBook | None, *, for_guests: bool = False) -> Findings:
    warnings = []
    if isinstance(book, StoreApi):
        try:
            warnings = [f"`orders`: {warning}" for warning in await book.probe()]
        except (BadReplyError, OrderBookUnavailableError) as error:
            return [f"`orders`: {error}"], []
        print(f"{book.name}: its orders can be read")
    elif isinstance(book, EmbeddedOrderBook):
        print(f"Orders: {len(book):,} read from the file")
    return [], [*warnings, *(await _for_guests(book) if book and for_guests else [])]


async def _for_guests(book: OrderBook) -> list[str]:
    if not book.has_addresses:
        return [f"{_NO_GUESTS} no order has an `email`"]
    try:
        await book.orders_sent_to(_NOBODY)
    except (BadReplyError, OrderBookUnavailableError) as error:
        return [f"{_NO_GUESTS} a look-up by `email` fails: {error}"]
    return []
