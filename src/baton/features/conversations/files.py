"""Photos and documents that come or go with a message."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field

from sqlalchemy import Connection, insert, select, update

from baton.store.tables import files

LISTED = files.c["id", "name", "media_type", "size"]


@dataclass(frozen=True)
class Upload:
    name: str
    content: bytes = field(repr=False)
    media_type: str = "application/octet-stream"  # `safe_files` replaces it with what the content shows


@dataclass(frozen=True)
class File:
    id: str
    name: str
    media_type: str
    size: int


def keep_files(connection: Connection, conversation: str, message: int, uploads: Sequence[Upload]) -> None:
    for place, upload in enumerate(uploads):
        row = {"id": secrets.token_urlsafe(16), "conversation_id": conversation, "message_id": message, "place": place}
        about = {"name": upload.name, "media_type": upload.media_type, "size": len(upload.content)}
        connection.execute(insert(files), {**row, **about, "content": upload.content})


def read_file(connection: Connection, conversation: str, file: str) -> Upload | None:
    """None for a file of any other conversation."""
    query = select(*files.c["name", "content", "media_type"]).filter_by(id=file, conversation_id=conversation)
    row = connection.execute(query).first()
    return Upload(*row) if row else None


def attach_to_ticket(connection: Connection, conversation: str, ticket: int) -> None:
    connection.execute(update(files).filter_by(conversation_id=conversation, ticket_id=None).values(ticket_id=ticket))
