"""`baton privacy`. It opens only the store, so it loads no model and works beside a running server."""

import asyncio
import os
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from baton.bot.commands.store import Workspace, find_store, opened_store

if TYPE_CHECKING:
    from baton.features.conversations.people import Person

cli = typer.Typer(help="Export or erase what is kept about one person.", no_args_is_help=True)
Customer = Annotated[str | None, typer.Option(help="The id that the shop signs them in with.")]
Conversation = Annotated[str | None, typer.Option(help="One conversation, such as an anonymous visitor's.")]
Email = Annotated[str | None, typer.Option(help="An address left in a chat, with any customer who left it.")]


@cli.command()
def export(
    directory: Workspace,
    output: Annotated[Path, typer.Argument(metavar="FILE.zip", help="A file that does not exist yet.")],
    customer: Customer = None,
    conversation: Conversation = None,
    email: Email = None,
) -> None:
    """Write their transcripts, records and files to a ZIP file."""
    from baton.features.accounts.audit import COMMAND_LINE
    from baton.features.privacy import service
    from baton.features.privacy.privacy import NothingKeptError

    person = _person(customer, conversation, email)
    with opened_store(directory, NothingKeptError, create=False) as database:
        found = asyncio.run(database.read(service.find, person))
        with open(output, "xb", opener=lambda path, flags: os.open(path, flags, 0o600)) as target:
            asyncio.run(service.export(database, person, COMMAND_LINE, target, time.time()))
    print(f"Wrote {output}: {_listed(found.counts)}.")
    _tell([*found.included, *found.left_out])


@cli.command()
def erase(
    directory: Workspace,
    customer: Customer = None,
    conversation: Conversation = None,
    email: Email = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Erase their conversations, with every ticket, proposal, file and trace. This cannot be undone."""
    from baton.features.accounts.audit import COMMAND_LINE
    from baton.features.privacy import service
    from baton.features.privacy.privacy import NotErasedError, NothingKeptError

    person = _person(customer, conversation, email)
    with opened_store(directory, NothingKeptError, NotErasedError, create=False) as database:
        found = asyncio.run(database.read(service.find, person))
        _tell(found.included)
        if not yes:
            typer.confirm(f"Erase {_listed(found.counts)}?", abort=True, err=True)
        _, data_dir = find_store(directory)
        erased = asyncio.run(service.erase(database, directory, data_dir, person, COMMAND_LINE, time.time()))
    print(f"Erased {_listed(erased.counts)}.")
    _tell(erased.left_to_do)


@cli.command()
def compact(directory: Workspace) -> None:
    """Rewrite the store, so that its unused space holds nothing that was erased. Writes wait meanwhile."""
    with opened_store(directory, create=False) as database:
        if not database.compact():
            raise OSError("the database is in use, or the disk has no room for a second copy of it; try again")
    print("Done.")


def _person(customer: str | None, conversation: str | None, email: str | None) -> "Person":
    from baton.features.conversations.people import KnownBy, Person

    named: dict[KnownBy, str | None] = {"customer": customer, "conversation": conversation, "email": email}
    if len(given := [Person(known_by, name) for known_by, name in named.items() if name]) != 1:
        raise typer.BadParameter("give one of --customer, --conversation and --email")
    return given[0]


def _tell(sentences: list[str]) -> None:
    for sentence in sentences:
        print(sentence, file=sys.stderr)


def _listed(counts: dict[str, int]) -> str:
    return ", ".join(f"{name.replace('_', ' ')}: {count}" for name, count in reversed(counts.items()))
