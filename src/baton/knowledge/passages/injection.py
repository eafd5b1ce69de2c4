"""Spots text that gives orders to the bot instead of informing a customer."""

from baton.language import lexicon

_ADDRESSED = lexicon.pattern("answers.addresses_the_bot")


def addresses_the_bot(text: str) -> bool:
    return _ADDRESSED.search(text) is not None
