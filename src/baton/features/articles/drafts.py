"""What a person does to an article. Each action checks that it is still as the person saw it."""

import re
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Literal

from sqlalchemy import Connection, update

from baton.features.accounts import audit
from baton.features.articles import patches
from baton.features.articles.articles import (
    FRESH_BUDGET,
    ArticleMovedError,
    Stored,
    among_articles,
    keep_artifact,
    move,
    open_conflicts,
    plan_article,
    read_article,
    take_back_questions,
)
from baton.features.articles.artifacts import Article, Evidence, Findings
from baton.features.articles.states import ENDED, OPEN
from baton.features.articles.unanswered import questions_of
from baton.features.publishing import document_actions
from baton.language.languages import DEFAULT_LANGUAGE
from baton.language.text import language_of, sentences
from baton.store.stamps import require_unchanged
from baton.store.tables import article_items
from baton.workspace.config import Config

MAX_TITLE = 200
MAX_ARTICLE = 20_000
MAX_REVISIONS = 200


class DraftRefusedError(Exception):
    """What was typed cannot be taken. The text says why, and nothing was changed."""


@among_articles
def write_draft(
    connection: Connection, items: Sequence[int], typed: Mapping[str, str], text: str, by: str, now: float
) -> int:
    """Gives the article for these questions, with a person's `text` as its first draft and as its evidence."""
    _check_size((*typed.values(), text))
    stored = read_article(connection, plan_article(connection, items, None, by, now))
    paragraphs = [" ".join(each.split()) for each in re.split(r"\n\s*\n", text) if each.strip()]
    said = dict.fromkeys(sentence for paragraph in paragraphs for sentence in sentences(paragraph))
    evidence = [Evidence(id=f"E{n}", claim=s, source=f"written by {by}", quote=s) for n, s in enumerate(said, 1)]
    blank = Article(
        document=stored.row.document, title="", paragraphs=(), folder="", language=language_of(text) or DEFAULT_LANGUAGE
    )
    fields = patches.difference(0, blank, typed).changes
    draft = patches.changed(blank, fields | {f"p{n}": each for n, each in enumerate(paragraphs, 1)}, evidence)
    if draft == stored.draft:  # the same form, sent twice
        return int(stored.row.id)
    if stored.draft or stored.conflict or stored.row.state not in OPEN:
        raise ArticleMovedError(f"Article {stored.row.id} already covers this gap. Copy your text, then edit that.")
    scope = draft.model_dump(include={"questions", "folder", "products", "regions", "language"})
    findings = Findings(evidence=tuple(evidence), answer=tuple(each.id for each in evidence), **scope)
    keep_artifact(connection, stored.row.id, "findings", 0, findings.model_dump(mode="json"), by, now)
    move(connection, stored.row, "planned", now)
    _revise(connection, read_article(connection, stored.row.id), draft, by, now)
    return int(stored.row.id)


@among_articles
def edit_draft(
    connection: Connection, article: int, base: int, typed: Mapping[str, str], added: Sequence[str], by: str, now: float
) -> None:
    """`typed` has the parts of revision `base` as the person left them. What overlaps a later edit is kept, to wait."""
    stored = read_article(connection, article)
    head, seen = _open_draft(stored), stored.at(base)
    if seen is None:
        raise ArticleMovedError("This draft has been made anew. Copy your text, then reload the page.")
    patch = patches.difference(base, seen, typed, added)
    evidence = stored.findings.evidence if stored.findings else ()
    _check_size((*typed.values(), *added))
    _check(patches.changed(seen, {**patch.changes, "added": " ".join(patch.added)}, evidence))
    merged, overlapping = patches.merge(patch, seen, head, stored.row.drafts + 1, evidence)
    waiting = [each.content for each in stored.overlaps]
    for content in ({"part": part, "text": text} for part, text in overlapping.items()):
        if content not in waiting:
            keep_artifact(connection, article, "overlap", base, content, by, now)
    _revise(connection, stored, merged, by, now)


@among_articles
def settle_overlap(
    connection: Connection, article: int, overlap: int, take: bool, seen: int, by: str, now: float
) -> None:
    """Takes the waiting text in place of what revision `seen` has there, or leaves it out. It stays on record."""
    stored = read_article(connection, article)
    head, waiting = _open_draft(stored), next((each for each in stored.overlaps if each.id == overlap), None)
    if waiting is None or seen != stored.revision:
        raise ArticleMovedError("Someone has changed the draft since you saw it. Reload the page.")
    keep_artifact(connection, article, "settled", seen, {"overlap": overlap, "taken": take}, by, now)
    if take:
        change = {waiting.content["part"]: waiting.content["text"]}
        _revise(
            connection,
            stored,
            patches.changed(head, change, stored.findings.evidence if stored.findings else ()),
            by,
            now,
        )


