"""What the routers depend on: the running app, and proof of who is calling."""

import hmac
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from baton.bot.app import App

Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _app(request: Request) -> App:
    app: App = request.app.state.baton
    return app


Running = Annotated[App, Depends(_app)]


def unauthorized(cause: str) -> HTTPException:
    return HTTPException(401, cause, {"WWW-Authenticate": "Bearer"})


async def require_api_key(app: Running, bearer: Bearer) -> None:
    if not app.settings.api_key:
        raise unauthorized("The API is closed because BATON_API_KEY is not set on the server.")
    if not bearer or not hmac.compare_digest(bearer.credentials.encode(), app.settings.api_key.encode()):
        raise unauthorized("Send the API key as `Authorization: Bearer <key>`.")
