"""What operators and load balancers see while a process loads its workspace. A first start can take minutes."""

import asyncio
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext
from itertools import count

import uvicorn
from rich.console import Console
from rich.progress import BarColumn, TimeElapsedColumn
from rich.progress import Progress as Bar
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from baton.knowledge.progress import Progress, watched
from baton.workers.background import running

SILENCE_SECONDS = 15.0
_REDRAW_SECONDS = 0.5
_ONCE = "Models and new documents are prepared once, so the next start is quicker."


@asynccontextmanager
async def reported() -> AsyncIterator[None]:
    """Shows the progress of the loading in its block: as a bar in a terminal, and as lines in a log."""
    progress, console = watched.get() or Progress(), Console(stderr=True)
    token = watched.set(progress)
    try:
        async with running(_draw(progress, console) if console.is_terminal else _log(progress)):
            yield
    finally:
        watched.reset(token)


async def _draw(progress: Progress, console: Console) -> None:
    await asyncio.sleep(2 * _REDRAW_SECONDS)
    with Bar(BarColumn(), TimeElapsedColumn(), "{task.description}", console=console, transient=True) as bar:
        task = bar.add_task("", total=None)
        while True:
            bar.update(task, description=str(progress), completed=progress.done, total=progress.total + 1)
            await asyncio.sleep(_REDRAW_SECONDS)


async def _log(progress: Progress) -> None:
    for times in count(1):
        await asyncio.sleep(SILENCE_SECONDS)
        why = f" {_ONCE}" if times == 1 else ""
        print(f"Still loading the workspace ({times * SILENCE_SECONDS:.0f} s): {progress}.{why}", file=sys.stderr)


class Porter(uvicorn.Server):
    """Minds the port until the real server takes it. It answers `/healthz`, and keeps other requests for the site."""

    def __init__(self, progress: Progress) -> None:
        super().__init__(
            uvicorn.Config(self._answer, interface="asgi3", http="h11", log_level="warning", lifespan="off")
        )
        self._progress = progress
        self._site: asyncio.Future[ASGIApp] = asyncio.get_running_loop().create_future()

    async def mind(self, listener: socket.socket) -> None:
        self.servers = []
        try:
            await self.serve([listener])
        finally:  # if the loading fails, uvicorn is cancelled and closes nothing
            for server in self.servers:
                server.close()

    def hand_over(self, site: ASGIApp) -> None:
        self._site.set_result(site)
        self.should_exit = True

    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        """They are left to the process, and later to the real server."""
        return nullcontext()

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["path"] == "/healthz" and not self._site.done():
            cause = {"detail": f"This process is starting: {self._progress}."}
            await JSONResponse(cause, 503, {"Connection": "close"})(scope, receive, send)
        else:
            await (await asyncio.shield(self._site))(scope, receive, send)


@asynccontextmanager
async def minding(listener: socket.socket | None) -> AsyncIterator[Porter]:
    porter = Porter(progress := Progress())
    token = watched.set(progress)
    try:
        with listener.dup() if listener else nullcontext() as own:
            async with running(porter.mind(own)) if own else nullcontext():
                yield porter
    finally:
        watched.reset(token)
