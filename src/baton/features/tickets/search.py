"""The console's search. It finds conversations, and lists each by its tickets or, if it has none, by itself.

Words are compared here and not in SQL, since SQLite and PostgreSQL fold case differently, and neither folds the rest.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from sqlalchemy import Connection, Row, Select, select

from baton.features.conversations.notices import STAFF_CHANNEL
from baton.features.conversations.people import Person, conversations_of
from baton.features.tickets import queue
from baton.language.text import fold
from baton.store.chunks import chunks
from baton.store.tables import conversations, messages, notes, proposals, telegram_chats, ticket_items, tickets

SEARCHED_AT_ONCE = 50_000  # messages
_TERM = re.compile(r'["“”„«「]([^"“”„«»「」]+)["“”»」]|([^\s"“”„«»「」]+)')  # a phrase in quotation marks, or a word
_IGNORED = re.compile("[\u0300-\u036f\u2018\u02bc`]")  # accents, and the apostrophes that `fold` leaves
_DASH = re.compile("[\u2010-\u2015]")


def search(
    connection: Connection, which: queue.Filter, customers: Sequence[str], before: int | None, limit: int
) -> queue.Page:
    """What the words name, at any age; then what mentions them, a stretch at a time from the latest message.

    `customers` are those whom the order book knows by these words. `before` is a message's id.
    """
    recent, earlier = _stretch(connection, which, before)
    found = list(islice(_mentioning(connection, list(recent), _terms(which.words)), limit + 1))
    if len(found) > limit:
        earlier = recent[found[limit - 1]]
    named = [] if before else _named_conversations(connection, which, customers, limit)
    chosen = list(dict.fromkeys([*named, *found[:limit]]))
    theirs = select(*tickets.c["id", "conversation_id"]).where(tickets.c.conversation_id.in_(chosen))
    rows = connection.execute(theirs.where(*queue.narrowed(which)).order_by(tickets.c.id.desc())).all()
    ids = [] if before else _named_tickets(connection, which, limit)
    ids += [row.id for row in sorted(rows, key=lambda row: chosen.index(row.conversation_id))]
    with_ticket = {row.conversation_id for row in rows}
    page = queue.page_of(connection, list(dict.fromkeys(ids)), earlier=earlier)
    return replace(page, conversations=_listed(connection, [each for each in chosen if each not in with_ticket]))


def _comparable(text: str) -> str:
    if text.isascii():
        return fold(text.replace("`", ""))
    return _DASH.sub("-", _IGNORED.sub("", unicodedata.normalize("NFD", fold(text))))


def _terms(words: str) -> list[str]:
    """People write an order's number with or without its #, and a name with or without its @."""
    terms = (_comparable(phrase or word).lstrip("#@") for phrase, word in _TERM.findall(words))
    return [term for term in terms if term]


def _narrowed(query: Select[Any], which: queue.Filter) -> Select[Any]:
    """Only a ticket has a priority or a reason."""
    query = query.where(conversations.c.channel != STAFF_CHANNEL)
    if which.priority or which.reason:
        fitting = select(tickets.c.conversation_id).where(*queue.narrowed(replace(which, channel="")))
        query = query.where(conversations.c.id.in_(fitting))
    return query.where(conversations.c.channel == which.channel) if which.channel else query


def _stretch(connection: Connection, which: queue.Filter, before: int | None) -> tuple[dict[str, int], int | None]:
    """Each conversation that ends in the stretch, with its last message; and where the next stretch begins."""
    older = [messages.c.id < before] if before else []
    newest_first = select(messages.c.id).where(*older).order_by(messages.c.id.desc())
    floor = connection.scalar(newest_first.offset(SEARCHED_AT_ONCE).limit(1)) or 0
    later = messages.alias("later")
    goes_on = select(later.c.id).filter_by(conversation_id=messages.c.conversation_id).where(later.c.id > messages.c.id)
    ends = newest_first.add_columns(messages.c.conversation_id).join_from(messages, conversations)
    rows = connection.execute(_narrowed(ends.where(messages.c.id > floor, ~goes_on.exists()), which))
    return {row.conversation_id: row.id for row in rows}, floor + 1 if floor else None


def _mentioning(connection: Connection, among: Sequence[str], terms: Sequence[str]) -> Iterator[str]:
    """Those that have every term, in their messages, their notes, or what the customer is known by."""
    sources = (
        messages.c["conversation_id", "text"],
        notes.c["conversation_id", "text"],
        telegram_chats.c["conversation_id", "name"],
        conversations.c["id", "email"],
    )
    for chunk in chunks(among) if terms else ():
        texts = defaultdict(list)
        for owner, column in sources:
            for conversation, text in connection.execute(select(owner, column).where(owner.in_(chunk))):
                texts[conversation].append(text or "")
        # No term holds a NUL, so a phrase cannot run from one text into the next.
        yield from (each for each in chunk if _has_all(_comparable("\0".join(texts[each])), terms))


def _has_all(text: str, terms: Iterable[str]) -> bool:
    return all(term in text for term in terms)


def _named_conversations(
    connection: Connection, which: queue.Filter, customers: Sequence[str], limit: int
) -> list[str]:
    named = conversations.c.customer.in_([which.words, *customers]) | (conversations.c.id == which.words)
    if "@" in which.words:
        named |= conversations.c.id.in_(conversations_of(connection, Person("email", which.words)))
    query = _narrowed(select(conversations.c.id).where(named), which)
    return list(connection.scalars(query.order_by(conversations.c.updated_at.desc()).limit(limit)))


def _named_tickets(connection: Connection, which: queue.Filter, limit: int) -> list[int]:
    name = which.words.removeprefix("#").strip()
    for_order = select(ticket_items.c.ticket_id).join(proposals).where(proposals.c.order_id.in_((name, f"#{name}")))
    tests = [tickets.c.id == int(name)] if name.isdecimal() and len(name) < 18 else []
    newest = select(tickets.c.id).where(*queue.narrowed(which)).order_by(tickets.c.id.desc()).limit(limit)
    return [each for test in (*tests, tickets.c.id.in_(for_order)) for each in connection.scalars(newest.where(test))]


def _listed(connection: Connection, ids: Sequence[str]) -> list[Row[Any]]:
    query = select(
        *conversations.c["id", "channel", "customer", "email", "updated_at"],
        queue.NAME,
        queue.TYPED.order_by(messages.c.id).scalar_subquery().label("question"),
        queue.TYPED.order_by(messages.c.id.desc()).scalar_subquery().label("latest"),
    )
    rows = {row.id: row for row in connection.execute(query.where(conversations.c.id.in_(ids)))}
    return [rows[each] for each in ids if each in rows]
