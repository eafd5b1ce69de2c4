"""Counts SQLite's own steps, which unlike time do not depend on how busy the machine is."""

from collections import Counter

import pytest

from baton.bot.channels.widget import WIDGET, visitor_chats
from baton.coordinator.state.memory import Memory
from baton.features.conversations import messages, outbox, receiving
from baton.features.conversations.receiving import Details, Incoming, turn_record
from baton.features.turns import commit
from baton.features.turns.turn import Turn
from baton.features.turns.work import Work, next_work, with_addition

NOW = 1_800_000_000.0


def take_turn(connection, number, decision):
    """All that the store does for one message, for the API's caller, the widget and the courier."""
    key = f"m{number}"
    visitor_chats.destination(
        connection, visitor_chats.own_conversations(connection, "widget", "ann") or ["c1"], key, None
    )
    received = receiving.receive_message(connection, Incoming("c1", "Hello", "widget", key, "ann", recipient="c1"), NOW)
    work = next_work(connection, "c1")
    with_addition(connection, work, 4)
    messages.view(connection, "c1", work.message - 1)
    commit.commit_turn(connection, work, decision, NOW)
    assert next_work(connection, "c1") is None
    assert turn_record(connection, received, True).outcome == decision.response.outcome
    assert messages.view(connection, "c1", work.message).messages
    while parcel := outbox.next_to_send(connection, "c1"):
        outbox.piece_sent(connection, parcel, True)


def steps_of(connection, number, decision):
    raw, steps, running = connection.connection.driver_connection, Counter(), [""]
    raw.set_trace_callback(lambda statement: running.append(" ".join(statement.split())[:90]))
    raw.set_progress_handler(lambda: steps.update(running[-1:]), 1)
    take_turn(connection, number, decision)
    raw.set_progress_handler(None, 1)
    raw.set_trace_callback(None)
    return steps


@pytest.mark.sqlite_only
@pytest.mark.parametrize("escalates", [False, True])
async def test_the_store_does_no_more_for_a_conversations_200th_turn_than_for_its_10th(open_bot, escalates):
    bot = await open_bot()
    work = Work(1, "c1", "How heavy is the L1?", Details(), 0, NOW, "widget", None, "bot", 0, Memory(), NOW, None)
    turn = Turn(work, bot.app.shop, None, NOW, WIDGET)
    decision = turn.apologise("a test") if escalates else await turn.decide()
    assert decision.response.outcome == ("escalated" if escalates else "answered")

    def converse(connection):
        counted = []
        for number in range(1, 201):
            if number in (10, 200):
                counted.append(steps_of(connection, number, decision))
            else:
                take_turn(connection, number, decision)
        return counted

    early, late = await bot.app.database.write(converse)

    assert late.total() <= 1.1 * early.total(), (late - early).most_common(8)