def publish_article(
    connection: Connection, article: int, review: int, reason: str, by: str, config: Config, now: float
) -> str:
    """`review` is the one that the person read, and so names one exact revision. Gives the version's id."""
    stored = read_article(connection, article)
    row, draft = stored.row, stored.draft
    if row.state != "awaiting_approval" or not draft or not stored.review or stored.review.id != review:
        raise ArticleMovedError("The draft or its review has changed since you saw it. Reload the page.")
    if stored.overlaps:
        raise ArticleMovedError("An edit still waits to be merged. Take it or leave it out first.")
    if stored.issues and not reason:
        raise DraftRefusedError("The review raised issues. To publish all the same, give your reason.")
    for old in draft.replaces:
        if not document_actions.find_holding(connection, old.revision).live:
            raise ArticleMovedError(f"{old.document} has changed since this was drafted. Draft it again.")
    today = datetime.fromtimestamp(now, config.timezone).date()
    text = draft.markdown(f"{today}.{len(row.published) + 1}" if row.published else str(today), today)
    version = document_actions.publish_document(
        connection, draft.path, text.encode(), by, now, config=config, note=f"article {article}"
    )
    if reason:
        keep_artifact(connection, article, "reason", stored.revision, {"text": reason}, by, now)
    move(connection, row, "published", now, revision_id=version, published=[*row.published, version])
    for item in questions_of(connection, article):
        scopes = ((draft.products, item.facts.get("product")), (draft.regions, item.facts.get("region")))
        if any(covered and asked and asked not in covered for covered, asked in scopes):
            connection.execute(update(article_items).filter_by(article_id=article, item_id=item.id).values(held=False))
    audit.record(
        connection, by, "publish", f"article {article}", now, revision=stored.revision, issues=len(stored.issues)
    )
    return version


def roll_back(connection: Connection, article: int, by: str, now: float, seen: str | None = None) -> str:
    """Gives the version that was answering, which is another than the published one if its file has been edited."""
    row = move(connection, _as_seen(connection, article, seen).row, "withdrawn", now)
    document_actions.withdraw_document(connection, row.revision_id, by, now, note := f"article {article}")
    gone = document_actions.withdraw_every_version(connection, row.document, by, now, note)
    return str(next(iter(gone), row.revision_id))


@among_articles
def end_article(
    connection: Connection,
    article: int,
    how: Literal["rejected", "cancelled"],
    by: str,
    now: float,
    seen: str | None = None,
) -> None:
    move(connection, _as_seen(connection, article, seen).row, how, now, f"{by} {how} it.")
    audit.record(connection, by, "reject" if how == "rejected" else "cancel", f"article {article}", now)


@among_articles
def draft_again(connection: Connection, article: int, by: str, now: float, seen: str | None = None) -> None:
    """From research on, with a fresh budget. What a person has edited stays."""
    stored = _as_seen(connection, article, seen)
    if stored.row.state in ENDED and stored.conflict and (other := open_conflicts(connection).get(stored.conflict.key)):
        raise ArticleMovedError(f"Article {other} is already about this conflict.")
    move(connection, stored.row, "planned", now, **FRESH_BUDGET)
    take_back_questions(connection, article)
    audit.record(connection, by, "draft", f"article {article}", now)


def _as_seen(connection: Connection, article: int, seen: str | None) -> Stored:
    stored = read_article(connection, article)
    require_unchanged("This article", seen, stored.stamp)
    return stored


def _open_draft(stored: Stored) -> Article:
    if stored.row.state not in OPEN or (draft := stored.draft) is None:
        state = stored.row.state.replace("_", " ")
        raise ArticleMovedError(
            f"Article {stored.row.id} is {state}, so it has no draft to edit. Copy your text first."
        )
    return draft


def _revise(connection: Connection, stored: Stored, draft: Article, by: str, now: float) -> None:
    if draft == stored.draft:
        return
    if stored.revision >= MAX_REVISIONS:
        raise DraftRefusedError(f"An article may have {MAX_REVISIONS} revisions. Upload this one as a document.")
    _check(draft)
    revision = stored.row.drafts + 1
    keep_artifact(connection, stored.row.id, "draft", revision, draft.model_dump(mode="json"), by, now)
    # A new answer, or a change of sides, that has not yet reached the draft belongs in the review.
    researched = stored.row.state not in ("planned", "researching", "writing", "blocked")
    move(connection, stored.row, "reviewing" if researched else "planned", now, drafts=revision, **FRESH_BUDGET)
    audit.record(connection, by, "edit", f"article {stored.row.id}", now, revision=revision)


def _check_size(typed: Sequence[str]) -> None:
    if (size := sum(map(len, typed))) > MAX_ARTICLE:
        raise DraftRefusedError(f"That has {size:,} characters; the limit is {MAX_ARTICLE:,}.")


def _check(draft: Article) -> None:
    if not (draft.title and draft.folder and draft.paragraphs):
        raise DraftRefusedError("An article needs a title, a folder and at least one paragraph.")
    if len(draft.title) > MAX_TITLE:
        raise DraftRefusedError(f"The title has {len(draft.title):,} characters; the limit is {MAX_TITLE}.")
    if (size := sum(map(len, patches.parts(draft).values()))) > MAX_ARTICLE:
        raise DraftRefusedError(f"The article has {size:,} characters; the limit is {MAX_ARTICLE:,}.")
