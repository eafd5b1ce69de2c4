"""Opens a workspace's live store for a command that needs no models."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from baton.store.database import Database

Workspace = Annotated[Path, typer.Argument(metavar="DIR", help="The workspace: the folder that holds baton.yaml.")]


def find_store(root: Path, create: bool = True) -> tuple[str, Path]:
    """The store's URL, and the data directory."""
    from baton.workspace.config import read_config
    from baton.workspace.settings import Settings

    read_config(root)
    settings = Settings()
    data_dir = settings.make_data_dir(root) if create else settings.data_dir_of(root)
    if not create and settings.lacks_store(data_dir):
        raise FileNotFoundError(f"there is no store in {data_dir}; set BATON_DATA_DIR as it is set for the server")
    return settings.store_url(data_dir), data_dir


@contextmanager
def opened_store(
    root: Path, *refusals: type[Exception], create: bool = True, any_shop: bool = False
) -> Iterator["Database"]:
    """Any of the `refusals` ends the command with its text. So does a store of another shop, unless `any_shop`."""
    from baton.features.publishing.owner import Applicant, refuse_other_shop
    from baton.store.database import Database

    database = Database(find_store(root, create)[0])
    try:
        if not any_shop:
            with database.snapshot() as connection:
                refuse_other_shop(connection, Applicant.at(root))
        yield database
    except refusals as error:
        print(f"error: {error}", file=sys.stderr)
        raise typer.Exit(1) from error
    finally:
        database.close()
