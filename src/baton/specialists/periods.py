"""The periods that a policy's sentence gives, and the days on which they end."""

from collections.abc import Iterable
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from baton.language import lexicon
from baton.language.quantities import MONTH, WORKING_DAYS, quantities
from baton.language.text import sentences
from baton.specialists.orders import Item, Order
from baton.specialists.outcomes import Card, Window

_DAY = 86400
_MAX_DAYS = 36_500


def counted_from(sentence: str) -> set[str]:
    """Which of `purchase` and `delivery` the sentence starts a period at."""
    starts = {"purchase": "answers.from_purchase", "delivery": "answers.from_delivery"}
    return {start for start, entry in starts.items() if lexicon.search(entry, sentence)}


def last_days(sentence: str, start: date) -> list[date]:
    """One for each period of a day or more, the earliest first."""
    found = []
    for seconds in (quantity.value for quantity in quantities(sentence) if quantity.dimension == "time"):
        if _DAY <= seconds <= _MAX_DAYS * _DAY:
            months = seconds / MONTH
            # As in `warranty.cover`, months end on the day before their anniversary.
            whole = abs(months - round(months)) < 1e-6
            period = relativedelta(months=round(months), days=-1) if whole else timedelta(days=seconds // _DAY)
            found.append(start + period)
    return sorted(found)


def has_period(text: str) -> bool:
    return bool(last_days(text, date.min))


def return_window(card: Card, order: Order, items: Iterable[Item]) -> Window | None:
    """From the first sentence about returns that has a period, or the only one. With two periods in it, none."""
    periods = [each for each in sentences(card.quote) if last_days(each, order.purchased_at)]
    about_returns = (each for each in periods if lexicon.search("orders.refund_terms", f"{card.section} {each}"))
    sentence = next(about_returns, periods[0] if len(periods) == 1 else "")
    delivered = {item.delivered_at for item in items}
    from_purchase = counted_from(sentence) == {"purchase"}
    start = order.purchased_at if from_purchase else next(iter(delivered)) if len(delivered) == 1 else None
    ends = last_days(sentence, start or order.purchased_at)
    if len(ends) != 1 or WORKING_DAYS.search(sentence):
        return None
    return Window(start or order.purchased_at, ends[0], exact=start is not None)
