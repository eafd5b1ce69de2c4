"""Plays conversations against a shop with no store, no LLM and none of the shop's own systems."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from baton.coordinator.door import Message, Occasion
from baton.coordinator.reply.record import TurnRecord
from baton.coordinator.state.memory import Memory
from baton.features.articles.artifacts import Article
from baton.features.publishing.trial import try_message
from baton.language import memo
from baton.specialists.faults import PassingError
from baton.specialists.order_books.embedded import EmbeddedOrderBook
from baton.specialists.remote import Remote
from baton.specialists.search import Searcher
from baton.workspace.shop import Shop, shop_with

_PATIENCE = 600.0  # seconds; the panel's deadline ends a review, and a slow machine must not change a verdict


def sealed(shop: Shop) -> Shop:
    """A specialist over HTTP only reads its folder here, and an order API knows no orders."""
    team = shop.team
    specialists = {name: Searcher() if isinstance(one, Remote) else one for name, one in team.specialists.items()}
    orders = team.orders if isinstance(team.orders, EmbeddedOrderBook | None) else EmbeddedOrderBook()
    return replace(
        shop,
        team=replace(team, specialists=specialists, orders=orders, give_up_seconds=_PATIENCE),
    )


def as_if_published(shop: Shop, article: Article, today: date) -> Shop:
    """It runs models, so call it in a thread."""
    corpus = shop.team.corpus
    earlier = {revision.id for revision in corpus.revisions if revision.document == article.document}
    with memo.unkept():
        return shop_with(shop, [article.revision(corpus.catalogue)], earlier, today)


async def play(shop: Shop, messages: Sequence[str], today: date, customer: str | None = None) -> list[TurnRecord]:
    memory, records = Memory(), []
    occasion = Occasion(today, customer=customer, channel="terminal", staffed=shop.config.hours().staffed(0))
    for text in messages:
        with memo.unkept():
            response, memory = await try_message(shop, Message(text), memory, occasion)
        reply = response.finish(ticket=1)
        if reply.escalation and {"error", "timeout"} & set(reply.escalation.reasons):
            raise PassingError("a conversation could not be played")
        records.append(TurnRecord(conversation="review", **dict(reply)))
    return records
