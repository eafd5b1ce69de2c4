"""Splits a message into its questions, each with the back-story that belongs to it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from scipy.special import expit

from baton.knowledge.passages.injection import addresses_the_bot
from baton.language import lexicon
from baton.language.languages import UNSPACED
from baton.language.models import Models, cross_encoder
from baton.language.text import has_unspaced, sentences, words

_WINDOW = 450  # bytes; about the longest message that the models were trained on
_DOUBT, _CUT, _CERTAIN = 0.15, 0.4, 0.9
_ASKS = lexicon.pattern("routing.asks")
_REQUESTS = lexicon.pattern("routing.requests")
_LACKS_VERB = lexicon.pattern("routing.lacks_verb")
_GAP = re.compile(rf"\s+|(?<=[?!.,;])(?=[^\W\d_{UNSPACED}])")
_DOTTED = re.compile(r"(?<![\w-])[\w-]++(?:\.[a-z0-9]++)++", re.ASCII)
_CONNECTIVE = lexicon.compiled(rf"(?i)^(?:\W*{lexicon.either('routing.connective')})*[\s,，:：;；、]*")


@dataclass(frozen=True)
class Piece:
    text: str
    starts_question: float  # how likely it is to be a further question, rather than more of the piece before


def asks(text: str) -> bool:
    """Whether the words themselves form a question; a question mark alone does not."""
    return _ASKS.search(text) is not None


def is_question(text: str) -> bool:
    return asks(text.strip()) or text.rstrip().endswith(("?", "？"))


def pieces(message: str, language: str, models: Models) -> list[Piece]:
    """The message, cut wherever a further question might start. Orders to the bot are left out."""
    found: list[Piece] = []
    for window in _windows(message):
        if len(words(window)) < 2 or not _might_be_cut(window):
            found.append(Piece(window, 1.0))
            continue
        starts = cross_encoder(models.family(language)).question_starts(window)
        chances = [(offset, float(expit(odds))) for offset, odds in starts]
        cuts = _peaks(window, chances + [(offset, 1.0) for offset in _further_questions(window)])
        ends = [*(offset for offset, _ in cuts[1:]), len(window)]
        found += [Piece(window[start:end], chance) for (start, chance), end in zip(cuts, ends, strict=True)]
    return found


def _further_questions(text: str) -> Iterator[int]:
    """The model has learned to split only some languages, and misses even plain cuts in the others."""
    for found in lexicon.pattern("routing.further_question").finditer(text):
        left, right = text[: found.start()].strip(), text[found.start() :]
        # "How often and how do I clean it" is one question, and so is "what is this error and how do I fix it".
        is_whole = words(left) and wants_something(left) and not _LACKS_VERB.search(left)
        if is_whole and not lexicon.search("routing.refers_back", right):
            yield found.start()


def is_doubtful(found: list[Piece]) -> bool:
    return any(piece.starts_question < 0.7 for piece in found)


def questions(found: list[Piece], starts: list[bool] | None = None) -> list[str]:
    """Joins the pieces into questions, by the model's own verdict unless `starts` overrules it."""
    joined: list[str] = []
    for piece, new in zip(found, starts or _starts(found), strict=True):
        if new or not joined:
            joined.append(_CONNECTIVE.sub("", piece.text) or piece.text)
        else:
            joined[-1] += piece.text
    return [question.strip().rstrip(",，;；、") for question in joined]


def _starts(found: list[Piece]) -> list[bool]:
    """Unless the model is all but certain, a cut needs a question or request on both sides. The rest is back-story."""
    starts = [piece.starts_question >= _CUT for piece in found]
    previous = 0
    for n in (n for n in range(1, len(found)) if starts[n]):
        end = next((later for later in range(n + 1, len(found)) if starts[later]), len(found))
        left, right = ("".join(piece.text for piece in side).strip() for side in (found[previous:n], found[n:end]))
        starts[n] = _may_cut(left, right, found[n].starts_question)
        previous = n if starts[n] else previous
    return starts


def _may_cut(left: str, right: str, chance: float) -> bool:
    marked = not left[-1:].isalnum() or _CONNECTIVE.sub("", right) != right
    if _runs_on(left, right, marked):
        return False
    return (marked and chance >= _CERTAIN) or all(map(wants_something, (left, right)))


def _might_be_cut(text: str) -> bool:
    """Most messages are one plain question, which no verdict of the model could split."""
    gaps = _GAP.finditer(text)
    return has_unspaced(text) or any(_may_cut(text[: gap.start()], text[gap.end() :], 1.0) for gap in gaps)


def _runs_on(left: str, right: str, marked: bool) -> bool:
    """Whether the cut is inside one question: before its verb, before no question, or before a scrap of one."""
    if has_unspaced(right):
        return len(right.rstrip("？?")) <= 4 and not left.endswith(("？", "?", "。"))
    is_scrap = not set(words(right)) - lexicon.vocabulary("routing.scraps")
    if (is_scrap and not left.endswith(("?", "."))) or (len(right.split()) == 1 and asks(right)):
        return True
    starts_anew = (_ASKS.match(right) or _REQUESTS.match(right)) and not lexicon.match("routing.indirect", right)
    return not marked and (_LACKS_VERB.search(left) is not None or not starts_anew)


def wants_something(text: str) -> bool:
    return is_question(text) or _REQUESTS.search(text.strip()) is not None


def _peaks(text: str, chances: list[tuple[int, float]]) -> list[tuple[int, float]]:
    """The model may spread one cut over neighbouring words, so each peak takes the chance of those around it."""
    reach = 4 if has_unspaced(text) else 12
    cuts = [(0, 1.0)]
    for offset, chance in sorted(chances, key=lambda item: -item[1]):
        if (
            chance < _DOUBT / 2
            or _is_inside_word(text, offset)
            or len(text) - offset < 3
            or any(abs(offset - at) < reach for at, _ in cuts)
        ):
            continue
        if (near := sum(other for at, other in chances if abs(at - offset) < reach)) >= _DOUBT:
            cuts.append((offset, min(1.0, near)))
    return sorted(cuts)


def _is_inside_word(text: str, offset: int) -> bool:
    """A host's or a file's name is one word, with its dots."""
    around = text[offset - 1 : offset + 1]
    return (around.isalnum() and not has_unspaced(around)) or any(
        name.start() < offset < name.end() for name in _DOTTED.finditer(text)
    )


def _windows(message: str) -> list[str]:
    kept = [text for sentence in sentences(message) if (text := _without_asides(sentence))]
    if len(_joined(kept).encode()) <= _WINDOW:
        return [_joined(kept)] if kept else []
    # In a long letter, what matters is each question or request, with the sentence before it.
    wanted = [n for n, sentence in enumerate(kept) if sentence.endswith(("?", "？")) or _REQUESTS.search(sentence)]
    wanted = wanted or [n for n, sentence in enumerate(kept) if asks(sentence)] or [len(kept) - 1]
    return [_joined(kept[n - 1 if n and n - 1 not in wanted else n : n + 1])[-2 * _WINDOW :] for n in wanted]


def _without_asides(sentence: str) -> str:
    """Neither an order to the bot nor the wish for no person is part of the question."""
    return "" if addresses_the_bot(sentence) else lexicon.pattern("routing.no_person").sub("", sentence).strip()


def _joined(texts: list[str]) -> str:
    return "".join(text if text[-1] in "。？！" else f"{text} " for text in texts).strip()
