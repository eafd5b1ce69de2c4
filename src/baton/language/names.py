"""Where a text names a person: by the words around the name or, in English, by what the word itself is like."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache

from scipy.special import expit

from baton.language import lexicon
from baton.language.languages import UNSPACED
from baton.language.models import encoder
from baton.language.probes import probe

PROPER = lexicon.pattern("names.proper", re.NOFLAG)
SURNAME = lexicon.pattern("names.surname", re.NOFLAG)
# Both can go without changing what the rest says.
GREETING = lexicon.compiled(rf"^\W*{lexicon.either('names.greeting')}")
SIGNATURE = lexicon.pattern("names.signature", re.NOFLAG)
_CUED = lexicon.pattern("names.cued", re.NOFLAG)
_ORDINARY_WORD = lexicon.pattern("names.ordinary_word", re.NOFLAG)
_PROPER_RUN = lexicon.compiled(rf"(?<![\w'’@./-]){lexicon.either('names.full_name')}(?![\w@-])")
_ROLE_BEFORE = lexicon.pattern("names.before_a_person")
_ACTS = lexicon.pattern("names.after_a_person", re.NOFLAG)
_STANDS_ALONE = lexicon.compiled(rf"\s*(?:$|[^\w\s]|[{UNSPACED}])|{lexicon.either('names.after_a_name')}")
_CONCEIVABLE, _LIKELY = 0.3, 0.7


def cued_names(text: str) -> Iterator[tuple[int, int]]:
    """Those that a greeting, a title or an introduction leaves beyond doubt."""
    for pattern in (GREETING, SIGNATURE):
        if found := pattern.search(text):
            yield found.span()
    for found in _CUED.finditer(text):
        start, end = found.span(found.lastindex or 0)
        if not _ORDINARY_WORD.match(text, start):
            yield start, end


def likely_names(text: str, ordinary: Callable[[str, bool], bool]) -> Iterator[tuple[int, int]]:
    """`ordinary` tells, for a word and whether it opens a sentence, that it is nobody's name here."""
    for run in _PROPER_RUN.finditer(text):
        before, words = text[max(0, run.start() - 30) : run.start()], list(PROPER.finditer(run[0]))
        opens = not before.strip() or before.rstrip(" ")[-1] in '.!?:\n“"'
        words = [word for word in words if not ordinary(word[0], opens and not word.start())]
        if not words:
            continue
        start, likeness = run.start() + words[0].start(), [_likeness(word[0]) for word in words]
        cued = _ROLE_BEFORE.search(text, max(0, start - 30), start) or _ACTS.match(text, run.end())
        full = len(words) > 1 and min(likeness) >= _CONCEIVABLE
        if max(likeness) >= (_CONCEIVABLE if cued else _LIKELY if full or _STANDS_ALONE.match(text, run.end()) else 1):
            yield start, run.end()


def may_be_a_name(word: str, familiar: bool) -> bool:
    """For a word with no capital or context to go by. Only a common word that is unlike a name is cleared."""
    common = familiar or any(map(encoder("english").knows, (word, word.removesuffix("s"))))
    return not (common and len(word) > 2 and word.isalpha()) or is_like_a_name(word)


def is_like_a_name(word: str) -> bool:
    """Whether it could be a person's, rather than a brand's or a thing's."""
    return _likeness(word.title()) >= _CONCEIVABLE


@lru_cache(maxsize=20_000)
def _likeness(word: str) -> float:
    """No list has every name, but the encoder puts people's names near one another, away from brands and places."""
    return float(expit(_probe()(word)))


@cache
def _probe() -> Callable[[str], float]:
    return probe("english", lexicon.listed("names.people"), lexicon.listed("names.things"), balanced=True)
