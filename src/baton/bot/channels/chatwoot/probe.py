"""What `baton check` finds out about Chatwoot. It changes nothing there."""

import re

import httpx

from baton.bot.channels.chatwoot.api import TIMEOUT_SECONDS, is_on, mistakes, token_header
from baton.bot.channels.chatwoot.routes import WEBHOOK
from baton.workspace.settings import Settings

_SIGNS_FROM, _GUARDS_IDENTIFIERS_FROM = (4, 13), (4, 16)


async def probe(client: httpx.AsyncClient, settings: Settings) -> tuple[list[str], list[str]]:
    """Errors and warnings. Only an event can show whether the secret is right."""
    if (wrong := mistakes(settings)) or not is_on(settings):
        return wrong, []
    try:
        about = await client.get(f"{settings.chatwoot_url}/api", timeout=TIMEOUT_SECONDS)
        version = re.search(r'"version": ?"v?((\d+)\.(\d+)[\w.-]*)"', about.text)
        if not version:
            moved = "; use the address that it redirects to" if about.is_redirect else ""
            return [f"BATON_CHATWOOT_URL: no Chatwoot answers at /api there (HTTP {about.status_code}){moved}"], []
        url, headers = f"{settings.chatwoot_url}/api/v1/profile", token_header(settings)
        errors = _about_token(await client.get(url, headers=headers, timeout=TIMEOUT_SECONDS))
    except httpx.HTTPError as error:
        return [f"BATON_CHATWOOT_URL: Chatwoot cannot be reached there ({type(error).__name__})"], []
    release, warnings = (int(version[2]), int(version[3])), []
    if release < _SIGNS_FROM:
        errors.append(f"BATON_CHATWOOT_URL: Chatwoot {version[1]} signs no events; upgrade it to 4.13 or later")
    elif release < _GUARDS_IDENTIFIERS_FROM and settings.chatwoot_validation_enforced:
        errors.append(
            f"BATON_CHATWOOT_VALIDATION_ENFORCED: in Chatwoot {version[1]}, a signed-in customer can pose as another "
            "even so, and see their orders; upgrade it to 4.16 or later, or unset this"
        )
    if not settings.public_url:
        warnings.append("BATON_PUBLIC_URL: is not set, so the links in Chatwoot's notes may not open for your staff")
    print(f"Chatwoot: version {version[1]}; the bot's webhook is {settings.public_url or ''}{WEBHOOK}")
    if not settings.chatwoot_validation_enforced:
        print(
            "  Its customers count as guests. To sign them in, enforce identity validation in every website and API "
            "inbox, and set BATON_CHATWOOT_VALIDATION_ENFORCED=true"
        )
    return errors, warnings


def _about_token(profile: httpx.Response) -> list[str]:
    """A bot has no profile, and Chatwoot says so only after it has accepted the token."""
    if "not authorized for bots" in profile.text:
        return []
    if profile.is_success:
        return ["BATON_CHATWOOT_TOKEN: is a person's, so Baton's replies would silence Baton; use the bot's own"]
    if "Invalid Access Token" in profile.text:
        return ["BATON_CHATWOOT_TOKEN: Chatwoot does not know it; copy the bot's access token again"]
    if profile.status_code == 401:
        return ["BATON_CHATWOOT_TOKEN: did not reach Chatwoot; in an nginx before it, set `underscores_in_headers on`"]
    return [f"BATON_CHATWOOT_URL: Chatwoot answered {profile.status_code} when asked about the token"]
