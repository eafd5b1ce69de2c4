"""The one way in: a message and the conversation's memory go in, and a response and the new memory come out."""

import asyncio
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any

from baton.coordinator import choices, reopen
from baton.coordinator.action_turn import carried_on
from baton.coordinator.actions.replies import GoesOn, Phrase, read_reply
from baton.coordinator.actions.requests import with_requests
from baton.coordinator.briefing import allowance_for
from baton.coordinator.compose import Response, about_request, compose, phrase
from baton.coordinator.described import with_described_product
from baton.coordinator.dispatch import dispatch
from baton.coordinator.guest_turn import Heard, carried, hear
from baton.coordinator.onward import with_its_passages
from baton.coordinator.reactions import move_made, safety_advice, unless_it_missed, unless_it_opens
from baton.coordinator.reply.blocks import ChoiceKind, paragraphs
from baton.coordinator.reply.record import Event, Result, TurnOutcome
from baton.coordinator.reply.wording import Wording
from baton.coordinator.rest import asks_for_rest, fitted
from baton.coordinator.state.guest_proof import CodeCheck
from baton.coordinator.state.memory import Memory, Rest, as_when_asked, awaiting, remember, unless_repeated
from baton.coordinator.take_backs import OpenRequest, OpenRequests, Reckoning, concerns_requests, no_requests
from baton.coordinator.team import Team, TurnContext
from baton.coordinator.written import with_written_answers
from baton.knowledge.finding.finder import Finder
from baton.language.llm import Llm
from baton.language.models import sharing_vectors
from baton.language.text import language_of, shorten
from baton.routing.envelope import Artifact
from baton.routing.intents import FRONT_DESK, HUMAN, OBJECTION, REQUESTS, SETTLED, TAKE_BACK
from baton.routing.parts import Context, Part, Routing
from baton.routing.rules import Situation
from baton.specialists.actions import MAX_VALUE
from baton.specialists.orders import Guest

MAX_MESSAGE = 4096
_FORGET_REPEATS_AFTER = 6 * 3600


@dataclass(frozen=True)
class Message:
    """What the customer typed, or the label of the choice that they pressed."""

    text: str
    pressed: ChoiceKind | None = None
    data: Mapping[str, Any] = field(default_factory=dict)  # of that choice
    edited: bool = False  # it is a new wording of an earlier message


@dataclass(frozen=True)
class Occasion:
    """Who writes, where and when."""

    today: date
    conversation: str = ""  # none in a trial
    customer: str | None = None  # or the `key` of a guest who has opened an order
    channel: str = "api"
    has_ticket: bool = False
    staffed: bool = True
    language: str | None = None  # of the customer's device, until their words show one
    idle_seconds: float = 0  # since the turn before
    instead: Mapping[str, str] = field(default_factory=dict)  # the phrases that this chat says in place of others
    whole: bool = False  # no answer is cut short, since nobody could ask for the rest
    requests: OpenRequests = no_requests  # reads the customer's open refunds and claims
    resolved: bool = False  # the conversation's ticket has been resolved, and nothing has been said since
    codes: CodeCheck | None = None  # checks a guest's code; None where no guest can open an order
    anonymous: bool = False  # nobody can show on this channel who they are

    @property
    def situation(self) -> Situation:
        return Situation(self.customer is not None, self.channel, self.has_ticket, self.staffed)


async def respond(
    team: Team, message: Message, memory: Memory, occasion: Occasion, llm: Llm | None = None
) -> tuple[Response, Memory]:
    """It stores nothing. A part that misses the deadline is `pending`, and its job in `Response.jobs` runs on."""
    wording = wording_for(team, message, memory, occasion)
    match message.pressed:
        case "person":
            return _person(team, message.text, memory, occasion.today, wording), memory
        case "solved":
            return _solved(message.data, memory, occasion, wording)
        case "not_helpful":
            return replace(fixed("chat", "not_helpful", wording), choices=[choices.person(wording)]), memory
        case "related":
            return await _related(team, message.data, memory, occasion, wording)
        case "more":
            return await _rest(team, choices.rest_of(message.data), memory, occasion, wording)
        case "option":
            memory = as_when_asked(memory, message.data)
    if not message.text.strip():
        return fixed("clarify", "empty", wording), memory
    if len(message.text) > MAX_MESSAGE:
        return fixed("clarify", "too_long", wording, limit=MAX_MESSAGE), memory
    if (
        memory.rest
        and not (occasion.whole or message.pressed)
        and asks_for_rest(message.text, team.phrases, memory.language or "")
    ):
        wording = wording_for(team, replace(message, pressed="more"), memory, occasion)
        return await _rest(team, memory.rest, memory, occasion, wording)
    with sharing_vectors():
        return await _answer(team, message, memory, occasion, llm)


