"""`baton account`. It opens only the store, so it is quick and works beside a running server."""

import asyncio
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, TypeVar

import typer

from baton.bot.commands.store import Workspace, opened_store

if TYPE_CHECKING:
    from sqlalchemy import Connection

cli = typer.Typer(help="Manage the accounts of the staff's console.", no_args_is_help=True)
Name = Annotated[str, typer.Argument(help="What they sign in as.", callback=lambda name: name.strip().casefold())]
T = TypeVar("T")
Role = Literal["agent", "analyst", "admin"]


@cli.command()
def add(
    directory: Workspace,
    name: Name,
    role: Annotated[Role, typer.Option(help="What they may do.")] = "agent",
    password_stdin: Annotated[bool, typer.Option("--password-stdin", help="Read a password; print no link.")] = False,
) -> None:
    """Make an account, and print a one-time link where its owner chooses a password."""
    from baton.features.accounts import accounts, audit
    from baton.features.accounts.passwords import hashed

    password = sys.stdin.readline().rstrip("\r\n") if password_stdin else None

    def add_with_password(connection: "Connection") -> None:
        accounts.add_account(connection, name, role, audit.COMMAND_LINE, time.time())
        if password is not None:
            accounts.set_password(connection, name, asyncio.run(hashed(password)), audit.COMMAND_LINE, time.time())

    _run(directory, add_with_password)
    if password is None:
        link(directory, name)


@cli.command()
def link(directory: Workspace, name: Name) -> None:
    """Print a new one-time link, as for a forgotten password."""
    from baton.features.accounts import accounts, audit
    from baton.workspace.settings import ADDRESS_FILE, Settings

    token = _run(directory, lambda connection: accounts.make_link(connection, name, audit.COMMAND_LINE, time.time()))
    print(f"{name} can choose a password at this link, once, within a day:", file=sys.stderr)
    settings = Settings()
    noted = settings.data_dir_of(directory) / ADDRESS_FILE
    address = settings.public_url or (noted.read_text("utf-8") if noted.exists() else "http://127.0.0.1:8000")
    print(f"{address}/console/link/{token}")


@cli.command()
def change(
    directory: Workspace,
    name: Name,
    role: Annotated[Role | None, typer.Option(help="A new role.")] = None,
    active: Annotated[bool | None, typer.Option("--enable/--disable", help="Disabling ends its sessions.")] = None,
) -> None:
    """Give an account another role, or disable it."""
    from baton.features.accounts import accounts, audit

    by, now = audit.COMMAND_LINE, time.time()
    _run(directory, lambda connection: accounts.change_account(connection, name, role, active, by, now))


@cli.command("list")
def list_(directory: Workspace) -> None:
    """Print each account's name, role and state."""
    from baton.features.accounts import accounts

    for account in _run(directory, accounts.list_accounts):
        state = "disabled" if not account.active else "active" if account.password_hash else "no password yet"
        print(account.name, account.role, state, sep="\t")


def _run(root: Path, action: Callable[["Connection"], T]) -> T:
    from baton.features.accounts.accounts import AccountError

    with opened_store(root, AccountError) as store:
        return store.write_now(action)
