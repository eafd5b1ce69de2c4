"""Every figure, with its definition. The tile, the chart, the CSV and the JSON are all worked out from these."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from baton.features.analytics import measures, sums
from baton.features.analytics.measures import STAGES, Question
from baton.features.analytics.sums import Statistic, Test, Unit, among
from baton.store.tables.ticket import RATINGS, REASONS

Group = tuple[str, str]  # its key in addresses and exports, and its name on the page


class Column(NamedTuple):
    key: str
    title: str
    unit: Unit
    statistic: Statistic


COUNT, SHARE = Column("count", "Count", "count", sums.count), Column("share", "Share", "share", sums.share)


@dataclass(frozen=True)
class Figure:
    key: str
    title: str
    definition: str
    measure: type
    unit: Unit
    statistic: Statistic  # is worked out from the labels that pass `counts`
    by: str  # what the breakdown's rows are
    group: Callable[[Any], Group | None]  # gives a label's row, or None to leave it out
    counts: Test = lambda _: True
    columns: Sequence[Column] = (COUNT, SHARE)
    order: Sequence[str] = ()  # of the rows' keys; otherwise the largest comes first
    notes: Callable[[Any], Sequence[str]] = lambda _: ()  # what a row's name lists, but does not split the row
    each: str = ""  # the heading of one conversation's own value in a list, if it has one

    def name_of(self, group: Group, labels: Iterable[Any]) -> str:
        notes = sorted({note for label in labels for note in self.notes(label)})
        return f"{group[1]} ({', '.join(notes)})" if notes else group[1]


OUTCOMES = {
    "answered": "Answered",
    "need_info": "Asked for details",
    "escalated": "Escalated",
    "declined": "Declined",
    "pending": "Unfinished",
    "partial": "Partial",
    "clarify": "Asked for details",
}
_ROUTES = {
    "rule": "A rule or a correction",
    "context": "The conversation so far",
    "classifier": "The classifier",
    "evidence": "The documents",
    "llm": "The LLM",
}
_STAGES = dict(zip(STAGES, ("Whole reply", "Front desk", "Specialists", "Checks", "One LLM call"), strict=True))
_VERDICTS = {
    "confirmed": "Bot, confirmed",
    "assumed": "Bot, assumed",
    "staff": "Went to staff",
    "unresolved": "Left unanswered",
}


def named(key: str) -> str:
    return key.replace("_", " ").capitalize()


def _plain(key: str, names: dict[str, str] | None = None) -> Group:
    return key, (names or {}).get(key) or named(key)


def _handoffs(question: Question) -> Group:
    hops = len(question.path)
    return str(hops), {0: "None", 1: "1 handoff"}.get(hops, f"{hops} handoffs")


def _loop(question: Question) -> Group | None:
    """The specialists that a question went round, whichever of them had it first."""
    if question.reason != "ping_pong":
        return None
    target = question.refused[0] if question.refused else None
    last_had_it = max((place for place, name in enumerate(question.path) if name == target), default=0)
    members = sorted(set(question.path[last_had_it:]))
    names = [*map(named, members)]
    if len(names) == 2:
        return "+".join(members), " ⇄ ".join(names)
    return "+".join(members), f"A loop of {', '.join(names)}" if names[1:] else f"{names[0]}, to itself"


def _route(question: Question) -> Group:
    steps = ["front_desk", *question.path]
    return ">".join([*steps, question.status]), " → ".join([*map(named, steps), OUTCOMES[question.status]])


def _lateness(question: Question) -> Group | None:
    if question.reason == "timeout":
        return "timed_out", "Timed out"
    if question.status == "pending":
        return "unfinished", "Late, and unfinished"
    return ("late", "Late, then followed up") if question.late else None


def _specialist(label: Any) -> Group:
    return _plain(label.specialist)


def _durations(unit: Unit) -> tuple[Column, ...]:
    return (
        Column("mean", "Mean", unit, sums.mean),
        Column("median", "Median", unit, sums.percentile(0.5)),
        Column("p95", "95th", unit, sums.percentile(0.95)),
    )


_ESTIMATES = "The mean is exact. The median and 95th percentile are the mean of the narrow bucket that holds that rank."
_TOKENS = (
    Column("prompt", "Prompt", "count", sums.prompt_tokens),
    Column("completion", "Completion", "count", sums.completion_tokens),
)

# fmt: off
SECTIONS: dict[str, tuple[Figure, ...]] = {
    "Handoffs": (
        Figure(
            "questions", "Questions",
            "Each question in a customer's message, on the day of the first reply to it. Greetings, thanks and "
            "messages to an agent are left out. When the bot asks for a detail, the customer's answer counts as a "
            "question again. The diagram follows each from the front desk through its specialists to how it ended.",
            Question, "count", sums.count, "Path", _route,
        ),
        Figure(
            "handoffs", "Handoffs for each question",
            "Handoffs divided by questions. The front desk's own is the first. One that a guard stopped, a retry and "
            "the coordinator's second ask do not count. A question that no specialist was given has none.",
            Question, "mean", sums.mean_handoffs, "Handoffs", _handoffs, order="0123",
        ),
        Figure(
            "ping_pong", "Ping-pong rate",
            "The share of questions that were stopped because a specialist was about to get them a second time for "
            "the same reason. Each row names the specialists that it went round, in either direction, and the reasons "
            "given for sending it back.",
            Question, "share", sums.share, "Specialists and reasons", _loop, counts=lambda q: q.reason == "ping_pong",
            notes=lambda q: q.refused[1:],
        ),
        Figure(
            "escalations", "Escalation rate",
            "The share of questions that went on a ticket, including requests for a person and for a refund. It stays "
            "counted if the customer withdraws it. A conversation that staff take over by themselves is no "
            "escalation. In draft or off, every question is one, even if an agent sends the bot's suggestion.",
            Question, "share", sums.share, "Reason", lambda q: q.reason and _plain(q.reason, REASONS),
            counts=lambda q: q.status == "escalated",
        ),
    ),
    "Outcomes": (
        Figure(
            "visits", "Visits",
            "A visit is a run of questions in one conversation. It ends after 24 hours with no question and no open "
            "ticket, and counts once, on the day when it began. Its outcome can change later. It went to "
            "staff if it had a ticket that the customer did not withdraw.",
            measures.Visit, "count", sums.count, "Outcome", lambda v: _plain(v.verdict, _VERDICTS), order=[*_VERDICTS],
        ),
        Figure(
            "confirmed_resolutions", "Bot resolutions, confirmed",
            "The share of visits that needed no staff, and in which the customer pressed “That solved it” after their "
            "last question. Only channels with buttons can have any.",
            measures.Visit, "share", sums.share, "First specialist",
            lambda v: _specialist(v) if v.verdict == "confirmed" else None, counts=lambda v: v.verdict == "confirmed",
        ),
        Figure(
            "assumed_resolutions", "Bot resolutions, assumed",
            "The share of visits that needed no staff, whose last question was answered in full, and of which the "
            "customer has not said whether that helped. They may simply have given up.",
            measures.Visit, "share", sums.share, "First specialist",
            lambda v: _specialist(v) if v.verdict == "assumed" else None, counts=lambda v: v.verdict == "assumed",
        ),
        Figure(
            "first_response", "First human response",
            "The mean time from the opening of a ticket to an agent's first reply, by the clock, on the day when it "
            "was opened. The bot's replies, claims, notes and approvals do not count. Tickets that have had no reply "
            f"are shown apart, and those that staff opened are left out. {_ESTIMATES}",
            measures.Ticket, "seconds", sums.mean, "Tickets",
            lambda t: ("no_reply", "No reply from an agent") if t.bucket is None else _plain(t.reason, REASONS),
            counts=lambda t: t.bucket is not None, columns=(COUNT, *_durations("seconds")), each="Waited",
        ),
        Figure(
            "ratings", "Rated good",
            "Of the resolved tickets that customers rated, the share rated good. A ticket counts once, on the day of "
            "the first tap, with the value of the last.",
            measures.Rating, "share", sums.share, "Rating", lambda r: _plain(RATINGS[r.rating]),
            counts=lambda r: r.rating == max(RATINGS), order=[*RATINGS.values()],
        ),
    ),
    "Routing and speed": (
        Figure(
            "routing", "Routed without the LLM",
            "The share of questions that the front desk routed by a cheaper stage than the LLM. Each question counts "
            "under the one stage that decided.",
            Question, "share", sums.share, "Decided by", lambda q: _plain(q.routed_by, _ROUTES),
            counts=lambda q: q.routed_by != "llm", order=[*_ROUTES],
        ),
        Figure(
            "partial_answers", "Partial answers",
            "Of the first replies to messages with a question, the share that answered only some of it, or said that "
            "the rest would follow.",
            measures.FirstReply, "share", sums.share, "First reply", lambda r: _plain(r.outcome, OUTCOMES),
            counts=lambda r: r.outcome == "partial",
        ),
        Figure(
            "timeouts", "Timeouts",
            "The share of questions that went to staff because give_up_seconds passed. A late question only missed "
            "deadline_seconds. It is unfinished while it runs, and if a takeover or a correction drops it.",
            Question, "share", sums.share, "Past the deadline", _lateness, counts=lambda q: q.reason == "timeout",
            order=("late", "unfinished", "timed_out"),
        ),
        Figure(
            "latency", "Time to reply",
            "The mean time from storing a message with a question to storing the first reply, including any wait for "
            "more text. The front desk is timed for each message; specialists, and the coordinator's checks of their "
            f"cards, for each question, late ones too. LLM calls lie within those stages. {_ESTIMATES}",
            measures.Latency, "ms", sums.mean, "Stage", lambda t: _plain(t.stage, _STAGES),
            counts=lambda t: t.stage == "reply", columns=_durations("ms"), order=STAGES, each="Took",
        ),
    ),
    "Sources": (
        Figure(
            "stale_sources", "Stale sources met",
            "How often a version that has expired, been superseded or not yet taken effect matched a question and was "
            "set aside. Each version counts once for each question.",
            measures.Stale, "count", sums.count, "Version",
            lambda s: (f"{s.document}:{s.why}", f"{s.document} ({s.why.replace('_', ' ')})"),
        ),
        Figure(
            "conflicting_sources", "Conflicting sources met",
            "Questions that went to staff because applicable documents of equal rank disagree.",
            measures.Conflict, "count", sums.count, "Documents",
            lambda c: ("+".join(c.documents), " and ".join(c.documents)),
        ),
    ),
    "LLM": (
        Figure(
            "llm_calls", "LLM calls",
            "Calls made during turns, failed ones too. A call that routes belongs to the front desk; one that reads, "
            "to the last specialist that had its question.",
            measures.LlmCall, "count", sums.count, "Specialist", _specialist,
            columns=(COUNT, Column("failed", "Failed", "count", among(lambda call: call.failed, sums.count))),
        ),
        Figure(
            "llm_tokens", "LLM tokens",
            "Prompt and completion tokens as the server reported them. Where it reported none, the prompt is "
            "estimated at four bytes a token.",
            measures.LlmCall, "count", sums.tokens, "Specialist", _specialist, columns=_TOKENS, each="Tokens",
        ),
        Figure(
            "llm_cost", "LLM cost",
            "Tokens times each model's price as it now stands under analytics.llm_prices in baton.yaml. If a model "
            "that was used has no price, no cost is given.",
            measures.LlmCall, "money", sums.cost, "Specialist", _specialist,
            columns=(Column("cost", "Cost", "money", sums.cost),), each="Cost",
        ),
    ),
}
# fmt: on
FIGURES = {figure.key: figure for section in SECTIONS.values() for figure in section}
