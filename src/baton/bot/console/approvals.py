"""Proposals as an agent decides them, and the admin's view of webhooks."""

from collections.abc import Awaitable
from typing import Annotated, Literal

from fastapi import Form, HTTPException, Query, Request, Response
from fastapi.responses import JSONResponse

from baton.bot.console.access import Admin, Agent
from baton.bot.console.pages import console_router, redirect, render, templates
from baton.bot.web.access import Running
from baton.bot.web.fields import ID_LIMIT, RowId
from baton.features.approvals import proposals
from baton.features.approvals.decisions import LABELS, DecisionRefusedError
from baton.features.approvals.proposals import Stored, UnknownProposalError
from baton.features.tickets.ticket_view import orders_of_ticket
from baton.features.webhooks import webhooks
from baton.specialists.money import BadAmountError, total

Typed = Annotated[str, Form()]
router = console_router()
_PAGE = 100
_CLAIM_LABELS = {**LABELS, "approved": "approved, to be arranged", "paid": "arranged"}
# Makes the page load the ticket's proposals again. A refusal does too, since it may come with new objections.
_RELOAD = {"HX-Trigger": '{"decided": {"target": "body"}}'}


@router.get("/approvals")
async def approvals_page(
    request: Request, app: Running, _: Agent, after: Annotated[int, Query(ge=0, lt=ID_LIMIT)] = 0
) -> Response:
    rows = await app.database.read(proposals.open_proposals, _PAGE + 1, after)
    return render(request, "approvals.html", proposals=rows[:_PAGE], more=len(rows) > _PAGE, after=after)


@router.get("/tickets/{ticket}/proposals")
async def of_ticket(request: Request, ticket: RowId, app: Running, _: Agent) -> Response:
    rows = await app.database.read(proposals.ticket_proposals, ticket)
    return render(request, "proposals.html", proposals=rows)


@router.post("/tickets/{ticket}/proposals")
async def propose(
    ticket: RowId,
    app: Running,
    staff: Agent,
    kind: Annotated[Literal["refund", "warranty_claim"], Form()],
    order: Typed,
    product: Annotated[list[str] | None, Form()] = None,
) -> Response:
    orders = await orders_of_ticket(app.database, app.shop.team.orders, ticket)
    if orders is None:
        raise HTTPException(503, "The order book did not answer, so nothing was proposed.")
    if (chosen := next((each for each in orders if each.id == order), None)) is None:
        raise HTTPException(404, "This ticket's customer has no such order.")
    return await _done(app.approvals.propose(ticket, staff.name, kind, chosen, product or ()))


@router.post("/proposals/{proposal}/approve")
async def approve(
    proposal: RowId, app: Running, staff: Agent, seen: Typed = "", note: Typed = "", amount: Typed = ""
) -> Response:
    return await _done(app.approvals.approve(proposal, staff.name, seen, note, amount))


@router.post("/proposals/{proposal}/reject")
async def reject(proposal: RowId, app: Running, staff: Agent, status: Typed = "proposed", note: Typed = "") -> Response:
    return await _done(app.approvals.reject(proposal, staff.name, note, status))


@router.post("/proposals/{proposal}/paid")
async def confirm_paid(proposal: RowId, app: Running, staff: Agent, reference: Typed = "") -> Response:
    return await _done(app.approvals.confirm_paid(proposal, staff.name, reference))


@router.post("/proposals/{proposal}/stop")
async def stop_paying(proposal: RowId, app: Running, staff: Agent) -> Response:
    return await _done(app.approvals.stop_paying(proposal, staff.name))


@router.post("/proposals/{proposal}/check")
async def check_again(proposal: RowId, app: Running, _: Agent) -> Response:
    return await _done(app.approvals.review(proposal))


@router.get("/webhooks")
async def webhooks_page(request: Request, app: Running, _: Admin) -> Response:
    rows = await app.database.read(webhooks.undelivered)
    urls = dict.fromkeys([*(str(each.url) for each in app.shop.config.webhooks), *(row.url for row in rows)])
    receivers = {url: {row.state: row for row in rows if row.url == url} for url in urls}
    return render(request, "webhooks.html", receivers=receivers)


@router.post("/webhooks/again")
async def send_again(request: Request, app: Running, staff: Admin) -> Response:
    await app.database.write(webhooks.send_again, staff.name, app.clock())
    return redirect(request, "/console/webhooks")


async def _done(action: Awaitable[object]) -> Response:
    try:
        await action
    except (DecisionRefusedError, UnknownProposalError) as error:
        return JSONResponse({"detail": str(error)}, 409 if isinstance(error, DecisionRefusedError) else 404, _RELOAD)
    return Response(status_code=204, headers=_RELOAD)


def _label(stored: Stored) -> str:
    if stored.status == "paying" and stored.error:
        return "approved, but calls to the shop fail"
    return (LABELS if stored.proposal.kind == "refund" else _CLAIM_LABELS)[stored.status]


def _sum(stored: Stored) -> str:
    """What was approved, or else what was paid for the items. Empty for a claim, and where that is not clear."""
    if stored.amount:
        return f"{stored.amount} {stored.currency}"
    try:
        return str(total(stored.proposal.items)) if stored.proposal.kind == "refund" else ""
    except BadAmountError:
        return ""


templates.filters |= {"proposal_label": _label, "proposal_sum": _sum}
