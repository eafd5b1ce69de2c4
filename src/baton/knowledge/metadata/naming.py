"""Names the documents of a tree in which many files have the same name.

Files of one name are versions or translations of one document if their dates, scope or language tell them apart.
Otherwise the file that had the name first keeps it, and one in another folder is named by its path.
"""

import re
from collections import defaultdict
from collections.abc import Hashable, Mapping
from pathlib import PurePosixPath

from baton.language.text import digest

MAX_NAME = 255  # a longer name would not fit the store's index
_LANGUAGE_FOLDER = re.compile(r"[a-z]{2}(?:[-_][A-Za-z]{2,4})?")


def document_names(marks: Mapping[str, Hashable], earlier: Mapping[str, str]) -> dict[str, str]:
    """By path. `marks` has what tells each file from others, and `earlier` the names that files have had so far."""
    names: dict[str, str] = {}
    taken: dict[tuple[str, Hashable], PurePosixPath] = {}  # the folder that has a name for these marks
    families: dict[str, list[str]] = defaultdict(list)

    def is_free(name: str, path: str) -> bool:
        folder = PurePosixPath(path).parent
        return taken.get((name, marks[path]), folder) == folder

    def give(name: str, path: str) -> None:
        names[path] = name
        taken.setdefault((name, marks[path]), PurePosixPath(path).parent)

    for path in sorted(marks):
        if earlier.get(path) in _choices(path) and is_free(earlier[path], path):
            give(earlier[path], path)
        families[_choices(path)[1]].append(path)
    for family in families.values():
        new = [path for path in family if path not in names]
        stem, shared, _ = _choices(family[0])
        had = [names[path] for path in family if path in names]
        # Translations in `en/` and `de/` stay together under one name.
        together = stem if shared not in had and all(is_free(stem, path) for path in new) else shared
        for path in new:
            give(together if is_free(together, path) else _choices(path)[2], path)
    return names


def is_named(document: str, name: str) -> bool:
    """Whether `name` means this document. Either may carry folders that the other does without."""
    return f"/{document}".endswith(f"/{name}") or name.endswith(f"/{document}")


def _choices(path: str) -> tuple[str, str, str]:
    """The file's name, its path without folders of languages, and its whole path."""
    file = PurePosixPath(path)
    folders = [folder for folder in file.parent.parts if not _LANGUAGE_FOLDER.fullmatch(folder)]
    return file.stem, _joined(folders, file.stem), _joined(list(file.parent.parts), file.stem)


def _joined(folders: list[str], stem: str) -> str:
    name = "/".join([*(folders or ["knowledge"]), stem])
    return name if len(name) <= MAX_NAME else f"{digest(name)[:8]}/{stem}"[:MAX_NAME]
