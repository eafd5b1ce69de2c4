"""What a sentence may have only if its evidence has it too: links, products, places, other names, and promises."""

import re
from collections.abc import Iterator

from baton.knowledge.catalogue import Catalogue, without
from baton.knowledge.support.citing import Supported, quoted
from baton.language import lexicon
from baton.language.text import fold, language_of, stem

# A web address, with or without its scheme, an email address or a handle.
LINK = re.compile(r"(?:[a-z]+://|[\w.+-]*@|(?=[\w.-]+\.[a-z]{2}))[\w.:/?#&=%~+@-]*\w", re.ASCII | re.IGNORECASE)
_CODE = r"\b[A-Za-z]+-?\d[\w-]*|\d+(?:[-./]\d+){2,}"  # also a date or a version
_CAPITALISED = rf"{lexicon.either('support.name')}|(?<=[\w,] )[A-Z][A-Za-z]+"
_NAME = lexicon.compiled(f"{_CODE}|{_CAPITALISED}|{lexicon.either('support.day')}", re.ASCII)
_PROMISES = (
    "promises.free", "promises.money_back", "promises.gift", "promises.at_once", "promises.certain",
    "promises.without_exception", "promises.contact",
)  # fmt: skip


def unknown_names(sentence: Supported, catalogue: Catalogue) -> Iterator[str]:
    text, context = sentence.text, sentence.context
    for link in sorted(set(LINK.findall(text)) - set(LINK.findall(sentence.evidence))):
        yield f"The evidence has no {quoted(link)}."
    for names in (catalogue.products, catalogue.regions):
        # Where the evidence names none, what it says of "our lamps" holds for each of them.
        known = {mention.code for mention in names.find(context)} or set[str]().union(*names.kinds(context))
        mentions = names.find(text)
        yield from (f"The evidence is not about {quoted(text[a:b])}." for a, b, code in mentions if code not in known)
        text = without(text, mentions)
    translated = all(language_of(ground.text) != language_of(text) for ground in sentence.grounds)
    bare = _squeezed(context)
    for name in _NAME.findall(text):
        # A word may take another ending, as a country does in its adjective.
        forms = [name, stem(fold(name)), name[: max(5, len(name) - 3)]] if name.isalpha() else [name]
        has_translation = translated and lexicon.match("support.day", name)
        if not has_translation and not any(_squeezed(form) in bare for form in forms):
            yield f"The evidence does not name {quoted(name)}."


def new_promises(text: str, evidence: str) -> list[str]:
    """The words with which the text promises something that the evidence has no word for, in any language."""
    made = ((kind, lexicon.search(kind, text)) for kind in _PROMISES)
    return [found[0] for kind, found in made if found and not lexicon.search(kind, evidence)]


def _squeezed(text: str) -> str:
    return re.sub(r"[\s-]", "", fold(text))
