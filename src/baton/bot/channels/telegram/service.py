"""Runs the channel. aiogram's own poller and webhook handler acknowledge an update before it is stored."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from typing import Any

import structlog
from aiogram.methods import DeleteWebhook, GetMe, GetWebhookInfo, SetMyCommands, SetWebhook
from aiogram.types import BotCommand

from baton.backoff import pause_after
from baton.bot.app import SWEEP_SECONDS, App
from baton.bot.channels.telegram.api import Api, ConflictError, GetRawUpdates, connect, mistakes
from baton.bot.channels.telegram.intake import Intake
from baton.bot.channels.telegram.sender import Sender
from baton.bot.channels.telegram.telegram_chats import CHANNEL
from baton.bot.channels.telegram.updates import ALLOWED_UPDATES, COMMANDS, Reader
from baton.bot.channels.telegram.webhook import WEBHOOK, webhook_secret, webhook_url
from baton.features.conversations.courier import TryLaterError, UndeliverableError
from baton.features.conversations.notices import STAFF_CHANNEL, set_staff_chat
from baton.store import shared
from baton.workers import background
from baton.workers.background import every, log_fault
from baton.workers.workers import Confirm
from baton.workspace.settings import Settings

POLL_SECONDS = 25
SECOND_POLLER = "another process is polling with this token; stop it, or give each its own bot"
OTHER_SERVER = "another Baton server gets this bot's updates by webhook; set BATON_TELEGRAM_POLLING=true to take them"
HAD_WEBHOOK = "telegram webhook"
_MAX_PAUSE_SECONDS = 10
_TIDY_SECONDS = 3600
log = structlog.get_logger()


class Telegram:
    """The running channel. The server does not wait for Telegram, so `address` is None until that has answered."""

    def __init__(self, app: App, api: Api) -> None:
        self._app, self._api = app, api
        self.intake = Intake(app, api)
        self.address: str | None = None
        self._reader: Reader | None = None
        self._offset: int | None = None
        self._identified = asyncio.Event()
        app.courier.type_through(CHANNEL, Sender(app, api, lambda: self.address))

    async def accept(self, updates: list[dict[str, Any]]) -> None:
        assert self._reader
        await self.intake.accept(self._reader, updates)

    async def introduce(self) -> None:
        await self._until_it_works(self._identify)
        if webhook_url(self._app.settings):
            await self._until_it_works(self._set_webhook)
            await self._name_commands()

    async def lead(self) -> None:
        await self._until_it_works(partial(self._app.workers.lead, CHANNEL, self._lead))

    async def _lead(self, confirm: Confirm) -> None:
        """Polls, handles updates and sends. With one process doing all of that, order and pace need no more care."""
        sender, self._offset = Sender(self._app, self._api, lambda: self.address, confirm), None
        async with AsyncExitStack() as stack:
            for channel in (CHANNEL, STAFF_CHANNEL):
                await stack.enter_async_context(self._app.courier.delivering(channel, sender))
            await stack.enter_async_context(self.intake.handling())
            chores = every(SWEEP_SECONDS, self.intake.sweep), every(_TIDY_SECONDS, self.intake.tidy)
            await stack.enter_async_context(background.running(*chores))
            if webhook_url(self._app.settings):
                await asyncio.Future()
            await self._identified.wait()
            await self._until_it_works(self._drop_webhook)
            await self._name_commands()
            log.info("telegram_polling", bot=self.address)
            while True:
                await self._until_it_works(partial(self._poll, confirm))

    async def _identify(self) -> None:
        me = await self._api.call(GetMe())
        self._reader, self.address = Reader(me), f"https://t.me/{me.username}"
        self._identified.set()

    async def _set_webhook(self) -> None:
        url, secret = webhook_url(self._app.settings) or "", webhook_secret(self._app.settings)
        await self._api.call(SetWebhook(url=url, secret_token=secret, allowed_updates=ALLOWED_UPDATES))
        await self._app.database.write(shared.set_value, HAD_WEBHOOK, "set")
        log.info("telegram_webhook_set", bot=self.address, url=url)

    async def _drop_webhook(self) -> None:
        """The updates that wait for it stay, and are polled."""
        if url := (await self._api.call(GetWebhookInfo())).url:
            had_one = await self._app.database.read(shared.read_value, HAD_WEBHOOK)
            if is_another_servers(url, self._app.settings, bool(had_one)):
                raise TryLaterError(OTHER_SERVER)
            await self._api.call(DeleteWebhook())
            log.warning("telegram_webhook_removed", cause="this server polls")

    async def _poll(self, confirm: Confirm) -> None:
        await confirm()
        # An offset is sent once and forgotten, since ids start again at random after a quiet week.
        offset, self._offset = self._offset, None
        method = GetRawUpdates(offset=offset, timeout=POLL_SECONDS, allowed_updates=ALLOWED_UPDATES)
        if updates := await self._api.call(method, POLL_SECONDS + 10):
            await self.accept(updates)
            self._offset = updates[-1]["update_id"] + 1

    async def _name_commands(self) -> None:
        """Fills the chat's menu. The commands work without it."""
        shop = self._app.shop
        for language in (None, *shop.config.languages[1:]):
            say = shop.team.phrases.in_language(language or shop.config.languages[0]).say
            commands = [BotCommand(command=name, description=say(f"command_{name}")) for name in COMMANDS]
            with suppress(TryLaterError, UndeliverableError):
                await self._api.call(SetMyCommands(commands=commands, language_code=language), 5)

    async def _until_it_works(self, step: Callable[[], Awaitable[None]]) -> None:
        first, failures = self._app.shop.config.chat.retry_seconds, 0
        while True:
            failures, asked = failures + 1, None
            try:
                return await step()
            except ConflictError as error:
                # The pause stays short: `baton check` finds this poller by being cut off by it.
                log.error("telegram_conflict", cause=str(error) if "webhook" in str(error) else SECOND_POLLER)
                failures = 1
            except (TryLaterError, UndeliverableError) as error:
                log.error("telegram_not_receiving", cause=str(error))
                asked = getattr(error, "retry_after", None)
            except Exception as error:  # such as a full disk; Telegram keeps what was not acknowledged
                log_fault("telegram_not_receiving", error)
            await asyncio.sleep(asked or pause_after(failures, first, _MAX_PAUSE_SECONDS))


def is_another_servers(webhook: str, settings: Settings, had_one: bool) -> bool:
    """A laptop or the demo, started with the shop's token by mistake, must not take its customers' messages."""
    return webhook.endswith(WEBHOOK) and not (settings.telegram_polling or had_one)


@asynccontextmanager
async def running(app: App) -> AsyncIterator[Telegram]:
    if wrong := mistakes(app.settings):
        raise OSError("\n".join(wrong))
    await app.database.write(set_staff_chat, app.settings.telegram_staff_chat, app.clock())
    async with connect(app.settings) as api:
        telegram = Telegram(app, api)
        async with background.running(telegram.introduce(), telegram.lead()):
            yield telegram
