"""Works out which of the customer's earlier requests a message takes back, corrects or replaces."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace

from baton.coordinator.reply.record import Result
from baton.coordinator.state.known_order import is_numbered
from baton.routing.intents import FRONT_DESK, REQUESTS, TAKE_BACK
from baton.routing.parts import Context, Part
from baton.routing.requests import kinds_named
from baton.specialists.outcomes import Proposal


@dataclass(frozen=True)
class OpenRequest:
    id: int
    proposal: Proposal
    undecided: bool  # if not, it is approved, and only staff can stop it
    here: bool  # it was asked for in this conversation
    edited: bool  # the message is a new wording of the one that asked for it
    done: bool = False  # an action that the shop has carried out; it counts only if it is taken back by name


OpenRequests = Callable[[], Awaitable[Sequence[OpenRequest]]]


async def no_requests() -> Sequence[OpenRequest]:
    return ()


@dataclass(frozen=True)
class Reckoning:
    """One message, beside the requests that were open before it."""

    results: Sequence[Result]
    before: Context
    requests: Sequence[OpenRequest]
    correction: bool
    unmatched: str | None  # the phrase for a take-back that finds nothing; None: a person gets it

    def settle(self) -> tuple[list[Result], list[OpenRequest]]:
        """The results, with each take-back ended, and the requests to withdraw."""
        others = [result for result in self.results if result.part.intent != TAKE_BACK]
        made = [result.staff.proposal for result in others if result.staff.proposal]
        replaced = [request for request in self.requests if not request.done and self._is_replaced(request, made)]
        taken_back, unclear = self._taken_back(others)
        # A request that the message makes once more stays as it is.
        ended = [
            request
            for request in dict.fromkeys([*replaced, *taken_back])
            if not any(proposal.repeats(request.proposal) for proposal in made)
        ]
        too_late = [self._too_late(request) for request in ended if _needs_staff(request, others)]
        results = [*others, *unclear, *too_late] or [self._understood(bool(ended))]
        return results, [request for request in ended if request.undecided]

    def _taken_back(self, others: Sequence[Result]) -> tuple[list[OpenRequest], list[Result]]:
        """The requests that the take-backs surely mean, and a question for each take-back that is unclear."""
        requests, questions = [], []
        for part in (result.part for result in self.results if result.part.intent == TAKE_BACK):
            meant, is_sure = self._meant(part, others)
            if is_sure:
                requests += meant
            else:
                questions.append(_which_order(part, meant))
        return requests, questions

    def _is_replaced(self, request: OpenRequest, made: Sequence[Proposal]) -> bool:
        asked_anew = request.here and request.undecided and any(each.overlaps(request.proposal) for each in made)
        return asked_anew or request.edited or (self.correction and self._was_last(request))

    def _was_last(self, request: OpenRequest) -> bool:
        """A part that missed its deadline is remembered as it was asked, without its order's products."""
        return request.here and any(
            part.facts.order
            and _fits(part, [part.intent or ""], request.proposal)
            and (not part.facts.purchased or request.proposal.products == frozenset(part.facts.products))
            for part in self.before.last
        )

    def _meant(self, part: Part, others: Sequence[Result]) -> tuple[list[OpenRequest], bool]:
        """The requests that the part may mean, and whether it surely means them all."""
        kinds = (part.request.action,) if part.request else kinds_named(part.question)
        fitting = self._fitting(part, kinds)
        if part.facts.order or not fitting:
            return fitting, True
        if part.facts.besides is not None:
            return fitting, False
        if not kinds:  # "never mind" is about what was just said
            return [request for request in fitting if self._was_last(request)], True
        return self._for_order_at_hand(part, fitting, others)

    def _fitting(self, part: Part, kinds: Sequence[str]) -> list[OpenRequest]:
        """A part that names no kind of request in particular may mean one of any kind."""
        standing = [request for request in self.requests if part.request or not request.done]
        among = [request.proposal.kind for request in standing] if kinds in ((), REQUESTS) else kinds
        return [request for request in standing if _fits(part, among, request.proposal)]

    def _for_order_at_hand(
        self, part: Part, fitting: list[OpenRequest], others: Sequence[Result]
    ) -> tuple[list[OpenRequest], bool]:
        """A take-back that names no order is about that of the questions beside it, or else of the conversation."""
        at_hand = {result.part.facts.order for result in others} or {self.before.facts.order}
        near = [request for request in fitting if request.proposal.order in at_hand]
        if near or (others and not part.items.only):
            return near, True
        one_order = len({request.proposal.order for request in fitting}) == 1
        return fitting, one_order and bool(part.items.only or not self.before.facts.order)

    def _too_late(self, request: OpenRequest) -> Result:
        part = replace(self.results[0].part, intent=TAKE_BACK, specialist=FRONT_DESK, priority="high")
        result = Result.of(part, "escalated", "no_capability")
        result.staff.why = f"the customer takes back proposal {request.id}, which has been approved"
        return result

    def _understood(self, found: bool) -> Result:
        part = self.results[0].part
        if not found and self.unmatched is None:
            return Result.of(part, "escalated", "no_capability")
        result = Result.of(part, "answered")
        unmatched = "no_action" if part.request and self.unmatched == "no_request" else self.unmatched
        result.notes = [unmatched] if unmatched and not found else []
        return result


def concerns_requests(results: Sequence[Result], before: Context, correction: bool) -> bool:
    """Whether the message may be about an open request. If not, the store need not be read."""
    parts = [*(result.part for result in results), *(before.last if correction else ())]
    return any(part.intent in (*REQUESTS, TAKE_BACK) or part.request for part in parts)


def _needs_staff(ended: OpenRequest, others: Sequence[Result]) -> bool:
    """Only staff can stop an approved request. But an action that is done is corrected by doing it again."""
    is_redone = ended.done and any(result.part.is_action for result in others)
    return not (ended.undecided or is_redone)


def _fits(part: Part, kinds: Sequence[str], asked: Proposal) -> bool:
    return (
        asked.kind in kinds
        and (not part.facts.order or is_numbered(asked.order, part.facts.order))
        and (not part.items.only or not asked.products.isdisjoint(part.items.only))
    )


def _which_order(part: Part, among: Sequence[OpenRequest]) -> Result:
    result = Result.of(part, "need_info")
    result.record.need, result.record.options = "order", sorted({request.proposal.order for request in among})
    return result
