"""An English reader in training, or its teacher. It does the exercises of `exercises.py`."""

import numpy as np
import torch
from cross_encoder import Reader
from exercises import COLUMNS, MARKS
from fitting import inference
from torch.nn import functional

from baton.language.runtime.body import MAX_TOKENS

SOFTNESS = 2.0  # so that a pupil also learns from its teacher how wrong a wrong passage is
LABEL_WEIGHT = 0.3  # of the labels, beside a teacher


class Pupil(Reader):
    max_tokens = MAX_TOKENS

    def judge(self, pairs, chunks=3):
        """For each question and marked text, a row of log-odds that is NaN where there is nothing to judge."""
        order = np.argsort([len(question) + len(text) for question, (text, _) in pairs])
        rows = [self._judge([pairs[n] for n in chunk]) for chunk in np.array_split(order, min(chunks, len(pairs)))]
        return torch.cat(rows)[torch.tensor(order.argsort())]

    def verdicts(self, exercises):
        """The rows of each exercise."""
        with inference(self):
            pairs = _pairs(exercises)
            rows = self.judge(pairs, chunks=1 + len(pairs) // 512).cpu().numpy()
        return np.split(rows, np.cumsum([len(exercise.texts) for exercise in exercises])[:-1])

    def exercise_loss(self, batch):
        logits, labels = self.judge(_pairs(batch)), torch.tensor(np.concatenate([each.labels for each in batch]))
        sizes = [len(each.texts) for each in batch]
        loss = _pointwise(logits, labels) + _answer_first(_lists(logits, sizes), _lists(labels, sizes))
        if batch[0].taught is None:
            return loss
        softened = logits / SOFTNESS
        taught = torch.tensor(np.concatenate([each.taught for each in batch])).float() / SOFTNESS
        ranks = _lists(softened, sizes).nan_to_num(-1e4).log_softmax(1)
        ranking = -(_lists(taught, sizes).nan_to_num(-1e4).softmax(1) * ranks).sum(1).mean()
        return LABEL_WEIGHT * loss + SOFTNESS * (2 * _pointwise(softened, taught.sigmoid()) + ranking)

    def _judge(self, pairs):
        tokens = self._tokens([question for question, _ in pairs], [text for _, (text, _) in pairs])
        states = self.body(**tokens).last_hidden_state
        first = states[:, 0].float()
        rows = torch.full((len(pairs), COLUMNS), torch.nan)
        rows[:, 0] = self.head(first, "answer")[:, 0]
        if "needed" in self.heads and any(offsets for _, (_, offsets) in pairs):
            marks = np.zeros((len(pairs), MARKS), np.int64)
            for row, encoding, (_, (_, offsets)) in zip(marks, tokens.encodings, pairs, strict=True):
                row[: len(offsets)] = [encoding.char_to_token(offset, 1) or 0 for offset in offsets[:MARKS]]
            marks = torch.tensor(marks)
            needed = self.head(states.gather(1, marks[..., None].expand(-1, -1, states.shape[-1])).float(), "needed")
            rows[:, 1] = self.head(first, "article")[:, 0]
            rows[:, 2:] = needed[..., 0].float().masked_fill(marks == 0, torch.nan)
        return rows


def _pairs(exercises):
    return [(exercise.question, text) for exercise in exercises for text in exercise.texts]


def _pointwise(logits, chances):
    """The three kinds of verdict count alike, however many there are of each."""
    known = ~(logits.isnan() | chances.isnan())
    losses = known * functional.binary_cross_entropy_with_logits(
        logits.nan_to_num(), chances.nan_to_num(), reduction="none"
    )
    parts = ((slice(0, 1), 1), (slice(1, 2), 0.5), (slice(2, None), 1))
    return sum(weight * losses[:, part].sum() / known[:, part].sum().clamp(min=1) for part, weight in parts)


def _lists(rows, sizes):
    """Whether each text answers, with a row for each exercise, padded with NaN."""
    places = np.arange(max(sizes))
    within = torch.tensor(places < np.array(sizes)[:, None])
    places = torch.tensor((np.cumsum(sizes) - sizes)[:, None] + places).clamp(max=len(rows) - 1)
    return rows[:, 0][places].masked_fill(~within, torch.nan)


def _answer_first(logits, labels):
    ranks = logits.masked_fill(labels.isnan(), -1e4).log_softmax(1)
    answering = labels == 1
    return -(ranks.masked_fill(~answering, -1e4).logsumexp(1) * answering.any(1)).mean()
