"""Commits a turn whose reply the customer does not get: one line that names the ticket, and a suggestion for staff."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, func, insert, select

from baton.coordinator.compose import Response
from baton.coordinator.reply.blocks import Block, Text, paragraphs, plain
from baton.coordinator.reply.record import Escalation, Mode, PartRecord, Reply, Result, priority_of
from baton.features.conversations.conversations import change_state
from baton.features.turns.work import Work
from baton.specialists.outcomes import Reason
from baton.store.blocks import to_column
from baton.store.tables import inbox, suggestions, turns
from baton.store.tables import tickets as ticket_rows

# Staff see the mode as the reason. Callers get the nearest of the reasons that a turn record may have.
_FOR_CALLERS: dict[str, Reason] = {"draft": "approval", "off": "no_capability"}


@dataclass(frozen=True)
class Held:
    """The suggested reply. It is kept out of the `Response`, so that no channel or turn record can show it."""

    mode: Mode
    blocks: Sequence[Block] = ()  # none: the bot has nothing to suggest
    results: Sequence[Result] = ()
    language: str = ""


def hold(
    connection: Connection, work: Work, held: Held, response: Response, ticket: int, expect: str, turn: int, now: float
) -> Reply:
    """Gives what the customer is told. The blocks of `response` are those said in any mode, as about a refused file."""
    if held.blocks:
        _suggest(connection, work, held, ticket, turn, now)
    if work.state == "human":
        return Reply(outcome="with_human", reply=plain(response.blocks), blocks=list(response.blocks))
    told = work.ticket is not None and _was_told(connection, work.conversation, ticket, turn)
    change_state(connection, work.conversation, "escalate", now)
    news = Text(text=f"{response.wording.say('held', ticket=ticket)} {expect}".rstrip(), phrase="held")
    blocks = paragraphs([response.blocks, [] if told else [news]])
    parts = [_for_callers(result.record, held.mode) for result in response.results]
    reasons = list(dict.fromkeys(part.reason or "error" for part in parts)) or [_FOR_CALLERS[held.mode]]
    escalation = Escalation(reason=reasons[0], reasons=reasons, ticket=ticket, priority=priority_of(response.escalated))
    return Reply(outcome="escalated", reply=plain(blocks), blocks=blocks, parts=parts, escalation=escalation)


def _for_callers(record: PartRecord, mode: Mode) -> PartRecord:
    route = record.model_dump(include={"question", "intent", "specialist", "routed_by"})
    return PartRecord(**route, status="escalated", reason=_FOR_CALLERS.get(record.reason or mode, record.reason))


def _was_told(connection: Connection, conversation: str, ticket: int, turn: int) -> bool:
    """Whether an earlier held turn has already told the customer of this ticket."""
    opened = select(ticket_rows.c.created_at).filter_by(id=ticket).scalar_subquery()
    earlier = select(turns.c.id).filter_by(conversation_id=conversation).where(turns.c.id != turn)
    earlier = earlier.where(turns.c.created_at >= opened, turns.c.record["mode"].as_string() != "live")
    return connection.scalar(earlier.limit(1)) is not None


def _suggest(connection: Connection, work: Work, held: Held, ticket: int, turn: int, now: float) -> None:
    taken = inbox.c.turn_id == work.follows if work.late else inbox.c.id.in_((work.id, *work.added))
    answers = select(func.max(inbox.c.message_id)).where(inbox.c.conversation_id == work.conversation, taken)
    row = {"conversation_id": work.conversation, "ticket_id": ticket, "turn_id": turn, "created_at": now}
    suggested = {
        "answers": connection.scalar(answers) or 0,
        "text": plain(held.blocks),
        "citations": to_column(held.blocks),
        "results": [result.model_dump(mode="json", include={"part", "record"}) for result in held.results],
        "language": held.language,
    }
    connection.execute(insert(suggestions), {**row, **suggested, "status": "open"})
