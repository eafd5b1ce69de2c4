"""A document may strike a statement out of one version of another, which is how a conflict ends without editing it."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from baton.knowledge.documents import Revision
from baton.knowledge.passages import Passage


def struck(revisions: Sequence[Revision]) -> list[Revision]:
    """A revision that loses a statement is a new object under the same id, and its passages keep their numbers."""
    quotes: dict[tuple[str, str], list[str]] = defaultdict(list)
    for strike in (strike for revision in revisions for strike in revision.strikes_out):
        quotes[strike.document, strike.version].append(strike.quote)
    return [
        replace(revision, passages=tuple(_without(passage, gone) for passage in revision.passages))
        if (gone := quotes.get((revision.document, revision.version)))
        else revision
        for revision in revisions
    ]


def _without(passage: Passage, quotes: Sequence[str]) -> Passage:
    text = passage.text
    for quote in quotes:
        # "Returns are free." is not in "No returns are free.", so only whole statements go.
        text = re.sub(
            rf"(?m)(?:^ *(?:[-*•] |\d+\. )?|(?<=[.!?。！？:：\"”)）]) *){re.escape(quote)}(?![a-z0-9])", "", text
        )
    if text == passage.text:
        return passage
    text = re.sub(r"\n{2,}", "\n", text).strip()
    return replace(passage, text=text, quotable=passage.quotable and bool(text) and not text.endswith((":", "：")))
