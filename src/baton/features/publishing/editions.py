"""What withdrawing or restoring a version does to its document. Nothing here writes, so a page can show it first."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from baton.features.publishing.generations import Holding, filed, in_use
from baton.knowledge.documents import Revision
from baton.store.stamps import stamp_of


def stamp(held: Sequence[Holding]) -> str:
    """Changes whenever other versions of the document come into use."""
    return stamp_of(*sorted(each.revision.id for each in held if each.live))


def next_place(held: Sequence[Holding]) -> int:
    return 1 + max((each.place or 0 for each in held), default=0)


def are_translations(first: Revision, second: Revision) -> bool:
    return first.edition == second.edition and first.language != second.language


def after_withdrawing(held: Sequence[Holding], target: Holding, *, alone: bool = False) -> list[Holding]:
    """Its translations go too, unless it only corrected an earlier text of the same version, which then returns."""
    version, left = target.revision, _withdrawn(held, target)
    marks = (version.edition, version.language, version.version)
    if alone or not target.live or any((r.edition, r.language, r.version) == marks for r in in_use(left)):
        return left
    files = filed(held)
    for each in held:
        # A translation that has been corrected would return in place of its correction.
        waiting = (each.stored or each.revision in files) and (each.place or 0) >= (target.place or 0)
        if are_translations(each.revision, version) and (each.live or waiting):
            left = _withdrawn(left, each)
    return left


def after_restoring(held: Sequence[Holding], ids: Collection[str]) -> list[Holding]:
    """In the order in which they were published. A withdrawn file goes back to being just a file, if that is enough."""
    now = list(held)
    for target in sorted((each for each in held if each.revision.id in ids), key=lambda each: each.place or 0):
        if target.withdrawn and target.place is None and target.revision in filed(now):
            now = _with(now, replace(target, withdrawn=False))
        if target.revision not in in_use(now):
            now = _with(now, replace(target, stored=True, withdrawn=False, place=next_place(now)))
    return now


def _withdrawn(held: Sequence[Holding], target: Holding) -> list[Holding]:
    return [replace(each, withdrawn=True) if each.revision is target.revision else each for each in held]


def _with(held: Sequence[Holding], changed: Holding) -> list[Holding]:
    return [changed if each.revision is changed.revision else each for each in held]
