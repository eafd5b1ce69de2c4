"""Whatever a customer sends on Telegram is read, or they are told that it was not. An edit counts if it changes it."""

import time

import pytest
from aiogram.enums import RichBlockType
from aiogram.types import User

from baton.bot.channels.telegram.content import read_content
from baton.bot.channels.telegram.updates import Reader
from baton.features.conversations.safe_input import MAX_STORED
from support.chat import PNG
from support.on_telegram import WEIGHT, on_disk, settled, sign_in, written
from support.telegram import ME, FakeTelegram

NOT_KEPT = "didn't come through"
VIDEO = {"file_id": "v", "file_unique_id": "v", "width": 9, "height": 9, "duration": 3}
PHOTO = [{"file_id": "p", "file_unique_id": "p", "width": 9, "height": 9}]


def paragraph(*text):
    return {"type": "paragraph", "text": list(text)}


def rich(*blocks):
    return read_content({"rich_message": {"blocks": list(blocks)}}, 1000)


def test_every_word_and_address_of_a_rich_message_is_kept_in_order():
    link = {"type": "url", "text": {"type": "bold", "text": "this"}, "url": "https://example.com/clip"}
    smile = {"type": "custom_emoji", "custom_emoji_id": "1", "alternative_text": "🙂"}
    ticked = {"label": "1.", "has_checkbox": True, "is_checked": True, "blocks": [paragraph("charged it")]}
    content = rich(
        {"type": "heading", "size": 1, "text": "My lamp"},
        paragraph("See ", link, {"type": "anchor", "name": "a"}, smile),
        {"type": "divider"},
        {"type": "list", "items": [ticked]},
        {"type": "table", "cells": [[{"text": "Order"}, {}, {"text": "5001"}]], "caption": "Bought"},
        {"type": "details", "summary": "Log", "blocks": [{"type": "pre", "text": "E42"}]},
        {"type": "blockquote", "blocks": [paragraph("Sorry")], "credit": "Courier"},
        {"type": "photo", "photo": PHOTO, "caption": {"text": "The crack", "credit": "Ann"}},
    )
    assert content.text.splitlines() == [
        "My lamp", "See this🙂", "1. [x] charged it", "Order |  | 5001", "Bought", "Log", "E42", "Sorry", "Courier",
        "The crack Ann", "https://example.com/clip",
    ]  # fmt: skip
    assert (len(content.attachments), content.unreadable) == (1, False)


def test_of_the_blocks_that_telegram_has_only_media_count_as_unreadable():
    unread = {kind.value for kind in RichBlockType if rich({"type": kind.value, "text": "words"}).unreadable}
    assert unread == {"animation", "audio", "document", "map", "photo", "video", "voice_note"}


@pytest.mark.parametrize(
    "message",
    [
        {"hologram": {"id": 1}, "caption": "Look"},
        {"text": "Look", "external_reply": {"photo": PHOTO}},
        {"rich_message": {"blocks": [{"type": "hologram", "text": "Look"}]}},
        {"rich_message": {"blocks": [paragraph("Look", {"type": "hologram"})]}},
        {"rich_message": {"blocks": [paragraph("Look"), *[{"type": "photo", "photo": PHOTO}] * 11]}},
    ],
)
def test_what_is_not_known_is_flagged_and_the_words_beside_it_are_kept(message):
    content = read_content(message, 1000)
    assert (content.text, content.unreadable) == ("Look", True)


def test_too_deep_or_too_long_a_message_is_cut_and_flagged():
    ann, block = FakeTelegram().person(1), paragraph("deep")
    for _ in range(200):
        block = {"type": "blockquote", "blocks": [block]}
    for update, size in ((ann.rich("Look", block), 4), (ann.rich("a" * 70_000), MAX_STORED)):
        arrival = Reader(User(**ME)).read(update, 1000)
        assert (len(arrival.text), arrival.unreadable) == (size, True)


async def test_a_rich_message_is_answered_and_unknown_content_is_never_met_with_silence(open_shop, telegram):
    bot, ann = await open_shop(), telegram.person(1)
    ann.rich(WEIGHT)
    assert NOT_KEPT not in (await ann.hears("2 kg")).text
    for content in ({"hologram": {"id": 1}}, {}, {"rich_message": {"blocks": []}}):
        ann.send(**content)
        await ann.hears(NOT_KEPT)
    said = len(ann.got)
    ann.send(pinned_message={"message_id": 1, "date": 0, "chat": ann.chat})
    ann.send(message_auto_delete_timer_changed={"message_auto_delete_time": 86400})
    await settled(bot, telegram)
    assert len(ann.got) == said

    photos = [{"type": "photo", "photo": ann.sizes(PNG + end)} for end in (b"1", b"2")]
    ann.rich("/human I paid with 4111111111111111", *photos)
    ann.say("my clip", entities=[{"type": "text_link", "offset": 3, "length": 4, "url": "https://example.com/c"}])
    await settled(bot, telegram)
    assert (await written(bot))[-2:] == ["/human I paid with [card ••1111]", "my clip\nhttps://example.com/c"]
    assert sorted(file.content for file in await bot.rows("files")) == [PNG + b"1", PNG + b"2"]
    assert b"4111111111111111" not in on_disk(bot)


@pytest.mark.both_stores
async def test_a_reaction_repeats_nothing_even_after_signing_out_and_a_real_edit_counts(open_shop, telegram):
    bot, ann = await open_shop(serve=True), telegram.person(1)
    await sign_in(bot, ann, "ann")
    place = ann.send(location={"latitude": 1, "longitude": 1, "live_period": 900})
    photo, question = ann.photo(PNG), ann.say("Hello")
    sent = [place, photo, ann.edit(question, text=WEIGHT), ann.say("/help"), ann.say("/human")]
    await settled(bot, telegram)
    sent.append(ann.say("/logout"))
    await ann.hears("no longer connected")
    await sign_in(bot, ann, "bob")
    await settled(bot, telegram)
    before = await written(bot), len(ann.got)

    for update in sent:
        ann.react(update)
    ann.edit(place, location={"latitude": 2, "longitude": 2, "live_period": 900})
    ann.edit(question, message_id=10**6, date=int(time.time()) - 90 * 86400)  # long since deleted here
    await settled(bot, telegram)
    assert (await written(bot), len(ann.got)) == before

    ann.edit(ann.photo(PNG + b"new"), photo=None, video=VIDEO)
    await ann.hears(NOT_KEPT)
    ann.edit(ann.edit(ann.say("Hello"), text=WEIGHT), text="Hello")
    await settled(bot, telegram)
    assert (await written(bot))[-3:] == ["Hello", WEIGHT, "Hello"]
