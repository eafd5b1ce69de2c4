"""Joins lines that were broken only because the page ended."""

import re
from collections import Counter
from collections.abc import Iterable

from baton.language import lexicon
from baton.language.languages import UNSPACED

_NEEDS_NO_SPACE = re.compile(f"[{UNSPACED}\u3000-\u303f\uff00-\uffef]")
_BROKEN_WORD = re.compile(r"(?<![^\W\d_])([^\W\d_]+)[-‐]\n([^\W\d_]+)")
_ENDINGS = lexicon.pattern("documents.endings", re.NOFLAG)
_AFTER_A_LOOSE_HYPHEN = lexicon.pattern("documents.after_a_loose_hyphen", re.NOFLAG)


class Unwrapper:
    """A hyphen at the end of a line may belong to the word. The rest of the document is the dictionary."""

    def __init__(self, lines: Iterable[str]) -> None:
        whole = _BROKEN_WORD.sub(" ", "\n".join(lines).lower())
        self._words = Counter(re.findall(r"[^\W\d_]+(?:-[^\W\d_]+)*", whole))

    def join(self, lines: Iterable[str]) -> str:
        pieces: list[str] = []
        for line in filter(None, lines):
            if pieces:
                pieces[-1] = self._ending(pieces[-1], line)
            pieces.append(line)
        return " ".join("".join(pieces).split())

    def _ending(self, line: str, following: str) -> str:
        if line.endswith("\xad"):
            return line[:-1]
        if re.search(r"\w[-‐–/]$", line[-2:]) and not _AFTER_A_LOOSE_HYPHEN.match(following):
            word = _BROKEN_WORD.match(f"{line.split()[-1].lstrip('(“')}\n{following}")
            return line[:-1] if word and word[2].islower() and self._is_one_word(word[1].lower(), word[2]) else line
        return line if _NEEDS_NO_SPACE.match(line[-1]) or _NEEDS_NO_SPACE.match(following) else f"{line} "

    def _is_one_word(self, first: str, second: str) -> bool:
        joined, hyphenated = self._words[first + second], self._words[f"{first}-{second}"]
        if joined or hyphenated:
            return joined > hyphenated
        stands_alone = first in lexicon.vocabulary("documents.before_a_hyphen") or (
            len(first) > 3 and first in self._words
        )
        return not stands_alone or _ENDINGS.fullmatch(second) is not None
