"""Reads the real help centres that benchmarks/fetch_sites.py made from data/sites, each with its questions.

A question names the lines of the source that answer it. The passages with those lines' words are its answers.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from pathlib import Path

from baton.knowledge.catalogue import Catalogue, Names
from baton.knowledge.corpus import Corpus
from baton.knowledge.entries import Entry
from baton.knowledge.finding.finder import Inquiry
from baton.knowledge.folder.reading import Folder
from baton.knowledge.force import Scope

CATALOGUE = Catalogue(Names({}), Names({}))
# No reader is trained on these, so that confidence can be calibrated on them.
HELD_OUT = ("farmbot", "login-gov", "monome", "mycrypto", "netbird", "sendgrid", "start9")
_SHARED = 0.6  # of the word pairs in the shorter of a passage and a range of lines
_RANGE = re.compile(r"\s*(.*?)\s*(\d+)(?:-(\d+))?\s*")
_ADDRESS_OR_TAG = re.compile(r"\]\([^)]*\)|<[^>]*>")


@dataclass
class Asked:
    kind: str  # how, fix, fact, yesno or none
    text: str
    lines: list[tuple[str, int, int]]  # a file with its first and last line, for each place that answers it
    answers: Sequence[list[Entry]] = ()  # the same places, as passages

    @property
    def wants_steps(self):
        return self.kind in ("how", "fix")


@dataclass
class Site:
    name: str
    corpus: Corpus
    questions: list[Asked]

    def inquiry(self, question):
        return Inquiry(self.corpus, question.text, Scope(date.max), None)


def read_questions(root):
    article = ""
    for line in (root / "questions.txt").read_text().splitlines():
        if line.startswith("@"):
            article = line[1:].strip()
        elif " | " in line:
            kind, text, *places = line.split(" | ")
            ranges = [_RANGE.fullmatch(place).groups() for field in places for place in field.split(";")]
            yield Asked(kind, text, [(path or article, int(first), int(last or first)) for path, first, last in ranges])


def read_site(root, languages=("en",)):
    corpus = Corpus(Folder(root / "knowledge", CATALOGUE, ["product"]).read()[0], CATALOGUE, languages)
    entries = {revision.path: corpus.entries(revision) for revision in corpus.revisions}
    questions = list(read_questions(root))
    for question in questions:
        runs = (_within(root / "knowledge" / path, entries.get(path, ()), *lines) for path, *lines in question.lines)
        question.answers = list(filter(None, runs))
    # An answer may be lost with a sentence whose value only the site's own code could fill in.
    return Site(root.name, corpus, [question for question in questions if question.answers or not question.lines])


def read_sites(folder, held_out):
    return [read_site(root) for root in sorted(Path(folder).iterdir()) if (root.name in HELD_OUT) == held_out]


def _within(path, entries, first, last):
    """The stretch of passages that best matches the lines. An article may say the same words again elsewhere."""
    wanted = _pairs("\n".join(path.read_text().split("\n")[first - 1 : last]))
    stretches = []
    for entry in entries:
        own = _pairs(entry.passage.text)
        if own and len(own & wanted) >= _SHARED * min(len(own), len(wanted)) > 0:
            if not stretches or entry.number - stretches[-1][-1].number > 2:
                stretches.append([])
            stretches[-1].append(entry)
    best = max(stretches, key=lambda run: len(wanted & _pairs(" ".join(e.passage.text for e in run))), default=[])
    seen, kept = set(), []
    for entry in sorted(best, key=lambda entry: -len(wanted & _pairs(entry.passage.text))):
        if new := wanted & _pairs(entry.passage.text) - seen:
            seen |= new
            kept.append(entry)
    return sorted(kept, key=lambda entry: entry.number)


def _pairs(text):
    return set(pairwise(re.findall(r"\w+", _ADDRESS_OR_TAG.sub("", text).lower())))
