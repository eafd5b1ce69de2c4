"""Reads a workspace's `knowledge/` folder. A bad file is reported and never replaces a good one."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, tzinfo
from pathlib import Path

from baton.knowledge.catalogue import Catalogue
from baton.knowledge.documents import Revision, amended, linked
from baton.knowledge.folder.document_file import Reading, has_specialist
from baton.knowledge.folder.kept_blocks import KeptBlocks
from baton.knowledge.folder.limits import Limits, Precautions
from baton.knowledge.folder.shelf import Outcome, Shelf, Unread
from baton.knowledge.folder.stamps import Stamps, stamps_below
from baton.knowledge.folder.translations import left_behind, originals_of
from baton.knowledge.folder.tree import is_article, is_litter
from baton.knowledge.metadata.naming import document_names
from baton.knowledge.metadata.titles import without_site_name
from baton.knowledge.problems import Problem
from baton.language.languages import DEFAULT_LANGUAGE

Placer = Callable[[Sequence[Revision]], Sequence[str]]  # gives the specialist for each
_FEW = 2  # so many deletions are believed, however small the shop
_GONE = (
    "has lost most or all of its documents, which stay in use as they last were; "
    "bring them back, or press “Use this folder” on the console's Documents page to remove them"
)
_LEFT_BEHIND = (
    "is a translation of {}, which is gone or no longer public, so it does not answer either; "
    "delete it too, bring that file back, or rename this one to use it alone"
)


@dataclass(frozen=True)
class Circumstances:
    """What a reading depends on besides the files."""

    limits: Limits = field(default_factory=Limits)  # the reading brings these up to date
    held_back: Collection[str] = ()  # files that were withdrawn or replaced in the console, which no page may include
    waiting: Collection[str] = ()  # if there are any, these files and all new ones are left for a later reading
    may_be_empty: bool = False  # an admin has said that the folder is as it should be


@dataclass
class Folder:
    """With no `place`, no model is needed, and the files outside the specialists' folders go to the first of them."""

    root: Path
    catalogue: Catalogue
    specialists: Collection[str]
    place: Placer | None = None
    language: str = DEFAULT_LANGUAGE  # the shop's first
    kept: KeptBlocks | None = None
    zone: tzinfo = UTC  # the shop's, in which a document's dates count
    # These three are as of the last reading.
    passed_over: Counter[str] = field(default_factory=Counter)  # by the reason
    unknown_values: dict[str, str] = field(default_factory=dict)  # a warning, by path
    is_gone: bool = False

    def __post_init__(self) -> None:
        self._shelf = Shelf(self.root, self.catalogue, self.specialists, self.kept, self.zone)

    def read(
        self, good: Iterable[Revision] = (), circumstances: Circumstances | None = None
    ) -> tuple[list[Revision], list[Problem]]:
        """All revisions, with the one in `good` standing in for each file that has gone bad.

        A file keeps the name of its document in `good`. Only files that have changed since the last call are opened.
        """
        last_good, given = {revision.path: revision for revision in good}, circumstances or Circumstances()
        stamps = stamps_below(self.root)
        self.is_gone = not given.may_be_empty and self._has_vanished(stamps, len(last_good))
        outcomes, problems = self._outcomes(stamps, last_good, given)
        self.passed_over = Counter(found for found in outcomes.values() if isinstance(found, str))
        readings = [found for found in outcomes.values() if isinstance(found, Reading)]
        self.unknown_values = {each.revision.path: each.warning for each in readings if each.warning}
        revisions = self._together(readings, {path: revision.document for path, revision in last_good.items()})
        for name, found in outcomes.items():
            if isinstance(found, Unread):
                problems += found.problems
                if name in last_good and not (found.may_be_closed and last_good[name].audience == "public"):
                    revisions.append(last_good[name])
        if self.is_gone:
            revisions += [revision for path, revision in last_good.items() if path not in outcomes]
            problems.append(Problem(str(self.root), 1, _GONE))
        revisions, twins = self._distinct(sorted(revisions, key=lambda revision: revision.path not in last_good))
        given.limits.originals = originals_of(revisions, self.language, given.limits.originals, stamps)
        for translation in left_behind(revisions, given.limits.originals):
            revisions.remove(translation)
            cause = _LEFT_BEHIND.format(given.limits.originals[translation.path])
            problems.append(Problem(str(self.root / translation.path), 1, cause))
        return revisions, list(dict.fromkeys([*problems, *twins]))

    def _has_vanished(self, stamps: Stamps, documents: int) -> bool:
        """A lost volume or an unfinished copy is likelier than a wish to delete most documents at once."""
        left = sum(is_article(name) and not is_litter(name, stamps) and not name.endswith("/") for name in stamps)
        if not left:
            return documents > (1 if self.root.is_dir() else 0)
        if self.is_gone:  # the copy may have stalled again, further on
            return left < documents
        return documents - left > max(left, _FEW)

    def _outcomes(
        self, stamps: Stamps, last_good: Mapping[str, Revision], given: Circumstances
    ) -> tuple[dict[str, Outcome], list[Problem]]:
        waiting = {*given.waiting, *(stamps.keys() - last_good.keys())} if given.waiting else ()
        precautions = Precautions(self.root, stamps, last_good, given.limits)

        def withheld() -> set[str]:
            return {*given.held_back, *given.limits.internal, *precautions.without_metadata()}

        before = withheld()
        outcomes, problems = precautions.applied(self._shelf.outcomes(stamps, waiting, before))
        if withheld() != before:  # so the pages that include those files are read again
            outcomes, problems = precautions.applied(self._shelf.outcomes(stamps, waiting, withheld()))
        return outcomes, problems

    def _together(self, readings: list[Reading], earlier: Mapping[str, str]) -> list[Revision]:
        """Settles what no file can say by itself: its document's name, where its links lead, and its specialist."""
        names = document_names({each.revision.path: each.marks for each in readings if each.marks}, earlier)
        alone = [each.revision for each in readings]
        urls = {revision.path: revision.url for revision in alone if revision.url}
        loose = [revision for revision in alone if not has_specialist(revision.path, self.specialists)]
        chosen = self.place(loose) if self.place and loose else [next(iter(self.specialists))] * len(loose)
        placed = dict(zip(loose, chosen, strict=True))
        titles = without_site_name([revision.title for revision in alone])
        return [
            amended(linked(r, urls), document=names.get(r.path, r.document), title=title, specialist=placed.get(r))
            for r, title in zip(alone, titles, strict=True)
        ]

    def _distinct(self, revisions: list[Revision]) -> tuple[list[Revision], list[Problem]]:
        """Of files that nothing tells apart, the first is used."""
        distinct: dict[object, Revision] = {}
        problems = []
        for revision in revisions:
            twin = distinct.setdefault((revision.edition, revision.language), revision)
            if twin is not revision:
                cause = f"has the same document name, dates, scope and language as {twin.path}; "
                cause += "rename one of them, or give the newer an `effective_from`"
                problems.append(Problem(str(self.root / revision.path), 1, cause))
        return sorted(distinct.values(), key=lambda revision: revision.path), problems
