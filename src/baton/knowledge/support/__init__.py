"""Whether sentences say only what their sources do. Written answers and drafted articles are both held to it.

Rules compare numbers, names, links and promises. Baton's own models judge the meaning, so no LLM vouches for itself.
"""

from baton.knowledge.support.checker import Checker, could_rest_on
from baton.knowledge.support.citing import Doubt, Ground, Supported, quoted
from baton.knowledge.support.omissions import left_out

__all__ = ["Checker", "Doubt", "Ground", "Supported", "could_rest_on", "left_out", "quoted"]
