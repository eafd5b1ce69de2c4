"""Which files are taken. The content decides, never the name or the type that the sender gives."""

import re
from collections.abc import Sequence

import filetype

from baton.features.conversations.files import Upload
from baton.language.text import clean, mask_card_numbers
from baton.workspace.config import ChatConfig

MAX_FILES = 10
MEDIA_TYPES = ("image/jpeg", "image/png", "image/gif", "image/webp", "image/heic", "application/pdf")


class FileRefusedError(Exception):
    """A file is too large or of a type that is not taken. Nothing of its message was stored."""


def checked(uploads: Sequence[Upload], config: ChatConfig) -> tuple[Upload, ...]:
    """The files with their true types, under names that are safe to show and to save."""
    if len(uploads) > MAX_FILES:
        raise FileRefusedError(f"the message has {len(uploads)} files; the limit is {MAX_FILES}")
    return tuple(_checked(upload, config) for upload in uploads)


def _checked(upload: Upload, config: ChatConfig) -> Upload:
    name = mask_card_numbers(clean(re.split(r"[/\\]", upload.name)[-1][:255]))
    stem = re.sub(r"[^\w ()•-]+", "_", name.rsplit(".", 1)[0]).strip(" _-")[:80] or "file"
    if len(upload.content) > config.max_file_bytes:
        raise FileRefusedError(f"“{stem}” is larger than {config.max_file_mb:g} MB")
    kind = filetype.guess(upload.content) if upload.content else None
    if kind is None or kind.mime not in MEDIA_TYPES:
        raise FileRefusedError(f"“{stem}” is not a photo (JPEG, PNG, GIF, WebP, HEIC) or a PDF")
    return Upload(f"{stem}.{kind.extension}", upload.content, kind.mime)
