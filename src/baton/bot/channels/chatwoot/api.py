"""The calls that an agent bot may make, and the settings that they need."""

import re
from dataclasses import dataclass

import httpx

from baton.bot.channels.chatwoot.events import Thread
from baton.features.conversations.courier import TryLaterError, UndeliverableError
from baton.knowledge.metadata.addresses import is_web_address
from baton.workers.workers import Confirm
from baton.workspace.settings import Settings

TIMEOUT_SECONDS = 20
_FINAL = (400, 404, 413, 422)


def is_on(settings: Settings) -> bool:
    return bool(settings.chatwoot_url or settings.chatwoot_token or settings.chatwoot_secret)


def mistakes(settings: Settings) -> list[str]:
    """No line shows a value, since any of them may be a secret in the wrong place."""
    url, token, secret = settings.chatwoot_url, settings.chatwoot_token, settings.chatwoot_secret
    if not (url and token and secret):
        missing = [name for name, given in (("URL", url), ("TOKEN", token), ("SECRET", secret)) if not given]
        return [f"BATON_CHATWOOT_{name}: is not set, and Chatwoot needs it" for name in missing if is_on(settings)]
    found = [] if _is_address(url) else ["BATON_CHATWOOT_URL: expected an address such as https://chat.example.com"]
    if not re.fullmatch(r"[!-~]+", token.get_secret_value()):
        found.append("BATON_CHATWOOT_TOKEN: has a space or another sign that no access token has; copy it again")
    return found


def _is_address(url: str) -> bool:
    """Whether a path can be added to it, and httpx then takes it."""
    try:
        parts = httpx.URL(url)
    except (ValueError, httpx.InvalidURL):
        return False
    return is_web_address(url) and not (parts.query or parts.fragment)


def token_header(settings: Settings) -> dict[str, str]:
    assert settings.chatwoot_token
    return {"api_access_token": settings.chatwoot_token.get_secret_value()}


@dataclass(frozen=True)
class Api:
    client: httpx.AsyncClient
    settings: Settings
    confirm: Confirm

    async def post(self, thread: Thread, call: str, **body: object) -> None:
        """Raises the courier's errors. Their texts leave the response out, since it may repeat the message."""
        url = f"{self.settings.chatwoot_url}/api/v1/accounts/{thread.account}/conversations/{thread.number}/{call}"
        await self.confirm()
        try:
            response = await self.client.post(
                url, json=body, headers=token_header(self.settings), timeout=TIMEOUT_SECONDS
            )
        except httpx.HTTPError as error:
            raise TryLaterError(f"Chatwoot cannot be reached ({type(error).__name__})") from error
        if response.is_success:
            return
        cause = f"Chatwoot answered {response.status_code}"
        # Its limit on a conversation's messages in a minute comes as a 422.
        if response.status_code in _FINAL and "Too many messages" not in response.text:
            raise UndeliverableError(cause)
        raise TryLaterError(f"{cause}; run `baton check`" if response.status_code == 401 else cause)
