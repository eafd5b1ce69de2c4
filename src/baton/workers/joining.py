"""Picks the set-up that the settings ask for, and joins it."""

from contextlib import AsyncExitStack
from pathlib import Path

from baton.language.text import digest
from baton.store.database import Database
from baton.workers.alone import Alone, place_of
from baton.workers.presence import WITH_REDIS, Presence
from baton.workers.processes import Process
from baton.workers.suitability import BAD_URL
from baton.workers.workers import SetupError, Workers, new_process_id
from baton.workspace.settings import Settings


def check_setup(settings: Settings, worker: bool) -> None:
    both = "set BATON_DATABASE_URL to PostgreSQL and BATON_REDIS_URL to Redis, the same for every process"
    if not settings.redis_url:
        if worker:
            raise SetupError(f"a worker gets its work through Redis: {both}. `baton serve` alone needs no worker")
        if not settings.concurrency:
            raise SetupError(f"nothing would answer: a server that takes no turns needs workers. For those, {both}")
    elif not (settings.database_url or "").startswith("postgres"):
        raise SetupError(f"processes cannot share an SQLite store: {both}, or unset BATON_REDIS_URL to run just one")
    elif not settings.redis_url.startswith(("redis://", "rediss://", "unix://")):
        raise SetupError(BAD_URL)
    elif worker and not settings.concurrency:
        raise SetupError("BATON_CONCURRENCY is 0, so this worker would take no turns; unset it, or pass --concurrency")


async def join_workers(
    stack: AsyncExitStack, settings: Settings, database: Database, data_dir: Path, secret: str
) -> Workers:
    name = f"baton-{digest('crew', secret)[:12]}"  # so that several shops can use one Redis
    kind = f"{WITH_REDIS} {name}" if settings.redis_url else place_of(data_dir)
    me = Process(new_process_id(), kind, settings.public_url, settings.telegram_intake)
    presence = Presence(database, me, settings.lease_seconds)
    if not database.embedded:
        await stack.enter_async_context(presence.held())
    if not settings.redis_url:
        return Alone(me.id, data_dir, settings.public_url)
    from baton.workers.shared import Shared  # the embedded set-up never imports redis or docket

    workers = Shared(presence, settings.redis_url, name)
    await stack.enter_async_context(workers.link.held())
    return workers
