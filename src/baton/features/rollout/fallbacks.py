"""How the bot is doing, and the fall-back to draft when it does badly. Only a person lifts one."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, case, func, insert, select, update

from baton.features.accounts import audit
from baton.features.analytics.facts import judge_visit, latest
from baton.features.analytics.measures import Visit, decode
from baton.features.conversations.notices import post_notice
from baton.store.news import QueueChanged, report
from baton.store.tables import fallbacks, ticket_items, turns

MAX_TURNS = 20_000  # of a busy window only the latest count, which bounds the query


@dataclass(frozen=True)
class Rate:
    """It counts conversations, so that no single customer can raise it far."""

    count: int
    among: int

    @property
    def percent(self) -> float:
        return 100 * self.count / self.among if self.among else 0

    def passes(self, limit: float | None, min_count: int) -> bool:
        return limit is not None and self.among >= min_count and self.percent > limit


@dataclass(frozen=True)
class Health:
    not_helpful: Rate  # among those that the bot answered
    errors: Rate  # among those that it worked on
    since: float


def note_not_helpful(connection: Connection, conversation: str, turn: int | None, now: float) -> bool:
    """Marks an answer, whole or partial: with no `turn`, the latest. False if there is none."""
    answers = select(func.max(turns.c.id)).filter_by(conversation_id=conversation)
    if (last := connection.scalar(answers.where(turns.c.outcome.in_(("answered", "partial"))))) is None:
        return False
    marking = update(turns).filter_by(id=turn or last, conversation_id=conversation, not_helpful_at=None)
    if connection.execute(marking.values(not_helpful_at=now)).rowcount and turn in (None, last):
        visit = latest(connection, conversation, Visit)
        if visit and decode(visit.measure, visit.label).verdict != "staff":
            judge_visit(connection, visit, "unresolved")
    return True


def health(connection: Connection, window_seconds: float, now: float) -> Health:
    """What went before the last lift does not count, or the bot would fall back again at once."""
    since = max(now - window_seconds, connection.scalar(select(func.max(fallbacks.c.lifted_at))) or 0)
    floor = (connection.scalar(select(func.max(turns.c.id))) or 0) - MAX_TURNS
    failed = select(ticket_items.c.id).filter_by(turn_id=turns.c.id)
    failed = failed.where(ticket_items.c.reason.in_(("error", "timeout")))
    tests = (
        (turns.c.outcome == "answered") & turns.c.not_helpful_at.is_not(None),
        turns.c.outcome == "answered",
        turns.c.outcome.in_(("escalated", "partial")) & failed.exists(),
        turns.c.outcome != "with_human",
    )
    counts = (func.count(case((test, turns.c.conversation_id)).distinct()) for test in tests)
    row = connection.execute(select(*counts).where(turns.c.created_at >= since, turns.c.id > floor)).one()
    return Health(Rate(row[0], row[1]), Rate(row[2], row[3]), since)


def in_force(connection: Connection) -> Row[Any] | None:
    return connection.execute(select(fallbacks).filter_by(lifted_at=None)).first()


def history(connection: Connection, limit: int) -> list[Row[Any]]:
    return list(connection.execute(select(fallbacks).order_by(fallbacks.c.id.desc()).limit(limit)))


def fall_back(connection: Connection, cause: str, since: float, base_url: str, now: float) -> None:
    """Does nothing if another process has fallen back already, or if the rate was measured before the latest lift."""
    settled = select(fallbacks.c.id).where(fallbacks.c.lifted_at.is_(None) | (fallbacks.c.lifted_at > since))
    if connection.scalar(settled.limit(1)):
        return
    connection.execute(insert(fallbacks), {"cause": cause, "created_at": now})
    audit.record(connection, audit.BATON, "fall_back", "the roll-out", now, cause=cause)
    told = f"The bot has fallen back to draft: {cause}. Its replies now wait for an agent, until an admin lifts this."
    post_notice(connection, f"{told}\n{base_url}/console/rollout", now)
    report(QueueChanged())


def lift_fallback(connection: Connection, fallback: int, admin: str, now: float) -> None:
    """Names the one that the admin saw, so that a page left open does not lift a later one."""
    lifting = update(fallbacks).filter_by(id=fallback, lifted_at=None).values(lifted_at=now, lifted_by=admin)
    if connection.execute(lifting).rowcount:
        audit.record(connection, admin, "lift_fallback", "the roll-out", now)
        post_notice(connection, f"{admin} has lifted the fall-back to draft.", now)
        report(QueueChanged())
