"""What is known about a passage once it has been read, as the numbers that its confidence is worked out from."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

from baton.knowledge.finding.verdicts import InWindow
from baton.knowledge.index import Index
from baton.knowledge.query import Query
from baton.knowledge.search import Candidate
from baton.knowledge.thresholds import SEARCH_IN_LOG_ODDS
from baton.language import lexicon
from baton.language.languages import Language, built_in
from baton.language.models import encoder
from baton.language.quantities import quantities
from baton.language.text import codes, fold, stem, terms, words

Signals = dict[str, float]
_ASKS_FOR_NUMBER = lexicon.pattern("answers.asks_for_number", re.NOFLAG)


@dataclass(frozen=True)
class Reading:
    candidate: Candidate
    verdict: float  # on the passage alone
    in_window: InWindow | None = None  # if it was also read with those around it

    @property
    def promise(self) -> float:
        """Which passages are worth the slower reading."""
        return self.verdict - SEARCH_IN_LOG_ODDS * self.candidate.behind

    @property
    def opinion(self) -> float:
        return self.verdict if self.in_window is None else (self.verdict + 2 * self.in_window.answers) / 3


class Question:
    """A question's words, set against those of the documents."""

    def __init__(self, index: Index, query: Query, wants_steps: float) -> None:
        self._index, self._query, self._wants_steps = index, query, wants_steps
        self._asked = fold(query.keywords)
        self._rarities = {term: index.rarity(term) for term in terms(self._asked)}
        self._weight = 4 + sum(self._rarities.values())
        self._names = {stem(word) for word in words(self._asked) if _is_name(word, built_in(query.language))}
        self._in_articles = {term: index.counts(term, index.articles) for term in self._rarities}

    def signals(self, reading: Reading, field: Sequence[Reading]) -> Signals:
        """`field` is what was read for the question, which the passage has to stand out from."""
        candidate = reading.candidate
        entry, passage = candidate.entry, candidate.entry.passage
        across = entry.revision.language != self._query.language
        found = {
            "verdict": reading.verdict,
            **_second_reading(reading, field),
            **candidate.scores,
            "place": math.log1p(candidate.place),
            "behind": candidate.behind,
            "across": across,
            "wants_steps": self._wants_steps,
            "asked_length": math.log(self._weight),
            "corpus_size": math.log(len(self._index.entries) + 100),
            "row": passage.kind == "row",
            "steps": passage.kind in ("list", "code"),
            "first": entry.number == 0,
            "linked": len(passage.links) > 0,
            # A document that is titled by customers' questions was written because they keep coming.
            "often_asked": bool(passage.headings) and passage.headings[0].endswith(("?", "？")),
        }
        return found | self._words(reading, across) | _standing(reading, field)

    def _words(self, reading: Reading, across: bool) -> Signals:
        index, entry = self._index, reading.candidate.entry
        text = fold(f"{entry.heading} {' '.join(each.passage.text for each in index.window(entry))}")
        article = index.articles.of[index.place(entry)]
        missing = set() if across else self._rarities.keys() - set(terms(text))
        not_in_article = {term for term in missing if not self._in_articles[term][article]}
        unknown = {term for term in missing if not index.has(term)}
        quoted, offered = codes(self._asked), codes(fold(f"{entry.heading} {entry.alone}"))
        return {
            "unknown": self._share(unknown),
            "elsewhere": self._share(missing - unknown),
            "not_in_article": self._share(not_in_article - unknown),
            "name_unknown": bool(self._names & unknown),
            "name_elsewhere": bool(self._names & not_in_article - unknown),
            "code_found": bool(quoted & offered),
            "code_missing": bool(quoted) and not quoted & offered,
            "number_missing": _ASKS_FOR_NUMBER.search(self._asked) is not None and not quantities(entry.alone),
        }

    def _share(self, some: set[str]) -> float:
        return sum(self._rarities[term] for term in sorted(some)) / self._weight


def _is_name(word: str, language: Language) -> bool:
    """A word that the encoder has no token for is mostly a name, and a question about a name needs that name.

    That shows nothing in another language with the same letters, whose ordinary words have no token either.
    """
    if language.family != "english" and language.word.fullmatch(word):
        return False
    knows = encoder("english").knows
    return word.isascii() and not (knows(word) or knows(stem(word)))


def _second_reading(reading: Reading, field: Sequence[Reading]) -> Signals:
    if not (own := reading.in_window):
        return {}
    revision = reading.candidate.entry.revision
    read = [(each.candidate.entry.revision is revision, each.in_window) for each in field if each.in_window]
    article = max((each.article for same, each in read if same), default=own.article)
    return {
        "in_window": own.answers,
        "needed": own.needed,
        "needed_behind": max((each.needed for same, each in read if same), default=own.needed) - own.needed,
        "right_article": article,
        "right_article_lead": article - max((each.article for same, each in read if not same), default=-6),
    }


def _standing(reading: Reading, field: Sequence[Reading]) -> Signals:
    entry = reading.candidate.entry

    def best(readings: list[Reading]) -> float:
        return max((each.opinion for each in readings), default=-6)

    others = [each for each in field if each.candidate.entry is not entry]
    article = [each for each in others if each.candidate.entry.revision is entry.revision]
    section = [each for each in article if each.candidate.entry.passage.headings == entry.passage.headings]
    elsewhere = [each for each in others if each not in article]
    return {
        "section_best": best([reading, *section]),
        "article_best": best([reading, *article]),
        "lead": reading.opinion - best([each for each in others if each not in section]),
        "article_lead": best([reading, *article]) - best(elsewhere),
        "search_lead": min((each.candidate.behind for each in others if each not in section), default=0.3),
        "article_share": (1 + len(article)) / (1 + len(others)),
    }
