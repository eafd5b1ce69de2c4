"""`/healthz`, for a web process and for a worker."""

import asyncio
import time

from fastapi import APIRouter, HTTPException, Request

from baton.bot.app import App
from baton.bot.web.access import Running
from baton.store import shared
from baton.store.errors import StoreUnavailableError

_FRESH_SECONDS = 1.0  # anyone may call, and each probe is a write
_PATIENCE_SECONDS = 10
router = APIRouter()


@router.get("/healthz")
async def health(request: Request, app: Running) -> dict[str, object]:
    """200 once turns can be served."""
    if app.closing:
        raise HTTPException(503, "This process is stopping.")
    began, probe = getattr(request.app.state, "probe", (0, None))
    if probe is None or (probe.done() and time.monotonic() - began > _FRESH_SECONDS):
        _, probe = request.app.state.probe = time.monotonic(), asyncio.create_task(_takes_writes(app))
    if not await asyncio.shield(probe):
        raise HTTPException(503, "The store is unavailable.")
    fault, details = app.workers.health()
    if fault:
        raise HTTPException(503, fault)
    # No 503, since turns are served, and a restart would mend none of this.
    knowledge = _state_of_knowledge(app)
    status = "ok" if knowledge == "ok" else "degraded"
    return {"status": status, "knowledge": knowledge, "refused_documents": len(app.shop.problems), **details}


def _state_of_knowledge(app: App) -> str:
    if app.workspace.is_gone:
        return "folder missing"
    if app.library.differences:
        return "folder not in use"
    if app.library.is_stuck:
        return "import failing"
    if not app.shop.team.corpus.revisions:
        return "no documents"
    return "files refused" if app.shop.problems else "ok"


async def _takes_writes(app: App) -> bool:
    """A store on a full disk can still be read."""
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            await app.database.write(shared.set_value, "probed at", str(time.time()))
    except (StoreUnavailableError, TimeoutError):
        return False
    return True
