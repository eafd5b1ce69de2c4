"""Splitting and pacing, for any input."""

import asyncio

import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

from baton.bot.channels.splitting import split, units
from baton.bot.channels.telegram.pacing import Pacer
from baton.bot.channels.telegram.text import MAX_ENTITIES, MAX_UNITS, styled_pieces
from baton.coordinator.reply.blocks import Code, Prose, Quote, Source, Span, Text
from baton.features.conversations.courier import TryLaterError
from baton.workspace.config import TelegramConfig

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
    assert "".join(split(text, MAX_UNITS)) == text


def styles(*content):
    source = Source(line="Source: A", document="a", title="A", url="https://lumen.example/a")
    blocks = [Text(text="😀 Source: A"), Quote(content=content, source=source)]
    return [[(e.type, e.extract_from(text), e.url) for e in entities] for text, entities in styled_pieces(blocks)]


def test_links_code_and_the_source_are_marked_in_utf_16_units():
    spans = [Span(text="😀 See "), Span(text="this", url="https://lumen.example/b"), Span(text="us", url="tel:123")]
    assert styles(Prose(spans=spans), Code(text="lamp --reset")) == [
        [
            ("text_link", "this", "https://lumen.example/b"),
            ("pre", "lamp --reset", None),
            ("italic", "Source: A", None),
            ("text_link", "Source: A", "https://lumen.example/a"),
        ]
    ]


def test_code_that_runs_over_two_messages_is_code_in_both_and_no_message_has_too_many_links():
    lines = [f"set dial {number}" for number in range(500)]
    first, second = styles(Code(text="\n".join(lines)))
    assert (first[0][0], second[0][0]) == ("pre", "pre")
    assert f"{first[0][1]}\n{second[0][1]}".splitlines() == lines
    [many] = styles(Prose(spans=[Span(text="x", url="https://lumen.example/b")] * 150))
    assert len(many) == MAX_ENTITIES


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
