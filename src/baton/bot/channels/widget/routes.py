"""What the widget asks for and sends."""

import asyncio
from string import Template
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Path, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, Field, ValidationError
from sqlalchemy import Connection
from starlette.datastructures import UploadFile

from baton.bot.app import App
from baton.bot.channels.widget.colours import palette
from baton.bot.channels.widget.origins import require_origin
from baton.bot.channels.widget.visitor_chats import destination
from baton.bot.channels.widget.visitors import NAME, Calling, Visitor, admit, conversations_of, pseudonym
from baton.bot.web.access import Address, Running
from baton.bot.web.downloads import as_file
from baton.bot.web.fields import ID_LIMIT, RowId
from baton.coordinator import reopen
from baton.coordinator.door import MAX_MESSAGE
from baton.coordinator.reply.blocks import Quote
from baton.features.conversations.contact import BadEmailError
from baton.features.conversations.conversations import UnknownConversationError
from baton.features.conversations.files import Upload, read_file
from baton.features.conversations.messages import read_messages
from baton.features.conversations.receiving import Incoming
from baton.features.conversations.safe_input import MAX_FILES, MEDIA_TYPES
from baton.features.conversations.unseen import mark_seen

MAX_UPLOAD_BYTES = 40 * 2**20  # all the files of one message
_ID = r"^[A-Za-z0-9_-]{1,64}$"
_UPLOAD_FIELDS = {
    "message": {"type": "string", "description": "A `NewMessage` as JSON", "examples": ['{"id": "m-1"}']},
    "files": {"type": "array", "items": {"type": "string", "format": "binary"}, "maxItems": MAX_FILES},
}
_UPLOAD_SCHEMA = {"type": "object", "properties": _UPLOAD_FIELDS, "required": ["message"]}
_UPLOAD_FORM = {"requestBody": {"required": True, "content": {"multipart/form-data": {"schema": _UPLOAD_SCHEMA}}}}
router = APIRouter(prefix="/widget", dependencies=[Depends(require_origin)])


class Credentials(BaseModel):
    token: str | None = Field(None, max_length=8192)
    session: str | None = Field(None, max_length=8192)


class NewMessage(BaseModel):
    id: str = Field(pattern=_ID)  # makes a retry safe
    text: str = ""
    button: str | None = Field(None, pattern=_ID)
    person: bool = False
    language: str | None = Field(None, max_length=35)


class Email(BaseModel):
    email: str = Field(max_length=1000, examples=["ann@example.com"])


class Seen(BaseModel):
    message: int = Field(ge=1, lt=ID_LIMIT, strict=True)  # the last one that was on the screen


@router.get("/config")
async def config(app: Running, languages: Annotated[str, Query(max_length=500)] = "") -> dict[str, Any]:
    """The shop's look, and the widget's texts in the first of `languages` that the shop has."""
    shop = app.shop.config
    language = next(filter(None, map(shop.language_for, languages.split(","))), shop.languages[0])
    texts = {
        key.removeprefix("widget_"): Template(text).safe_substitute(shop=shop.name)
        for key, text in app.shop.team.phrases.in_language(language).phrases.items()
        if key.startswith("widget_") or key in ("notice", "button_person", "too_long")
    }
    if shop.mode != "live" or app.rollout.fallback:
        texts |= {"notice": texts["notice_staff"], "status_bot": texts["status_staff"]}
    limits = {"text": MAX_MESSAGE, "files": MAX_FILES, "file": shop.chat.max_file_bytes, "upload": MAX_UPLOAD_BYTES}
    look = {"colours": palette(shop.widget.color), "theme": shop.widget.theme, "position": shop.widget.position}
    return {"name": shop.name, "language": language, "texts": texts, "limits": limits, "types": MEDIA_TYPES, **look}


@router.post("/session")
async def open_session(given: Credentials, app: Running, address: Address) -> dict[str, str | None]:
    """`customer` is a pseudonym, which the widget stores so that other tabs notice a change of customer."""
    await app.workers.rates.require(f"{app.shop.config.widget.connections_per_minute}/minute", "connections", address)
    visitor = await admit(app, given.token, given.session)
    who = visitor.customer and pseudonym(app, visitor.customer)
    return {"session": visitor.session(app), "conversation": visitor.conversation, "customer": who}


