"""What the bot says about a request for an action. The shop's sentences and the customer's details stay as they are."""

from baton.coordinator.reply.blocks import Block, Choice, Text
from baton.coordinator.reply.record import Result
from baton.coordinator.reply.wording import Wording
from baton.coordinator.state.action_draft import Draft
from baton.coordinator.team import Team
from baton.routing.parts import Part
from baton.specialists.actions import in_language

PRESSED = "request"  # the key under which a yes or no button has its request's fingerprint


def about_action(result: Result, team: Team, wording: Wording) -> Text | None:
    """None where the words for any other part will do."""
    record, asked = result.record, result.staff.proposal
    if not result.part.is_action or result.part.intent not in team.actions:
        return None
    if record.need in ("detail", "confirmation"):
        return _question(result.part, team, wording)
    if asked:
        name = "action_noted" if record.status == "escalated" else "action_sent"
        return Text(text=wording.say(name, request=asked.title, order=asked.order), phrase=name)
    if record.reason == "no_capability" and result.part.facts.purchased:
        return Text(text=wording.say("action_not_now", order=result.part.facts.order), phrase="action_not_now")
    return None


def reminder(draft: Draft, team: Team, wording: Wording) -> list[Block]:
    """The open question once more, under the answer to another."""
    question = _question(draft.part, team, wording)
    return [question.model_copy(update={"text": wording.say("action_reminder", question=question.text)})]


def yes_or_no(draft: Draft | None, wording: Wording) -> list[Choice]:
    if draft is None or draft.stage != "confirmation":
        return []
    return [
        Choice("option", wording.say(label), {PRESSED: draft.fingerprint, "agrees": agrees})
        for label, agrees in (("button_yes", True), ("button_no", False))
    ]


def _question(part: Part, team: Team, wording: Wording) -> Text:
    assert part.request is not None
    action, language = team.actions[part.request.action], wording.language
    labels = team.corpus.catalogue.products.labels
    order = {"order": part.facts.order, "items": wording.join([labels.get(c, c) for c in part.facts.products], "and")}
    if field := action.missing(part.request):
        question = in_language(action.ask[field], language)
        return Text(text=wording.say("action_detail", question=question, **order), phrase="action_detail")
    lines = [wording.say("action_repeated", request=in_language(action.description, language), **order)]
    lines += [
        wording.say("action_field", question=in_language(question, language), value=part.request.fields[field])
        for field, question in action.ask.items()
    ]
    return Text(text="\n".join([*lines, wording.say("action_confirm")]), phrase="action_confirm")
