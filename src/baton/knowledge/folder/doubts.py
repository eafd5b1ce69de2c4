"""What must not be taken at its word: metadata that may close a file though it has an error, and half a file."""

import re

from rapidfuzz.distance import OSA

from baton.knowledge.documents import Revision
from baton.knowledge.formats.audiences import is_public_audience
from baton.knowledge.formats.unpublished import hides

# A key and its value in YAML, TOML or JSON, even with the colon left out or a quote left open.
_PAIR = re.compile(r"""(?m)(?:^|[{,])(?:[^\S\n]|["'*-])*+([\w-]++)(?=["'*]*+\s*+[:=]?[\s"'*\[-]*+([^\n,#"'\]}]*))""")
_SENTENCE_END = re.compile(r"[.!?。！？][\"'”’)）]*$")
_SAME_OPENING = 8  # characters


def may_close(metadata: str) -> bool:
    """Whether this text, valid or not, looks meant to keep its document from the public."""
    for key, value in _PAIR.findall(metadata):
        if OSA.distance(key.lower(), "audience") <= 2:
            if not is_public_audience(value):
                return True
        elif hides(key, value) or key.lower() == "password":
            return True
    return False


def breaks_off(new: Revision, old: Revision) -> bool:
    """Whether the new text stops in the middle of a passage that the old one goes on with."""
    if len(new.passages) > len(old.passages):
        return False
    last, whole = new.passages[-1].text, old.passages[len(new.passages) - 1].text
    if len(whole) <= len(last) + 1:
        return False
    if _SENTENCE_END.search(last):
        return whole.startswith(last) and whole[len(last)].isdigit()  # "€4." of "€4.50"
    # A finished sentence may have been reworded before the cut, as "lasts 24 months." is in "lasts 3".
    return whole.startswith(last[:_SAME_OPENING] if _SENTENCE_END.search(whole) else last)
