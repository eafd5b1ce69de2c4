"""A revision: one version of a document in one language, immutable and named by its content."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import PurePosixPath
from typing import Any

from baton.knowledge.formats.blocks import Block, Link
from baton.knowledge.metadata.addresses import resolved
from baton.knowledge.metadata.fields import Basis, Metadata, Strike
from baton.knowledge.metadata.titles import title_of
from baton.knowledge.passages import Passage, cut
from baton.knowledge.problems import BadFileError
from baton.language import lexicon
from baton.language.languages import DEFAULT_LANGUAGE
from baton.language.text import digest, language_of

RANKS = {"policy": 3, "manual": 3, "faq": 2, "marketing": 1}


@dataclass(frozen=True, eq=False)
class Revision:
    id: str
    path: str  # below knowledge/
    document: str
    version: str
    title: str
    kind: str
    products: frozenset[str]  # empty: all
    regions: frozenset[str]
    effective_from: date | None
    effective_to: date | None
    applies_by: str
    audience: str
    language: str
    passages: tuple[Passage, ...]
    labelled: bool = True  # false if `version` is only a hash of the content
    strikes_out: tuple[Strike, ...] = ()
    rests_on: tuple[Basis, ...] = ()
    url: str | None = None  # its public address
    summary: str = ""  # what its author says that it is about; searched, and never quoted
    specialist: str | None = None  # the one that its content fits, for a file outside the specialists' folders
    source: str = ""  # names the bytes that it was read from, which stay the same when Baton's reading changes
    includes: tuple[str, ...] = ()  # the paths of the files whose text has become part of it

    @property
    def folder(self) -> str:
        """The specialist that answers from it."""
        return self.specialist or self.path.split("/")[0].lower()

    @property
    def rank(self) -> int:
        return RANKS[self.kind]

    @property
    def edition(self) -> tuple[object, ...]:
        """What translations of one version share."""
        return self.document, self.effective_from, self.effective_to, self.products, self.regions


def make_revision(path: str, metadata: Metadata, blocks: list[Block]) -> Revision:
    return linked(unlinked_revision(path, metadata, blocks), {})


def unlinked_revision(path: str, metadata: Metadata, blocks: list[Block]) -> Revision:
    """Its links are still as their author wrote them."""
    passages = tuple(cut(blocks))
    if not passages:
        raise BadFileError("has no text to quote")
    language = (metadata.language or script_of(passages)).replace("_", "-").split("-")[0]
    if (relabelled := [_labelled_in(language, block) for block in blocks]) != blocks:
        passages = tuple(cut(relabelled))
    content = digest(*map(repr, passages))
    title = metadata.title or title_of(path, blocks)
    return Revision(
        id=digest(path, metadata.model_dump_json(), title, content),
        path=path,
        document=metadata.document or PurePosixPath(path).stem,
        version=metadata.version or content[:7],
        title=title,
        kind=metadata.kind,
        products=frozenset(metadata.products),
        regions=frozenset(metadata.regions),
        effective_from=metadata.effective_from,
        effective_to=metadata.effective_to,
        applies_by=metadata.applies_by,
        audience=metadata.audience,
        language=language,
        passages=passages,
        labelled=bool(metadata.version),
        strikes_out=metadata.strikes_out,
        rests_on=metadata.rests_on,
        url=metadata.url,
        summary=metadata.summary,
    )


def _labelled_in(language: str, block: Block) -> Block:
    """A page's box becomes a note that opens with an English label, since the language is not yet known then."""
    label, colon, rest = block.text.partition(":")
    own = dict(lexicon.pairs("documents.note_names", [language])).get(label) if block.kind == "note" else None
    return replace(block, text=own + colon + rest) if own else block


def script_of(passages: Sequence[Passage]) -> str:
    """The language that a text is taken to be in, if nothing says which. Code is English in any article."""
    prose = (passage.text for passage in passages[:200] if passage.kind != "code")
    return language_of(" ".join(prose)) or DEFAULT_LANGUAGE


def linked(revision: Revision, urls: Mapping[str, str]) -> Revision:
    """With only the links that a customer can follow. `urls` has the public addresses of the folder's files by path."""

    def absolute(links: tuple[Link, ...]) -> tuple[Link, ...]:
        found = ((link, resolved(link.url, revision.path, revision.url, urls)) for link in links)
        return tuple(replace(link, url=url) for link, url in found if url)

    if not any(passage.links or passage.pictures for passage in revision.passages):
        return revision
    passages = tuple(replace(p, links=absolute(p.links), pictures=absolute(p.pictures)) for p in revision.passages)
    return replace(
        revision, id=digest(revision.id, *(repr((p.links, p.pictures)) for p in passages)), passages=passages
    )


def amended(revision: Revision, **changes: Any) -> Revision:
    """Under a new id if anything changes, since the store keeps one content for each id."""
    changes = {name: value for name, value in changes.items() if getattr(revision, name) != value}
    return replace(revision, id=digest(revision.id, repr(changes)), **changes) if changes else revision
