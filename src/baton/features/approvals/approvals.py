"""Has each proposal checked, and carries out what a person decides on it."""

from collections.abc import Collection
from contextlib import suppress

from baton.coordinator import panel
from baton.coordinator.for_customer import request_for
from baton.coordinator.proposal_checks import CHECKS, Case, Other
from baton.features.approvals import decisions, ledger, payments, proposals, requests
from baton.features.approvals.decisions import Approval, DecisionRefusedError
from baton.features.approvals.gateway import Gateway, changed, terms_of
from baton.features.approvals.proposals import Stored, UnknownProposalError
from baton.features.conversations.desk import Desk
from baton.language.text import clean, mask_card_numbers
from baton.specialists.orders import Order
from baton.workers.background import Lanes
from baton.workers.signals import STAFF

MAX_NOTE = 2000
_REVIEWS_A_SWEEP = 32


class Approvals:
    """An action that is refused raises DecisionRefusedError, and changes nothing."""

    def __init__(self, desk: Desk, gateway: Gateway) -> None:
        self._desk, self._gateway = desk, gateway
        self._reviewing = Lanes(self._review_quietly)

    async def review(self, proposal: int) -> panel.Review:
        """Runs the checks on the facts as they are now."""
        desk, shop = self._desk, self._desk.shop
        stored = await desk.database.read(proposals.read_proposal, proposal)
        others = await desk.database.read(ledger.rivals, proposal, stored.proposal)
        restored = await desk.database.read(payments.unsure_since, shop.config.approvals.url is not None)
        case = Case(
            shop.team, stored.proposal, stored.customer, shop.today(stored.created_at), stored.terms,
            tuple(Other(other.proposal, other.kind, _state(other)) for other in others),
            await desk.database.read(proposals.rewording, stored), shop.today(restored) if restored else None,
        )  # fmt: skip
        review = await panel.review(case, CHECKS, shop.config.approvals.check_seconds)
        await desk.database.write(proposals.keep_review, proposal, review)
        for topic in (*stored.conversations, STAFF):
            desk.signals.notify(topic)
        return review

    async def propose(self, ticket: int, agent: str, kind: str, order: Order, products: Collection[str]) -> None:
        """On behalf of the ticket's customer, whose order it must be."""
        desk, shop = self._desk, self._desk.shop
        if not products or not order.products.issuperset(products):
            raise DecisionRefusedError(f"Choose one or more of the items that order {order.id} holds.")
        result = await request_for(shop.team, kind, order, products, shop.today(desk.clock()))
        result.staff.why = f"proposed by {agent}"
        await desk.database.write(requests.propose_for_customer, ticket, agent, order.customer, result, desk.clock())

    async def approve(self, proposal: int, agent: str, seen: str = "", note: str = "", amount: str = "") -> Stored:
        """`seen` is the fingerprint of the review that the agent was shown. No objection is passed unseen."""
        desk, note = self._desk, _note(note)
        decisions.allowing(await desk.database.read(proposals.read_proposal, proposal), "approved", agent)
        review = await self.review(proposal)
        if not review.unanimous and review.fingerprint != seen:
            raise DecisionRefusedError("The checks have changed since you saw them. Read them, then decide again.")
        approval = Approval(agent, review, note, amount.strip())
        stored = await desk.database.write(decisions.approve_proposal, proposal, approval, terms_of(desk), desk.clock())
        if stored.status == "paying":
            self._gateway.wake(proposal)
        return self._changed(stored)

    async def reject(self, proposal: int, agent: str, note: str = "", seen: str = "proposed") -> Stored:
        given = (proposal, agent, _note(note), seen, terms_of(self._desk), self._desk.clock())
        return self._changed(await self._desk.database.write(decisions.reject_proposal, *given))

    async def confirm_paid(self, proposal: int, agent: str, reference: str = "") -> Stored:
        given = (proposal, agent, _note(reference), terms_of(self._desk), self._desk.clock())
        return self._changed(await self._desk.database.write(decisions.confirm_paid, *given))

    async def stop_paying(self, proposal: int, agent: str) -> Stored:
        given = (proposal, agent, terms_of(self._desk), self._desk.clock())
        return self._changed(await self._desk.database.write(decisions.stop_paying, *given))

    async def sweep(self) -> None:
        database, terms, now = self._desk.database, terms_of(self._desk), self._desk.clock()
        for proposal in await database.read(decisions.overdue, terms, now):
            with suppress(DecisionRefusedError, UnknownProposalError):
                self._changed(await database.write(decisions.expire_proposal, proposal, terms, now))
        for proposal in await database.read(proposals.unreviewed, _REVIEWS_A_SWEEP):
            if str(proposal) not in self._reviewing:
                self._reviewing.wake(str(proposal))
        await self._gateway.sweep()

    async def close(self) -> None:
        await self._reviewing.close(0)
        await self._gateway.close()

    async def _review_quietly(self, proposal: str) -> None:
        with suppress(UnknownProposalError):  # erased meanwhile
            await self.review(int(proposal))

    def _changed(self, stored: Stored) -> Stored:
        changed(self._desk, stored)
        return stored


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
