"""Takes a page's source through every dialect, in the order in which they must not disturb each other."""

import re
from collections.abc import Callable, Mapping
from functools import partial

from baton.knowledge.formats.dialects import masks, mdx, tags, templates
from baton.knowledge.formats.dialects.values import Scope
from baton.knowledge.formats.holes import hole
from baton.knowledge.formats.site import MAX_INCLUDE_DEPTH

_FRONT_MATTER = re.compile(r"\A\s*(---|\+\+\+)[ \t]*\n.*?^\1[ \t]*$", re.DOTALL | re.MULTILINE)
# Those of MkDocs' snippets, markdown-include, VitePress, VuePress, Microsoft Learn and Obsidian.
_SNIPPET = re.compile(
    r"""^(?P<indent>[ \t>]*+)(?:
        -+8<-+[ ]+["'](?P<a>[^"'\n]+)["'] | -+8<-+\n(?P<b>(?:[^\n]+\n){1,50}?)[ \t]*-+8<-+ | \{!(?P<c>[^!\n]+)!\}
      | <!--[ ]*@include:(?P<d>[^\n>]+)--> | \[!(?i:include)[ ]?\[[^]\n]*\]\((?P<e>[^)\n]+)\)\]
      | !\[\[(?P<f>[^].\n]+)\]\] | <<<[ ](?P<g>[@.][^\n]+) | !!!include\((?P<h>[^)\n]+)\)!!!
    )[ \t]*$""",
    re.MULTILINE | re.VERBOSE,
)
_SECTION_MARK = re.compile(r"^.*-8<-+ \[(?:start|end):.*\n?", re.MULTILINE)
# Microsoft Learn's `:::image source="a.png":::`, `:::row:::` and `::: zone-end`, which no `:::` line closes.
_COLON_TAG = re.compile(r":::([a-z][\w-]*+)((?: [^\n]{0,1000}?)?):::|^[ \t]*::: ?(?:zone|moniker)\b.*", re.MULTILINE)
_VALUE = r"""(?:"[^"\n]*+"|'[^'\n]*+'|[\w%.-]++)"""
_ATTRIBUTE = rf"(?:[#.][^\W\d][\w:.-]*+|\#\d+-[\w-]*+|[\w-]++={_VALUE}|data-[\w-]++)"
_ATTRIBUTE_LIST = re.compile(rf"\{{(?::[^{{}}\n]{{0,300}}|\ *+(?:{_ATTRIBUTE}[ ,]*+)++(?:[\w-]+\ *)?)\}}")
_CALLOUT_CLASS = r"\{: ?\.(?P<kind>(?:notice--)?(?:note|tip|info|important|warning|caution|danger))(?:-title)? ?\}"
_CALLOUT_BEFORE = re.compile(rf"(?<=\n\n){_CALLOUT_CLASS}\n(?P<text>(?:.+\n)+)")
_CALLOUT_AFTER = re.compile(rf"(?<=\n\n)(?P<text>(?:.+\n)+?){_CALLOUT_CLASS}$", re.MULTILINE)
_CONTENTS = re.compile(r"(?im)^(?:(?:[-*]|1\.) .*\n *\{: ?toc ?\}|\[\[?_?toc_?\]\]?)[ \t]*$")
_GITBOOK_VALUE = re.compile(r'<code class="expression">([^<]*)</code>')
# On Microsoft Learn each tab is a heading, and a rule ends the last.
_HEADED_TAB = re.compile(r"^#{1,6} \[([^]\n]+)\]\(#tab/[^)\n]*\)[ \t]*$", re.MULTILINE)
_HEADED_TABS = re.compile(rf"{_HEADED_TAB.pattern}(?s:.*?)(?:^---+[ \t]*$|\Z)", re.MULTILINE)
_CRITIC_MARKUP = re.compile(r"\{(?:--[^{}]*--|>>[^{}]*<<|~~[^{}~]*~>([^{}]*)~~|\+\+([^{}]*)\+\+|==([^{}]*)==)\}")
_EMBEDDED = re.compile(r"<%(?P<prints>[=-])?(?P<code>(?:(?!<%).)*?)-?%>", re.DOTALL)  # ERB and EJS
_KEYWORDS = ("if", "unless", "case", "for", "while")
_OPENS_BLOCK = re.compile(rf"(?:{'|'.join(_KEYWORDS)})\b.*|[^}}].*(?:\bdo(?: \|.*\|)?|\{{)", re.DOTALL)


