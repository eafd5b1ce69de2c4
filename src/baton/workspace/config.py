"""`baton.yaml`."""

import re
from collections.abc import Collection, Iterable
from datetime import date
from pathlib import Path
from typing import Annotated, Any, Literal, get_args
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, HttpUrl, StringConstraints, model_validator

from baton.coordinator.reply.record import AnswerWording, Mode
from baton.knowledge.catalogue import Catalogue
from baton.knowledge.catalogue import Names as NameIndex
from baton.knowledge.files import blamed_on, decode, read_bytes
from baton.knowledge.metadata.yaml_file import Names, YamlFile
from baton.knowledge.problems import BadFileError
from baton.language.languages import DEFAULT_LANGUAGE
from baton.routing.classifier import THRESHOLD
from baton.routing.intents import (
    CHAT,
    DESCRIPTIONS,
    FOR_STAFF,
    FRONT_DESK,
    HUMAN,
    OFF_TOPIC,
    ORDER_INTENTS,
    PLEASANTRIES,
    TAKE_BACK,
)
from baton.routing.rules import Rule
from baton.specialists.actions import ANY_LANGUAGE, Action
from baton.specialists.money import BadAmountError, currency_code
from baton.specialists.order_books.rows import OPTIONAL, REQUIRED
from baton.specialists.roster import BUILT_IN
from baton.workspace.hours import ALL_WEEK, Hours, Week, read_holidays, read_week


def _primary(tag: object) -> str:
    return str(tag).lower().replace("_", "-").split("-")[0]


Seconds = Annotated[float, Field(gt=0, le=600)]
Minutes = Annotated[float, Field(gt=0, le=100_000)]
Language = Annotated[str, BeforeValidator(_primary)]
EventType = Literal[
    "ticket.opened",
    "ticket.updated",
    "ticket.closed",
    "proposal.proposed",
    "proposal.approved",
    "proposal.paid",
    "proposal.failed",
    "proposal.rejected",
    "proposal.expired",
    "proposal.withdrawn",
]


def _zone(name: object) -> ZoneInfo:
    try:
        return ZoneInfo(str(name))
    except (KeyError, ValueError, OSError) as error:  # a continent's name is a folder of the zone database
        raise ValueError(f"“{name}” is not a time zone; write one like Europe/Berlin") from error


def _without_empty_keys(given: Any) -> Any:
    """A key with nothing after it, or a section with nothing in it, means the default."""
    if isinstance(given, dict):
        return {key: value for key, value in given.items() if value is not None}
    return given or {}


class Section(BaseModel, extra="forbid"):
    @model_validator(mode="before")
    @classmethod
    def _empty_is_default(cls, given: Any) -> Any:
        return _without_empty_keys(given)


class Named(Section):
    name: str | None = None
    aliases: Names = ()


def _store_address(url: HttpUrl) -> HttpUrl:
    if url.scheme != "https" and url.host not in ("localhost", "127.0.0.1", "[::1]"):
        raise ValueError("the store's address has to start with https://, since each request carries its key")
    if url.host == "admin.shopify.com" or url.username or url.query:
        raise ValueError("write the store's address alone, such as https://my-store.myshopify.com")
    return url


def _currency(given: str) -> str:
    try:
        return currency_code(given)
    except BadAmountError as error:
        raise ValueError(str(error)) from error


def _columns(given: dict[str, str]) -> dict[str, str]:
    if unknown := [column for column in given if column not in (*REQUIRED, *OPTIONAL)]:
        raise ValueError(f"Baton has no column `{unknown[0]}`; put one of {', '.join((*REQUIRED, *OPTIONAL))} first")
    return given


class OrderSource(Section):
    file: str | None = None
    columns: Annotated[dict[str, str], AfterValidator(_columns)] = {}  # the file's own name for each of Baton's
    currency: Annotated[str, AfterValidator(_currency)] = ""  # of the file's rows that give none
    url: HttpUrl | None = None
    shopify: Annotated[HttpUrl, AfterValidator(_store_address)] | None = None
    woocommerce: Annotated[HttpUrl, AfterValidator(_store_address)] | None = None

    @model_validator(mode="after")
    def _one_source(self) -> "OrderSource":
        others = [self.file or self.columns or self.currency, self.url, self.shopify, self.woocommerce]
        if (self.shopify or self.woocommerce) and sum(map(bool, others)) > 1:
            raise ValueError("`shopify` and `woocommerce` each stand alone; `columns` and `currency` are for a file")
        return self

    @property
    def is_remote(self) -> bool:
        return bool(self.url or self.shopify or self.woocommerce)


