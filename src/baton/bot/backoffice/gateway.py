"""The only code that has the shop pay a refund or open a claim. It asks what the shop knows before every send."""

import asyncio
from contextlib import suppress
from typing import Literal

import httpx
import structlog
from pydantic import BaseModel, ValidationError

from baton.bot.background import Lanes, pause_after, running
from baton.bot.config import ApprovalsConfig
from baton.bot.desk.desk import Desk
from baton.bot.store import decisions
from baton.bot.store.decisions import DecisionRefusedError, Terms
from baton.bot.store.errors import StoreUnavailableError
from baton.bot.store.proposals import Stored, UnknownProposalError, described
from baton.language.text import clean, shorten
from baton.specialists.faults import BadReplyError, PassingError, fetch_json
from baton.specialists.signing import signed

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
    return Terms(desk.shop.team.phrases, config.expire_days * 86400, config.url is not None)


class Gateway:
    def __init__(self, desk: Desk, client: httpx.AsyncClient, signing_key: str) -> None:
        self._desk, self._client, self._signing_key = desk, client, signing_key
        self._lanes = Lanes(lambda proposal: self._attempt(int(proposal)))
        self._room = asyncio.Semaphore(_AT_ONCE)

    def wake(self, proposal: int) -> None:
        self._lanes.wake(str(proposal))

    async def sweep(self) -> None:
        for proposal in await self._desk.database.read(decisions.payments_due, self._desk.clock()):
            self.wake(proposal)

    async def close(self, grace: float = 5) -> None:
        await self._lanes.close(grace)

    async def _attempt(self, proposal: int) -> None:
        async with self._room:
            desk, config, now = self._desk, self._desk.shop.config.approvals, self._desk.clock()
            if stored := await desk.database.write(decisions.take_payment, proposal, now, now + _hold(config)):
                # Staff may have settled it meanwhile.
                with suppress(DecisionRefusedError, UnknownProposalError):
                    await self._settle(stored, config)
                desk.changed(stored.conversation_id)

    async def _settle(self, stored: Stored, config: ApprovalsConfig) -> None:
        if config.url is None:
            return await self._fail(stored, "`approvals.url` was removed before the result was known")
        try:
            async with running(self._keep_holding(stored, config)):
                asking = httpx.URL(str(config.url)).copy_set_param("key", stored.key)
                answer = await self._call(self._client.build_request("GET", asking), stored, config)
                if answer.status == "unknown" and not self._expired(stored):
                    # After a pause that answer is old: another process may have sent it since.
                    if not await self._hold_on(stored, config):
                        return None
                    answer = await self._call(self._instruction(stored, str(config.url)), stored, config)
        except (ShopUnavailableError, BadReplyError) as error:
            if self._expired(stored):
                return await self._fail(stored, f"it expired before the result was known: {error}")
            return await self._put_off(stored, str(error), config)
        match answer.status:
            case "done":
                paid = (stored.id, _brief(answer.reference), terms_of(self._desk), self._desk.clock())
                await self._desk.database.write(decisions.shop_paid, *paid)
            case "declined":
                await self._fail(stored, f"the shop declined it: {_brief(answer.reason) or 'no reason given'}")
            case "pending":
                await self._put_off(stored, None, config)
            case "unknown" if self._expired(stored):
                await self._fail(stored, "it expired before the shop's system had taken it")
            case "unknown":
                await self._put_off(stored, "the shop's system answered “unknown” to the request itself", config)
        return None

    async def _hold_on(self, stored: Stored, config: ApprovalsConfig) -> bool:
        return await self._desk.database.write(decisions.keep_payment, stored, self._desk.clock() + _hold(config))

    async def _keep_holding(self, stored: Stored, config: ApprovalsConfig) -> None:
        while True:
            await asyncio.sleep(_hold(config) / 5)
            with suppress(StoreUnavailableError):
                await self._hold_on(stored, config)

    def _instruction(self, stored: Stored, url: str) -> httpx.Request:
        about = described(stored)
        body = {name: about[name] for name in ("kind", "order_id", "customer_id", "products", "amount", "currency")}
        body |= {"key": stored.key, "proposal_id": stored.id, "approved_by": stored.decided_by}
        return self._client.build_request("POST", url, json=body, headers={"Idempotency-Key": stored.key})

    async def _call(self, request: httpx.Request, stored: Stored, config: ApprovalsConfig) -> _Answer:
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
        if answer.key != stored.key:
            raise BadReplyError("the answer is about another key")
        return answer

    def _expired(self, stored: Stored) -> bool:
        return self._desk.clock() >= stored.created_at + terms_of(self._desk).lifetime

    async def _put_off(self, stored: Stored, cause: str | None, config: ApprovalsConfig) -> None:
        pause = pause_after(stored.attempts, config.retry_seconds, _MAX_PAUSE_SECONDS)
        if cause:
            log.warning("payment_put_off", proposal=stored.id, cause=cause, seconds=pause)
        now = self._desk.clock()
        await self._desk.database.write(decisions.put_payment_off, stored, cause, now + pause, now)

    async def _fail(self, stored: Stored, cause: str) -> None:
        log.error("payment_failed", proposal=stored.id)
        desk = self._desk
        await desk.database.write(decisions.shop_failed, stored.id, cause, terms_of(desk), desk.clock())


def _hold(config: ApprovalsConfig) -> float:
    return min(3 * config.timeout_seconds, _HOLD_SECONDS)


def _brief(text: str | None) -> str:
    return shorten(clean(text or ""), 300)
