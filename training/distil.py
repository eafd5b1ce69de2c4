"""Trains the two English readers: a larger teacher learns from the labels, and they learn from its verdicts.

Usage: python training/distil.py FOLDER teacher|english|windows    with FOLDER from lessons.py, and the teacher first
"""

import copy
import pickle
import random
import sys
from pathlib import Path

import numpy as np
import torch
from businesses import read_lessons
from encoder import Encoder
from exercises import exercises, labelled, unlabelled
from fitting import fit, save
from pupil import Pupil
from sklearn.metrics import average_precision_score

from baton.language.models import CROSS_ENCODERS, ENCODERS, LARGE_INFERENCE
from baton.language.runtime.body import WEIGHTS

WINDOW_TASKS = ("answer", "article", "needed")
TEACHER_EPOCHS, TEACHER_RATE = 2, 5e-5
TEACHER_SEES = {"windows": (32, 6), "passages": (128, 3)}  # exercises in a batch, and texts of each
EPOCHS = 3
PUPILS = {
    "english": {"kind": "passages", "tasks": ("answer", "start"), "batch": 48, "rate": 2e-4, "levels": 15},
    "windows": {"kind": "windows", "tasks": WINDOW_TASKS, "batch": 24, "rate": 2e-4, "levels": 15},
}


def set_exercises(lessons):
    """Those to learn from, and those of held-out real sites and fictional businesses."""
    rng, encoder, businesses = random.Random(0), Encoder(ENCODERS["english"]), lessons["businesses"]
    for business in businesses:
        business.search(encoder, english_only=True)
    shops = [business for business in businesses if not business.real and not business.held_out]
    shelf = [(shop, place) for shop in shops for place, passage in enumerate(shop.passages) if not passage["chinese"]]
    vectors = torch.cat([shop.vectors[torch.tensor([not p["chinese"] for p in shop.passages])] for shop in shops])

    def nearest(texts):
        return [[shelf[n] for n in row] for row in (encoder.encode(texts) @ vectors.T).topk(12).indices.tolist()]

    found = {"taught": [], "real sites": [], "fictional businesses": []}
    for business in businesses:
        near = nearest([question.searched for question in business.questions])
        foreign = [[] if business.real else [each for each in own if each[0] is not business] for own in near]
        use = ("real sites" if business.real else "fictional businesses") if business.held_out else "taught"
        found[use] += exercises(business, foreign, rng)
    for text, near in zip(lessons["general"], nearest(lessons["general"]), strict=True):
        found["taught"].append(unlabelled(text, [shop.text(place, "neutral") for shop, place in near[:8]]))
    found["taught"] += [labelled(question, texts[0], answered) for question, texts, answered in lessons["single"]]
    return found


def batches(task, rows, size, rng):
    rows = rng.sample(rows, len(rows))
    return [(task, rows[n : n + size]) for n in range(0, len(rows), size)]


def report(reader, found, kind):
    """On businesses that it never saw: how often its first choice answers, and how well it knows when."""
    for name in ("real sites", "fictional businesses"):
        own = [exercise for exercise in found[name] if exercise.kind == kind]
        chosen = []
        for exercise, rows in zip(own, reader.verdicts(own), strict=True):
            labels = exercise.labels[:, 0]
            best = np.where(np.isnan(labels), -np.inf, rows[:, 0]).argmax()
            chosen.append((labels[best] == 1, rows[best, 0], (labels == 1).any()))
        right, verdicts, answerable = np.array(chosen).T
        precision = average_precision_score(right, verdicts)
        print(f"{name}, {kind}: first {right.sum() / answerable.sum():.3f}, precision {precision:.3f}", flush=True)


def teach(folder, found):
    rng, teacher, steps = random.Random(0), Pupil(LARGE_INFERENCE, WINDOW_TASKS), []
    for _ in range(TEACHER_EPOCHS):
        epoch = []
        for kind, (size, count) in TEACHER_SEES.items():
            own = [each.some(count, rng) for each in found["taught"] if each.kind == kind]
            epoch += batches("exercise", [each for each in own if each.texts], size, rng)
        steps += rng.sample(epoch, len(epoch))
    fit(teacher, steps, TEACHER_RATE)
    for kind in TEACHER_SEES:
        report(teacher, found, kind)
        own = [exercise for exercise in found["taught"] if exercise.kind == kind]
        np.savez_compressed(folder / f"{kind}.npz", np.concatenate(teacher.verdicts(own)).astype(np.float16))


def learn(folder, found, name):
    rng, source, course = random.Random(0), CROSS_ENCODERS[name], PUPILS[name]
    own = [exercise for exercise in found["taught"] if exercise.kind == course["kind"]]
    taught = np.load(folder / f"{course['kind']}.npz")["arr_0"]
    for exercise, rows in zip(own, np.split(taught, np.cumsum([len(each.texts) for each in own])[:-1]), strict=True):
        exercise.taught = rows
    pupil, steps = Pupil(source, course["tasks"]), []
    published = copy.deepcopy(pupil.body.state_dict())
    for _ in range(EPOCHS):
        epoch = batches("exercise", own, course["batch"], rng)
        epoch += batches("start", found["messages"], 128, rng) if "start" in course["tasks"] else []
        steps += rng.sample(epoch, len(epoch))
    fit(pupil, steps, course["rate"])
    save(WEIGHTS / source.trained, pupil, published, course["levels"])
    report(pupil, found, course["kind"])


def main(folder, who):
    torch.manual_seed(0)
    folder = Path(folder)
    if who == "teacher":
        lessons = read_lessons(folder)
        found = set_exercises(lessons) | {"messages": lessons["messages"]}
        (folder / "exercises.pickle").write_bytes(pickle.dumps(found))
        teach(folder, found)
    else:
        learn(folder, pickle.loads((folder / "exercises.pickle").read_bytes()), who)


if __name__ == "__main__":
    main(*sys.argv[1:])
