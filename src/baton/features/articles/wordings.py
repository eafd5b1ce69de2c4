"""Takes one person's wording of a question out of a published article, whose title and headings are made of them."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace

import yaml

from baton.features.articles.artifacts import escaped
from baton.knowledge.documents import Revision
from baton.language.text import fold, sentences, shorten, terms

_MAX_TITLE = 120
_TITLE_LINE = re.compile(r"(?m)^title:.*(?:\n[ \t]+\S.*)*")
_HEADING_LINE = re.compile(r"(?m)^(#+ )(.*)")


@dataclass(frozen=True)
class Rewording:
    version: Revision
    theirs: Collection[str]  # the person's questions, as they were typed
    others: Collection[str]  # those of everyone else whom the article drew on

    def revision(self) -> Revision | None:
        """The version without this person's words, under the same id. None if it has none of them."""
        old = self.version
        passages = tuple(
            replace(passage, headings=tuple(filter(None, map(self._heading, passage.headings))))
            for passage in old.passages
        )
        changed = (self._title, passages) != (old.title, old.passages)
        return replace(old, title=self._title, passages=passages) if changed else None

    def file(self, data: bytes) -> bytes:
        """The same change to the version's Markdown, or to the metadata beside it."""

        def heading(line: re.Match[str]) -> str:
            kept = self._heading(line[2])
            return kept and line[1] + (escaped(kept) if kept == self._title != line[2] else kept)

        title = yaml.safe_dump({"title": self._title}, allow_unicode=True, width=10_000).strip()
        text = _TITLE_LINE.sub(lambda _: title, data.decode(errors="replace"), count=1)
        return _HEADING_LINE.sub(heading, text).encode()

    @property
    def _title(self) -> str:
        """No other question takes its place, since an answer may be true only of the one that was asked."""
        if any(map(self._is_theirs, sentences(self.version.title))):
            return shorten(self.version.passages[0].statements[0], _MAX_TITLE)
        return self.version.title

    def _heading(self, text: str) -> str:
        if not (theirs := list(filter(self._is_theirs, sentences(text)))):
            return text
        if terms(text) == terms(self.version.title):
            return self._title
        return " ".join(sentence for sentence in sentences(text) if sentence not in theirs)

    def _is_theirs(self, sentence: str) -> bool:
        """Staff may have edited it, so one word that only this person used is enough."""
        shared = [*self.others, *(passage.text for passage in self.version.passages)]
        only_theirs = set(terms(" ".join(self.theirs))) - set(terms(" ".join(shared)))
        asked = fold(sentence).rstrip("?")
        word_for_word = any(asked in fold(text) for text in self.theirs) and asked not in fold(" ".join(shared))
        return word_for_word or not only_theirs.isdisjoint(terms(sentence))
