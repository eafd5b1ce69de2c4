"""Has each proposal checked, and carries out what a person decides on it."""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass

from baton.coordinator.checks import panel
from baton.coordinator.checks.proposal_checks import ACTION_CHECKS, CHECKS, Case, Other
from baton.coordinator.for_customer import request_for
from baton.features.approvals import automatic, decisions, ledger, payments, proposals, requests
from baton.features.approvals.decisions import Approval, DecisionRefusedError
from baton.features.approvals.gateway import Gateway
from baton.features.approvals.proposals import Stored, UnknownProposalError
from baton.language.text import clean, mask_card_numbers
from baton.specialists.orders import Order
from baton.store.database import Database
from baton.workers.background import Lanes
from baton.workspace.shop import Shop

MAX_NOTE = 2000
_REVIEWS_A_SWEEP = 32


@dataclass
class Approvals:
    """An action that is refused raises DecisionRefusedError, and changes nothing."""

    database: Database
    shop: Callable[[], Shop]
    clock: Callable[[], float]
    gateway: Gateway

    def __post_init__(self) -> None:
        self._reviewing = Lanes(self._review_quietly)

    async def review(self, proposal: int) -> panel.Review:
        """Runs the checks on the facts as they are now. An action that needs no approval is sent if all agree."""
        shop = self.shop()
        stored = await self.database.read(proposals.read_proposal, proposal)
        others = await self.database.read(ledger.rivals, proposal, stored.proposal)
        restored = await self.database.read(payments.unsure_since, shop.config.approvals.url is not None)
        case = Case(
            shop.team, stored.proposal, stored.customer, shop.today(stored.created_at), stored.terms,
            tuple(Other(other.proposal, other.kind, _state(other)) for other in others),
            await self.database.read(proposals.rewording, stored), shop.today(restored) if restored else None,
        )  # fmt: skip
        checks = ACTION_CHECKS if stored.proposal.is_action else CHECKS
        review = await panel.review(case, checks, shop.config.approvals.check_seconds)
        may_send = (action := shop.team.actions.get(stored.proposal.kind)) is not None and action.approval == "none"
        if await self.database.write(automatic.conclude, proposal, review, may_send, self.gateway.terms, self.clock()):
            self.gateway.wake(proposal)
        return review

    def review_soon(self, proposal: int) -> None:
        if proposal not in self._reviewing:
            self._reviewing.wake(proposal)

    async def propose(self, ticket: int, agent: str, kind: str, order: Order, products: Collection[str]) -> None:
        """On behalf of the ticket's customer, whose order it must be."""
        shop = self.shop()
        if not products or not order.products.issuperset(products):
            raise DecisionRefusedError(f"Choose one or more of the items that order {order.id} holds.")
        result = await request_for(shop.team, kind, order, products, shop.today(self.clock()))
        result.staff.why = f"proposed by {agent}"
        await self.database.write(requests.propose_for_customer, ticket, agent, result, self.clock())

    async def approve(self, proposal: int, agent: str, seen: str = "", note: str = "", amount: str = "") -> Stored:
        """`seen` is the fingerprint of the review that the agent was shown. No objection is passed unseen."""
        note = _note(note)
        decisions.allowing(await self.database.read(proposals.read_proposal, proposal), "approved", agent)
        review = await self.review(proposal)
        if not review.unanimous and review.fingerprint != seen:
            raise DecisionRefusedError("The checks have changed since you saw them. Read them, then decide again.")
        approval = Approval(agent, review, note, amount.strip())
        stored = await self.database.write(
            decisions.approve_proposal, proposal, approval, self.gateway.terms, self.clock()
        )
        if stored.status == "paying":
            self.gateway.wake(proposal)
        return stored

    async def reject(self, proposal: int, agent: str, note: str = "", seen: str = "proposed") -> Stored:
        given = (proposal, agent, _note(note), seen, self.gateway.terms, self.clock())
        return await self.database.write(decisions.reject_proposal, *given)

    async def confirm_paid(self, proposal: int, agent: str, reference: str = "") -> Stored:
        given = (proposal, agent, _note(reference), self.gateway.terms, self.clock())
        return await self.database.write(decisions.confirm_paid, *given)

    async def stop_paying(self, proposal: int, agent: str) -> Stored:
        given = (proposal, agent, self.gateway.terms, self.clock())
        return await self.database.write(decisions.stop_paying, *given)

    async def sweep(self) -> None:
        database, terms, now = self.database, self.gateway.terms, self.clock()
        for proposal in await database.read(decisions.overdue, terms, now):
            with suppress(DecisionRefusedError, UnknownProposalError):
                await database.write(decisions.expire_proposal, proposal, terms, now)
        for proposal in await database.read(proposals.unreviewed, _REVIEWS_A_SWEEP):
            self.review_soon(proposal)
        await self.gateway.sweep()

    async def close(self) -> None:
        await self._reviewing.close(0)
        await self.gateway.close()

    async def _review_quietly(self, proposal: int) -> None:
        with suppress(UnknownProposalError):  # erased meanwhile
            await self.review(proposal)


def _state(entry: ledger.Entry) -> str:
    if entry.shop == "forgotten":
        return "for whose order the shop's system has a payment that this store does not know of"
    if entry.status == "rejected":
        return "withdrawn, but sent to the shop's system, which may yet pay it"
    return decisions.LABELS[entry.status]


def _note(text: str) -> str:
    if len(text) > MAX_NOTE:
        raise DecisionRefusedError(f"That has {len(text):,} characters; the limit is {MAX_NOTE:,}.")
    return mask_card_numbers(clean(text)).strip()
