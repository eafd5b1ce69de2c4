"""How a run of cards is laid out. No model runs."""

import pytest

from baton.coordinator.reply.blocks import plain
from baton.coordinator.reply.quoting import length_in_reply, quote
from baton.coordinator.reply.record import CardRecord
from baton.coordinator.reply.wording import Phrases
from baton.knowledge.formats.blocks import Link

ENGLISH = Phrases("en", {}).in_language("en")


def card(text, *headings, **more):
    named = {"document": "reset", "title": "Reset the lamp", "version": "R2", "revision": "r", "headings": headings}
    return CardRecord(claim=text, quote=text, section="".join(headings[-1:]), **named | more)


def said(*cards, wording=ENGLISH):
    return plain([quote(cards, wording)])


def test_a_procedure_is_one_quote_with_its_headings_addresses_and_one_source():
    url, tool = "https://lumen.example/reset", Link("the tool", "https://lumen.example/tool")
    picture = Link("The base", "https://lumen.example/base.png")
    cards = [
        card(
            "1. Get the tool.\n  • It is free.",
            "Reset the lamp",
            "Linux",
            "Prepare",
            kind="list",
            links=[tool],
            url=url,
        ),
        card("lamp reset\n  --all", "Reset the lamp", "Linux", "Run", kind="code", pictures=[picture], url=url),
        card("Keep the tool open.", "Reset the lamp", "Linux", "Run", kind="note", links=[tool], url=url),
    ]
    assert said(*cards) == (
        "“Linux\nPrepare\n1. Get the tool.\n  • It is free.\nRun\nlamp reset\n  --all\nKeep the tool open.”\n"
        "the tool: https://lumen.example/tool\nSource: Reset the lamp (R2) – https://lumen.example/reset"
    )
    assert length_in_reply(cards, ENGLISH) == len(said(*cards))
    kinds = [content.type for content in quote(cards, ENGLISH).content]
    assert kinds == ["heading", "heading", "list", "heading", "code", "picture", "note"]


def test_one_fact_names_its_section_in_the_source_but_a_question_stands_above_its_answer():
    assert said(card("It takes 5 s.", "Time")) == "“It takes 5 s.”\nSource: Reset the lamp (R2), Time"
    assert said(card("No.", "FAQ", "Is it slow?")) == "“Is it slow?\nNo.”\nSource: Reset the lamp (R2)"


def test_a_list_has_its_lead_in_once_wherever_the_run_starts():
    first = card("We do not cover:\n• Bulbs", kind="list")
    later = [card(f"• {item}", kind="list", lead_in="We do not cover:") for item in ("Shades", "Cables")]
    assert said(first, *later).startswith("“We do not cover:\n• Bulbs\n• Shades\n• Cables”")
    assert said(*later).startswith("“We do not cover:\n• Shades\n• Cables”")


def test_a_closing_mark_does_not_stick_to_a_command():
    assert "\nlamp reset\n" in said(card("Run this:"), card("lamp reset", kind="code"))


@pytest.mark.parametrize(
    ("language", "line"),
    [("en", "Source: Reset the lamp"), ("zh", "来源：Reset the lamp"), ("de", "Quelle: Reset the lamp")],
)
def test_a_hash_is_not_shown_as_a_version(language, line):
    wording = Phrases("en", {"de": {"source": "Quelle: $title (Fassung $version)$place"}}).in_language(language)
    assert said(card("Yes.", version="3fa9c01", labelled=False), wording=wording).splitlines()[1:] == [line]


def test_only_addresses_that_open_and_are_not_yet_shown_follow_the_quote():
    links = [
        Link("here", "https://lumen.example/a"),
        Link("https://lumen.example/ab", "https://lumen.example/ab"),
        Link("help@lumen.example", "mailto:help@lumen.example"),
        Link("this", "javascript:alert(1)"),
        Link("that", "../that.md"),
    ]
    text = "Where? Look here, at https://lumen.example/ab, ask help@lumen.example, or try this or that."
    quoted = quote([card(text, links=links)], ENGLISH)
    assert quoted.links == (links[0],)
    spans = quoted.content[0].spans
    assert spans[0].text == "Where? Look "
    assert [span.url for span in spans if span.url] == [link.url for link in links[:3]]
    assert "".join(span.text for span in spans) == text
