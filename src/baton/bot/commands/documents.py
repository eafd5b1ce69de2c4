"""`baton documents`. It works beside running servers, which take up what it changes."""

import asyncio
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from baton.bot.commands.store import Workspace, opened_store

if TYPE_CHECKING:
    from baton.store.database import Database

cli = typer.Typer(help="Export published documents, or import a folder into a shared store.", no_args_is_help=True)


@cli.command()
def export(
    directory: Workspace,
    names: Annotated[list[str] | None, typer.Argument(metavar="[DOCUMENT]...", help="By default, all.")] = None,
) -> None:
    """Write the versions that were published in the console, and are still in use, into DIR/knowledge."""
    from baton.features.publishing.document_actions import DocumentRefusedError

    with opened_store(directory, DocumentRefusedError, create=False) as database:
        asyncio.run(_export(database, directory, set(names or ())))


@cli.command("import")
def import_folder(directory: Workspace) -> None:
    """Make every process answer from DIR as it is now. Run it at each deployment or rollback."""
    from baton.workspace.settings import Settings

    if not Settings().database_url:
        raise OSError("BATON_DATABASE_URL is not set; without it, `baton serve` always follows its folder by itself")
    with opened_store(directory, create=False) as database:
        raise typer.Exit(0 if asyncio.run(_import(database, directory)) else 1)


@cli.command()
def adopt(directory: Workspace) -> None:
    """Say that DIR is the shop that its store belongs to, though it looks like another, or like a copy."""
    from baton.features.publishing.owner import note_owner
    from baton.workspace.config import read_config

    name = read_config(directory).name
    with opened_store(directory, create=False, any_shop=True) as database:
        asyncio.run(database.write(note_owner, directory, name))
    print(f"The store now belongs to {name}, in {directory}.")


async def _export(database: "Database", root: Path, names: set[str]) -> None:
    from baton.features.accounts.audit import COMMAND_LINE
    from baton.features.publishing.document_actions import DocumentRefusedError
    from baton.features.publishing.document_queries import exportable
    from baton.features.publishing.export import export_document
    from baton.features.publishing.imports import imported_revisions
    from baton.workspace.config import read_config
    from baton.workspace.shop import knowledge_folder

    config, found = read_config(root), await database.read(exportable)
    if unknown := sorted(names - {revision.document for revision in found}):
        raise DocumentRefusedError(f"no version of “{unknown[0]}” that was published in the console is in use")
    folder, imported = knowledge_folder(root, config), await database.read(imported_revisions)
    for revision in (revision for revision in found if revision.document in names or not names):
        there, _ = folder.read(imported)
        path = await export_document(database, root, revision.id, COMMAND_LINE, time.time(), there)
        print(f"{revision.document}@{revision.version}: {path}")
    if not found:
        print("Nothing that was published in the console is in use.")


async def _import(database: "Database", root: Path) -> bool:
    import httpx

    from baton.features.accounts.audit import COMMAND_LINE
    from baton.features.publishing.current import Library
    from baton.features.turns.specialist_tokens import SpecialistTokens
    from baton.workspace.proxies import checked_proxies
    from baton.workspace.shop import Workspace

    checked_proxies()
    async with httpx.AsyncClient() as client:
        # No question is answered here, so nothing is signed.
        library = Library(
            Workspace(root, client, "", SpecialistTokens(database, "", lambda: None).share), database, shared=True
        )
        await library.import_folder(whole=True, by=COMMAND_LINE)
    shop = library.shop
    print(f"Generation {library.number}: {len(shop.team.corpus.revisions)} documents, {len(shop.problems)} refused.")
    return not shop.problems
