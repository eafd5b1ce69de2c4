"""Stores updates, then takes each person's to the desk in order. A slow download holds up nobody else."""

import asyncio
import json
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from typing import Any

import structlog
from aiogram.methods import AnswerCallbackQuery

from baton.backoff import pause_after
from baton.bot.app import App
from baton.bot.channels.telegram import telegram_chats, telegram_updates
from baton.bot.channels.telegram.api import Api
from baton.bot.channels.telegram.telegram_chats import Person, Seated, Version
from baton.bot.channels.telegram.telegram_updates import Arrival, Attachment, Kept
from baton.bot.channels.telegram.updates import GroupMoved, Reader, masked
from baton.features.conversations import notices
from baton.features.conversations.buttons import UnknownButtonError
from baton.features.conversations.courier import TryLaterError, UndeliverableError
from baton.features.conversations.files import Upload
from baton.features.conversations.receiving import Incoming
from baton.features.conversations.safe_input import FileRefusedError, safe_files
from baton.store.errors import StoreUnavailableError
from baton.workers.background import Lanes, start
from baton.workers.rates import RateLimitedError

ATTEMPTS = 5
_QUIET_SECONDS = 10
_DOWNLOADS = 32
_DAY = 24 * 3600
_Fetched = tuple[Kept, tuple[Upload, ...]]
log = structlog.get_logger()


