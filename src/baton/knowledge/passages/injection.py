"""Spots text that gives orders to the bot instead of informing a customer."""

from baton.language import lexicon


def addresses_the_bot(text: str) -> bool:
    return lexicon.search("answers.addresses_the_bot", text) is not None
