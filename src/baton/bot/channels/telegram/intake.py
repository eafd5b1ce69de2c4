"""Stores updates, then takes each person's to the desk in order. A slow download holds up nobody else."""

import asyncio
import json
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any

import structlog
from aiogram.methods import AnswerCallbackQuery

from baton.bot.background import Lanes, start
from baton.bot.channels.telegram.api import Api
from baton.bot.channels.telegram.updates import GroupMoved, Reader, masked
from baton.bot.crew.rates import RateLimitedError
from baton.bot.desk.courier import TryLaterError, UndeliverableError
from baton.bot.desk.desk import Desk
from baton.bot.desk.uploads import FileRefusedError, checked
from baton.bot.store import notices, telegram, telegram_updates
from baton.bot.store.buttons import UnknownButtonError
from baton.bot.store.errors import StoreUnavailableError
from baton.bot.store.files import Upload
from baton.bot.store.inbox import Incoming
from baton.bot.store.telegram import Person, Seated
from baton.bot.store.telegram_updates import Arrival, Kept

ATTEMPTS = 5
_QUIET_SECONDS = 10
_DOWNLOADS = 32
_DAY = 24 * 3600
log = structlog.get_logger()


class Intake:
    def __init__(self, desk: Desk, api: Api) -> None:
        self._desk, self._database, self._api = desk, desk.database, api
        self._lanes = Lanes(self._work)
        self._answers: dict[str, asyncio.Task[None]] = {}
        self._downloads = asyncio.Semaphore(_DOWNLOADS)
        self._handling = False
        desk.signals.answer(telegram.CHANNEL, self._wake_here)

    async def accept(self, reader: Reader, updates: Sequence[dict[str, Any]]) -> None:
        """Once this returns, the updates are on disk and may be acknowledged."""
        arrivals = []
        for update in updates:
            try:
                _note_membership(update)
                found = reader.read(update, self._desk.shop.config.chat.max_file_bytes)
            except Exception as error:  # refused, it would come again and again, ahead of all that follows it
                text, cause = json.dumps(_all_masked(update), ensure_ascii=False), type(error).__name__
                if await self._database.write(telegram_updates.keep_unread, text, cause, self._desk.clock()):
                    await self._report(cause)
                continue
            if isinstance(found, GroupMoved):
                await self._database.write(telegram.move_group, found.old, found.new)
            elif found and not await self._is_staff_group(found.person):
                arrivals.append(found)
        if arrivals:
            await self._database.write(telegram_updates.keep, arrivals, self._desk.clock())
        for arrival in arrivals:
            self._desk.signals.call(telegram.CHANNEL, arrival.person.seat)

    async def sweep(self) -> None:
        for seat in await self._database.read(telegram_updates.seats_with_work):
            self._lanes.wake(seat)

    async def tidy(self) -> None:
        """Telegram repeats an update for a day at most."""
        now = self._desk.clock()
        await self._database.write(telegram_updates.drop_old, now - 3 * _DAY, now - 30 * _DAY)
        await self._database.write(telegram.drop_expired_links, now - _DAY)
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
                    await asyncio.sleep(self._desk.shop.config.chat.retry_seconds)
                else:
                    await self._database.write(telegram_updates.set_aside, waiting[0].id, type(error).__name__)
                    await self._report(type(error).__name__)

    async def _handle(self, first: Kept) -> None:
        person = first.arrival.person
        language = self._desk.shop.config.language_for(person.language)
        seated = await self._database.read(telegram.current, person)
        if first.arrival.command in ("link", "logout"):
            if seated:
                await self._let_replies_out(seated.id)
            await self._database.write(telegram_updates.change_account, first, language, self._desk.clock())
        elif first.arrival.query:
            await self._press(first.arrival, seated, language)
            await self._database.write(telegram_updates.finish, first.id)
        else:
            together = await self._with_files(first)
            # The shop may have unlinked the customer during a download.
            if seated is None or seated.name != person.name or first.arrival.attachment:
                seated = await self._database.write(telegram.enter, person, language, self._desk.clock())
            for kept, upload in together:
                with suppress(RateLimitedError):  # the desk has told the customer
                    await self._receive(kept.arrival, upload, seated)
                await self._database.write(telegram_updates.finish, kept.id)

    async def _receive(self, arrival: Arrival, upload: Upload | None, seated: Seated) -> None:
        lost = arrival.attachment is not None and upload is None and not arrival.edits
        # An edited caption comes with its file again.
        if upload and arrival.edits:
            again = await self._database.read(telegram.has_file, seated.id, upload.content)
            upload = None if again else upload
        incoming = Incoming(
            seated.id, arrival.text, telegram.CHANNEL, arrival.key, seated.customer,
            files=(upload,) if upload else (), unreadable=arrival.unreadable or lost, album=bool(arrival.album),
            edits=arrival.edits, button=arrival.button, wants_person=arrival.command == "human", say=arrival.say,
            private=arrival.person.private, recipient=arrival.person.recipient,
        )  # fmt: skip
        await self._desk.receive(incoming)

    async def _press(self, arrival: Arrival, seated: Seated | None, language: str | None) -> None:
        refusal: str | None = "button_gone"
        if seated:
            try:
                await self._receive(arrival, None, seated)
                refusal = None
            except (UnknownButtonError, RateLimitedError) as error:
                refusal = "slow_down" if isinstance(error, RateLimitedError) else refusal
        wording = self._desk.shop.team.phrases.in_language((seated and seated.language) or language or "")
        start(self._answers, arrival.key, self._answer(arrival.query or "", refusal and wording.say(refusal)[:200]))

    async def _answer(self, query: str, text: str | None) -> None:
        """Only ends the button's spinner, so it is tried once and holds nothing up."""
        with suppress(TryLaterError, UndeliverableError):
            await self._api.call(AnswerCallbackQuery(callback_query_id=query, text=text), 5)

    async def _with_files(self, first: Kept) -> list[tuple[Kept, Upload | None]]:
        """All of an album that has come is fetched before any is handed on, or slow downloads would split its turn."""
        together = [(first, await self._fetch(first.arrival))]
        while first.arrival.album:
            waiting = await self._database.read(telegram_updates.waiting, first.arrival.person.seat)
            following = waiting[len(together) : len(together) + 1]
            if not following or following[0].arrival.album != first.arrival.album:
                break
            together.append((following[0], await self._fetch(following[0].arrival)))
        return together

    async def _fetch(self, arrival: Arrival) -> Upload | None:
        """None if the file is not taken or cannot be had. Its caption is answered all the same."""
        if arrival.attachment is None:
            return None
        config = self._desk.shop.config.chat
        for attempt in range(ATTEMPTS):
            try:
                async with self._downloads:
                    content = await self._api.download(arrival.attachment.file_id, config.max_file_bytes)
                return checked([Upload(arrival.attachment.name, content)], config)[0] if content else None
            except (FileRefusedError, UndeliverableError):
                return None
            except TryLaterError as error:
                log.warning("telegram_download_failed", cause=str(error))
                if attempt < ATTEMPTS - 1:
                    await asyncio.sleep(error.retry_after or config.retry_seconds * 2**attempt)
        return None

    async def _let_replies_out(self, conversation: str) -> None:
        """What was asked before a link or a logout is answered before it, unless that takes long."""
        with self._desk.signals.watching(conversation) as changed, suppress(TimeoutError):
            async with asyncio.timeout(_QUIET_SECONDS):
                while not await self._database.read(telegram.is_quiet, conversation):
                    await changed.wait()
                    changed.clear()

    async def _report(self, cause: str) -> None:
        log.error("telegram_update_set_aside", cause=cause, kept_in="telegram_updates")
        await self._desk.notify_staff(f"A Telegram update could not be handled ({cause}). It is kept for 30 days.")


def _all_masked(value: Any) -> Any:
    if isinstance(value, dict):
        return {masked(name): _all_masked(each) for name, each in value.items()}
    if isinstance(value, list):
        return [_all_masked(each) for each in value]
    return masked(value) if isinstance(value, str) else value


def _note_membership(update: dict[str, Any]) -> None:
    """The log is where the operator finds a group's id."""
    if (change := update.get("my_chat_member")) and change["chat"]["type"] != "private":
        log.info("telegram_group", chat=change["chat"]["id"], bot_is=change["new_chat_member"]["status"])
