"""Keeps this process in step with the corrected routes in the store.

A correction routes its own question from the next turn on. The classifier is refitted beside the turns, so that it
may learn other wordings too.
"""

import asyncio
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import structlog
from sqlalchemy import Row

from baton.coordinator.private.masking import MASK, masker_for
from baton.features.corrections import corrected_routes, corrections
from baton.language.text import shorten
from baton.routing.classifier import Classifier, Example
from baton.routing.corrected import CorrectedRoutes
from baton.routing.entities import find_entities
from baton.routing.intents import OFF_TOPIC
from baton.routing.refit import Lesson, refit
from baton.store.database import Database
from baton.workspace.shop import Shop

_RETRY_SECONDS = 300
_MAX_EXAMPLE = 400
log = structlog.get_logger()


def example_text(question: str, shop: Shop) -> str:
    """The question as the classifier reads it, masked as it is for analysts."""
    team = shop.team
    read = find_entities(question, team.corpus.catalogue).for_classifier
    return shorten(masker_for(team.corpus, team.phrases)(read), _MAX_EXAMPLE)


def routes_from(rows: Sequence[Row[Any]], shop: Shop) -> CorrectedRoutes:
    known = _intents(shop)
    corrected = [(corrected_routes.question_of(row), row.intent) for row in rows if row.intent in known]
    return CorrectedRoutes.of(corrected, shop.team.corpus.catalogue)


def with_routes(shop: Shop, routes: CorrectedRoutes) -> Shop:
    unchanged = not routes.intents and not shop.team.front_desk.corrected.intents
    return shop if unchanged else _with_front_desk(shop, corrected=routes)


@dataclass(frozen=True)
class _Fitted:
    base: Classifier  # the workspace's own, which this one stands in for
    corrections: Sequence[Example]
    classifier: Classifier


@dataclass
class RouteCorrections:
    """Every process runs the same trial and gets the same verdict. The first to finish records it."""

    database: Database
    shop: Callable[[], Shop]
    clock: Callable[[], float]
    failed_at: float | None = None
    _fitted: _Fitted | None = None
    _tried: _Fitted | None = None  # the last candidate, which need not be fitted again once it is adopted
    _routes: tuple[tuple[str, str] | None, CorrectedRoutes] = (None, CorrectedRoutes())  # by stamp and shop's version

    async def applied_to(self, shop: Shop, stamp: str | None = None) -> Shop:
        """The shop with all that staff have corrected. A turn brings the `stamp` along, which saves it a query."""
        if stamp is None:
            stamp = await self.database.read(corrected_routes.stamp)
        seen, routes = self._routes
        if not stamp:
            self._routes = None, (routes := CorrectedRoutes())
        elif seen != (stamp, shop.version):
            stamp, rows = await self.database.read(corrected_routes.stamped)
            routes = await asyncio.to_thread(routes_from, rows, shop)
            self._routes = (stamp, shop.version), routes
        return with_routes(self.with_classifier(shop), routes)

    def with_classifier(self, shop: Shop) -> Shop:
        fitted = self._fitted
        if fitted is None or fitted.base is not shop.team.front_desk.classifier:
            return shop
        return _with_front_desk(shop, classifier=fitted.classifier)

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
        rival = self.with_classifier(shop).team.front_desk.classifier
        classifier, trial = await self._refit(replace(_lesson(shop, taught), rival=rival))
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


def _with_front_desk(shop: Shop, **changes: Any) -> Shop:
    return replace(shop, team=replace(shop.team, front_desk=replace(shop.team.front_desk, **changes)))


def _intents(shop: Shop) -> set[str]:
    """The intents that exist now. A correction may name one that has since left the workspace."""
    return {OFF_TOPIC, *shop.config.intents()}


def _lesson(shop: Shop, taught: Sequence[Example]) -> Lesson:
    desk = shop.team.front_desk
    return Lesson([*shop.examples, *taught], desk.descriptions, desk.models, threshold=desk.classifier.threshold)


def _examples(rows: Sequence[Row[Any]], shop: Shop, *statuses: corrections.Status) -> list[Example]:
    """The corrections as examples. Masks are taken out, or the classifier would learn them as a sign of an intent."""
    known = _intents(shop)
    return [
        Example(" ".join(row.text.replace(MASK, " ").split()), None if row.intent == OFF_TOPIC else row.intent)
        for row in rows
        if row.status in statuses and row.intent in known
    ]
