"""Keeps this process's classifier in step with the corrections in the store, and tries those newly accepted."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import structlog
from sqlalchemy import Row

from baton.bot.masking import MASK, masker_for
from baton.bot.store import corrections
from baton.bot.store.database import Database
from baton.bot.workspace import Shop
from baton.language.text import shorten, words
from baton.routing.classifier import Classifier, Example
from baton.routing.entities import find_entities
from baton.routing.intents import OFF_TOPIC
from baton.routing.learning import Lesson, refit

_RETRY_SECONDS = 300
_MAX_EXAMPLE = 400
log = structlog.get_logger()


def example_text(question: str, shop: Shop) -> str:
    """The question as the classifier reads it, masked as it is for analysts."""
    team = shop.team
    read = find_entities(question, team.corpus.catalogue).for_classifier
    masked = shorten(masker_for(team.corpus, team.phrases)(read), _MAX_EXAMPLE)
    if not words(masked):
        raise corrections.CorrectionError("Once what may be personal is masked, nothing is left to learn from.")
    return masked


@dataclass(frozen=True)
class _Fitted:
    base: Classifier  # the workspace's own, which this one stands in for
    corrections: Sequence[Example]
    classifier: Classifier


@dataclass
class Learning:
    """Every process runs the same trial and gets the same verdict. The first to finish records it."""

    database: Database
    shop: Callable[[], Shop]
    clock: Callable[[], float]
    failed_at: float | None = None
    _fitted: _Fitted | None = None
    _tried: _Fitted | None = None  # the last candidate, which need not be fitted again once it is adopted

    def applied_to(self, shop: Shop) -> Shop:
        fitted, team = self._fitted, shop.team
        if fitted is None or fitted.base is not team.front_desk.classifier:
            return shop
        return replace(shop, team=replace(team, front_desk=replace(team.front_desk, classifier=fitted.classifier)))

    async def sweep(self) -> None:
        if self.failed_at and time.monotonic() < self.failed_at + _RETRY_SECONDS:
            return
        rows = await self.database.read(corrections.taken_up)
        await self.adopt(rows)
        if any(row.status == "accepted" for row in rows):
            await self._try(rows)
            await self.adopt(await self.database.read(corrections.taken_up))

    async def adopt(self, rows: Sequence[Row[Any]]) -> None:
        """Fits on just what is learnt. So an erased or withdrawn correction is forgotten, whatever the scores."""
        shop = self.shop()
        base, learnt = shop.team.front_desk.classifier, _examples(rows, shop, "learnt")
        ready = [f for f in (self._fitted, self._tried) if f and f.base is base and f.corrections == learnt]
        if learnt and not ready:
            ready = [_Fitted(base, learnt, (await self._refit(_lesson(shop, learnt)))[0])]
        self._fitted, self._tried = ready[0] if ready else None, None

    async def _try(self, rows: Sequence[Row[Any]]) -> None:
        shop = self.shop()
        base, taught = shop.team.front_desk.classifier, _examples(rows, shop, "learnt", "accepted")
        if self._fitted and self._fitted.base is not base:
            return  # the workspace has just changed, so the rival is still to be fitted
        rival = self.applied_to(shop).team.front_desk.classifier
        lesson = replace(_lesson(shop, taught), rival=rival, held_out=_examples(rows, shop, "held_out"))
        classifier, trial = await self._refit(lesson)
        assert trial is not None
        self._tried = _Fitted(base, taught, classifier)
        await self.database.write(corrections.record_refit, rows, trial, self.clock())
        log.info("classifier_refitted", old=trial.old_right, new=trial.new_right, held_out=trial.held_out)

    async def _refit(self, lesson: Lesson) -> tuple[Classifier, Any]:
        try:
            done = await refit(lesson)
        except Exception:
            self.failed_at = time.monotonic()
            raise
        self.failed_at = None
        return done


def _lesson(shop: Shop, taught: Sequence[Example]) -> Lesson:
    return Lesson([*shop.examples, *taught], shop.team.front_desk.descriptions, shop.team.front_desk.models)


def _examples(rows: Sequence[Row[Any]], shop: Shop, *statuses: corrections.Status) -> list[Example]:
    """An intent may have left the workspace since. The mask itself must not become a sign of one."""
    known = {OFF_TOPIC, *shop.config.intents()}
    return [
        Example(" ".join(row.text.replace(MASK, " ").split()), None if row.intent == OFF_TOPIC else row.intent)
        for row in rows
        if row.status in statuses and row.intent in known
    ]
