"""Reads the small businesses in data/reader: Markdown with `Q:` (answered) and `N:` (near miss) lines."""

import re
import zlib
from dataclasses import dataclass, replace
from pathlib import Path

from baton.knowledge.catalogue import Catalogue, Names
from baton.knowledge.corpus import Corpus
from baton.knowledge.documents import make_revision
from baton.knowledge.formats import markdown
from baton.knowledge.metadata.fields import Metadata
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
    corpus: Corpus
    questions: list[Question]


def is_held_out(name):
    """One business in eight is never trained on, so that confidence can be calibrated on it."""
    return zlib.crc32(name.encode()) % 8 == 0


def read_shop(path, languages=("en", "zh")):
    text = path.read_text()
    names = re.match(r"product: *(.*)", text)
    aliases = {"P": [name.strip() for name in re.split("[,，、]", names[1])]} if names else {}
    catalogue = Catalogue(Names(aliases), Names({}))
    revisions, written = [], []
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
        marked = make_revision(
            f"{folder}/{path.name}", Metadata(document=str(len(revisions))), markdown.blocks("\n".join(lines))
        )
        plain = replace(marked, passages=tuple(replace(p, text=_MARK.sub("", p.text)) for p in marked.passages))
        revisions.append(plain)
        written.append([[line for mark in _MARK.findall(p.text) for line in asked[int(mark)]] for p in marked.passages])
    corpus = Corpus(revisions, catalogue, languages)
    questions = [
        Question(line[2:].strip(), entry, line[0] == "Q")
        for revision, lines in zip(revisions, written, strict=True)
        for entry in corpus.entries(revision)
        for line in lines[entry.number]
        if language_of(line[2:])
    ]
    return Shop(path.stem, corpus, questions)


def read_shops(held_out):
    return [read_shop(path) for path in shop_files(held_out)]


def shop_files(held_out):
    return [path for path in sorted(DATA.glob("reader/*.md")) if is_held_out(path.stem) == held_out]