def follow_up(team: Team, late: Result, memory: Memory, occasion: Occasion, language: str) -> tuple[Response, Memory]:
    """The response to a part that missed its deadline, once it has ended."""
    calls = [event for event in late.events if event.kind == "llm"]
    late = late.model_copy(update={"events": [event for event in late.events if event.kind != "llm"]})
    results, rest = fitted([late], wording := team.phrases.in_language(language, occasion.instead), occasion.whole)
    memory = awaiting(memory, results).model_copy(update={"rest": rest or memory.rest})
    response = compose(results, team, wording, occasion.today, late=True)
    response = replace(response, choices=choices.under(response, memory, rest, team), events=calls)
    return carried_on(response, memory, memory, team)


def fixed(outcome: TurnOutcome, name: str | None, wording: Wording, **values: object) -> Response:
    """A response that is one phrase, or none."""
    return Response(outcome, [phrase(wording, name, **values)] if name else [], wording)


def wording_for(team: Team, message: Message, memory: Memory, occasion: Occasion) -> Wording:
    """A button's label is not the customer's own words, so it says nothing about their language."""
    text = "" if message.pressed else message.text[:MAX_MESSAGE]
    known = memory if language_of(text) else Context(language=memory.language or occasion.language)
    return team.phrases.in_language(team.front_desk.language(text, known), occasion.instead)


async def _answer(
    team: Team, message: Message, memory: Memory, occasion: Occasion, model: Llm | None
) -> tuple[Response, Memory]:
    """Reads the message first as a reply to the bot: a guest's proof, or a detail of the request in hand."""
    if model and model.patient:
        team = replace(team, deadline_seconds=team.give_up_seconds, partial_answers=False)
    memory = _as_of_now(memory, occasion)
    if heard := await _heard_from_guest(team, message, memory, occasion):
        memory, occasion = _with_guest(heard, memory, occasion)
    reply = (heard and heard.reply) or await read_reply(message.text, message.data, memory, team)
    if reply:  # an address says nothing about the customer's language
        message = replace(message, pressed="option")
    if isinstance(reply, Phrase):
        said = fixed("chat", reply.name, wording_for(team, message, memory, occasion), limit=MAX_VALUE)
        return said, memory.model_copy(update={"draft": reply.draft, "proof": memory.proof if reply.draft else None})
    llm = allowance_for(team, model, message.text, memory, occasion.customer)
    # A specialist over HTTP fetches its artifacts from the store, which knows no trial.
    artifacts = (_chat_digest(occasion.conversation, memory),) if occasion.conversation else ()
    turn_context = TurnContext(
        team, Finder(team.corpus, llm), occasion.today, occasion.customer, artifacts, anonymous=occasion.anonymous
    )
    routing = await _route(message.text, reply, memory, occasion, turn_context)
    return await _answer_parts(routing, message, memory, occasion, turn_context, heard)


async def _route(
    text: str, reply: GoesOn | None, memory: Memory, occasion: Occasion, turn_context: TurnContext
) -> Routing:
    """The front desk gets all of a message but its `reply` to the bot, whose parts are known already."""
    if reply and not reply.besides:
        return Routing(reply.parts, memory.language or "")
    team, text = turn_context.team, reply.besides if reply else text
    routing = await team.front_desk.receive(
        text, memory, occasion.situation, turn_context.evidence, turn_context.finder.llm
    )
    parts = await asyncio.to_thread(with_requests, routing, text, memory, team) if team.actions else routing.parts
    return replace(routing, parts=(*parts, *(reply.parts if reply else ())))


