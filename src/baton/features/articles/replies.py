"""Picks out of an agent's replies the sentences that answer one question."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from baton.language import lexicon
from baton.language.models import Models, encoder
from baton.language.text import language_of, sentences, words, written_in

MAX_SENTENCES = 60  # that are read of one ticket
_ON_TOPIC = 0.2  # in cosine
_CLEARLY_NEARER = 0.06
_THE_SAME = 0.7
_GREETING = lexicon.compiled(rf"^{lexicon.either('articles.greeting')}[\s,.!:;—–，。！：~-]*")
_OPENER = lexicon.compiled(f"(?i)^{lexicon.either('articles.opener')}{lexicon.either('articles.after_opener')}")
_SIGN_OFF = lexicon.compiled(rf"(?:^|(?<=[.!。！]) ?){lexicon.either('articles.sign_off')}")
_NAME_ALONE = lexicon.pattern("articles.name_alone", re.NOFLAG)
_BULLET = re.compile(r"^(?:[-*•]|\d{1,2}[.)])\s+")


@dataclass(frozen=True)
class Said:
    quote: str  # word for word
    claim: str  # less any greeting or apology that opens it


@dataclass(frozen=True)
class Reply:
    text: str
    others: tuple[str, ...] = ()  # what else the customer had asked by then


def statements(text: str) -> list[Said]:
    """What a reply says, without its courtesies, its signature and the agent's own questions."""
    found: list[Said] = []
    lines = [line for line in map(str.strip, text.splitlines()) if line]
    for number, line in enumerate(lines):
        signed = _SIGN_OFF.search(line)
        pieces = sentences(_GREETING.sub("", _BULLET.sub("", line[: signed.start()] if signed else line)))
        for quote in pieces:
            claim = _OPENER.sub("", quote)
            last = number == len(lines) - 1 and quote is pieces[-1]
            is_name = last and bool(found) and _NAME_ALONE.fullmatch(quote)
            if not (is_name or lexicon.search("articles.courtesy", claim) or claim.endswith(("?", "？"))) and re.search(
                r"\w", claim
            ):
                found.append(Said(quote, _as_sentence(claim)))
        if signed and found:
            break
    return found


def answering(question: str, replies: Sequence[Reply], models: Models) -> list[Said]:
    """Where a sentence could as well be about something else that was asked, it is left out."""
    found: list[Said] = []
    left = MAX_SENTENCES
    for reply in replies:
        said = statements(reply.text)[:left]
        left -= len(said)
        found += _ours(question, reply, said, models) if said else ()
    return list({said.claim: said for said in found}.values())


def restates(text: str, question: str, models: Models) -> bool:
    """Whether a customer is only asking the same again."""
    vector = encoder(models.family(language_of(text), language_of(question))).vector
    return question in text or not words(text) or float(vector(text) @ vector(question)) >= _THE_SAME


def leans_back(sentence: str) -> bool:
    """Whether it makes sense only after the sentence before it."""
    return lexicon.match("articles.leans_back", sentence) is not None


def is_bare(sentence: str) -> bool:
    """Whether it answers without naming what it is about, like "Yes, we do"."""
    return lexicon.match("articles.bare", sentence) is not None


def _ours(question: str, reply: Reply, said: list[Said], models: Models) -> list[Said]:
    others = [other for other in reply.others if words(other)]
    texts = [question, *others, *(each.claim for each in said)]
    vector = encoder(models.family(*map(language_of, texts))).vector
    asked = [vector(text) for text in (question, *others)]
    nearness = [[float(one @ claim) for one in asked] for claim in (vector(each.claim) for each in said)]
    if not others:
        on_topic = is_bare(said[0].claim) or len(words(said[0].claim)) <= 3 or max(map(max, nearness)) >= _ON_TOPIC
        return said if on_topic else []
    return [each for each, ours in zip(said, _owners(said, nearness), strict=True) if ours]


def _owners(said: Sequence[Said], nearness: Sequence[Sequence[float]]) -> list[bool | None]:
    """For each sentence: True if it answers our question, False if another, and None if that is unclear.

    A sentence's `nearness` is its cosine to our question, and then to each of the others.
    """
    owners: list[bool | None] = []
    for each, (ours, *theirs) in zip(said, nearness, strict=True):
        clear = max(ours, *theirs) >= _ON_TOPIC and abs(ours - max(theirs)) >= _CLEARLY_NEARER
        stays = not clear and not is_bare(each.claim) and owners[-1:] == [ours > max(theirs)]
        carries_on = bool(owners) and (leans_back(each.claim) or stays)
        owners.append(owners[-1] if carries_on else ours > max(theirs) if clear else None)
    return owners


def _as_sentence(text: str) -> str:
    text = text[:1].upper() + text[1:] if text.split()[0].islower() and not re.match(r"\S+[@:/.]\w", text) else text
    if re.search(r"[.!。！:：][\"”’)）]*$", text):
        return text
    return text.rstrip(",;，；") + written_in(text[-1]).full_stop