class Intake:
    def __init__(self, app: App, api: Api) -> None:
        self._app, self._database, self._api = app, app.database, api
        self._lanes = Lanes(self._work)
        self._answers: dict[str, asyncio.Task[None]] = {}
        self._downloads = asyncio.Semaphore(_DOWNLOADS)
        self._handling = False
        app.workers.signals.answer(telegram_chats.CHANNEL, self._wake_here)

    async def accept(self, reader: Reader, updates: Sequence[dict[str, Any]]) -> None:
        """Once this returns, the updates are on disk and may be acknowledged."""
        arrivals = []
        for update in updates:
            try:
                found = reader.read(update, self._app.shop.config.chat.max_file_bytes)
            except Exception as error:  # refused, it would come again and again, ahead of all that follows it
                text, cause = json.dumps(_all_masked(update), ensure_ascii=False), type(error).__name__
                if await self._database.write(telegram_updates.keep_unread, text, cause, self._app.clock()):
                    await self._report(cause)
                continue
            if isinstance(found, GroupMoved):
                await self._database.write(telegram_chats.move_group, found.old, found.new)
            elif found and not await self._is_staff_group(found.person):
                arrivals.append(found)
        if arrivals:
            await self._database.write(telegram_updates.keep, arrivals, self._app.clock())

    async def sweep(self) -> None:
        for seat in await self._database.read(telegram_updates.seats_with_work):
            self._lanes.wake(seat)

    async def tidy(self) -> None:
        """Telegram repeats an update for a day at most."""
        now = self._app.clock()
        await self._database.write(telegram_updates.drop_old, now - 3 * _DAY, now - 30 * _DAY)
        await self._database.write(telegram_chats.drop_expired_links, now - _DAY)
        await self._database.write(notices.blank_old_notices, now - _DAY)

    @asynccontextmanager
    async def handling(self) -> AsyncIterator[None]:
        """Outside this block, updates are only stored."""
        self._handling = True
        try:
            yield
        finally:
            self._handling = False
            await self._lanes.close(grace=2)
            await asyncio.gather(*self._answers.values(), return_exceptions=True)

    def _wake_here(self, seat: str) -> None:
        if self._handling:
            self._lanes.wake(seat)

    async def _is_staff_group(self, person: Person) -> bool:
        """An agent who replies to a notice is no customer."""
        staff_chat = None if person.private else await self._database.read(notices.staff_chat)
        return (staff_chat or "").partition("/")[0] == person.recipient.partition("/")[0]

    async def _work(self, seat: str) -> None:
        failures = 0
        while waiting := await self._database.read(telegram_updates.waiting, seat):
            try:
                await self._handle(waiting[0])
                failures = 0
            except StoreUnavailableError:  # no fault of this update; the sweep comes back to it
                raise
            except Exception as error:
                log.exception("telegram_update_failed", update=waiting[0].id)
                if failures := (failures + 1) % ATTEMPTS:
                    await asyncio.sleep(self._app.shop.config.chat.retry_seconds)
                else:
                    await self._database.write(telegram_updates.set_aside, waiting[0].id, type(error).__name__)
                    await self._report(type(error).__name__)
                    if seated := await self._database.read(telegram_chats.current, waiting[0].arrival.person):
                        await self._app.desk.tell(seated.id, "not_received")

    async def _handle(self, first: Kept) -> None:
        arrival, person = first.arrival, first.arrival.person
        language = self._app.shop.config.language_for(person.language)
        together = await self._with_files(first)
        if arrival.edits:
            earlier = await self._database.read(telegram_chats.last_version, person, arrival.edits)
            together = _what_is_new(together[0], earlier)
        # Read after the downloads, since the shop may have unlinked the customer during one.
        seated = await self._database.read(telegram_chats.current, person)
        if not together:
            await self._database.write(telegram_updates.finish, first.id)
        elif arrival.command in ("link", "logout"):
            if seated:
                await self._let_replies_out(seated.id)
            await self._database.write(telegram_updates.change_account, first, language, self._app.clock())
        elif arrival.query:
            await self._press(arrival, seated, language)
            await self._database.write(telegram_updates.finish, first.id)
        else:
            if seated is None or seated.name != person.name:
                seated = await self._database.write(telegram_chats.enter, person, language, self._app.clock())
            for kept, uploads in together:
                with suppress(RateLimitedError):  # the desk has told the customer
                    await self._receive(kept.arrival, uploads, seated)
                await self._database.write(telegram_updates.finish, kept.id)

    async def _receive(self, arrival: Arrival, uploads: tuple[Upload, ...], seated: Seated) -> None:
        incoming = Incoming(
            seated.id, arrival.text, telegram_chats.CHANNEL, arrival.key, seated.customer,
            files=uploads, unreadable=arrival.unreadable, album=bool(arrival.album),
            edits=arrival.edits, button=arrival.button, wants_person=arrival.command == "human", say=arrival.say,
            private=arrival.person.private, recipient=arrival.person.recipient,
        )  # fmt: skip
        await self._app.desk.receive(incoming)

    async def _press(self, arrival: Arrival, seated: Seated | None, language: str | None) -> None:
        refusal: str | None = "button_gone"
        if seated:
            try:
                await self._receive(arrival, (), seated)
                refusal = None
            except (UnknownButtonError, RateLimitedError) as error:
                refusal = "slow_down" if isinstance(error, RateLimitedError) else refusal
        wording = self._app.shop.team.phrases.in_language((seated and seated.language) or language or "")
        start(self._answers, arrival.key, self._answer(arrival.query or "", refusal and wording.say(refusal)[:200]))

    async def _answer(self, query: str, text: str | None) -> None:
        """Only ends the button's spinner, so it is tried once and holds nothing up."""
        with suppress(TryLaterError, UndeliverableError):
            await self._api.call(AnswerCallbackQuery(callback_query_id=query, text=text), 5)

    async def _with_files(self, first: Kept) -> list[_Fetched]:
        """All of an album that has come is fetched before any is handed on, or slow downloads would split its turn."""
        together = [await self._fetched(first)]
        while first.arrival.album:
            waiting = await self._database.read(telegram_updates.waiting, first.arrival.person.seat)
            following = waiting[len(together) : len(together) + 1]
            if not following or following[0].arrival.album != first.arrival.album:
                break
            together.append(await self._fetched(following[0]))
        return together

    async def _fetched(self, kept: Kept) -> _Fetched:
        uploads = [await self._fetch(attachment) for attachment in kept.arrival.attachments]
        arrival = replace(kept.arrival, unreadable=kept.arrival.unreadable or None in uploads)
        return replace(kept, arrival=arrival), tuple(filter(None, uploads))

    async def _fetch(self, attachment: Attachment) -> Upload | None:
        """None if the file is not taken or cannot be had. Its caption is answered all the same."""
        config = self._app.shop.config.chat
        for attempt in range(ATTEMPTS):
            try:
                async with self._downloads:
                    content = await self._api.download(attachment.file_id, config.max_file_bytes)
                return safe_files([Upload(attachment.name, content)], config)[0] if content else None
            except (FileRefusedError, UndeliverableError):
                return None
            except TryLaterError as error:
                log.warning("telegram_download_failed", cause=str(error))
                if attempt < ATTEMPTS - 1:
                    await asyncio.sleep(error.retry_after or pause_after(attempt + 1, config.retry_seconds))
        return None

    async def _let_replies_out(self, conversation: str) -> None:
        """What was asked before a link or a logout is answered before it, unless that takes long."""
        with self._app.workers.signals.watching(conversation) as changed, suppress(TimeoutError):
            async with asyncio.timeout(_QUIET_SECONDS):
                while not await self._database.read(telegram_chats.is_quiet, conversation):
                    await changed.wait()
                    changed.clear()

    async def _report(self, cause: str) -> None:
        log.error("telegram_update_set_aside", cause=cause, kept_in="telegram_updates")
        text = f"A Telegram update could not be handled ({cause}). It is kept for 30 days."
        await self._database.write(notices.post_notice, text, self._app.clock())


def _what_is_new(edit: _Fetched, earlier: Version | None) -> list[_Fetched]:
    """Telegram reports a reaction or a moving location as an edit too, and sends the whole message again."""
    kept, uploads = edit
    if earlier is None:
        return [edit] if kept.arrival.may_be_new else []
    uploads = tuple(upload for upload in uploads if upload.content not in earlier.files)
    changed = uploads or kept.arrival.text != earlier.text or (kept.arrival.unreadable and not earlier.unreadable)
    return [(kept, uploads)] if changed else []


def _all_masked(value: Any) -> Any:
    if isinstance(value, dict):
        return {masked(name): _all_masked(each) for name, each in value.items()}
    if isinstance(value, list):
        return [_all_masked(each) for each in value]
    return masked(value) if isinstance(value, str) else value
