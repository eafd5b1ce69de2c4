"""The documents and messages that every contender gets."""

import re
import shutil
from itertools import cycle, islice

import yaml
from harness import SPECIALISTS

from baton.features.evaluation.cases import read_cases
from baton.language.text import language_of

TOPICS = {1: "one topic", 2: "two topics"}
# For the demo shop: each question's specialist, and words that its answer must hold.
SCRIPTED = (
    ("product", "Is the X1 rated for swimming?", "IPX4"),
    ("warranty", "Is damage from water covered?", "not repaired free of charge"),
    ("billing", "Do you accept PayPal?", "bank transfer"),
    ("product", "The screen freezes, which buttons do I hold?", "12 seconds"),
    ("warranty", "How many days does a repair normally take at the workshop?", "10 working days"),
    ("billing", "When does a refund reach my original payment method?", "7 working days"),
)
# Cases that need documents. Greetings, orders and requests for a person are cheaper for Baton, so they are left out.
_KINDS = ("fact", "two_topics", "version", "conflict", "no_conflict", "unanswerable")


def documents(shop):
    """Each Markdown file's path, front matter and body."""
    for path in sorted(shop.glob("knowledge/*/**/*.md")):
        front, body = re.fullmatch(r"(?s)(?:---\n(.*?)\n---\n)?(.*)", path.read_text(encoding="utf-8")).groups()
        about = {"document": path.stem, "version": "", **(yaml.load(front or "", yaml.BaseLoader) or {})}
        yield path, {**about, "folder": path.relative_to(shop).parts[1]}, body


def folders(shops):
    """The paragraphs in each specialist's folder, but for documents that are internal or have been replaced."""
    found = {name: {} for name in SPECIALISTS}
    listed = [(shop, about, body) for shop in shops for _, about, body in documents(shop)]
    for shop, about, body in sorted(listed, key=lambda each: each[1].get("effective_from", "")):
        if about["folder"] in found and about.get("audience") != "internal":
            source = {name: about[name] for name in ("document", "version")}
            paragraphs = [text.strip() for text in body.split("\n\n") if text.strip() and not text.startswith("#")]
            which = (shop, about["document"], language_of(body), str(about.get("regions")))
            found[about["folder"]][which] = [{**source, "text": text} for text in paragraphs]
    return {name: [passage for each in held.values() for passage in each] for name, held in found.items()}


def in_english(shop, into):
    """A copy of the workspace that serves English alone, without its documents in other languages."""
    copy = shutil.copytree(shop, into / shop.name, ignore=shutil.ignore_patterns(".baton"))
    settings = copy / "baton.yaml"
    kept = re.sub(r"(?m)^languages:.*\n(?:\s*-.*\n)*", "", settings.read_text(encoding="utf-8"))
    settings.write_text(kept, encoding="utf-8")
    for path, about, body in list(documents(copy)):
        if about.get("language", language_of(body)) != "en":
            path.unlink()
    return copy


def scripted_messages(topics, count):
    """The questions take turns, so that no conversation asks one three times: Baton would fetch a person."""
    groups = [SCRIPTED[start : start + topics] for start in range(0, len(SCRIPTED), topics)]
    return [
        {
            "text": " ".join(question for _, question, _ in group),
            "parts": [{"specialist": to, "question": question} for to, question, _ in group],
            "expected": [words for _, _, words in group],
        }
        for group in islice(cycle(groups), count)
    ]


def real_messages(shops, language):
    """The opening messages of the shops' cases, each once, by how many specialists they need. The shops take turns."""
    listed = [(n, message) for shop in shops for n, message in enumerate(_openings(shop, language))]
    unique = {message["text"]: message for _, message in sorted(listed, key=lambda each: each[0])}
    return {topics: [each for each in unique.values() if len(each["parts"]) == topics] for topics in TOPICS}


def _openings(shop, language):
    folder_of = {about["document"]: about["folder"] for _, about, _ in documents(shop)}
    for case in read_cases(shop / "cases.yaml"):
        turn = case.turns[0]
        cited = [[folder_of.get(name.partition("@")[0]) for name in entry] for entry in turn.cites]
        needed = [next((folder for folder in entry if folder in SPECIALISTS), None) for entry in cited]
        if case.kind in _KINDS and language_of(turn.say) == language and None not in needed:
            yield {
                "shop": str(shop),
                "text": turn.say,
                "parts": [{"specialist": to, "question": turn.say} for to in dict.fromkeys(needed or ["product"])],
                "customer": case.customer,
                "today": case.today and case.today.isoformat(),
                "case": turn.model_dump(),
            }


def load(name, messages, conversations=1, turns_in_each=1):
    return {"name": name, "messages": messages, "conversations": conversations, "turns_in_each": turns_in_each}
