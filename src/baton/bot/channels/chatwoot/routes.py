"""Chatwoot's webhook. An event is acknowledged only once it is on disk."""

import hmac
import time
from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, Header, HTTPException, Request
from pydantic import TypeAdapter, ValidationError

from baton.bot.channels.chatwoot.events import read_event
from baton.bot.channels.chatwoot.following import follow
from baton.bot.web.access import Running
from baton.features.conversations.receiving import IdReusedError
from baton.specialists.faults import first_fault
from baton.store.errors import StoreUnavailableError
from baton.workers.rates import RateLimitedError

WEBHOOK = "/chatwoot/webhook"
_FRESH_SECONDS = 300
_PAYLOAD = TypeAdapter(dict[str, Any])
router = APIRouter()


@router.post(WEBHOOK, include_in_schema=False)
async def webhook(
    app: Running,
    request: Request,
    x_chatwoot_signature: Annotated[str, Header()] = "",
    x_chatwoot_timestamp: Annotated[str, Header(pattern=r"^[0-9]{0,12}$")] = "",
) -> dict[str, Any]:
    if not (secret := app.settings.chatwoot_secret):
        raise HTTPException(401, "Chatwoot is off because BATON_CHATWOOT_SECRET is not set on the server.")
    body = await request.body()
    digest = hmac.digest(secret.get_secret_value().encode(), f"{x_chatwoot_timestamp}.".encode() + body, "sha256")
    if not hmac.compare_digest(x_chatwoot_signature.encode(), f"sha256={digest.hex()}".encode()):
        raise HTTPException(401, "The signature is missing or wrong. Chatwoot signs from version 4.13.")
    if abs(time.time() - int(x_chatwoot_timestamp or 0)) > _FRESH_SECONDS:
        raise HTTPException(401, "The signature is more than five minutes old, or one of the two clocks is wrong.")
    try:
        event = read_event(_PAYLOAD.validate_json(body))
    except ValidationError as error:
        raise HTTPException(400, f"This is not an event as Chatwoot sends them: {first_fault(error)}") from error
    is_enforced = app.settings.chatwoot_validation_enforced
    try:
        if event and (incoming := await app.database.write(follow, event, is_enforced, app.clock())):
            # The desk has told the customer to slow down; or a repeat of the event was stored first.
            with suppress(RateLimitedError, IdReusedError):
                await app.desk.receive(incoming)
    except StoreUnavailableError as error:  # Chatwoot tries again after a 500, and not after a 503
        raise HTTPException(500, "The store is unavailable; try again.") from error
    return {}
