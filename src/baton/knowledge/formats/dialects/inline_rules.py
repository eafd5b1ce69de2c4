"""Rules for the Markdown parser, for what stands inside a line."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline, emphasis

_ENDS_IN_MEASURE = re.compile(r"\d[^\W\d_]{0,2}\Z")
_KEYS = re.compile(r"""(?<![\w+])\+\+((?:[\w-]+|"[^"\n]+")(?:\+(?:[\w-]+|"[^"\n]+"))*)\+\+""")
_ICON = re.compile(r":(?:material|octicons|fontawesome-[a-z]+|simple|lucide)-([a-z0-9-]+?)(?:-\d\d)?:")
_EMOJI = re.compile(r"(?<![^\W_]):[a-z+-][a-z0-9_+-]*:")
_WIKI_LINK = re.compile(r"\[\[([^][|\n]{1,200})(?:\|([^][\n]{1,200}))?\]\](?!\()")
_MARKED = re.compile(r"(?<![\w=^])(==|\^\^)(?=\w)([^=^\n]{1,300})(?<=\S)\1(?![\w=^])")
# CommonMark reads no emphasis in `**Note: **`, and no strike in `~~€9 ~~€4`, but their authors meant it.
_LOOSE = re.compile(r"(?<![\w*])\*\*(?=\w)[^*\n]{1,300}[ :.]\*\*(?=\w)|~~(?!~)[^~]{1,1000}~~")
_UNPAIRED = re.compile(r"""(?<=[ '"(\[])\*\*(?=[^\s*.,)])|(?<=[.:!?])\*\*$""")


def inline_rules(md: MarkdownIt) -> None:
    md.inline.ruler.at("emphasis", _emphasis)
    md.inline.ruler.before("strikethrough", "loose_marks", _loose_marks)
    md.inline.ruler.before("link", "wiki_link", _wiki_link)
    for rule in (_keys, _shortcode, _marked):
        md.inline.ruler.push(rule.__name__, rule)
    md.core.ruler.before("text_join", "unpaired_stars", _unpaired_stars)


def _unpaired_stars(state: StateCore) -> None:
    """What is left of bold that its author did not close. After a word, or first in a line, stars mark a footnote."""
    for line in state.tokens:
        for at, token in enumerate(line.children or ()):
            if token.type == "text" and "**" in token.content:
                token.content = _UNPAIRED.sub("", (" " if at else "\n") + token.content)[1:]


def _emphasis(state: StateInline, silent: bool) -> bool:
    """Leaves a star between numbers as it is. Otherwise "30*20*10 cm" would read as 302010 cm."""
    text, at = state.src, state.pos
    times = text[at] == "*" and text[at + 1 : at + 2].isdigit() and _ENDS_IN_MEASURE.search(text, max(0, at - 3), at)
    return not times and emphasis.tokenize(state, silent)


def _loose_marks(state: StateInline, silent: bool) -> bool:
    found = _at(_LOOSE, state)
    if not found:
        return False
    tag = "s" if found[0][0] == "~" else "b"
    return _put(state, silent, found, found[0][2:-2], f"<{tag}>", f"</{tag}>")


def _marked(state: StateInline, silent: bool) -> bool:
    found = _at(_MARKED, state)
    return found is not None and _put(state, silent, found, found[2])


def _keys(state: StateInline, silent: bool) -> bool:
    """`++ctrl+alt+del++`"""
    if not (found := _at(_KEYS, state)):
        return False
    keys = (key.strip('"') if key[:1] == '"' else key.replace("-", " ").title() for key in found[1].split("+"))
    return _put(state, silent, found, "+".join(keys))


def _shortcode(state: StateInline, silent: bool) -> bool:
    if icon := _at(_ICON, state):
        # In a table, these are the answer.
        if sign := {"check": "✓", "close": "✗", "x": "✗", "xmark": "✗"}.get(icon[1].removesuffix("-bold")):
            return _put(state, silent, icon, sign)
        return _put(state, silent, icon, "", f'<i class="icon-{icon[1]}">', "</i>")
    if not (found := _at(_EMOJI, state)):
        return False
    from emoji import emojize  # slow to import

    sign = emojize(found[0], language="alias")
    if sign != found[0]:
        return _put(state, silent, found, sign)
    # A site's own emoji. Without an underscore it is as likely to be a name in a program.
    return "_" in sign and state.src[found.end() : found.end() + 1] in " " and _put(state, silent, found, "")


def _wiki_link(state: StateInline, silent: bool) -> bool:
    if not (found := _at(_WIKI_LINK, state)):
        return False
    if is_picture := state.pending.endswith("!") and not silent:
        state.pending = state.pending[:-1]
    address = found[1].replace('"', "%22")
    if is_picture:
        return _put(state, silent, found, "", f'<img src="{address}">')
    return _put(state, silent, found, found[2] or found[1].replace("#", " ").strip(), f'<a href="{address}">', "</a>")


def _at(pattern: re.Pattern[str], state: StateInline) -> re.Match[str] | None:
    return pattern.match(state.src, state.pos, state.posMax)


def _put(state: StateInline, silent: bool, found: re.Match[str], text: str, before: str = "", after: str = "") -> bool:
    if not silent:
        inside = state.md.renderInline(text, {"elements": state.env["elements"]})
        state.push("html_inline", "", 0).content = before + inside + after
    state.pos = found.end()
    return True
