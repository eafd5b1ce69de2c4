"""The webhook, and the API by which a shop links a customer's chat to their account."""

import hmac
import secrets
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated, Any, cast

from fastapi import APIRouter, Depends, Header, HTTPException, Request
from pydantic import BaseModel, Field

from baton.bot.app import App
from baton.bot.channels.telegram import telegram_chats
from baton.bot.channels.telegram.webhook import WEBHOOK, webhook_secret, webhook_url
from baton.bot.web.access import Running, require_api_key
from baton.bot.web.fields import PRINTABLE
from baton.language.text import digest

if TYPE_CHECKING:
    from baton.bot.channels.telegram.service import Telegram

router = APIRouter()
_FOR_THE_SHOP = [Depends(require_api_key)]


class Customer(BaseModel, coerce_numbers_to_str=True):
    customer: str = Field(min_length=1, max_length=200, pattern=PRINTABLE)


class Link(BaseModel):
    url: str
    expires_at: datetime


class Unlinked(BaseModel):
    chats: int


@router.post(WEBHOOK, include_in_schema=False)
async def webhook(
    app: Running, request: Request, x_telegram_bot_api_secret_token: Annotated[str, Header()] = ""
) -> dict[str, Any]:
    if not webhook_url(app.settings):
        raise HTTPException(404, "This server has no Telegram webhook.")
    if not hmac.compare_digest(x_telegram_bot_api_secret_token.encode(), webhook_secret(app.settings).encode()):
        raise HTTPException(403, "The webhook's secret is missing or wrong.")
    try:
        update = await request.json()
    except ValueError as error:
        raise HTTPException(400, "The body is not JSON.") from error
    await _connected(app).accept([update])
    return {}


@router.post("/api/v1/telegram/links", dependencies=_FOR_THE_SHOP, status_code=201)
async def create_link(given: Customer, app: Running) -> Link:
    """Whoever opens the link first is signed in as this customer, so show it only to them."""
    address, code = _connected(app).address, f"link-{secrets.token_urlsafe(24)}"
    expires_at = int(app.clock() + app.shop.config.telegram.link_minutes * 60)
    await app.database.write(telegram_chats.offer_link, digest(code), given.customer, expires_at)
    return Link(url=f"{address}?start={code}", expires_at=datetime.fromtimestamp(expires_at, UTC))


@router.post("/api/v1/telegram/unlink", dependencies=_FOR_THE_SHOP)
async def unlink(given: Customer, app: Running) -> Unlinked:
    """Signs the customer out of every Telegram chat, and withdraws their unused links."""
    return Unlinked(chats=await app.database.write(telegram_chats.unlink, given.customer))


def _connected(app: App) -> "Telegram":
    running = cast("Telegram | None", app.running.get(telegram_chats.CHANNEL))
    if running is None:
        raise HTTPException(404, "Telegram is off because BATON_TELEGRAM_TOKEN is not set on the server.")
    if running.address is None:
        raise HTTPException(503, "Telegram has not accepted the token yet; see the log.", {"Retry-After": "5"})
    return running
