"""Commits a turn: reply, events, ticket and outbox together, or none of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from sqlalchemy import Connection, bindparam, func, insert, select, update

from baton.coordinator.compose import Response
from baton.coordinator.reply.blocks import Choice
from baton.coordinator.reply.record import Event, Reply, Result, TurnRecord, priority_of
from baton.coordinator.state.guest_proof import CodeTried, CodeWanted
from baton.coordinator.state.memory import Memory
from baton.features.approvals import requests
from baton.features.approvals.automatic import propose_automatic
from baton.features.approvals.decisions import withdraw_proposal
from baton.features.approvals.proposals import propose
from baton.features.conversations.contact import should_ask_for_email
from baton.features.conversations.conversations import change_state, drop_late_parts
from baton.features.conversations.messages import has_notice, send
from baton.features.guests import codes
from baton.features.publishing.document_actions import note_answers
from baton.features.rollout.fallbacks import note_not_helpful
from baton.features.tickets import tickets
from baton.features.turns.held import Held, hold
from baton.features.turns.turn_facts import count_turn
from baton.features.turns.work import LatePart, Work
from baton.store.locks import WHOLE_STORE, conversation_lock, locking
from baton.store.news import Changed, QueueChanged, report
from baton.store.tables import conversations, events, inbox, late_parts, turns

# Built once: building a statement takes several times as long as running it.
_ADVANCE = update(conversations).where(
    conversations.c.id == bindparam("conversation"), conversations.c.version == bindparam("seen")
)
_ADD_TURN = insert(turns).returning(turns.c.id)
_KEEP_RECORD = update(turns).where(turns.c.id == bindparam("turn"))
_CONSUME = update(inbox).where(inbox.c.id == bindparam("row"))
_ADD_EVENTS = insert(events)


class ConversationMovedError(Exception):
    """An agent or another worker changed the conversation while this turn was being worked out."""


@dataclass(frozen=True)
class Decision:
    """A response, with what its commit needs."""

    response: Response
    context: Memory
    today: date
    config_version: str
    generation: str
    give_up_at: float
    notice: tuple[str, Choice] | None = None  # goes before the conversation's first reply
    expect: str = ""  # when a person will be in; follows the news of a ticket
    ask_email: Choice | None = None  # goes with the news of a ticket, until the customer has left an address
    held: Held | None = None  # outside live mode: what an agent gets in place of the customer


def _turn_lock(work: Work, decision: Decision, *_: object) -> Sequence[str]:
    """A turn that makes or withdraws a proposal locks everything, since it reads those of other conversations."""
    if decision.response.withdraws or any(result.staff.proposal for result in decision.response.results):
        return WHOLE_STORE
    return conversation_lock(work.conversation, work.channel, work.customer)


@locking(_turn_lock)
def commit_turn(connection: Connection, work: Work, decision: Decision, now: float) -> dict[int, int]:
    """Gives the id under which each pending part is stored, by the part's place."""
    response = decision.response
    report(Changed(work.conversation))
    if work.ticket or decision.held or response.escalated:
        report(QueueChanged())
    if not _take(connection, work, decision, now):
        return {}
    work = _with_code(connection, work, response.code, now)
    if response.correction:
        drop_late_parts(connection, work.conversation, _latest_turn(connection, work.conversation))
    if response.objects:  # before this turn is stored, which may be an answer too
        note_not_helpful(connection, work.conversation, None, now)
    turn, record = _store_turn(connection, work, decision, now)
    propose_automatic(connection, work.conversation, work.owner or "", turn, response.results, now)
    # After the new items, so that a ticket whose request was only corrected stays open.
    for proposal in response.withdraws:
        withdraw_proposal(connection, proposal, None, now)
    if work.state == "resolved" and not response.escalated:
        change_state(connection, work.conversation, "answer", now)
    _note_verdict(connection, work, None if decision.held else response.settles, now)
    if record.reply:
        _say(connection, work, decision, record, turn, now)
    connection.execute(_CONSUME, [{"row": each, "turn_id": turn, "done_at": now} for each in (work.id, *work.added)])
    _log(connection, work, decision, record, turn, now)
    note_answers(connection, record, turn, now)
    count_turn(connection, work, record, response.results, response.events, turn, now)
    return {
        place: _store_late_part(connection, work, decision, place, turn)
        for place, result in enumerate(response.results)
        if result.record.status == "pending"
    }


