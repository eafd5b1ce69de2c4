"""Signing in with a password or a one-time link, signing out, and changing one's password."""

import re
from typing import Annotated

from fastapi import Depends, Form, HTTPException, Query, Request, Response

from baton.bot.console.access import COOKIE, Anyone, from_own_page, keep_session
from baton.bot.console.pages import NAVIGATION, console_router, redirect, render
from baton.bot.web.access import Address, Running
from baton.features.accounts import accounts, passwords
from baton.features.accounts.accounts import AccountError
from baton.workers.rates import RateLimitedError

Text = Annotated[str, Form(max_length=1000)]
router = console_router()
_OWN_PAGE = re.compile(r"/console(/[!-~]*)?")


@router.get("")
async def home(request: Request, staff: Anyone) -> Response:
    return redirect(request, next((page for _, page, role in NAVIGATION if staff.may(role)), "/console/password"))


@router.get("/sign-in")
async def sign_in_page(request: Request, then: Annotated[str, Query(alias="next")] = "") -> Response:
    return render(request, "sign_in.html", then=then, name="", error=None)


@router.post("/sign-in", dependencies=[Depends(from_own_page)])
async def sign_in(
    request: Request, app: Running, address: Address, name: Text = "", password: Text = "", then: Text = ""
) -> Response:
    name = accounts.account_name(name)
    try:
        token = await passwords.sign_in(app.database, app.workers.rates, address, name, password, app.clock())
    except RateLimitedError as error:
        cause = f"Too many attempts. Try again in {error.retry_after // 60 + 1} min."
        refused = render(request, "sign_in.html", 429, then=then, name=name, error=cause)
        refused.headers["Retry-After"] = str(error.retry_after)
        return refused
    if token is None:
        return render(request, "sign_in.html", 400, then=then, name=name, error="The name or the password is wrong.")
    return keep_session(redirect(request, then if _OWN_PAGE.fullmatch(then) else "/console"), request, app, token)


@router.get("/link/{token}")
async def link_page(request: Request, token: str, app: Running) -> Response:
    """Only the form uses the link up, so a chat's preview of it does not."""
    if (link := await app.database.read(accounts.find_link, token, app.clock())) is None:
        raise HTTPException(410, "This link has been used or has expired. Ask an admin for a new one.")
    return render(request, "link.html", link=link, error=None)


@router.post("/link/{token}", dependencies=[Depends(from_own_page)])
async def use_link(request: Request, token: str, app: Running, password: Text = "") -> Response:
    if (link := await app.database.read(accounts.find_link, token, app.clock())) is None:
        return await link_page(request, token, app)
    try:
        chosen = await passwords.hashed(password) if link.sets_password else None
    except AccountError as error:
        return render(request, "link.html", 400, link=link, error=str(error))
    session = await app.database.write(accounts.use_link, token, chosen, app.clock())
    return keep_session(redirect(request, "/console"), request, app, session)


@router.post("/sign-out")
async def sign_out(request: Request, app: Running, _: Anyone) -> Response:
    await app.database.write(accounts.end_session, request.cookies[COOKIE], app.clock())
    response = redirect(request, "/console/sign-in")
    response.delete_cookie(COOKIE, "/console")
    return response


@router.get("/password")
async def password_page(request: Request, _: Anyone, changed: bool = False) -> Response:
    return render(request, "password.html", changed=changed)


@router.post("/password")
async def change_password(
    request: Request, app: Running, staff: Anyone, current: Text = "", password: Text = ""
) -> Response:
    session = await passwords.change(app.database, app.workers.rates, staff.name, current, password, app.clock())
    return keep_session(redirect(request, "/console/password?changed=1"), request, app, session)
