"""The facts of one turn, written in its own commit with one insert."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection, insert, select

from baton.coordinator.reply.record import CardRecord, Event, Result, SetAside, TurnRecord
from baton.features.analytics import measures
from baton.features.analytics.facts import BLANK, current_visit, judge_visit, latest
from baton.features.analytics.measures import Label, Latency, Question, Verdict, Visit, bucket, decode, encode
from baton.features.analytics.tallies import withdraw
from baton.features.turns.work import Work
from baton.knowledge.force import STALE
from baton.routing.intents import CHAT, FRONT_DESK, OBJECTION, SETTLED
from baton.store.tables import facts, tickets
from baton.store.tables.ticket import AUTOMATIC

_INSERT = insert(facts)


@dataclass
class _Sheet:
    shared: dict[str, Any]
    rows: list[dict[str, Any]] = field(default_factory=list)

    def add(self, label: Label, specialist: str, **values: object) -> None:
        self.rows.append({**self.shared, **encode(label), "specialist": specialist, **values})

    def time(self, stage: str, ms: float, specialist: str, **values: object) -> None:
        self.add(Latency(stage, bucket(ms)), specialist, amount=max(0, ms), **values)


def count_turn(
    connection: Connection,
    work: Work,
    record: TurnRecord,
    results: Sequence[Result],
    events: Sequence[Event],
    turn: int,
    now: float,
) -> None:
    """A follow-up's facts go to the turn that it follows."""
    shared = {"conversation_id": work.conversation, "channel": work.channel, "language": record.language}
    sheet = _Sheet({**BLANK, **shared, "turn_id": work.follows or turn, "at": now})
    asked = {n: each for n, each in enumerate(results, work.first_place) if each.part.intent not in CHAT}
    first = next(map(_specialist, asked.values()), FRONT_DESK)
    routed = next((event.ms for event in events if event.kind == "route"), None)
    _count_questions(connection, sheet, work, asked, routed or 0, now)
    if asked and not work.late:
        sheet.add(measures.FirstReply(record.outcome), first)
        sheet.time("reply", record.reply_ms, first)
    if routed is not None:
        sheet.time("routing", routed, first)
    _count_llm_calls(sheet, events, results)
    if record.escalation and record.escalation.ticket != work.ticket:
        _count_ticket(sheet, record.escalation.ticket, record, results, first)
    is_solved = work.details.action == "solved" or any(each.part.intent == SETTLED for each in results)
    if asked:
        _continue_visit(connection, sheet, _verdict(work, record, [*asked.values()][-1]), first, now)
    elif is_solved and work.state != "human":
        _confirm_visit(connection, work.conversation)
    if sheet.rows:
        connection.execute(_INSERT, sheet.rows)


def _count_ticket(sheet: _Sheet, ticket: int | None, record: TurnRecord, results: Sequence[Result], first: str) -> None:
    """A held turn may open a ticket while all its parts are pending, or with none."""
    causes = ((each.record.reason, _specialist(each)) for each in results if each.record.status == "escalated")
    reason, owner = next(causes, (None, first))
    sheet.add(measures.Ticket(reason or record.mode, None), owner, subject=ticket)


def _specialist(result: Result) -> str:
    return str(result.handoffs[-1]["to"]) if result.handoffs else FRONT_DESK


def _count_questions(
    connection: Connection, sheet: _Sheet, work: Work, asked: dict[int, Result], routed: float, now: float
) -> None:
    """A late result replaces the fact that its question is pending, and keeps that fact's times."""
    for place, result in asked.items():
        pending = work.follows and latest(connection, work.conversation, Question, turn_id=work.follows, subject=place)
        if pending:
            withdraw(connection, pending.id)
        since, at = (pending.amount, pending.at) if pending else (routed, now)
        _count_question(sheet, result, since, late=work.late is not None, subject=place, at=at)


def _count_question(sheet: _Sheet, result: Result, since: float, late: bool, **which: object) -> None:
    record, specialist = result.record, _specialist(result)
    last = {event.kind: event for event in result.events}
    stopped = last.get("guard") if record.reason == "ping_pong" else None
    label = Question(
        record.routed_by,
        tuple(handoff["to"] for handoff in result.handoffs),
        record.status,
        record.reason,
        late or record.status == "pending",
        (stopped.data["to"], stopped.data["reason"]) if stopped else (),
    )
    sheet.add(label, specialist, amount=since if record.status == "pending" else 0, **which)
    if result.handoffs and "decision" in last:
        # A specialist that timed out or failed has had the question until the very end.
        ended = last["decision"].ms
        answered = last["outcome"].ms if "outcome" in last and record.reason not in ("timeout", "error") else None
        sheet.time("specialists", (ended if answered is None else answered) - since, specialist, **which)
        if answered is not None:
            sheet.time("checks", ended - answered, specialist, **which)
    for aside in record.set_aside:
        if aside.why in STALE:
            sheet.add(measures.Stale(_named(aside), aside.why), specialist, **which)
    if sides := sorted({_named(card) for card in result.staff.conflicting}):
        sheet.add(measures.Conflict(tuple(sides[:4])), specialist, **which)


def _named(source: CardRecord | SetAside) -> str:
    return f"{source.document[:120]}@{source.version[:40]}"


def _count_llm_calls(sheet: _Sheet, events: Sequence[Event], results: Sequence[Result]) -> None:
    owners = {result.part.question: _specialist(result) for result in results}
    for call in (event.data for event in events if event.kind == "llm"):
        owner = FRONT_DESK if call["purpose"] == "route" else owners.get(call["question"], FRONT_DESK)
        label = measures.LlmCall(owner, call["model"], call["failure"] is not None)
        sheet.add(label, owner, amount=call["prompt_tokens"], extra=call["completion_tokens"])
        sheet.time("llm", call["ms"], owner)


def _verdict(work: Work, record: TurnRecord, last: Result) -> Verdict:
    """What a visit would be if it ended with this turn."""
    if record.escalation or work.ticket:
        return "staff"
    # A follow-up may answer its own part while another part still waits for a detail from the customer.
    lacks_a_detail = work.late and work.context.waiting
    answered = record.outcome == "answered" and last.record.status == "answered"
    return "assumed" if answered and not lacks_a_detail and last.part.act != OBJECTION else "unresolved"


def _continue_visit(connection: Connection, sheet: _Sheet, verdict: Verdict, specialist: str, now: float) -> None:
    if visit := current_visit(connection, sheet.shared["conversation_id"], now):
        needed_staff = decode(visit.measure, visit.label).verdict == "staff"
        judge_visit(connection, visit, "staff" if needed_staff else verdict, now)
    else:
        sheet.add(Visit(verdict, specialist), specialist, until=now)


def _confirm_visit(connection: Connection, conversation: str) -> None:
    """A ticket that the customer has withdrawn needed nobody."""
    if visit := latest(connection, conversation, Visit):
        own = select(tickets.c.id).where(
            tickets.c.conversation_id == conversation, tickets.c.status.not_in(("withdrawn", AUTOMATIC))
        )
        needed = own.where((tickets.c.status == "open") | (tickets.c.closed_at >= visit.at))
        if connection.scalar(needed.limit(1)) is None:
            judge_visit(connection, visit, "confirmed")
