"""A specialist of the shop's own, over HTTP. Whatever it says is checked like any other specialist's outcome."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

import httpx
from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, TypeAdapter, ValidationError

from baton.knowledge.force import Scope
from baton.language.text import clean, mask_card_numbers
from baton.routing.envelope import Envelope
from baton.routing.parts import Need, Request
from baton.specialists.actions import MAX_VALUE
from baton.specialists.faults import BadReplyError, SpecialistUnavailableError, fetch_json, first_fault
from baton.specialists.outcomes import Card, Escalate, HandOff, NeedInfo, Outcome, Propose, Resolved
from baton.specialists.signing import signed
from baton.specialists.tools import Tools

# Makes an envelope's artifacts and folder reachable, and gives the constraints that say how.
Share = Callable[[Envelope, Scope], Awaitable[Mapping[str, str]]]
MAX_CARDS = 10
_MAX_QUOTE = 8000
_MAX_REMARK = 2000
_MAX_NAME = 200
_NEEDS = ("product", "region", "order", "sign_in")


def _storable(limit: int) -> AfterValidator:
    return AfterValidator(lambda text: clean(text)[:limit])


_Remark = Annotated[str, _storable(_MAX_REMARK)]
_Name = Annotated[str, _storable(_MAX_NAME)]


class _Card(BaseModel, coerce_numbers_to_str=True):
    claim: _Remark | None = None
    quote: Annotated[str, _storable(_MAX_QUOTE)]
    document: _Name
    version: _Name
    section: str | None = None


class _Resolved(BaseModel):
    outcome: Literal["resolved"]
    cards: list[_Card] = Field(max_length=MAX_CARDS)

    def value(self) -> Outcome:
        return Resolved(tuple(Card(c.claim or "", c.quote, c.document, c.version, c.section or "") for c in self.cards))


class _NeedInfo(BaseModel):
    outcome: Literal["need_info"]
    ask: _Remark | None = None
    need: Annotated[Need | None, BeforeValidator(lambda need: need if need in _NEEDS else None)] = None

    def value(self) -> Outcome:
        return NeedInfo(self.need, ask=self.ask or "")


class _HandOff(BaseModel):
    outcome: Literal["hand_off"]
    to: _Name
    reason: _Name

    def value(self) -> Outcome:
        return HandOff(self.to, self.reason)


class _Escalate(BaseModel):
    outcome: Literal["escalate"]
    why: _Remark | None = None

    def value(self) -> Outcome:
        return Escalate("no_evidence", self.why or "")


class _Propose(BaseModel, coerce_numbers_to_str=True):
    outcome: Literal["propose"]
    action: _Name
    fields: dict[_Name, Annotated[str, Field(max_length=MAX_VALUE), AfterValidator(clean)]] = {}

    def value(self) -> Outcome:
        return Propose(Request(self.action, {name: mask_card_numbers(v).strip() for name, v in self.fields.items()}))


_Reply = _Resolved | _NeedInfo | _HandOff | _Escalate | _Propose
_REPLY: TypeAdapter[_Reply] = TypeAdapter(Annotated[_Reply, Field(discriminator="outcome")])


@dataclass(frozen=True)
class Remote:
    client: httpx.AsyncClient
    url: str
    signing_key: str
    share: Share
    tools = ("search",)

    async def take(self, envelope: Envelope, tools: Tools) -> Outcome:
        body = envelope.as_json()
        body["constraints"] |= await self.share(envelope, tools.scope)
        # The coordinator's deadline bounds the wait.
        request = self.client.build_request("POST", self.url, json=body, timeout=httpx.Timeout(None, connect=5))
        reply = await fetch_json(self.client, signed(request, self.signing_key), SpecialistUnavailableError)
        try:
            return _REPLY.validate_python(reply).value()
        except ValidationError as error:
            cause = clean(first_fault(error))[:_MAX_REMARK]
            raise BadReplyError(f"{envelope.to} did not answer with one of the five outcomes: {cause}") from error
