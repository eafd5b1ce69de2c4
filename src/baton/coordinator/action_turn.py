"""What a turn does for the request in hand, once the response is known."""

from dataclasses import replace

from baton.coordinator.actions.wording import reminder, yes_or_no
from baton.coordinator.compose import Response
from baton.coordinator.reply.blocks import paragraphs
from baton.coordinator.state.action_draft import drafted
from baton.coordinator.state.memory import Memory
from baton.coordinator.team import Team


def carried_on(response: Response, before: Memory, after: Memory, team: Team) -> tuple[Response, Memory]:
    """Keeps the request in hand. Its question is asked again under the answer to an aside."""
    is_aside = response.outcome not in ("chat", "declined")
    draft = None if response.asks_for_person else drafted(before.draft, response.results, is_aside)
    draft = draft if draft and draft.request.action in team.actions else None
    # The front desk would repeat the last question for "and the X1?", and take a detail for a product or a region.
    kept = {"draft": draft, "last": tuple(part for part in after.last if not part.request)}
    if draft and draft.is_open and draft.just_asked:
        after = after.model_copy(update={"open_question": None})
        response = replace(response, choices=[*yes_or_no(draft, response.wording), *response.choices[-1:]])
    elif draft and draft.is_open and response.outcome == "answered" and not after.rest:
        blocks = paragraphs([response.blocks, reminder(draft, team, response.wording)])
        response = replace(response, blocks=blocks, choices=yes_or_no(draft, response.wording))
    elif any(result.part.request for result in response.results) and response.outcome == "answered":
        response = replace(response, choices=())  # there is no answer to rate
    return response, after.model_copy(update=kept)
