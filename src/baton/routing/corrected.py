"""The questions whose route staff have corrected. They are looked up, so no model has to learn them first."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from baton.knowledge.catalogue import Catalogue
from baton.language.text import fold
from baton.routing.entities import find_entities


def wording(question: str) -> str:
    """What two spellings of one question share: case, spacing and punctuation aside."""
    return re.sub(r"\W", "", fold(question)) or question


@dataclass(frozen=True)
class CorrectedRoutes:
    intents: Mapping[str, str] = field(default_factory=dict)  # by wording

    @classmethod
    def of(cls, corrections: Sequence[tuple[str, str]], catalogue: Catalogue) -> "CorrectedRoutes":
        """Takes questions with their intents, the latest last. Each also holds for other products and orders."""
        general = {_general(question, catalogue): intent for question, intent in corrections}
        return cls(general | {wording(question): intent for question, intent in corrections})

    def intent_of(self, question: str, catalogue: Catalogue) -> str | None:
        if not self.intents:
            return None
        return self.intents.get(wording(question)) or self.intents.get(_general(question, catalogue))


def _general(question: str, catalogue: Catalogue) -> str:
    return wording(find_entities(question, catalogue).for_classifier)
