"""Starts a process's library, and keeps it looking at the store and at the folder."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import structlog
from sqlalchemy import inspect
from sqlalchemy.exc import SQLAlchemyError

from baton.features.publishing import both_right, generations, imports, owner
from baton.features.publishing.current import Library
from baton.features.publishing.watch import LOOK_SECONDS, Watch
from baton.knowledge.documents import Revision
from baton.knowledge.folder.limits import Limits
from baton.store.database import Database
from baton.store.engines import opened
from baton.store.errors import UnusableStoreError
from baton.workers.background import every, running
from baton.workspace.settings import Settings
from baton.workspace.shop import Workspace

_WAIT_SECONDS = 1.0
log = structlog.get_logger()


@asynccontextmanager
async def open_library(
    workspace: Workspace,
    database: Database,
    settings: Settings,
    *,
    live: bool,
    imports_folder: bool = True,
) -> AsyncIterator[Library]:
    """A worker passes `imports_folder=False`: it takes everything from the store, and waits for a first import.

    Unless `live`, the store is a throw-away one, which starts with what the live one has published and withdrawn.
    """
    shared = not imports_folder or (live and settings.database_url is not None)
    library = Library(workspace, database, shared=shared)
    chores: list[Callable[[], Awaitable[None]]] = [library.caught_up]
    if not live:
        decisions, marks, limits = await asyncio.to_thread(_live_decisions, workspace.root, settings)
        await database.write(both_right.adopt_marks, marks)
        await database.write(imports.keep_limits, limits)
        await database.write(imports.adopt_decisions, decisions, time.time())
    if imports_folder:
        chores.append(Watch(library, await asyncio.to_thread(workspace.stamps)).look)
        await library.import_folder()
    else:
        while not (await database.read(generations.latest_generation)).setup:
            log.info("waiting_for_first_import", mend="start `baton serve` on this store")
            await asyncio.sleep(_WAIT_SECONDS)
        await library.caught_up()
    async with running(*(every(LOOK_SECONDS, chore) for chore in chores)):
        yield library


def _live_decisions(
    root: Path, settings: Settings
) -> tuple[list[tuple[Revision, dict[str, Any]]], list[both_right.Mark], Limits]:
    """Only reads, so a newer `baton check` does not migrate the store under a running server."""
    try:
        with opened(settings.store_url(settings.data_dir_of(root))) as engine:
            is_missing = engine.dialect.name == "sqlite" and not Path(engine.url.database or "").is_file()
            if not is_missing and "holdings" in (tables := inspect(engine).get_table_names()):
                with engine.connect() as connection:
                    owner.refuse_other_shop(connection, owner.Applicant.at(root))
                    marks = both_right.read_marks(connection) if "both_right" in tables else []
                    return imports.read_decisions(connection), marks, imports.read_limits(connection)
    except (SQLAlchemyError, OSError) as error:
        effect = "what was published, withdrawn or marked in the console is left out"
        cause = str(error) if isinstance(error, UnusableStoreError) else type(error).__name__
        log.error("live_store_not_read", effect=effect, cause=cause)
    return [], [], Limits()
