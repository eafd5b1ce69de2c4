"""Whether a sentence of a reply sounds like something done for one customer, by its likeness to examples."""

from collections.abc import Callable

from baton.language import lexicon
from baton.language.languages import read_by, while_listed
from baton.language.probes import probe


def for_one_customer(sentence: str, family: str) -> float:
    """In log-odds."""
    return _probe(family)(sentence)


@while_listed
def _probe(family: str) -> Callable[[str], float]:
    codes = read_by({"english", family})
    one, everyone = (lexicon.lines(name, codes) for name in ("favours.examples_for_one", "favours.examples_for_all"))
    return probe(family, one, everyone)
