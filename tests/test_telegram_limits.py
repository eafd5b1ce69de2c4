"""Splitting and pacing, for any input."""

import asyncio

import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

from baton.bot.channels.telegram.pacing import Pacer
from baton.bot.channels.telegram.text import span, split, units
from baton.bot.config import TelegramConfig
from baton.bot.desk.courier import TryLaterError

BITS = ["a", "word", " ", "\n", "\n\n", ". ", "防水。", "😀", "👨‍👩‍👧‍👦", "🇩🇪", "👍🏽", "e\u0301", "1️⃣"]


def characters(text):
    return [each for each in regex.findall(r"\X", text) if each.strip()]


@given(st.lists(st.sampled_from(BITS), max_size=80).map("".join), st.integers(12, 60))
def test_pieces_fit_and_hold_every_character_whole_and_in_order(text, limit):
    pieces = split(text, limit)
    assert all(piece.strip() and units(piece) <= limit for piece in pieces)
    assert [each for piece in pieces for each in characters(piece)] == characters(text)


def test_a_character_longer_than_a_piece_is_cut_rather_than_lost():
    text = "a" + "\u0301" * 9000
    assert "".join(split(text)) == text


def test_a_source_is_found_as_a_whole_line_in_utf_16_units():
    assert span("😀 Source: A\nSource: A", "Source: A") == (13, 9)
    assert span("Source: AB", "Source: A") is None


@given(st.lists(st.sampled_from([1, -1, -1, *range(2, 9), None]), min_size=40, max_size=150))
def test_no_window_holds_more_than_telegram_allows(chats):
    now, sent = [1000.0], []

    async def sleep(seconds):
        now[0] += seconds

    async def send_all():
        pacer = Pacer(TelegramConfig, lambda: now[0], sleep)
        for number, chat in enumerate(chats):
            await pacer.turn(chat or 100 + number)
            sent.append((chat, now[0]))

    asyncio.run(send_all())
    for only, window, most in [(1, 10, 13), (-1, 60, 20), (None, 1, 30)]:
        times = [at for chat, at in sent if only in (None, chat)]
        assert all(later - at >= window - 1e-3 for at, later in zip(times, times[most:], strict=False))


async def test_a_long_retry_after_holds_the_whole_group_and_no_other_chat():
    pacer = Pacer(TelegramConfig, lambda: 1000.0)
    pacer.hold(-1, 40)
    await pacer.turn(-2)
    with pytest.raises(TryLaterError) as raised:
        await pacer.turn(-1)
    assert raised.value.retry_after == 40