def plain_markdown(text: str, scope: Scope) -> str:
    """Markdown with HTML elements in it. Its code is masked, so what it is rendered into must be unmasked."""
    include = partial(_included, plain_markdown, scope)
    text = _GITBOOK_VALUE.sub(r"{{ \1 }}", _with_snippets(text, scope, scope.file, scope.depth))
    text = _HEADED_TABS.sub(_tabs, masks.mask_markdown(text))
    text = _CRITIC_MARKUP.sub(lambda found: "".join(filter(None, found.groups())), _CONTENTS.sub("", text))
    for callout in (_CALLOUT_BEFORE, _CALLOUT_AFTER) if "{:" in text else ():
        text = callout.sub(r'<x-callout type="\g<kind>">\n\g<text></x-callout>\n', text)
    text = templates.fill_in(mdx.translate(_EMBEDDED.sub(_embedded, text), scope, include), scope, include)
    return _COLON_TAG.sub(_colon_tag, _ATTRIBUTE_LIST.sub("", text))


def plain_html(text: str, scope: Scope) -> str:
    if "{{" not in text and "{%" not in text:
        return text
    return masks.unmask(templates.fill_in(masks.mask_html(text), scope, partial(_included, plain_html, scope)))


def _included(read: Callable[[str, Scope], str], scope: Scope, target: str, given: Mapping[str, object]) -> str | None:
    if found := _file(target, scope, scope.file, scope.depth):
        return read(found[1], Scope(scope.site, found[0], {**scope.names, **given}, scope.depth + 1))
    return None


def _file(target: str, scope: Scope, beside: str, depth: int) -> tuple[str, str] | None:
    found = scope.site.include(target, beside) if depth < MAX_INCLUDE_DEPTH else None
    return found and (found[0], _FRONT_MATTER.sub("", found[1].replace("\r\n", "\n")))


def _with_snippets(text: str, scope: Scope, beside: str, depth: int) -> str:
    """These are pasted in before anything else is read, even inside code."""

    def pasted(target: str) -> str:
        name, _, section = target.partition(":")
        if not (found := _file(name, scope, beside, depth)):
            return ""
        snippet = found[1]
        if section:
            after_start = snippet.partition(f"[start:{section}]")[2].partition("\n")[2]
            snippet = after_start.partition(f"[end:{section}]")[0].rpartition("\n")[0]
        return _with_snippets(snippet, scope, found[0], depth + 1)

    def replaced(line: re.Match[str]) -> str:
        targets = line[line.lastgroup or 0].strip().split("\n")
        return line["indent"] + templates.indented("\n\n".join(pasted(t.strip()) for t in targets), line["indent"])

    return _SNIPPET.sub(replaced, _SECTION_MARK.sub("", text) if "-8<-" in text else text)


def _embedded(found: re.Match[str]) -> str:
    """Only the site can run this code. So a value is unknown, and so is whether a block is shown."""
    code = found["code"].strip()
    if _OPENS_BLOCK.fullmatch(code):
        return "{{ if unknown }}"
    if code in ("end", "}", "})", "});"):
        return "{{ end }}"
    return hole(found[0]) if found["prints"] else ""


def _tabs(found: re.Match[str]) -> str:
    _, *parts = _HEADED_TAB.split(found[0].rstrip("- \t"))
    tabs = zip(parts[::2], parts[1::2], strict=True)
    return "".join(f"{tags.opening('tab', {'title': label.strip('*')})}{text}</x-tab>\n" for label, text in tabs)


def _colon_tag(found: re.Match[str]) -> str:
    attributes = {name: tags.unquoted(value) for name, value in tags.arguments(found[2] or "")}
    if found[1] == "image":
        return tags.childless("image", attributes, found[0], None)
    words = " ".join(attributes.values()) if found[1] == "no-loc" else (found[2] or "").strip()
    return words if "=" not in words else ""
