"""Exercises for the English readers: a question, some passages or windows, and what the labels say of each."""

from dataclasses import dataclass

import numpy as np

MARKS = 14  # passages of a window that are judged one by one; few windows have more
COLUMNS = 2 + MARKS  # whether it answers, whether its article does, and whether each passage is needed
_GOOD_PART = 0.25  # of an answer's characters


@dataclass
class Exercise:
    """The texts that answer come first, and then the others as the search ranked them."""

    kind: str  # passages or windows
    question: str
    texts: list[tuple[str, list[int]]]  # each with the offsets of its marks
    labels: np.ndarray  # a row of COLUMNS for each text, NaN where the labels do not say
    taught: np.ndarray | None = None  # the teacher's log-odds, in the same shape

    def some(self, count, rng):
        """Two that answer at most, the hardest of the rest, and a few at random."""
        answering = np.flatnonzero(self.labels[:, 0] == 1).tolist()
        rest = np.flatnonzero(self.labels[:, 0] == 0).tolist()
        rows = rng.sample(answering, min(2, len(answering)))
        hardest = (count - len(rows) + 1) // 2
        rows += rest[:hardest] + rng.sample(rest[hardest:], min(count - len(rows) - hardest, len(rest[hardest:])))
        return Exercise(self.kind, self.question, [self.texts[n] for n in rows], self.labels[rows])


def exercises(business, foreign, rng):
    """`foreign` has, for each question, the nearest passages of other businesses. They are free hard examples."""
    for question, others in zip(business.questions, foreign, strict=True):
        for wording in rng.sample(range(len(question.named)), 1 if business.real else 2):
            # Customers also call a product by a word that the catalogue lacks.
            form = "named" if rng.random() < 0.2 else "neutral"
            yield _passages(business, question, getattr(question, form)[wording], form, others, rng)
        if business.real or rng.random() < 0.6:
            yield _windows(business, question, rng.choice(getattr(question, form)), form)


def unlabelled(question, texts):
    return Exercise("passages", question, [(text, []) for text in texts], _rows([[]] * len(texts)))


def labelled(question, text, answered):
    return Exercise("passages", question, [(text, [])], _rows([[answered]]))


def _passages(business, question, wording, form, foreign, rng):
    own = [place for place in question.offered if place in question.answering][:2]
    own += rng.sample(question.answering, min(1, len(question.answering))) + [question.near] * (not business.real)
    places = list(dict.fromkeys([*own, *question.offered[: 10 if business.real else 2]]))
    places += [n for n in rng.sample(question.offered[2:10], min(2, len(question.offered[2:10]))) if n not in places]
    labels = [[_label(business, question, [place], place in question.answering)] for place in places]
    texts = [business.text(place, form) for place in places]
    texts += [other.text(place, "neutral") for other, place in rng.sample(foreign, min(2, len(foreign)))]
    if len(question.sentences) > 1:  # the reader also judges one sentence of a passage
        first = question.answers[0][0] if question.answers else question.near
        texts.append(f"{business.heading(first, form)}: {rng.choice(question.sentences)}")
    return Exercise(
        "passages", wording, [(text, []) for text in texts], _rows(labels + [[]] * (len(texts) - len(places)))
    )


def _windows(business, question, wording, form):
    window_of, needed = business.window_of, set(question.answering)
    articles = {business.articles[place] for place in needed}
    own = list(
        dict.fromkeys(window_of[place] for place in (question.answering or [question.near]) if place is not None)
    )
    offered = list(dict.fromkeys(window_of[place] for place in question.offered))[: 12 if business.real else 3]
    # What stands next to the answer teaches where a quote ends.
    beside = [n for n in (own[0] - 1, own[-1] + 1) if 0 <= n < len(business.windows)] if own and business.real else []
    numbers = list(dict.fromkeys([*own[:4], *offered[:3], *beside, *offered[3:]]))
    rows = []
    for places in (business.windows[number] for number in numbers):
        share = max(
            (_size(business, set(run) & set(places)) / _size(business, run) for run in question.answers), default=0
        )
        begins = any(run[0] in places for run in question.answers) and question.wants_steps
        answers = np.nan if 0 < share < _GOOD_PART and not begins else _label(business, question, places, share > 0)
        in_article = business.articles[places[0]] in articles if business.real else np.nan
        rows.append([answers, in_article, *(place in needed for place in places[:MARKS])])
    return Exercise("windows", wording, [business.window(number, form).marked() for number in numbers], _rows(rows))


def _label(business, question, places, answers):
    """The rest of a procedure's section is neither right nor wrong, since its quote would hold the steps."""
    beside_steps = question.wants_steps and business.sections[places[0]] in {
        business.sections[n] for n in question.answering
    }
    return np.nan if beside_steps and not answers else answers


def _size(business, places):
    return sum(len(business.passages[place]["named"]["in_window"]) + 1 for place in places)


def _rows(values):
    rows = np.full((len(values), COLUMNS), np.nan, np.float32)
    for row, own in zip(rows, values, strict=True):
        row[: len(own)] = own
    return rows
