"""Rules for the Markdown parser, for blocks that hold other blocks."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from textwrap import dedent

from markdown_it import MarkdownIt
from markdown_it.common.html_blocks import block_names
from markdown_it.renderer import RendererHTML
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token
from markdown_it.utils import EnvType, OptionsDict
from mdit_py_plugins.container import container_plugin

from baton.knowledge.formats.components import is_note
from baton.knowledge.formats.dialects import tags
from baton.knowledge.problems import BadFileError

MAX_NESTING = 30
MAX_LEVEL = 2 * MAX_NESTING  # the parser counts a list and its item as a level each
_TOO_DEEP = f"has lists, quotes or elements nested more than {MAX_NESTING} deep"
_MAX_INLINE_NESTING = 200
_TAG = re.compile(r"""<(/?)([A-Za-z][\w:-]*+)(?:\s(?:[^<>"']|"[^"<]*+"|'[^'<]*+')*+|/)?>""")
_NOT_MARKDOWN = ("pre", "script", "style", "textarea", "svg", "head")
_BLOCK_NEXT = re.compile(r"[ \t]*(?:\n|<(?:h[1-6]|div|p)\b)")
_INDENTED = re.compile(r"""(!!!|\?\?\?\+?|===[+!]{0,2}(?= +["'])) *+([\w-]*+)(?: inline(?: end)?)? *+(.*)""")
_NEXT_TAB = re.compile(r"(?:@tab(?::active)?|==) +(\S.*)")
_CONTAINER = re.compile(r"\s*\{?([\w-]+)\}?\s*(?:\[(.*)\]|(.*))")
_STEP = re.compile(r"\d{1,2}[.)] +\S")
_MARGIN = re.compile(r"(?m)^[ \t]+")
_ENDS_PARAGRAPHS = ["paragraph", "reference", "blockquote", "list"]


def block_rules(md: MarkdownIt) -> None:
    # Past its own limit the parser drops the rest of the file, so that must never be reached.
    md.options["maxNesting"] = MAX_LEVEL + 10
    md.block.ruler.before("table", "too_deep", _refuse_too_deep)
    md.block.ruler.before("table", "element", _element, {"alt": _ENDS_PARAGRAPHS})
    md.block.ruler.before("fence", "indented_container", _indented_container, {"alt": _ENDS_PARAGRAPHS})
    md.block.ruler.before("fence", "next_tab", _next_tab, {"alt": _ENDS_PARAGRAPHS})
    md.block.ruler.after("list", "later_step", _later_step, {"alt": ["paragraph"]})
    container_plugin(md, "any", validate=_opens_container, render=_container)


def _refuse_too_deep(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    if state.env["nesting"] + state.level > MAX_LEVEL:
        raise BadFileError(_TOO_DEEP)
    return False


def _opens_container(info: str, *_: str) -> bool:
    """Not in "::: Returns are free", whose first word would be lost as the container's kind."""
    found = _CONTAINER.match(info)
    if not found:
        return False
    is_sentence = found[1].istitle() and (found[3] or "")[:1].islower()
    return not is_sentence or is_note(found[1].lower())


def _container(_: RendererHTML, tokens: Sequence[Token], at: int, options: OptionsDict, env: EnvType) -> str:
    """`:::tip Title`, up to `:::`."""
    if tokens[at].nesting > 0 and (info := _CONTAINER.match(tokens[at].info)):
        env["containers"].append(info[1])
        return tags.opening(info[1], {"title": _plain(tags.unquoted((info[2] or info[3] or "").strip()), env)})
    return tags.closing(env["containers"].pop())


def _element(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """An element that starts a line holds Markdown, however that is indented and with or without empty lines."""
    start = state.bMarks[line] + state.tShift[line]
    tag = _TAG.match(state.src, start)
    if not tag or (state.is_code_block(line) and not state.env["nesting"]):
        return False
    name, close = tag[2].lower(), _closing_tags(state).get(start)
    last = bisect_left(state.eMarks, close.end()) if close else end
    if not close or last >= end:
        return _lone_tag(state, line, tag, silent)
    after = state.src[close.end() : state.eMarks[last]]
    holds_blocks = _BLOCK_NEXT.match(state.src, tag.end()) is not None
    if not (name in block_names or name in _NOT_MARKDOWN or holds_blocks or (name[:2] == "x-" and not after.strip())):
        return False
    if silent:
        return True
    source = state.getLines(line, last + 1, state.blkIndent, False).lstrip()
    inside = source[source.find(">", len(tag[0].partition("\n")[0]) - 1) + 1 : -len(close[0] + after)]
    if name in _NOT_MARKDOWN:
        _html(state, source.removesuffix(after) if name == "pre" else "")
    elif last == line and name[:2] != "x-":
        _inline(state, source)
        after = ""
    else:
        # A paragraph cannot hold paragraphs, and a component beside another is not in one sentence with it.
        outer = "div" if name == "p" else name
        _html(state, f"{'<div>' * (name[:2] == 'x-')}<{outer}{tag[0][len(name) + 1 :]}")
        _nested(state, inside)
        _html(state, f"</{outer}>{'</div>' * (name[:2] == 'x-')}")
    _nested(state, after)
    state.line = last + 1
    return True


def _lone_tag(state: StateBlock, line: int, tag: re.Match[str], silent: bool) -> bool:
    """CommonMark would take all up to the next empty line for HTML, and leave its Markdown unread."""
    name, last = tag[2].lower(), bisect_left(state.eMarks, tag.end())
    after = state.src[tag.end() : state.eMarks[last]]
    is_block = name in block_names and (name in state.env["elements"] or "=" in tag[0])
    if not is_block and not (name in ("img", "br") and not after.removeprefix("</img>").strip() and not silent):
        return False
    if not silent:
        _html(state, f"<p>{tag[0]}</p>" if name == "img" else tag[0])
        last += 1
        # The rest of a sentence that is wrapped.
        while after[-1:] not in ">" and last < state.lineMax and _line(state, last)[:1].isalpha():
            after, last = f"{after} {_line(state, last)}", last + 1
        _inline(state, f"{after}\n")
        state.line = last
    return True


def _closing_tags(state: StateBlock) -> dict[int, re.Match[str]]:
    """For each place where an element starts, the tag that ends it."""
    if state.src not in state.env["closing_tags"]:
        found: dict[int, re.Match[str]] = {}
        unclosed: dict[str, list[int]] = {}
        for tag in _TAG.finditer(state.src):
            starts = unclosed.setdefault(tag[2].lower(), [])
            if not tag[1]:
                starts.append(tag.start())
            elif starts:
                found[starts.pop()] = tag
        _refuse_deep_elements(found)
        state.env["closing_tags"][state.src] = found
    known: dict[int, re.Match[str]] = state.env["closing_tags"][state.src]
    return known


def _refuse_deep_elements(closing_tags: dict[int, re.Match[str]]) -> None:
    """At once, since on the way down to the limit all that is inside would be read again at each level."""
    ends: list[int] = []  # of the elements that are open
    for start in sorted(closing_tags):
        while ends and ends[-1] < start:
            ends.pop()
        ends.append(closing_tags[start].start())
        if len(ends) > _MAX_INLINE_NESTING:
            raise BadFileError(_TOO_DEEP)


def _indented_container(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """MkDocs' `!!! note`, `??? faq` and `=== "Tab"`. The plugin for notes has no tabs, and stops at 2 empty lines."""
    found = _INDENTED.match(_line(state, line))
    if not found or not (found[2] or found[3][:1] in ('"', "'")) or state.is_code_block(line):
        return False
    first = state.skipEmptyLines(line + 1)
    has_body = first < end and state.sCount[first] > state.sCount[line]
    if not (has_body or is_note(found[2].lower()) or found[3][:1] in ('"', "'")):
        return False  # such as "!!! Do not wash it", whose first word is no kind of note
    if silent:
        return True
    last = line + 1
    while last < end and (state.isEmpty(last) or state.sCount[last] > state.sCount[line]):
        last += 1
    name = {"=": "tab", "!": "admonition", "?": "collapsible"}[found[1][0]]
    _html(state, tags.opening(name, {"type": found[2], "title": _plain(tags.unquoted(found[3].strip()), state.env)}))
    _nested(state, "\n" + state.getLines(line + 1, last, state.sCount[line], False))
    _html(state, tags.closing(name))
    state.line = last
    return True


def _next_tab(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """VuePress's `@tab Label` and VitePress's `== Label`, which last until the next one."""
    found = _NEXT_TAB.match(_line(state, line))
    if not found or not state.env["has_tabs"]:
        return False
    if not silent:
        _html(state, tags.closing("tab") + tags.opening("tab", {"title": _plain(found[1], state.env)}))
        state.line = line + 1
    return True


def _later_step(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """CommonMark lets only a step 1 end a paragraph, so step 4 right below a picture would run on in its line."""
    is_step = silent and _STEP.match(_line(state, line)) is not None
    return is_step and _line(state, line - 1).rstrip().endswith(tuple(".:!)>*_`"))


def _nested(state: StateBlock, text: str) -> None:
    if not text.strip():
        return
    # A line that is indented with tabs among others with spaces would leave them no margin in common.
    first, _, rest = _MARGIN.sub(lambda margin: margin[0].expandtabs(4), text).partition("\n")
    tokens: list[Token] = []
    state.env["nesting"] += state.level + 2
    state.md.block.parse(f"{first.strip()}\n{dedent(rest)}\n", state.md, state.env, tokens)
    state.env["nesting"] -= state.level + 2
    for token in tokens:
        token.level += state.level + 1
    state.tokens += tokens


def _line(state: StateBlock, line: int) -> str:
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]


def _html(state: StateBlock, html: str) -> None:
    state.push("html_block", "", 0).content = html


def _inline(state: StateBlock, text: str) -> None:
    token = state.push("inline", "", 0)
    token.content, token.children = text, []


def _plain(title: str, env: EnvType) -> str:
    """A title is Markdown too, but an attribute holds only text."""
    return re.sub(
        "<(s|del|strike)>[^<>]*</\\1> ?|<[^<>]*>", "", env["parser"].renderInline(title, {"elements": env["elements"]})
    )
