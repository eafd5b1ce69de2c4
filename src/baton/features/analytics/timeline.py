"""One turn's events as steps on a line of time.

Each field that is shown is picked by name here, and all that a customer may have written goes through `mask`.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Row

from baton.coordinator.reply.blocks import Quote, plain
from baton.features.analytics.figures import OUTCOMES, named
from baton.features.analytics.traces import Trace
from baton.store.blocks import from_column
from baton.store.tables.ticket import REASONS

Mask = Callable[[str], str]
_TONES = {"answered": "good", "escalated": "bad", "declined": "plain"}


@dataclass(frozen=True)
class Step:
    title: str
    start: float  # milliseconds since the turn began
    end: float
    tone: str = "info"
    details: Sequence[tuple[str, str]] = ()
    handoff: str | None = None


@dataclass
class Lane:
    title: str
    question: str = ""
    steps: list[Step] = field(default_factory=list)


def timeline(trace: Trace, mask: Mask) -> list[Lane]:
    """A lane for each question, and one for what belongs to the turn as a whole."""
    first = trace.turns[0]
    lanes = [Lane(f"Question {n}", mask(part["question"])) for n, part in enumerate(first.record["parts"], 1)]
    for place, lane in enumerate(lanes):
        lane.steps += _steps([event for event in trace.events if event.part == place], mask)
    whole = Lane("The turn", steps=[_llm_call(event.data) for event in trace.events if event.kind == "llm"])
    for turn in trace.turns:
        ms = first.record["reply_ms"] + (turn.created_at - first.created_at) * 1000
        title = f"{'Follow-up' if turn.follows else 'Reply'}: {turn.outcome.replace('_', ' ')}"
        whole.steps.append(Step(title, ms if turn.follows else 0, ms, _TONES.get(turn.outcome, "warn")))
    return [*lanes, whole]


def masked_message(message: Row[Any], mask: Mask) -> str:
    """What the bot quoted from a public document, and the line that names it, stay as they are."""
    blocks = from_column(message.text, message.citations)
    return plain([b if isinstance(b, Quote) else b.model_copy(update={"text": mask(b.text)}) for b in blocks])


def _steps(events: Sequence[Row[Any]], mask: Mask) -> Iterator[Step]:
    since = 0.0
    for event in events:
        data, ms = event.data, event.ms or 0
        match event.kind:
            case "route":
                how = f"{data['routed_by']}, confidence {data['confidence']:.2f}"
                yield Step("Front desk", 0, ms, details=[("Intent", data["intent"] or "none"), ("Decided by", how)])
            case "handoff":
                yield _handoff(event, events, mask)
            case "guard":
                # Only a reason that some specialist has is sure to be a name; a remote agent can send any text.
                to, reason = (
                    data[key] if data["guard"] != "no_capability" else mask(data[key]) for key in ("to", "reason")
                )
                stopped = f"{named(data['sender'])} → {named(to)} ({reason})"
                yield Step(
                    f"Stopped by the guard: {data['guard'].replace('_', ' ')}", ms, ms, "bad", [("Handoff", stopped)]
                )
            case "order_book_skipped":
                yield Step("Order book skipped", since, ms, "warn", [("Cause", mask(data["cause"]))])
            case "decision":
                yield _decision(event, events, since, mask)
            case "wording":
                title, tone = ("Written answer", "good") if data["wording"] == "written" else ("Quotes kept", "warn")
                yield Step(title, data["started"], ms, tone, [("Why", _masked_quotes(data["why"], mask))])
        if event.kind in ("route", "outcome"):
            since = ms


def _masked_quotes(reason: str, mask: Mask) -> str:
    """A reason is in Baton's own words, but for what it quotes, which the LLM may have had from the customer."""
    return re.sub(r"(?s)“.*”", lambda quoted: mask(quoted[0]), reason)


def _handoff(event: Row[Any], events: Sequence[Row[Any]], mask: Mask) -> Step:
    data = event.data
    answers = [other for other in events if other.kind == "outcome" and other.handoff_id == event.handoff_id]
    facts = (
        f"{name} {value if name in ('product', 'region') else mask(value)}" for name, value in data["facts"].items()
    )
    outcomes = {"Resolved": "resolved", "NeedInfo": "needs details", "HandOff": "handed off", "Escalate": "escalated"}
    outcomes["Propose"] = "proposed an action"
    details = [
        ("Reason", f"{data['reason']}, hop {data['hop_count']}"),
        ("Facts", ", ".join(facts)),
        ("Outcome", ", then ".join(outcomes[answer.data["outcome"]] for answer in answers) or "none"),
    ]
    title, end = f"{named(data['from'])} → {named(data['to'])}", (answers or events)[-1].ms
    return Step(title, event.ms, end, "info" if answers else "warn", details, event.handoff_id)


def _decision(event: Row[Any], events: Sequence[Row[Any]], since: float, mask: Mask) -> Step:
    data, details = event.data, []
    for card in (other.data for other in events if other.kind == "card"):
        source = f"{card['document']}@{card['version']}: “{card['quote']}”"
        details.append(("Card", source if card["revision"] else f"Order book: {mask(card['quote'])}"))
    for aside in data["set_aside"]:
        source = f"{aside['document']}@{aside['version']}"
        details.append(("Set aside", f"{mask(source) if aside['why'] == 'unverified' else source} ({aside['why']})"))
    # The coordinator's own words name only documents, specialists and limits.
    own_words = data["reason"] in ("conflict", "ping_pong", "hop_limit", "timeout")
    details += [("Reason", REASONS.get(data["reason"], "")), ("Needs", data["need"] or "")]
    details.append(("Why", data["why"] if own_words else mask(data["why"])))
    start = event.ms if data["reason"] in ("timeout", "error") else since
    return Step(
        f"Coordinator: {OUTCOMES[data['status']].lower()}", start, event.ms, _TONES.get(data["status"], "warn"), details
    )


def _llm_call(call: dict[str, Any]) -> Step:
    used = f"{call['prompt_tokens']:,} prompt, {call['completion_tokens']:,} completion"
    details = [("Model", call.get("model", "")), ("Tokens", used), ("Failure", call["failure"] or "")]
    start = call.get("started", 0)
    return Step(
        f"LLM call to {call['purpose']}", start, start + call["ms"], "bad" if call["failure"] else "info", details
    )
