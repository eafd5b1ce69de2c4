"""Delivers stored events, at least once. Each receiver has its own lane, so a slow one holds up only itself."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import httpx
import structlog

from baton.backoff import pause_after
from baton.features.webhooks import webhooks
from baton.specialists.signing import signed
from baton.store.database import Database
from baton.workers.background import Lanes
from baton.workspace.config import Config, WebhookConfig

_MAX_PAUSE_SECONDS = 3600
log = structlog.get_logger()


@dataclass
class Webhooks:
    database: Database
    config: Callable[[], Config]
    clock: Callable[[], float]
    client: httpx.AsyncClient
    signing_key: str

    def __post_init__(self) -> None:
        self._lanes = Lanes(self._deliver)

    async def sweep(self) -> None:
        database, receivers = self.database, self._receivers
        if await database.read(webhooks.has_work, self.clock()):
            while await database.write(webhooks.address, {url: each.events for url, each in receivers.items()}):
                pass
            for url in receivers:
                self._lanes.wake(url)

    async def close(self) -> None:
        await self._lanes.close(1)

    @property
    def _receivers(self) -> dict[str, WebhookConfig]:
        return {str(receiver.url): receiver for receiver in self.config().webhooks}

    async def _deliver(self, url: str) -> None:
        database, clock = self.database, self.clock
        while receiver := self._receivers.get(url):
            row = await database.write(webhooks.take_due, url, clock(), clock() + 2 * receiver.timeout_seconds)
            if row is None:
                return
            if (cause := await self._post(receiver, row.event)) is None:
                await database.write(webhooks.delivered, row.id)
            elif row.attempts >= receiver.attempts:
                # Only the host is named, since a receiver's path is often its secret.
                log.error("webhook_given_up", host=receiver.url.host, cause=cause)
                await database.write(webhooks.give_up, row.id, cause)
            else:
                pause = pause_after(row.attempts, receiver.retry_seconds, _MAX_PAUSE_SECONDS)
                await database.write(webhooks.put_off, row.id, cause, clock() + pause)

    async def _post(self, receiver: WebhookConfig, event: dict[str, Any]) -> str | None:
        """Gives the cause of a failure. The reply's body is never read."""
        request = self.client.build_request("POST", str(receiver.url), json=event, timeout=None)
        try:
            async with asyncio.timeout(receiver.timeout_seconds):
                response = await self.client.send(signed(request, self.signing_key), stream=True)
                await response.aclose()
        except TimeoutError:
            return f"no answer in {receiver.timeout_seconds:g} seconds"
        except httpx.HTTPError as error:
            return f"could not be reached ({type(error).__name__})"
        return None if response.is_success else f"answered HTTP {response.status_code}"
