"""Whether an audience, as authors write it in any tool, is the public. One that is not known is not."""

import re

from baton.language import lexicon

_EVERYONE = lexicon.pattern("documents.everyone", re.NOFLAG)


def is_public_audience(audience: str) -> bool:
    """If several audiences are named, as in "customers, dealers", each of them must be public."""
    return all(_EVERYONE.fullmatch(each.strip()) for each in audience.lower().split(","))
