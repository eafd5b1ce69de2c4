"""Who may call a route. Take `Agent`, `Analyst`, `Admin` or `Anyone` as a parameter; an admin passes for all."""

import hmac
from collections.abc import Awaitable, Callable
from typing import Annotated

from fastapi import Depends, HTTPException, Request, Response

from baton.bot.app import App
from baton.bot.web.access import Running
from baton.features.accounts import accounts
from baton.features.accounts.accounts import ROLES, Role, Staff

COOKIE = "baton_console"


async def current_staff(request: Request, app: App) -> Staff | None:
    token = request.cookies.get(COOKIE)
    return await app.database.read(accounts.signed_in, token, app.clock()) if token else None


def requires(*roles: Role) -> Callable[[Request, App], Awaitable[Staff]]:
    """Checks the session, then the role, then, for anything but a read, the session's CSRF token."""

    async def check(request: Request, app: Running) -> Staff:
        if (staff := await current_staff(request, app)) is None:
            raise HTTPException(401, "You are signed out. Sign in again to continue.")
        request.state.staff = staff
        if not staff.may(*roles):
            raise HTTPException(403, f"This is not open to the {staff.role} role.")
        if request.method not in ("GET", "HEAD"):
            await from_own_page(request)
            given = request.headers.get("x-csrf-token") or (await request.form()).get("csrf")
            if not isinstance(given, str) or not hmac.compare_digest(given.encode(), staff.csrf.encode()):
                raise HTTPException(403, "This page is from an earlier sign-in. Reload it and try again.")
        return staff

    return check


async def from_own_page(request: Request) -> None:
    """All that guards the sign-in forms against forgery, since they have no session yet."""
    site, origin = request.headers.get("sec-fetch-site"), request.headers.get("origin")
    # Browsers send the first header only to HTTPS and to localhost.
    own = site in ("same-origin", "none") if site else not origin or origin.endswith(f"//{request.url.netloc}")
    if not own:
        raise HTTPException(403, "This form was sent from another site.")


def keep_session(response: Response, request: Request, app: App, token: str) -> Response:
    secure = request.url.scheme == "https" or (app.settings.public_url or "").startswith("https:")
    response.set_cookie(COOKIE, token, accounts.SESSION_SECONDS, path="/console", secure=secure, httponly=True)
    return response


Agent = Annotated[Staff, Depends(requires("agent"))]
Analyst = Annotated[Staff, Depends(requires("analyst"))]
Admin = Annotated[Staff, Depends(requires())]
Anyone = Annotated[Staff, Depends(requires(*ROLES))]
