"""The two keys that Baton makes for itself unless they are set. They live in the store, which all processes share."""

import secrets
from dataclasses import dataclass
from pathlib import Path

from baton.store import shared
from baton.store.database import Database
from baton.store.shared import SECRET_KEY, SIGNING_KEY
from baton.workspace.settings import Settings


@dataclass(frozen=True)
class Keys:
    secret: str  # signs Baton's own tokens, and never leaves it
    signing: str  # signs requests to the shop's systems


async def agree_on_keys(settings: Settings, database: Database, data_dir: Path, live: bool) -> Keys:
    """A key file in the data folder seeds a store that has no key yet, such as a restored one, or that of `chat`."""

    async def stored(name: str) -> str:
        return await database.write(shared.agree_on, name, _read(data_dir / name) or secrets.token_urlsafe(32))

    keys = Keys(settings.secret_key or await stored(SECRET_KEY), settings.signing_key or await stored(SIGNING_KEY))
    if live and not settings.signing_key and _read(data_dir / SIGNING_KEY) != keys.signing:
        _write(data_dir / SIGNING_KEY, keys.signing)  # a copy, for the operator to give to the shop's systems
    return keys


def _read(path: Path) -> str:
    return path.read_text().strip() if path.exists() else ""


def _write(path: Path, key: str) -> None:
    draft = path.with_name(f"{path.name}.{secrets.token_hex(4)}")  # containers on one volume have the same pids
    draft.touch(mode=0o600)
    draft.write_text(key)
    draft.replace(path)
