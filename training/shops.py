"""Reads the small businesses in data/reader: Markdown with `Q:` (answered) and `N:` (near miss) lines."""

import re
import zlib
from dataclasses import dataclass, replace
from pathlib import Path

from baton.knowledge.catalogue import Catalogue, Names
from baton.knowledge.documents import Metadata, make_revision
from baton.knowledge.entries import entries_of
from baton.knowledge.formats import markdown
from baton.knowledge.index import Index
from baton.language.models import Models
from baton.language.text import language_of

DATA = Path(__file__).parent / "data"
_MARK = re.compile(r" ?⟦(\d+)⟧")


@dataclass
class Question:
    text: str
    entry: object  # the passage that it was written for
    answered: bool


@dataclass
class Shop:
    name: str
    catalogue: Catalogue
    index: Index
    questions: list[Question]


def is_held_out(name):
    """One business in eight is never trained on, so that confidence can be calibrated on it."""
    return zlib.crc32(name.encode()) % 8 == 0


def read_shop(path):
    text = path.read_text()
    names = re.match(r"product: *(.*)", text)
    aliases = {"P": [name.strip() for name in re.split("[,，、]", names[1])]} if names else {}
    catalogue = Catalogue(Names(aliases), Names({}))
    entries, questions = [], []
    for folder, body in re.findall(r"(?ms)^# (product|warranty|billing)[:：] *(.*?)(?=^# |\Z)", text):
        lines, asked = [], {}
        for line in f"# {body}".splitlines():
            if line[:2] not in ("Q:", "N:"):
                lines.append(line)
                continue
            if len(lines) not in asked:
                # A mark survives parsing, and so ties the questions to whichever passage the line ends up in.
                lines[-1] = re.sub(r"( *\|)? *$", rf" ⟦{len(lines)}⟧\1", lines[-1], count=1)
            asked.setdefault(len(lines), []).append(line)
        marked = make_revision(f"{folder}/{path.name}", Metadata(), markdown.blocks("\n".join(lines)))
        plain = replace(marked, passages=tuple(replace(p, text=_MARK.sub("", p.text)) for p in marked.passages))
        for entry in entries_of(plain, catalogue):
            entries.append(entry)
            for mark in _MARK.findall(marked.passages[entry.number].text):
                questions += [Question(line[2:].strip(), entry, line[0] == "Q") for line in asked[int(mark)]]
    questions = [question for question in questions if language_of(question.text)]
    return Shop(path.stem, catalogue, Index(entries, Models(multilingual=True)), questions)


def read_shops(held_out):
    return [read_shop(path) for path in sorted(DATA.glob("reader/*.md")) if is_held_out(path.stem) == held_out]
