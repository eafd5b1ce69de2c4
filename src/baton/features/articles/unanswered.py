"""The questions that went to staff for want of an answer, and what agents replied to them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, ScalarSelect, Select, func, select, update

from baton.features.accounts import audit
from baton.store.chunks import chunks
from baton.store.tables import article_items, articles, conversations, messages, outbox, ticket_items, tickets, turns
from baton.store.tables.ticket import HANDED_OVER

MAX_QUESTIONS = 5000  # the latest; older ones are not grouped into gaps
_MAX_WORDINGS = 50
_MAX_MESSAGES = 100
_ANSWERED = (tickets.c.status == "resolved") & tickets.c.first_reply_at.is_not(None) & (ticket_items.c.status == "open")


@dataclass(frozen=True)
class Thread:
    """A resolved ticket from one item on, as its customer saw it. Notes are kept elsewhere, and never read for this."""

    item: Row[Any]
    other_items: list[Row[Any]]
    messages: list[Row[Any]]


@dataclass(frozen=True)
class Sources:
    questions: list[Row[Any]]  # the latest first
    threads: list[Thread]  # one for each resolved ticket

    @property
    def known(self) -> set[str]:
        """What the tickets tell of their people."""
        customers = (value for item in self.questions for value in (item.customer, item.email, item.facts.get("order")))
        return set(filter(None, (*customers, *(said.agent for thread in self.threads for said in thread.messages))))

    @property
    def replies(self) -> dict[int, str]:
        return {
            thread.item.ticket_id: "\n".join(said.text for said in thread.messages if said.author == "agent")
            for thread in self.threads
        }


def ticket_stamp(connection: Connection) -> tuple[object, ...]:
    """Changes whenever a question goes to staff or a ticket closes."""
    still_open = select(func.count()).select_from(tickets).filter_by(status="open")
    handed_over = select(func.count()).select_from(tickets).filter_by(status=HANDED_OVER)
    queries = (select(func.max(ticket_items.c.id)), select(func.max(tickets.c.id)), still_open, handed_over)
    return tuple(connection.scalar(query) for query in queries)


def open_questions(connection: Connection, since: float) -> list[Row[Any]]:
    """Those that no published article answers. `article` is the one that is under way; `tried`, that there was one."""
    links = select(article_items.c.article_id).where(article_items.c.item_id == ticket_items.c.id)
    holder = links.where(article_items.c.held)
    generation = select(turns.c.generation).where(turns.c.id == ticket_items.c.turn_id).scalar_subquery()
    more = (holder.scalar_subquery().label("article"), links.exists().label("tried"), generation.label("generation"))
    query = _questions(*more, ticket_items.c.dismissed_by).where(
        ticket_items.c.reason.in_(("no_evidence", "conflict")),
        ticket_items.c.status == "open",
        ticket_items.c.created_at >= since,
        ~holder.join(articles).where(articles.c.state == "published").exists(),
    )
    return list(connection.execute(query.limit(MAX_QUESTIONS)))


def dismiss_questions(connection: Connection, items: Sequence[int], agent: str, now: float) -> None:
    """Takes them off the list of gaps. Their tickets stay as they are."""
    if _mark(connection, items, agent):
        audit.record(connection, agent, "dismiss_gap", "a gap", now, questions=len(items))


def restore_questions(connection: Connection, items: Sequence[int], agent: str, now: float) -> None:
    if _mark(connection, items, None):
        audit.record(connection, agent, "restore_gap", "a gap", now, questions=len(items))


def _mark(connection: Connection, items: Sequence[int], dismissed_by: str | None) -> int:
    marking = update(ticket_items).where(ticket_items.c.dismissed_by.is_distinct_from(dismissed_by))
    marking = marking.values(dismissed_by=dismissed_by)
    return sum(connection.execute(marking.where(ticket_items.c.id.in_(chunk))).rowcount for chunk in chunks(items))


def questions_of(connection: Connection, article: int) -> list[Row[Any]]:
    """The latest first."""
    own = select(article_items.c.item_id).filter_by(article_id=article)
    return list(connection.execute(_questions().where(ticket_items.c.id.in_(own)).limit(MAX_QUESTIONS)))


def count_answered(article: ColumnElement[int] | int) -> ScalarSelect[int]:
    linked = select(func.count()).select_from(article_items.join(ticket_items).join(tickets))
    return linked.where(article_items.c.article_id == article, _ANSWERED).scalar_subquery()


def sources_of(connection: Connection, article: int, most_tickets: int) -> Sources:
    own = questions_of(connection, article)
    firsts = {item.ticket_id: item for item in own if item.answered}.values()
    chosen = sorted(firsts, key=lambda item: item.closed_at)[-most_tickets:]
    threads = [_thread(connection, item, {each.id for each in own}) for item in reversed(chosen)]
    return Sources([item for n, item in enumerate(own) if n < _MAX_WORDINGS or item in chosen], threads)


def past_answers(connection: Connection, limit: int) -> list[str]:
    """Questions that the documents have answered, the latest first."""
    latest = select(turns.c.outcome, turns.c.record).order_by(turns.c.id.desc()).limit(4 * limit).subquery()
    records = connection.scalars(select(latest.c.record["parts"]).where(latest.c.outcome.in_(("answered", "partial"))))
    quoted = (part for parts in records for part in parts if any(card["revision"] for card in part["cards"]))
    return list(dict.fromkeys(part["question"] for part in quoted))[:limit]


def _thread(connection: Connection, item: Row[Any], own: set[int]) -> Thread:
    others = select(*ticket_items.c["id", "question", "reason", "created_at"])
    others = others.filter_by(ticket_id=item.ticket_id, status="open")
    said = (
        select(*messages.c["author", "agent", "text", "created_at"])
        .outerjoin_from(messages, outbox, outbox.c.message_id == messages.c.id)
        .where(messages.c.conversation_id == item.conversation_id, messages.c.kind == "text")
        .where(messages.c.author != "bot", messages.c.created_at.between(item.created_at, item.closed_at))
        .where(outbox.c.state.is_distinct_from("cancelled"))
    )
    return Thread(
        item,
        [other for other in connection.execute(others) if other.id not in own],
        list(connection.execute(said.order_by(messages.c.id).limit(_MAX_MESSAGES))),
    )


def _questions(*more: ColumnElement[Any]) -> Select[Any]:
    detail = (ticket_items.c.detail[name].label(name) for name in ("facts", "specialist", "conflicting"))
    return (
        select(*ticket_items.c["id", "ticket_id", "question", "reason", "created_at"], *detail, *more)
        .add_columns(*tickets.c["conversation_id", "status", "closed_at"], _ANSWERED.label("answered"))
        .add_columns(*conversations.c["language", "customer", "email"])
        .select_from(ticket_items.join(tickets).join(conversations))
        .order_by(ticket_items.c.id.desc())
    )
