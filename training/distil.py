"""Trains the English reader: larger teachers learn from the labels, and the small reader from their mean verdict.

Usage: python training/distil.py FOLDER TEACHER|student    with FOLDER from lessons.py, and each TEACHER (1 to 3) first
"""

import copy
import json
import random
import sys
from pathlib import Path

import numpy as np
import torch
from cross_encoder import Reader
from fitting import fit, save
from sklearn.metrics import average_precision_score

from baton.language.body import WEIGHTS, Source
from baton.language.models import CROSS_ENCODERS

TEACHER = Source("cross-encoder/qnli-electra-base", "c7dea87c98b2269a935686c31336e97e837cbbeb")
TEACHER_RATES = {1: 4e-5, 2: 4e-5, 3: 3e-5}  # by seed
EPOCHS, LEARNING_RATE = 4, 2e-4


def batches(task, rows, size, rng):
    rows = rng.sample(rows, len(rows))
    return [(task, rows[n : n + size]) for n in range(0, len(rows), size)]


def verdicts(reader, pairs):
    reader.eval()
    with torch.no_grad(), torch.autocast(torch.get_default_device().type, torch.bfloat16):
        logits = [reader.read(pairs[n : n + 1024], "answer")[:, 0] for n in range(0, len(pairs), 1024)]
    return torch.cat(logits).float().cpu().numpy()


def report(reader, choices):
    """On businesses that it never saw: how well the verdict alone picks out the passages that answer."""
    logits = verdicts(reader, [(question, text) for question, texts, _ in choices if len(texts) > 1 for text in texts])
    labels = [answered and n == 0 for _, texts, answered in choices if len(texts) > 1 for n in range(len(texts))]
    print(f"average precision {average_precision_score(labels, logits):.4f}", flush=True)


def teach(folder, lessons, number):
    torch.manual_seed(number)
    teacher, learning_rate = Reader(TEACHER, ("answer",)), TEACHER_RATES[number]
    fit(teacher, batches("answer", lessons["choices"], 40, random.Random(number)), learning_rate, lambda: None)
    report(teacher, lessons["held_out"])
    np.save(folder / f"teacher-{number}.npy", verdicts(teacher, lessons["pairs"]))


def learn(folder, lessons):
    torch.manual_seed(0)
    rng, source = random.Random(0), CROSS_ENCODERS["english"]
    taught = np.mean([np.load(folder / f"teacher-{number}.npy") for number in TEACHER_RATES], axis=0)
    rows = [(*pair, verdict) for pair, verdict in zip(lessons["pairs"], taught.tolist(), strict=True)]
    student, steps = Reader(source, ("answer", "start")), []
    published = copy.deepcopy(student.body.state_dict())
    for _ in range(EPOCHS):
        epoch = batches("taught", rows, 256, rng) + batches("start", lessons["messages"], 128, rng)
        steps += rng.sample(epoch, len(epoch))
    fit(student, steps, LEARNING_RATE, lambda: None)
    report(student, lessons["held_out"])
    save(WEIGHTS / source.trained, student, published, levels=15)


def main(folder, who):
    lessons = json.loads((Path(folder) / "lessons.json").read_text())
    learn(Path(folder), lessons) if who == "student" else teach(Path(folder), lessons, int(who))


if __name__ == "__main__":
    main(*sys.argv[1:])
