"""The shop's products and regions, and where a text names them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from baton.language import lexicon
from baton.language.languages import LANGUAGES, UNSPACED, in_use
from baton.language.text import WORD, fold, has_unspaced, stem, terms

# Letters, digits and single Chinese characters are separate pieces, so `AB120`, `ab-120` and `AB 120` read alike.
_PIECE = re.compile(rf"[{UNSPACED}]|\d+|[^\W\d_{UNSPACED}]+|\+")
_GLUE = re.compile(r"[\s\-‐‑–._/&'’]*")
_PLACE_CUE = lexicon.compiled(f"(?i){lexicon.either('answers.before_a_place')}$")
_MAX_PIECES = 12
_SHORTEST_ROOT = 4  # letters


class Mention(NamedTuple):
    start: int
    end: int
    code: str


def _key(text: str) -> str:
    return "".join(_PIECE.findall(fold(text)))


def _words_by_form(aliases: Mapping[str, Sequence[str]]) -> dict[str, set[str]]:
    """The names' words, by their other forms."""
    words: dict[str, set[str]] = defaultdict(set)
    for code, names in aliases.items():
        for word in (word for name in (code, *names) for word in WORD.findall(fold(name))):
            for form in _forms(word):
                words[form].add(word)
    return words


def _codes_by_kind(aliases: Mapping[str, Sequence[str]], owners: Mapping[str, set[str]]) -> dict[str, frozenset[str]]:
    """A kind is the common noun in a name. An alias that several codes share names their kind too, not one of them."""
    kinds: dict[str, set[str]] = defaultdict(set)
    for code, names in aliases.items():
        for name in (code, *names):
            if kind := _kind_word(name, names):
                kinds[kind].add(code)
    kinds.update({stem(key): codes for key, codes in owners.items() if len(codes) > 1})
    return {kind: frozenset(codes) for kind, codes in kinds.items()}


class Names:
    """Codes with their aliases. The longest alias on word boundaries wins, ignoring case, spaces and hyphens."""

    def __init__(self, aliases: Mapping[str, Sequence[str]]) -> None:
        """The first alias of each code is the name that customers are shown."""
        self.codes = frozenset(aliases)
        self.labels = {code: names[0] if names else code for code, names in aliases.items()}
        self.aliases = {code: tuple(names) or (code,) for code, names in aliases.items()}
        self._words = {code: set(terms(" ".join(names))) for code, names in aliases.items()}
        self._listed_as = _words_by_form(aliases)
        owners: dict[str, set[str]] = defaultdict(set)
        for code, names in aliases.items():
            for name in (code, *names):
                owners[_key(name)].add(code)
        self._exact = {key: next(iter(codes)) for key, codes in owners.items() if key and len(codes) == 1}
        self._kinds = _codes_by_kind(aliases, owners)
        self._prefixes = {key[:n] for key in self._exact for n in range(len(key) + 1)}
        self._spellable = [key for key in self._exact if len(key) >= 5 and not has_unspaced(key)]

    def code(self, name: str) -> str | None:
        """The code for a whole value, such as a cell of a spreadsheet."""
        return name if name in self.codes else self._exact.get(_key(name))

    def find(self, text: str) -> list[Mention]:
        pieces = list(_PIECE.finditer(text)) if self._exact else []
        found: list[Mention] = []
        for index, first in enumerate(pieces):
            if (word := fold(first[0])).removesuffix("s") not in self._prefixes and word not in self._listed_as:
                continue
            if (found and first.start() < found[-1].end) or not _is_boundary(text, first.start()):
                continue
            if mention := self._longest(text, pieces[index : index + _MAX_PIECES]):
                found.append(mention)
        return found

    def find_misspelled(self, text: str, is_word: Callable[[str], bool]) -> list[Mention]:
        """Names one slip away from exactly one code.

        Digits must be right, since another number is another model. So must the first letter, or it is another word.
        """
        tokens = list(re.finditer(rf"[^\W_{UNSPACED}]+", text))
        found: list[Mention] = []
        for index, first in enumerate(tokens):
            for last in reversed(tokens[index : index + 3]):
                typed = text[first.start() : last.end()]
                if (found and first.start() < found[-1].end) or all(map(is_word, fold(typed).split())):
                    continue
                key = _key(typed)
                close = process.extract(key, self._spellable, scorer=OSA.distance, score_cutoff=1, limit=None)
                alike = (name for name, _, _ in close if _digits(name) == _digits(key) and name[0] == key[0])
                codes = {self._exact[name] for name in alike}
                if len(codes) == 1:
                    found.append(Mention(first.start(), last.end(), codes.pop()))
        return found

    def kinds(self, text: str) -> list[frozenset[str]]:
        """For each common noun that ends some of the names ("watch"), the codes that it could mean."""
        folded = fold(text)
        nouns = {stem(word) for word in WORD.findall(folded)}
        return [
            codes for kind, codes in self._kinds.items() if kind in nouns or (has_unspaced(kind) and kind in folded)
        ]

    def find_kinds(self, text: str) -> list[Mention]:
        """Where such nouns stand. Without spaces, a noun is as much of a name's end as the text has."""
        found = [Mention(*word.span(), "") for word in WORD.finditer(text) if self.kinds(word[0])]
        for kind in filter(has_unspaced, self._kinds):
            for match in re.finditer(re.escape(kind), text):
                start, end = match.span()
                while start and any(key.endswith(text[start - 1 : end]) for key in self._exact):
                    start -= 1
                found.append(Mention(start, end, ""))
        return sorted(found)

    def pick(self, text: str, among: Iterable[str]) -> str | None:
        """The one code that a partial description such as "the dive one" fits better than the others."""
        said = set(terms(text))

        def fit(code: str) -> int:
            """A word may be made from one of the name's, as "Canadian" and "enclosure" are."""
            roots = tuple(word[:-1] for word in self._words[code] if len(word) > _SHORTEST_ROOT)
            return sum(word in self._words[code] or word.startswith(roots) for word in said)

        fits = sorted(((fit(code), code) for code in self.codes.intersection(among)), reverse=True)
        return fits[0][1] if len(fits) > 1 and fits[0][0] > fits[1][0] else None

    def siblings(self, code: str) -> frozenset[str]:
        """The others of its kind, or all others if it is the only one."""
        alike = frozenset[str]().union(*(codes for codes in self._kinds.values() if code in codes)) - {code}
        return alike or self.codes - {code}

    def _longest(self, text: str, pieces: Sequence[re.Match[str]]) -> Mention | None:
        start = end = pieces[0].start()
        keys, best = [""], None  # as it is typed, and then with its words as they are listed
        for piece in pieces:
            if not _GLUE.fullmatch(text, end, piece.start()):
                break
            # The s of "the AB-120's lid" is no part of a name.
            if text[piece.start() - 1 : piece.end()] in ("'s", "’s"):
                break
            word, end = fold(piece[0]), piece.end()
            keys = [key + each for key in keys for each in (word, *sorted(self._listed_as.get(word, ())))]
            singular = [keys[0][:-1]] if len(piece[0]) > 3 and word.endswith("s") else []
            code = next((self._exact[key] for key in (*keys, *singular) if key in self._exact), None)
            if code and _is_boundary(text, end) and _is_meant(text, start, end):
                best = Mention(start, end, code)
            if not (keys := [key for key in keys if key in self._prefixes]):
                break
        return best


