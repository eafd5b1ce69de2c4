"""The pages that a site's own settings keep from being published, though nothing in them says so."""

import posixpath
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pathspec import GitIgnoreSpec

from baton.knowledge.files import decode, read_bytes
from baton.knowledge.folder.stamps import Stamps
from baton.knowledge.formats.audiences import is_public_audience
from baton.knowledge.formats.front_matter import front_matter_as_yaml
from baton.knowledge.formats.site import dig, load
from baton.knowledge.formats.unpublished import is_marked_unpublished
from baton.knowledge.problems import BadFileError

_Settings = Mapping[str, Any]
_UNCLEAR = "is not valid, so it is unclear which pages it leaves out; mend it"


@dataclass(frozen=True)
class _Tool:
    keys: str  # a file with none of these words leaves nothing out
    patterns: Callable[[_Settings], Iterator[str]]  # as in .gitignore
    from_top: bool = False  # they are matched against the whole path, and not the part below the file's folder


@dataclass(frozen=True)
class _Rules:
    folder: str
    matched_below: str
    patterns: GitIgnoreSpec | BadFileError


@dataclass
class Exclusions:
    root: Path
    _stamps: Stamps = field(default_factory=dict)
    _rules: dict[str, _Rules] = field(default_factory=dict)  # by the path of the file that has them

    def look(self, stamps: Stamps) -> None:
        self._rules = {name: rules for name, rules in self._rules.items() if name in stamps}
        for name, (_, size) in stamps.items() - self._stamps.items():
            # An emptied file may be one that is being written, so what it last said holds.
            if size and (found := _SETTINGS.search(name)):
                tool, folder = _TOOLS[str(found.lastgroup)], name[: found.start()]
                self._rules.pop(name, None)
                if patterns := _patterns(self.root / name, tool):
                    self._rules[name] = _Rules(folder, "" if tool.from_top else folder, patterns)
        self._stamps = stamps

    def leave_out(self, page: str) -> bool:
        return any(
            rules.patterns.match_file(page.removeprefix(rules.matched_below))
            for rules in self._rules.values()
            if page.startswith(rules.folder) and isinstance(rules.patterns, GitIgnoreSpec)
        )

    def unreadable(self, page: str) -> tuple[str, BadFileError] | None:
        """A file of settings that may leave this page out, and its error."""
        over = ((name, rules.patterns) for name, rules in self._rules.items() if page.startswith(rules.folder))
        return next(((name, error) for name, error in over if isinstance(error, BadFileError)), None)


def _patterns(path: Path, tool: _Tool) -> GitIgnoreSpec | BadFileError | None:
    try:
        text, ending = decode(read_bytes(path)), path.suffix
        if ending in (".md", ".html") and re.search(tool.keys, text):
            text, ending = front_matter_as_yaml(text)[0], ".yaml"
        if not re.search(tool.keys, text):
            return None
        if isinstance(settings := load(text, ending), dict):
            return GitIgnoreSpec.from_lines(tool.patterns(settings))
    except BadFileError as error:
        return error
    except ValueError as error:
        return BadFileError(f"has a pattern of pages to leave out that cannot be used: {error}")
    return BadFileError(_UNCLEAR)


def _mkdocs(settings: _Settings) -> Iterator[str]:
    """Its patterns count from the folder of pages, whose files may also have been copied to beside the settings."""
    folder = posixpath.normpath(str(settings.get("docs_dir", "docs")))
    for line in (*_lines(settings.get("draft_docs")), *_lines(settings.get("exclude_docs"))):
        sign, pattern = ("!", line[1:]) if line.startswith("!") else ("", line)
        yield from (line, f"{sign}/{folder}/{pattern.lstrip('/')}")


def _jekyll(settings: _Settings) -> Iterator[str]:
    for path in _lines(settings.get("exclude")):
        yield path if path.startswith("*") else f"/{posixpath.normpath(path).lstrip('/')}"
    for default in _mappings(settings.get("defaults")):
        if any(map(_closes, _mappings(default.get("values")))):
            folder, collection = dig(default, ["scope", "path"]), dig(default, ["scope", "type"])
            yield (
                f"/{str(folder).lstrip('/')}" if folder else "*" if collection in (None, "pages") else f"_{collection}/"
            )


def _hugo(settings: _Settings) -> Iterator[str]:
    """A target's path has no ending, and counts from `content/`, wherever that is."""
    for cascade in filter(_closes, _mappings(settings.get("cascade"))):
        target = cascade.get("target", cascade.get("_target"))
        if "page" not in str(dig(target, ["kind"]) or "page"):
            continue
        before, _, rest = str(dig(target, ["path"]) or "*").partition("{")
        choices, _, after = rest.partition("}")
        for path in (f"{before}{choice}{after}".strip("/") for choice in choices.split(",")):
            yield from (f"**/{path}", f"**/{path}.*")


def _whole_folder(settings: _Settings) -> Iterator[str]:
    if _closes(settings):
        yield "*"


def _closes(values: _Settings) -> bool:
    """Whether a page with this front matter would not be public."""

    def as_text(given: _Settings) -> dict[str, Any]:
        return {key.lower(): str(value) if isinstance(value, bool) else value for key, value in given.items()}

    given = {key: as_text(value) if isinstance(value, dict) else value for key, value in as_text(values).items()}
    audiences = _lines(given.get("audience") or dig(given, ["params", "audience"]))
    return is_marked_unpublished(given) or not all(map(is_public_audience, audiences))


def _lines(value: object) -> list[str]:
    texts = (text for text in (value if isinstance(value, list) else [value]) if isinstance(text, str))
    lines = (f" {line}".partition(" #")[0].strip() for text in texts for line in text.splitlines())
    return list(filter(None, lines))


def _mappings(value: object) -> list[_Settings]:
    return [each for each in (value if isinstance(value, list) else [value]) if isinstance(each, dict)]


_SETTINGS = re.compile(
    r"""(?<![^/])(?:
        (?P<mkdocs>mkdocs\.ya?ml) | (?P<jekyll>_config\.ya?ml) | (?P<folder>\.meta\.yml|[^/]+\.11tydata\.json)
      | (?P<hugo>_index(?:\.[\w-]+)?\.(?:md|html)|(?:config/_default/)?(?:hugo|config)\.(?:toml|ya?ml|json))
    )$""",
    re.VERBOSE,
)
_TOOLS = {
    "mkdocs": _Tool("draft_docs|exclude_docs", _mkdocs),
    "jekyll": _Tool("exclude|defaults", _jekyll),
    "hugo": _Tool("cascade", _hugo, from_top=True),
    "folder": _Tool(":", _whole_folder),  # front matter for all its pages, in Material for MkDocs and in Eleventy
}
