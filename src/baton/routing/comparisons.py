"""Questions about several products at once: "which watch is waterproof?", "is the X1 lighter than the D2?"."""

import re

from baton.knowledge.catalogue import Names
from baton.language import lexicon
from baton.language.text import words, written_in

NAME = "@"  # stands for a product's name in the languages' patterns
_FURTHER_NAME = lexicon.compiled(f"(?i){lexicon.either('references.before_name')}{NAME}")


def marked(text: str, products: Names, kinds: bool = False) -> str:
    """The text with `NAME` in place of each product's name, and with `kinds` of nouns such as "watch" too."""
    text = text.replace(NAME, " ")
    for start, end, _ in reversed(products.find(text)):
        text = text[:start] + NAME + text[end:]
    for start, end, _ in reversed(products.find_kinds(text) if kinds else ()):
        text = text[:start] + NAME + text[end:]
    # "H5 head torch" may be two mentions of one thing.
    return re.sub(f"{NAME}(?: ?{NAME})+", NAME, text)


def pointers(name: str, text: str, products: Names) -> list[re.Match[str]]:
    """The matches of an entry whose `noun`, if they have one, stands for a product. "The other day" has another."""
    found = [match for line in lexicon.patterns(name) for match in re.finditer(line, text, re.IGNORECASE)]
    nouns = [match.groupdict().get("noun") for match in found]
    return [
        match
        for match, noun in zip(found, nouns, strict=True)
        if not noun or lexicon.pattern("references.one").fullmatch(noun) or products.kinds(noun)
    ]


def compares(text: str, products: Names) -> bool:
    """Whether it sets products beside each other, or asks which of them has something."""
    named = {mention.code for mention in products.find(text)}
    if len(named) == 1 or len(products.codes) < 2:
        return False
    asks_which = pointers("references.each", text, products) or lexicon.search("references.each_of_them", text)
    asks_which = asks_which or lexicon.search("references.wants_one", marked(text, products, kinds=True))
    return bool(asks_which or (named and lexicon.search("references.beside", marked(text, products))))


def deciding_question(text: str, products: Names) -> str | None:
    """For a comparative such as "lighter", the question for the fact that decides it."""
    text = marked(text, products)
    tight = re.sub(f" *{NAME} *", NAME, text)
    for comparative, question in lexicon.pairs("references.measures"):
        if found := re.search(comparative, text, re.IGNORECASE) or re.search(comparative, tight):
            return found.expand(question)
    return None


def for_one(text: str, products: Names) -> str | None:
    """The question as it is asked of each product by itself. None if it names no property to compare."""
    if question := deciding_question(text, products):
        return question
    text = lexicon.pattern("references.advice").sub("", marked(text, products))
    for pointer in pointers("references.each", text, products)[:1]:
        text = text[: pointer.start()] + NAME + text[pointer.end() :]
    text = lexicon.pattern("references.each_of_them").sub(NAME, text)
    before, name, after = lexicon.pattern("references.comparing").sub("", text).partition(NAME)
    after = _FURTHER_NAME.sub("", after)
    if not words(lexicon.pattern("references.overview").sub(" ", f"{before} {after}")):
        return None
    return " ".join(f"{before}{name and written_in(text).product}{after}".split())