async def _answer_parts(
    routing: Routing,
    message: Message,
    before: Memory,
    occasion: Occasion,
    turn_context: TurnContext,
    guest: Heard | None,
) -> tuple[Response, Memory]:
    """Has each part answered, and makes one response and the new memory of the results."""
    team = turn_context.team
    parts = await _to_dispatch(routing, before, turn_context, guest)
    ms = round(turn_context.elapsed() * 1000, 1)
    events = [Event(kind="route", ms=ms, data={"part": n, **vars(part)}) for n, part in enumerate(parts)]
    wording = _without_repeats(wording_for(team, message, before, occasion), before, occasion)

    jobs = await dispatch(parts, turn_context, wording.language)
    ended = unless_it_opens([job.snapshot() for job in jobs], routing.if_unsure)
    correction = routing.correction or _calls_off(ended, before)
    ended, withdrawn = await _with_take_backs(ended, message, before, occasion, routing.correction)
    ended += await safety_advice(ended, turn_context, wording.language)
    whole = [unless_repeated(unless_it_missed(result, message.text, before), before) for result in ended]
    shown, rest = fitted(whole, wording, occasion.whole)
    shown = await with_written_answers(shown, turn_context, wording.language)
    events += turn_context.llm_events()

    memory = remember(before, whole, wording.language, rest).model_copy(update={"move": move_made(whole, before.move)})
    wording, memory, code = carried(guest, whole, wording, memory) if guest else (wording, memory, None)

    response = compose(shown, team, wording, occasion.today, routing.left_out)
    told = [about_request(each.proposal.phrase("taken_back"), each.proposal, team, wording) for each in withdrawn]
    response = replace(
        response,
        blocks=paragraphs([told, response.blocks]),
        choices=choices.under(response, memory, rest, team),
        events=events,
        correction=correction,
        objects=before.move == "answered" and any(result.part.act == OBJECTION for result in whole),
        settles=before.unsure.question if before.unsure and any(p.intent == SETTLED for p in parts) else None,
        withdraws=[each.id for each in withdrawn],
        jobs=jobs,
        artifacts=turn_context.artifacts,
        code=code,
    )
    return carried_on(response, before, memory, team)


def _as_of_now(memory: Memory, occasion: Occasion) -> Memory:
    """Takes in what has happened since the last turn: a long pause, or the ticket's end."""
    if occasion.idle_seconds > _FORGET_REPEATS_AFTER:
        memory = memory.model_copy(update={"asked": (), "draft": None, "proof": None})
    if memory.unsure and not occasion.has_ticket:
        memory = memory.model_copy(update={"unsure": None})
    return memory.model_copy(update={"move": "resolved"}) if occasion.resolved else memory


def _with_guest(heard: Heard, memory: Memory, occasion: Occasion) -> tuple[Memory, Occasion]:
    """A guest's message may open an order, or turn away from the one that is open."""
    if heard.reply:  # it is no repeat of the question, however often the code is wrong
        memory = memory.model_copy(update={"asked": (), "open_question": None})
    if (owner := heard.owner(occasion.customer)) != occasion.customer:
        occasion = replace(occasion, customer=owner, requests=no_requests)
    return memory, occasion


def _without_repeats(wording: Wording, before: Memory, occasion: Occasion) -> Wording:
    """A customer who has just been told of a ticket, or invited to say more, is not told so in the same words again."""
    if before.move == "escalated" and occasion.has_ticket:
        wording = wording.once_more()
    return replace(wording, instead={**wording.instead, "topic": "need_detail"}) if before.opening else wording


async def _to_dispatch(routing: Routing, memory: Memory, turn_context: TurnContext, guest: Heard | None) -> list[Part]:
    # Take-backs come last, so that the other parts' results keep the places of their jobs.
    parts = sorted(routing.parts, key=lambda part: part.intent == TAKE_BACK)
    parts = guest.questions_among(parts) if guest else parts
    if not any(part.reply or part.onward or part.facts.wants for part in parts):
        return parts
    return await asyncio.to_thread(_narrowed, parts, memory, turn_context.team, turn_context.today, routing.language)


def _narrowed(parts: list[Part], memory: Memory, team: Team, today: date, language: str) -> list[Part]:
    """Adds what only the documents can tell: the product that is described, and the passages that come next."""
    described = (with_described_product(part, memory, team.corpus, today) for part in parts)
    return [with_its_passages(part, team.corpus, today, language) for part in described]


