"""Baton as an agent bot of Chatwoot.

`routes` takes the webhook, `events` reads it, and `following` keeps each conversation in step with Chatwoot's. `sender`
delivers the outbox, and `handover` gives each ticket to Chatwoot's staff with a `note`.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from baton.bot.app import App, ServedChannel
from baton.bot.channels.chatwoot.api import Api, is_on, mistakes
from baton.bot.channels.chatwoot.events import CHANNEL
from baton.bot.channels.chatwoot.following import pass_to_staff
from baton.bot.channels.chatwoot.handover import Handover
from baton.bot.channels.chatwoot.routes import router
from baton.bot.channels.chatwoot.sender import Sender
from baton.workers.background import running
from baton.workers.workers import Confirm


@asynccontextmanager
async def _run(app: App) -> AsyncIterator[None]:
    if wrong := mistakes(app.settings):
        raise OSError("\n".join(wrong))
    duties = [app.workers.lead(CHANNEL, partial(_lead, app))] if is_on(app.settings) else []
    async with running(*duties):
        yield


async def _lead(app: App, confirm: Confirm) -> None:
    """One process makes all the calls, so each conversation's are made in order."""
    api = Api(app.client, app.settings, confirm)
    async with app.courier.delivering(CHANNEL, Sender(api), pass_to_staff), Handover(app, api).watching():
        await asyncio.Future()


CHATWOOT = ServedChannel(CHANNEL, pushed=True, sign_in="need_website", codes=True, routers=(router,), run=_run)
