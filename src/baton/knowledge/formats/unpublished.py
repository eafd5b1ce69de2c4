"""How authors mark a page as not for the public, in the tools that help centres are written with."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from baton.knowledge.formats.audiences import is_public_audience
from baton.knowledge.formats.blocks import Block
from baton.language import lexicon

_UNPUBLISHED = lexicon.either("documents.unpublished")
_CLOSED = lexicon.compiled(f"{_UNPUBLISHED}|{lexicon.either('documents.closed')}")
# Markdown runs the lines of properties together, so another "Name: value" may stand before and after it.
_STATUS_LINE = lexicon.compiled(
    rf"(?m)^(?:[\w ]{{1,30}}: [^\n]{{0,300}} |• )?{lexicon.either('documents.status_label')}"
    rf"[:：] ?(?i:{_UNPUBLISHED})(?:$| [A-Z][\w ]{{0,30}}: )"
)
_VISIBLE = ("", "visible", "listed", "unlisted", "published", "default", "normal", "show", "true", "yes")
_STATES = ("post_status", "publish_status")
_HOLDS_STATE = ("zendesk", "confluence", "notion", "params", "extra", "meta", "metadata", "privacy", "build", "_build")
_NOT_BUILT = (("render", "never"), ("render", "false"), ("permalink", "false"))
_FOR_STAFF = lexicon.pattern("documents.for_staff")
_TOP_BLOCKS = 6


def hides(key: str, value: str) -> bool:
    """Whether this value of a key or a column, such as `draft` or `status`, keeps its page or row from the public."""
    key, value = re.sub(r"^is_?", "", re.sub(r"\W+", "_", key.lower()).strip("_")), value.strip().lower()
    is_no = value in ("false", "0", "-") or value in lexicon.vocabulary("documents.no")
    if key in lexicon.vocabulary("documents.draft") or key in lexicon.vocabulary("documents.hiding"):
        return len(value.split()) == 1 and not is_no
    if key in lexicon.vocabulary("documents.showing"):
        return is_no or _CLOSED.fullmatch(value) is not None
    if key == "visibility":
        return value not in _VISIBLE and not is_public_audience(value)
    is_state = key in _STATES or key in lexicon.vocabulary("documents.status")
    return is_state and _CLOSED.fullmatch(re.sub("[_-]", " ", value)) is not None


def hides_row(header: Sequence[str], cells: Sequence[str], *, of_articles: bool) -> bool:
    """In a table of facts, a column such as "Status" or "Private" is more often a fact than a mark, so less counts."""
    named = [(name.strip().lower(), cell.strip().lower()) for name, cell in zip(header, cells, strict=False)]
    if of_articles:
        return any(hides("visibility" if name == "audience" else name, cell) for name, cell in named)
    if any(name in ("audience", "visibility") and _FOR_STAFF.fullmatch(cell) for name, cell in named):
        return True
    return any(
        hides(name, cell)
        and (name in ("draft", "published") or (place > 0 and cell in lexicon.vocabulary("documents.draft")))
        for place, (name, cell) in enumerate(named)
    )


def is_marked_unpublished(given: Mapping[str, Any]) -> bool:
    """By its front matter. Tools that publish to a help desk keep their keys one level down, as in `zendesk.draft`."""
    nested = [value for key, value in given.items() if isinstance(value, dict) and key in _HOLDS_STATE]
    pairs = [(key, value) for keys in (given, *nested) for key, value in keys.items() if isinstance(value, str)]
    return any(hides(key, value) or (key, value.lower()) in _NOT_BUILT or key == "password" for key, value in pairs)


def has_draft_status(blocks: Sequence[Block]) -> bool:
    """Notion and Confluence export a page's properties as lines such as "Status: Draft" below its title."""
    return any(_STATUS_LINE.search(block.text) for block in blocks[:_TOP_BLOCKS] if block.kind != "code")
