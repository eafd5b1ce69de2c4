"""The admin's pages: accounts, and the audit log."""

from typing import Annotated

from fastapi import Form, Query, Request, Response

from baton.bot.app import App
from baton.bot.console.access import Admin
from baton.bot.console.pages import console_router, redirect, render
from baton.bot.web.access import Running
from baton.bot.web.fields import NO_NUL, Before, Stamp
from baton.features.accounts import accounts, audit
from baton.features.accounts.accounts import ROLES, Role

Name = Annotated[str, Form(max_length=200)]
router = console_router()
_PAGE = 100


@router.get("/accounts")
async def accounts_page(request: Request, app: Running, _: Admin) -> Response:
    return await _accounts(request, app)


@router.post("/accounts")
async def add(request: Request, app: Running, staff: Admin, name: Name, role: Annotated[Role, Form()]) -> Response:
    await app.database.write(accounts.add_account, accounts.account_name(name), role, staff.name, app.clock())
    return await new_link(request, app, staff, accounts.account_name(name))


@router.post("/accounts/link")
async def new_link(request: Request, app: Running, staff: Admin, name: Name) -> Response:
    token = await app.database.write(accounts.make_link, name, staff.name, app.clock())
    base = app.settings.public_url or str(request.base_url).rstrip("/")
    return await _accounts(request, app, (name, f"{base}/console/link/{token}"))


@router.post("/accounts/change")
async def change(
    request: Request,
    app: Running,
    staff: Admin,
    name: Name,
    stamp: Stamp = "",
    active: Annotated[bool | None, Form()] = None,
    role: Annotated[Role | None, Form()] = None,
) -> Response:
    await app.database.write(accounts.change_account, name, role, active, staff.name, app.clock(), stamp)
    return redirect(request, "/console/accounts")


@router.get("/audit")
async def audit_page(
    request: Request,
    app: Running,
    _: Admin,
    actor: Annotated[str, Query(pattern=NO_NUL)] = "",
    before: Before = None,
) -> Response:
    rows = await app.database.read(audit.entries, actor, before, _PAGE + 1)
    return render(request, "audit.html", rows=rows[:_PAGE], more=len(rows) > _PAGE, actor=actor)


async def _accounts(request: Request, app: App, link: tuple[str, str] | None = None) -> Response:
    rows = await app.database.read(accounts.list_accounts)
    return render(request, "accounts.html", accounts=rows, roles=ROLES, stamp=accounts.stamp, link=link)
