"""Fine-tunes one cross-encoder, and saves its heads and its difference from the published weights.

Usage: python training/reader.py english|multilingual [EPOCHS]
"""

import random
import sys
import time

import examples
import numpy as np
import torch
from shops import read_shops
from torch import nn
from torch.nn import functional
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from baton.language.body import WEIGHTS
from baton.language.graph import quantize
from baton.language.models import CROSS_ENCODERS, DIMENSIONS, RELATIONS

LEARNING_RATE = 1e-4
MAX_TOKENS = 160
BATCHES = {"choice": 16, "relation": 32, "start": 32}


class Reader(nn.Module):
    def __init__(self, source):
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(source.repository, revision=source.revision)
        published = AutoModelForSequenceClassification.from_pretrained(
            source.repository, revision=source.revision, attention_probs_dropout_prob=0.0
        )
        self.body, head = published.base_model, published.classifier
        self.body.embeddings.requires_grad_(False)
        pool, answer = (head.dense, head.out_proj) if self.body.pooler is None else (self.body.pooler.dense, head)
        self.body.pooler = None
        self.heads = nn.ModuleDict(
            {
                "answer_pool": pool,
                "answer": answer,
                "relation_pool": nn.Linear(DIMENSIONS, DIMENSIONS),
                "relation": nn.Linear(DIMENSIONS, len(RELATIONS)),
                "start": nn.Linear(DIMENSIONS, 1),
            }
        )
        # The published ranker's logits reach ±10, which as probabilities would swamp the first steps.
        answer.weight.data *= 0.4
        self.heads["start"].bias.data.fill_(-3)

    def states(self, tokens):
        with torch.autocast("cpu", torch.bfloat16):
            return self.body(**tokens).last_hidden_state.float()

    def read(self, pairs, head):
        # Short and long pairs run apart, to waste less on padding.
        order = torch.tensor([len(first.encode()) + len(second.encode()) for first, second in pairs]).argsort()
        firsts = []
        for chunk in order.chunk(3):
            texts = [list(side) for side in zip(*(pairs[i] for i in chunk), strict=True)]
            tokens = self.tokenizer(*texts, padding=True, truncation=True, max_length=MAX_TOKENS, return_tensors="pt")
            firsts.append(self.states(tokens)[:, 0])
        return self.heads[head](torch.tanh(self.heads[f"{head}_pool"](torch.cat(firsts)[order.argsort()])))

    def choice_loss(self, batch):
        logits = self.read([(c.question, passage) for c in batch for passage in c.passages], "answer")[:, 0]
        labels = torch.tensor([float(c.answered and n == 0) for c in batch for n in range(len(c.passages))])
        groups = zip(batch, logits.split([len(c.passages) for c in batch]), strict=True)
        ranking = sum(-group.log_softmax(0)[0] for choice, group in groups if choice.answered) / len(batch)
        return functional.binary_cross_entropy_with_logits(logits, labels) + 0.5 * ranking

    def relation_loss(self, batch):
        logits = self.read([row[:2] for row in batch], "relation")
        return 0.6 * functional.cross_entropy(logits, torch.tensor([row[2] for row in batch]))

    def start_loss(self, batch):
        tokens = self.tokenizer([text for text, _ in batch], padding=True, return_tensors="pt")
        labels = torch.zeros(tokens.input_ids.shape)
        for row, (_, starts) in enumerate(batch):
            for token in filter(None, (tokens.char_to_token(row, start) for start in starts)):
                labels[row, token] = 1
        losses = functional.binary_cross_entropy_with_logits(
            self.heads["start"](self.states(tokens))[..., 0], labels, reduction="none"
        )
        return 0.25 * (losses * tokens.attention_mask).sum() / len(batch)


def epoch(shops, family, rng):
    tasks = {
        "choice": list(examples.choices(shops, family, rng)),
        "relation": list(examples.relations(family, rng)),
        "start": [*examples.written_messages(family, rng), *examples.composed_messages(shops, family, rng, 1500)],
    }
    batches = []
    for task, rows in tasks.items():
        rng.shuffle(rows)
        batches += [(task, rows[n : n + BATCHES[task]]) for n in range(0, len(rows), BATCHES[task])]
    print({task: len(rows) for task, rows in tasks.items()}, flush=True)
    return rng.sample(batches, len(batches))


def fit(model, batches, learning_rate):
    """Runs `model.<task>_loss` over (task, batch) pairs."""
    trained = [parameter for parameter in model.parameters() if parameter.requires_grad]
    optimizer = torch.optim.AdamW(trained, learning_rate, weight_decay=0.0, fused=True)
    steps = len(batches)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda n: min((n + 1) / (0.06 * steps), 1 - n / steps))
    started, recent = time.monotonic(), {}
    model.train()
    for step, (task, batch) in enumerate(batches, 1):
        loss = getattr(model, f"{task}_loss")(batch)
        loss.backward()
        nn.utils.clip_grad_norm_(trained, 1.0)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
        recent.setdefault(task, []).append(loss.item())
        if step % 100 == 0:
            means = {name: round(float(np.mean(losses)), 3) for name, losses in sorted(recent.items())}
            print(f"{step}/{steps} {time.monotonic() - started:.0f}s {means}", flush=True)
            recent = {}


def save(path, body, published, heads):
    """Differences are small, so 15 levels for each row lose nothing measurable and compress to under 4 bits."""
    arrays = {name: value.numpy() for name, value in heads.items()}
    for name, value in body.state_dict().items():
        difference = (value - published[name]).numpy()
        if difference.ndim == 2 and difference.any():
            arrays[name], arrays[f"{name}:scale"] = quantize(difference, levels=7)
        elif difference.any():
            arrays[name] = difference
    np.savez_compressed(path, **arrays)


def main(family, epochs=2):
    rng = random.Random(0)
    torch.manual_seed(0)
    shops = read_shops(held_out=False)
    reader = Reader(CROSS_ENCODERS[family])
    published = {name: value.clone() for name, value in reader.body.state_dict().items()}
    fit(reader, [batch for _ in range(int(epochs)) for batch in epoch(shops, family, rng)], LEARNING_RATE)
    save(WEIGHTS / CROSS_ENCODERS[family].trained, reader.body, published, reader.heads.state_dict())


if __name__ == "__main__":
    main(*sys.argv[1:])
