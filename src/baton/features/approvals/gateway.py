"""The only code that has the shop pay a refund or open a claim. It asks what the shop knows before every send."""

import asyncio
from contextlib import suppress
from typing import Literal

import httpx
import structlog
from pydantic import BaseModel, ValidationError

from baton.features.approvals import payments
from baton.features.approvals.decisions import Terms
from baton.features.approvals.proposals import Stored, described
from baton.features.conversations.desk import Desk
from baton.language.text import clean, shorten
from baton.specialists.faults import BadReplyError, PassingError, fetch_json
from baton.specialists.signing import signed
from baton.store.errors import StoreUnavailableError
from baton.workers.background import Lanes, pause_after, running
from baton.workspace.config import ApprovalsConfig

_MAX_PAUSE_SECONDS = 600
_AT_ONCE = 8
_HOLD_SECONDS = 20  # renewed while the shop is being called, so this is how long a crash holds a payment up
log = structlog.get_logger()


class ShopUnavailableError(PassingError):
    pass


class _Answer(BaseModel, coerce_numbers_to_str=True):
    key: str
    status: Literal["unknown", "pending", "done", "declined"]
    reference: str | None = None
    reason: str | None = None


def terms_of(desk: Desk) -> Terms:
    config = desk.shop.config.approvals
    hold = min(3 * config.timeout_seconds, _HOLD_SECONDS)
    return Terms(desk.shop.team.phrases, config.expire_days * 86400, config.url is not None, hold)


def changed(desk: Desk, stored: Stored) -> None:
    """Wakes every page that shows the proposal, and delivers what the customer and staff are told of it."""
    for conversation in stored.conversations:
        desk.changed(conversation)
    desk.staff_alerted()


class Gateway:
    def __init__(self, desk: Desk, client: httpx.AsyncClient, signing_key: str) -> None:
        self._desk, self._client, self._signing_key = desk, client, signing_key
        self._lanes = Lanes(lambda proposal: self._attempt(int(proposal)))
        self._room = asyncio.Semaphore(_AT_ONCE)

    def wake(self, proposal: int) -> None:
        self._lanes.wake(str(proposal))

    async def sweep(self) -> None:
        for due in (payments.payments_due, payments.doubts_due):
            for proposal in await self._desk.database.read(due, self._desk.clock()):
                self.wake(proposal)

    async def close(self, grace: float = 5) -> None:
        await self._lanes.close(grace)

    async def _attempt(self, proposal: int) -> None:
        async with self._room:
            desk, config, now = self._desk, self._desk.shop.config.approvals, self._desk.clock()
            if stored := await desk.database.write(payments.take_payment, proposal, now, now + terms_of(desk).hold):
                await self._pay(stored, config)
                changed(desk, stored)
            elif key := await desk.database.write(
                payments.take_doubt, proposal, config.retry_seconds, terms_of(desk), now
            ):
                with suppress(ShopUnavailableError, BadReplyError):  # it is due again later
                    await self._record(proposal, await self._ask(key, config))

    async def _pay(self, stored: Stored, config: ApprovalsConfig) -> None:
        if config.url is None:
            return await self._fail(stored, "`approvals.url` was removed before the result was known")
        try:
            async with running(self._keep_holding(stored)):
                cause = await self._ask_then_send(stored, config)
        except (ShopUnavailableError, BadReplyError) as error:
            if self._expired(stored):
                return await self._fail(stored, f"it expired before the result was known: {error}")
            cause = str(error)
        return await self._put_off(stored, cause, config)

    async def _ask_then_send(self, stored: Stored, config: ApprovalsConfig) -> str | None:
        """Gives what went wrong, if the payment is still open and anything did."""
        desk = self._desk
        if await self._record(stored.id, await self._ask(stored.key, config)):
            return None
        if self._expired(stored):
            await self._fail(stored, "it expired before the shop's system had taken it")
            return None
        # After a pause that answer is old: another process may have sent it since, or staff have stopped it.
        sending = (stored, config.timeout_seconds, terms_of(desk), desk.clock())
        if not await desk.database.write(payments.begin_sending, *sending):
            return await desk.database.read(payments.waits_for, stored)
        try:
            answer = await self._call(self._instruction(stored, str(config.url)), stored.key, config)
            known = await self._record(stored.id, answer)
        finally:
            await desk.database.write(payments.end_sending, stored.id)
        return None if known else "the shop's system answered “unknown” to the request itself"

    async def _ask(self, key: str, config: ApprovalsConfig) -> _Answer:
        if config.url is None:
            raise ShopUnavailableError("`approvals.url` was removed")
        asking = httpx.URL(str(config.url)).copy_set_param("key", key)
        return await self._call(self._client.build_request("GET", asking), key, config)

    async def _record(self, proposal: int, answer: _Answer) -> bool:
        """False if the shop does not know the key."""
        if answer.status == "unknown":
            return False
        desk, detail = self._desk, _brief(answer.reason if answer.status == "declined" else answer.reference)
        said = (proposal, answer.key, answer.status, detail, terms_of(desk), desk.clock())
        if stored := await desk.database.write(payments.shop_answered, *said):
            changed(desk, stored)
        return True

    async def _keep_holding(self, stored: Stored) -> None:
        while True:
            await asyncio.sleep((hold := terms_of(self._desk).hold) / 5)
            with suppress(StoreUnavailableError):
                await self._desk.database.write(payments.keep_payment, stored, self._desk.clock() + hold)

    def _instruction(self, stored: Stored, url: str) -> httpx.Request:
        about = described(stored)
        body = {name: about[name] for name in ("kind", "order_id", "customer_id", "products", "amount", "currency")}
        body |= {"key": stored.key, "proposal_id": stored.id, "approved_by": stored.decided_by}
        return self._client.build_request("POST", url, json=body, headers={"Idempotency-Key": stored.key})

    async def _call(self, request: httpx.Request, key: str, config: ApprovalsConfig) -> _Answer:
        # One limit for the whole call: httpx's own would let a reply trickle in for ever.
        request.extensions["timeout"] = httpx.Timeout(None).as_dict()
        request.headers["Cache-Control"] = "no-cache"
        try:
            async with asyncio.timeout(config.timeout_seconds):
                reply = await fetch_json(self._client, signed(request, self._signing_key), ShopUnavailableError)
            answer = _Answer.model_validate(reply)
        except TimeoutError as error:
            raise ShopUnavailableError(f"no answer came in {config.timeout_seconds:g} seconds") from error
        except ValidationError as error:
            raise BadReplyError("the answer lacks a `key`, or a `status` that Baton knows") from error
        if answer.key != key:
            raise BadReplyError("the answer is about another key")
        return answer

    def _expired(self, stored: Stored) -> bool:
        return self._desk.clock() >= stored.created_at + terms_of(self._desk).lifetime

    async def _put_off(self, stored: Stored, cause: str | None, config: ApprovalsConfig) -> None:
        """Does nothing to a payment that has been settled."""
        pause = pause_after(stored.attempts, config.retry_seconds, _MAX_PAUSE_SECONDS)
        if cause:
            log.warning("payment_put_off", proposal=stored.id, cause=cause, seconds=pause)
        now = self._desk.clock()
        await self._desk.database.write(payments.put_payment_off, stored, cause, now + pause, now)

    async def _fail(self, stored: Stored, cause: str) -> None:
        log.error("payment_failed", proposal=stored.id)
        desk = self._desk
        await desk.database.write(payments.fail, stored.id, cause, terms_of(desk), desk.clock())


def _brief(text: str | None) -> str:
    return shorten(clean(text or ""), 300)
