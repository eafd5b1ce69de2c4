"""Words one reply from the parts' results: checked quotes or checked answers, inside fixed phrases."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

from baton.coordinator.actions.wording import about_action
from baton.coordinator.dispatch import Job
from baton.coordinator.reply.blocks import Block, Choice, Text, paragraphs, plain
from baton.coordinator.reply.quoting import quote, runs, under_written
from baton.coordinator.reply.record import Escalation, Event, Reply, Result, TurnOutcome, priority_of
from baton.coordinator.reply.wording import Wording
from baton.coordinator.state.guest_proof import CodeTried, CodeWanted
from baton.coordinator.team import Team
from baton.language.text import shorten
from baton.routing.envelope import Artifact
from baton.routing.intents import ALARMS, CHAT, COMPLAINT
from baton.routing.parts import Part
from baton.specialists.outcomes import Proposal

_ECHO = 110
_NOT_REPEATED = (*ALARMS, COMPLAINT, *CHAT)  # an angry or frightened customer is not read their own words
MAX_OPTIONS = 8
_MAX_PRODUCTS = 15


@dataclass(frozen=True)
class Response:
    """A reply that still lacks its ticket, since the customer hears of one only once it exists."""

    outcome: TurnOutcome
    blocks: Sequence[Block]
    wording: Wording
    results: Sequence[Result] = ()
    choices: Sequence[Choice] = ()
    events: Sequence[Event] = ()  # of the turn as a whole; each part has its own
    correction: bool = False  # the message takes back the one before
    objects: bool = False  # the message says that the last answer did not help
    settles: str | None = None  # a question on the ticket that the customer no longer needs answered
    withdraws: Sequence[int] = ()  # the undecided proposals that the message takes back or replaces
    jobs: Sequence[Job] = ()  # one for each result; that of a pending part is still running
    artifacts: Sequence[Artifact] = ()  # what such a part needs, if it has to start again
    code: CodeWanted | CodeTried | None = None  # a guest has asked for a code, or typed one

    @property
    def language(self) -> str:
        return self.wording.language

    @property
    def escalated(self) -> list[Result]:
        return [result for result in self.results if result.record.status == "escalated"]

    @property
    def asks_for_person(self) -> bool:
        return any(result.record.reason == "asked_for_human" for result in self.escalated)

    def without_ticket(self) -> "Response":
        """The parts that needed a person are declined, and the customer is told that nobody will come."""
        declined = {"status": "declined", "reason": None}
        results = [
            Result(part=each.part, record=each.record.model_copy(update=declined), events=each.events)
            if each.record.status == "escalated"
            else each
            for each in self.results
        ]
        promises = ("approval", "asked_for_human")
        said = [block for block in self.blocks if not (isinstance(block, Text) and block.phrase in promises)]
        blocks = paragraphs([said, [phrase(self.wording, "too_many_tickets")]])
        return replace(self, outcome=_outcome(results), blocks=blocks, results=results, choices=())

    def finish(self, ticket: int | None = None, already_told: bool = False, expect: str = "") -> Reply:
        """`expect` says when a person will be in."""
        blocks, escalation = list(self.blocks), None
        if reasons := list(dict.fromkeys(result.record.reason or "error" for result in self.escalated)):
            priority = priority_of(self.escalated)
            escalation = Escalation(reason=reasons[0], reasons=reasons, ticket=ticket, priority=priority)
            news = self.wording.say("ticket_again" if already_told else "ticket", ticket=ticket)
            if any(result.part.act in ALARMS for result in self.escalated):
                news = f"{self.wording.say('urgent')} {news}"
            blocks = _followed_by(blocks, news if already_told else f"{news} {expect}".rstrip())
        parts = [result.record for result in self.results]
        return Reply(outcome=self.outcome, reply=plain(blocks), blocks=blocks, parts=parts, escalation=escalation)


def compose(
    results: Sequence[Result],
    team: Team,
    wording: Wording,
    today: date,
    left_out: Sequence[str] = (),
    late: bool = False,
) -> Response:
    """With several questions, or one answered late, each answer stands under its question."""
    # Questions that get the very same words share them.
    bodies: dict[str, list[Block]] = {}
    questions: dict[str, list[Text]] = {}
    for result in results:
        body = _body(result, team, wording, today)
        bodies.setdefault(said := plain(body), body)
        question = Text(type="question", text=shorten(result.record.question, _ECHO))
        questions.setdefault(said, []).extend([] if result.part.intent in _NOT_REPEATED else [question])
    asked = {result.record.question for result in results if result.part.intent not in _NOT_REPEATED}
    echo = late or (len(bodies) > 1 and len(asked) > 1)
    groups = [[*dict.fromkeys(questions[said]), *body] if echo else body for said, body in bodies.items()]
    if left_out:
        unread = shorten(" / ".join(left_out), 200)
        groups.append([phrase(wording, "left_out", limit=team.front_desk.max_parts, questions=unread)])
    return Response(_outcome(results), paragraphs(groups), wording, results)


def phrase(wording: Wording, name: str, **values: object) -> Text:
    return Text(text=wording.say(name, **values), phrase=wording.instead.get(name, name))


def about_request(name: str, asked: Proposal, team: Team, wording: Wording) -> Text:
    labels = team.corpus.catalogue.products.labels
    items = wording.join(dict.fromkeys(labels.get(item.product, item.product) for item in asked.items), "and")
    return phrase(wording, name, order=asked.order, items=items, request=asked.title)


def _followed_by(blocks: list[Block], news: str) -> list[Block]:
    """What follows joins the same line if the text before it is a single line."""
    match blocks:
        case [Text() as only] if "\n" not in only.text:
            return [only.model_copy(update={"text": f"{only.text} {news}"})]
    return paragraphs([blocks, [Text(text=news)]])


def _outcome(results: Sequence[Result]) -> TurnOutcome:
    statuses = {result.record.status for result in results} - {"declined"}
    if not statuses:
        return "declined"
    if statuses == {"answered"}:
        return "chat" if all(result.part.intent in CHAT for result in results) else "answered"
    if statuses & {"answered", "pending"}:
        return "partial"
    return "escalated" if "escalated" in statuses else "clarify"


def _body(result: Result, team: Team, wording: Wording, today: date) -> list[Block]:
    record = result.record
    if said := about_action(result, team, wording):
        return [said]
    if record.intent in CHAT:
        return [_small_talk(result.part, team, wording)]
    if record.status == "answered":
        return list(_answer(result, wording, today))
    if record.status == "need_info":
        return [_question(result, team, wording)]
    if result.staff.proposal:
        return [about_request("approval", result.staff.proposal, team, wording)]
    if record.status == "escalated":
        name = result.part.act if result.part.act in (*ALARMS, COMPLAINT) else record.reason
        return [phrase(wording, name or "error", order=result.part.facts.order)]
    return [phrase(wording, record.status, shop=team.name)]


def _small_talk(part: Part, team: Team, wording: Wording) -> Text:
    if part.intent == "range":
        labels = team.corpus.catalogue.products.labels
        names = [label for code, label in labels.items() if code in (part.facts.products or labels)]
        name = "range" if len(names) <= _MAX_PRODUCTS else "range_in_part"
        return phrase(wording, name, shop=team.name, products=wording.join(names[:_MAX_PRODUCTS], "and"))
    helps_with = wording.say("helps_with_orders" if team.orders else "helps_with", shop=team.name)
    return phrase(wording, part.intent or "greeting", shop=team.name, helps_with=helps_with)


def _answer(result: Result, wording: Wording, today: date) -> Iterator[Block]:
    if result.written:
        yield Text(text=result.written)
    for run in runs(result.record.cards):
        if not run[0].revision:
            yield from (Text(text=card.quote) for card in run)
        elif result.written:
            yield under_written(run, result.unsaid, wording, result.part.facts)
        else:
            yield quote(run, wording, result.part.facts)
    for cover in result.cover:
        name = "cover_running" if today <= cover.last_day else "cover_ended"
        yield phrase(wording, name, start=cover.start, months=cover.months, last_day=cover.last_day)
    if window := result.window:
        name = "window_running" if today <= window.last_day else "window_ended"
        name += "" if window.exact else "_at_least"
        yield phrase(wording, name, start=window.start, last_day=window.last_day)
    notes = [wording.say("only_for", names=wording.join(result.only_for, "and"))] if result.only_for else []
    if notes := [*notes, *map(wording.say, result.notes)]:
        yield Text(text=" ".join(notes))
    if result.record.more:
        yield phrase(wording, "more")


def _question(result: Result, team: Team, wording: Wording) -> Text:
    record, catalogue = result.record, team.corpus.catalogue
    if record.need in ("product", "region"):
        names = catalogue.products if record.need == "product" else catalogue.regions
        if codes := (record.options or sorted(names.codes))[:MAX_OPTIONS]:
            name = "need_listed" if result.part.reply else f"need_{record.need}"
            return phrase(wording, name, options=wording.join(names.labels.get(c, c) for c in codes))
    if record.need == "order" and record.options:
        name = "order_not_found" if "order_not_found" in result.notes else "need_order_among"
        return phrase(wording, name, options=wording.say("comma").join(record.options))
    return phrase(wording, f"need_{record.need}" if record.need in ("order", "sign_in") else "need_detail")
