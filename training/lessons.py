"""Writes every business's passages and questions as plain data, which `encoder.py` and `distil.py` train on.

Usage: python training/lessons.py SITES FOLDER    with SITES from benchmarks/fetch_sites.py
"""

import gzip
import json
import random
import sys
from pathlib import Path
from unittest.mock import patch

import examples
import numpy as np
from shops import is_held_out, read_shop, shop_files
from sites import HELD_OUT, read_site

from baton.knowledge.query import anonymous, make_query
from baton.knowledge.segments import window_texts
from baton.knowledge.thresholds import SEARCH_WEIGHTS
from baton.language.models import DIMENSIONS, Models
from baton.language.text import fold, has_unspaced, sentences
from baton.routing.intents import routing_examples

WORDINGS = 3  # of each question, each typed in another way
BY_KEYWORDS = 50  # passages whose keyword scores are kept for each question


def business(name, corpus, questions, **traits):
    index = corpus.index
    windows = dict.fromkeys(map(index.window, index.entries))
    return {
        "name": name,
        "passages": [passage(entry, corpus) for entry in index.entries],
        "windows": [[index.place(entry) for entry in window] for window in windows],
        "sections": index.sections.of.tolist(),
        "articles": index.articles.of.tolist(),
        "questions": questions,
        **traits,
    }


def passage(entry, corpus):
    """`named` is for a question that has the product's name, and `neutral` for one that has the neutral word."""
    window = corpus.index.window(entry)
    named = {"heading": entry.heading, "alone": entry.alone, "in_window": window_texts(window)[window.index(entry)]}
    neutral = {form: anonymous(text, corpus.catalogue) for form, text in named.items()}
    return {"named": named, "neutral": neutral, "chinese": has_unspaced(entry.passage.text)}


def question(text, corpus, answers, rng, near=None, wants_steps=False):
    """`answers` has a run of passages for each place that answers. `near` is what a near miss nearly matches."""
    index, query = corpus.index, make_query(text, corpus.catalogue, "en")
    weights = SEARCH_WEIGHTS["english"]
    keywords = sum(weights.get(name, 0) * scores for name, scores in corpus.search(query).without_models.items())
    best = np.argsort(-keywords)[:BY_KEYWORDS]
    typed = [text, *(examples.as_typed(text, rng) for _ in range(WORDINGS - 1))]
    own = [entry for run in answers for entry in run] or [near]
    return {
        "named": typed,
        "neutral": [make_query(each, corpus.catalogue, "en").text for each in typed],
        "searched": fold(query.text),
        "chinese": has_unspaced(text) or any(entry and has_unspaced(entry.passage.text) for entry in own),
        "answers": [[index.place(entry) for entry in run] for run in answers],
        "near": index.place(near) if near else None,
        "sentences": sentences(anonymous(own[0].passage.text, corpus.catalogue)) if own[0] else [],
        "wants_steps": wants_steps,
        "keywords": [best.tolist(), keywords[best].astype(float).round(3).tolist()],
    }


def from_site(site, rng):
    asked = [question(q.text, site.corpus, q.answers, rng, wants_steps=q.wants_steps) for q in site.questions]
    return business(site.name, site.corpus, asked, real=True, held_out=site.name in HELD_OUT)


def from_shop(shop, rng):
    asked = [
        question(q.text, shop.corpus, [[q.entry]] if q.answered else [], rng, near=q.entry) for q in shop.questions
    ]
    return business(shop.name, shop.corpus, asked, real=False, held_out=is_held_out(shop.name))


def lessons(sites):
    rng = random.Random(0)
    shops = [read_shop(path) for held_out in (False, True) for path in shop_files(held_out)]
    businesses = [from_shop(shop, rng) for shop in shops]
    businesses += [from_site(read_site(root), rng) for root in sorted(Path(sites).iterdir())]
    messages = [*examples.written_messages("english", rng)] * 3
    messages += examples.composed_messages([s for s in shops if not is_held_out(s.name)], "english", rng, 8000)
    general = [example.text for example in routing_examples([], {}, Models(False)) if not has_unspaced(example.text)]
    return {
        "businesses": businesses,
        "messages": messages,
        "general": [examples.as_typed(text, rng) for text in general],
        "single": list(examples.single_passages("english", rng)),
    }


def main(sites, folder):
    # No passage is encoded, since the encoder is about to be replaced.
    with patch("baton.language.memo.vectors", lambda _, texts: np.zeros((len(texts), DIMENSIONS), np.float32)):
        found = lessons(sites)
    Path(folder).mkdir(exist_ok=True)
    (Path(folder) / "lessons.json.gz").write_bytes(gzip.compress(json.dumps(found).encode(), 3))


if __name__ == "__main__":
    main(*sys.argv[1:])
