"""Finds, reads and erases what is kept about one person, and removes what is older than the retention period."""

import json
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, delete, func, select, update

from baton.features.accounts import audit
from baton.features.approvals.proposals import OPEN, OWED, let_go
from baton.features.articles import articles
from baton.features.conversations.notices import STAFF_CHANNEL
from baton.features.conversations.people import (
    Person,
    conversations_of,
    customers_of,
)
from baton.features.privacy.erased import mark_of
from baton.features.privacy.expunging import Reworded, reword_articles
from baton.store.chunks import chunks
from baton.store.news import report_to_staff
from baton.store.personal import OF_CONVERSATION, OF_PERSON, rows_of
from baton.store.tables import (
    conversations,
    files,
    inbox,
    late_parts,
    ledger,
    messages,
    metadata,
    outbox,
    proposals,
    telegram_chats,
    telegram_links,
    telegram_updates,
    ticket_items,
    tickets,
)

QUIET_SECONDS = 3600  # retention leaves a conversation alone until it has stood still for this long
_BUSY_SECONDS = 600  # anything older has been left behind by a server that is not running
_CHILDREN_FIRST = [table for table in reversed(metadata.sorted_tables) if table.name in OF_CONVERSATION]


class NothingKeptError(Exception):
    """Nothing is kept under this id."""


class NotErasedError(Exception):
    """Something has to be settled first. The text says what."""


@dataclass(frozen=True)
class Erasure:
    counts: dict[str, int]  # as `count_kept` gives them
    reworded: list[Reworded]
    marks: list[str]  # a digest of each conversation, for the list that erased.py keeps


def count_kept(connection: Connection, person: Person) -> dict[str, int]:
    """The number of rows in each table that has any."""
    counts: dict[str, int] = {}
    for table, which in _kept(connection, person):
        if found := connection.scalar(select(func.count()).select_from(table).where(which)):
            counts[table.name] = counts.get(table.name, 0) + found
    if not counts:
        raise NothingKeptError(f"nothing is kept for this {person.known_by}; check how it is spelt")
    return counts


def read_kept(connection: Connection, person: Person) -> dict[str, list[dict[str, Any]]]:
    """Each table's rows, less the shop's own secrets and the content of files."""
    found: dict[str, list[dict[str, Any]]] = {name: [] for name in reversed(count_kept(connection, person))}
    for table, which in _kept(connection, person):
        withheld = (OF_CONVERSATION | OF_PERSON)[table.name].withheld
        columns = [column for column in table.c if column.name not in withheld and column is not files.c.content]
        for row in connection.execute(select(*columns).where(which).order_by(*table.primary_key)):
            found[table.name].append(row._asdict())
    for item in found.get("ticket_items", ()):
        item["detail"] = {key: value for key, value in item["detail"].items() if key not in ("internal", "conflicting")}
    return found


def erase(connection: Connection, person: Person, admin: str, now: float) -> Erasure:
    for chunk in chunks(conversations_of(connection, person)):
        connection.execute(select(conversations.c.id).where(conversations.c.id.in_(chunk)).with_for_update())
        owed = select(proposals.c.id).where(rows_of(proposals, chunk), proposals.c.status.in_(OWED))
        if proposal := connection.scalar(owed.limit(1)):
            raise NotErasedError(f"proposal {proposal} is approved but not yet paid; settle it first")
        if _is_busy(connection, chunk, now - _BUSY_SECONDS):
            raise NotErasedError("a message is being answered or delivered; try again in a moment")
    return _remove(connection, person, admin, now)


def erase_again(connection: Connection, marks: Collection[str], now: float) -> int:
    """In a restored store: the conversations that were erased after its backup. Gives their number."""
    begun = connection.execute(select(*conversations.c["id", "created_at", "customer"]))
    erased = [row for row in begun if mark_of(row.id, row.created_at) in marks]
    for row in erased:
        _remove(connection, Person("conversation", row.id), audit.COMMAND_LINE, now)
        connection.execute(delete(telegram_links).filter_by(customer=row.customer))
    # What was owed to them had been settled before they were erased. Taking it for paid risks no second payment.
    orphaned = ledger.c.proposal.not_in(select(proposals.c.id))
    connection.execute(update(ledger).where(ledger.c.status.in_(OWED), orphaned).values(status="paid"))
    return len(erased)


def note_export(connection: Connection, person: Person, admin: str, now: float) -> None:
    audit.record(connection, admin, "export", f"one {person.known_by}", now)


def begun_before(connection: Connection, before: float) -> list[str]:
    old = (conversations.c.created_at < before, conversations.c.channel != STAFF_CHANNEL)
    return list(connection.scalars(select(conversations.c.id).where(*old)))


