"""Liquid, Jinja, Nunjucks, Markdoc, GitBook, mdBook, Mustache and Go tags and Hugo shortcodes, which a folder may mix.

A real engine would stop at the first tag or variable that the site's own plugins define, and most pages have one.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TypeGuard

from baton.knowledge.formats.components import is_note
from baton.knowledge.formats.dialects import masks, tags
from baton.knowledge.formats.dialects.values import Scope, as_text
from baton.knowledge.formats.holes import hole
from baton.knowledge.problems import BadFileError

MAX_NESTING = 20
# The text of a file, given its name and the names that it is given, or None if the folder does not have it.
Include = Callable[[str, Mapping[str, object]], str | None]

_TAG = re.compile(
    r"""\{\{[<%]\s*+(?P<shortcode>(?:(?!\{\{[<%]).)*?)[>%]\}\}
      | \{%[-+]?\s*+(?P<tag>(?:(?!\{%).)*?)-?%\}
      | \{\{~?\s*+(?:[\#^]\s*+|(?=/))(?P<helper>\w[^{}]*?|/\s*+[\w.-]++\s*+)~?\}\}
      | \{\{-?\s*+(?P<go>(?:if|with|range|define|block)[\s(][^{}]*?|end\s*+)-?\}\}
      | \{\{\{?-?(?P<output>[^{}]*?)-?\}\}\}?""",
    re.DOTALL | re.VERBOSE,
)
_NAME = re.compile(r"(/\s*|end(?=\w))?([\w./-]*+)(.*)", re.DOTALL)
_BLOCKS = ("if", "unless", "case", "for", "capture", "set", "macro", "highlight", "codeblock")
_OTHER_CONDITION = re.compile(r"(?:if(?!rame)|(?:show|hide|only)[-_]?if)[\w-]*")  # such as `ifversion`
_SECTION = "{{"  # the name given to a block that is shown or not by something that only the site knows
_BRANCHES = ("else", "elsif", "elif", "elseif", "when")
_INCLUDES = ("include", "include_relative", "include_cached", "include-markdown", "render", "partial", "readfile")
_ADDRESSES = ("ref", "relref", "link", "post_url", "url")
_SILENT = ("import", "from", "extends", "layout", "block", "break", "continue", "load", "#")


@dataclass
class _Tag:
    source: str
    name: str  # empty for a value that is printed
    rest: str
    closes: bool
    indent: str | None  # None unless it has its lines to itself
    paired: bool = False
    branches: list[tuple["_Tag", list["_Tag | str"]]] = field(default_factory=list)


def fill_in(text: str, scope: Scope, include: Include) -> str:
    if "{{" not in text and "{%" not in text:
        return text
    return _Renderer(scope, include).render(_nested(_paired(list(_pieces(text)))))


def indented(text: str, indent: str | None) -> str:
    return text.strip("\n").replace("\n", f"\n{indent or ''}")


def _is_list_of_text(value: object) -> TypeGuard[list[str]]:
    """Given to an include that is not in the folder, such a list is what that include would show."""
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def _skips_rounds(tag: _Tag) -> bool:
    """Loops are only ever run whole, which would show the items that `break` and `continue` leave out."""
    inner = (piece for _, body in tag.branches for piece in body if isinstance(piece, _Tag))
    return tag.name in ("break", "continue") or any(map(_skips_rounds, inner))


def _pieces(text: str) -> Iterator[_Tag | str]:
    at = 0
    closed = {helper[1:].strip() for found in _TAG.finditer(text) if (helper := found["helper"] or "")[:1] == "/"}
    for found in _TAG.finditer(text):
        indent = tags.own_indent(text, *found.span())
        tag = _tag_of(found, indent, closed)
        before, at = text[at : found.start()], found.end()
        if indent is not None and tag.name in ("if", "unless", _SECTION, "for", "assign", *_BRANCHES):
            # An empty line in its place would end the table or list that it stands in.
            before, at = before.removesuffix(indent), at + (text[at : at + 1] == "\n")
        yield from (before, tag)
    yield text[at:]


def _tag_of(found: re.Match[str], indent: str | None, closed: set[str]) -> _Tag:
    """`closed` has the names that the text ends with `{{/name}}`."""
    inside = found[found.lastgroup or 0].strip()
    # Handlebars writes `{{else}}`, and Markdoc `{% $value %}`.
    is_value = (found["output"] is not None and inside.partition(" ")[0] != "else") or inside.startswith("$")
    if is_value or not (parts := _NAME.match(inside)):
        return _Tag(found[0], "", inside, False, indent)
    if found["go"]:
        return _Tag(found[0], _SECTION, "", inside == "end", indent)
    name, rest = "if" if _OTHER_CONDITION.fullmatch(parts[2]) else parts[2] or "#", parts[3].strip()
    # mdBook's `{{#include file}}` is no block: it has arguments, and no end.
    if found["helper"] and parts[2] not in ("if", "unless") and (parts[2] in closed or not rest):
        name = _SECTION
    return _Tag(found[0], name, rest, bool(parts[1]), indent)


def _paired(pieces: list[_Tag | str]) -> list[_Tag | str]:
    unclosed: dict[str, list[_Tag]] = {}
    for tag in (piece for piece in pieces if isinstance(piece, _Tag)):
        if tag.closes and unclosed.get(tag.name):
            tag.paired = unclosed[tag.name].pop().paired = True
        elif not tag.closes and not tag.rest.endswith("/") and not (tag.name == "set" and "=" in tag.rest):
            unclosed.setdefault(tag.name, []).append(tag)
    return pieces


def _opens_block(tag: _Tag) -> bool:
    """What follows a condition that is never closed is still conditional. In a sentence, `{{#name}}` may be a blank."""
    if tag.name == _SECTION:
        return not tag.closes and (tag.paired or tag.indent is not None)
    return not tag.closes and tag.name in _BLOCKS and (tag.paired or tag.name in ("if", "unless"))


def _nested(pieces: list[_Tag | str]) -> list[_Tag | str]:
    """Puts what stands between the start and end of a condition, loop or capture inside its tag."""
    top: list[_Tag | str] = []
    within: list[_Tag] = []
    for piece in pieces:
        here = within[-1].branches[-1][1] if within else top
        if isinstance(piece, str):
            here.append(piece)
        elif within and piece.name in _BRANCHES:
            within[-1].branches.append((piece, []))
        elif within and piece.closes and piece.name == within[-1].name:
            within.pop()
        else:
            here.append(piece)
            if _opens_block(piece):
                piece.branches.append((piece, []))
                within.append(piece)
        if len(within) > MAX_NESTING:
            raise BadFileError(f"has template tags nested more than {MAX_NESTING} deep")
    return top


@dataclass
class _Renderer:
    scope: Scope
    include: Include

    def render(self, pieces: list[_Tag | str]) -> str:
        return "".join(piece if isinstance(piece, str) else self._tag(piece) for piece in pieces)

    def _tag(self, tag: _Tag) -> str:
        if tag.branches:
            return self._block(tag)
        if not tag.name:
            return self._printed(self.scope.value(tag.rest), tag)
        if tag.name == _SECTION:  # with no start or no end, as a variable called `end` is
            return hole(tag.source)
        if tag.name in _SILENT:
            return ""
        if tag.closes:
            return tags.closing(tag.name)
        if tag.name in ("assign", "set"):
            name, _, expression = tag.rest.partition("=")
            self.scope.names[name.strip()] = self.scope.value(expression)
            return ""
        given = self._arguments(tag)
        attributes = {name: text for name, value in given.items() if (text := as_text(value)) is not None}
        if tag.paired:
            return tags.opening(tag.name, attributes)
        return self._childless(tag, given, attributes)

    def _childless(self, tag: _Tag, given: dict[str, object], attributes: dict[str, str]) -> str:
        first = attributes.get("first") or attributes.get("file") or attributes.get("path", "")
        if tag.name in _ADDRESSES:
            return first
        if tag.name == "param":
            value = self.scope.value(f"page.{first}")
            return self._printed(self.scope.value(f"site.params.{first}") if value is None else value, tag)
        if tag.name not in _INCLUDES:
            return tags.childless(tag.name, attributes, tag.source, tag.indent)
        # Jekyll's callouts and pictures are includes, whose arguments say more than the HTML that they make.
        name = first.rpartition("/")[2].partition(".")[0]
        known = tags.childless(name, {**attributes, "first": ""}, tag.source, tag.indent)
        text = None if known and is_note(name) else self.include(first, {**given, "include": given})
        if text is None and not known:
            text = "".join(f"- {item}\n" for items in given.values() if _is_list_of_text(items) for item in items)
        return known if text is None else indented(text, tag.indent)

    def _arguments(self, tag: _Tag) -> dict[str, object]:
        """Those given by position are `first` and `second`."""
        given: dict[str, object] = {}
        positions = iter(("first", "second"))
        is_shortcode = tag.source.startswith("{{")
        for name, written in tags.arguments(tag.rest.removesuffix("/")):
            value = self.scope.value(written) if name and not is_shortcode else None
            if value is None and name in tags.TEXT_ATTRIBUTES and not is_shortcode:
                value = hole(written)
            if isinstance(value := tags.unquoted(written) if value is None else value, str) and "{{" in value:
                value = _TAG.sub(lambda found: as_text(self.scope.value(found["output"] or "")) or hole(""), value)
            given[name.lower() or next(positions, "")] = value
        return given

    def _printed(self, value: object, tag: _Tag) -> str:
        text = as_text(value)
        return hole(tag.source) if text is None else self.scope.site.spend(indented(text, tag.indent))

    def _block(self, tag: _Tag) -> str:
        body = tag.branches[0][1]
        if tag.name in ("capture", "set"):
            self.scope.names[tag.rest] = self.scope.site.spend(self.render(body))
        elif tag.name in ("highlight", "codeblock"):
            code = masks.literal("".join(piece if isinstance(piece, str) else piece.source for piece in body))
            return masks.mask_markdown(f"`{code}`" if "\n" not in code else f"````{code.rstrip(' ')}````")
        elif tag.name == "for":
            return self._loop(tag)
        elif tag.name == _SECTION:
            return self._unknown(tag)
        elif tag.name != "macro":
            return self._choice(tag)
        return ""

    def _loop(self, tag: _Tag) -> str:
        name, _, expression = tag.rest.partition(" in ")
        values = self.scope.value(expression)
        if not isinstance(values, list) or _skips_rounds(tag):
            return self._unknown(tag)
        rounds = []
        for value in values:
            self.scope.names[name.strip()] = value
            rounds.append(self.scope.site.spend(self.render(tag.branches[0][1])))
        return "".join(rounds)

    def _choice(self, tag: _Tag) -> str:
        for branch, body in tag.branches[tag.name == "case" :]:
            condition = f"{tag.rest} == {branch.rest}" if branch.name == "when" else branch.rest.strip("/ ")
            holds = self.scope.holds(condition) if condition else branch.name == "else" or None
            if holds is None:
                return self._unknown(tag)
            if holds != (branch.name == "unless"):
                return self.render(body)
        return ""

    def _unknown(self, tag: _Tag) -> str:
        """No branch is safe to quote: any of them may be for staff, another region or another year."""
        return hole("") if tag.indent is None else "\n"
