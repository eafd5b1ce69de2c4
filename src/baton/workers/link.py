"""Signals and rate limits through Redis. Both carry on without it: signals by looking again, limits by process."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager, suppress
from typing import Generic, TypeVar

import structlog
from limits.aio.storage import RedisStorage
from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import AuthenticationError, RedisError, ResponseError

from baton.language.text import digest
from baton.workers.background import running
from baton.workers.rates import Rates
from baton.workers.signals import Signals
from baton.workers.suitability import BAD_URL, WRONG_PASSWORD, why_unsuitable
from baton.workers.workers import SetupError

T = TypeVar("T")
FAULTS = (RedisError, OSError)  # TimeoutError among them
PATIENCE_SECONDS = 2.0
_RETRY_SECONDS = 0.5
_LOOK_AGAIN_SECONDS = 2.0
_UNHEARD_SECONDS = 6.0
_EVERYTHING, _HELLO = "\0everything", "\0hello"
log = structlog.get_logger()


class Batches(Generic[T]):
    """Takes items without waiting, and sends together those that gather while the previous ones are on their way."""

    def __init__(self, send: Callable[[list[T]], Awaitable[None]]) -> None:
        self._send = send
        self._items: dict[T, None] = {}
        self._some = asyncio.Event()

    def add(self, item: T) -> None:
        self._items[item] = None
        self._some.set()

    async def run(self) -> None:
        while await self._some.wait():
            await self.flush()

    async def flush(self) -> None:
        items, self._items = list(self._items), {}
        self._some.clear()
        if items:
            await self._send(items)


class Link:
    """It is `up` while Redis answers on the subscription. A full or read-only Redis answers too, but takes no tasks."""

    def __init__(self, url: str, name: str, process: str, others: Callable[[], Collection[str]]) -> None:
        self.up = False
        self._unsuitable: str | None = None
        self._others = others
        self._heard: dict[str, float] = {}  # when each of the other processes was last heard
        self._channel, self._process = f"{name}:signals", process
        try:
            # One more try replaces a connection that a restart of Redis has left dead in the pool.
            self._pool = BlockingConnectionPool.from_url(url, retry=Retry(NoBackoff(), 1), max_connections=20)
        except ValueError:  # its text may repeat the password
            raise SetupError(BAD_URL) from None
        self._redis = Redis(connection_pool=self._pool)
        self._outgoing = Batches(self._publish)
        self._missed, self._tried = False, asyncio.Event()
        self.signals = Signals(self._outgoing.add)
        self.rates = _SharedRates(self, self._pool, name)

    @property
    def state(self) -> str:
        """Tasks go through Redis only while this is `ok`."""
        if not self.up:
            return "unreachable"
        return "unsuitable" if self._unsuitable else "ok"

    @asynccontextmanager
    async def held(self) -> AsyncIterator[None]:
        try:
            await self._check_password()
            async with running(self._keep_listening(), self._outgoing.run(), self._keep_looking(), patience=1):
                await self._tried.wait()
                yield
                await self._outgoing.flush()
        finally:
            await self._pool.disconnect()

    async def _check_password(self) -> None:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self._redis.ping()
        except AuthenticationError:
            raise SetupError(WRONG_PASSWORD) from None
        except FAULTS:
            pass  # the process starts without Redis, and keeps trying to reach it

    async def _publish(self, topics: list[str]) -> None:
        missed, self._missed = self._missed, True
        if self.up:
            with suppress(*FAULTS):
                async with asyncio.timeout(PATIENCE_SECONDS):
                    news = [self._process, *topics, *([_EVERYTHING] if missed else [])]
                    await self._redis.publish(self._channel, json.dumps(news))
                self._missed = False

    async def _keep_listening(self) -> None:
        while True:
            try:
                await self._listen()
            except Exception as error:  # whatever it is, the process must hear again afterwards
                if self.up or not self._tried.is_set():
                    log.error("redis_unreachable", cause=type(error).__name__, effect="replies may be slower")
            self.up = False
            self._tried.set()
            await asyncio.sleep(_RETRY_SECONDS)

    async def _listen(self) -> None:
        async with self._redis.pubsub() as subscription:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self._look_at_server()
                await subscription.subscribe(self._channel)
            asked = True
            while True:
                async with asyncio.timeout(2 * PATIENCE_SECONDS):
                    message = await subscription.get_message(timeout=PATIENCE_SECONDS)
                    if message is None and asked:
                        raise TimeoutError
                    if asked := message is None:
                        await subscription.ping()
                        continue
                if message["type"] == "subscribe":  # also after redis-py has reconnected by itself
                    self._connected()
                elif message["type"] == "message":
                    self._hear(*json.loads(message["data"]))

    async def _look_at_server(self) -> None:
        with suppress(ResponseError):  # some hosts do not allow INFO
            known, self._unsuitable = self._unsuitable, why_unsuitable(await self._redis.info())
            if self._unsuitable not in (None, known):
                log.error("redis_unsuitable", cause=self._unsuitable, effect="replies may be slower")

    def _connected(self) -> None:
        if self._tried.is_set():
            log.info("redis_reachable")
        self.up = True
        self._tried.set()
        self.signals.wake_all()

    def _hear(self, sender: str, *topics: str) -> None:
        self._heard[sender] = time.monotonic()
        for topic in topics if sender != self._process else ():
            if topic == _EVERYTHING:
                self.signals.wake_all()
            else:
                self.signals.wake(topic)

    async def _keep_looking(self) -> None:
        """Another process may be cut off from Redis, or be using a different one, while this one's link is sound."""
        unheard: set[str] = set()
        while True:
            await asyncio.sleep(_LOOK_AGAIN_SECONDS)
            self._outgoing.add(_HELLO)
            now, before = time.monotonic(), unheard
            self._heard = {other: self._heard.get(other, now) for other in self._others()}
            unheard = {other for other, at in self._heard.items() if now - at > _UNHEARD_SECONDS}
            if self.up and unheard - before:
                log.warning("process_unheard", processes=sorted(unheard), check="that it runs and has this Redis")
            if unheard or before or not self.up:
                self.signals.wake_all()


class _SharedRates(Rates):
    def __init__(self, link: Link, pool: BlockingConnectionPool, name: str) -> None:
        super().__init__()
        options = {"implementation": "redispy", "key_prefix": f"{name}:rates", "connection_pool": pool}
        self._link, self._shared = link, Rates(RedisStorage("async+redis://", **options))  # type: ignore[arg-type]

    async def spend(self, limit: str, what: str, *who: str, cost: int = 1) -> int | None:
        """Counted here as well, so that a flush or an outage gives nobody a fresh allowance from this process."""
        wait = await super().spend(limit, what, *who, cost=cost)
        if wait is None and self._link.up:
            with suppress(*FAULTS):
                async with asyncio.timeout(PATIENCE_SECONDS):
                    # Who it is may be an address, or a password typed as a name.
                    return await self._shared.spend(limit, what, digest(*who), cost=cost)
        return wait
