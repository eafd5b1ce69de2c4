"""Turns a workspace's set-up and documents into a team, building again only the pieces that have changed."""

import time
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from functools import partial
from pathlib import Path

import httpx

from baton.coordinator.reply.wording import Phrases
from baton.coordinator.team import Team
from baton.knowledge.catalogue import Catalogue
from baton.knowledge.corpus import Corpus
from baton.knowledge.documents import Revision
from baton.knowledge.folder.kept_blocks import KeptBlocks
from baton.knowledge.folder.reading import Circumstances, Folder
from baton.knowledge.folder.stamps import Stamps, stamps_below
from baton.knowledge.force.succession import succeeded
from baton.knowledge.problems import Problem
from baton.knowledge.reader import Reader
from baton.language.languages import use_languages
from baton.language.models import Models
from baton.language.runtime.body import cores
from baton.language.text import digest
from baton.routing.action_matcher import ActionMatcher
from baton.routing.acts import Acts, act_classifier
from baton.routing.classifier import Classifier, Example
from baton.routing.context.leanings import Leanings, leaning_classifier
from baton.routing.front_desk import FrontDesk
from baton.routing.intents import DESCRIPTIONS, routing_examples
from baton.routing.placing import Placer
from baton.specialists.actions import Action
from baton.specialists.order_books.own_api import HttpOrderBook
from baton.specialists.order_books.shopify import Shopify
from baton.specialists.order_books.woocommerce import WooCommerce
from baton.specialists.orders import OrderBook
from baton.specialists.remote import Remote, Share
from baton.specialists.roster import BUILT_IN
from baton.specialists.search import Searcher
from baton.specialists.tools import Specialist
from baton.workspace.config import Config
from baton.workspace.setup import Pieces, Setup, SetupFiles

OUTSIDE = "../"


@dataclass(frozen=True)
class Shop:
    """A workspace as it was at one moment. A turn uses one from start to end."""

    config: Config
    team: Team
    version: str  # of the configuration and the routing examples
    problems: Sequence[Problem]  # files that were refused
    examples: Sequence[Example] = ()  # the workspace's own, for routing

    def today(self, now: float) -> date:
        return datetime.fromtimestamp(now, self.config.timezone).date()


def shop_with(shop: Shop, add: Iterable[Revision] = (), remove: Collection[str] = (), day: date | None = None) -> Shop:
    """The shop without the revisions whose ids are in `remove`, as if `add` were published, and as it is on `day`.

    `shop` is untouched. It runs models, so call it in a thread.
    """
    old = shop.team.corpus
    revisions = succeeded([revision for revision in old.unstruck if revision.id not in remove], add)
    corpus = _indexed(revisions, old.catalogue, old.languages, day or old.day, old)
    return with_both_right(replace(shop, team=replace(shop.team, corpus=corpus)), old.disagreements.marked)


def with_both_right(shop: Shop, pairs: frozenset[str]) -> Shop:
    """The shop in which these pairs of statements, and no others, count as both right."""
    return replace(shop, team=replace(shop.team, corpus=shop.team.corpus.with_both_right(pairs)))


def knowledge_folder(root: Path, config: Config) -> Folder:
    """A specialist that runs elsewhere is given only what is put into its folder, unless all of them do."""
    capabilities = config.capabilities()
    remote = {name for name, entry in config.specialists.items() if entry.url}
    intents = {name: own for name, own in capabilities.items() if name not in remote} or capabilities
    descriptions = {name: entry.description for name, entry in config.specialists.items()}
    place = Placer(intents, descriptions, Models.of(config.languages))
    folder, language = root / "knowledge", config.languages[0]
    return Folder(folder, config.catalogue(), list(capabilities), place, language, KeptBlocks(folder), config.timezone)


