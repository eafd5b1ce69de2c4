"""Whatever agents do, in whatever order and from however stale a page, tickets and conversations agree."""

from contextlib import suppress
from unittest.mock import Mock

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import select

from baton.features.accounts import accounts
from baton.features.conversations import receiving
from baton.features.conversations.conversations import change_state, find_conversation
from baton.features.tickets import ticket_actions, tickets
from baton.store.database import Database
from baton.store.tables import metadata

PHRASES = Mock(**{"in_language.return_value.say.return_value": "Back"})
ACTIONS = {
    "claim": ticket_actions.claim_ticket,
    "follow_up": ticket_actions.follow_up,
    "reply": lambda c, ticket, agent, now: ticket_actions.reply_on_ticket(c, ticket, agent, "Hello", (), None, now),
    "take": lambda c, ticket, agent, now: ticket_actions.reassign_ticket(c, ticket, agent, agent, now),
    "unassign": lambda c, ticket, agent, now: ticket_actions.reassign_ticket(c, ticket, agent, None, now),
    "release": lambda c, ticket, agent, now: ticket_actions.release_ticket(c, ticket, agent, 10**6, PHRASES, bool, now),
    "resolve": lambda c, ticket, agent, now: ticket_actions.resolve_ticket(c, ticket, agent, 10**6, Mock(), {}, now),
}


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    database = Database(f"sqlite:///{tmp_path_factory.mktemp('store') / 'baton.db'}")
    yield database
    database.close()


@given(st.lists(st.tuples(st.sampled_from(list(ACTIONS)), st.integers(1, 2), st.sampled_from(["mia", "leo"]))))
def test_the_bot_is_silent_only_while_one_open_ticket_keeps_the_customer_in_the_queue(database, steps):
    with database.engine.connect() as connection:  # never committed, so each example starts afresh
        for name in ("mia", "leo"):
            accounts.add_account(connection, name, "agent", "test", 0)
        receiving.receive_message(connection, receiving.Incoming("c1", "Hello"), 0)
        tickets.open_ticket(connection, "c1", "no_evidence", "normal", 0)
        change_state(connection, "c1", "escalate", 0)
        for now, (action, ticket, agent) in enumerate(steps, 1):
            done = False
            with suppress(ticket_actions.TicketMovedError, ticket_actions.UnknownTicketError):
                ACTIONS[action](connection, ticket, agent, now)
                done = True
            state = find_conversation(connection, "c1").state
            waiting = connection.execute(select(metadata.tables["tickets"]).filter_by(status="open")).all()
            assert len(waiting) == (state in ("waiting", "human"))
            assert state == "human" or not any(row.assignee for row in waiting)
            if done and action in ("claim", "reply", "take"):
                assert [(row.id, row.assignee) for row in waiting] == [(ticket, agent)]
