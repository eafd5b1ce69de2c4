"""The page on which someone confirms their address. Mail scanners open every link, so only its button confirms."""

from pathlib import Path
from typing import Any

from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from jinja2 import Template
from sqlalchemy import Row

from baton.bot.app import App
from baton.bot.channels.email import threads
from baton.bot.web.access import Running

CONFIRM = "/email/confirm"
_PAGE = Template(Path(__file__).with_name("confirm.html").read_text("utf-8"), autoescape=True)
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}
router = APIRouter(prefix=CONFIRM, include_in_schema=False)


@router.get("/{secret}")
async def ask(secret: str, app: Running) -> HTMLResponse:
    conversation = await _linked(app, secret)
    return _page(app, conversation, bool(conversation and conversation.email_confirmed))


@router.post("/{secret}")
async def confirm(secret: str, app: Running) -> HTMLResponse:
    if conversation := await _linked(app, secret):
        conversation = await app.database.write(threads.confirm_by_link, secret, app.clock())
    return _page(app, conversation, True)


async def _linked(app: App, secret: str) -> Row[Any] | None:
    return await app.database.read(threads.linked_conversation, secret, app.clock()) if secret.isalnum() else None


def _page(app: App, conversation: Row[Any] | None, confirmed: bool) -> HTMLResponse:
    config = app.shop.config
    wording = app.shop.team.phrases.in_language((conversation and conversation.language) or config.languages[0])
    if conversation is None:
        text, button = wording.say("mail_link_gone"), None
    elif confirmed:
        text, button = wording.say("mail_confirmed", email=conversation.email), None
    else:
        text, button = (
            wording.say("mail_confirm", shop=config.name, email=conversation.email),
            wording.say("button_confirm"),
        )
    page = _PAGE.render(language=wording.language, shop=config.name, text=text, button=button)
    return HTMLResponse(page, 200 if conversation else 404, _HEADERS)
