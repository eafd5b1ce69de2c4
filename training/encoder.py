"""Fine-tunes one encoder to put a question nearest to the passage that answers it, among its business's others.

Usage: python training/encoder.py english|multilingual
"""

import copy
import random
import sys

import torch
from examples import belongs
from fitting import fit, load_options, save
from shops import read_shops
from torch import nn
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from baton.knowledge.query import make_query
from baton.language.body import WEIGHTS
from baton.language.models import ENCODERS

EPOCHS = 2
QUESTIONS = 64
LEARNING_RATE = 5e-5
SHARPNESS = 20


class Encoder(nn.Module):
    def __init__(self, source):
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(source.repository, revision=source.revision)
        self.body = AutoModel.from_pretrained(source.repository, add_pooling_layer=False, **load_options(source))
        self.body.requires_grad_(False)
        self.body.encoder.layer[4:].requires_grad_(True)
        self.heads = nn.ModuleDict()

    def vectors(self, texts):
        order = torch.tensor([len(text.encode()) for text in texts]).argsort()
        means = []
        for chunk in order.chunk(3):
            tokens = self.tokenizer([texts[n] for n in chunk], padding=True, truncation=True, return_tensors="pt")
            means.append((self.body(**tokens).last_hidden_state.float() * tokens.attention_mask[..., None]).sum(1))
        return functional.normalize(torch.cat(means)[order.argsort()])

    def search_loss(self, batch):
        questions, passages, answers = batch
        return functional.cross_entropy(SHARPNESS * self.vectors(questions) @ self.vectors(passages).T, answers)


def epoch(shops, family, rng):
    batches = []
    for shop in shops:
        asked = [q for q in shop.questions if q.answered and belongs(family, rng, q.text, q.entry.passage.text)]
        rng.shuffle(asked)
        pieces = max(1, round(len(asked) / QUESTIONS))
        for group in filter(None, (asked[n::pieces] for n in range(pieces))):
            entries = list(dict.fromkeys(question.entry for question in group))
            texts = [make_query(question.text, shop.corpus.catalogue, "en").keywords for question in group]
            answers = torch.tensor([entries.index(question.entry) for question in group])
            batches.append(("search", (texts, [entry.passage.with_headings for entry in entries], answers)))
    return rng.sample(batches, len(batches))


def main(family):
    rng = random.Random(0)
    shops, model = read_shops(held_out=False), Encoder(ENCODERS[family])
    published = copy.deepcopy(model.body.state_dict())
    batches = [batch for _ in range(EPOCHS) for batch in epoch(shops, family, rng)]
    fit(model, batches, LEARNING_RATE, lambda: save(WEIGHTS / ENCODERS[family].trained, model, published))


if __name__ == "__main__":
    main(*sys.argv[1:])
