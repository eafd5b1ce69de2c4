"""The only code that has the shop carry out a proposal. It asks what the shop knows before every send."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

import httpx
import structlog
from pydantic import BaseModel, ValidationError

from baton.backoff import pause_after
from baton.features.approvals import payments
from baton.features.approvals.decisions import Terms
from baton.features.approvals.proposals import Stored, described
from baton.language.text import clean, shorten
from baton.specialists.faults import BadReplyError, PassingError, fetch_json
from baton.specialists.signing import signed
from baton.store.database import Database
from baton.store.errors import StoreUnavailableError
from baton.workers.background import Lanes, running
from baton.workspace.config import ApprovalsConfig
from baton.workspace.shop import Shop

_MAX_PAUSE_SECONDS = 600
_AT_ONCE = 8
_SENT = ("kind", "order_id", "customer_id", "products", "amount", "currency", "fields")
log = structlog.get_logger()


class ShopUnavailableError(PassingError):
    pass


class _Answer(BaseModel, coerce_numbers_to_str=True):
    key: str
    status: Literal["unknown", "pending", "done", "declined"]
    reference: str | None = None
    reason: str | None = None


@dataclass
class Gateway:
    database: Database
    shop: Callable[[], Shop]
    clock: Callable[[], float]
    client: httpx.AsyncClient
    signing_key: str

    def __post_init__(self) -> None:
        self._lanes = Lanes(self._attempt)
        self._room = asyncio.Semaphore(_AT_ONCE)

    def wake(self, proposal: int) -> None:
        self._lanes.wake(proposal)

    async def sweep(self) -> None:
        for due in (payments.payments_due, payments.doubts_due):
            for proposal in await self.database.read(due, self.clock()):
                self.wake(proposal)

    async def close(self, grace: float = 5) -> None:
        await self._lanes.close(grace)

    async def _attempt(self, proposal: int) -> None:
        async with self._room:
            config, terms, now = self.shop().config.approvals, self.terms, self.clock()
            if stored := await self.database.write(payments.take_payment, proposal, now, now + terms.hold):
                await self._pay(stored, config)
            elif key := await self.database.write(payments.take_doubt, proposal, config.retry_seconds, terms, now):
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
        if await self._record(stored.id, await self._ask(stored.key, config)):
            return None
        if self._expired(stored):
            await self._fail(stored, "it expired before the shop's system had taken it")
            return None
        if stored.proposal.is_action and stored.proposal.kind not in self.shop().config.actions:
            await self._fail(
                stored, f"it was not sent, since baton.yaml no longer has the action {stored.proposal.kind}"
            )
            return None
        # If this process was paused, another may have sent the payment since, or staff may have stopped it.
        sending = (stored, config.timeout_seconds, self.terms, self.clock())
        if not await self.database.write(payments.begin_sending, *sending):
            return await self.database.read(payments.waits_for, stored)
        try:
            answer = await self._call(self._instruction(stored, str(config.url)), stored.key, config)
            known = await self._record(stored.id, answer)
        finally:
            await self.database.write(payments.end_sending, stored.id)
        return None if known else "the shop's system answered “unknown” to the request itself"

    async def _ask(self, key: str, config: ApprovalsConfig) -> _Answer:
        if config.url is None:
            raise ShopUnavailableError("`approvals.url` was removed")
        asking = httpx.URL(str(config.url)).copy_set_param("key", key)
        return await self._call(self.client.build_request("GET", asking), key, config)

    async def _record(self, proposal: int, answer: _Answer) -> bool:
        """False if the shop does not know the key."""
        if answer.status == "unknown":
            return False
        detail = _brief(answer.reason if answer.status == "declined" else answer.reference)
        await self.database.write(
            payments.shop_answered, proposal, answer.key, answer.status, detail, self.terms, self.clock()
        )
        return True

    async def _keep_holding(self, stored: Stored) -> None:
        while True:
            await asyncio.sleep((hold := self.terms.hold) / 5)
            with suppress(StoreUnavailableError):
                await self.database.write(payments.keep_payment, stored, self.clock() + hold)

    def _instruction(self, stored: Stored, url: str) -> httpx.Request:
        about = described(stored)
        body = {name: about[name] for name in _SENT if name in about}
        body |= {"key": stored.key, "proposal_id": stored.id, "approved_by": stored.decided_by}
        return self.client.build_request("POST", url, json=body, headers={"Idempotency-Key": stored.key})

    async def _call(self, request: httpx.Request, key: str, config: ApprovalsConfig) -> _Answer:
        # One limit for the whole call: httpx's own would let a reply trickle in for ever.
        request.extensions["timeout"] = httpx.Timeout(None).as_dict()
        request.headers["Cache-Control"] = "no-cache"
        try:
            async with asyncio.timeout(config.timeout_seconds):
                reply = await fetch_json(self.client, signed(request, self.signing_key), ShopUnavailableError)
            answer = _Answer.model_validate(reply)
        except TimeoutError as error:
            raise ShopUnavailableError(f"no answer came in {config.timeout_seconds:g} seconds") from error
        except ValidationError as error:
            raise BadReplyError("the answer lacks a `key`, or a `status` that Baton knows") from error
        if answer.key != key:
            raise BadReplyError("the answer is about another key")
        return answer

    @property
    def terms(self) -> Terms:
        return Terms.of(self.shop())

    def _expired(self, stored: Stored) -> bool:
        return self.clock() >= stored.created_at + self.terms.lifetime

    async def _put_off(self, stored: Stored, cause: str | None, config: ApprovalsConfig) -> None:
        """Does nothing to a payment that has been settled."""
        pause = pause_after(stored.attempts, config.retry_seconds, _MAX_PAUSE_SECONDS)
        if cause:
            log.warning("payment_put_off", proposal=stored.id, cause=cause, seconds=pause)
        now = self.clock()
        await self.database.write(payments.put_payment_off, stored, cause, now + pause, self.terms, now)

    async def _fail(self, stored: Stored, cause: str) -> None:
        log.error("payment_failed", proposal=stored.id)
        await self.database.write(payments.fail, stored.id, cause, self.terms, self.clock())


def _brief(text: str | None) -> str:
    return shorten(clean(text or ""), 300)
