"""Plays cases through the desk, and for each failure finds the stage that lost it."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass

from baton.coordinator.checks.verify import Quote
from baton.coordinator.reply.record import CardRecord, TurnRecord
from baton.features.analytics.traces import last_trace
from baton.features.conversations.receiving import Desk, Incoming
from baton.features.evaluation.cases import Case, Expectation, Verdict, cites, judge, says
from baton.knowledge.corpus import Corpus
from baton.routing.intents import CHAT, HUMAN, ORDER_INTENTS
from baton.store.database import Database

STAGES = ("split", "route", "retrieve", "read", "reconcile")


@dataclass(frozen=True)
class Played:
    case: Case
    expected: Expectation
    record: TurnRecord
    verdict: Verdict
    failed: list[str]
    stage: str | None
    ms: float
    offers_article: bool = False  # one of the related articles has the expected answer


async def play(cases: Sequence[Case], desk: Desk, database: Database, corpus: Corpus) -> list[Played]:
    played = []
    for case in cases:
        conversation = secrets.token_hex(8)
        for expected in case.turns:
            started = time.perf_counter()
            received = await desk.receive(
                Incoming(conversation, expected.say, "terminal", None, case.customer, case.today)
            )
            await desk.record(conversation, received)
            ms = (time.perf_counter() - started) * 1000
            record = await desk.record(conversation, received, settled=True)
            verdict, failed = judge(expected, record)
            stage = None
            if failed:
                events = await database.read(last_trace, conversation)
                read = [hit for event in events if event.kind == "search" for hit in event.data["read"]]
                stage = _lost_at(expected, record, verdict, _cards(read, corpus))
            offered = _offers_article(expected, record, corpus)
            played.append(Played(case, expected, record, verdict, failed, stage, ms, offered))
    return played


def gives_answer(card: CardRecord, expected: Expectation, record: TurnRecord | None = None) -> bool:
    """Whether the card is from an expected source and says something expected that the reply does not."""
    unsaid = [entry for entry in expected.says if not (record and says(record.reply, entry))]
    sourced = not expected.cites or any(cites([card], entry) for entry in expected.cites)
    return sourced and (not expected.says or any(says(f"{card.section} {card.quote}", entry) for entry in unsaid))


def _offers_article(expected: Expectation, record: TurnRecord, corpus: Corpus) -> bool:
    texts = {
        card: " ".join(f"{passage.section} {passage.text}" for passage in revision.passages)
        for card in (card for part in record.parts for card in part.related)
        for revision in corpus.revisions
        if revision.id == card.revision
    }
    return any(
        (not expected.cites or any(cites([card], entry) for entry in expected.cites))
        and all(says(f"{record.reply} {text}", entry) for entry in expected.says)
        for card, text in texts.items()
    )


def _cards(read: list[tuple[str, int, float]], corpus: Corpus) -> list[CardRecord]:
    wanted = {(revision, number) for revision, number, _ in read}
    return [Quote.of(e).record() for e in corpus.index.entries if (e.revision.id, e.number) in wanted]


def _lost_at(expected: Expectation, record: TurnRecord, verdict: Verdict, read: list[CardRecord]) -> str:
    """A best guess, since a test states what the reply holds and not how to get there."""
    reasons = record.escalation.reasons if record.escalation else []
    fewest = max(1, len(expected.cites)) + (expected.outcome == ["partial"])
    if record.parts and not fewest <= len(record.parts) <= max(fewest, len(expected.says)):
        return "split"
    elsewhere = any(part.intent in (None, HUMAN, *CHAT, *ORDER_INTENTS) for part in record.parts)
    about_order = ["orders"] in expected.cites or ["orders"] in expected.never_cites
    not_for_documents = {"declined", "chat", "with_human", "approval", "asked_for_human"}
    if not record.parts or elsewhere or about_order or not_for_documents & {*expected.outcome, *expected.escalation}:
        return "route"
    if (
        verdict == "forbidden"
        or "conflict" in (*reasons, *expected.escalation)
        or "clarify" in (record.outcome, *expected.outcome)
    ):
        return "reconcile"
    return "retrieve" if expected.cites and not any(gives_answer(card, expected, record) for card in read) else "read"
