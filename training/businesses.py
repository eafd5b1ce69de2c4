"""Reads what `lessons.py` wrote, and finds the passages that a search would offer for each question."""

import gzip
import json
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import numpy as np
import torch

from baton.language.models import Window

OFFERED = 40
# As in knowledge/thresholds.py, which needs more libraries than a training machine may have.
HEADING_WEIGHT, ARTICLE_WEIGHT = 0.2, 0.25


@dataclass
class Question:
    named: list[str]  # a few wordings
    neutral: list[str]  # the same, with the neutral word for the product
    searched: str
    chinese: bool
    answers: list[list[int]]  # the places of a run of passages, for each part of the documents that answers
    near: int | None  # the passage that it was written for, if it is about a fictional business
    sentences: list[str]  # of its first passage
    wants_steps: bool
    keywords: list[list]  # some places, and their keyword scores
    offered: list[int] = field(default_factory=list)  # by the search, the best first

    @cached_property
    def answering(self):
        return sorted({place for run in self.answers for place in run})


@dataclass(eq=False)
class Business:
    name: str
    passages: list[dict]
    windows: list[list[int]]
    sections: list[int]  # of each passage
    articles: list[int]
    questions: list[Question]
    real: bool
    held_out: bool

    def heading(self, place, form="named"):
        return self.passages[place][form]["heading"]

    def text(self, place, form="named"):
        return f"{self.heading(place, form)}: {self.passages[place][form]['alone']}"

    def window(self, number, form="named"):
        places = self.windows[number]
        return Window(self.heading(places[0], form), tuple(self.passages[n][form]["in_window"] for n in places))

    @cached_property
    def window_of(self):
        return {place: number for number, places in enumerate(self.windows) for place in places}

    def search(self, encoder, english_only):
        """Fills in what is offered for each question."""
        places = range(len(self.passages))
        asked = encoder.encode([question.searched for question in self.questions])
        self.vectors = encoder.encode([self.text(place) for place in places])
        meaning, articles = asked @ self.vectors.T, torch.tensor(self.articles).expand(len(asked), -1)
        in_article = torch.full_like(meaning[:, :1], -1).repeat(1, max(self.articles) + 1)
        in_article = in_article.scatter_reduce(1, articles, meaning, "amax").gather(1, articles)
        headings = asked @ encoder.encode([self.heading(place) for place in places]).T
        totals = (meaning + HEADING_WEIGHT * headings + ARTICLE_WEIGHT * in_article).cpu().numpy()
        unread = np.array([english_only and passage["chinese"] for passage in self.passages])
        for question, total in zip(self.questions, totals, strict=True):
            best, scores = question.keywords
            total[best] += np.array(scores) - min(scores)
            question.offered = [n for n in np.argsort(-total)[:OFFERED].tolist() if not unread[n]]


def read_lessons(folder, english_only=True):
    lessons = json.loads(gzip.decompress((Path(folder) / "lessons.json.gz").read_bytes()))
    businesses = []
    for each in lessons["businesses"]:
        questions = [Question(**asked) for asked in each["questions"] if not (english_only and asked["chinese"])]
        if questions:
            businesses.append(Business(**each | {"questions": questions}))
    return lessons | {"businesses": businesses}
