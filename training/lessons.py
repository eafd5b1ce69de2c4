"""Writes what `distil.py` trains on: labelled choices for the teachers, and many more pairs for them to judge.

Usage: python training/lessons.py FOLDER
"""

import json
import random
import sys
from pathlib import Path

import examples
import numpy as np
from shops import read_shops

from baton.knowledge.query import anonymous, make_query
from baton.language import memo
from baton.language.models import Models
from baton.language.text import has_han, sentences
from baton.routing.intents import routing_examples

ROUNDS = 4  # each with other typing and other passages
NEAR, FOREIGN = 10, 12


class Shelf:
    """The English passages of all businesses. Another's passage on the same topic is a free hard example."""

    def __init__(self, shops):
        own = [(shop, e) for shop in shops for e in shop.corpus.index.entries if not has_han(e.passage.text)]
        self.shops, self.entries = np.array([shop.name for shop, _ in own]), [entry for _, entry in own]
        self.named = [entry.passage.with_headings for entry in self.entries]
        self.neutral = [anonymous(entry.passage.with_headings, shop.corpus.catalogue) for shop, entry in own]
        self.vectors = memo.vectors("english", self.named)

    def nearest(self, vector, shop):
        """The places of the business's own nearest passages, and of the others'."""
        order = np.argsort(-(self.vectors @ vector))
        ours = self.shops[order] == shop
        return order[ours][:NEAR].tolist(), order[~ours][:FOREIGN].tolist()

    def sentence(self, place, rng):
        """The reader also judges one sentence of a passage, under its headings."""
        heading, _, text = self.neutral[place].partition(": ")
        return f"{heading}: {rng.choice(sentences(text) or [text])}"


def lessons(shops, rng):
    shelf, choices, pairs = Shelf(shops), [], set()
    asked = [(shop, q) for shop in shops for q in shop.questions if not has_han(q.text + q.entry.passage.text)]
    places = {entry: place for place, entry in enumerate(shelf.entries)}
    vectors = memo.vectors("english", [make_query(q.text, shop.corpus.catalogue, "en").keywords for shop, q in asked])
    for (shop, question), vector in zip(asked, vectors, strict=True):
        own, (near, foreign) = places[question.entry], shelf.nearest(vector, shop.name)
        near = [place for place in near if place != own]
        for _ in range(ROUNDS):
            text, passages = examples.as_typed(question.text, rng), shelf.named
            if rng.random() > 0.2:  # customers also call a product by a word that the catalogue lacks
                text, passages = make_query(text, shop.corpus.catalogue, "en").text, shelf.neutral
            others = [rng.choice(near[:2]), *rng.sample(near[2:], 2)]
            choices.append((text, [passages[n] for n in (own, *others)], question.answered))
            pairs.update((text, passages[n]) for n in (own, *others[:2], rng.choice(foreign[:3]), rng.choice(foreign)))
            pairs.add((text, shelf.sentence(rng.choice([own, own, near[0]]), rng)))
    general = [example.text for example in routing_examples([], {}, Models(False)) if not has_han(example.text)]
    for text, vector in zip(general, memo.vectors("english", general), strict=True):
        pairs.update((examples.as_typed(text, rng), shelf.neutral[n]) for n in shelf.nearest(vector, "")[1])
    single = list(examples.single_passages("english", rng))
    pairs.update((choice.question, choice.passages[0]) for choice in single)
    return {"choices": choices + single * ROUNDS, "pairs": sorted(pairs)}


def main(folder):
    rng, shops = random.Random(0), read_shops(held_out=False)
    messages = [*examples.written_messages("english", rng)] * 3
    messages += examples.composed_messages(shops, "english", rng, 8000)
    held_out = lessons(read_shops(held_out=True), rng)["choices"]
    found = {**lessons(shops, rng), "messages": messages, "held_out": held_out}
    print({name: len(rows) for name, rows in found.items()})
    Path(folder).mkdir(exist_ok=True)
    (Path(folder) / "lessons.json").write_text(json.dumps(found))


if __name__ == "__main__":
    main(*sys.argv[1:])
