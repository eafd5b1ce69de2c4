"""Stored turns as `baton replay` needs them, read from a store that may be serving customers."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Engine, event, func, select

from baton.coordinator.reply.record import PartRecord, TurnRecord
from baton.features.conversations.receiving import Details
from baton.store.engines import opened
from baton.store.errors import UnusableStoreError
from baton.store.schema import schema_of, schemas
from baton.store.tables import conversations, inbox, messages, order_codes, suggestions, tickets, turns

LEAD_IN = 10  # turns before the first day, which are run only for what they leave in the context
MAX_TURNS = 200  # of one conversation


@dataclass(frozen=True)
class PastTurn:
    id: int
    at: float
    text: str
    details: Details
    customer: str | None  # or the `key` of a guest who has opened an order
    ticket: int | None  # the one that was open
    afresh: bool  # the conversation had been resolved since the turn before, so nothing was remembered
    parts: list[PartRecord]  # as they ended, or as they were suggested


@dataclass(frozen=True)
class PastConversation:
    id: str
    channel: str
    private: bool
    turns: list[PastTurn]
    has_codes: bool = False  # a guest asked for a code in it


@contextmanager
def read_only(url: str) -> Iterator[Engine]:
    """The database itself refuses any write, and nothing is migrated."""
    with opened(url) as engine:
        reading = engine
        if engine.dialect.name != "sqlite":
            reading = engine.execution_options(postgresql_readonly=True, isolation_level="REPEATABLE READ")
        elif Path(engine.url.database or "").is_file():
            event.listen(engine, "connect", lambda raw, _: raw.execute("PRAGMA query_only=ON"))
        else:
            raise UnusableStoreError(
                f"there is no store at {engine.url.database}; name the served workspace with --from, or set "
                "BATON_DATA_DIR or BATON_DATABASE_URL as for the server"
            )
        with reading.connect() as connection:
            if schema_of(connection) != schemas()[0]:
                raise UnusableStoreError("the store is empty, or of an earlier version; `baton serve` upgrades it")
        yield reading


def latest_conversations(connection: Connection, start: float, end: float, limit: int) -> list[str]:
    """Those in which the bot had a turn in that time, the latest first."""
    query = select(turns.c.conversation_id).where(turns.c.created_at >= start, turns.c.created_at < end)
    query = query.where(turns.c.outcome != "with_human").group_by(turns.c.conversation_id)
    return list(connection.scalars(query.order_by(func.max(turns.c.id).desc()).limit(limit)))


def read_past(connection: Connection, conversation: str, start: float, end: float) -> PastConversation | None:
    """None if it has been erased meanwhile."""
    if (about := connection.execute(select(conversations).filter_by(id=conversation)).first()) is None:
        return None
    suggested = select(suggestions.c.id).where(suggestions.c.turn_id == turns.c.id).exists()
    own = select(turns).filter_by(conversation_id=conversation, follows=None).order_by(turns.c.id.desc())
    own = own.where((turns.c.outcome != "with_human") | suggested)
    rows = connection.execute(own.where(turns.c.created_at >= start, turns.c.created_at < end).limit(MAX_TURNS)).all()
    if len(rows) < MAX_TURNS:
        rows = [*rows, *connection.execute(own.where(turns.c.created_at < start).limit(LEAD_IN))]
    ids = [row.id for row in rows]
    said, ended = _said(connection, conversation, ids), _ended(connection, conversation, ids)
    cases = connection.execute(select(tickets).filter_by(conversation_id=conversation)).all()
    parts = {row.id: _merged(TurnRecord.model_validate(row.record).parts, ended[row.id]) for row in rows}
    # Who signed in, and when, is not stored for each turn. Whoever was asked to sign in had not done so yet.
    anonymous = max((turn for turn in ids if any(part.need == "sign_in" for part in parts[turn])), default=0)
    found: list[PastTurn] = []
    for row in (row for row in reversed(rows) if row.id in said):
        at, before = row.created_at, found[-1].at if found else 0
        ticket = next((case.id for case in cases if case.created_at < at < (case.closed_at or float("inf"))), None)
        afresh = any(case.status in ("resolved", "withdrawn") and before <= case.closed_at < at for case in cases)
        customer = (about.customer or about.guest) if row.id > anonymous else None
        found.append(PastTurn(row.id, at, *said[row.id], customer, ticket, afresh, parts[row.id]))
    code = connection.scalar(select(order_codes.c.id).filter_by(conversation_id=conversation).limit(1))
    return PastConversation(conversation, about.channel, about.private, found, code is not None)


def _said(connection: Connection, conversation: str, ids: list[int]) -> dict[int, tuple[str, Details]]:
    """A turn may have taken several messages, and of one that was edited only the last wording."""
    query = select(*inbox.c["turn_id", "payload"], *messages.c["id", "text", "edit_of"]).join_from(inbox, messages)
    query = query.where(inbox.c.conversation_id == conversation, inbox.c.turn_id.in_(ids)).order_by(inbox.c.id)
    texts: dict[int, dict[int, str]] = defaultdict(dict)
    payloads: dict[int, dict[str, Any]] = defaultdict(dict)
    for row in connection.execute(query):
        texts[row.turn_id][row.edit_of or row.id] = row.text
        payloads[row.turn_id] |= row.payload
    return {
        turn: ("\n".join(filter(str.strip, each.values())), Details(**payloads[turn])) for turn, each in texts.items()
    }


def _ended(connection: Connection, conversation: str, ids: list[int]) -> dict[int, list[PartRecord]]:
    """What follow-ups said of each turn's parts, and then what was suggested for them."""
    first = func.coalesce(turns.c.follows, turns.c.id)
    ended: dict[int, list[PartRecord]] = defaultdict(list)
    for turn, record in connection.execute(select(*turns.c["follows", "record"]).where(turns.c.follows.in_(ids))):
        ended[turn] += TurnRecord.model_validate(record).parts
    held = select(first, suggestions.c.results).join_from(suggestions, turns)
    for turn, results in connection.execute(held.where(suggestions.c.conversation_id == conversation, first.in_(ids))):
        ended[turn] += [PartRecord.model_validate(result["record"]) for result in results]
    return ended


def _merged(first: list[PartRecord], later: list[PartRecord]) -> list[PartRecord]:
    """A question about two orders is two parts, so a later part replaces the first of its question that is open."""
    merged = list(first)
    for part in later:
        same = [n for n, each in enumerate(merged) if each.question == part.question]
        if (place := next((n for n in same if merged[n].status in ("pending", "escalated")), None)) is None:
            merged.append(part)
        else:
            merged[place] = part
    return merged
