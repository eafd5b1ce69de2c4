"""The classifier's overall accuracy when it is taught only some intents, and messages of the others are out of scope.

Usage: python benchmarks/abstaining.py TRAIN TEST [--intents N] [--draws N]
TRAIN and TEST are as for `baton router test`. Untaught intents are close to the taught ones, as real customers'
other questions are.
"""

import argparse
import random
from pathlib import Path
from statistics import mean

from baton.language.models import Models, sharing_vectors
from baton.routing.classifier import Classifier
from baton.routing.intents import read_examples


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("train", type=Path)
    parser.add_argument("test", type=Path)
    parser.add_argument("--intents", type=int, default=25)
    parser.add_argument("--draws", type=int, default=5)
    options = parser.parse_args()
    examples, tests = read_examples(options.train), read_examples(options.test)
    intents = sorted({example.intent for example in examples if example.intent})
    inside, outside = [], []
    with sharing_vectors():
        for draw in range(options.draws):
            taught = random.Random(draw).sample(intents, options.intents)
            classifier = Classifier([example for example in examples if example.intent in taught], Models.of(["en"]))
            inside += [classifier.predict(text).intent == intent for text, intent in tests if intent in taught]
            outside += [classifier.predict(text).intent is None for text, intent in tests if intent not in taught]
    for share in (0, 0.2, 0.5, 0.7):
        print(f"With {share:.0%} out of scope: {(1 - share) * mean(inside) + share * mean(outside):.1%}")


if __name__ == "__main__":
    main()
