"""The request that a conversation has in hand."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from pydantic import BaseModel

from baton.coordinator.reply.record import Result
from baton.language.text import digest
from baton.routing.intents import TAKE_BACK
from baton.routing.parts import Part, Request

# After `filed` and `declined` it is kept for a while, since the customer may yet correct it.
Stage = Literal["order", "detail", "confirmation", "filed", "declined"]
_STAGES: dict[str | None, Stage] = {"detail": "detail", "confirmation": "confirmation"}
_MAX_ASIDES = 3


class Draft(BaseModel, frozen=True):
    part: Part
    stage: Stage
    asides: int = 0  # the customer's other questions since the bot last asked
    just_asked: bool = True  # nothing else has been said since

    @property
    def request(self) -> Request:
        assert self.part.request is not None
        return self.part.request

    @property
    def is_open(self) -> bool:
        return self.stage in ("detail", "confirmation")

    @property
    def fingerprint(self) -> str:
        """Tells whether a button stands under the request as it is now."""
        return digest(self.request.action, self.part.facts.order or "", repr(sorted(self.request.fields.items())))[:16]

    def agreed(self) -> Part:
        return replace(self.part, routed_by="context", request=replace(self.request, agreed_for=self.part.facts.order))

    def taken_back(self) -> Part:
        return replace(self.part, routed_by="context", intent=TAKE_BACK)


def drafted(before: Draft | None, results: Sequence[Result], is_aside: bool) -> Draft | None:
    """The draft after a turn with these results. `is_aside` says that the turn was more than small talk."""
    own = [result for result in results if result.part.request]
    if asking := next((each for each in own if each.record.status == "need_info" and each.part.is_action), None):
        return Draft(part=asking.part, stage=_STAGES.get(asking.record.need, "order"))
    if own:
        return next((Draft(part=each.part, stage="filed") for each in own if each.staff.proposal), None)
    if before is None or before.asides + is_aside > (_MAX_ASIDES if before.stage not in ("filed", "declined") else 0):
        return None
    return before.model_copy(update={"asides": before.asides + is_aside, "just_asked": False})
