"""Holds each file against what it was before, since something that is lost must not pass for an edit.

Lost metadata would publish a file, and lost text would change what it says.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import BaseModel

from baton.knowledge.documents import Revision, amended
from baton.knowledge.folder.document_file import SIDECARS, Reading
from baton.knowledge.folder.doubts import breaks_off
from baton.knowledge.folder.shelf import Outcome, Unread
from baton.knowledge.folder.stamps import Stamps
from baton.knowledge.problems import Problem, UnpublishedError
from baton.language.text import digest

_LIMITING_KEYS = ("effective_from", "effective_to", "products", "regions")
_STAYS_INTERNAL = "was internal, and stays so until its metadata says `audience: public`; give it an `audience`"
_LOST_METADATA = "has lost the metadata file that limited it; put {}.yaml back, or write `audience: public` in it"
_CUT_SHORT = "breaks off in the middle of its earlier text; if it is complete, end it with a line break"
_UNREADABLE_FOLDER = "cannot be read, so its documents stay in use as they last were"


class Limits(BaseModel):
    """What has kept files from the public, by path. The store keeps it, so that a restart publishes nothing."""

    # A digest of the text of each file that was internal. It outlasts the file, which may come back or be renamed.
    internal: dict[str, str] = {}
    beside: set[str] = set()  # the files whose metadata file closed them, or gave them dates or a scope
    originals: dict[str, str] = {}  # the file that each translation is a translation of


@dataclass
class Precautions:
    root: Path
    stamps: Stamps
    last_good: Mapping[str, Revision]
    limits: Limits

    def __post_init__(self) -> None:
        internal = (r for r in self.last_good.values() if r.audience == "internal")
        self.limits.internal |= {r.path: _text_of(r) for r in internal if r.path not in self.limits.internal}
        self.limits.beside &= self.stamps.keys()

    def without_metadata(self) -> set[str]:
        return {name for name in self.limits.beside if not self._has_sidecar(name)}

    def applied(self, outcomes: Mapping[str, Outcome]) -> tuple[dict[str, Outcome], list[Problem]]:
        """Also gives a problem for each file that is read, but kept internal."""
        found = {name: self._whole(name, outcome) for name, outcome in outcomes.items()}
        problems = []
        texts = set(self.limits.internal.values())
        for name, reading in found.items():
            if isinstance(reading, Reading) and self._stays_internal(reading, texts):
                found[name] = replace(reading, revision=amended(reading.revision, audience="internal"))
                problems.append(self._problem(name, _STAYS_INTERNAL))
        for folder in (name for name in self.stamps if name.endswith("/")):
            unread = Unread((self._problem(folder, _UNREADABLE_FOLDER),))
            found |= {path: unread for path in self.last_good if path.startswith(folder)}
        return found, problems

    def _whole(self, name: str, outcome: Outcome) -> Outcome:
        """The outcome, unless the file has lost its metadata file or the end of its text."""
        is_described = self._has_sidecar(name)
        if is_described and _is_limited(outcome):
            self.limits.beside.add(name)
        elif isinstance(outcome, Reading) and (is_described or outcome.keys):
            self.limits.beside.discard(name)
        if not isinstance(outcome, Reading) or outcome.revision.audience == "internal":
            return outcome
        if name in self.limits.beside and not is_described:
            return Unread((self._problem(name, _LOST_METADATA.format(name.rpartition("/")[2])),))
        if not outcome.has_ending and name in self.last_good and breaks_off(outcome.revision, self.last_good[name]):
            return Unread((self._problem(name, _CUT_SHORT),))
        return outcome

    def _stays_internal(self, reading: Reading, internal_texts: set[str]) -> bool:
        """Though it does not say so. A new file does if it is an internal one that was renamed or copied."""
        revision, internal = reading.revision, self.limits.internal
        if revision.audience == "public" and "audience" in reading.keys:
            internal.pop(revision.path, None)
            return False
        is_copy = internal_texts and revision.path not in self.last_good and _text_of(revision) in internal_texts
        if revision.audience == "internal" or revision.path in internal or is_copy:
            internal[revision.path] = _text_of(revision)
        return revision.audience == "public" and revision.path in internal

    def _has_sidecar(self, name: str) -> bool:
        return any(name + ending in self.stamps for ending in SIDECARS)

    def _problem(self, name: str, cause: str) -> Problem:
        return Problem(str(self.root / name), 1, cause)


def _is_limited(outcome: Outcome) -> bool:
    if isinstance(outcome, Reading):
        limits = (getattr(outcome.revision, key) for key in _LIMITING_KEYS if key in outcome.keys)
        return outcome.revision.audience == "internal" or any(limits)
    return outcome.may_be_closed if isinstance(outcome, Unread) else outcome == UnpublishedError.summary


def _text_of(revision: Revision) -> str:
    return digest(*(passage.text for passage in revision.passages))
