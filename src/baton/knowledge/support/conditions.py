"""Finds the conditions and exceptions that a text leaves out, of the statements that it takes from its evidence."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from baton.knowledge.support.citing import Doubt, Ground, Supported, quoted
from baton.knowledge.support.meaning import MOSTLY, TRANSLATES, Meaning, share
from baton.language import lexicon
from baton.language.clauses import clauses, content, nearest
from baton.language.negation import denies
from baton.language.text import language_of, sentences

_KEPT = -1.0  # in log-odds


class _Limit(NamedTuple):
    text: str
    statement: str  # the limit together with what it governs
    words: set[str]  # those that show that it was kept, since what it limits does not have them


def dropped_conditions(
    said: Sequence[Supported], offered: Sequence[Ground], meaning: Meaning, asked: str = ""
) -> Iterator[Doubt]:
    """A condition counts as kept wherever the whole text has it, in its own words or in others."""
    body = " ".join(sentence.text for sentence in said)
    everything = [each for ground in offered for each in sentences(ground.text)]
    drawn_on = [(sentence, source) for sentence in said for source in _drawn_on(sentence, meaning)]
    checked: set[str] = set()
    for sentence, source in drawn_on:
        question = " ".join([asked, *(ground.asked for ground in sentence.grounds)])
        limits = (*_conditions(source, sentence.text), *_exceptions(source, everything))
        for limit in (each for each in limits if each.text not in checked):
            checked.add(limit.text)
            if _has_no_trace(limit, body, question) or not _is_kept(limit, body, meaning):
                yield Doubt("conditions", sentence.text, f"It leaves out the evidence's {quoted(limit.text)}")
        for clause in _without_only(source, sentence.text, body):
            yield Doubt("conditions", sentence.text, f"It says more than the evidence's {quoted(clause)}")
        for clause in _taken_in_part(source, sentence, body):
            if (odds := meaning.odds(body, clause)) is not None and odds < _KEPT:
                yield Doubt("conditions", sentence.text, f"It says more than the evidence's {quoted(clause)}")


def _drawn_on(sentence: Supported, meaning: Meaning) -> Iterator[str]:
    """The nearest sentence of each passage that it cites, and any other whose words it takes."""
    for ground in sentence.grounds:
        given = sentences(ground.text)
        likeness = meaning.likeness(sentence.text, given) if len(given) > 1 else [1.0] * len(given)
        by_words = {each for ours in clauses(sentence.text) for each in nearest(ours, given) if _is_from(ours, each)}
        by_words |= {each for each in given if share(_unconditional(each), content(sentence.text)) > MOSTLY}
        yield from (
            each for each, like in zip(given, likeness, strict=True) if like == max(likeness) or each in by_words
        )


def _is_from(clause: str, source: str) -> bool:
    return len(content(clause)) > 1 and share(clause, content(source)) >= MOSTLY


def _conditions(source: str, text: str) -> Iterator[_Limit]:
    """Those in the sentence that limit what the text takes from it."""
    for found in lexicon.pattern("support.condition").finditer(source):
        before, after = source[: found.start()], source[found.end() :]
        own_clause = re.split("[,;，；]", before)[-1]
        if not content(re.split("[;；]", before)[-1]) and content(after):
            # One that opens its sentence limits what follows. Before advice, it only names the customer's trouble.
            governed, statement = "" if lexicon.match("support.advice", after) else after, found[0] + after
        else:
            leans_back = not content(own_clause) or lexicon.match("articles.leans_back", own_clause.strip())
            governed, statement = before if leans_back else own_clause, before + found[0]
        if governed and (language_of(source) != language_of(text) or content(governed) & content(text)):
            yield _Limit(found[0], statement, content(found[0]) - content(statement.replace(found[0], " ")))


def _exceptions(source: str, everything: Sequence[str]) -> Iterator[_Limit]:
    """The clauses of other sentences that take something back from this one."""
    following = everything[everything.index(source) + 1 :][:1] if source in everything else []
    for other in (each for each in everything if each != source):
        shared = {word for word in content(_unconditional(other)) & content(source) if len(word) > 1}
        says_so = lexicon.match("documents.qualifies", other) or lexicon.search("support.exception", other)
        if other in following and says_so:
            yield _Limit(other, other, content(other) - content(source))
        elif len(shared) >= (1 if other in following else 2):
            for clause in clauses(_unconditional(other)):
                if lexicon.search("support.restricts", clause) or (denies(clause) and not denies(source)):
                    yield _Limit(clause, clause, content(clause) - content(source))


def _taken_in_part(source: str, sentence: Supported, body: str) -> Iterator[str]:
    """The clauses that the sentence takes without words that may narrow them, as "on a lead" does "pets"."""
    kept = content(" ".join([body, *(ground.about for ground in sentence.grounds)]))
    for clause in clauses(_unconditional(source)):
        narrowing = ("".join(found.groups("")) for found in lexicon.pattern("support.narrows").finditer(clause))
        is_taken = any(_is_from(ours, clause) for ours in clauses(sentence.text))
        if is_taken and any(content(words) and not content(words) & kept for words in narrowing):
            yield clause


def _without_only(source: str, text: str, body: str) -> Iterator[str]:
    """Since "it works only with X" implies "it works with X", no inference model would object to the loss."""
    if language_of(source) == language_of(body) and not (lexicon.search("support.like_only", body) or denies(body)):
        taken = (clause for clause in clauses(source) if any(_is_from(ours, clause) for ours in clauses(text)))
        yield from (clause for clause in taken if lexicon.search("support.only", clause))


def _has_no_trace(limit: _Limit, body: str, question: str) -> bool:
    """Since "you get a refund" implies "if it is faulty, you get a refund", here too only the words can tell."""
    if not limit.words or limit.text == limit.statement or language_of(limit.text) != language_of(body):
        return False
    told = f"{body} {question}" if lexicon.match("support.case", limit.text) else body
    return not limit.words & content(told) and not lexicon.search("support.has_condition", body)


def _is_kept(limit: _Limit, body: str, meaning: Meaning) -> bool:
    if lexicon.match("support.occasion", limit.text):
        return True
    kept = len(limit.words & content(body)) / len(limit.words) if limit.words else 1
    has_numbers = set(re.findall(r"\d+", limit.text)) <= set(re.findall(r"\d+", body))
    if has_numbers and (denies(body) or not denies(limit.text)):
        translated = language_of(body) != language_of(limit.statement) and limit.text != limit.statement
        if kept > MOSTLY or (translated and max(meaning.likeness(limit.text, clauses(body))) >= TRANSLATES):
            return True
    if (odds := meaning.odds(body, limit.statement)) is not None:
        return odds >= _KEPT
    return kept >= (MOSTLY / 2 if lexicon.search("support.has_condition", body) else MOSTLY)


def _unconditional(sentence: str) -> str:
    return lexicon.pattern("support.condition").sub(" ", sentence)
