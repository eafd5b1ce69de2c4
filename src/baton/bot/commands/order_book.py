"""For `baton check`: whether an order book on another server answers. It only reads."""

from baton.bot.commands.services import Findings
from baton.specialists.faults import BadReplyError, OrderBookUnavailableError
from baton.specialists.order_books.store_api import StoreApi
from baton.specialists.orders import OrderBook


async def probe_order_book(book: OrderBook | None) -> Findings:
    if not isinstance(book, StoreApi):
        return [], []
    try:
        warnings = await book.probe()
    except (BadReplyError, OrderBookUnavailableError) as error:
        return [f"`orders`: {error}"], []
    print(f"{book.name}: its orders can be read")
    return [], [f"`orders`: {warning}" for warning in warnings]
