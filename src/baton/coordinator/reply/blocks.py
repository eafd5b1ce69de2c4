"""The typed blocks that a reply is made of. They stay as they are until a channel renders them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, assert_never

from pydantic import BaseModel, Field

from baton.knowledge.formats.blocks import Link
from baton.routing.parts import Facts


class Span(BaseModel, frozen=True):
    """A stretch of words, which is a link if it has an address."""

    text: str
    url: str | None = None


class Prose(BaseModel, frozen=True):
    type: Literal["paragraph", "heading", "note"] = "paragraph"
    spans: tuple[Span, ...]


class Item(BaseModel, frozen=True):
    marker: str  # "•", or the step's own number: "3."
    level: int = 0
    spans: tuple[Span, ...]


class ItemList(BaseModel, frozen=True):
    type: Literal["list"] = "list"
    items: tuple[Item, ...]


class Code(BaseModel, frozen=True):
    type: Literal["code"] = "code"
    text: str


class Picture(BaseModel, frozen=True):
    type: Literal["picture"] = "picture"
    url: str
    description: str = ""


Content = Annotated[Prose | ItemList | Code | Picture, Field(discriminator="type")]


class Source(BaseModel, frozen=True):
    line: str  # as it is worded for the customer, without the address
    document: str
    title: str
    version: str = ""  # only a label that the shop gave it
    section: str = ""
    page: int | None = None
    url: str | None = None
    revision: str | None = None
    facts: Facts = Facts()  # what it was in force for


class Quote(BaseModel, frozen=True):
    """Passages of one document, word for word."""

    type: Literal["quote"] = "quote"
    content: tuple[Content, ...]
    source: Source
    links: tuple[Link, ...] = ()  # the addresses that plain text has to spell out
    marks: tuple[str, str] = ("“", "”")
    apart: bool = False  # a blank line goes before it
    source_only: bool = False  # under a written answer, a customer is shown its links and source, and not its words


class Text(BaseModel, frozen=True):
    """The bot's own words, or a question of the customer's that it repeats above the answer."""

    type: Literal["text", "question"] = "text"
    text: str
    phrase: str | None = None  # the name of the fixed phrase that it begins with
    apart: bool = False


Block = Annotated[Text | Quote, Field(discriminator="type")]
Style = Literal["text", "question", "quoted", "heading", "code", "address", "source"]
ChoiceKind = Literal["option", "related", "more", "solved", "not_helpful", "person", "rate", "email"]


@dataclass(frozen=True)
class Choice:
    """A button under a reply. Its `data` comes back with a press, and never leaves the server."""

    kind: ChoiceKind
    label: str
    data: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Styled:
    """A stretch of the plain text, for a channel that can only style such stretches."""

    text: str
    style: Style = "text"
    url: str | None = None


def paragraphs(groups: Iterable[Sequence[Block]]) -> list[Block]:
    """The groups one after another, with a blank line between them."""
    blocks: list[Block] = []
    for first, *others in filter(None, groups):
        blocks += [first.model_copy(update={"apart": True}) if blocks else first, *others]
    return blocks


def plain(blocks: Sequence[Block]) -> str:
    return "".join(stretch.text for stretch in styled(blocks))


def styled(blocks: Sequence[Block]) -> Iterator[Styled]:
    for place, block in enumerate(blocks):
        if place:
            yield Styled("\n\n" if block.apart else "\n")
        yield from _quote(block) if isinstance(block, Quote) else [Styled(block.text, block.type)]


def quoted_words(quote: Quote) -> Iterator[Styled]:
    """The text of a quote, with its quotation marks."""
    opening, closing = quote.marks
    lines = [line for content in quote.content for line in _lines(content)]
    yield Styled(opening, "quoted")
    for place, line in enumerate(lines):
        yield from [Styled("\n", "quoted"), *line] if place else line
    # A closing mark on a command's own line would be copied with it.
    ends_in_code = lines and lines[-1][-1].style == "code"
    yield Styled(f"\n{closing}" if ends_in_code and closing else closing, "quoted")


def _quote(quote: Quote) -> Iterator[Styled]:
    above = [] if quote.source_only else list(quoted_words(quote))
    for link in quote.links:
        above.append(Styled(("\n" if above else "") + f"{link.text}: {link.url}", "address"))
    yield from [*above, Styled("\n")] if above else []
    yield Styled(quote.source.line, "source", quote.source.url)
    if quote.source.url:
        yield Styled(f" – {quote.source.url}", "address")


def _lines(content: Content) -> list[list[Styled]]:
    match content:
        case Prose():
            return [_words(content.spans, "heading" if content.type == "heading" else "quoted")]
        case ItemList():
            return [
                [Styled(f"{'  ' * item.level}{item.marker} ", "quoted"), *_words(item.spans, "quoted")]
                for item in content.items
            ]
        case Code():
            return [[Styled(content.text, "code")]]
        case Picture():
            return []
        case _:
            assert_never(content)


def _words(spans: Iterable[Span], style: Style) -> list[Styled]:
    return [Styled(span.text, style, span.url) for span in spans]
