"""Finds the sentences of a passage that a text does not say again in full.

Any word may be a condition, as "unopened" is, and an inference model takes a statement to imply its narrower forms.
So no model is asked, and a sentence that is said in other words counts as left out.
"""

from baton.knowledge.catalogue import Catalogue
from baton.knowledge.support.figures import figures
from baton.language import lexicon
from baton.language.clauses import content
from baton.language.negation import denies
from baton.language.text import sentences


def left_out(text: str, passage: str, catalogue: Catalogue) -> list[str]:
    words, numbers = content(text), figures(text, catalogue)

    def is_said(sentence: str) -> bool:
        has_numbers = all(
            any(theirs.same(ours) and (theirs.bound, theirs.per) == (ours.bound, ours.per) for ours in numbers)
            for theirs in figures(sentence, catalogue)
        )
        return content(sentence) <= words and has_numbers and _small_words(sentence) <= _small_words(text)

    return [sentence for sentence in sentences(passage) if not is_said(sentence)]


def _small_words(text: str) -> set[str]:
    """The kinds of limit that are made by words which `content` passes over."""
    found = {"condition": lexicon.search("support.has_condition", text), "denial": denies(text)}
    return {kind for kind, has in found.items() if has}
