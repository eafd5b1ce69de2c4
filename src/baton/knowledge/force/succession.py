"""Dates cannot order two versions that begin on the same day, so the one that was published later takes the place."""

from collections.abc import Iterable, Sequence

from baton.knowledge.documents import Revision


def displaced_by(new: Revision, earlier: Iterable[Revision]) -> list[Revision]:
    """A version's translations go with it, unless `new` keeps the version's label and so only corrects it."""
    same_day = [old for old in earlier if _same_start(new, old) and _within(old, new)]
    direct = [old for old in same_day if old.language == new.language]
    ended = {old.edition for old in direct if old.version != new.version}
    return [old for old in same_day if old in direct or old.edition in ended]


def rival_of(new: Revision, earlier: Iterable[Revision]) -> Revision | None:
    """A version of the same day that `new` would replace for only some of its products or regions."""
    for old in earlier:
        meet = all(not a or not b or a & b for a, b in ((new.products, old.products), (new.regions, old.regions)))
        if _same_start(new, old) and old.language == new.language and meet and not _within(old, new):
            return old
    return None


def succeeded(earlier: Sequence[Revision], published: Iterable[Revision]) -> list[Revision]:
    """What is left once each of `published` has been added, in order."""
    left = list(earlier)
    for new in published:
        gone = displaced_by(new, left)
        left = [*(old for old in left if old not in gone), new]
    return left


def same_text(first: Revision, second: Revision) -> bool:
    """Whether the two are one file read twice, or differ only in where they lie within one specialist's folder."""
    if first.folder != second.folder and not (first.specialist or second.specialist):
        return False
    if first.source and (first.source, first.document) == (second.source, second.document):
        return first.products == second.products or first.path == second.path
    unplaced = dict.fromkeys(("id", "path", "specialist", "source"))
    return vars(first) | unplaced == vars(second) | unplaced


def _same_start(new: Revision, old: Revision) -> bool:
    return (new.document, new.effective_from) == (old.document, old.effective_from)


def _within(old: Revision, new: Revision) -> bool:
    scopes = ((old.products, new.products), (old.regions, new.regions))
    return all(not wider or (own and own <= wider) for own, wider in scopes)