@router.post("/messages", status_code=204)
async def post_message(message: NewMessage, app: Running, visitor: Calling, address: Address) -> None:
    """Answers once the message is on disk. The reply comes on the stream."""
    await app.desk.receive(await _incoming(app, message, visitor, address))


@router.post("/uploads", status_code=204, max_body_size=MAX_UPLOAD_BYTES + 2**20, openapi_extra=_UPLOAD_FORM)
async def post_files(request: Request, app: Running, visitor: Calling, address: Address) -> None:
    """A form with `message`, as JSON, and `files`. It is read only once the sender is known, and within the rate."""
    await app.workers.rates.require(f"{app.shop.config.chat.messages_per_minute}/minute", "uploads", address)
    async with request.form(max_files=MAX_FILES, max_fields=1) as form:
        try:
            message = NewMessage.model_validate_json(str(form.get("message")))
        except ValidationError as error:
            raise RequestValidationError(error.errors()) from error
        given = [each for each in form.getlist("files") if isinstance(each, UploadFile)]
        files = tuple([Upload(each.filename or "", await each.read()) for each in given])
    await app.desk.receive(await _incoming(app, message, visitor, address, files))


@router.post("/email", status_code=204)
async def post_email(given: Email, app: Running, visitor: Calling) -> None:
    conversation, *_ = await app.database.read(conversations_of, visitor)
    try:
        await app.desk.leave_email(conversation, given.email, mails=app.mailer is not None)
    except (BadEmailError, UnknownConversationError) as error:
        raise HTTPException(422 if isinstance(error, BadEmailError) else 404, str(error)) from error


@router.post("/seen", status_code=204)
async def post_seen(seen: Seen, app: Running, visitor: Calling) -> None:
    """What the visitor has read is not mailed to them."""
    await app.workers.rates.require("60/minute", "replies seen", visitor.conversation)
    await app.database.write(mark_seen, await app.database.read(conversations_of, visitor), seen.message)


@router.get("/files/{file}", response_class=Response, responses={200: {"content": {"*/*": {}}}})
async def get_file(file: Annotated[str, Path(pattern=_ID)], app: Running, visitor: Calling) -> Response:
    if (found := await app.database.read(_own_file, visitor, file)) is None:
        raise HTTPException(404, "This conversation has no such file.")
    return as_file(found.name, found.content, found.media_type)


@router.get("/messages/{message}/sources/{place}")
async def get_source(
    message: RowId, place: Annotated[int, Path(ge=0)], app: Running, visitor: Calling
) -> reopen.Opened:
    """The text of the document that a block of one of the visitor's own messages quotes."""
    await app.workers.rates.require("60/minute", "sources opened", visitor.conversation)
    if quote := await app.database.read(_own_quote, visitor, message, place):
        shop = await app.library.current()
        today = shop.today(app.clock())
        if opened := await asyncio.to_thread(reopen.document, quote, shop.team.corpus, today):
            return opened
    raise HTTPException(404, "This conversation has no such source, or it no longer applies.")


def _own_quote(connection: Connection, visitor: Visitor, message: int, place: int) -> Quote | None:
    for conversation in conversations_of(connection, visitor):
        for found in read_messages(connection, conversation, after=message - 1, limit=1):
            if found.id == message and place < len(found.blocks) and isinstance(block := found.blocks[place], Quote):
                return block
    return None


def _own_file(connection: Connection, visitor: Visitor, file: str) -> Upload | None:
    found = (read_file(connection, conversation, file) for conversation in conversations_of(connection, visitor))
    return next(filter(None, found), None)


def _destination(connection: Connection, visitor: Visitor, message: NewMessage) -> str:
    return destination(connection, conversations_of(connection, visitor), message.id, message.button)


async def _incoming(
    app: App, message: NewMessage, visitor: Visitor, address: str, files: tuple[Upload, ...] = ()
) -> Incoming:
    conversation = await app.database.read(_destination, visitor, message) if visitor.customer else visitor.conversation
    # Its digest is stored with the message, so it is keyed, and cannot be followed from one day to the next.
    address = pseudonym(app, f"{app.shop.today(app.clock())} {address}")
    return Incoming(
        conversation, message.text, NAME, message.id, visitor.customer, files=files, button=message.button,
        wants_person=message.person, language=message.language, address=address,
    )  # fmt: skip