class SpecialistConfig(Section):
    description: str = ""
    intents: Names = ()
    url: HttpUrl | None = None


class ChatConfig(Section):
    """For the channels that customers type into."""

    wait_seconds: float = Field(1.5, ge=0, le=30)
    max_file_mb: float = Field(10, gt=0, le=20)
    file_mb_per_day: int = Field(200, ge=20)  # for each customer, and for each address
    messages_per_minute: int = Field(60, ge=1)  # for each customer
    address_messages_per_minute: int = Field(300, ge=1)
    retry_seconds: Seconds = 1  # after a send fails; doubled each time, up to a minute
    send_attempts: int = Field(60, ge=1)

    @property
    def share(self) -> int:
        """The questions a minute that one source may ask at full speed, and the tickets an hour that it may open."""
        return max(30, self.address_messages_per_minute // 10)

    @property
    def text_kb_per_day(self) -> int:
        return self.share * 4096

    @property
    def max_file_bytes(self) -> int:
        return int(self.max_file_mb * 2**20)


class ApprovalsConfig(Section):
    url: HttpUrl | None = None  # the shop's refund API; without one, staff pay and confirm
    expire_days: float = Field(14, gt=0, le=365)
    check_seconds: Seconds = 15
    timeout_seconds: Seconds = 20
    retry_seconds: Seconds = 5  # doubled each time, up to ten minutes


class WebhookConfig(Section):
    url: HttpUrl
    events: tuple[EventType, ...] = get_args(EventType)
    timeout_seconds: Seconds = 10
    retry_seconds: Seconds = 10  # doubled each time, up to an hour
    attempts: int = Field(80, ge=1)


class SlaMinutes(Section):
    """How long a customer may wait for an agent, by the ticket's priority. Only staffed time counts."""

    urgent: Minutes = 15
    high: Minutes = 30
    normal: Minutes = 120
    low: Minutes = 480


class InboxConfig(Section):
    hours: Annotated[Week | None, BeforeValidator(read_week)] = None
    holidays: Annotated[tuple[tuple[date, date], ...], BeforeValidator(read_holidays)] = ()
    timezone: Annotated[ZoneInfo, BeforeValidator(_zone)] | None = None  # the staff's, if it is not the workspace's
    sla_minutes: SlaMinutes = SlaMinutes()
    ratings: bool = True


def _origin(given: str) -> str:
    origin = given.lower().rstrip("/")
    if not re.fullmatch(r"https?://((\*\.)?[a-z0-9_.-]+|\[[0-9a-f:]+\])(:\d+)?", origin):
        raise ValueError("write an origin with its scheme and no path, such as https://shop.example.com")
    return origin.removesuffix(":443" if origin.startswith("https") else ":80")


def _colour(given: str) -> str:
    digits = given.lower().removeprefix("#")
    if not re.fullmatch(r"([0-9a-f]{3}){1,2}", digits):
        raise ValueError("write a colour in hexadecimal and in quotes, such as '#0b6e78'")
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


class WidgetConfig(Section):
    origins: Annotated[
        tuple[Annotated[str, AfterValidator(_origin)], ...], BeforeValidator(lambda v: [v] if isinstance(v, str) else v)
    ] = ()  # none: the widget is off
    color: Annotated[str, AfterValidator(_colour)] = "#2456d6"
    theme: Literal["auto", "light", "dark"] = "auto"
    position: Literal["right", "left"] = "right"
    max_streams: int = Field(10_000, ge=1)  # for each process
    streams_per_address: int = Field(200, ge=1)
    connections_per_minute: int = Field(600, ge=1)  # sessions and streams opened by one address

    def allows(self, origin: str) -> bool:
        patterns = (re.escape(allowed).replace(r"\*", r"[a-z0-9_.-]+") for allowed in self.origins)
        return any(re.fullmatch(pattern, origin) for pattern in patterns)


class TelegramConfig(Section):
    """The default rates of sending are Telegram's own limits."""

    link_minutes: float = Field(15, gt=0, le=7 * 24 * 60)
    messages_per_second: float = Field(30, ge=6)
    chat_messages_per_second: float = Field(1, gt=0)
    group_messages_per_minute: float = Field(20, ge=4)


class EmailConfig(Section):
    """An automatic mail is one that no agent wrote: the bot's reply, or a link that confirms an address."""

    unseen_minutes: float = Field(3, ge=0, le=10_080)  # before a reply that a visitor has not seen is mailed
    poll_seconds: Seconds = 5
    automatic_per_address: int = Field(10, ge=1)  # in any seven days
    automatic_per_day: int = Field(300, ge=1)  # to all addresses together


class LlmPrice(Section):
    """What a million tokens cost."""

    input: float = Field(ge=0, allow_inf_nan=False)
    output: float = Field(ge=0, allow_inf_nan=False)


class AnalyticsConfig(Section):
    currency: str = Field("USD", min_length=1, max_length=8)
    llm_prices: dict[str, LlmPrice] = {}  # by the model's name


def _mode(given: object) -> str:
    """To most YAML tools a bare `off` is a boolean, which they write back as `false`."""
    return "off" if (name := str(given).lower()) == "false" else name


Percent = Annotated[float, Field(ge=0, le=100), BeforeValidator(lambda v: str(v).removesuffix("%").strip())]


class RolloutConfig(Section):
    live_percent: Percent = 100  # of conversations; the rest are in draft
    not_helpful_percent: Percent | None = None  # above this rate or the next, all fall back to draft
    errors_percent: Percent | None = None
    window_minutes: Minutes = 60
    min_count: int = Field(20, ge=1, le=5000)  # conversations in the window, before a rate counts


class ArticlesConfig(Section):
    draft_after: int = Field(3, ge=0)  # customers who have asked; 0: only on a person's click
    gap_days: float = Field(90, gt=0, le=3650)
    expire_days: float = Field(30, gt=0, le=3650)
    budget_seconds: float = Field(1500, gt=0, le=86_400)  # both budgets are for one article
    budget_tokens: int = Field(40_000, ge=0, le=10**9)


class Config(Section):
    name: str = Field(min_length=1)
    mode: Annotated[Mode, BeforeValidator(_mode)] = "live"
    rollout: RolloutConfig = RolloutConfig()
    languages: Annotated[
        tuple[Language, ...], BeforeValidator(lambda v: v.replace(",", " ").split() if isinstance(v, str) else v)
    ] = Field((DEFAULT_LANGUAGE,), min_length=1)
    timezone: Annotated[ZoneInfo, BeforeValidator(_zone)] = ZoneInfo("UTC")
    products: dict[str, Named] = {}
    regions: dict[str, Named] = {}
    orders: Annotated[OrderSource, BeforeValidator(lambda v: {"file": v} if isinstance(v, str) else v)] = OrderSource()
    deadline_seconds: Seconds = 4
    give_up_seconds: Seconds = 30
    partial_answers: bool = True
    wording: AnswerWording = "quotes"
    tone: str = Field("", max_length=300)  # of written answers
    max_parts: int = Field(4, ge=1, le=12)
    routing_threshold: float = Field(THRESHOLD, ge=0, le=1)
    chat: ChatConfig = ChatConfig()
    retention_days: float | None = Field(None, ge=1, le=36_500)  # none: conversations are kept
    approvals: ApprovalsConfig = ApprovalsConfig()
    webhooks: list[WebhookConfig] = Field([], max_length=20)
    inbox: InboxConfig = InboxConfig()
    widget: WidgetConfig = WidgetConfig()
    telegram: TelegramConfig = TelegramConfig()
    email: EmailConfig = EmailConfig()
    analytics: AnalyticsConfig = AnalyticsConfig()
    articles: ArticlesConfig = ArticlesConfig()
    rules: list[Rule] = []
    actions: dict[str, Annotated[Action, BeforeValidator(_without_empty_keys)]] = {}
    specialists: dict[Annotated[str, StringConstraints(pattern=r"^[a-z0-9_-]+$")], SpecialistConfig] = {}

    def hours(self) -> Hours:
        return Hours(self.inbox.timezone or self.timezone, self.inbox.hours or ALL_WEEK, self.inbox.holidays)

    def language_for(self, tag: str | None) -> str | None:
        """The shop's language that fits a device's, such as `zh-Hans`."""
        return _primary(tag) if tag and _primary(tag) in self.languages else None

    def catalogue(self) -> Catalogue:
        def index(named: dict[str, Named]) -> NameIndex:
            return NameIndex({code: [entry.name or code, *entry.aliases] for code, entry in named.items()})

        return Catalogue(index(self.products), index(self.regions))

    def capabilities(self) -> dict[str, tuple[str, ...]]:
        """Each specialist's intents. One that a configured specialist lists is taken from its built-in owner."""
        taken = {intent for specialist in self.specialists.values() for intent in specialist.intents}
        # Its general question stays with it, since that is how a handoff reaches its folder.
        found = {name: (m.intents[0], *(i for i in m.intents if i not in taken)) for name, m in BUILT_IN.items()}
        for name, specialist in self.specialists.items():
            found[name] = (*found.get(name, ()), *sorted(specialist.intents, key=lambda i: i in ORDER_INTENTS))
        return {name: tuple(dict.fromkeys(intents)) or (f"{name}_question",) for name, intents in found.items()}

    def intents(self) -> list[str]:
        owned = [intent for intents in self.capabilities().values() for intent in intents]
        return [*PLEASANTRIES, HUMAN, TAKE_BACK, *owned, *(name for name in self.actions if name not in owned)]


def _check_actions(config: Config, source: YamlFile) -> None:
    taken = {*DESCRIPTIONS, *CHAT, *FOR_STAFF, OFF_TOPIC}
    taken |= {f"{name}_question" for name in config.specialists}
    for name, action in config.actions.items():
        for place in ((name,), *((name, "ask", field) for field in action.ask)):
            if not re.fullmatch(r"[a-z][a-z0-9_]{0,49}", place[-1]):
                cause = "write a name in lower-case letters, digits and _, such as change_address"
                raise BadFileError(f"`actions.{'.'.join(place)}`: {cause}", source.line("actions", *place))
        if name in taken:
            raise BadFileError(
                f"`actions.{name}`: an intent has that name; choose another", source.line("actions", name)
            )
        languages = (ANY_LANGUAGE, *config.languages)
        uses: list[tuple[tuple[str, ...], Iterable[str], Collection[str], str]] = [
            (("description",), action.description, languages, "languages"),
            *((("ask", field), question, languages, "languages") for field, question in action.ask.items()),
            (("when", "product"), action.when.product, config.products, "products"),
            (("when", "region"), action.when.region, config.regions, "regions"),
        ]
        for where, given, listed, key in uses:
            if listed and (unknown := [each for each in given if each not in listed]):
                cause = f"`actions.{name}.{'.'.join(where)}`: “{unknown[0]}” is not one of the workspace's `{key}`"
                raise BadFileError(cause, source.line("actions", name, *where))


def _check_specialists(config: Config, source: YamlFile) -> None:
    intents = config.intents()
    for name, specialist in config.specialists.items():
        if name == FRONT_DESK:
            raise BadFileError(f"`{name}` cannot be a specialist's name", source.line("specialists", name))
        if shared := [intent for intent in specialist.intents if intents.count(intent) > 1]:
            raise BadFileError(f"the intent `{shared[0]}` has two owners", source.line("specialists", name, "intents"))
        own = BUILT_IN[name].intents if name in BUILT_IN else ()
        beyond_documents = sorted(set(specialist.intents) & {*ORDER_INTENTS, *config.actions} - set(own))
        if beyond_documents and not specialist.url:
            cause = f"`{name}` only reads documents, so it cannot take the intent `{beyond_documents[0]}`"
            raise BadFileError(cause, source.line("specialists", name, "intents"))


def read_config(root: Path) -> Config:
    path = root / "baton.yaml"
    with blamed_on(path):
        if not path.is_file():
            raise BadFileError(f"not found; `baton init {root}` writes a starter workspace")
        source = YamlFile(decode(read_bytes(path)))
        config = source.parse(Config)
        if config.give_up_seconds < config.deadline_seconds:
            line = source.line("give_up_seconds" if "give_up_seconds" in source.data else "deadline_seconds")
            raise BadFileError(f"`give_up_seconds` ({config.give_up_seconds:g}) is below `deadline_seconds`", line)
        _check_actions(config, source)
        _check_specialists(config, source)
        if (orders := config.orders.file) and not (root / orders).is_file():
            hint = f"for an order API, write `orders: {{url: '{orders}'}}`" if "://" in orders else "check its name"
            raise BadFileError(f"`orders`: there is no file {orders}; {hint}", source.line("orders"))
        if len({receiver.url for receiver in config.webhooks}) < len(config.webhooks):
            raise BadFileError("two `webhooks` have the same `url`; list their events in one", source.line("webhooks"))
        intents = config.intents()
        for number, rule in enumerate(config.rules):
            if rule.intent not in (*intents, OFF_TOPIC):
                cause = f"no specialist has the intent `{rule.intent}`; use one of {', '.join(intents)}"
                raise BadFileError(cause, source.line("rules", number, "intent"))
        return config
