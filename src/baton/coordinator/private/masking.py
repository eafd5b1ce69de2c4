"""Hides personal details from analysts, and leaves them the topic.

No pattern finds every name or street, so this works the other way round: a word is hidden unless there is a reason to
show it. It is a common word of its language, or the shop uses it and it is not like a person's name.
"""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from baton.coordinator.reply.wording import Phrases
from baton.knowledge.corpus import Corpus
from baton.language import lexicon
from baton.language.casing import lower_case_odds
from baton.language.languages import UNSPACED, in_use, while_listed
from baton.language.models import encoder
from baton.language.names import SURNAME, cued_names, is_like_a_name
from baton.language.text import fold, has_unspaced, stem, words
from baton.routing.intents import built_in_examples

MASK = "•••"
# An address, a link or a handle goes as a whole, since its pieces may be ordinary words.
_TOKEN = re.compile(
    rf"(?P<whole>(?<![^\s{UNSPACED}])[^\s{UNSPACED}]*?(?:[@＠]|://|[^\W\d_{UNSPACED}][._][^\W_{UNSPACED}]{{2}})[^\s{UNSPACED}]*)"
    rf"|[{UNSPACED}]+|[^\W{UNSPACED}]+(?:['’][a-z]+)?"
)
_HARMLESS = re.compile(r"[\s!-/:-@\[-`{-~‐-‧、-】！-／：-？→]")  # punctuation; any other sign may spell something
_RUN = re.compile(f"{MASK}(?:[\\s.,/()+-]*{MASK})+")
_MAY_INTRODUCE = lexicon.compiled(rf"(?i){lexicon.either('personal.may_introduce')}(\w+)")
SPELT_NUMBER = lexicon.pattern("personal.spelt_number")
_COMMON = 3  # routing examples that a word must be in; a rarer one may be somebody's name
_SURELY_COMMON = 1.0  # the log-odds of lower case from which a word is hardly anybody's name
_LONGEST_NAME = 3  # words


@dataclass(frozen=True)
class Masker:
    known: frozenset[str]  # the shop's stems, and pairs of characters where there are no spaces
    names: frozenset[str]  # of products and regions, and codes such as IPX4: they may have digits or capitals
    in_lower_case: frozenset[str]  # the stems that the shop writes without a capital
    labels: frozenset[str]  # of products and regions alone
    multilingual: bool  # that model is loaded, and can tell which pairs of characters are words

    def __call__(self, text: str) -> str:
        text = SPELT_NUMBER.sub(f"{MASK} ", text)
        personal = {place for start, end in _given_away(text) for place in range(start, end)}
        tokens = list(_TOKEN.finditer(text))
        edges = [0, *(edge for token in tokens for edge in token.span()), len(text)]
        gaps = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
        shouts = text.isupper() and len(tokens) > _LONGEST_NAME  # then a capital tells nothing
        shown = [self._shown(token, gap, personal, shouts) for token, gap in zip(tokens, gaps, strict=False)]
        for place, (first, second) in enumerate(pairwise(tokens)):
            # "will" is a common word, but not in "will smith".
            ours = fold(first[0]) in self.labels or fold(second[0]) in self.labels
            hidden = shown[place] == shown[place + 1] == MASK
            if gaps[place + 1] == " " and not (ours or hidden) and _make_a_name(first[0], second[0]):
                shown[place] = shown[place + 1] = MASK
        return _RUN.sub(MASK, "".join(_signs(gap) + word for gap, word in zip(gaps, (*shown, ""), strict=True)))

    def _shown(self, token: re.Match[str], gap: str, personal: set[int], shouts: bool) -> str:
        word, start = token[0], token.start()
        if has_unspaced(word):
            return self._unspaced(word, {n for n in range(len(word)) if start + n in personal})
        opens = len(gap) == start or gap.rstrip(" ").endswith((".", "?", "!", "\n", "“", '"'))
        may_show = start not in personal and not token["whole"]
        return word if may_show and self._may_show(word.lower() if shouts else word, opens) else MASK

    def _may_show(self, word: str, opens_sentence: bool) -> bool:
        folded = fold(word)
        is_code = folded in self.names and (word.isupper() or not folded.isalpha())
        if is_code or folded in self.labels or folded in lexicon.vocabulary("personal.always_capital"):
            return True
        if not folded.isalpha():
            return False
        if _is_common(folded):
            return opens_sentence or not word[0].isupper()  # Will and Long are names too; a capital is what tells
        if word.islower() and stem(folded) in self.in_lower_case:
            return True
        plausible = stem(folded) in self.known or (word.islower() and lower_case_odds(folded) > 0)
        return plausible and not _is_like_a_name(folded)

    def _unspaced(self, run: str, personal: set[int]) -> str:
        """A character is shown if it makes a word with one beside it. Two after a lone surname are not."""
        paired = [self._is_a_word(first + second) for first, second in pairwise(run)]
        in_a_word = [any(paired[max(0, n - 1) : n + 1]) for n in range(len(run))]
        for surname in SURNAME.finditer(run):
            if not in_a_word[surname.start()]:
                personal.update(range(surname.start(), surname.end() + 2))
        clear = [
            sign in lexicon.vocabulary("personal.small_words") or (in_a_word[n] and n not in personal)
            for n, sign in enumerate(run)
        ]
        # One character between words is a short word. A name has two or three, or starts with a surname.
        alone = [n not in personal and clear[max(0, n - 1) : n + 2].count(False) == 1 for n in range(len(run))]
        return "".join(sign if clear[n] or (alone[n] and run[1:]) else MASK for n, sign in enumerate(run))

    def _is_a_word(self, pair: str) -> bool:
        return pair in self.known or (self.multilingual and encoder("multilingual").knows(pair))


