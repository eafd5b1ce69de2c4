"""Keeps a withdrawn file withdrawn when it is corrected or renamed, or when Baton reads it differently."""

from collections.abc import Collection, Sequence

from sqlalchemy import Connection, select

from baton.features.publishing.generations import filed, of_document
from baton.knowledge.documents import Revision
from baton.knowledge.force.succession import same_text
from baton.store.tables import document_log, holdings


def still_withdrawn(connection: Connection, unknown: Sequence[Revision], leaving: Collection[str]) -> list[Revision]:
    """Those of the folder's new revisions that are a withdrawn file again. `leaving` has the ids that they follow.

    Revisions that were stored without a `source` cannot show whether their file has been edited since. It is taken to
    be unedited, because holding back an edit does less harm than quoting what staff have withdrawn.
    """
    files = _withdrawn_files(connection) if unknown else []
    last = {file.id for _, file in files if file.id in leaving or _last_at(connection, file.path) == file.id}

    def is_again(new: Revision, file: Revision) -> bool:
        if file.source == new.source if file.source else file.path == new.path:
            return True
        is_moved = file.id in leaving and (file.edition, file.language) == (new.edition, new.language)
        return (is_moved or (file.id in last and file.path == new.path)) and not _is_new_version(new, file)

    return [
        new for new in unknown if any(is_again(new, file) and not same_text(version, new) for version, file in files)
    ]


def _is_new_version(new: Revision, old: Revision) -> bool:
    """An edit is only a correction, unless its author gives it another `version` or `effective_from`."""
    return (new.labelled and new.version != old.version) or new.effective_from not in (None, old.effective_from)


def _last_at(connection: Connection, path: str) -> str | None:
    """The revision that the folder last had at this path, even if it has been deleted since."""
    there = select(holdings.c.revision_id).where(holdings.c.path == path)
    imports = (
        select(document_log.c.revision_id).filter_by(event="imported").where(document_log.c.revision_id.in_(there))
    )
    revision: str | None = connection.scalar(imports.order_by(document_log.c.id.desc()).limit(1))
    return revision


def _withdrawn_files(connection: Connection) -> list[tuple[Revision, Revision]]:
    """Each withdrawn version with its file, or with itself if it has none, since the file may yet come back."""
    found = []
    for document in connection.scalars(select(holdings.c.document).where(holdings.c.withdrawn).distinct()).all():
        files = filed(held := of_document(connection, document))
        found += [(each.revision, files.get(each.revision, each.revision)) for each in held if each.withdrawn]
    in_folder = connection.execute(select(*holdings.c["path", "revision_id"]).where(holdings.c.in_folder))
    present = {path: revision for path, revision in in_folder}  # noqa: C416
    # A path says nothing once it has held another text, or once the withdrawal has passed to a revision with a source.
    known = {file.path for _, file in found if file.source}
    return [
        (version, file)
        for version, file in found
        if file.source or (present.get(file.path, file.id) == file.id and file.path not in known)
    ]