@dataclass(frozen=True)
class Catalogue:
    products: Names
    regions: Names


def without(text: str, mentions: Iterable[Mention]) -> str:
    """The text with each mention blanked out, offsets kept."""
    for start, end, _ in mentions:
        text = text[:start] + " " * (end - start) + text[end:]
    return text


def _forms(word: str) -> set[str]:
    """How else a word of a name is written: with another ending, or without its accents."""
    found: set[str] = set()
    for code in in_use():
        own = {word}
        for ending, others in lexicon.pairs("names.inflections", [code]):
            if match := re.search(f"(?:{ending})$", word):
                own.update(word[: match.start()] + other for other in others.split())
        found.update(*map(LANGUAGES[code].spellings, own))
    return found - {word}


def _digits(key: str) -> str:
    return re.sub(r"\D", "", key)


def _kind_word(name: str, others: Sequence[str]) -> str | None:
    folded = fold(name)
    if has_unspaced(folded[-2:-1]) and has_unspaced(folded[-1:]):
        return folded[-2:]
    *before, last = folded.split() or [""]
    # "Lámpara Luna" is a lamp. So is "Luna lamp" in the same shop, and "Luna Lampe" if it is also called "Luna".
    if before and not name.split()[-1].islower() and any(LANGUAGES[code].noun_first for code in in_use()):
        first = next((word for word in before if not lexicon.pattern("names.not_a_kind").fullmatch(word)), last)
        opens_short_name = any(len(other) < len(name) and fold(other).startswith(first) for other in others)
        last = last if opens_short_name or not first.isalpha() else first
    return (
        stem(last)
        if before and last.isalpha() and len(last) > 2 and last not in lexicon.vocabulary("answers.everyday_words")
        else None
    )


def _is_boundary(text: str, offset: int) -> bool:
    pair = text[max(0, offset - 1) : offset + 1]
    return offset in (0, len(text)) or not pair.isalnum() or has_unspaced(pair)


def _is_meant(text: str, start: int, end: int) -> bool:
    typed = text[start:end]
    if text[end : end + 1] == "$":
        return False
    if typed.lower() not in lexicon.vocabulary("answers.everyday_words") or _key(text) == typed.lower():
        return True
    opens_sentence = not text[:start].strip() or text[:start].rstrip()[-1] in ".!?"
    shouted = text.isupper() and len(text.split()) > 2
    capitals = (typed.isupper() and not shouted) or (typed.istitle() and not opens_sentence)
    return capitals or _PLACE_CUE.search(text, 0, start) is not None
