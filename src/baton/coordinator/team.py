"""A workspace's front desk, specialists and documents, and what they share during one turn."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from datetime import date

from baton.coordinator.reply.record import Event
from baton.coordinator.reply.wording import Phrases
from baton.knowledge.corpus import Corpus
from baton.knowledge.finding.finder import Depth, Finder, folder_scores
from baton.routing.action_matcher import ActionMatcher
from baton.routing.envelope import Artifact
from baton.routing.front_desk import FrontDesk
from baton.routing.parts import Part
from baton.specialists.actions import Action
from baton.specialists.orders import OrderBook
from baton.specialists.tools import Specialist, giving


@dataclass(frozen=True)
class Team:
    name: str
    corpus: Corpus
    front_desk: FrontDesk
    specialists: Mapping[str, Specialist]
    orders: OrderBook | None
    phrases: Phrases
    deadline_seconds: float
    give_up_seconds: float
    partial_answers: bool
    actions: Mapping[str, Action] = field(default_factory=dict)
    action_matcher: ActionMatcher | None = None  # None if there are no actions
    writes: bool = False  # an LLM, if there is one, words the answers
    tone: str = ""

    @property
    def capabilities(self) -> Mapping[str, Sequence[str]]:
        return self.front_desk.capabilities


@dataclass(frozen=True)
class TurnContext:
    """One turn. Nothing in it is shared with another conversation."""

    team: Team
    finder: Finder
    today: date
    customer: str | None
    artifacts: tuple[Artifact, ...] = ()
    started: float = field(default_factory=time.monotonic)
    anonymous: bool = False  # nobody can show on this channel who they are

    def elapsed(self) -> float:
        return time.monotonic() - self.started

    def llm_events(self) -> list[Event]:
        """For the calls that have ended since this was last asked."""
        calls = self.finder.llm.newly_ended() if self.finder.llm else []
        timed = (asdict(call) | {"started": round((call.started - self.started) * 1000, 1)} for call in calls)
        return [Event(kind="llm", ms=data["ms"], data=data) for data in timed]

    async def evidence(self, part: Part, language: str) -> Mapping[str, float]:
        inquiry = self.finder.inquiry(part.question, part.scope(self.today, language))
        hits = giving(part.facts.wants, await inquiry.hits(Depth.QUICK))
        if not hits or hits[0].confidence < inquiry.enough:
            hits = giving(part.facts.wants, await inquiry.hits(Depth.WIDE))
        return folder_scores(hits)
