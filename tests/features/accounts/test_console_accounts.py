"""Accounts, signing in, and the guards on every form."""

import asyncio
import re

import pytest
from typer.testing import CliRunner

from baton.bot.cli import cli
from baton.features.accounts import accounts
from support.inbox import change_account

pytestmark = pytest.mark.both_stores
PASSWORD = "correct horse battery"


@pytest.fixture
async def bot(open_bot):
    return await open_bot(serve=True)


async def invite(admin, name, role="agent"):
    page = await admin.post("/console/accounts", data={"name": name, "role": role})
    return re.search(r"/console/link/[\w-]+", page.text)[0]


async def with_password(bot, sign_in, name="mia"):
    browser = await sign_in(bot, None)
    await browser.post(await invite(await sign_in(bot, "admin"), name), data={"password": PASSWORD})
    return browser


async def attempt(browser, name="mia", password=PASSWORD, **more):
    return await browser.post("/console/sign-in", data={"name": name, "password": password, **more})


async def test_a_link_sets_a_password_once_and_looking_at_it_does_not_use_it_up(bot, sign_in):
    link, browser = await invite(await sign_in(bot, "admin"), " Mia "), await sign_in(bot, None)
    assert (await browser.get(link)).status_code == 200
    assert "12 to 256" in (await browser.post(link, data={"password": "short"})).text
    used = await browser.post(link, data={"password": PASSWORD})
    assert re.search("HttpOnly.*Path=/console; SameSite=lax", used.headers["set-cookie"])
    assert (await browser.get("/console/password")).status_code == 200
    assert (await browser.post(link, data={"password": "another long password"})).status_code == 410
    assert (await bot.rows("accounts", role="agent"))[0].password_hash.startswith("$argon2id$")
    assert (await attempt(await sign_in(bot, None), "MIA")).status_code == 303


async def test_links_and_sessions_expire(bot, sign_in):
    admin = await sign_in(bot, "admin")
    link, later = await invite(admin, "mia"), bot.app.clock() + accounts.LINK_SECONDS
    bot.app.clock = lambda: later
    assert (await admin.get(link)).status_code == 410
    assert (await admin.get("/console/audit")).headers["location"] == "/console/sign-in?next=%2Fconsole%2Faudit"


async def test_an_account_without_a_password_cannot_be_signed_in_to(bot, sign_in):
    await invite(await sign_in(bot, "admin"), "mia")
    browser = await sign_in(bot, None)
    for name in ("mia", "nobody", "\0"):
        assert "The name or the password is wrong" in (await attempt(browser, name, "")).text


async def test_signing_in_leads_only_to_the_consoles_own_pages(bot, sign_in):
    browser = await with_password(bot, sign_in)
    for asked, led in (("/console/password?a=b", "/console/password?a=b"), ("//example.com", "/console")):
        assert (await attempt(browser, then=asked)).headers["location"] == led


async def test_guessing_is_throttled_and_recorded(bot, sign_in):
    browser = await with_password(bot, sign_in)
    assert {(await attempt(browser, password="wrong")).status_code for _ in range(10)} == {400}
    refused = await attempt(browser)
    assert refused.status_code == 429 and int(refused.headers["retry-after"]) > 0
    assert (await (await sign_in(bot, "admin")).get("/console/audit?actor=mia")).text.count("sign in failed") == 10


async def test_a_form_needs_the_sessions_token_and_the_consoles_own_page(bot, sign_in):
    admin, new = await sign_in(bot, "admin"), {"name": "mia", "role": "admin"}
    csrf = admin.headers.pop("X-CSRF-Token")
    assert (await admin.post("/console/accounts", data=new)).status_code == 403
    assert (await admin.post("/console/accounts", data=new | {"csrf": "é"})).status_code == 403
    for elsewhere in ({"Sec-Fetch-Site": "same-site"}, {"Origin": "http://example.com"}):
        assert (await admin.post("/console/accounts", data=new | {"csrf": csrf}, headers=elsewhere)).status_code == 403
        assert (await admin.post("/console/sign-in", headers=elsewhere)).status_code == 403
    assert len(await bot.rows("accounts")) == 1
    assert (await admin.post("/console/accounts", data=new | {"csrf": csrf})).status_code == 200


async def test_disabling_an_account_ends_its_sessions_and_the_last_admin_stays(bot, sign_in):
    mia, admin = await with_password(bot, sign_in), await sign_in(bot, "admin")
    await change_account(bot, admin, "mia", active=False)
    assert (await mia.get("/console/password")).status_code == 303
    assert (await attempt(mia)).status_code == 400
    refused = await change_account(bot, admin, "admin", role="agent")
    assert "is the only admin" in refused.text


async def test_a_new_password_and_signing_out_each_end_sessions(bot, sign_in):
    other, own = await with_password(bot, sign_in), await sign_in(bot, "agent", "mia")
    change = {"current": "wrong", "password": "a new long password"}
    assert (await own.post("/console/password", data=change)).status_code == 400
    await own.post("/console/password", data=change | {"current": PASSWORD})
    assert [(await each.get("/console/password")).status_code for each in (own, other)] == [200, 303]
    await (await sign_in(bot, "agent", "leo")).post("/console/sign-out")
    assert not await bot.rows("sessions", account="leo")


async def test_the_command_line_makes_the_first_admin_beside_a_running_server(bot, sign_in):
    def add(*options):
        arguments = ["account", "add", str(bot.root), "root", *options]
        return CliRunner().invoke(cli, arguments, env={"BATON_PUBLIC_URL": bot.url, **bot.env})

    made = await asyncio.to_thread(add, "--role", "admin")
    browser = await sign_in(bot, None)
    await browser.post(made.stdout.strip(), data={"password": PASSWORD})
    assert "(command line)" in (await browser.get("/console/audit")).text
    again = await asyncio.to_thread(add)
    assert (again.exit_code, again.stderr) == (1, "error: There is already an account named “root”.\n")
