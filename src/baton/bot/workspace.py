"""Turns a workspace's folder into a team, and again whenever the folder changes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from pathlib import Path
from typing import Any, TypeVar

import httpx

from baton.bot.config import Config, read_config
from baton.coordinator.team import Team
from baton.coordinator.wording import Phrases
from baton.knowledge.catalogue import Catalogue
from baton.knowledge.corpus import Corpus
from baton.knowledge.documents import Revision
from baton.knowledge.folder import Folder, Stamp, files_below, stamp
from baton.knowledge.problems import Problem, WorkspaceError
from baton.language.body import cores
from baton.language.models import Models
from baton.language.text import digest
from baton.routing.classifier import Classifier, Example
from baton.routing.front_desk import FrontDesk
from baton.routing.intents import read_examples, routing_examples
from baton.specialists.order_api import HttpOrderBook
from baton.specialists.order_file import read_orders
from baton.specialists.orders import EmbeddedOrderBook, OrderBook
from baton.specialists.remote import Remote, Share
from baton.specialists.roster import BUILT_IN
from baton.specialists.search import Searcher
from baton.specialists.tools import Specialist

T = TypeVar("T")


@dataclass(frozen=True)
class Shop:
    """A workspace as it was at one moment. A turn uses one from start to end."""

    config: Config
    team: Team
    version: str  # of the configuration and the routing examples
    problems: Sequence[Problem]  # files that were refused

    def today(self, now: float) -> date:
        return datetime.fromtimestamp(now, self.config.timezone).date()


@dataclass
class Workspace:
    root: Path
    client: httpx.AsyncClient
    signing_key: str
    share: Share
    _built: dict[str, tuple[object, Any]] = field(default_factory=dict)
    _good: dict[str, Any] = field(default_factory=dict)

    def stamp(self) -> Stamp:
        folders = (path for name in ("knowledge", "phrases") for path in files_below(self.root / name))
        settings = (path for path in self.root.glob("*") if path.suffix.lower() in (".yaml", ".csv", ".tsv", ".xlsx"))
        named = [self._built["order file"][1]] if "order file" in self._built else []
        return stamp(sorted({*folders, *settings, *named}))

    def load(self, good: Sequence[Revision] = ()) -> Shop:
        """A bad document falls back to its `good` revision. Any other bad file raises WorkspaceError at first."""
        faults: list[Problem] = []
        config = self._last_good("config", faults, lambda: read_config(self.root))
        settings = repr(config.model_dump())
        capabilities, catalogue = config.capabilities(), self._once("catalogue", settings, config.catalogue)
        folder = self._once("folder", settings, lambda: Folder(self.root / "knowledge", catalogue, list(capabilities)))
        revisions, problems = folder.read(r for r in good if r.folder in capabilities)
        faults += problems
        orders = self._last_good("orders", faults, lambda: self._order_book(config, catalogue, settings))
        phrases = self._last_good("phrases", faults, lambda: Phrases(config.languages[0], self.root / "phrases"))
        own = self._last_good("examples", faults, lambda: self._examples(config, settings))
        known = {None, *config.intents()}  # the last good examples may be older than the configuration
        own = [example for example in own if example.intent in known]
        content = (settings, [revision.id for revision in revisions])
        corpus = self._once("corpus", content, lambda: Corpus(revisions, catalogue, config.languages))
        corpus.disagreements  # noqa: B018  (found now, so that no turn waits for it)
        loading = cores.submit(corpus.models.load)  # beside the classifier's fit
        front_desk = self._front_desk(config, catalogue, corpus.models, own, orders is not None)
        loading.result()
        team = Team(
            config.name, corpus, front_desk, self._specialists(config), orders, phrases,
            config.deadline_seconds, config.give_up_seconds, config.partial_answers,
        )  # fmt: skip
        return Shop(config, team, digest(settings, repr(own))[:12], faults)

    def _front_desk(
        self, config: Config, catalogue: Catalogue, models: Models, own: list[Example], has_orders: bool
    ) -> FrontDesk:
        capabilities = config.capabilities()
        built_in = {intent for _, intents in BUILT_IN.values() for intent in intents}
        described = {
            intent: specialist.description or name
            for name, specialist in config.specialists.items()
            for intent in capabilities[name]
            if intent not in built_in
        }
        classifier = self._once(
            "classifier", (own, described, models), lambda: Classifier(routing_examples(own, described, models), models)
        )
        return FrontDesk(
            catalogue, models, classifier, config.rules, capabilities, described,
            config.languages[0], config.max_parts, has_orders,
        )  # fmt: skip

    def _specialists(self, config: Config) -> dict[str, Specialist]:
        found: dict[str, Specialist] = {name: specialist for name, (specialist, _) in BUILT_IN.items()}
        for name, entry in config.specialists.items():
            remote = Remote(self.client, str(entry.url), self.signing_key, self.share) if entry.url else None
            found[name] = remote or found.get(name) or Searcher()
        return found

    def _order_book(self, config: Config, catalogue: Catalogue, settings: str) -> OrderBook | None:
        if config.orders.url:
            return HttpOrderBook(self.client, str(config.orders.url), self.signing_key, catalogue, config.timezone)
        path = self.root / config.orders.file if config.orders.file else self._first("orders.csv", "orders.xlsx")
        if path is None:
            return None
        self._once("order file", path, lambda: path)
        content = (settings, stamp([path]))
        return self._once("orders", content, lambda: EmbeddedOrderBook(read_orders(path, catalogue, config.timezone)))

    def _examples(self, config: Config, settings: str) -> list[Example]:
        if (path := self._first("examples.csv", "examples.xlsx")) is None:
            return []
        return self._once("examples", (settings, stamp([path])), lambda: read_examples(path, config.intents()))

    def _last_good(self, name: str, faults: list[Problem], read: Callable[[], T]) -> T:
        """One bad row in the order book must not keep a running bot from dropping a withdrawn document."""
        try:
            self._good[name] = read()
        except WorkspaceError as error:
            if name not in self._good:
                raise WorkspaceError(*error.problems, *faults) from error
            faults += error.problems
        good: T = self._good[name]
        return good

    def _first(self, *names: str) -> Path | None:
        present = {path.name.lower(): path for path in self.root.glob("*")}
        return next((present[name] for name in names if name in present), None)

    def _once(self, name: str, inputs: object, build: Callable[[], T]) -> T:
        """Builds a piece again only when what it is made from has changed."""
        if name not in self._built or self._built[name][0] != inputs:
            self._built[name] = inputs, build()
        built: T = self._built[name][1]
        return built
