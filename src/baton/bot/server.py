"""The HTTP server: the API, the channels and the console on one site."""

import math
import socket
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any, cast

import uvicorn
from fastapi import APIRouter, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from baton.bot.app import App
from baton.bot.channels.widget.origins import WidgetCors
from baton.bot.console.registry import add_console
from baton.bot.web import api, health, monitoring, specialist_api, ticket_api
from baton.bot.web.access import REFUSED
from baton.features.conversations.buttons import UnknownButtonError
from baton.features.conversations.receiving import IdReusedError, OtherCustomerError
from baton.features.conversations.safe_input import EmptyReplyError, FileRefusedError, MessageTooLargeError
from baton.features.tickets.ticket_actions import TicketMovedError, UnknownTicketError
from baton.store.errors import StoreUnavailableError
from baton.workers.rates import RateLimitedError

MAX_BODY_BYTES = 2**20
_KEEP_ALIVE_SECONDS = 75  # longer than clients and proxies keep an idle connection, so none sends into a closed one
_REFUSALS: dict[type[Exception], int] = {
    UnknownButtonError: 404,
    UnknownTicketError: 404,
    TicketMovedError: 409,
    OtherCustomerError: 409,
    IdReusedError: 409,
    MessageTooLargeError: 413,
    FileRefusedError: 415,
    EmptyReplyError: 422,
    RateLimitedError: 429,
}


def make_site(app: App, extra: Sequence[APIRouter] = ()) -> FastAPI:
    # The interactive docs load scripts from a CDN, so only the schema is served.
    site = FastAPI(title="Baton", docs_url=None, redoc_url=None, openapi_url="/api/v1/openapi.json", responses=REFUSED)
    site.state.baton = app
    site.add_middleware(RequestBodyLimitMiddleware, max_body_size=MAX_BODY_BYTES)
    site.add_middleware(WidgetCors, baton=app)
    of_channels = [router for channel in app.channels.values() for router in channel.routers]
    for router in (api.router, ticket_api.router, specialist_api.router, monitoring.router, *of_channels, *extra):
        site.include_router(router)
    add_console(site)
    site.include_router(health.router)
    for error, status in _REFUSALS.items():
        site.add_exception_handler(error, _refusal(status))
    site.add_exception_handler(StoreUnavailableError, _refusal(503, "The store is unavailable; try again."))
    site.exception_handler(RequestValidationError)(_invalid)
    return site


def make_health_site(app: App) -> FastAPI:
    site = FastAPI(openapi_url=None)
    site.state.baton = app
    site.include_router(health.router)
    return site


def listen(host: str, port: int) -> socket.socket:
    """Bound before the models load, so that a port in use is reported at once."""
    _allow_many_connections()
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=2048)
    # asyncio leaves this off for such a socket, and a response's body then waits 40 ms for its headers' ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _allow_many_connections() -> None:
    """Each open chat holds a file descriptor, and many systems start a process with 1,024."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65_536 if hard == resource.RLIM_INFINITY else hard
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        cast(FastAPI, self.config.app).state.baton.wind_down()
        await super().shutdown(sockets)


def make_server(site: FastAPI) -> uvicorn.Server:
    # A little longer than the desk waits, so that a call still waiting is told that its message is stored.
    patience = math.ceil(site.state.baton.settings.drain_seconds) + 2
    timeouts: dict[str, Any] = {"timeout_graceful_shutdown": patience, "timeout_keep_alive": _KEEP_ALIVE_SECONDS}
    # Not httptools, even if it is installed: it puts no limit on the size of a request's headers.
    return _Server(uvicorn.Config(site, http="h11", log_level="warning", lifespan="off", **timeouts))


def _refusal(status: int, cause: str | None = None) -> Callable[[Request, Exception], Awaitable[JSONResponse]]:
    async def respond(_: Request, error: Exception) -> JSONResponse:
        headers = {"Retry-After": str(error.retry_after)} if isinstance(error, RateLimitedError) else None
        return JSONResponse({"detail": cause or str(error)}, status, headers)

    return respond


async def _invalid(_: Request, error: RequestValidationError) -> JSONResponse:
    # The default handler repeats the input, which may hold a card number or may not be encodable at all.
    return JSONResponse(
        {"detail": [{key: fault[key] for key in ("loc", "msg", "type")} for fault in error.errors()]}, 422
    )
