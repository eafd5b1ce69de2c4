"""The console's routers, and its static files."""

from pathlib import Path

from fastapi import FastAPI, Response
from fastapi.responses import RedirectResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

from baton.bot.console import (
    admin,
    analytics,
    approvals,
    conversation,
    inbox,
    live,
    privacy,
    rollout,
    routing,
    sign_in,
    ticket,
)
from baton.bot.console.knowledge import articles, contradictions, documents, gaps, section, uploads

ROUTERS = (
    sign_in.router,
    inbox.router,
    conversation.router,
    live.router,
    ticket.router,
    admin.router,
    approvals.router,
    section.router,
    contradictions.router,
    documents.router,
    uploads.router,
    articles.router,
    gaps.router,
    analytics.router,
    privacy.router,
    rollout.router,
    routing.router,
)


class _Revalidated(StaticFiles):
    """After an upgrade, a browser must not run the old script on the new pages."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "no-cache"
        return response


async def _to_console() -> RedirectResponse:
    """`baton serve` prints the bare address, so that is the first one that anybody opens."""
    return RedirectResponse("/console")


def add_console(site: FastAPI) -> None:
    for router in ROUTERS:
        site.include_router(router)
    site.add_api_route("/", _to_console, include_in_schema=False)
    site.mount("/console/static", _Revalidated(directory=Path(__file__).parent / "static"))
