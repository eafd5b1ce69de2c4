"""Writes a published document into the workspace's folder. Editing that file hands the document over."""

import os
import secrets
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from itertools import count
from pathlib import Path, PurePosixPath

from baton.features.publishing import document_actions
from baton.features.publishing.document_actions import Document, DocumentRefusedError
from baton.knowledge.documents import Revision
from baton.knowledge.folder.document_file import SIDECARS, source_of
from baton.knowledge.force.succession import displaced_by, same_text
from baton.store.database import Database


async def export_document(
    database: Database, root: Path, revision: str, by: str, now: float, in_folder: Sequence[Revision]
) -> Path:
    """Gives the file. The files of versions that this one has replaced are removed, and kept in the store."""
    folder = root / "knowledge"
    if (document := await database.read(document_actions.stored_file, revision)) is None:
        raise DocumentRefusedError("this version came from the folder, so the store has no file to export")
    if there := next((file for file in in_folder if same_text(file, document.revision)), None):
        return folder / there.path
    try:
        with ExitStack() as drafts:
            old = [_opened(folder, file) for file in displaced_by(document.revision, in_folder)]
            leaving = [file for each in old for file in _with_sidecars(folder / each.revision.path)]
            name = next(name for name in _names(document.revision) if _is_free(folder / name, leaving))
            # The metadata goes first, or an internal document would be public for a moment.
            contents = {folder / f"{name}.yaml": document.sidecar, folder / name: document.data}
            written = {path: _draft(folder, data, drafts) for path, data in contents.items() if data is not None}
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            await database.write(document_actions.note_export, revision, name, old, by, now)
            for path in leaving:
                path.unlink(missing_ok=True)
            for path, draft in written.items():
                draft.replace(path)
    except OSError as error:
        raise DocumentRefusedError(f"the workspace's folder cannot be written: {error.strerror}") from error
    return folder / name


def _names(revision: Revision) -> Iterator[str]:
    """The paths to try, in order. Only the folder varies, since the file's name may be what names the document."""
    path = PurePosixPath(revision.path)
    yield revision.path
    for number in count(1):
        label = f"{revision.effective_from or 'published'}{f'-{number}' if number > 1 else ''}"
        yield f"{revision.folder}/{label}/{path.name}"


def _with_sidecars(path: Path) -> list[Path]:
    return [path, *(path.with_name(path.name + ending) for ending in SIDECARS)]


def _is_free(path: Path, leaving: Sequence[Path]) -> bool:
    near = [*_with_sidecars(path), *map(path.with_suffix, SIDECARS)]
    return not any(os.path.lexists(file) and file not in leaving for file in near)


def _opened(folder: Path, revision: Revision) -> Document:
    path, *sidecars = _with_sidecars(folder / revision.path)
    sidecar = next((side.read_bytes() for side in sidecars if side.is_file()), None)
    data = path.read_bytes()
    if source_of(data, sidecar) == revision.source:
        return Document(revision, data, sidecar)
    raise DocumentRefusedError(f"knowledge/{revision.path} has an edit that is not in use; mend that first")


def _draft(folder: Path, data: bytes, drafts: ExitStack) -> Path:
    folder.mkdir(exist_ok=True)
    draft = folder / f".export-{secrets.token_hex(8)}"
    drafts.callback(draft.unlink, missing_ok=True)
    with draft.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    return draft
