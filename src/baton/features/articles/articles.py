"""An article as it is stored, and the supervisor's actions on it. Those of people are in `drafts`."""

import secrets
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel
from sqlalchemy import Connection, Row, insert, or_, select, update

from baton.features.accounts import audit
from baton.features.articles.artifacts import Article, Conflict, Findings, Issue
from baton.features.articles.states import ENDED, OPEN, SHARES, WAITING, WORKING, State, may_move
from baton.features.articles.unanswered import count_answered
from baton.store.locks import locking
from baton.store.personal import rows_of
from baton.store.stamps import stamp_of
from baton.store.tables import article_artifacts, article_items, articles, holdings, ticket_items

ENOUGH_ANSWERS = 8  # further ones no longer send a draft back to research
FRESH_BUDGET: dict[str, Any] = {"rounds": 0, "seconds": 0, "tokens": 0}
LEASE_SECONDS = 15  # a lease is renewed well within this, so a dead process holds its step no longer
# One lock for all articles, which no customer's turn waits for.
among_articles = locking(lambda *_, **__: ["articles"])


class UnknownArticleError(Exception):
    """No article has this number."""


class ArticleMovedError(Exception):
    """The article is no longer as the caller saw it. Nothing was changed."""


class Verdict(BaseModel, frozen=True):
    issues: tuple[Issue, ...]
    generation: str  # of the documents that the draft was checked against
    report: dict[str, Any]  # the reviewers' `Report`, less its issues


@dataclass(frozen=True)
class Stored:
    row: Row[Any]
    artifacts: Sequence[Row[Any]]  # the oldest first

    @property
    def conflict(self) -> Conflict | None:
        return Conflict.model_validate(self.row.conflict) if self.row.conflict else None

    @property
    def findings(self) -> Findings | None:
        return next((Findings.model_validate(each.content) for each in reversed(self.of("findings"))), None)

    @property
    def revision(self) -> int:
        """The number of the latest draft, or 0 before the first."""
        return max((each.revision for each in self.of("draft")), default=0)

    @property
    def draft(self) -> Article | None:
        return self.at(self.revision)

    @property
    def edited(self) -> bool:
        return any(each.author for each in self.of("draft"))

    @property
    def review(self) -> Row[Any] | None:
        """The latest review, unless the draft has changed since."""
        return next((each for each in self.of("review")[-1:] if each.revision == self.revision), None)

    @property
    def issues(self) -> tuple[Issue, ...]:
        """What the latest review found, even if the draft has changed since."""
        return next((Verdict.model_validate(each.content).issues for each in reversed(self.of("review"))), ())

    @property
    def overlaps(self) -> list[Row[Any]]:
        settled = {each.content["overlap"] for each in self.of("settled")}
        return [each for each in self.of("overlap") if each.id not in settled]

    @property
    def stamp(self) -> str:
        """Changes with what a person does to it, and not with Baton's own steps."""
        edits = [each.id for each in self.artifacts if each.author]
        return stamp_of(self.row.state in OPEN, edits, self.row.conflict, len(self.row.published))

    def at(self, revision: int) -> Article | None:
        return next((Article.model_validate(e.content) for e in self.of("draft") if e.revision == revision), None)

    def of(self, kind: str) -> list[Row[Any]]:
        return [each for each in self.artifacts if each.kind == kind]


@dataclass(frozen=True)
class Lease:
    stored: Stored
    seconds: float  # until the step's deadline
    tokens: int


@dataclass(frozen=True)
class Outcome:
    """How a step ended."""

    state: State
    artifact: Findings | Article | Verdict | None = None
    why: str = ""


def find_article(connection: Connection, article: int) -> Row[Any]:
    if (row := connection.execute(select(articles).filter_by(id=article)).first()) is None:
        raise UnknownArticleError(f"There is no article {article}.")
    return row


def read_article(connection: Connection, article: int) -> Stored:
    kept = select(article_artifacts).filter_by(article_id=article).order_by(article_artifacts.c.id)
    return Stored(find_article(connection, article), connection.execute(kept).all())


def list_articles(connection: Connection, states: Collection[str], limit: int, before: int | None) -> list[Stored]:
    query = select(articles.c.id).where(articles.c.state.in_(states), *([articles.c.id < before] if before else []))
    found = connection.scalars(query.order_by(articles.c.id.desc()).limit(limit)).all()
    return [read_article(connection, article) for article in found]


