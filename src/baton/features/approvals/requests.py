"""A customer's requests as a turn or an agent meets them: which are open, making one, and taking one back."""

from collections.abc import Sequence

from sqlalchemy import Connection, func, select

from baton.coordinator.reply.record import Result
from baton.coordinator.take_backs import OpenRequest
from baton.features.approvals.decisions import DecisionRefusedError, withdraw_proposal
from baton.features.approvals.proposals import done_for_customer, open_for_customer, propose
from baton.features.tickets import ticket_actions, tickets
from baton.store.tables import conversations, inbox, messages, ticket_items, turns
from baton.store.tables.conversation import OWNER


def open_requests(
    connection: Connection, conversation: str, customer: str | None, edit_of: int | None
) -> list[OpenRequest]:
    """`edit_of` is the earlier message that the turn's own rewords."""
    edited = _asked_in(connection, conversation, edit_of) if edit_of else set()
    return [
        OpenRequest(
            stored.id,
            stored.proposal,
            undecided=stored.status == "proposed",
            here=conversation in stored.conversations,
            edited=stored.id in edited,
            done=stored.status == "paid",
        )
        for read in (open_for_customer, done_for_customer)
        for stored in read(connection, customer or "")
    ]


def are_undecided(connection: Connection, customer: str | None, proposals: Sequence[int]) -> bool:
    undecided = {stored.id for stored in open_for_customer(connection, customer or "") if stored.status == "proposed"}
    return undecided.issuperset(proposals)


def propose_for_customer(connection: Connection, ticket: int, agent: str, result: Result, now: float) -> None:
    """An agent's proposal. It takes the place of undecided ones of its kind for any of its items."""
    asked = result.staff.proposal
    assert asked is not None
    ticket_actions.claim_ticket(connection, ticket, agent, now)
    conversation = ticket_actions.find_ticket(connection, ticket).conversation_id
    customer = connection.execute(select(OWNER).where(conversations.c.id == conversation)).scalar_one()
    undecided = [stored for stored in open_for_customer(connection, customer) if stored.status == "proposed"]
    if any(asked.repeats(stored.proposal) and conversation in stored.conversations for stored in undecided):
        return
    turn = connection.scalar(select(func.max(turns.c.id)).filter_by(conversation_id=conversation))
    if turn is None:
        raise DecisionRefusedError("This conversation has no message left that a proposal could rest on.")
    item = tickets.add_item(connection, ticket, turn, result, now)
    made = propose(connection, conversation, item, customer, asked, now, agent)
    for stored in undecided:
        if stored.id != made and asked.overlaps(stored.proposal):
            withdraw_proposal(connection, stored.id, agent, now)


def _asked_in(connection: Connection, conversation: str, message: int) -> set[int]:
    """The proposals that any wording of this message asked for."""
    wordings = (
        messages.c.conversation_id == conversation,
        (messages.c.id == message) | (messages.c.edit_of == message),
    )
    taken = select(inbox.c.turn_id).join(messages).where(*wordings)
    follow_ups = select(turns.c.id).where(turns.c.follows.in_(taken))
    of_those = ticket_items.c.turn_id.in_(taken) | ticket_items.c.turn_id.in_(follow_ups)
    by_customer = ticket_items.c.detail["path"][0]["to"].as_string().is_not(None)  # an agent's has no handoff
    return set(connection.scalars(select(ticket_items.c.proposal_id).where(of_those, by_customer)))