def given_away_words(text: str) -> list[str]:
    """Those that stand where a name or a password would. In "my password is not working" there are none."""
    found = (word for start, end in _given_away(text) for word in re.findall(r"\w+", text[start:end]))
    return [word for word in found if not word.isalpha() or has_unspaced(word) or not _is_common(word)]


def hiding(details: Collection[str], mask: Callable[[str], str]) -> Callable[[str], str]:
    """Also hides these texts as a whole, since an address or a gift message may be made of common words alone."""
    known = re.compile("|".join(map(re.escape, sorted(set(details), key=len, reverse=True))))
    return (lambda text: mask(known.sub(MASK, text))) if details else mask


def _given_away(text: str) -> Iterator[tuple[int, int]]:
    yield from cued_names(text)
    for line in lexicon.patterns("personal.given_away"):
        yield from (found.span(1) for found in re.finditer(line, text, re.IGNORECASE))
    yield from (found.span(1) for found in _MAY_INTRODUCE.finditer(text) if _could_be_a_name(found[1]))


def _is_like_a_name(word: str) -> bool:
    return (
        word.isalpha()
        and not has_unspaced(word)
        and (fold(word) in lexicon.vocabulary("personal.also_names") or is_like_a_name(word))
    )


def _is_common(word: str) -> bool:
    return lower_case_odds(fold(word)) >= _SURELY_COMMON or not words(word)


def _could_be_a_name(word: str) -> bool:
    return not _is_common(word) and _is_like_a_name(word)


def _make_a_name(first: str, second: str) -> bool:
    if not second.isalpha() or has_unspaced(second) or _is_common(second):
        return False
    return _could_be_a_name(first) or (_is_like_a_name(first) and _is_like_a_name(second))


def _signs(text: str) -> str:
    return "".join(sign if sign == "•" or _HARMLESS.match(sign) else MASK for sign in text)


def _vocabulary(text: str) -> set[str]:
    found: set[str] = set()
    for word in {token[0] for token in _TOKEN.finditer(text) if not token["whole"]}:
        found.update([word[n : n + 2] for n in range(len(word) - 1)] if has_unspaced(word) else [stem(fold(word))])
    return found


@while_listed
def _usual_words() -> frozenset[str]:
    examples = Counter(word for example in built_in_examples(in_use()) for word in _vocabulary(example.text))
    return frozenset(word for word, times in examples.items() if times >= _COMMON)


@lru_cache(maxsize=1)
def masker_for(corpus: Corpus, phrases: Phrases) -> Masker:
    """The shop's own examples are left out: they may be customers' messages."""
    catalogue = (corpus.catalogue.products, corpus.catalogue.regions)
    labels = [name for names in catalogue for name in (*names.codes, *names.labels.values())]
    public = [revision for revision in corpus.revisions if revision.audience == "public"]
    texts = [passage.with_headings for revision in public for passage in revision.passages]
    codes = [token[0] for text in texts for token in _TOKEN.finditer(text) if token[0].isupper() and not token["whole"]]
    texts += [text for language in corpus.languages for text in phrases.in_language(language).phrases.values()]
    written = " ".join([*texts, *labels])
    plain = {stem(fold(token[0])) for token in _TOKEN.finditer(written) if token[0].islower()}
    known, in_lower_case = _usual_words() | _vocabulary(written), _usual_words() | plain
    return Masker(known, _folded([*labels, *codes]), in_lower_case, _folded(labels), corpus.models.multilingual)


def _folded(labels: list[str]) -> frozenset[str]:
    return frozenset(fold(token[0]) for label in labels for token in _TOKEN.finditer(label) if not token[0].isdigit())
