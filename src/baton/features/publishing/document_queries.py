"""What the console shows of the library. It only reads."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, func, select

from baton.coordinator.reply.record import CardRecord
from baton.features.publishing.document_actions import answered_from, with_its_document, withdrawn_with
from baton.features.publishing.editions import after_restoring, after_withdrawing, stamp
from baton.features.publishing.generations import Holding, filed, in_use, of_document, read_holdings
from baton.knowledge.documents import Revision
from baton.store.tables import answers, conversations, document_log, holdings, ticket_items

HISTORY = 200  # events of one document
_RECENT_ITEMS = 5000


@dataclass(frozen=True)
class History:
    held: list[Holding]  # the oldest first
    files: dict[str, str]  # the path in the folder, for each revision that has one
    events: list[Row[Any]]  # the latest first


@dataclass(frozen=True)
class Choices:
    """What would be in use after each thing that an admin can do to one version."""

    seen: str
    now: list[Revision]
    after: dict[str, list[Revision]]  # restore; or withdraw and, if it has translations, withdraw_alone


def choices(connection: Connection, revision: str) -> Choices:
    held, target = with_its_document(connection, revision)
    now = [each.revision for each in held if each.live]
    if target.live:
        after = {"withdraw": after_withdrawing(held, target)}
        if (alone := after_withdrawing(held, target, alone=True)) != after["withdraw"]:
            after["withdraw_alone"] = alone
    else:
        after = {"restore": after_restoring(held, withdrawn_with(connection, held, target))}
    return Choices(stamp(held), now, {action: in_use(left) for action, left in after.items()})


def last_events(connection: Connection) -> dict[str, Row[Any]]:
    """The latest event of each document that the store has ever held."""
    latest = select(func.max(document_log.c.id)).group_by(document_log.c.document)
    return {row.document: row for row in connection.execute(select(document_log).where(document_log.c.id.in_(latest)))}


def held_back(connection: Connection) -> list[tuple[Revision, bool]]:
    """Files in the folder that do not answer, each with whether it was withdrawn rather than replaced."""
    found = []
    unused = select(holdings.c.document).where(holdings.c.in_folder, ~holdings.c.live).distinct()
    for document in connection.scalars(unused).all():
        files = filed(held := of_document(connection, document))
        found += [(files[each.revision], each.withdrawn) for each in held if each.revision in files and not each.live]
    return sorted(found, key=lambda each: each[0].path)


def exportable(connection: Connection) -> list[Revision]:
    return [each.revision for each in read_holdings(connection, holdings.c.live, holdings.c.data.is_not(None))]


def read_history(connection: Connection, document: str, with_revision: str = "") -> History:
    own = select(document_log).where(document_log.c.document == document).order_by(document_log.c.id.desc())
    events = list(connection.execute(own.limit(HISTORY)))
    named = holdings.c.revision_id.in_({with_revision, *(event.revision_id for event in events)})
    matter = named | holdings.c.live | holdings.c.in_folder
    held = read_holdings(connection, holdings.c.document == document, matter)
    files = filed(held)
    # A file that is a copy of a published version is that version, and no further one.
    copies = {file for revision, file in files.items() if file is not revision and file.id != with_revision}
    paths = {revision.id: file.path for revision, file in files.items()}
    return History([each for each in held if each.revision not in copies], paths, events)


def answered(connection: Connection, revision: str, limit: int, skip: int) -> tuple[int, list[dict[str, Any]]]:
    """How many conversations were answered from it, and one page of them."""
    count = select(func.count(answers.c.conversation_id.distinct())).where(answers.c.revision_id == revision)
    rows = answered_from(connection, revision, limit, skip)
    about = select(*conversations.c["id", "channel", "customer"])
    known = {
        c.id: c for c in connection.execute(about.where(conversations.c.id.in_([r.conversation_id for r in rows])))
    }
    return connection.scalar(count) or 0, [row._asdict() | known[row.conversation_id]._asdict() for row in rows]


def conflicts_met(connection: Connection) -> list[list[CardRecord]]:
    """The passages that disagreed, for each recent question that went to a person as a conflict."""
    first = (connection.scalar(select(func.max(ticket_items.c.id))) or 0) - _RECENT_ITEMS
    query = select(ticket_items.c.detail).where(ticket_items.c.id > first, ticket_items.c.reason == "conflict")
    return [[CardRecord(**card) for card in detail.get("conflicting", ())] for detail in connection.scalars(query)]
