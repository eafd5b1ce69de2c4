"""Turns the written data into examples for the reader's three heads: answer, relation and start."""

import json
import re
from dataclasses import dataclass
from itertools import product

import numpy as np
from shops import DATA, is_held_out

from baton.knowledge.query import anonymous, make_query
from baton.language.models import RELATIONS
from baton.language.text import has_han

_JOINS = {
    False: ["? ", "? ", ". ", " ", " ", " and ", ", and ", "? and ", "? also ", " also ", ", "],
    True: ["？", "？", "。", "，", "", " ", "，另外", "？还有", "，还有"],
}


@dataclass
class Choice:
    """A question with passages, of which only the first may answer it."""

    question: str
    passages: list[str]
    answered: bool


def belongs(family, rng, *texts, english_share=0.2):
    """The multilingual reader meets English pairs only across languages, but a share of them teaches it the task."""
    chinese = any(map(has_han, texts))
    return not chinese if family == "english" else chinese or rng.random() < english_share


def choices(shops, family, rng):
    for shop in shops:
        everything = np.ones(len(shop.corpus.index.entries), bool)
        for question in shop.questions:
            own = question.entry
            if not belongs(family, rng, question.text, own.passage.text):
                continue
            query = make_query(question.text, shop.corpus.catalogue, "en")
            same = query.language == own.revision.language
            near = [
                c.entry
                for c in shop.corpus.index.search(query).best(everything, 9, own_language=same)
                if c.entry is not own
            ]
            # The negatives are what the search would really offer: one of its two best, and one from further down.
            others = [rng.choice(near[:2]), rng.choice(near[2:])] if question.answered else [rng.choice(near[:3])]
            # Customers also call a product by a word that the catalogue lacks.
            texts = [entry.passage.with_headings for entry in (own, *others)]
            if rng.random() < 0.2:
                yield Choice(question.text, texts, question.answered)
            else:
                yield Choice(query.text, [anonymous(text, shop.corpus.catalogue) for text in texts], question.answered)
    for line in (DATA / "answerability.jsonl").read_text().splitlines():
        row = json.loads(line)
        for answered, questions in ((True, row["answers"]), (False, row["near_misses"])):
            for text in questions:
                if belongs(family, rng, text, english_share=0.1):
                    yield Choice(text, [f"{row['heading']}: {row['passage']}"], answered)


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
    for _ in range(count):
        chinese = family != "english"
        pool = [q.text.rstrip("?？.。") for q in rng.choice(shops).questions if has_han(q.text) == chinese]
        first, *others = rng.sample(pool, rng.choice([1, 1, 2, 2, 3]))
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
