"""Picks out of an agent's replies the sentences that answer one question."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from baton.language.models import Models, encoder
from baton.language.text import has_han, language_of, sentences, words

MAX_SENTENCES = 60  # that are read of one ticket
_ON_TOPIC = 0.2  # in cosine
_CLEARLY_NEARER = 0.06
_THE_SAME = 0.7
_GREETING = re.compile(
    r"^(?:(?i:hi|hello|hey|hiya|dear|(?:good )?(?:morning|afternoon|evening)(?=,|!| (?-i:[A-Z])|\.))\b(?: (?i:there|again|all))?"
    r"(?: (?:Mrs?|Ms|Mx|Dr)\b\.?)?(?: [^\W\d][\w'’-]*(?: [A-Z][\w'’-]*)?(?=\s*(?:[,.!:;—–-]|$)))?"
    r"|[^，。！]{0,6}[您你]好|亲爱的[^，。！]{0,6}|亲(?=[，,]))[\s,.!:;—–，。！：~-]*"
)
_OPENER = re.compile(
    r"(?i)^(?:(?:and |many )?thank(?:s| you)\b(?! to\b)[^,.!—–]*|(?:i['’]m |so |very )*sorry\b(?: (?:for|about|to)\b[^,.!—–]*)?"
    r"|(?:good|great) (?:question|news)|unfortunately|i['’]m afraid|ok(?:ay)?|no (?:problem|worries|bother)"
    r"|(?:感谢|谢谢|很?抱歉|不好意思)[^，。！]*|好的)(?:\s*[,:—–，：]\s*(?:but |and )?| but | (?=we (?:do|can)))"
)
_COURTESY = re.compile(
    r"(?i)^(?:and |so |very |many |i['’]m |i am |we['’]re |i |we )*"
    r"(?:thank(?:s| you)(?! to\b)|sorry|apolog\w+|hope\b|good luck|enjoy\b|welcome to|happy (?:to help|\w+ing)|glad\b|congrat\w+"
    r"|have an? (?:good|great|nice|lovely|wonderful)|what an? \w+ \w+\W*$|(?:that['’]s an? |what an? )?\w+ question\W*$"
    r"|(?:no (?:problem|worries|bother)|sure thing|ok(?:ay)?|you['’]re welcome|take care|good news)\W*$"
    r"|(?:just |please |do )*let (?:me|us) (?:know|check|look|find|ask|see)|(?:one|just an?) (?:moment|second|minute)|bear with"
    r"|(?:please )?(?:feel free|(?:do not|don['’]t) hesitate))"
    r"|\b(?:anything else|any (?:other|more|further) questions|get back to you|(?:look|looking) into (?:it|this|that))\b"
    r"|^(?:感谢|谢谢|祝|很?抱歉|不好意思|不客气|希望|请?稍等|我[来去帮].{0,3}[查看问])|(?:其他|还有|任何).{0,3}(?:问题|疑问)|^客服.{0,4}$"
)
_SIGN_OFF = re.compile(
    r"(?:^|(?<=[.!。！]) ?)(?i:(?:all the |very )?best(?: wishes| regards)?|(?:kind|warm)(?:est)? (?:regards|wishes)|regards"
    r"|cheers|yours(?: \w+ly)?|sincerely|warmly)(?:[,.!]?\s*$|,? (?:[A-Z][\w'’-]*[ ,.]*){1,5}$)"
)
_NAME_ALONE = re.compile(r"[-–—~ ]*(?:[A-Z][\w'’-]*[ ,]*|(?:at|from|the|team|support) ?){1,5}")
_BARE = re.compile(
    r"(?i)(?:yes|yep|no|nope|sure|of course|absolutely|certainly|not\b)\b|(?:we|you|it|they) (?:do|can|does|is|are)(?:n?['’]?t| not)?\b"
    r"|可以|不可以|不行|不能|是的|没有|有的|支持|不支持"
)
_LEANS_BACK = re.compile(
    r"(?i)(?:it|its|they|this|that|these|those|but|however|otherwise|just|then|and|so|except)\b|[它这那但]|不过|否则"
)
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
            if not (is_name or _COURTESY.search(claim) or claim.endswith(("?", "？"))) and re.search(r"\w", claim):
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
    vector = encoder(models.family(language_of(text) or "en", language_of(question) or "en")).vector
    return question in text or not words(text) or float(vector(text) @ vector(question)) >= _THE_SAME


def leans_back(sentence: str) -> bool:
    """Whether it makes sense only after the sentence before it."""
    return _LEANS_BACK.match(sentence) is not None


def is_bare(sentence: str) -> bool:
    """Whether it answers without naming what it is about, like "Yes, we do"."""
    return _BARE.match(sentence) is not None


def _ours(question: str, reply: Reply, said: list[Said], models: Models) -> list[Said]:
    others = [other for other in reply.others if words(other)]
    texts = [question, *others, *(each.claim for each in said)]
    vector = encoder(models.family(*(language_of(text) or "en" for text in texts))).vector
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
    return text.rstrip(",;，；") + ("。" if has_han(text[-1]) else ".")
