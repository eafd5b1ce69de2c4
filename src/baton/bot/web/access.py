"""What the routers depend on: the running app, and proof of who is calling."""

import hmac
import ipaddress
from typing import Annotated, Any

from fastapi import Depends, HTTPException, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel

from baton.bot.app import App

Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


class Invalid(BaseModel):
    loc: list[str | int]
    msg: str
    type: str


class Refusal(BaseModel):
    detail: str | list[Invalid]


REFUSED: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Refusal, "description": "Refused, and nothing was stored"},
    503: {"model": Refusal, "description": "Try again"},
}


async def _app(request: Request) -> App:
    app: App = request.app.state.baton
    return app


async def _address(request: Request) -> str:
    """One IPv6 subscriber has a whole /64."""
    host = request.client.host if request.client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


Running = Annotated[App, Depends(_app)]
Address = Annotated[str, Depends(_address)]


def unauthorized(cause: str) -> HTTPException:
    return HTTPException(401, cause, {"WWW-Authenticate": "Bearer"})


async def require_api_key(app: Running, bearer: Bearer) -> None:
    if not app.settings.api_key:
        raise unauthorized("The API is closed because BATON_API_KEY is not set on the server.")
    if not bearer or not hmac.compare_digest(bearer.credentials.encode(), app.settings.api_key.encode()):
        raise unauthorized("Send the API key as `Authorization: Bearer <key>`.")