async def _heard_from_guest(team: Team, message: Message, memory: Memory, occasion: Occasion) -> Heard | None:
    """A button's label gives no number, address or code."""
    if not occasion.codes:
        return None
    text = "" if message.pressed else message.text
    return await hear(text, memory, occasion.codes, team.corpus.catalogue, Guest.of(occasion.customer))


def _calls_off(results: list[Result], before: Memory) -> bool:
    """Whether the message takes back a request whose order is still being looked up, and which has no proposal yet."""
    unconfirmed = any(part.intent in REQUESTS and not part.facts.purchased for part in before.last)
    return unconfirmed and any(result.part.intent == TAKE_BACK for result in results)


async def _with_take_backs(
    results: list[Result], message: Message, before: Memory, occasion: Occasion, correction: bool
) -> tuple[list[Result], list[OpenRequest]]:
    if not (message.edited or concerns_requests(results, before, correction)):
        return results, []
    # With a ticket open, an agent may be dealing with a request that is no proposal.
    unmatched = None if occasion.has_ticket else "no_request" if occasion.customer else "no_request_as_guest"
    requests = await occasion.requests() if occasion.customer else ()
    return Reckoning(results, before, requests, correction, unmatched).settle()


def _solved(
    pressed: Mapping[str, Any], memory: Memory, occasion: Occasion, wording: Wording
) -> tuple[Response, Memory]:
    """Under an answer to a question that waits for a person, the button also takes that question back."""
    settles = pressed.get("settles") if occasion.has_ticket else None
    response = replace(fixed("chat", SETTLED if settles else "solved", wording), settles=settles)
    is_over = memory.unsure and memory.unsure.question in (settles, pressed.get("question"))
    return response, memory.model_copy(update={"unsure": None}) if is_over else memory


def _person(team: Team, text: str, memory: Memory, today: date, wording: Wording) -> Response:
    result = Result.of(Part(text, memory.facts, HUMAN, FRONT_DESK, "rule"), "escalated", "asked_for_human")
    result.staff.why = "".join(f"after asking “{shorten(part.question, 300)}”" for part in memory.last[-1:])
    return compose([result], team, wording, today)


async def _related(
    team: Team, offered: Mapping[str, Any], memory: Memory, occasion: Occasion, wording: Wording
) -> tuple[Response, Memory]:
    """Shows what was offered, without claiming that it is the answer. So the turn has no part."""
    result = await asyncio.to_thread(reopen.related, offered, team, occasion.today, wording.language)
    if result is None:
        return fixed("chat", "related_gone", wording), memory
    results, rest = fitted([result], wording, occasion.whole, offered["turn"])
    blocks = [phrase(wording, "related"), *compose(results, team, wording, occasion.today).blocks]
    after = choices.after_related(offered["turn"], result.part.question, rest, wording)
    return Response("chat", blocks, wording, choices=after), memory.model_copy(update={"rest": rest})


async def _rest(
    team: Team, owed: tuple[Rest, ...], memory: Memory, occasion: Occasion, wording: Wording
) -> tuple[Response, Memory]:
    """Goes on with the first answer that was cut short. Any others wait their turn."""
    first, others = owed[0], owed[1:]
    result = await asyncio.to_thread(reopen.rest, first, team, occasion.today, wording.language)
    results, rest = fitted([result] if result else [], wording, occasion.whole, first.offered_in)
    memory = memory.model_copy(update={"rest": (*rest, *others)})
    response = compose(results, team, wording, occasion.today) if result else fixed("chat", "rest_gone", wording)
    if others and not rest:
        question = shorten(others[0].part.question, 110)
        response = replace(response, blocks=[*response.blocks, phrase(wording, "more_for", question=question)])
    if not result:
        return replace(response, choices=[*choices.more(memory.rest, wording), choices.person(wording)]), memory
    if first.offered_in is not None:
        after = choices.after_related(first.offered_in, first.part.question, memory.rest, wording)
        return Response("chat", response.blocks, wording, choices=after), memory
    return replace(response, choices=choices.under(response, memory, memory.rest, team)), memory


def _chat_digest(conversation: str, context: Context) -> Artifact:
    """What a specialist may know of the conversation so far. It never gets the transcript."""
    content = {"facts": context.facts.shown(), "earlier_questions": [shorten(p.question, 300) for p in context.last]}
    return Artifact(f"a-{secrets.token_hex(8)}", conversation, "chat_digest", content)
