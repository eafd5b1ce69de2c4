"""Customers by email, and mail to visitors who have left the chat.

`intake` takes each mail from the shop's mailbox to the desk, `sender` delivers the outbox in the words of `letters`,
`threads` keeps which mail belongs to which conversation, and `routes` has the page that confirms an address.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

from baton.bot.app import SWEEP_SECONDS, App, ServedChannel
from baton.bot.channels.email.intake import Intake
from baton.bot.channels.email.routes import router
from baton.bot.channels.email.sender import Sender
from baton.features.conversations import unseen
from baton.features.conversations.channel import BY_MAIL
from baton.features.mail.mailer import Mailer
from baton.features.mail.servers import read_server
from baton.store.errors import StoreUnavailableError
from baton.workers.background import every, running
from baton.workers.workers import Confirm


@asynccontextmanager
async def _run(app: App) -> AsyncIterator[None]:
    """One process sends and one fetches, so that mails keep their order."""
    duties = []
    if app.mailer:
        duties.append(app.workers.lead("smtp", partial(_send, app, app.mailer)))
    if app.mailer and app.settings.imap_url:
        intake = Intake(app, read_server("imap", app.settings.imap_url), app.mailer.sender.addr_spec)
        duties.append(app.workers.lead("imap", intake.run))
    async with running(*duties):
        yield


async def _send(app: App, mailer: Mailer, confirm: Confirm) -> None:
    async with running(every(SWEEP_SECONDS, partial(_mail_unseen, app))):
        while True:
            with suppress(StoreUnavailableError):
                async with app.courier.delivering(BY_MAIL, Sender(app, mailer, confirm)):
                    await asyncio.Future()
            await asyncio.sleep(SWEEP_SECONDS)


async def _mail_unseen(app: App) -> None:
    before = app.clock() - app.shop.config.email.unseen_minutes * 60
    if await app.database.read(unseen.due, before):
        await app.database.write(unseen.mail_unseen, before, app.clock())


EMAIL = ServedChannel(
    BY_MAIL, pushed=True, waits=False, buttons=False, whole=True, sign_in="need_chat", anonymous=True,
    routers=(router,), run=_run,
)  # fmt: skip
