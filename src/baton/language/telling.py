"""Tells which language a text is in: by its script, and where several of the workspace's share one, by a library."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from baton.language import lexicon
from baton.language.languages import DEFAULT_LANGUAGE, LANGUAGES, Language, in_use, listed, while_listed

_WORD = re.compile(r"(?<![\w-])[^\W\d_]+(?![^\W_]*-?\d)")  # a code such as AB-120 is none
_ENOUGH = 2000  # characters; more would take longer, and tell the same
# In the library's log-likelihoods. It knows little of a short text, so each of a language's small words adds to it.
_SMALL_WORD, _DOUBT, _SURELY_OTHER = 6.0, 6.0, 15.0
_OTHER_LETTERS = 0.2  # the share from which a text is in a script that no folder has


def language_of(text: str) -> str | None:
    """One of the languages in use or listed, or None for a text with no words of theirs, such as an order number."""
    return next(iter(possible_languages(text)), None)


def possible_languages(text: str) -> list[str]:
    """The likeliest, and then any that a text which is short or mixed may as well be in."""
    counts = {group: _weight(LANGUAGES[group[-1]], text) for group in _by_script()}
    # A tie goes against the default, since writers borrow English words and not the other way round.
    group = max(counts, key=lambda group: (counts[group], DEFAULT_LANGUAGE not in group))
    rivals = [code for code in listed() if code not in LANGUAGES]
    candidates = [*group, *rivals] if counts[group] else rivals if _WORD.search(text) else []
    if len(candidates) < 2:
        return candidates
    scores = _scores(text)
    # The library does not know every language. One that it lacks is never told from another.
    ranked = sorted((code for code in candidates if code in scores), key=lambda code: -scores[code])
    return [code for code in ranked if scores[code] >= scores[ranked[0]] - _DOUBT] or candidates[:1]


def language_to_reply_in(text: str, spoken: Sequence[str], so_far: str | None, is_short: bool) -> str:
    """The customer's language if it is among `spoken`, and otherwise the first of those. `so_far` settles a doubt."""
    possible, so_far = possible_languages(text), so_far if so_far in spoken else None
    if not possible:
        return spoken[0] if _has_other_script(text) else so_far or spoken[0]
    written = LANGUAGES.get(possible[0])
    if so_far and is_short and (not written or written.spaces):
        return so_far
    code = so_far if so_far in possible else next((code for code in possible if code in spoken), spoken[0])
    return code if code == spoken[0] or not _is_another(text, code, spoken) else spoken[0]


def _is_another(text: str, code: str, spoken: Sequence[str]) -> bool:
    """Whether it only looks like that language, as Japanese does like Chinese, and Italian like Spanish."""
    if code in LANGUAGES and _has_other_script(text):
        return True
    if code in LANGUAGES and not LANGUAGES[code].spaces:
        return False
    scores = _scores(text)
    best = max(scores, key=scores.__getitem__)
    return best not in spoken and code in scores and scores[best] - scores[code] > _SURELY_OTHER


def _has_other_script(text: str) -> bool:
    others = len(_other_letter().findall(text))
    return others > 1 and others >= _OTHER_LETTERS * sum(map(str.isalpha, text))


@while_listed
def _other_letter() -> re.Pattern[str]:
    return re.compile(rf"[^\W\d_{''.join(LANGUAGES[code].letters for code in in_use())}]")


@while_listed
def _by_script() -> list[tuple[str, ...]]:
    scripts = dict.fromkeys(LANGUAGES[code].script for code in in_use())
    return [tuple(code for code in in_use() if LANGUAGES[code].script == script) for script in scripts]


def _weight(language: Language, text: str) -> int:
    """Names and terms come in the default's script, so a word in another counts double. A character is no word."""
    borrows = language.spaces and language.script != LANGUAGES[DEFAULT_LANGUAGE].script
    return len(language.word.findall(text)) * (2 if borrows else 1)


def _scores(text: str) -> dict[str, float]:
    words = _WORD.findall(text[:_ENOUGH].lower().replace("’", "'"))
    scores = dict(_library().rank(f" {' '.join(words)} "))
    for code, small_words in _small_words().items():
        if code in scores:
            scores[code] += _SMALL_WORD * len(small_words.intersection(words))
    return scores


@while_listed
def _small_words() -> dict[str, frozenset[str]]:
    return {code: frozenset(lexicon.listed("text.stop_words", [code])) for code in in_use()}


@cache
def _library() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier  # a workspace with one script never needs it

    return LanguageIdentifier.from_model_file(MODEL_FILE)