def open_conflicts(connection: Connection) -> dict[frozenset[tuple[str, str]], int]:
    query = select(*articles.c["id", "conflict"]).where(articles.c.state.in_(OPEN), articles.c.conflict.is_not(None))
    return {Conflict.model_validate(row.conflict).key: row.id for row in connection.execute(query)}


@among_articles
def plan_article(
    connection: Connection, items: Sequence[int], conflict: Conflict | None, by: str | None, now: float
) -> int:
    """Gives the article for these questions: the one that has some of them already, or else a new one."""
    holding = select(article_items.c.article_id).where(article_items.c.item_id.in_(items), article_items.c.held)
    article = open_conflicts(connection).get(conflict.key) if conflict else connection.scalar(holding.limit(1))
    chosen: dict[str, Any] = {"conflict": conflict and conflict.model_dump(mode="json")}
    if article is None:
        row = {"document": f"article-{secrets.token_hex(4)}", "state": "planned", "why": "", "version": 0, **chosen}
        row |= {
            "answers": 0,
            "drafts": 0,
            "published": [],
            "started_by": by,
            "created_at": now,
            "changed_at": now,
            **FRESH_BUDGET,
        }
        article = connection.execute(insert(articles).returning(articles.c.id), row).scalar_one()
        if by:
            audit.record(connection, by, "draft", f"article {article}", now)
    elif conflict and conflict.right is not None and by:
        move(connection, find_article(connection, article), "planned", now, **chosen, **FRESH_BUDGET)
        audit.record(connection, by, "draft", f"article {article}", now)
    add_questions(connection, article, items)
    return int(article)


@among_articles
def add_questions(connection: Connection, article: int, items: Sequence[int]) -> None:
    """Gives the article those of these questions that no other article holds."""
    if find_article(connection, article).state not in (*OPEN, "published"):
        return
    held = select(article_items.c.item_id).where(article_items.c.item_id == ticket_items.c.id, article_items.c.held)
    for item in connection.scalars(select(ticket_items.c.id).where(ticket_items.c.id.in_(items), ~held.exists())).all():
        link = {"article_id": article, "item_id": item}
        if not connection.execute(update(article_items).filter_by(**link).values(held=True)).rowcount:
            connection.execute(insert(article_items), {**link, "held": True})


def with_new_answers(connection: Connection) -> list[int]:
    listening = (articles.c.state == "blocked") | (
        (articles.c.state == "awaiting_approval") & (articles.c.answers < ENOUGH_ANSWERS)
    )
    return list(
        connection.scalars(select(articles.c.id).where(listening, count_answered(articles.c.id) > articles.c.answers))
    )


@among_articles
def hear_answers(connection: Connection, now: float) -> None:
    """A further answer may unblock an article, or disagree with the one that a draft rests on."""
    for article in with_new_answers(connection):
        move(connection, find_article(connection, article), "planned", now, **FRESH_BUDGET)


def due_steps(connection: Connection, now: float) -> list[int]:
    free = or_(articles.c.claimed_until.is_(None), articles.c.claimed_until < now)
    query = select(articles.c.id).where(articles.c.state.in_(WORKING), free)
    return list(connection.scalars(query.order_by(articles.c.id)))


@among_articles
def lease_step(connection: Connection, article: int, seconds: float, tokens: int, now: float) -> Lease | None:
    """`seconds` and `tokens` are the whole budget. The step's share is charged at once, so a crash is paid for too."""
    row = find_article(connection, article)
    if row.state not in WORKING or (row.claimed_until or 0) >= now:
        return None
    if row.state == "planned":
        row = move(connection, row, "researching", now)
    share = SHARES[row.state]
    if row.seconds + share * seconds > seconds * 1.001:
        move(connection, row, "out_of_budget", now, row.why or f"The steps before {row.state} used it up.")
        return None
    allowed = max(0, min(int(share * tokens), tokens - row.tokens))
    charged = {"seconds": row.seconds + share * seconds, "tokens": row.tokens + allowed}
    heard = {"answers": connection.scalar(select(count_answered(article)))} if row.state == "researching" else {}
    _change(connection, row, claimed_until=now + LEASE_SECONDS, **charged, **heard)
    return Lease(read_article(connection, article), share * seconds, allowed)


@among_articles
def renew_lease(connection: Connection, lease: Lease, now: float) -> bool:
    own = update(articles).filter_by(id=lease.stored.row.id, version=lease.stored.row.version)
    return connection.execute(own.values(claimed_until=now + LEASE_SECONDS)).rowcount > 0


