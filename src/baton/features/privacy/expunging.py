"""The two ways in which a stored version goes: an erasure puts a reworded one in its place, or an admin deletes it."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from sqlalchemy import Connection, delete, select, update

from baton.features.accounts import audit
from baton.features.articles.articles import published_from
from baton.features.articles.unanswered import questions_of
from baton.features.articles.wordings import Rewording
from baton.features.privacy.retitling import retitle_replies
from baton.features.publishing.document_actions import DocumentRefusedError, find_holding
from baton.features.publishing.generations import (
    Holding,
    advance_generation,
    change,
    filed,
    keep,
    library_lock,
    log,
    of_document,
    read_holdings,
    settle,
)
from baton.language.text import digest
from baton.store.locks import locking
from baton.store.tables import articles, holdings, metadata, revisions


@dataclass(frozen=True)
class Reworded:
    document: str
    files: list[str]  # those in the workspace's folder that still have the person's words


def reword_articles(connection: Connection, conversations: Collection[str], by: str, now: float) -> list[Reworded]:
    """Takes what was asked in these conversations out of every version of the articles that drew on them."""
    done = []
    for article in published_from(connection, conversations):
        asked = questions_of(connection, article.id)
        theirs = {item.question for item in asked if item.conversation_id in conversations}
        others = {item.question for item in asked if item.conversation_id not in conversations}
        ids, files = {}, []
        for each in read_holdings(connection, holdings.c.document == article.document):
            if version := _reword(connection, each, Rewording(each.revision, theirs, others)):
                log(connection, article.document, version, "reworded", by, now, "a customer's question was erased")
                ids[each.revision.id] = version
                files += [each.revision.path] if each.in_folder else []
        published = [ids.get(version, version) for version in article.published]
        connection.execute(update(articles).filter_by(id=article.id).values(published=published))
        advance_generation(connection, now)
        done.append(Reworded(article.document, files))
    return done


@locking(library_lock)
def delete_version(connection: Connection, revision: str, by: str, now: float) -> str:
    """For text that must not be kept, even in a document's history. Gives the document's name."""
    holding = find_holding(connection, revision)
    version = holding.revision
    if holding.live:
        raise DocumentRefusedError("This version is in use. Withdraw it, or upload a corrected one, first.")
    for stands_for, file in filed(of_document(connection, version.document)).items():
        if revision in (stands_for.id, file.id):
            raise DocumentRefusedError(f"knowledge/{file.path} has this text. Edit or remove that file first.")
    _remove(connection, revision)
    log(connection, version.document, revision, "deleted", by, now)
    audit.record(connection, by, "delete_version", f"document {version.document}@{version.version}", now)
    settle(connection, version.document)
    advance_generation(connection, now)
    return version.document


def _reword(connection: Connection, holding: Holding, rewording: Rewording) -> str | None:
    """Stores the reworded version in the place of the old one, and gives its id. None if nothing was to change."""
    if (revision := rewording.revision()) is None:
        return None
    old = revision.id
    # Every process keeps the text that it has read under an id, so only a new id makes it read again.
    # A file in the folder would be imported anew under its old one.
    if holding.live and not holding.in_folder:
        revision = replace(revision, id=digest(old, "reworded"))
    state = connection.execute(select(holdings).filter_by(revision_id=old)).one()._asdict()
    for name in ("data", "sidecar"):
        # A file of another format cannot be rewritten, so the version is kept without it.
        state[name] = rewording.file(state[name]) if state[name] and revision.path.endswith(".md") else None
    stored_at = _remove(connection, old)
    keep(connection, [revision], stored_at)
    if revision.title != holding.revision.title:
        retitle_replies(connection, revision.document, holding.revision.title, revision.title, stored_at)
    change(connection, revision.id, **state | {"revision_id": revision.id})
    for column in (table.c.revision_id for table in metadata.sorted_tables if "revision_id" in table.c):
        connection.execute(update(column.table).where(column == old).values({column: revision.id}))
    return revision.id


def _remove(connection: Connection, revision: str) -> float:
    """Gives the time at which it was first stored."""
    connection.execute(delete(holdings).filter_by(revision_id=revision))
    removing = delete(revisions).filter_by(id=revision).returning(revisions.c.created_at)
    return float(connection.execute(removing).scalar_one())
