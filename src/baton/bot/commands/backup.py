"""`baton backup`, `baton restore` and `baton move`. They open only the store, so they load no model."""

import os
import shutil
import sys
from collections.abc import Collection, Iterator
from pathlib import Path
from tempfile import TemporaryFile
from typing import TYPE_CHECKING, Annotated

import typer

from baton.bot.commands.store import Workspace, find_store

if TYPE_CHECKING:
    from baton.store.copying import Contents

cli = typer.Typer()
_PIPE = Path("-")
_NO_KEYS = "The backup holds no keys. Keep a copy of the signing key apart from it."


@cli.command()
def backup(
    directory: Workspace,
    file: Annotated[Path, typer.Argument(metavar="FILE.zip", help="One that does not exist yet; - for stdout.")],
) -> None:
    """Write the whole store, less its keys, to a file. A server can go on running."""
    from baton.store.backup import back_up

    url, _ = find_store(directory, create=False)
    if file == _PIPE:
        if sys.stdout.isatty():
            raise typer.BadParameter("a backup is no text; redirect it to a file")
        _report("Backed up", back_up(url, sys.stdout.buffer), _NO_KEYS)
        return
    if file.exists():
        raise FileExistsError(f"{file} already exists; choose another name")
    if not file.parent.is_dir():
        raise FileNotFoundError(f"there is no folder {file.parent}")
    draft = file.with_name(f"{file.name}.{os.getpid()}.part")
    try:
        with open(draft, "xb", opener=lambda path, flags: os.open(path, flags, 0o600)) as target:
            contents = back_up(url, target)
            target.flush()
            os.fsync(target.fileno())
        draft.rename(file)
    finally:
        draft.unlink(missing_ok=True)
    _report("Backed up", contents, _NO_KEYS)


@cli.command()
def restore(
    directory: Workspace,
    file: Annotated[Path, typer.Argument(metavar="FILE.zip", help="A backup; - for stdin.")],
    old_data: Annotated[
        list[Path] | None,
        typer.Option(exists=True, file_okay=False, help="An earlier data folder, whose erasures are repeated."),
    ] = None,
) -> None:
    """Fill an empty store, SQLite or PostgreSQL, from a backup of either."""
    from baton.features.privacy.restoring import restore
    from baton.workspace.settings import DATA_FOLDER

    url, data_dir = find_store(directory)
    with TemporaryFile(dir=data_dir) if file == _PIPE else file.open("rb") as source:
        if file == _PIPE:  # a ZIP file is read from its end
            shutil.copyfileobj(sys.stdin.buffer, source)
        restored, erased = restore(url, data_dir, source, [directory / DATA_FOLDER, *(old_data or ())])
    left_out = (
        f"Conversations that were erased after the backup, and stay erased: {erased:,}. "
        "Repeat any erasure that was made with another data folder, unless you named that with --old-data."
    )
    _report("Restored", restored.contents, left_out, *_about_keys(restored.keys, data_dir))


@cli.command()
def move(
    directory: Workspace,
    file: Annotated[Path | None, typer.Option("--from", help="Default: baton.db in the data directory.")] = None,
) -> None:
    """Copy the SQLite store into the empty PostgreSQL database at BATON_DATABASE_URL. Stop the server first."""
    from baton.store.backup import move
    from baton.workspace.settings import STORE_FILE

    url, data_dir = find_store(directory)
    if not url.startswith("postgres"):
        raise OSError("set BATON_DATABASE_URL to the PostgreSQL database to move to")
    if not (file := file or data_dir / STORE_FILE).is_file():
        raise FileNotFoundError(f"there is no store at {file}; name it with --from")
    _report("Copied", move(file, url))
    print(f"{file} is no longer used, and erasure does not reach it. Delete it once all is well.", file=sys.stderr)


def _about_keys(brought: Collection[str], data_dir: Path) -> Iterator[str]:
    """What the operator has to know before the first start, which makes any key that is missing."""
    from baton.store.shared import SECRET_KEY, SIGNING_KEY
    from baton.workspace.settings import Settings

    settings = Settings()
    if brought:
        yield "This backup is from an earlier version, and holds keys. Guard it, or delete it."
    if settings.secret_key:
        yield "Guests' widget sessions go on if BATON_SECRET_KEY is what it was at the backup."
    elif SECRET_KEY in brought or (data_dir / SECRET_KEY).exists():
        yield "Guests' widget sessions go on."
    else:
        yield (
            "Guests' widget sessions end: each guest starts a new chat, and staff keep the old one. "
            "Signed-in customers keep theirs."
        )
    if not (settings.signing_key or SIGNING_KEY in brought or (data_dir / SIGNING_KEY).exists()):
        yield (
            "If your systems check Baton's signature, set BATON_SIGNING_KEY to the key that they know. "
            "Otherwise Baton makes a new one, and they will refuse its requests."
        )


def _report(done: str, contents: "Contents", *notes: str) -> None:
    some = ", ".join(f"{name}: {contents.rows.get(name, 0):,}" for name in ("conversations", "messages", "files"))
    print(f"{done} {sum(contents.rows.values()):,} rows ({some}).", *notes, sep="\n", file=sys.stderr)
