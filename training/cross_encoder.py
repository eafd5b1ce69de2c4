"""A published cross-encoder with a head and a loss for each task. The first task takes over the published head."""

import torch
from fitting import ON_GPU, load_options, tokenized
from torch import nn
from torch.nn import functional
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from baton.language.models import RELATIONS


class Reader(nn.Module):
    max_tokens = 160
    ranking_weight = 0.3

    def __init__(self, source, tasks, trained_share=1.0):
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(source.repository, revision=source.revision)
        published = AutoModelForSequenceClassification.from_pretrained(source.repository, **load_options(source))
        self.body, width = published.base_model, published.config.hidden_size
        self.heads = nn.ModuleDict()
        for task in (task for task in tasks if task != "start"):
            size = len(RELATIONS) if task == "relation" else 1
            self.heads.update({f"{task}_pool": nn.Linear(width, width), task: nn.Linear(width, size)})
        pool, out = _published_head(published)
        if out.out_features == self.heads[tasks[0]].out_features:
            # The published logits reach ±10, which as probabilities would swamp the first steps.
            out.weight.data *= 0.4
            self.heads.update({f"{tasks[0]}_pool": pool, tasks[0]: out})
        self.body.pooler = None
        layers = self.body.encoder.layer
        self.body.requires_grad_(False)
        layers[-round(trained_share * len(layers)) :].requires_grad_(True)
        if "start" in tasks:
            self.heads["start"] = nn.Linear(width, 1)
            self.heads["start"].bias.data.fill_(-3)

    def read(self, pairs, head):
        # On a CPU, short and long pairs run apart, to waste less on padding.
        order = torch.tensor([len(f"{pair[0]}{pair[1]}".encode()) for pair in pairs]).argsort()
        firsts = []
        for chunk in order.chunk(1 if ON_GPU else 4):
            tokens = self._tokens(*([pairs[n][side] for n in chunk.tolist()] for side in (0, 1)))
            firsts.append(self.body(**tokens).last_hidden_state[:, 0].float())
        return self.head(torch.cat(firsts)[order.argsort()], head)

    def head(self, states, name):
        return self.heads[name](torch.tanh(self.heads[f"{name}_pool"](states)))

    def answer_loss(self, batch):
        logits = self.read([(question, text) for question, texts, _ in batch for text in texts], "answer")[:, 0]
        labels = torch.tensor([float(answered and n == 0) for _, texts, answered in batch for n in range(len(texts))])
        groups = zip(batch, logits.split([len(texts) for _, texts, _ in batch]), strict=True)
        ranking = sum(-group.log_softmax(0)[0] for (_, _, answered), group in groups if answered) / len(batch)
        return functional.binary_cross_entropy_with_logits(logits, labels) + self.ranking_weight * ranking

    def relation_loss(self, batch):
        return 0.6 * functional.cross_entropy(self.read(batch, "relation"), torch.tensor([row[2] for row in batch]))

    def start_loss(self, batch):
        total, batch = 0, sorted(batch, key=lambda row: len(row[0]))
        for half in filter(None, (batch[: len(batch) // 2], batch[len(batch) // 2 :])):
            tokens = self._tokens([text for text, _ in half])
            labels = torch.zeros(tokens.input_ids.shape)
            for row, (_, starts) in enumerate(half):
                for token in filter(None, (tokens.char_to_token(row, start) for start in starts)):
                    labels[row, token] = 1
            logits = self.heads["start"](self.body(**tokens).last_hidden_state.float())[..., 0]
            total += functional.binary_cross_entropy_with_logits(logits, labels, tokens.attention_mask, reduction="sum")
        return 0.25 * total / len(batch)

    def _tokens(self, *texts):
        return tokenized(self.tokenizer, self.max_tokens, *texts)


def _published_head(model):
    """Its two linear layers, which each architecture keeps in another place."""
    head = model.classifier
    if hasattr(head, "out_proj"):
        return head.dense, head.out_proj
    return (model if hasattr(model, "pooler") else model.base_model).pooler.dense, head
