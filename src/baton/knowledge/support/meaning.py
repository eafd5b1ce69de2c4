"""Whether a sentence follows from its evidence. Words raise suspicion, and an inference model may clear it."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from baton.knowledge.catalogue import Catalogue
from baton.knowledge.support.citing import Doubt, Supported, quoted
from baton.knowledge.support.figures import has_a_rival, in_units_of, misplaced_figures
from baton.language import lexicon
from baton.language.clauses import clauses, content, nearest
from baton.language.inference import family_for, implies
from baton.language.models import Models, encoder
from baton.language.negation import denies
from baton.language.text import fold, has_unspaced, language_of, sentences

MOSTLY = 0.5  # of a clause's words
_IMPLIED, _SURELY_IMPLIED = 0.5, 2.5  # in log-odds
_SAME_MEANING, TRANSLATES = 0.55, 0.6  # in cosine
_READ_AT_ONCE = 800  # bytes of a premise, which with a sentence is about all that the model reads


@dataclass(frozen=True)
class Meaning:
    catalogue: Catalogue
    models: Models
    infers: Collection[str]  # the families whose inference model may be used

    def odds(self, premise: str, statement: str) -> float | None:
        """The log-odds that the statement follows. None if no model here reads both."""
        if (family := family_for(premise, statement)) not in self.infers:
            return None
        return implies([(_shortened(premise, statement), statement)], family)[0]

    def likeness(self, text: str, others: Sequence[str]) -> list[float]:
        vector = encoder(self.models.family(*map(language_of, (text, *others)))).vector
        ours = vector(text)
        return [float(ours @ vector(other)) for other in others]

    def doubt(self, sentence: Supported) -> Doubt | None:
        text, given = sentence.text, [each for ground in sentence.grounds for each in sentences(ground.text)]
        if _bare(text) in map(_bare, given):
            return None
        premise = "\n".join(each for ground in sentence.grounds for each in (ground.about, ground.asked, ground.text))
        odds = self.odds(premise, in_units_of(sentence.evidence, text, self.catalogue))
        is_sure = odds is not None and odds >= _SURELY_IMPLIED
        # The multilingual model can be sure of a sentence that drops a "not", so only the English one may clear that.
        is_cleared = is_sure and family_for(premise, text) == "english"
        if not is_cleared and (reason := next(self._reversals(text, given), None)):
            return Doubt("negation", text, reason)
        if is_sure:
            return None
        if reason := next(misplaced_figures(text, sentence.evidence, self.catalogue), None):
            return Doubt("numbers", text, reason)
        if odds is not None and odds < _IMPLIED:
            criterion = "numbers" if has_a_rival(text, sentence.evidence, self.catalogue) else "stated"
            return Doubt(criterion, text, f"The evidence does not say {quoted(text)}")
        added = next(self._additions(sentence), None)
        return Doubt("stated", text, f"The evidence does not say {quoted(added)}") if added else None

    def _reversals(self, text: str, said: Sequence[str]) -> Iterator[str]:
        given = [clause for sentence in said for clause in clauses(sentence)]
        is_translated = bool(given) and language_of(text) != language_of(" ".join(said))
        for clause in clauses(text):
            theirs = self._originals(clause, given, is_translated)
            if theirs and all(denies(other) != denies(clause) for other in theirs):
                yield f"{quoted(clause)} says the opposite of the evidence, {quoted(theirs[0])}."

    def _originals(self, clause: str, given: Sequence[str], is_translated: bool) -> Sequence[str]:
        """The clauses of the evidence that it rewords or translates."""
        if is_translated:
            likeness, likest = max(zip(self.likeness(clause, given), given, strict=True))
            return [likest] if likeness >= _SAME_MEANING else []
        if not (theirs := nearest(clause, given)):
            return [] if content(" ".join(given)) else given  # a bare "No."
        ours, other = content(clause), content(theirs[0])
        return theirs if len(ours & other) >= MOSTLY * min(len(ours), len(other)) else []

    def _additions(self, sentence: Supported) -> Iterator[str]:
        """A clause may reword the evidence. One that shares neither its words nor its meaning is the writer's own."""
        given, joins = content(sentence.context), lexicon.pattern("support.adds_a_claim", re.NOFLAG)
        sources = [each for g in sentence.grounds for each in (f"{g.asked} {g.text}", g.text, *clauses(g.text))]
        for piece in (piece for clause in clauses(sentence.text) for piece in joins.split(clause)):
            wanted = content(piece)
            is_new = len(wanted - given) >= (6 if has_unspaced(piece) else 2)
            if is_new and share(piece, given) < MOSTLY and max(self.likeness(piece, sources[:30])) < _SAME_MEANING:
                yield piece


def share(text: str, among: set[str]) -> float:
    """How many of the text's words are among these, from 0 to 1."""
    wanted = content(text)
    return len(wanted & among) / len(wanted) if wanted else 1


def _shortened(premise: str, statement: str) -> str:
    """In their own order, as many of its sentences as the model reads. Those least like the statement are left out."""
    pieces = list(dict.fromkeys(sentences(premise)))
    least_like = sorted(pieces, key=lambda piece: len(content(piece) & content(statement)))
    while len(pieces) > 1 and len(" ".join(pieces).encode()) > _READ_AT_ONCE:
        pieces.remove(least_like.pop(0))
    return " ".join(pieces)


def _bare(sentence: str) -> str:
    return fold(sentence).rstrip(".。!")
