"""Looks up the number and address that a guest gave, and mails the code if they belong together.

It works on its own clock, apart from any turn, so the time that a reply takes says nothing about a match.
"""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import structlog
from sqlalchemy import Row

from baton.coordinator.state.known_order import numbered
from baton.features.guests import codes
from baton.features.mail.mailer import Mailer, MailNotSentError
from baton.specialists.faults import BadReplyError, OrderBookUnavailableError
from baton.specialists.orders import Guest
from baton.store.database import Database
from baton.workers.background import Lanes, keep_trying
from baton.workspace.shop import Shop

CODE_SECONDS = 0.5  # between two looks for codes that are due
_LOOK_UPS_AT_ONCE = 4  # so that guests cannot use up a store's rate limit
log = structlog.get_logger()


@dataclass
class CodeSender:
    database: Database
    shop: Callable[[], Shop]
    clock: Callable[[], float]
    mailer: Mailer
    secret: str

    def __post_init__(self) -> None:
        self._lanes: Lanes[int] = Lanes(partial(keep_trying, self._try, lambda: self.shop().config.chat.retry_seconds))
        self._looking_up = asyncio.Semaphore(_LOOK_UPS_AT_ONCE)

    async def sweep(self) -> None:
        for code in await self.database.read(codes.due, self.clock()):
            if code not in self._lanes:
                self._lanes.wake(code)

    async def close(self) -> None:
        await self._lanes.close(0)

    async def _try(self, code: int) -> bool:
        """False if it is worth another try. After a crash a code may be mailed twice, but it is the same code."""
        row = await self.database.read(codes.read_due, code)
        if row is None or self.clock() > row.created_at + codes.MINUTES * 60:
            return True
        try:
            await self._send(row)
        except (OrderBookUnavailableError, BadReplyError, MailNotSentError) as error:
            # A mail server's own words may repeat the address.
            cause = str(error).lower().replace(row.email, "the address")
            log.warning("order_code_not_sent", conversation=row.conversation_id, cause=cause)
            if not (error.final if isinstance(error, MailNotSentError) else isinstance(error, BadReplyError)):
                return False
        await self.database.write(codes.finish, row)
        return True

    async def _send(self, row: Row[Any]) -> None:
        team = self.shop().team
        async with self._looking_up:
            orders = numbered(row.number, await team.orders.orders_sent_to(row.email) if team.orders else ())
        if len(orders) != 1:
            return
        guest = Guest(orders[0].id, orders[0].email, orders[0].customer)
        if not await self.database.write(codes.allow, row, guest, self.clock()):
            log.warning("order_code_not_sent", conversation=row.conversation_id, cause="too many codes were asked for")
            return
        # The address and the number are the order book's, so nothing that the guest typed is in the mail.
        say = team.phrases.in_language(row.language or "").say
        text = say(
            "code_mail", code=codes.code_of(row, self.secret), order=guest.order, shop=team.name, minutes=codes.MINUTES
        )
        await self.mailer.send(self.mailer.write(guest.email, say("code_mail_subject", shop=team.name), text))
