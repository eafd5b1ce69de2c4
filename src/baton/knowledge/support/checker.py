"""Holds each sentence to the passages that it cites, and all of them together to those passages' conditions."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from baton.knowledge.catalogue import Catalogue
from baton.knowledge.support.citing import Doubt, Ground, Supported, quoted
from baton.knowledge.support.conditions import dropped_conditions
from baton.knowledge.support.figures import only_a_sum, unsupported_figures, without_results
from baton.knowledge.support.meaning import Meaning, share
from baton.knowledge.support.names import new_promises, unknown_names
from baton.language.clauses import content
from baton.language.models import Models

_SOME = 0.4  # of a sentence's words


@dataclass(frozen=True)
class Checker:
    """It runs models, so call it in a thread."""

    catalogue: Catalogue
    models: Models
    infers: Collection[str] = ("english",)  # the families whose inference model is there; others are judged by words

    def doubts(self, said: Sequence[Supported], offered: Sequence[Ground], asked: str = "") -> Iterator[Doubt]:
        """The rules come first, so a caller that needs only one doubt seldom waits for a model.

        `offered` is all that the writer was given. `asked` is no evidence, but may give a sum's count or name a case.
        """
        meaning, unread = Meaning(self.catalogue, self.models, self.infers), []
        for sentence in said:
            text, counts = without_results(sentence.text, asked, self.catalogue)
            found = list(self._by_rule(checked := replace(sentence, text=text), counts))
            yield from (Doubt(criterion, sentence.text, reason) for criterion, reason in found)
            is_sum = text != sentence.text and only_a_sum(sentence.text)
            unread += [] if found or is_sum else [(sentence, checked)]
        for sentence, checked in unread:
            if doubt := meaning.doubt(checked):
                yield doubt._replace(sentence=sentence.text)
        yield from dropped_conditions(said, offered, meaning, asked)

    def _by_rule(self, sentence: Supported, counts: str) -> Iterator[tuple[str, str]]:
        text, evidence, catalogue = sentence.text, sentence.evidence, self.catalogue
        if not sentence.grounds:
            yield "cited", f"No evidence is given for {quoted(text)}"
            return
        if "=" in text and "=" not in evidence:  # a right result has been taken out by now
            yield "numbers", f"The sum in {quoted(text)} is wrong, or cannot be done again."
        yield from (("numbers", why) for why in unsupported_figures(text, f"{evidence}\n{counts}", catalogue))
        yield from (("names", why) for why in unknown_names(sentence, catalogue))
        for promise in new_promises(text, evidence):
            yield "stated", f"The evidence does not say {quoted(promise)}."


def could_rest_on(sentence: Supported) -> bool:
    """Whether its grounds are worth citing at all: they have many of its words and all its promises. No model runs."""
    text = sentence.text
    return share(text, content(sentence.context)) >= _SOME and not new_promises(text, sentence.evidence)
