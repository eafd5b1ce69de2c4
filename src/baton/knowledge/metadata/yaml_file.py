"""YAML that keeps scalars as text (`1.10` stays `1.10`, `NO` stays `NO`) and knows the line of every value."""

import re
from typing import Annotated, Any, TypeVar

import yaml
from pydantic import BeforeValidator, TypeAdapter, ValidationError

from baton.knowledge.problems import BadFileError

T = TypeVar("T")
Location = tuple[str | int, ...]
MAX_DEPTH = 20
MAX_VALUES = 1_000_000
_NOT_TEXT = re.compile("[\0\ud800-\udfff]")
# A line's indentation, dashes and key. Pasted from a web page, they have spaces that YAML takes for letters.
_LAYOUT = re.compile(r"^(?:[^\S\n]|-)*(?:[\w.-]+[^\S\n]*:[^\S\n]*)?", re.MULTILINE)
_ODD_SPACES = str.maketrans("\xa0\u202f\u3000", "   ")
_CAUSES = {
    "missing": "is required",
    "extra_forbidden": "is not a known key; check its spelling",
    **dict.fromkeys(("model_type", "dict_type"), "must be written as `key: value`"),
}

# People write `products: X1` and `products: X1, X2` as often as a list.
Names = Annotated[
    tuple[str, ...],
    BeforeValidator(lambda v: [n.strip() for n in v.split(",") if n.strip()] if isinstance(v, str) else v),
]


class _Loader(yaml.BaseLoader):
    """YAML allows a question mark in `{address: What is it?}`, but PyYAML's own scanner ends the value there."""

    _in_plain_text = False

    def scan_plain(self) -> Any:
        self._in_plain_text = True
        token = super().scan_plain()
        self._in_plain_text = False
        return token

    def peek(self, index: int = 0) -> str:
        """The scanner only looks ahead with this, and copies the text itself by other means."""
        character: str = super().peek(index)
        return "x" if character == "?" and self._in_plain_text else character


class YamlFile:
    def __init__(self, text: str, first_line: int = 1) -> None:
        self._first_line = first_line
        self._lines: dict[Location, int] = {(): first_line}
        text = _LAYOUT.sub(lambda layout: layout[0].translate(_ODD_SPACES), text)
        try:
            root = yaml.compose(text, _Loader)
        except yaml.MarkedYAMLError as error:
            mark = error.problem_mark or error.context_mark
            raise BadFileError(
                f"is not valid YAML: {error.problem}", first_line + (mark.line if mark else 0)
            ) from error
        except yaml.reader.ReaderError as error:
            line = first_line + text.count("\n", 0, error.position)
            raise BadFileError(f"is not valid YAML: it holds the character U+{error.character:04X}", line) from error
        except (OverflowError, ValueError) as error:
            raise BadFileError("is not valid YAML: a `\\U` escape names no character", first_line) from error
        except (yaml.YAMLError, RecursionError) as error:
            raise BadFileError(f"is not valid YAML: {str(error).splitlines()[0]}", first_line) from error
        self.data: Any = self._value(root, ()) if root else None

    def line(self, *location: str | int) -> int:
        """The line of a value, or of the nearest value that encloses it."""
        return self._lines.get(location) or self.line(*location[:-1])

    def parse(self, shape: type[T], context: object = None, data: object = None) -> T:
        """`data` stands in for the file's own, and its faults are blamed on the file's lines of the same keys."""
        data = self.data if data is None else data
        try:
            return TypeAdapter(shape).validate_python({} if data is None else data, context=context)
        except ValidationError as error:
            first = error.errors()[0]
            cause = _CAUSES.get(first["type"]) or first["msg"].removeprefix("Value error, ")
            name = ".".join(str(key) for key in first["loc"])
            raise BadFileError(f"`{name}`: {cause}" if name else cause, self.line(*first["loc"])) from error

    def _value(self, node: yaml.Node, location: Location) -> Any:
        if len(location) > MAX_DEPTH or len(self._lines) > MAX_VALUES:
            raise BadFileError(f"is nested over {MAX_DEPTH} deep or has over {MAX_VALUES:,} values", self._at(node))
        self._lines.setdefault(location, self._at(node))
        if isinstance(node, yaml.SequenceNode):
            return [self._value(item, (*location, index)) for index, item in enumerate(node.value)]
        if isinstance(node, yaml.ScalarNode):
            return None if not node.style and node.value in ("", "~", "null") else self._text(node)
        mapping: dict[str, Any] = {}
        for key, value in node.value:
            name = self._text(key)
            if name in mapping:
                raise BadFileError(f"`{name}` is given twice", self._at(key))
            self._lines[(*location, name)] = self._at(key)
            mapping[name] = self._value(value, (*location, name))
        return mapping

    def _text(self, node: yaml.Node) -> str:
        """An escape in double quotes can name what no store takes. JSON writes an emoji as two such escapes."""
        if not isinstance(node, yaml.ScalarNode):
            raise BadFileError("is not valid YAML: a key must be plain text", self._at(node))
        text: str = node.value
        if node.style == '"':
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
            if found := _NOT_TEXT.search(text):
                raise BadFileError(f"is not valid YAML: it holds the character U+{ord(found[0]):04X}", self._at(node))
        return text

    def _at(self, node: yaml.Node) -> int:
        return self._first_line + int(node.start_mark.line)
