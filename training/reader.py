"""Fine-tunes one cross-encoder, and saves its heads and its difference from the published weights.

Usage: python training/reader.py english|multilingual|inference
"""

import copy
import random
import sys

import examples
import torch
from fitting import fit, load_options, save
from shops import read_shops
from torch import nn
from torch.nn import functional
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from baton.language.body import WEIGHTS
from baton.language.models import CROSS_ENCODERS, RELATIONS

EPOCHS = 2
LEARNING_RATE = 8e-5
MAX_TOKENS = 160
BATCHES = {"answer": 16, "relation": 48, "start": 32}
# Each model's tasks. The first takes over the published head.
TASKS = {"english": ("answer", "start"), "multilingual": ("answer", "relation", "start"), "inference": ("relation",)}
TRAINED_SHARE = {384: 0.75, 768: 0.5}  # of the layers, from the top, by width: what fits in 15 MB


class Reader(nn.Module):
    def __init__(self, source, tasks):
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(source.repository, revision=source.revision)
        published = AutoModelForSequenceClassification.from_pretrained(source.repository, **load_options(source))
        self.body, head, width = published.base_model, published.classifier, published.config.hidden_size
        pool, out = (head.dense, head.out_proj) if self.body.pooler is None else (self.body.pooler.dense, head)
        self.body.pooler = None
        layers = self.body.encoder.layer
        self.body.requires_grad_(False)
        layers[-round(TRAINED_SHARE[width] * len(layers)) :].requires_grad_(True)
        # The published logits reach ±10, which as probabilities would swamp the first steps.
        out.weight.data *= 0.4
        self.heads = nn.ModuleDict({f"{tasks[0]}_pool": pool, tasks[0]: out})
        if "relation" in tasks[1:]:
            self.heads.update({"relation_pool": nn.Linear(width, width), "relation": nn.Linear(width, len(RELATIONS))})
        if "start" in tasks:
            self.heads["start"] = nn.Linear(width, 1)
            self.heads["start"].bias.data.fill_(-3)

    def read(self, pairs, head):
        # Short and long pairs run apart, to waste less on padding.
        encoded = self.tokenizer([p[0] for p in pairs], [p[1] for p in pairs], truncation=True, max_length=MAX_TOKENS)
        order = torch.tensor([len(ids) for ids in encoded.input_ids]).argsort()
        firsts = []
        for chunk in order.chunk(4):
            tokens = self.tokenizer.pad({k: [v[n] for n in chunk] for k, v in encoded.items()}, return_tensors="pt")
            firsts.append(self.body(**tokens).last_hidden_state[:, 0].float())
        return self.heads[head](torch.tanh(self.heads[f"{head}_pool"](torch.cat(firsts)[order.argsort()])))

    def answer_loss(self, batch):
        logits = self.read([(c.question, passage) for c in batch for passage in c.passages], "answer")[:, 0]
        labels = torch.tensor([float(c.answered and n == 0) for c in batch for n in range(len(c.passages))])
        groups = zip(batch, logits.split([len(c.passages) for c in batch]), strict=True)
        ranking = sum(-group.log_softmax(0)[0] for choice, group in groups if choice.answered) / len(batch)
        return functional.binary_cross_entropy_with_logits(logits, labels) + 0.3 * ranking

    def relation_loss(self, batch):
        return 0.6 * functional.cross_entropy(self.read(batch, "relation"), torch.tensor([row[2] for row in batch]))

    def start_loss(self, batch):
        total, batch = 0, sorted(batch, key=lambda row: len(row[0]))
        for half in filter(None, (batch[: len(batch) // 2], batch[len(batch) // 2 :])):
            tokens = self.tokenizer([text for text, _ in half], padding=True, return_tensors="pt")
            labels = torch.zeros(tokens.input_ids.shape)
            for row, (_, starts) in enumerate(half):
                for token in filter(None, (tokens.char_to_token(row, start) for start in starts)):
                    labels[row, token] = 1
            logits = self.heads["start"](self.body(**tokens).last_hidden_state.float())[..., 0]
            total += functional.binary_cross_entropy_with_logits(logits, labels, tokens.attention_mask, reduction="sum")
        return 0.25 * total / len(batch)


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
    reader = Reader(CROSS_ENCODERS[name], TASKS[name])
    published = copy.deepcopy(reader.body.state_dict())
    batches = [batch for _ in range(EPOCHS) for batch in epoch(shops, name, rng)]
    fit(reader, batches, LEARNING_RATE, lambda: save(WEIGHTS / CROSS_ENCODERS[name].trained, reader, published))


if __name__ == "__main__":
    main(*sys.argv[1:])
