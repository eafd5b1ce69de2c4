"""A short fault run on each set-up, and proof that its checks can fail. `benchmarks/faults` is the full one."""

import asyncio
import copy
from dataclasses import replace

import pytest
from faults.checks import Ledger, breaches
from faults.history import Fault, History, Sent, Takeover
from faults.run import Options, Run
from faults.telegram_run import TelegramRun

SHORT = Options(messages=90, conversations=6, seconds=600)


async def breaches_of(folder, **options):
    run = Run(replace(SHORT, **options), folder)
    history = await asyncio.to_thread(asyncio.run, run.perform())
    assert len(history.sent) >= SHORT.messages and history.payments and history.takeovers and history.streams
    assert "answered" in map(Ledger(history).fate, history.sent)
    # How soon work resumes depends on the machine. That it does, the other checks show.
    return {name: lines for name, lines in breaches(history).items() if name != "resumed"}


@pytest.mark.long
async def test_the_embedded_set_up_outlasts_a_hung_llm_a_full_disk_and_a_kill(tmp_path):
    faults = ("hang_llm", "fill_disk", "kill_payer")
    assert await breaches_of(tmp_path, setup="embedded", faults=faults, mount=False) == {}


@pytest.mark.long
@pytest.mark.usefixtures("postgres", "redis")
async def test_the_scaled_set_up_outlasts_the_loss_of_each_of_its_parts(tmp_path):
    faults = ("kill_web", "restart_redis", "crash_postgres", "kill_worker")
    assert await breaches_of(tmp_path, webs=1, faults=faults, environment=(("BATON_LEASE_SECONDS", "4"),)) == {}


@pytest.mark.long
async def test_each_update_from_telegram_is_stored_and_answered_once_through_errors_and_a_kill(tmp_path):
    run = TelegramRun(replace(SHORT, setup="telegram", messages=60, kills=1), tmp_path)
    await asyncio.to_thread(asyncio.run, run.perform())
    assert list(run.breaches.values()) == [[], [], []]
    assert all(run.counts[injected] for injected in ("429s", "502s", "repeats", "kills"))


def sound_history():
    """Two answers, a refund, a message during a takeover, and one that crashed its workers."""
    history = History(approved={"7"}, payments=[{"order_id": "7", "proposal_id": 1}], faults=[Fault("kill", 1.5, 1.5)])
    said = [
        ("k1", "customer", "Weight?", None), (None, "bot", "2 kg", 1),
        ("k2", "customer", "Cable?", None), (None, "bot", "180 cm", 2),
        ("k3", "customer", "Cursed?", None), (None, "bot", "Sorry", 3),
        ("a1", "agent", "Kim here", None), ("k4", "customer", "Weight?", None), ("a2", "agent", "Goodbye", None),
    ]  # fmt: skip
    messages = [
        {"id": n, "conversation_id": "c", "key": key, "author": author, "text": text, "turn_id": turn}
        for n, (key, author, text, turn) in enumerate(said, 1)
    ]
    asked, outcomes = [row for row in messages if row["author"] == "customer"], ["answered"] * 2 + ["escalated"]
    for turn, (row, answer) in enumerate(zip(asked, ["2 kg", "180 cm", None, "2 kg"], strict=True), 1):
        history.sent.append(Sent("c", row["key"], row["text"], answer, turn, True, ["…", "…"], turn + 0.6, not answer))
    history.takeovers = [Takeover("c", 3.8, 6, "Goodbye", 5)]
    history.transcripts = {"c": [{**row, "id": row["key"] or f"m-{row['id']}"} for row in messages]}
    history.streams = {"c": [(row["id"], 0) for row in messages]}
    history.rows = {
        "messages": messages,
        "inbox": [{"id": n, "message_id": row["id"], "turn_id": n} for n, row in enumerate(asked, 1)],
        "turns": [
            {"id": n, "conversation_id": "c", "follows": None, "outcome": outcome, "created_at": n + 0.5}
            for n, outcome in enumerate([*outcomes, "with_human"], 1)
        ],
        "late_parts": [],
        "items": [{"turn_id": 3, "reason": "error", "status": "open"}],
        "proposals": [{"order_id": "7", "status": "paid", "id": 1, "decided_at": 1, "told_at": 2}],
    }
    return history


def again(rows, **changes):
    rows.append(copy.copy(rows[0]) | changes)


def swap(rows, first, second):
    rows[first], rows[second] = rows[second], rows[first]


DOCTORED = {
    "a message is lost": ("consumed_once", lambda h: h.rows["messages"].pop(0)),
    "a retry is stored again": ("consumed_once", lambda h: again(h.rows["messages"], id=99)),
    "a message never has its turn": ("consumed_once", lambda h: h.rows["inbox"][0].update(turn_id=None)),
    "a turn runs twice": ("consumed_once", lambda h: again(h.rows["turns"], id=99)),
    "a follow-up has no late part": ("consumed_once", lambda h: again(h.rows["turns"], id=99, follows=1)),
    "a retry gets another reply": ("consumed_once", lambda h: h.sent[0].replies.append("other")),
    "a reply is wrong": ("answered_or_with_a_person", lambda h: h.transcripts["c"][1].update(text="7 kg")),
    "a ticket is missing": ("answered_or_with_a_person", lambda h: h.rows["items"].clear()),
    "the bot stays out unasked": ("answered_or_with_a_person", lambda h: h.takeovers.clear()),
    "messages are stored out of order": ("in_order", lambda h: swap(h.transcripts["c"], 0, 2)),
    "turns run out of order": ("in_order", lambda h: h.rows["inbox"][0].update(turn_id=3)),
    "a stream skips a message": ("in_order", lambda h: h.streams["c"].pop(1)),
    "a refund is paid twice": ("refunded_once", lambda h: again(h.payments, proposal_id=2)),
    "a refund is paid unapproved": ("refunded_once", lambda h: h.approved.clear()),
    "a refund is only called paid": ("refunded_once", lambda h: h.payments.clear()),
    "the bot speaks after a takeover": ("silent_after_takeover", lambda h: swap(h.transcripts["c"], 5, 6)),
    "a crashing message ends otherwise": ("poison_becomes_a_ticket", lambda h: h.rows["items"][0].update(reason="x")),
    "a waiting message takes too long": ("resumed", lambda h: setattr(h.sent[0], "replied_at", 32)),
    "the next message takes too long": ("resumed", lambda h: setattr(h.sent[1], "replied_at", 33)),
    "a refund takes too long": ("resumed", lambda h: h.rows["proposals"][0].update(told_at=32)),
    "a call gets HTTP 500": ("nothing_else", lambda h: h.mishaps.append("POST / got 500")),
}


@pytest.mark.parametrize("what", DOCTORED)
def test_the_checks_pass_a_sound_history_and_fail_a_doctored_one(what):
    history, (check, doctor) = sound_history(), DOCTORED[what]
    assert breaches(history) == {}
    doctor(history)
    assert check in breaches(history)
