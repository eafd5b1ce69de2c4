"""Turns the written data into examples for the reader's three heads: answer, relation and start."""

import json
import re
from itertools import product
from typing import NamedTuple

import numpy as np
from shops import DATA, is_held_out

from baton.knowledge.query import anonymous, make_query
from baton.language import memo
from baton.language.models import RELATIONS
from baton.language.text import has_unspaced, words
from baton.routing.split import asks

_JOINS = {
    False: ["? ", "? ", ". ", " ", " ", " and ", ", and ", "? and ", "? also ", " also ", ", "],
    True: ["？", "？", "。", "，", "", " ", "，另外", "？还有", "，还有"],
}
_PADDING = {
    False: ["hi, {}", "quick question, {}", "{} please", "{} thanks", "before i buy, {}", "sorry to bother you but {}"],
    True: ["你好，{}", "请问{}", "想问一下，{}", "{}，谢谢", "还没下单，{}", "麻烦问下{}"],
}


class Choice(NamedTuple):
    """A question with passages, of which only the first may answer it."""

    question: str
    passages: list[str]
    answered: bool


def belongs(family, rng, *texts, english_share=0.2):
    """The multilingual reader meets English pairs only across languages, but a share of them teaches it the task."""
    chinese = any(map(has_unspaced, texts))
    return not chinese if family == "english" else chinese or rng.random() < english_share


def choices(shops, family, rng):
    for shop in shops:
        everything = np.ones(len(shop.corpus.index.entries), bool)
        for question in shop.questions:
            own = question.entry
            if not belongs(family, rng, question.text, own.passage.text):
                continue
            typed = as_typed(question.text, rng)
            query = make_query(typed, shop.corpus.catalogue, "en")
            same = query.language == own.revision.language
            near = [
                c.entry for c in shop.corpus.search(query).best(everything, 9, own_language=same) if c.entry is not own
            ]
            # The negatives are what the search would really offer: one of its two best, and one from further down.
            others = [rng.choice(near[:2]), rng.choice(near[2:])] if question.answered else [rng.choice(near[:3])]
            # Customers also call a product by a word that the catalogue lacks.
            texts = [entry.passage.with_headings for entry in (own, *others)]
            if rng.random() < 0.2:
                yield Choice(typed, texts, question.answered)
            else:
                yield Choice(query.text, [anonymous(text, shop.corpus.catalogue) for text in texts], question.answered)
    yield from single_passages(family, rng)


def single_passages(family, rng):
    for line in (DATA / "answerability.jsonl").read_text().splitlines():
        row = json.loads(line)
        for answered, questions in ((True, row["answers"]), (False, row["near_misses"])):
            for text in questions:
                if belongs(family, rng, text, english_share=0.1):
                    yield Choice(text, [f"{row['heading']}: {row['passage']}"], answered)


def as_typed(text, rng):
    """The writers were tidier than customers are."""
    if not has_unspaced(text) and rng.random() < 0.2 and (long := re.findall(r"[a-z]{5,}", text)):
        word = rng.choice(long)
        n = rng.randrange(1, len(word) - 1)
        text = text.replace(
            word, word[:n] + rng.choice(["", word[n + 1] + word[n]]) + word[n + rng.choice([1, 2]) :], 1
        )
    if rng.random() < 0.15:
        text = rng.choice(_PADDING[has_unspaced(text)]).format(text)
    return text.rstrip("?？") + rng.choice(["", "", "？" if has_unspaced(text) else "?"])


def unrelated_statements(shops, family, rng, count):
    """What the search for contradictions mostly meets: similar sentences of one business, about different facts."""
    pairs, pool = [], {"en": [], "zh": []}
    for shop in shops:
        corpus, language = shop.corpus, shop.corpus.revisions[0].language
        found = [(e, anonymous(s, corpus.catalogue)) for e in corpus.index.entries for s in e.passage.statements]
        found = [(entry, text) for entry, text in found if len(words(text)) >= 3]
        pool[language] += [text for _, text in found]
        vectors = memo.vectors(corpus.models.family(language), [text for _, text in found])
        for (entry, text), cosines in zip(found, vectors @ vectors.T, strict=True):
            near = [found[n][1] for n in np.argsort(-cosines)[:6] if cosines[n] > 0.4 and found[n][0] is not entry]
            pairs += [(text, other) for other in near[:2] if belongs(family, rng, text, english_share=0.05)]
    if family != "english":
        # Across businesses the closest sentences may really disagree, so these are only fairly close.
        english = memo.vectors(family, pool["en"])
        for text, vector in zip(pool["zh"], memo.vectors(family, pool["zh"]), strict=True):
            pairs.append((text, pool["en"][rng.choice(np.argsort(-(english @ vector))[8:30])]))
    return [(*rng.sample(pair, 2), RELATIONS.index("different")) for pair in rng.sample(pairs, min(count, len(pairs)))]


def relations(family, rng, held_out=False):
    """Pairs of statements, each with its index in RELATIONS."""
    for path in sorted(DATA.glob("conflicts/*.txt")):
        for group in re.split(r"\n\s*\n", path.read_text().strip()):
            if is_held_out(group) != held_out:
                continue
            lines = {mark: re.findall(rf"(?m)^{mark}[:：] *(.+)", group) for mark in "SCAD"}
            true = lines["S"] + lines["A"]
            for label, pairs in (
                ("conflict", product(true, lines["C"])),
                ("different", product(true, lines["D"])),
                ("agree", product(lines["S"], lines["A"])),
            ):
                for pair in pairs:
                    if belongs(family, rng, *pair, english_share=0.3):
                        yield *rng.sample(pair, 2), RELATIONS.index(label)


def written_messages(family, rng, held_out=False):
    """Messages, each with the offsets at which a further question starts."""
    for path in sorted(DATA.glob("messages/*.txt")):
        for line in path.read_text().splitlines():
            if line.strip() and is_held_out(line) == held_out and belongs(family, rng, line, english_share=0.1):
                yield _joined(line.split("|"))


def composed_messages(shops, family, rng, count):
    """More messages, strung together from one business's single questions."""
    chinese = family != "english"
    pools = [[q.text.rstrip("?？.。") for q in shop.questions if has_unspaced(q.text) == chinese] for shop in shops]
    pools = [pool for pool in pools if len(pool) > 100]
    for _ in range(count):
        pool = rng.choice(pools)
        size = rng.choice([1, 1, 2, 2, 3])
        # A bare symptom beside a question would read as its back-story.
        first, *others = rng.sample([text for text in pool if size == 1 or asks(text)], size)
        pieces = [first]
        for text in others:
            stop, connective = re.match(r"([^\w]*)(.*)", rng.choice(_JOINS[chinese])).groups()
            pieces[-1] += stop
            pieces.append(connective + text)
        pieces[-1] += rng.choice(["", "？" if chinese else "?"])
        yield _joined(pieces)


def _joined(pieces):
    starts = [len("".join(pieces[:n])) + len(p) - len(p.lstrip()) for n, p in enumerate(pieces) if n]
    return "".join(pieces), starts
