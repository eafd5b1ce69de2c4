"""An answer that is too long for one chat message stops between two passages, and goes on when the customer asks."""

import re
from bisect import bisect_right
from collections.abc import Sequence

from baton.coordinator.reply.quoting import length_in_reply, runs
from baton.coordinator.reply.record import CardRecord, Result
from baton.coordinator.reply.wording import Phrases, Wording
from baton.coordinator.state.memory import Rest
from baton.language.languages import DEFAULT_LANGUAGE
from baton.language.text import fold, language_of

MAX_ANSWER = 3800  # characters; with the bot's own words it still fits one Telegram message
_MAX_REQUEST = 40  # characters; a longer message says more than "go on"


def fitted(
    results: Sequence[Result], wording: Wording, whole: bool, offered_in: int | None = None
) -> tuple[list[Result], tuple[Rest, ...]]:
    """The results with only the cards that are sent now, and what is left of each that was cut."""
    sent, rest = list(results), []
    for place, result in enumerate(() if whole else results):
        cards = result.record.cards
        if (count := _how_many_fit(cards, wording)) < len(cards):
            record = result.record.model_copy(update={"cards": cards[:count], "more": True})
            sent[place] = result.model_copy(update={"record": record})
            rest.append(Rest(part=result.part, cards=tuple(cards[count:]), offered_in=offered_in))
    return sent, tuple(rest)


def asks_for_rest(text: str, phrases: Phrases, language: str) -> bool:
    """Whether the message is made of nothing but words such as "yes", "more" and "please"."""
    if len(text) > _MAX_REQUEST:
        return False
    wordings = [phrases.in_language(each) for each in (language, language_of(text) or DEFAULT_LANGUAGE)]
    lists = [wording.say(name) for wording in wordings for name in ("more_words", "button_more")]
    words = {fold(word) for each in lists for word in re.split("[,，、]", each)} - {""}
    longest_first = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    return re.fullmatch(rf"\W*+(?:(?>{longest_first})\W*+)+", fold(text)) is not None


def _how_many_fit(cards: Sequence[CardRecord], wording: Wording) -> int:
    """At least one passage counts as fitting, however long, since a passage is never cut."""

    def length(count: int) -> int:
        return sum(length_in_reply(run, wording) for run in runs(cards[:count]) if run[0].revision)

    if len(cards) <= 1 or length(len(cards)) <= MAX_ANSWER:
        return len(cards)
    most = max(1, bisect_right(range(1, len(cards)), MAX_ANSWER, key=length))
    return next((count for count in range(most, 0, -1) if _may_part(cards[count - 1], cards[count])), most)


def _may_part(before: CardRecord, after: CardRecord) -> bool:
    """A lead-in stays with what it announces, and a step with its command or warning."""
    belongs = after.kind in ("code", "note") and after.headings == before.headings
    return not belongs and not before.quote.endswith((":", "："))
