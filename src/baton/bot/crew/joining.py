"""Picks the crew that the settings ask for, and joins it."""

from contextlib import AsyncExitStack
from pathlib import Path

from baton.bot.crew import Crew, SetupError, new_process_id
from baton.bot.crew.alone import Alone, place_of
from baton.bot.crew.presence import WITH_REDIS, Presence
from baton.bot.settings import Settings
from baton.bot.store.database import Database
from baton.bot.store.processes import Process
from baton.language.text import digest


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
        raise SetupError("BATON_REDIS_URL: expected redis://:password@host:6379/0, or rediss:// for TLS")
    elif worker and not settings.concurrency:
        raise SetupError("BATON_CONCURRENCY is 0, so this worker would take no turns; unset it, or pass --concurrency")


async def join_crew(stack: AsyncExitStack, settings: Settings, database: Database, data_dir: Path, secret: str) -> Crew:
    name = f"baton-{digest('crew', secret)[:12]}"  # so that several shops can use one Redis
    kind = f"{WITH_REDIS} {name}" if settings.redis_url else place_of(data_dir)
    me = Process(new_process_id(), kind, settings.public_url, settings.telegram_intake)
    presence = Presence(database, me, settings.lease_seconds)
    if not database.embedded:
        await stack.enter_async_context(presence.held())
    if not settings.redis_url:
        return Alone(me.id, data_dir, settings.public_url)
    from baton.bot.crew.shared import Shared  # the embedded set-up never imports redis or docket

    crew = Shared(presence, settings.redis_url, name)
    await stack.enter_async_context(crew.link.held())
    return crew
