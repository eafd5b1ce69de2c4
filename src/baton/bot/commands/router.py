"""`baton router test`."""

import json
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import mean

from baton.knowledge.problems import Problem, WorkspaceError
from baton.language.languages import use_languages
from baton.language.models import Models
from baton.routing.classifier import Classifier, Prediction
from baton.routing.intents import read_examples


def test_router(train: Path, test: Path, languages: Sequence[str], output: Path | None) -> None:
    examples, tests = read_examples(train), read_examples(test, required=("text",))
    if not any(example.intent for example in examples):
        raise WorkspaceError(Problem(str(train), 1, "has no row with an `intent`"))
    started = time.perf_counter()
    use_languages(languages)
    classifier = Classifier(examples, Models.of(languages))
    fitted = time.perf_counter()
    predictions = [classifier.predict(example.text) for example in tests]
    each = (time.perf_counter() - fitted) * 1000 / max(1, len(tests))
    if output:
        rows = ({"intent": p.intent, "best": p.best, "confidence": round(p.confidence, 4)} for p in predictions)
        output.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), encoding="utf-8")
    print(f"Fitted on {len(examples):,} examples in {fitted - started:.1f} s; {len(tests):,} tests, {each:.1f} ms each")
    _print_accuracy([(example.intent, prediction) for example, prediction in zip(tests, predictions, strict=True)])


def _print_accuracy(pairs: Sequence[tuple[str | None, Prediction]]) -> None:
    """Each pair is the right intent, which is None for a message that is out of scope, and what was predicted."""
    inside = [(intent, prediction) for intent, prediction in pairs if intent]
    if not inside:
        return
    print(f"In-scope accuracy, top choice:   {mean(intent == p.best for intent, p in inside):.1%}")
    print(f"In-scope accuracy, at threshold: {mean(intent == p.intent for intent, p in inside):.1%}")
    if outside := [prediction for intent, prediction in pairs if not intent]:
        print(f"Out-of-scope recall:             {mean(p.intent is None for p in outside):.1%}")
    print(f"Overall accuracy, at threshold:  {mean(intent == p.intent for intent, p in pairs):.1%}")
    for (intent, taken), count in Counter((i, p.best) for i, p in inside if i != p.best).most_common(5):
        print(f"  {count} × {intent} taken for {taken}")