@dataclass
class Workspace:
    root: Path
    client: httpx.AsyncClient
    signing_key: str
    share: Share
    reader: Reader | None = None  # in place of the models
    clock: Callable[[], float] = time.time
    orders_token: str = field(default="", repr=False)

    def __post_init__(self) -> None:
        self._files, self._pieces = SetupFiles(self.root), Pieces()
        self._corpus: Corpus | None = None
        self.passed_over: Mapping[str, int] = {}  # how many files were no documents, by the reason
        self.unknown_values: Mapping[str, str] = {}  # by path
        self.is_gone = False  # true while `knowledge/` lacks most of its documents, whose last texts stand in

    @property
    def warnings(self) -> Sequence[Problem]:
        """Doubts about files that are used despite them."""
        return self._files.warnings

    def stamps(self) -> Stamps:
        """By path below `knowledge/`. The names of the set-up's files start with OUTSIDE."""
        others = {OUTSIDE + name: stamp for name, stamp in self._files.stamps().items()}
        return stamps_below(self.root / "knowledge") | others

    def load(self) -> Shop:
        """The folder alone, without what has been published or withdrawn in any store."""
        return self.build(*self.read())

    def read(
        self, good: Iterable[Revision] = (), circumstances: Circumstances | None = None
    ) -> tuple[Setup, list[Revision], list[Problem]]:
        """A bad document falls back to its `good` revision. Any other bad file raises WorkspaceError at first."""
        setup, faults = self._files.read()
        config, names = setup.config, list(setup.config.capabilities())
        inputs = (config.products, config.regions, config.specialists, config.languages, config.timezone)
        folder = self._pieces.once("folder", inputs, lambda: knowledge_folder(self.root, config))
        revisions, problems = folder.read((revision for revision in good if revision.folder in names), circumstances)
        self.passed_over, self.unknown_values, self.is_gone = folder.passed_over, folder.unknown_values, folder.is_gone
        return setup, revisions, [*faults, *problems]

    def build(self, setup: Setup, revisions: Iterable[Revision], problems: Sequence[Problem] = ()) -> Shop:
        config, once = setup.config, self._pieces.once
        use_languages(config.languages)
        catalogue = once("catalogue", (config.products, config.regions, config.languages), config.catalogue)
        capabilities = config.capabilities()
        readable = [revision for revision in revisions if revision.folder in capabilities]
        today = datetime.fromtimestamp(self.clock(), config.timezone).date()
        corpus = self._corpus = _indexed(readable, catalogue, config.languages, today, self._corpus, self.reader)
        known = {None, *config.intents()}  # the last good examples may be older than the configuration
        own = [example for example in setup.examples if example.intent in known]
        orders = self._order_book(setup, catalogue)
        loading = cores.submit(corpus.models.load)  # the models load while the classifier is fitted
        front_desk = self._front_desk(config, catalogue, corpus.models, own, orders is not None)
        loading.result()
        team = Team(
            config.name, corpus, front_desk, self._specialists(config), orders,
            Phrases(config.languages[0], setup.phrases),
            config.deadline_seconds, config.give_up_seconds, config.partial_answers,
            _actions(config), self._action_matcher(config, own, corpus.models),
            writes=config.wording == "written", tone=config.tone,
        )  # fmt: skip
        return Shop(config, team, digest(repr(config.model_dump()), repr(own))[:12], problems, own)

    def _front_desk(
        self, config: Config, catalogue: Catalogue, models: Models, own: list[Example], has_orders: bool
    ) -> FrontDesk:
        capabilities = config.capabilities()
        descriptions = [(name, member.description) for name, member in BUILT_IN.items()]
        descriptions += [(name, entry.description) for name, entry in config.specialists.items()]
        described = {
            intent: description or name
            for name, description in descriptions
            for intent in capabilities[name]
            if intent not in DESCRIPTIONS and intent not in config.actions
        }
        classifier = self._pieces.once(
            "classifier",
            (own, described, models, config.routing_threshold, config.languages),
            lambda: Classifier(routing_examples(own, described, models), models, config.routing_threshold),
        )
        return FrontDesk(
            catalogue, models, classifier, config.rules, capabilities, described,
            config.languages, config.max_parts, has_orders, config.name,
            Acts(catalogue, act_classifier(models)), Leanings(catalogue, leaning_classifier(models)),
        )  # fmt: skip

    def _action_matcher(self, config: Config, own: list[Example], models: Models) -> ActionMatcher | None:
        described = {name: list(action.description.values()) for name, action in config.actions.items()}
        if not described:
            return None
        inputs = (described, own, models, config.languages)
        return self._pieces.once("action_matcher", inputs, lambda: ActionMatcher(described, own, models))

    def _specialists(self, config: Config) -> dict[str, Specialist]:
        found: dict[str, Specialist] = {name: member.specialist for name, member in BUILT_IN.items()}
        for name, entry in config.specialists.items():
            remote = Remote(self.client, str(entry.url), self.signing_key, self.share) if entry.url else None
            found[name] = remote or found.get(name) or Searcher()
        return found

    def _order_book(self, setup: Setup, catalogue: Catalogue) -> OrderBook | None:
        source, zone = setup.config.orders, setup.config.timezone
        if source.url:
            return HttpOrderBook(self.client, str(source.url), self.signing_key, catalogue, zone)
        if url := source.shopify or source.woocommerce:
            store = Shopify if source.shopify else WooCommerce
            build = partial(store, self.client, str(url), self.orders_token, catalogue, zone)
            return self._pieces.once("store", (source, catalogue, zone), build)  # so that its access token is kept
        return setup.orders


def _actions(config: Config) -> dict[str, Action]:
    """With no API to send it to, only staff can carry an action out."""
    by_staff = {} if config.approvals.url else {"approval": "staff"}
    return {name: action.model_copy(update=by_staff) for name, action in config.actions.items()}


def _indexed(
    revisions: Iterable[Revision],
    catalogue: Catalogue,
    languages: Sequence[str],
    day: date,
    previous: Corpus | None,
    reader: Reader | None = None,
) -> Corpus:
    ordered = sorted(revisions, key=lambda revision: (revision.path, revision.id))
    unchanged = (
        previous and previous.catalogue is catalogue and previous.languages == languages and previous.holds_on(day)
    )
    if previous and unchanged and previous.generation == digest(*(revision.id for revision in ordered)):
        return previous
    return Corpus(ordered, catalogue, languages, previous, reader, day)