def _latest_turn(connection: Connection, conversation: str) -> int | None:
    """The latest that replied to a message, and not to a late part's result."""
    latest = select(func.max(turns.c.id)).where(turns.c.conversation_id == conversation, turns.c.follows.is_(None))
    turn: int | None = connection.scalar(latest)
    return turn


def _store_turn(connection: Connection, work: Work, decision: Decision, now: float) -> tuple[int, TurnRecord]:
    """A reply that names a ticket is finished after the turn is stored, since the ticket's items need the turn's id."""
    response = decision.response
    record = None if decision.held or response.escalated else _record(work, decision, response.finish(), now)
    row: dict[str, object] = {
        "conversation_id": work.conversation,
        "follows": work.follows,
        "outcome": response.outcome,
        "created_at": now,
        "config_version": decision.config_version,
        "generation": decision.generation,
        "record": record or {},
    }
    turn: int = connection.execute(_ADD_TURN, row).scalar_one()
    if record is None:
        record = _record(work, decision, _for_staff(connection, work, decision, turn, now), now)
        connection.execute(_KEEP_RECORD, {"turn": turn, "record": record})
    return turn, record


def _with_code(connection: Connection, work: Work, code: CodeWanted | CodeTried | None, now: float) -> Work:
    """Stores what a guest has asked for or tried. Gives the work with the order that is open from now on."""
    if isinstance(code, CodeWanted):
        codes.note_request(connection, work.conversation, code, now)
    elif code:
        codes.note_try(connection, work.conversation, code)
        return replace(work, guest=code.opens.key) if code.opens else work
    return work


def _record(work: Work, decision: Decision, reply: Reply, now: float) -> TurnRecord:
    return TurnRecord(
        **vars(reply),
        conversation=work.conversation,
        language=decision.response.language,
        mode=decision.held.mode if decision.held else "live",
        reply_ms=round((now - work.received_at) * 1000),
        llm_calls=sum(event.kind == "llm" for event in decision.response.events),
        handoffs=[handoff for result in decision.response.results for handoff in result.handoffs],
    )


def _take(connection: Connection, work: Work, decision: Decision, now: float) -> bool:
    """Raises the conversation's version, or ConversationMovedError if someone else has changed it during the turn.

    Gives False if the turn is about a late result that has since been dropped, so that there is nothing to commit.
    """
    values = {
        "conversation": work.conversation,
        "seen": work.version,
        "version": work.version + 1,
        "context": decision.context,
        "language": decision.response.language,
        "updated_at": now,
    }
    if work.late:
        reported = update(late_parts).where(late_parts.c.id == work.late.late_part, late_parts.c.state == "reported")
        if not connection.execute(reported.values(state="told")).rowcount:
            connection.execute(_CONSUME, {"row": work.id, "done_at": now})
            return False
    if not connection.execute(_ADVANCE, values).rowcount:
        raise ConversationMovedError(work.conversation)
    if decision.response.withdraws and not requests.are_undecided(connection, work.owner, decision.response.withdraws):
        raise ConversationMovedError(work.conversation)
    return True


def _say(connection: Connection, work: Work, decision: Decision, reply: Reply, turn: int, now: float) -> None:
    if decision.notice and not has_notice(connection, work.conversation):
        notice, person = decision.notice
        send(connection, work.conversation, "bot", notice, now, turn, kind="notice", choices=[person])
        if reply.reply == notice:
            return
    choices = list(decision.response.choices)
    if decision.ask_email and should_ask_for_email(connection, work.conversation):
        choices.append(decision.ask_email)
    send(connection, work.conversation, "bot", reply.reply, now, turn, blocks=reply.blocks, choices=choices)


