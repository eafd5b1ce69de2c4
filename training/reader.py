"""Fine-tunes one cross-encoder, and saves its heads and its difference from the published weights.

Usage: python training/reader.py multilingual|inference
"""

import copy
import random
import sys

import examples
import torch
from cross_encoder import Reader
from fitting import fit, save
from shops import read_shops

from baton.language.models import CROSS_ENCODERS
from baton.language.runtime.body import WEIGHTS

EPOCHS = 2
LEARNING_RATE = 8e-5
BATCHES = {"answer": 16, "relation": 48, "start": 32}
TASKS = {"multilingual": ("answer", "relation", "start"), "inference": ("relation",)}
TRAINED_SHARE = {"multilingual": 0.75, "inference": 0.5}  # of the layers, from the top: what fits in 15 MB


def epoch(shops, name, rng):
    family = "multilingual" if name == "multilingual" else "english"
    sources = {
        "answer": lambda: examples.choices(shops, family, rng),
        "relation": lambda: [
            *examples.relations(family, rng),
            *examples.unrelated_statements(shops, family, rng, 3000),
        ],
        "start": lambda: [
            *examples.written_messages(family, rng),
            *examples.composed_messages(shops, family, rng, 2200),
        ],
    }
    batches = []
    for task in TASKS[name]:
        rows = list(sources[task]())
        rng.shuffle(rows)
        batches += [(task, rows[n : n + BATCHES[task]]) for n in range(0, len(rows), BATCHES[task])]
        print(f"{task}: {len(rows):,} examples", flush=True)
    return rng.sample(batches, len(batches))


def main(name):
    rng = random.Random(0)
    torch.manual_seed(0)
    shops = read_shops(held_out=False)
    reader = Reader(CROSS_ENCODERS[name], TASKS[name], TRAINED_SHARE[name])
    published = copy.deepcopy(reader.body.state_dict())
    batches = [batch for _ in range(EPOCHS) for batch in epoch(shops, name, rng)]
    fit(reader, batches, LEARNING_RATE)
    save(WEIGHTS / CROSS_ENCODERS[name].trained, reader, published)


if __name__ == "__main__":
    main(*sys.argv[1:])
