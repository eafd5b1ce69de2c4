"""What every page shares: its router, its headers, its layout, and how a refusal is shown."""

from collections.abc import Callable, Coroutine
from datetime import datetime
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from babel import Locale
from fastapi import APIRouter, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse
from fastapi.routing import APIRoute
from jinja2 import Environment, FileSystemLoader, StrictUndefined, pass_context
from jinja2.runtime import Context
from starlette.exceptions import HTTPException

from baton.bot.app import App
from baton.features.accounts.accounts import AccountError, Role
from baton.features.articles.articles import ArticleMovedError, UnknownArticleError
from baton.features.articles.drafts import DraftRefusedError
from baton.features.conversations.conversations import UnknownConversationError
from baton.features.conversations.safe_input import EmptyReplyError, FileRefusedError, MessageTooLargeError
from baton.features.corrections.corrections import CorrectionError
from baton.features.privacy.privacy import NotErasedError, NothingKeptError
from baton.features.publishing.document_actions import DocumentRefusedError, UnknownDocumentError
from baton.features.tickets.blanks import BlankLeftError
from baton.features.tickets.ticket_actions import TicketMovedError, UnknownTicketError
from baton.language.languages import DEFAULT_LANGUAGE
from baton.specialists.orders import Guest
from baton.store.stamps import StalePageError
from baton.workers.rates import RateLimitedError

# Label, address, and the role that sees it. An admin sees them all.
NAVIGATION: tuple[tuple[str, str, Role], ...] = (
    ("Inbox", "/console/inbox", "agent"),
    ("Approvals", "/console/approvals", "agent"),
    ("Knowledge", "/console/knowledge", "agent"),
    ("Analytics", "/console/analytics", "analyst"),
    ("Roll-out", "/console/rollout", "analyst"),
    ("Routing", "/console/routing", "admin"),
    ("Accounts", "/console/accounts", "admin"),
    ("Privacy", "/console/privacy", "admin"),
    ("Webhooks", "/console/webhooks", "admin"),
    ("Audit log", "/console/audit", "admin"),
)
# Errors whose text is written for staff, with their statuses.
REFUSALS: dict[type[Exception], int] = {
    AccountError: 400,
    UnknownTicketError: 404,
    UnknownConversationError: 404,
    TicketMovedError: 409,
    StalePageError: 409,
    BlankLeftError: 422,
    MessageTooLargeError: 413,
    EmptyReplyError: 422,
    FileRefusedError: 422,
    DocumentRefusedError: 422,
    UnknownDocumentError: 404,
    NothingKeptError: 404,
    NotErasedError: 409,
    CorrectionError: 409,
    UnknownArticleError: 404,
    ArticleMovedError: 409,
    DraftRefusedError: 422,
    RateLimitedError: 429,
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}

templates = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)


class ConsoleRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def guarded(request: Request) -> Response:
            try:
                response = await handle(request)
            except HTTPException as error:
                response = _refusal(request, error.status_code, error.detail)
            except RequestValidationError as error:
                faults = (f"{fault['loc'][-1]}: {fault['msg']}." for fault in error.errors())
                response = _refusal(request, 422, " ".join(faults))
            except tuple(REFUSALS) as error:
                status = next(status for kind, status in REFUSALS.items() if isinstance(error, kind))
                response = _refusal(request, status, str(error))
            for name, value in _HEADERS.items():
                response.headers.setdefault(name, value)
            return response

        return guarded


def console_router(prefix: str = "") -> APIRouter:
    return APIRouter(prefix=f"/console{prefix}", route_class=ConsoleRoute, include_in_schema=False)


def render(request: Request, template: str, status: int = 200, /, **values: object) -> HTMLResponse:
    """Every template also gets `request`, `staff`, `config`, `now`, `fallback` and `navigation`."""
    app: App = request.app.state.baton
    staff = getattr(request.state, "staff", None)
    navigation = [(label, address) for label, address, role in NAVIGATION if staff and staff.may(role)]
    shared = {"request": request, "staff": staff, "config": app.shop.config, "now": app.clock()}
    shared["fallback"] = app.rollout.fallback
    return HTMLResponse(templates.get_template(template).render(shared | values, navigation=navigation), status)


def redirect(request: Request, address: str) -> Response:
    """To a whole page, after a plain form or an htmx request alike."""
    if "hx-request" in request.headers:
        return Response(status_code=204, headers={"HX-Redirect": address})
    return RedirectResponse(address, 303)


def _refusal(request: Request, status: int, cause: str) -> Response:
    if "hx-request" in request.headers or "text/html" not in request.headers.get("accept", ""):
        return JSONResponse({"detail": cause}, status)
    if status == 401 and request.method == "GET":
        here = request.url.path + (f"?{request.url.query}" if request.url.query else "")
        return RedirectResponse(f"/console/sign-in?{urlencode({'next': here})}", 303)
    return render(request, "refusal.html", status, cause=cause)


@pass_context
def _when(context: Context, moment: float, pattern: str = "%Y-%m-%d %H:%M") -> str:
    return datetime.fromtimestamp(moment, context["config"].timezone).strftime(pattern)


def _span(seconds: float) -> str:
    hours, minutes = divmod(max(0, int(seconds)) // 60, 60)
    if hours >= 24:
        return f"{hours // 24} d {hours % 24} h"
    return f"{hours} h {minutes} min" if hours else f"{minutes} min" if minutes else "under 1 min"


templates.filters |= {"when": _when, "span": _span, "words": lambda name: str(name).replace("_", " ")}
templates.globals["guest_of"] = Guest.of
templates.filters["language"] = lambda code: Locale(DEFAULT_LANGUAGE).languages.get(code, code)
