"""Walks every route of the site as nobody and as each role. A route that is not listed here must refuse them all."""

import re

import pytest
from fastapi.routing import iter_route_contexts

from baton.bot.server import make_site
from baton.features.accounts.accounts import ROLES
from support.on_telegram import open_shop, telegram  # noqa: F401

# Open to everyone on purpose. None of them gives or changes anything of a customer's or of staff's.
PUBLIC = {
    ("GET", "/"),  # only leads to the console
    ("GET", "/healthz"),
    ("GET", "/api/v1/openapi.json"),
    ("GET", "/console/static"),
    ("GET", "/console/sign-in"),
    ("POST", "/console/sign-in"),
    ("GET", "/console/link/{token}"),  # the token is the proof
    ("POST", "/console/link/{token}"),
    ("GET", "/email/confirm/{secret}"),  # so is the secret
    ("POST", "/email/confirm/{secret}"),
    ("GET", "/widget.js"),
    ("GET", "/widget/config"),
    ("POST", "/widget/session"),  # starts a visitor's own, empty conversation
}
# Who, besides an admin, may use a console route. The first match decides.
CONSOLE = {
    r"/console(/password|/sign-out)?": {"agent", "analyst"},
    r"/console/(rollout|routes/.*)": {"agent", "analyst"},
    r"/console/(inbox|tickets|approvals|proposals)\b.*": {"agent"},
    r"/console/knowledge/(import|upload|versions/.*/(withdraw|restore|export))": set(),
    r"/console/knowledge/articles/.*/(publish|reject|roll-back)": set(),
    r"/console/knowledge\b.*": {"agent"},
    r"/console/analytics\b.*": {"analyst"},
    r"/console/.*": set(),
}


def allowed(path):
    return next(({"admin", *roles} for pattern, roles in CONSOLE.items() if re.fullmatch(pattern, path)), set())


@pytest.fixture
async def site(open_shop):  # noqa: F811
    """A bot with every channel on, and each of its routes' methods and paths."""
    bot = await open_shop(serve=True, public_url="https://127.0.0.1", widget_secret="s" * 32)
    contexts = iter_route_contexts(make_site(bot.app).routes)
    routes = {(method, each.path) for each in contexts for method in each.methods or ["GET"] if method != "HEAD"}
    assert routes > PUBLIC | {("POST", "/console/tickets/{ticket}/reply"), ("POST", "/telegram/webhook")}
    return bot, sorted(routes - PUBLIC)


async def status(http, method, path):
    """Reads no body, since a stream has no end."""
    async with http.stream(method, re.sub(r"\{.*?\}", "1", path), headers={"Accept": "*/*"}) as response:
        return response.status_code


async def test_every_route_admits_exactly_its_roles(site, sign_in):
    bot, routes = site
    await bot.say("Let me talk to a person")
    wrong = []
    for role in (None, *ROLES):
        http = await sign_in(bot, role)
        for method, path in sorted(routes, key=lambda route: route[1] == "/console/sign-out"):
            got = await status(http, method, path)
            if (got not in (401, 403)) != (role in allowed(path)) or got >= 500:
                wrong.append(f"{method} {path} gave {role or 'nobody'} {got}")
    assert wrong == []


async def test_no_console_route_takes_the_api_key_or_changes_anything_without_the_csrf_token(site, sign_in):
    bot, routes = site
    admin = await sign_in(bot, "admin")
    del admin.headers["X-CSRF-Token"]
    for method, path in (route for route in routes if allowed(route[1])):
        assert await status(bot.http, method, path) == 401, path
        if method != "GET":
            assert await status(admin, method, path) == 403, path


async def test_every_console_response_forbids_framing_sniffing_and_caching(site, sign_in):
    bot, routes = site
    nobody = await sign_in(bot, None)
    for method, path in (route for route in routes if allowed(route[1])):
        headers = (await nobody.request(method, re.sub(r"\{.*?\}", "1", path))).headers
        assert "frame-ancestors 'none'" in headers["content-security-policy"], path
        assert (headers["x-content-type-options"], headers["cache-control"]) == ("nosniff", "no-store"), path
