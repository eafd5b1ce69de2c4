"""Members of staff, signed in to a served bot's console."""

import httpx

from baton.bot.console.access import COOKIE
from baton.features.accounts import accounts
from support.bot import PATIENCE


async def session(bot, role, name=None):
    """A session's token, for an account that is made on first use and named after its role unless given a name."""

    def start(connection, name, now):
        if not accounts.find_account(connection, name):
            accounts.add_account(connection, name, role, "test", now)
        return accounts.start_session(connection, name, now)

    return await bot.app.database.write(start, name or role, bot.app.clock())


async def client(bot, role=None, name=None):
    """Asks for pages as a browser does, and sends the CSRF token. With no role, nobody is signed in."""
    http = httpx.AsyncClient(base_url=bot.url, headers={"Accept": "text/html"}, timeout=PATIENCE, trust_env=False)
    if role:
        token = await session(bot, role, name)
        staff = await bot.app.database.read(accounts.signed_in, token, bot.app.clock())
        http.cookies.set(COOKIE, token, "127.0.0.1", "/console")
        http.headers["X-CSRF-Token"] = staff.csrf
    return http


async def sign_in_browser(page, bot, role, name=None):
    cookie = {"name": COOKIE, "value": await session(bot, role, name), "domain": "127.0.0.1", "path": "/console"}
    await page.context.add_cookies([cookie])