def _note_verdict(connection: Connection, work: Work, settles: str | None, now: float) -> None:
    """Notes that the customer says whether an answer helped: by a button, or by calling off the question `settles`."""
    if settles and work.ticket and work.state != "human":
        if asked_in := tickets.turn_that_asked(connection, work.ticket, settles):
            _confirm_resolution(connection, work, {"turn": asked_in, "question": settles}, now)
    elif work.details.action == "solved" and work.state != "human":
        _confirm_resolution(connection, work, work.details.button, now)
    if work.details.action == "not_helpful":
        note_not_helpful(connection, work.conversation, work.details.button["turn"], now)


def _confirm_resolution(connection: Connection, work: Work, pressed: Mapping[str, Any], now: float) -> None:
    """Counts once, for the turn whose question it was, however often the customer says so."""
    if "question" in pressed:
        news = work.ticket and tickets.withdraw_item(connection, work.ticket, pressed["turn"], pressed["question"], now)
    else:
        news = not connection.scalar(select(events.c.id).filter_by(turn_id=pressed["turn"], kind="resolution"))
    if news:
        data = {"confirmed": True, "withdrew": pressed.get("question")}
        row = {"conversation_id": work.conversation, "turn_id": pressed["turn"], "kind": "resolution", "ms": 0}
        connection.execute(insert(events), {**row, "data": data, "at": now})


def _for_staff(connection: Connection, work: Work, decision: Decision, turn: int, now: float) -> Reply:
    response = decision.response
    told = work.follows is not None and tickets.turn_has_ticket(connection, work.follows)
    if response.escalated:
        ticket = _escalate(connection, work, response.escalated, turn, now)
    else:  # a held turn has a ticket even if none of its parts is an item
        assert decision.held
        ticket = work.ticket or tickets.open_ticket(connection, work.conversation, decision.held.mode, "normal", now)
    if decision.held:
        return hold(connection, work, decision.held, response, ticket, decision.expect, turn, now)
    change_state(connection, work.conversation, "ask_for_person" if response.asks_for_person else "escalate", now)
    return response.finish(ticket, told, decision.expect)


def _escalate(connection: Connection, work: Work, results: Sequence[Result], turn: int, now: float) -> int:
    """Adds the parts, and the proposals that they ask for, to the open ticket. It opens one if need be."""
    reason = results[0].record.reason or "error"
    ticket = tickets.open_ticket(connection, work.conversation, reason, priority_of(results), now)
    for result in results:
        item = tickets.add_item(connection, ticket, turn, result, now)
        if result.staff.proposal and work.owner:
            propose(connection, work.conversation, item, work.owner, result.staff.proposal, now)
    return ticket


def _log(connection: Connection, work: Work, decision: Decision, record: TurnRecord, turn: int, now: float) -> None:
    replied = Event(kind="reply", ms=record.reply_ms, data={"outcome": record.outcome, "escalation": record.escalation})
    placed: list[tuple[int | None, Event]] = [(None, event) for event in decision.response.events]
    placed += [
        (n, event) for n, result in enumerate(decision.response.results, work.first_place) for event in result.events
    ]
    shared = {
        "conversation_id": work.conversation,
        "turn_id": turn,
        "config_version": decision.config_version,
        "at": now,
    }
    rows = [
        {
            **shared,
            **vars(event),
            "part": event.data.get("part", part),
            "handoff_id": event.data.get("handoff_id"),
            "tokens": event.data.get("prompt_tokens", 0) + event.data.get("completion_tokens", 0),
        }
        for part, event in (*placed, (None, replied))
    ]
    connection.execute(_ADD_EVENTS, rows)


def _store_late_part(connection: Connection, work: Work, decision: Decision, place: int, turn: int) -> int:
    response, pending = decision.response, decision.response.results[place]
    stored = LatePart(
        result=Result(part=pending.part, record=pending.record), place=place, language=response.language,
        today=decision.today, artifacts=tuple(response.artifacts), held=decision.held is not None,
    )  # fmt: skip
    row = {"conversation_id": work.conversation, "turn_id": turn, "work": stored, "due_at": decision.give_up_at}
    running = {**row, "state": "running", "taken_by": work.taken_by}
    return int(connection.execute(insert(late_parts).returning(late_parts.c.id), running).scalar_one())
