"""All that decides an answer besides the documents: baton.yaml, the order book, routing examples and phrases."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar, get_type_hints

import structlog
from pydantic import TypeAdapter

from baton.coordinator.reply.wording import read_phrases
from baton.knowledge.files import blamed_on, decode, read_bytes
from baton.knowledge.folder.stamps import Stamps, stamps_of
from baton.knowledge.metadata.yaml_file import YamlFile
from baton.knowledge.problems import Problem, WorkspaceError
from baton.language.languages import use_languages
from baton.routing.classifier import Example
from baton.routing.intents import read_examples
from baton.specialists.order_books.embedded import EmbeddedOrderBook
from baton.specialists.order_books.file import OrderFile, read_order_file
from baton.workspace.config import Config, read_config

T = TypeVar("T")
_ENDINGS = (".yaml", ".csv", ".tsv", ".xlsx")
log = structlog.get_logger()


@dataclass(frozen=True)
class Setup:
    """Plain values, so that a process with no copy of the files can take them from the store."""

    settings: str  # the text of baton.yaml
    orders: EmbeddedOrderBook | None
    examples: list[Example]
    phrases: dict[str, dict[str, str]]

    @property
    def config(self) -> Config:
        return _config(self.settings)


# An order book packs itself, so only the lack of one is written as JSON.
_PARTS: dict[str, TypeAdapter[Any]] = {
    name: TypeAdapter(kind) for name, kind in (get_type_hints(Setup) | {"orders": None}).items()
}


@dataclass
class Pieces:
    """Builds a piece again only when what it is made from has changed."""

    _built: dict[str, tuple[object, Any]] = field(default_factory=dict)

    def once(self, name: str, inputs: object, build: Callable[[], T]) -> T:
        kept = self._built.get(name)  # read once, since another thread may be building from other inputs
        if kept is None or kept[0] != inputs:
            kept = self._built[name] = inputs, build()
        built: T = kept[1]
        return built


@dataclass
class SetupFiles:
    root: Path
    _pieces: Pieces = field(default_factory=Pieces)
    _good: dict[str, Any] = field(default_factory=dict)
    _order_file: Path | None = None
    _book: OrderFile | None = None  # as it was last taken

    @property
    def warnings(self) -> Sequence[Problem]:
        return self._book.warnings if self._book else ()

    def stamps(self) -> Stamps:
        own = (path for path in self.root.glob("*") if path.suffix.lower() in _ENDINGS)
        return stamps_of([*own, *self.root.glob("phrases/*.yaml"), *filter(None, [self._order_file])])

    def read(self) -> tuple[Setup, list[Problem]]:
        """A bad file raises WorkspaceError at first. Later, its last good content stands in for it."""
        faults: list[Problem] = []
        settings = self._last_good("settings", faults, self._settings)
        use_languages(_config(settings).languages)  # the other files are read by their rules
        orders = self._last_good("orders", faults, lambda: self._orders(settings))
        phrases = self._last_good("phrases", faults, self._phrases)
        examples = self._last_good("examples", faults, lambda: self._examples(settings))
        return Setup(settings, orders, examples, phrases), faults

    def _settings(self) -> str:
        path = self.root / "baton.yaml"
        while True:
            before = stamps_of([path])
            read_config(self.root)
            with blamed_on(path):
                text = decode(read_bytes(path))
            if stamps_of([path]) == before:  # so this is the text that was checked
                return text

    def _orders(self, settings: str) -> EmbeddedOrderBook | None:
        config = _config(settings)
        path = self.root / config.orders.file if config.orders.file else self._first("orders.csv", "orders.xlsx")
        if config.orders.is_remote or path is None:
            self._book = None
            return None
        self._order_file = path
        inputs = (config.orders, config.products, config.regions, config.timezone, stamps_of([path]))
        return self._pieces.once("orders", inputs, lambda: self._take_orders(path, config))

    def _take_orders(self, path: Path, config: Config) -> EmbeddedOrderBook:
        columns, currency = config.orders.columns, config.orders.currency
        self._book = read_order_file(path, config.catalogue(), config.timezone, self._book, columns, currency)
        for problem in self._book.warnings:
            log.warning("order_book_doubtful", problem=str(problem))
        return self._book.orders

    def _phrases(self) -> dict[str, dict[str, str]]:
        folder = self.root / "phrases"
        return self._pieces.once("phrases", stamps_of(folder.glob("*.yaml")), lambda: read_phrases(folder))

    def _examples(self, settings: str) -> list[Example]:
        if (path := self._first("examples.csv", "examples.xlsx")) is None:
            return []
        inputs = (settings, stamps_of([path]))
        return self._pieces.once("examples", inputs, lambda: read_examples(path, _config(settings).intents()))

    def _last_good(self, name: str, faults: list[Problem], read: Callable[[], T]) -> T:
        """One bad row in the order book must not keep a running bot from dropping a withdrawn document."""
        try:
            self._good[name] = read()
        except WorkspaceError as error:
            if name not in self._good:
                raise
            faults += error.problems
        good: T = self._good[name]
        return good

    def _first(self, *names: str) -> Path | None:
        present = {path.name.lower(): path for path in self.root.glob("*")}
        return next((present[name] for name in names if name in present), None)


def encode_part(name: str, value: object) -> tuple[str, bytes]:
    """Its id, and its content."""
    if isinstance(value, EmbeddedOrderBook):
        digest, content = value.packed(name)
        return digest[:32], content
    content = _PARTS[name].dump_json(value)
    return hashlib.sha256(name.encode() + content).hexdigest()[:32], content


def decode_parts(contents: Mapping[str, bytes]) -> dict[str, Any]:
    return {name: _decoded(name, content) for name, content in contents.items()}


def _decoded(name: str, content: bytes) -> object:
    is_book = name == "orders" and content != b"null"
    return EmbeddedOrderBook.unpacked(content) if is_book else _PARTS[name].validate_json(content)


@lru_cache(maxsize=4)
def _config(settings: str) -> Config:
    return YamlFile(settings).parse(Config)
