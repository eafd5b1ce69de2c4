"""Customers on Telegram.

`updates` reads what `service` polls or the webhook brings, `intake` stores it and hands it to the desk, and `sender`
delivers the outbox. aiogram takes seconds to import, so only this module and `routes` load without a token.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module

from baton.bot.app import App, ServedChannel
from baton.bot.channels.telegram.routes import router
from baton.bot.channels.telegram.telegram_chats import CHANNEL
from baton.features.conversations.notices import set_staff_chat


@asynccontextmanager
async def _run(app: App) -> AsyncIterator[object]:
    if not app.settings.telegram_token:
        if not app.workers.has_telegram():
            await app.database.write(set_staff_chat, None, app.clock())
        yield None
        return
    service = await asyncio.to_thread(import_module, f"{__name__}.service")
    async with service.running(app) as telegram:
        yield telegram


TELEGRAM = ServedChannel(CHANNEL, pushed=True, sign_in="need_link", codes=True, routers=(router,), run=_run)
