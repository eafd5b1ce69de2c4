"""Gaps that can be dismissed, corrections that are never held out, and stored visits judged by today's rules."""

import json
from itertools import groupby
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"

_DAY = 24 * 3600
_ENDED_DECLINED = """
SELECT visit.* FROM facts AS visit
JOIN facts AS asked ON asked.conversation_id = visit.conversation_id AND asked.measure = 'Question'
WHERE visit.measure = 'Visit' AND (visit.label LIKE '["assumed"%' OR visit.label LIKE '["confirmed"%')
  AND asked.at = visit.until AND asked.label LIKE '%],"declined",%'
  AND NOT EXISTS (
    SELECT 1 FROM facts AS later
    WHERE later.conversation_id = asked.conversation_id AND later.measure = 'Question'
      AND later.at = asked.at AND later.id > asked.id
  )
"""
_BESIDE_TICKETS = """
SELECT * FROM facts WHERE measure = 'Visit' AND conversation_id IN (
  SELECT conversation_id FROM facts WHERE measure = 'Visit' GROUP BY conversation_id HAVING count(*) > 1
) AND conversation_id IN (SELECT conversation_id FROM tickets)
ORDER BY conversation_id, at
"""
_TICKETS = "SELECT created_at, closed_at FROM tickets WHERE conversation_id = :conversation ORDER BY id"
_UNCOUNT = """
UPDATE tallies SET times = times - 1
WHERE grain = :grain AND measure = 'Visit' AND period = :period AND label = :label
  AND channel = :channel AND language = :language AND specialist = :specialist
"""


def upgrade() -> None:
    op.add_column("ticket_items", sa.Column("dismissed_by", sa.Text(), nullable=True))
    op.execute("UPDATE corrections SET status = 'accepted' WHERE status = 'held_out'")
    for visit in _run(_ENDED_DECLINED).all():
        _judge(visit, "unresolved", visit.until)
    for conversation, visits in groupby(_run(_BESIDE_TICKETS).all(), key=lambda visit: visit.conversation_id):
        _join(list(visits), _run(_TICKETS, conversation=conversation).all())


def _join(visits: list[Any], tickets: list[Any]) -> None:
    """A question that came within a day of the end of a long ticket was counted as a new visit."""
    runs = [[visits[0]]]
    for visit in visits[1:]:
        busy_until = runs[-1][-1].until
        for opened, closed in tickets:
            if opened - busy_until <= _DAY:
                busy_until = max(busy_until, closed or visit.at)
        if visit.at - busy_until <= _DAY:
            runs[-1].append(visit)
        else:
            runs.append([visit])
    for first, *others in (run for run in runs if run[1:]):
        verdicts = [json.loads(visit.label)[0] for visit in (first, *others)]
        _judge(first, "staff" if "staff" in verdicts else verdicts[-1], others[-1].until)
        for visit in others:
            _uncount(visit)
            _run("DELETE FROM facts WHERE id = :id", id=visit.id)


def _judge(visit: Any, verdict: str, until: float) -> None:
    """With no day, the fact is tallied anew."""
    _uncount(visit)
    label = json.dumps([verdict, visit.specialist], separators=(",", ":"), ensure_ascii=False)
    _run(
        "UPDATE facts SET label = :label, until = :until, day = NULL WHERE id = :id",
        label=label,
        until=until,
        id=visit.id,
    )


def _uncount(visit: Any) -> None:
    if not visit.day:
        return
    filters = {name: getattr(visit, name) for name in ("channel", "language", "specialist")}
    _run(_UNCOUNT, grain="all", period=visit.day, label=visit.label, **dict.fromkeys(filters, ""))
    _run(_UNCOUNT, grain="day", period=visit.day, label=visit.label, **filters)
    _run(_UNCOUNT, grain="month", period=visit.day[:7], label=visit.label, **filters)


def _run(statement: str, **values: object) -> Any:
    return op.get_bind().execute(sa.text(statement), values)
