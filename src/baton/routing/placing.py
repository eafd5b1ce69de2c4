"""Gives a specialist to each document that lies outside the specialists' folders.

The search reads every folder and hands a question to whoever has the answer, so a wrong guess only costs a handoff.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

import numpy as np

from baton.knowledge.documents import Revision
from baton.knowledge.metadata.titles import readable
from baton.language import memo
from baton.language.languages import read_by
from baton.language.models import Models
from baton.language.text import fold
from baton.routing.intents import built_in_examples

_NEAREST = 5  # so that one odd example does not decide
_OPENING = 200
# A cosine below this is chance. Most of what fits no example is about using the product, which the first one answers.
_FITS = 0.3


@dataclass(frozen=True)
class Placer:
    """It leaves out the shop's own examples, so that teaching the router does not move documents."""

    intents: Mapping[str, Sequence[str]]  # by specialist
    descriptions: Mapping[str, str]
    models: Models

    def __call__(self, revisions: Sequence[Revision]) -> list[str]:
        family = self.models.families[-1]
        examples = built_in_examples(read_by(self.models.families))
        documents = memo.vectors(family, [_gist(revision) for revision in revisions])
        fits = []
        for name, intents in self.intents.items():
            description = f"{readable(name)}: {self.descriptions.get(name, '')}"
            fit = documents @ memo.vectors(family, [fold(description)])[0]
            if texts := [fold(example.text) for example in examples if example.intent in intents]:
                cosines = np.sort(documents @ memo.vectors(family, texts).T)
                fit = np.maximum(fit, cosines[:, -_NEAREST:].mean(axis=1))
            fits.append(fit)
        fits[0] = np.maximum(fits[0], _FITS)
        names = list(self.intents)
        # Rounded, so that the last digits of another processor's sums seldom decide.
        return [names[best] for best in np.round(fits, 2).argmax(axis=0)]


def _gist(revision: Revision) -> str:
    folders = [readable(folder) for folder in PurePosixPath(revision.path).parent.parts[-2:]]
    opening = (revision.summary or revision.passages[0].text)[:_OPENING]
    return fold(f"{' / '.join([*folders, revision.title])}: {opening}")
