"""Whether a sentence of a reply sounds like something done for one customer, by its likeness to examples."""

from typing import Any

from baton.language import lexicon, memo
from baton.language.languages import read_by, while_listed
from baton.language.models import encoder


def for_one_customer(sentence: str, family: str) -> float:
    """In log-odds."""
    return float(_probe(family).decision_function([encoder(family).vector(sentence)])[0])


@while_listed
def _probe(family: str) -> Any:
    from sklearn.linear_model import LogisticRegression  # slow to import

    codes = read_by({"english", family})
    one, everyone = (lexicon.lines(name, codes) for name in ("favours.examples_for_one", "favours.examples_for_all"))
    return LogisticRegression(C=10).fit(memo.vectors(family, one + everyone), [1] * len(one) + [0] * len(everyone))
