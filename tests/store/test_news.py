"""Whoever must hear of a commit is told, whatever the caller does."""

import asyncio
import threading

import pytest

from baton.features.conversations.receiving import Incoming, receive_message
from baton.store.news import Changed, TurnDue, report
from support import eventually

pytestmark = pytest.mark.both_stores


@pytest.fixture
def heard(database):
    news = []
    database.on_commit = news.extend
    return news


async def test_a_stored_message_is_reported_before_the_write_returns(database, heard):
    row = await database.write(receive_message, Incoming("c1", "Hello"), 1)
    assert heard == [TurnDue("c1", row), Changed("c1")]


async def test_an_action_that_fails_reports_nothing_and_those_beside_it_report_once(database, heard):
    def act(connection, name):
        report(Changed(name), Changed(name))
        if name == "bad":
            raise ValueError(name)

    await asyncio.gather(*(database.write(act, name) for name in ("a", "bad", "b")), return_exceptions=True)
    assert sorted(each.conversation for each in heard) == ["a", "b"]


async def test_news_waits_for_the_commit_and_outlasts_a_caller_that_is_cancelled(database, heard):
    begun, may_end = threading.Event(), threading.Event()

    def slow(connection):
        report(Changed("c1"))
        begun.set()
        may_end.wait(30)

    writing = asyncio.create_task(database.write(slow))
    await eventually(begun.is_set)
    writing.cancel()
    await asyncio.wait([writing])
    before = list(heard)
    may_end.set()
    assert (before, await eventually(lambda: heard)) == ([], [Changed("c1")])
