"""What `baton check` finds out about Telegram. It changes nothing there, and acknowledges no update."""

import asyncio
import time
from pathlib import Path

from aiogram.methods import GetChat, GetMe, GetWebhookInfo

from baton.bot.channels.telegram.api import Api, BadTokenError, ConflictError, GetRawUpdates, connect, mistakes
from baton.bot.channels.telegram.service import HAD_WEBHOOK, OTHER_SERVER, SECOND_POLLER, is_another_servers
from baton.bot.channels.telegram.telegram_chats import CHANNEL
from baton.bot.channels.telegram.webhook import webhook_url
from baton.features.conversations.courier import TryLaterError, UndeliverableError
from baton.store import shared
from baton.store.engines import opened
from baton.store.errors import UnusableStoreError
from baton.workers import processes
from baton.workers.alone import duty_file, is_locked
from baton.workspace.settings import Settings

LISTEN_SECONDS = 6
_PATIENCE = 15


async def probe(settings: Settings, data_dir: Path) -> tuple[list[str], list[str]]:
    """Errors and warnings."""
    if wrong := mistakes(settings):
        return wrong, []
    async with connect(settings) as api:
        try:
            me = await api.call(GetMe(), _PATIENCE)
            print(f"Telegram: @{me.username}, by {'webhook' if webhook_url(settings) else 'long polling'}")
            return await _staff_chat(api, settings), await _receiving(api, settings, data_dir)
        except ConflictError:
            return [f"BATON_TELEGRAM_TOKEN: the token is good, but {SECOND_POLLER}"], []
        except BadTokenError as error:
            return [f"BATON_TELEGRAM_TOKEN: {error}"], []
        except (TryLaterError, UndeliverableError) as error:
            return [f"BATON_TELEGRAM_{'API_URL' if settings.telegram_api_url else 'TOKEN'}: {error}"], []


async def _staff_chat(api: Api, settings: Settings) -> list[str]:
    try:
        if settings.telegram_staff_chat:
            await api.call(GetChat(chat_id=int(settings.telegram_staff_chat.partition("/")[0])), _PATIENCE)
    except UndeliverableError as error:
        return [f"BATON_TELEGRAM_STAFF_CHAT: add the bot to that chat. {error}"]
    return []


async def _receiving(api: Api, settings: Settings, data_dir: Path) -> list[str]:
    hook = await api.call(GetWebhookInfo(), _PATIENCE)
    served, had_webhook = await asyncio.to_thread(_own_server, settings, data_dir)
    if not hook.url:
        if not served:
            await _listen_for_poller(api)
        return []
    if not webhook_url(settings) and is_another_servers(hook.url, settings, had_webhook):
        return [f"BATON_TELEGRAM_TOKEN: {OTHER_SERVER}"]
    if hook.url != webhook_url(settings):
        # The webhook may be another program's, whose path is a secret.
        host = hook.url.split("/")[2].rpartition("@")[2]
        return [f"BATON_TELEGRAM_TOKEN: updates go to a webhook at {host}; `baton serve` will take them away from it"]
    if hook.pending_update_count and hook.last_error_message:
        return [
            f"BATON_PUBLIC_URL: {hook.pending_update_count} update(s) wait for the webhook: {hook.last_error_message}"
        ]
    return []


def _own_server(settings: Settings, data_dir: Path) -> tuple[bool, bool]:
    """Whether this workspace's own server is polling, and whether it ever set a webhook. The store is only read."""
    served = is_locked(duty_file(data_dir, CHANNEL))  # it reports a second poller in its log
    if settings.lacks_store(data_dir):
        return served, False
    try:
        with opened(settings.store_url(data_dir)) as engine, engine.connect() as connection:
            if engine.dialect.name == "postgresql":
                served = any(row.alive and row.telegram for row in processes.roll_call(connection))
            return served, bool(shared.read_value(connection, HAD_WEBHOOK))
    except UnusableStoreError:  # the store has no tables yet, or cannot be reached
        return served, False


async def _listen_for_poller(api: Api) -> None:
    """Telegram ends the older of two polls with 409, so a second poller shows only once it has polled again."""
    until = time.monotonic() + LISTEN_SECONDS
    while time.monotonic() < until:
        if await api.call(GetRawUpdates(timeout=LISTEN_SECONDS), LISTEN_SECONDS + _PATIENCE):
            await asyncio.sleep(0.5)
