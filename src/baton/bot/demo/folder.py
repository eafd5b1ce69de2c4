"""The demo's own copy of the bundled shop, which keeps its documents and its store from one start to the next."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

SHOP = Path(__file__).parent / "shop"
_EXTRAS = Path(__file__).parent / "extras"
_MARK = ".demo"  # holds the address that is written in baton.yaml, and is empty until the copy is whole


@contextmanager
def demo_workspace(root: Path, address: str) -> Iterator[None]:
    """Copies the shop the first time. After that only the address in `baton.yaml` changes, so edits are kept."""
    mark, config = root / _MARK, root / "baton.yaml"
    root.mkdir(parents=True, exist_ok=True)
    # The demo's page lets anyone sign in as a sample customer, which must never happen in a real shop.
    if not mark.exists() and any(root.iterdir()):
        raise FileExistsError(f"{root} holds files that are not the demo's. Give --dir a new or empty folder.")
    mark.touch()
    try:
        held = FileLock(root / f"{_MARK}.lock").acquire(timeout=0)
    except Timeout as error:
        raise FileExistsError(f"A demo is already running in {root}. Stop it, or give this one a --dir.") from error
    with held:
        if not (earlier := mark.read_text("utf-8")):
            _copy_shop(root)
            earlier = "$demo"
        config.write_text(re.sub(rf"{re.escape(earlier)}(?!\d)", address, config.read_text("utf-8")), "utf-8")
        mark.write_text(address, "utf-8")
        yield


def _copy_shop(root: Path) -> None:
    for source in (SHOP, _EXTRAS):
        shutil.copytree(source, root, copy_function=shutil.copyfile, dirs_exist_ok=True)
    halves = [(source / "baton.yaml").read_text("utf-8") for source in (SHOP, _EXTRAS)]
    (root / "baton.yaml").write_text("".join(halves), "utf-8")
