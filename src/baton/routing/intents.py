"""The built-in intents, and the examples that teach them."""

import csv
import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path

from baton.knowledge.files import blamed_on, decode, read_bytes
from baton.knowledge.formats.sheets.reading import read_records
from baton.knowledge.problems import BadFileError
from baton.language import memo
from baton.language.languages import LANGUAGES, read_by
from baton.language.models import Models
from baton.language.text import clean, fold
from baton.routing.classifier import Example

FRONT_DESK = "front_desk"
PLEASANTRIES = ("greeting", "thanks")
# These come from what a message does (`acts.py`), and not from what it is about.
OPENERS = ("opener", "topic", "fault")
ABOUT_US = ("identity", "abilities", "range")
REMARKS = ("ack", "wait", "doubt", "puzzled")
DANGER, FRAUD, COMPLAINT, OBJECTION = "danger", "fraud", "complaint", "objection"
ALARMS = (DANGER, FRAUD)
NO_NEXT_STEP = "no_next_step"  # asked what comes next, at the end of an article
SOLVED = "solved"
SETTLED = "settled"  # solved, although the question was waiting for a person
# Each is answered by the phrase of its name.
CHAT = (*PLEASANTRIES, *OPENERS, *ABOUT_US, *REMARKS, NO_NEXT_STEP, SOLVED, SETTLED)
HUMAN = "human"
FOR_STAFF = (HUMAN, *ALARMS, COMPLAINT, OBJECTION)
TAKE_BACK = "take_back"
OFF_TOPIC = "off_topic"
LOOK_UPS = ("order_status", "invoice")
REQUESTS = ("refund", "warranty_claim")
ORDER_INTENTS = (*LOOK_UPS, *REQUESTS)
DESCRIPTIONS = {
    "greeting": "only says hello",
    "thanks": "only says thanks or goodbye",
    "human": "asks to talk to a person",
    "product_question": "features, use, care or a fault of a product",
    "warranty_question": "warranty terms, whether something is covered, repairs",
    "warranty_claim": "asks now to have their own item repaired or replaced",
    "billing_question": "rules on payment, delivery, returns and refunds",
    "order_status": "where their own order is",
    "invoice": "the invoice or amount of their own order",
    "refund": "asks now to have their own order refunded or cancelled",
    "take_back": "says that they do not want a refund or repair, or takes back a request for one",
}
_SAME_MESSAGE = 0.8


def built_in_examples(languages: Iterable[str], file: str = "examples.csv") -> list[Example]:
    return [example for code in languages for example in _built_in(LANGUAGES[code].folder / file)]


def built_in_texts(languages: Iterable[str]) -> list[str]:
    """What the classifiers encode of these languages' examples."""
    files = [LANGUAGES[code].folder / f"{name}.csv" for code in languages for name in ("examples", "acts", "leanings")]
    return list(dict.fromkeys(fold(example.text) for file in files for example in _built_in(file)))


@cache
def _built_in(path: Path) -> Sequence[Example]:
    with path.open(encoding="utf-8", newline="") as file:
        return [Example(row["text"], _intent(row["intent"])) for row in csv.DictReader(file)]


def routing_examples(own: Sequence[Example], described: Mapping[str, str], models: Models) -> list[Example]:
    """The shop's examples and its own intents' descriptions, with those built-in examples that they don't overrule."""
    own = [*own, *(Example(description, intent) for intent, description in described.items())]
    built_in = built_in_examples(read_by(models.families))
    if not own:
        return built_in
    ours, theirs = (memo.vectors(models.families[-1], [fold(e.text) for e in group]) for group in (built_in, own))
    cosines = ours @ theirs.T
    nearest = zip(built_in, cosines.argmax(axis=1), cosines.max(axis=1), strict=True)
    return [*own, *(e for e, n, cosine in nearest if cosine < _SAME_MESSAGE or own[n].intent == e.intent)]


def read_examples(
    path: Path, known: Collection[str] | None = None, required: Sequence[str] = ("text", "intent")
) -> list[Example]:
    """From a spreadsheet or JSON lines. With `known`, intents are matched to those names, and any other is an error."""
    with blamed_on(path):
        data = read_bytes(path)
        lines = path.suffix.lower() in (".jsonl", ".ndjson", ".json")
        examples = []
        for line, row in _json_lines(decode(data)) if lines else read_records(data, path.suffix, required):
            intent = row.get("intent") or None
            if not row.get("text"):
                raise BadFileError("has no `text`", line)
            if intent and known is not None:
                intent = _known(intent, known, line)
            examples.append(Example(row["text"], intent))
        return examples


def _known(name: str, known: Collection[str], line: int) -> str | None:
    spelled = {fold(intent).replace(" ", "_").replace("-", "_"): intent for intent in (*known, OFF_TOPIC)}
    if intent := spelled.get(fold(name).replace(" ", "_").replace("-", "_")):
        return _intent(intent)
    raise BadFileError(f"no specialist has the intent “{name}”; use one of {', '.join(known)}", line)


def _intent(name: str) -> str | None:
    return None if name == OFF_TOPIC else name


def _json_lines(text: str) -> list[tuple[int, dict[str, str]]]:
    rows = []
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            try:
                given = json.loads(line).items()
                rows.append((number, {key: clean(str(value)) for key, value in given if value is not None}))
            except (ValueError, AttributeError, RecursionError) as error:
                raise BadFileError("is not a JSON object with `text` and `intent`", number) from error
    return rows
