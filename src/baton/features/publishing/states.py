"""The state of each document and of each version, as staff are shown it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from sqlalchemy import Row

from baton.features.publishing.document_queries import History
from baton.features.publishing.generations import Holding
from baton.knowledge.documents import Revision
from baton.knowledge.force import Scope, standings
from baton.language.text import fold
from baton.workspace.shop import Shop

# The states of a version that is in use. A document is listed under the first that any of its versions has.
_IN_USE = ("in_force", "not_yet_effective", "expired", "superseded", "unused")


@dataclass(frozen=True)
class Listed:
    name: str
    state: str
    shown: Revision | None  # the version whose state it is listed under
    versions: list[Revision]
    last: Row[Any] | None

    def matches(self, words: str) -> bool:
        return fold(words) in fold(" ".join([self.name, *(f"{each.title} {each.path}" for each in self.versions)]))


def list_documents(shop: Shop, today: date, last_events: Mapping[str, Row[Any]]) -> list[Listed]:
    """By name, with those that are no longer in use."""
    found = shop.team.corpus.view(Scope(today)).standings
    states = {revision: _state(standing.why_not) for revision, standing in found.items()}
    versions: dict[str, list[Revision]] = {name: [] for name in last_events}
    for revision in sorted(states, key=lambda r: (_IN_USE.index(states[r]), r.language != shop.config.languages[0])):
        versions.setdefault(revision.document, []).append(revision)
    listed = []
    for name, own in sorted(versions.items(), key=lambda item: item[0].casefold()):
        event = last_events.get(name)
        gone = "withdrawn" if event and event.event == "withdrawn" else "removed"
        listed.append(Listed(name, states[own[0]] if own else gone, own[0] if own else None, own, event))
    return listed


def editions_of(history: History) -> Sequence[Sequence[Holding]]:
    """The latest version first, each as its edits: the one in use, then the latest first."""
    entered = {event.revision_id: event.id for event in reversed(history.events) if event.event != "removed"}
    editions: dict[object, list[Holding]] = {}
    for each in sorted(history.held, key=lambda each: (each.live, entered.get(each.revision.id, 0)), reverse=True):
        editions.setdefault((each.revision.edition, each.revision.language), []).append(each)
    return sorted(editions.values(), key=lambda edits: edits[0].revision.effective_from or date.min, reverse=True)


def states_of(history: History, shop: Shop, today: date) -> dict[str, str]:
    """By the id of each version."""
    live = [each.revision for each in history.held if each.live]
    sources = {basis.document for revision in live for basis in revision.rests_on}
    rested_on = [revision for revision in shop.team.corpus.revisions if revision.document in sources]
    found = standings([*live, *rested_on], Scope(today), shop.team.corpus.catalogue)
    taken = {(revision.edition, revision.language) for revision in live}

    def state(each: Holding) -> str:
        revision = each.revision
        if each.live:
            return _state(found[revision].why_not) if revision.folder in shop.team.capabilities else "unused"
        kept = each.stored or revision.id in history.files or (revision.edition, revision.language) in taken
        return "withdrawn" if each.withdrawn else "replaced" if kept else "removed"

    return {each.revision.id: state(each) for each in history.held}


def _state(why_not: str | None) -> str:
    return "in_force" if why_not is None else why_not if why_not in _IN_USE else "unused"
