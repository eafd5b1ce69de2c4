"""Messages that are only known as text: those that the first release stored, and an agent's edit of a suggestion."""

from baton.coordinator.reply.blocks import Prose, Quote, Source, Span, Text, plain
from baton.store.blocks import around, from_column, to_column

SOURCE = Source(line="Source: FAQ (F1)", document="faq", title="FAQ", version="F1")
QUOTE = Quote(content=[Prose(spans=[Span(text="Yes.")])], source=SOURCE)


def test_a_message_of_the_first_release_shows_whole_with_its_sources():
    text = (
        "Is it dimmable?\n“Can I dim it? Yes.”\nSource: FAQ (F1)\nThis applies to L1.\n\n"
        "How do I pay?\n“By card.\nOr by PayPal.”\nSource: Payment (B1), Ways, page 2\n\nI've passed this on."
    )
    fields = ("document", "title", "version", "section", "page", "quote", "line")
    citations = [
        ("faq", "FAQ", "F1", "Can I dim it?", None, "Yes.", "Source: FAQ (F1)"),
        ("pay", "Payment", "B1", "Ways", 2, "By card.\nOr by PayPal.", "Source: Payment (B1), Ways, page 2"),
    ]
    blocks = from_column(text, [dict(zip(fields, each, strict=True)) for each in citations])
    assert plain(blocks) == text
    assert [block.source.title for block in blocks if block.type == "quote"] == ["FAQ", "Payment"]
    assert from_column(text, to_column(blocks)) == blocks


def test_what_a_person_wrote_is_one_block_and_a_file_alone_is_none():
    assert from_column("Hello\n\nthere", None) == [Text(text="Hello\n\nthere")]
    assert from_column("", []) == []


def test_an_edit_keeps_a_quote_as_a_quote_only_while_its_words_are_unchanged():
    kept = f"Hello Ann,\n\n{plain([QUOTE])}\nKind regards"
    assert [block.type for block in around(kept, [QUOTE])] == ["text", "quote", "text"]
    assert plain(around(kept, [QUOTE])) == kept
    changed = kept.replace("Yes.", "Yes, always.")
    assert around(changed, [QUOTE]) == [Text(text=changed)]
