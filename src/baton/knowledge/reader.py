"""How likely a passage is to answer a question: the cross-encoder's verdict and a few other signals, calibrated."""

import json
import math
import re
from collections.abc import Sequence
from functools import cache

from baton.knowledge.index import Candidate, Index
from baton.knowledge.query import Query
from baton.language.body import WEIGHTS
from baton.language.models import cross_encoder
from baton.language.quantities import quantities
from baton.language.text import codes, fold, terms

CALIBRATION = WEIGHTS / "confidence.json"
_ASKS_FOR_NUMBER = re.compile(
    r"\bhow (?:long|many|much|heavy|big|far|often|soon|tall|wide|fast|hot|loud|old)|\bwhat (?:time|temp|size)"
    r"|多[少久长大重远高宽]|几[天个年岁点分小周次]"
)


def verdicts(index: Index, query: Query, texts: Sequence[tuple[str, str]]) -> list[float]:
    """The cross-encoder's log-odds for each (language, text), from the family that suits the pair."""
    found: dict[int, float] = {}
    for family in index.models.families:
        own = [n for n, (language, _) in enumerate(texts) if index.models.family(query.language, language) == family]
        found.update(zip(own, cross_encoder(family).answers(query.text, [texts[n][1] for n in own]), strict=True))
    return [found[n] for n in range(len(texts))]


def signals(index: Index, query: Query, candidate: Candidate, verdict: float) -> dict[str, float]:
    passage = candidate.entry.passage
    text, asked = fold(passage.with_headings), fold(query.keywords)
    wanted, present = set(terms(asked)), set(terms(text))
    weight = 4 + sum(map(index.rarity, wanted))
    across = candidate.entry.revision.language != query.language
    multilingual = index.models.family(query.language, candidate.entry.revision.language) != "english"
    quoted, offered = codes(asked), codes(text)
    return {
        "verdict": verdict,
        "multilingual": multilingual,
        "across": across,
        "meaning": candidate.meaning,
        "place": math.log1p(candidate.place),
        "behind": candidate.behind,
        "keywords": candidate.keywords,
        "unknown": 0 if across else sum(index.rarity(term) for term in wanted if not index.has(term)) / weight,
        "elsewhere": 0 if across else sum(index.rarity(term) for term in wanted - present if index.has(term)) / weight,
        # A document that is titled by customers' questions was written because they keep coming.
        "often_asked": bool(passage.headings) and passage.headings[0].endswith(("?", "？")),
        "code_found": bool(quoted & offered),
        "code_missing": bool(quoted) and not quoted & offered,
        "number_missing": _ASKS_FOR_NUMBER.search(asked) is not None and not quantities(passage.text),
    }


def decision_for(found: dict[str, float]) -> str:
    """Each reader's verdict has its own scale, and needs the other signals to its own degree."""
    return "multilingual_answer" if found["multilingual"] else "answer"


def calibrated(decision: str, found: dict[str, float]) -> float:
    """A probability from signals, by the weights that `training/calibrate.py` fitted for the decision."""
    weights = calibration()[decision]
    return 1 / (1 + math.exp(-weights["bias"] - sum(weights.get(name, 0) * value for name, value in found.items())))


@cache
def calibration() -> dict[str, dict[str, float]]:
    return dict(json.loads(CALIBRATION.read_text()))
