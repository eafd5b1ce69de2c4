"""Which texts and files are taken from customers and staff, and how they are made safe to store."""

import re
from collections.abc import Sequence

import filetype

from baton.features.conversations.files import Upload
from baton.language.text import clean, mask_card_numbers
from baton.workspace.config import ChatConfig

MAX_STORED = 65_536
MAX_FILES = 10
MEDIA_TYPES = ("image/jpeg", "image/png", "image/gif", "image/webp", "image/heic", "application/pdf")


class FileRefusedError(Exception):
    """A file is too large or of a type that is not taken. Nothing of its message was stored."""


class MessageTooLargeError(Exception):
    """The message is far beyond what anyone types, and was not stored."""


class EmptyReplyError(Exception):
    """An agent's reply has neither text nor a file."""


def safe_text(text: str) -> str:
    if len(text) > MAX_STORED:
        raise MessageTooLargeError(f"the message has {len(text):,} characters; the limit is {MAX_STORED:,}")
    return mask_card_numbers(clean(text))


def safe_reply(text: str, files: Sequence[Upload], config: ChatConfig) -> tuple[str, Sequence[Upload]]:
    text, files = safe_text(text).strip(), safe_files(files, config)
    if not text and not files:
        raise EmptyReplyError("a reply needs some text or a file")
    return text, files


def safe_files(uploads: Sequence[Upload], config: ChatConfig) -> tuple[Upload, ...]:
    """The content decides each one's type, whatever the sender says. Its name is made safe to show and to save."""
    if len(uploads) > MAX_FILES:
        raise FileRefusedError(f"the message has {len(uploads)} files; the limit is {MAX_FILES}")
    return tuple(_safe_file(upload, config) for upload in uploads)


def _safe_file(upload: Upload, config: ChatConfig) -> Upload:
    name = mask_card_numbers(clean(re.split(r"[/\\]", upload.name)[-1][:255]))
    stem = re.sub(r"[^\w ()•-]+", "_", name.rsplit(".", 1)[0]).strip(" _-")[:80] or "file"
    if len(upload.content) > config.max_file_bytes:
        raise FileRefusedError(f"“{stem}” is larger than {config.max_file_mb:g} MB")
    kind = filetype.guess(upload.content) if upload.content else None
    if kind is None or kind.mime not in MEDIA_TYPES:
        raise FileRefusedError(f"“{stem}” is not a photo (JPEG, PNG, GIF, WebP, HEIC) or a PDF")
    return Upload(f"{stem}.{kind.extension}", upload.content, kind.mime)