@among_articles
def finish_step(
    connection: Connection, lease: Lease, outcome: Outcome, seconds: float, tokens: int, now: float
) -> bool:
    """False, and nothing is kept, if the article has changed since the lease. What was not spent is given back."""
    stored = lease.stored
    if (row := find_article(connection, stored.row.id)).version != stored.row.version:
        return False
    spent = {"seconds": row.seconds - lease.seconds + seconds, "tokens": row.tokens - lease.tokens + tokens}
    if outcome.state == row.state:
        _change(connection, row, claimed_until=None, why=outcome.why, **spent)
        return True
    drafted = isinstance(outcome.artifact, Article)
    if outcome.artifact:
        kind = {Findings: "findings", Article: "draft", Verdict: "review"}[type(outcome.artifact)]
        content = outcome.artifact.model_dump(mode="json")
        keep_artifact(connection, row.id, kind, row.drafts + 1 if drafted else stored.revision, content, None, now)
    counts = {"drafts": row.drafts + drafted, "rounds": row.rounds + (drafted and row.state == "revising")}
    move(connection, row, outcome.state, now, outcome.why, **counts, **spent)
    return True


@among_articles
def review_again(connection: Connection, article: int, now: float) -> None:
    if (row := find_article(connection, article)).state == "awaiting_approval":
        move(connection, row, "reviewing", now, **FRESH_BUDGET)


def overdue(connection: Connection, before: float) -> list[int]:
    query = select(articles.c.id).where(articles.c.state.in_(WAITING), articles.c.changed_at < before)
    return list(connection.scalars(query))


@among_articles
def expire(connection: Connection, before: float, now: float) -> None:
    for article in overdue(connection, before):
        move(connection, find_article(connection, article), "expired", now, "It waited too long for a person.")


def out_of_step(connection: Connection) -> list[Row[Any]]:
    """An article is published for as long as some version of its document is in use, and no longer."""
    gone, back = articles.c.state == "published", articles.c.state == "withdrawn"
    in_use = select(holdings.c.revision_id).where(holdings.c.document == articles.c.document, holdings.c.live).exists()
    return list(connection.execute(select(articles).where((gone & ~in_use) | (back & in_use))))


@among_articles
def follow_library(connection: Connection, now: float) -> None:
    for row in out_of_step(connection):
        move(connection, row, "withdrawn" if row.state == "published" else "published", now)
        take_back_questions(connection, row.id)


def take_back_questions(connection: Connection, article: int) -> None:
    once = connection.scalars(select(article_items.c.item_id).filter_by(article_id=article)).all()
    add_questions(connection, article, once)


def published_from(connection: Connection, conversations: Collection[str]) -> list[Row[Any]]:
    """The articles that were drafted from these conversations, and have been in the library."""
    query = select(articles).where(articles.c.revision_id.is_not(None))
    drafted = select(article_items.c.article_id).where(rows_of(article_items, conversations))
    return list(connection.execute(query.where(articles.c.id.in_(drafted))))


def forget(connection: Connection, conversations: Collection[str], before: float | None, now: float) -> None:
    """Call it before these conversations' rows go, since every artifact of their articles goes with them."""
    drafted = select(article_items.c.article_id).where(rows_of(article_items, conversations, before))
    for row in connection.execute(select(articles).where(articles.c.id.in_(drafted), articles.c.state.in_(OPEN))).all():
        move(connection, row, "planned", now, **FRESH_BUDGET)


def move(connection: Connection, row: Row[Any], to: State, now: float, why: str = "", **values: object) -> Row[Any]:
    """Every change of state. It also voids the lease of any step in hand."""
    if not may_move(row.state, to):
        raise ArticleMovedError(f"Article {row.id} is {row.state.replace('_', ' ')} now. Reload the page.")
    if to in ENDED:
        connection.execute(update(article_items).filter_by(article_id=row.id).values(held=False))
    return _change(connection, row, state=to, why=why, claimed_until=None, changed_at=now, **values)


def keep_artifact(
    connection: Connection, article: int, kind: str, revision: int, content: object, author: str | None, now: float
) -> None:
    row = {"article_id": article, "kind": kind, "revision": revision, "content": content, "author": author}
    connection.execute(insert(article_artifacts), {**row, "created_at": now})


def _change(connection: Connection, row: Row[Any], **values: object) -> Row[Any]:
    unchanged = update(articles).filter_by(id=row.id, version=row.version).returning(articles)
    return connection.execute(unchanged.values(version=row.version + 1, **values)).one()
