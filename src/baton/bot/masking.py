"""Hides personal details from analysts.

No pattern finds every name or street, so this works the other way round: a word is shown only if the shop's public
documents, its catalogue, the bot's fixed phrases or several built-in routing examples have it too.
"""

import re
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from baton.coordinator.wording import Phrases
from baton.knowledge.corpus import Corpus
from baton.language.text import HAN, fold, has_han, stem
from baton.routing.intents import built_in_examples

MASK = "•••"
# An address, a link or a handle goes as a whole, since its pieces may be ordinary words.
_TOKEN = re.compile(
    rf"(?P<whole>(?<![^\s{HAN}])[^\s{HAN}]*?(?:[@＠]|://|[^\W\d_{HAN}][._][^\W_{HAN}]{{2}})[^\s{HAN}]*)"
    rf"|[{HAN}]+|[^\W{HAN}]+(?:['’][a-z]+)?"
)
_HARMLESS = re.compile(r"[\s!-/:-@\[-`{-~‐-‧、-】！-／：-？→]")  # punctuation; any other sign may spell something
_RUN = re.compile(f"{MASK}(?:[\\s.,/()+-]*{MASK})+")
INTRODUCTION = re.compile(
    r"(?i)(\b(?:name is|name['’]s|name:|mrs?\.?|dr\.?) )\w+(?: \w+)?"
    rf"|(我叫|我姓|我是|姓名|名字是|名字叫)[：:]?[{HAN}]{{1,3}}"
)
SPELT_NUMBER = re.compile(
    r"(?i)(?:\b(?:oh|zero|one|two|three|four|five|six|seven|eight|nine)\b[ ,-]{0,2}){4,}|[零〇幺一二三四五六七八九]{4,}"
)
_COMMON = 3  # routing examples that a word must be in; a rarer one may be somebody's name
_SMALL_WORDS = "的了吗呢啊吧我你您它是在有和能要想请不没"


@dataclass(frozen=True)
class Masker:
    known: frozenset[str]  # stems, and pairs of Chinese characters
    names: frozenset[str]  # of products and regions, and codes such as IPX4: they may have digits or capitals

    def __call__(self, text: str) -> str:
        text = SPELT_NUMBER.sub(f"{MASK} ", text)
        text, shown, end = INTRODUCTION.sub(lambda found: (found[1] or found[2]) + MASK, text), [], 0
        for token in _TOKEN.finditer(text):
            between = text[end : token.start()]
            opens = not end or between.rstrip(" ").endswith((".", "?", "!", "\n", "“", '"'))
            shown += [_signs(between), MASK if token["whole"] else self._word(token[0], opens)]
            end = token.end()
        return _RUN.sub(MASK, "".join([*shown, _signs(text[end:])]))

    def _word(self, word: str, opens_sentence: bool) -> str:
        if has_han(word):
            return "".join(
                sign if sign in _SMALL_WORDS or {word[max(0, n - 1) : n + 1], word[n : n + 2]} & self.known else MASK
                for n, sign in enumerate(word)
            )
        folded = fold(word)
        if folded in self.names or folded in ("i", "im", "ive", "id", "ill"):
            return word
        # Brown and Will are words too; a capital is what tells.
        proper = word[0].isupper() and not opens_sentence
        return word if folded.isalpha() and not proper and stem(folded) in self.known else MASK


def _signs(text: str) -> str:
    return "".join(sign if sign == "•" or _HARMLESS.match(sign) else MASK for sign in text)


def _vocabulary(text: str) -> set[str]:
    found: set[str] = set()
    for word in {token[0] for token in _TOKEN.finditer(text) if not token["whole"]}:
        found.update([word[n : n + 2] for n in range(len(word) - 1)] if has_han(word) else [stem(fold(word))])
    return found


@lru_cache(maxsize=1)
def masker_for(corpus: Corpus, phrases: Phrases) -> Masker:
    """The shop's own examples are left out: they may be customers' messages."""
    catalogue = (corpus.catalogue.products, corpus.catalogue.regions)
    labels = [name for names in catalogue for name in (*names.codes, *names.labels.values())]
    public = [revision for revision in corpus.revisions if revision.audience == "public"]
    texts = [passage.with_headings for revision in public for passage in revision.passages]
    codes = [token[0] for text in texts for token in _TOKEN.finditer(text) if token[0].isupper() and not token["whole"]]
    texts += [text for language in corpus.languages for text in phrases.in_language(language).phrases.values()]
    used = Counter(word for example in built_in_examples(("en", "zh")) for word in _vocabulary(example.text))
    known = _vocabulary(" ".join([*texts, *labels])) | {word for word, times in used.items() if times >= _COMMON}
    names = {
        fold(token[0]) for label in (*labels, *codes) for token in _TOKEN.finditer(label) if not token[0].isdigit()
    }
    return Masker(frozenset(known), frozenset(names))
