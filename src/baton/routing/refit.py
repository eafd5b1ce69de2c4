"""Refits the classifier with staff's corrections, and scores it against the one in use.

It runs in a process of its own, at low priority: a fit holds the interpreter's lock for longer than a turn takes.
"""

import asyncio
import os
import pickle
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from baton.language import memo
from baton.language.languages import read_by
from baton.language.models import Models
from baton.language.text import fold
from baton.routing.classifier import THRESHOLD, Classifier, Example
from baton.routing.intents import OFF_TOPIC, built_in_examples, routing_examples

_PATIENCE_SECONDS = 1800
_NICER = 5  # a third of a turn's share of a busy core; at 10, a fit took minutes there
_LOST_SHOWN = 10


class RefitFailedError(OSError):
    """The process that fits did not finish. The classifier in use stays."""


@dataclass(frozen=True)
class Lesson:
    examples: Sequence[Example]  # the shop's own, and the corrections
    described: Mapping[str, str]
    models: Models
    rival: Classifier | None = None  # fitted on some of those examples; with none, nothing is scored
    threshold: float = THRESHOLD


@dataclass(frozen=True)
class Trial:
    held_out: int
    old_right: int
    new_right: int
    lost: Sequence[Mapping[str, str]]  # built-in examples, so this holds no customer's words

    @property
    def passed(self) -> bool:
        return self.new_right >= self.old_right


async def refit(lesson: Lesson) -> tuple[Classifier, Trial | None]:
    given, pipe = await asyncio.to_thread(pickle.dumps, lesson), asyncio.subprocess.PIPE
    program = f"from {__name__} import main; main()"
    child = await asyncio.create_subprocess_exec(sys.executable, "-P", "-c", program, stdin=pipe, stdout=pipe)
    try:
        with suppress(ProcessLookupError, AttributeError):  # Windows has no `setpriority`
            os.setpriority(os.PRIO_PROCESS, child.pid, min(19, os.getpriority(os.PRIO_PROCESS, 0) + _NICER))
        fitted, _ = await asyncio.wait_for(child.communicate(given), _PATIENCE_SECONDS)
    finally:
        if child.returncode is None:
            child.kill()
            await child.wait()
    if child.returncode:
        raise RefitFailedError(f"refitting the classifier ended with status {child.returncode}")
    done: tuple[Classifier, Trial | None] = await asyncio.to_thread(pickle.loads, fitted)
    return done


def main() -> None:
    lesson: Lesson = pickle.load(sys.stdin.buffer)
    with memo.unkept():  # corrections are customers' words, and erasure could not reach them in the cache
        examples = routing_examples(lesson.examples, lesson.described, lesson.models)
        new = Classifier(examples, lesson.models, lesson.threshold)
    pickle.dump((new, lesson.rival and compare(lesson.rival, new, lesson)), sys.stdout.buffer)


def compare(old: Classifier, new: Classifier, lesson: Lesson) -> Trial:
    languages = read_by(lesson.models.families)
    built_in = built_in_examples(languages, "held-out.csv")
    fitted_on = {fold(example.text) for example in (*lesson.examples, *built_in_examples(languages))}
    total, old_right, new_right, lost = 0, 0, 0, []
    for example in built_in:
        if fold(example.text) in fitted_on:
            continue
        before, after = _choice(old, example.text), _choice(new, example.text)
        # The built-in labels know nothing of a specialist that the shop has added for some of these questions.
        if (example.intent or "").endswith("_question") and {before, after} & lesson.described.keys():
            continue
        total += 1
        old_right += before == example.intent
        new_right += after == example.intent
        if before == example.intent != after:
            lost.append({"text": example.text, "intent": example.intent or OFF_TOPIC, "got": after or OFF_TOPIC})
    return Trial(total, old_right, new_right, lost[:_LOST_SHOWN])


def _choice(classifier: Classifier, text: str) -> str | None:
    return classifier.predict(text).intent
