"""Fine-tunes one encoder to put a question nearest to the passages that answer it, among its business's others.

Usage: python training/encoder.py FOLDER english|multilingual    with FOLDER from lessons.py
"""

import copy
import random
import sys

import numpy as np
import torch
from businesses import read_lessons
from fitting import fit, inference, load_options, save, tokenized
from torch import nn
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from baton.language.models import ENCODERS
from baton.language.runtime.body import MAX_TOKENS, WEIGHTS

EPOCHS = 3
QUESTIONS, ANSWERS, OTHERS = 64, 3, 4  # in a batch, and passages for each of them
LEARNING_RATE = 6e-5
SHARPNESS = 20
# The multilingual encoder meets English only across languages, but a share of it teaches the task.
ENGLISH_SHARE = {"english": 1, "multilingual": 0.2}


class Encoder(nn.Module):
    def __init__(self, source):
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(source.repository, revision=source.revision)
        self.body = AutoModel.from_pretrained(source.repository, add_pooling_layer=False, **load_options(source))
        self.body.requires_grad_(False)
        self.body.encoder.layer[4:].requires_grad_(True)
        self.heads = nn.ModuleDict()

    def vectors(self, texts, chunks=3):
        order = np.argsort([len(text.encode()) for text in texts])
        means = []
        for chunk in np.array_split(order, min(chunks, len(texts))):
            tokens = tokenized(self.tokenizer, MAX_TOKENS, [texts[n] for n in chunk])
            means.append((self.body(**tokens).last_hidden_state.float() * tokens.attention_mask[..., None]).sum(1))
        return functional.normalize(torch.cat(means)[torch.tensor(order.argsort())])

    def encode(self, texts):
        numbers = {text: number for number, text in enumerate(dict.fromkeys(texts))}
        with inference(self):
            vectors = self.vectors(list(numbers), chunks=1 + len(numbers) // 1024)
        return vectors[torch.tensor([numbers[text] for text in texts])]

    def search_loss(self, batch):
        """The best passage should be one of the answer, or at least of its article, and so should the best heading."""
        business, questions, places = batch
        headings = list(dict.fromkeys(map(business.heading, places)))
        texts = [[question.searched for question in questions], [business.text(place) for place in places], headings]
        asked, passages, headed = self.vectors([text for part in texts for text in part]).split(list(map(len, texts)))

        def loss(vectors, keys, key_of):
            wanted = [{key_of(place) for place in question.answering} for question in questions]
            right = torch.tensor(np.array([[key in own for key in keys] for own in wanted]))
            chances = (SHARPNESS * asked @ vectors.T).log_softmax(1)
            return -chances.masked_fill(~right, -1e4).logsumexp(1).mean()

        total = loss(passages, places, int)
        if not business.real:  # where one document is on many matters, its title says little
            return total
        articles = loss(passages, [business.articles[place] for place in places], business.articles.__getitem__)
        return total + 0.5 * articles + 0.3 * loss(headed, headings, business.heading)


def epoch(businesses, family, rng):
    batches = []
    for business in businesses:
        asked = [q for q in business.questions if q.answers and (q.chinese or rng.random() < ENGLISH_SHARE[family])]
        rng.shuffle(asked)
        pieces = max(1, round(len(asked) / QUESTIONS))
        for group in filter(None, (asked[n::pieces] for n in range(pieces))):
            places = {
                place for q in group for place in _some(q.answering, ANSWERS, rng) + _some(q.offered[:20], OTHERS, rng)
            }
            batches.append(("search", (business, group, sorted(places))))
    return rng.sample(batches, len(batches))


def _some(places, count, rng):
    return rng.sample(places, min(count, len(places)))


def report(model, businesses, english_only):
    """On businesses that it never saw: how often the answer is among the first passages offered."""
    for real in (True, False):
        ranks = []
        for business in (each for each in businesses if each.held_out and each.real == real):
            business.search(model, english_only)
            for q in (q for q in business.questions if q.answers):
                ranks.append(next((n for n, place in enumerate(q.offered) if place in q.answering), len(q.offered)))
        shares = {first: round(float(np.mean(np.array(ranks) < first)), 3) for first in (1, 3, 8, 20)}
        print("real sites" if real else "fictional businesses", shares, flush=True)


def main(folder, family):
    rng, english_only = random.Random(0), family == "english"
    businesses, model = read_lessons(folder, english_only)["businesses"], Encoder(ENCODERS[family])
    taught = [business for business in businesses if not business.held_out]
    for business in taught:
        business.search(model, english_only)
    published = copy.deepcopy(model.body.state_dict())
    fit(model, [batch for _ in range(EPOCHS) for batch in epoch(taught, family, rng)], LEARNING_RATE)
    save(WEIGHTS / ENCODERS[family].trained, model, published)
    report(model, businesses, english_only)


if __name__ == "__main__":
    main(*sys.argv[1:])
