"""Makes a document of an uploaded file, the metadata that was typed beside it, and the version that it follows."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import TypeVar

import yaml

from baton.features.publishing.document_actions import Document, DocumentRefusedError, checked_document, find_holding
from baton.features.publishing.document_queries import read_history
from baton.features.publishing.generations import Holding
from baton.knowledge.documents import Revision, script_of
from baton.knowledge.files import decode
from baton.knowledge.folder.document_file import front_matter
from baton.knowledge.force import Scope
from baton.knowledge.formats import format_of
from baton.knowledge.formats.front_matter import split_front_matter
from baton.knowledge.metadata.fields import Metadata, in_own_terms, lenient_yaml, normal_key
from baton.knowledge.problems import BadFileError
from baton.store.database import Database
from baton.workspace.shop import Shop

_SCOPES = ("products", "regions")
T = TypeVar("T")
Values = Mapping[str, object]


@dataclass(frozen=True)
class Upload:
    """A file, read with only what it and the form say."""

    shop: Shop
    data: bytes
    own: Values  # its front matter
    given: Values  # the same, overridden by what was typed
    document: Document

    def completed(self, held: Sequence[Holding], like: Revision | None, today: date) -> Document:
        """What is not given follows `like`, or else the version that fits. `held` has every version of its name.

        So a new version is not born superseded, public where the last was internal, early, or for other products.
        """
        new = self.document.revision
        if held and "document" not in self.given:
            raise DocumentRefusedError(
                f"there is already a document named “{new.document}”, titled “{held[-1].revision.title}”. If this is "
                f"a version or translation of it, type “{new.document}” as the document name; if not, type another"
            )
        kept: dict[str, object] = {}
        if held:
            fitting = [like] if like and like.document == new.document else self._fitting(held, today)
            followed = max(reversed(fitting), key=lambda r: (_start(r), r.language == new.language))
            kept = self._scope(fitting) | self._following(followed, held, today)
            # The latest version may be an internal one that was withdrawn.
            if any(revision.audience == "internal" for revision in (*fitting, like or held[-1].revision)):
                kept["audience"] = "internal"
        elif like:
            kept["audience"] = like.audience
        if not (missing := {key: value for key, value in kept.items() if value and key not in self.given}):
            return self.document
        return _with_metadata(self.shop, new.path, self.data, {**self.given, **missing}, self.own)

    def _fitting(self, held: Sequence[Holding], today: date) -> list[Revision]:
        """The versions that are in force or yet to be, as far as what was given singles them out."""
        new, standings = self.document.revision, self.shop.team.corpus.view(Scope(today)).standings
        current = {r.id for r, standing in standings.items() if standing.why_not in (None, "not_yet_effective")}
        found = _preferably([each.revision for each in held], lambda revision: revision.id in current)
        for key in (key for key in (*_SCOPES, "effective_from", "version") if key in self.given):
            found = [r for r in found if getattr(r, key) == getattr(new, key)] or found
        starts = {_start(revision) for revision in found}
        if len(starts) > 1 and max(starts) > today and "effective_from" not in self.given:
            raise DocumentRefusedError(
                f"{new.document} has a version that begins on {max(starts)}, and an earlier one; "
                "give that day to replace it, or else this one's own first day"
            )
        return found

    def _scope(self, fitting: Sequence[Revision]) -> dict[str, object]:
        kept: dict[str, object] = {}
        for key in (key for key in _SCOPES if key not in self.given):
            scope, *others = {getattr(revision, key) for revision in fitting}
            if others:
                name = fitting[0].document
                raise DocumentRefusedError(f"{name} has versions for different {key}; give this one's, or `all`")
            kept[key] = sorted(scope)
        return kept

    def _following(self, followed: Revision, held: Sequence[Holding], today: date) -> dict[str, object]:
        new = self.document.revision
        # The script does not tell German from English, so a text in the same script is in the same language.
        is_alike = "language" not in self.given and script_of(followed.passages) == new.language
        language = followed.language if is_alike else new.language
        edition = _preferably([each for each in held if each.revision.edition == followed.edition], lambda h: h.live)
        earlier = next((each.revision for each in reversed(edition) if each.revision.language == language), None)
        kept: dict[str, object] = {
            "kind": followed.kind,
            "applies_by": followed.applies_by,
            "language": language if language != new.language else None,
            "url": earlier and not new.url and earlier.url,
        }
        # A translation, a correction, and a new text for a day to come all take the dates as they are.
        same_days = not earlier or (new.labelled and new.version == earlier.version) or _start(followed) > today
        start, end = followed.effective_from if same_days else today, followed.effective_to
        if end and new.effective_from in (None, start) and end >= (start or date.min):
            kept["effective_to"] = end.isoformat()
        return kept | {"effective_from": start and start.isoformat()}


async def as_next_version(
    database: Database, shop: Shop, name: str, data: bytes, typed: Mapping[str, str], today: date
) -> tuple[Document, Sequence[Holding]]:
    """The file with its form's fields, ready to publish, and the versions that its document has already."""
    like = (await database.read(find_holding, typed["like"])).revision if typed.get("like") else None
    metadata = {key: typed[key] for key in Metadata.model_fields if key in typed}
    read = await asyncio.to_thread(read_upload, shop, f"{typed.get('folder', '')}/{name}", data, metadata, like)
    held = (await database.read(read_history, read.document.revision.document)).held
    return await asyncio.to_thread(read.completed, held, like, today), held


def read_upload(shop: Shop, path: str, data: bytes, typed: Mapping[str, str], like: Revision | None) -> Upload:
    try:
        own = lenient_yaml(*front_matter(path, data)).data or {}
    except BadFileError as error:
        raise DocumentRefusedError(str(error.at(path))) from error
    if not isinstance(own, dict):
        raise DocumentRefusedError(f"{path}: its front matter must be lines of `key: value`")
    own = {normal_key(key): value for key, value in own.items() if value is not None}
    given = in_own_terms(own, shop.team.corpus.catalogue) | {key: value for key, value in typed.items() if value}
    given |= {key: [] for key in _SCOPES if typed.get(key, "").lower() == "all"}
    if like:
        given.setdefault("document", like.document)
    return Upload(shop, data, own, given, _with_metadata(shop, path, data, given, own))


def _start(revision: Revision) -> date:
    return revision.effective_from or date.min


def _preferably(items: list[T], wanted: Callable[[T], bool]) -> list[T]:
    return [item for item in items if wanted(item)] or items


def _with_metadata(shop: Shop, path: str, data: bytes, metadata: Values, own: Values) -> Document:
    if metadata == own:
        return checked_document(path, data, shop.config)
    written = yaml.safe_dump(dict(metadata), allow_unicode=True, sort_keys=False)
    if format_of(path) != "markdown":
        return checked_document(path, data, shop.config, written.encode())
    body = split_front_matter(decode(data))[2].lstrip("\n")
    return checked_document(path, f"---\n{written}---\n{body}".encode(), shop.config)