def remove_old(connection: Connection, among: Collection[str], before: float, now: float) -> int:
    """Removes what is older than `before`, and a conversation of which no message is left. Gives the number of rows."""
    quiet = select(conversations.c.id).where(
        conversations.c.id.in_(among), conversations.c.updated_at < now - QUIET_SECONDS
    )
    free = set(connection.scalars(quiet.with_for_update())) - _unsettled(connection, among)
    aged = select(messages.c.conversation_id).where(rows_of(messages, free, before))
    # The context repeats the latest questions, however old they are. A guest's order closes with it.
    forgetting = update(conversations).where(conversations.c.id.in_(aged))
    connection.execute(forgetting.values(context={}, guest=None, version=conversations.c.version + 1))
    articles.forget(connection, free, before, now)
    removed = 0
    for table in _CHILDREN_FIRST:
        # An old turn stays for as long as a ticket that was closed later rests on it.
        keys = [key for other in _CHILDREN_FIRST for key in other.foreign_keys if key.column.table is table]
        unused = [~select(key.parent).where(key.parent == key.column).exists() for key in keys]
        removed += connection.execute(delete(table).where(rows_of(table, free, before), *unused)).rowcount
    for table in (messages, tickets):
        free -= set(connection.scalars(select(table.c.conversation_id).where(table.c.conversation_id.in_(free))))
    return removed + sum(
        connection.execute(delete(table).where(rows_of(table, free))).rowcount for table in _CHILDREN_FIRST
    )


def remove_old_strays(connection: Connection, before: float) -> int:
    """Removes old rows that belong to no conversation. An update that still waits for its turn stays."""
    handled = (telegram_updates.c.received_at < before, telegram_updates.c.seat.is_(None))
    removed = connection.execute(delete(telegram_updates).where(*handled)).rowcount
    return removed + connection.execute(delete(telegram_links).where(telegram_links.c.expires_at < before)).rowcount


def _remove(connection: Connection, person: Person, admin: str, now: float) -> Erasure:
    reworded: list[Reworded] = []
    marks: list[str] = []
    for chunk in chunks(conversations_of(connection, person)):
        begun = select(*conversations.c["id", "created_at"]).where(conversations.c.id.in_(chunk))
        marks += [mark_of(*row) for row in connection.execute(begun)]
        articles.forget(connection, chunk, None, now)
        reworded += reword_articles(connection, chunk, admin, now)
        let_go(connection, chunk)
        report_to_staff(*chunk)
    counts = count_kept(connection, person)
    for table, which in _kept(connection, person):
        connection.execute(delete(table).where(which))
    audit.record(connection, admin, "erase", f"one {person.known_by}", now, rows=sum(counts.values()))
    return Erasure(counts, reworded, marks)


def _kept(connection: Connection, person: Person) -> Iterator[tuple[Table, ColumnElement[bool]]]:
    """In an order in which the rows can be deleted."""
    yield telegram_links, telegram_links.c.customer.in_(customers_of(connection, person))
    for chunk in chunks(conversations_of(connection, person)):
        yield telegram_updates, telegram_updates.c.id.in_(_updates_of(connection, chunk))
        yield from ((table, rows_of(table, chunk)) for table in _CHILDREN_FIRST)


def _updates_of(connection: Connection, among: Collection[str]) -> list[int]:
    """An update that was set aside may have no known shape, so the sender's id is looked for anywhere in it."""
    seats = connection.scalars(select(telegram_chats.c.seat).where(telegram_chats.c.conversation_id.in_(among)))
    if not (senders := {re.escape(seat.rpartition(" ")[2]) for seat in seats}):
        return []
    sent_by = re.compile(rf'"id\\?": ?(?:{"|".join(senders)})\b')
    unhandled = select(*telegram_updates.c["id", "content"]).where(telegram_updates.c.content.is_not(None))
    return [row.id for row in connection.execute(unhandled) if sent_by.search(json.dumps(row.content))]


def _unsettled(connection: Connection, among: Collection[str]) -> set[str]:
    held: set[str] = set()
    for table, waits in ((tickets, tickets.c.status == "open"), (inbox, inbox.c.done_at.is_(None))):
        held.update(connection.scalars(select(table.c.conversation_id).where(rows_of(table, among), waits)))
    asked = select(proposals.c.conversation_id, tickets.c.conversation_id).select_from(
        proposals.join(ticket_items).join(tickets)
    )
    for pair in connection.execute(asked.where(rows_of(proposals, among), proposals.c.status.in_(OPEN))):
        held.update(pair)
    return held


def _is_busy(connection: Connection, among: Collection[str], since: float) -> bool:
    """A running turn or send knows its row by id. Were the row deleted, SQLite could give that id to someone else's."""
    under_way = {
        inbox: (inbox.c.done_at.is_(None), inbox.c.received_at > since),
        late_parts: (late_parts.c.state == "running", late_parts.c.due_at > since),
        outbox: (outbox.c.state == "waiting", func.coalesce(outbox.c.due_at, outbox.c.created_at) > since),
    }
    return any(
        connection.scalar(select(table.c.id).where(table.c.conversation_id.in_(among), *which).limit(1))
        for table, which in under_way.items()
    )
