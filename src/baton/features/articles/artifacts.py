"""What the steps hand on. Research writes only evidence, the writer only an article, and reviewers only issues."""

import re
from collections.abc import Iterable, Mapping
from datetime import date

import yaml
from pydantic import BaseModel

from baton.knowledge.catalogue import Catalogue
from baton.knowledge.documents import Revision, make_revision
from baton.knowledge.formats.front_matter import split_front_matter
from baton.knowledge.formats.markdown import blocks
from baton.knowledge.metadata.fields import Basis, read_metadata
from baton.knowledge.metadata.yaml_file import YamlFile
from baton.language.languages import DEFAULT_LANGUAGE
from baton.language.text import clean, has_unspaced

_MARKUP = re.compile(r"[\\`*_\[\]<>|~{}]|&(?=#?\w+;)|^[#+=:!?-]|(?<=\s)#+$")
_NUMBERED = re.compile(r"^(\d+)([.)])(?=\s|$)")


class Evidence(BaseModel, frozen=True):
    id: str  # E1, E2…
    claim: str  # the quote as an article could state it
    source: str  # for people: "ticket 12", "returns@R2", or "written by kim"
    quote: str  # word for word, from a public reply, a public document or an article's author
    question: str = ""  # the question that was replied to, without which "Yes, we do" says nothing
    ticket_id: int | None = None
    document: str | None = None

    @property
    def is_authors_own(self) -> bool:
        return self.ticket_id is None and self.document is None


class Sentence(BaseModel, frozen=True):
    text: str
    evidence: tuple[str, ...] = ()  # ids; none if a person wrote it and no evidence matches


class Paragraph(BaseModel, frozen=True):
    id: str = "p1"  # kept from revision to revision, so that a patch can name it
    sentences: tuple[Sentence, ...]

    @property
    def text(self) -> str:
        spaced = (sentence.text + ("" if has_unspaced(sentence.text[-2:-1]) else " ") for sentence in self.sentences)
        return "".join(spaced).strip()


class Replaced(BaseModel, frozen=True):
    """A statement in force that the article overrules. Publishing takes it out of its document."""

    document: str
    version: str
    revision: str
    quote: str


class Article(BaseModel, frozen=True):
    document: str = "article"  # the name that its versions share
    title: str
    questions: tuple[str, ...] = ()  # in the customers' own words
    paragraphs: tuple[Paragraph, ...]
    folder: str
    products: tuple[str, ...] = ()
    regions: tuple[str, ...] = ()
    language: str = DEFAULT_LANGUAGE
    replaces: tuple[Replaced, ...] = ()
    rests_on: tuple[Basis, ...] = ()
    suggested: tuple[str, ...] = ()  # an LLM's wording, which staff may take over; it is never published by itself

    @property
    def sentences(self) -> tuple[Sentence, ...]:
        return tuple(sentence for paragraph in self.paragraphs for sentence in paragraph.sentences)

    @property
    def path(self) -> str:
        """Where its file would lie, below `knowledge/`."""
        return f"{self.folder}/{self.document}.md"

    def markdown(self, version: str = "draft", effective_from: date | None = None) -> str:
        metadata = {
            "document": self.document,
            "version": version,
            "title": self.title,
            "products": list(self.products),
            "regions": list(self.regions),
            "effective_from": effective_from and effective_from.isoformat(),
            "language": self.language,
            "strikes_out": [old.model_dump(exclude={"revision"}) for old in self.replaces],
            "rests_on": [basis.model_dump() for basis in self.rests_on],
        }
        # The models read both headings. Cards have only the title, so other customers' words are never passed on.
        headings = (
            [f"# {escaped(' '.join(self.questions))}", f"## {escaped(self.title)}"]
            if self.questions
            else [f"# {escaped(self.title)}"]
        )
        body = [*headings, *(escaped(paragraph.text) for paragraph in self.paragraphs)]
        return as_document(metadata, body)

    def revision(self, catalogue: Catalogue, effective_from: date | None = None) -> Revision:
        """The article as the bot would read it once published. Raises BadFileError if it could not be."""
        front_matter, line, body = split_front_matter(self.markdown(effective_from=effective_from))
        return make_revision(self.path, read_metadata(YamlFile(front_matter, line), catalogue), blocks(body))


class Issue(BaseModel, frozen=True):
    reviewer: str
    criterion: str
    sentence: str | None = None  # the text of the sentence, question or title at fault; None: the whole article
    reason: str


class Conflict(BaseModel, frozen=True):
    sides: tuple[Replaced, Replaced]
    right: int | None = None  # the side that a person has chosen; else the agents' replies decide

    @property
    def key(self) -> frozenset[tuple[str, str]]:
        return frozenset((side.document, side.quote) for side in self.sides)

    def losers(self, replaces: Iterable[Replaced]) -> frozenset[tuple[str, str]]:
        """Those of its sides that are among these statements."""
        return self.key & {(each.document, each.quote) for each in replaces}


class Findings(BaseModel, frozen=True):
    """All that the writer gets. It never sees a transcript."""

    evidence: tuple[Evidence, ...]
    answer: tuple[str, ...]  # the evidence that gives the answer, in order: one reply, or one side of a conflict
    questions: tuple[str, ...]  # the most typical first
    folder: str
    products: tuple[str, ...] = ()
    regions: tuple[str, ...] = ()
    language: str = DEFAULT_LANGUAGE
    replaces: tuple[Replaced, ...] = ()
    rests_on: tuple[Basis, ...] = ()


def as_document(metadata: Mapping[str, object], body: list[str]) -> str:
    given = {key: value for key, value in metadata.items() if value}
    front_matter = yaml.safe_dump(given, allow_unicode=True, sort_keys=False, width=10_000)
    return f"---\n{front_matter}---\n\n" + "\n\n".join(body) + "\n"


def escaped(text: str) -> str:
    """One line that Markdown reads as the same text, whatever a customer or an agent typed."""
    line = _MARKUP.sub(lambda mark: "".join(f"&#{ord(c)};" if c in "{}" else f"\\{c}" for c in mark[0]), _line(text))
    return _NUMBERED.sub(r"\1\\\2", line)


def _line(text: str) -> str:
    return " ".join(clean(text).split())
