"""Which files of a folder tree are articles. A site's repository holds much else."""

import re
from collections.abc import Container
from pathlib import PurePosixPath

from baton.knowledge.formats import format_of
from baton.knowledge.metadata.titles import is_index
from baton.language import lexicon

_LITTER = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".ico", ".css", ".js", ".tmp", ".bak", ".swp")
_HIDDEN = re.compile(r"(?:^|/)(?:\.|~\$|__MACOSX)|~(?:/|$)|(?i:(?:^|/)(?:thumbs\.db|desktop\.ini)$)")
# Whoever puts one of these into the folder expects it to be read, and is told that it is not.
_UNREAD_DOCUMENTS = (
    ".rtf",
    ".odt",
    ".ods",
    ".odp",
    ".xls",
    ".ppt",
    ".pptx",
    ".pages",
    ".numbers",
    ".epub",
    ".rst",
    ".adoc",
)
_SITE_FOLDERS = frozenset(
    "_includes _partials _snippets _layouts _templates _data _site _build _static archetypes node_modules".split()  # noqa: SIM905
)
_SITE_FILES = ("robots.txt", "requirements.txt", "llms.txt", "llms-full.txt", "humans.txt", "404.html", "404.md")
_PARTIALS_FOLDERS = frozenset(("includes", "partials", "snippets", "reusables", "layouts", "overrides"))


def is_litter(name: str, others: Container[str] = ()) -> bool:
    """Files that editors, operating systems and "save page as" leave beside documents."""
    pages = (name[: saved.start()] for saved in re.finditer("_files/", name)) if "_files/" in name else ()
    return (
        name.lower().endswith(_LITTER)
        or _HIDDEN.search(name) is not None
        or any(page + ending in others for page in pages for ending in (".html", ".htm"))
    )


def is_article(name: str) -> bool:
    """By its path alone. Settings, data, media and the pieces that a site builds its pages from are not."""
    file = PurePosixPath(name)
    if not format_of(name):
        return file.suffix.lower() in _UNREAD_DOCUMENTS
    is_partial = format_of(name) in ("markdown", "html") and file.name.startswith("_") and not is_index(name)
    return not is_partial and file.name not in _SITE_FILES and _SITE_FOLDERS.isdisjoint(file.parent.parts)


def is_among_partials(name: str) -> bool:
    """A folder of this name may also be a topic, so only its files with no title are taken for pieces of pages."""
    return not _PARTIALS_FOLDERS.isdisjoint(PurePosixPath(name).parent.parts)


def is_among_drafts(name: str) -> bool:
    """Deeper in a site, a folder such as `archive` may be a topic, so there it needs an underscore to count."""
    folders = [folder.lower() for folder in PurePosixPath(name).parent.parts]
    marked = [*folders[:1], *(folder[1:] for folder in folders if folder.startswith("_"))]
    return not lexicon.vocabulary("documents.closed_folders").isdisjoint(marked)
