"""The analyst's pages: the dashboard, one figure with its conversations, and the trace of a turn."""

import asyncio
from collections.abc import Sequence
from dataclasses import asdict
from datetime import datetime, timedelta
from typing import Annotated
from urllib.parse import urlencode

from fastapi import HTTPException, Path, Query, Request, Response
from fastapi.responses import JSONResponse

from baton.bot.app import App
from baton.bot.console.access import Analyst
from baton.bot.console.pages import console_router, redirect, render, templates
from baton.bot.web.access import Running
from baton.bot.web.fields import ID_LIMIT
from baton.bot.web.figures import Selected, Word, figures_as_json, reports
from baton.coordinator.private.masking import hiding, masker_for
from baton.features.accounts import audit
from baton.features.accounts.accounts import Staff
from baton.features.analytics import charts, export, sums, tallies, traces
from baton.features.analytics.figures import FIGURES, SECTIONS, Figure, named
from baton.features.analytics.report import Behind, Report
from baton.features.analytics.tallies import Selection
from baton.features.analytics.timeline import Mask, masked_message, timeline
from baton.features.conversations.channel import SAMPLE
from baton.features.corrections import corrections
from baton.language.text import shorten

HOME = "/console/analytics"
PAGE, MAX_EXPORTED = 50, 10_000
Cursor = Annotated[str, Query(pattern=r"^(\d{4}-\d\d-\d\d\.[0-9]{1,18})?$")]
router = console_router("/analytics")
templates.filters |= {"shown": sums.shown, "ceiling": charts.ceiling, "named": named}


@router.get("")
async def dashboard(request: Request, app: Running, _: Analyst, selection: Selected) -> Response:
    found, complete = await reports(app, FIGURES.values(), selection)
    shown = {"reports": found, "sections": SECTIONS, "flow": charts.flow(found["questions"].cells)}
    return await _render(request, app, "analytics.html", selection, complete, **shown)


@router.get("/figures.json")
async def as_json(app: Running, _: Analyst, selection: Selected) -> Response:
    return JSONResponse(await figures_as_json(app, selection))


@router.get("/figures/{key}")
async def figure_page(
    request: Request, app: Running, staff: Analyst, key: str, selection: Selected, row: Word = "", before: Cursor = ""
) -> Response:
    found, complete = await reports(app, [_figure(key)], selection)
    report, (day, _, fact) = found[key], before.partition(".")
    behind = await _behind(app, staff, report, row, (day, int(fact)) if before else None, PAGE + 1)
    shown = {
        "report": report,
        "row": row,
        "line": next((line for line in report.lines if line.key == row), None),
        "behind": behind[:PAGE],
        "earlier": f"{behind[PAGE - 1].fact.day}.{behind[PAGE - 1].fact.id}" if len(behind) > PAGE else None,
        "flow": charts.flow(report.cells) if key == "questions" else None,
    }
    return await _render(request, app, "analytics_figure.html", selection, complete, **shown)


@router.get("/figures/{key}/figure.csv")
async def figure_csv(app: Running, _: Analyst, key: str, selection: Selected) -> Response:
    found = (await reports(app, [_figure(key)], selection))[0]
    rows = export.figure_rows(found[key], app.shop.config.analytics.currency)
    return _download(await asyncio.to_thread(export.as_csv, rows), key, selection)


@router.get("/figures/{key}/conversations.csv")
async def conversations_csv(app: Running, staff: Analyst, key: str, selection: Selected, row: Word = "") -> Response:
    report, zone = (await reports(app, [_figure(key)], selection))[0][key], app.shop.config.timezone
    behind = await _behind(app, staff, report, row, None, MAX_EXPORTED + 1) if _fits(report, row) else None
    if behind is None or len(behind) > MAX_EXPORTED:
        raise HTTPException(422, f"An export takes at most {MAX_EXPORTED:,} rows. Narrow the dates or the filters.")
    unit = export.unit_of(report, app.shop.config.analytics.currency) if report.figure.each else None
    rows = (
        [each.fact.day, datetime.fromtimestamp(each.fact.at, zone).isoformat(timespec="seconds"), each.fact.turn_id]
        + [getattr(each.fact, name) for name in tallies.FILTERS]
        + [each.group, each.question, each.value, unit]
        for each in behind
    )
    heading = ["day", "time", "turn", *tallies.FILTERS, "row", "question", "value", "unit"]
    content = await asyncio.to_thread(lambda: export.as_csv([heading, *rows]))
    await app.database.write(audit.record, staff.name, "export", f"figure {key}", app.clock(), rows=len(behind))
    return _download(content, f"{key}-conversations", selection)


@router.get("/trace")
async def find_trace(request: Request, app: Running, _: Analyst, handoff_id: Word = "") -> Response:
    handoff = handoff_id.strip().strip("\"'").lower()
    if (turn := await app.database.read(traces.turn_of_handoff, handoff)) is None:
        raise HTTPException(
            404, f"No stored turn has the handoff “{shorten(handoff, 60)}”. An id looks like h-7f21c09ab3d4."
        )
    return redirect(request, f"{HOME}/turns/{turn}#{handoff}")


@router.get("/turns/{turn}")
async def trace_page(
    request: Request, app: Running, staff: Analyst, turn: Annotated[int, Path(ge=0, lt=ID_LIMIT)]
) -> Response:
    if (trace := await app.database.read(traces.read_trace, turn)) is None:
        raise HTTPException(404, f"There is no turn {turn}. It may have been erased, or passed the retention period.")
    mask = await _mask(app, staff, trace.details)
    lanes = await asyncio.to_thread(timeline, trace, mask)
    said = await asyncio.to_thread(lambda: [(message, masked_message(message, mask)) for message in trace.messages])
    longest = max(1, *(step.end for lane in lanes for step in lane.steps))
    routes = await app.database.read(corrections.routes_of_turn, trace.turns[0].id)
    shown = {"trace": trace, "lanes": lanes, "said": said, "longest": longest, "routes": routes}
    return render(request, "analytics_trace.html", **shown, sample=SAMPLE)


def _figure(key: str) -> Figure:
    if key not in FIGURES:
        raise HTTPException(404, f"There is no figure “{shorten(key, 60)}”.")
    return FIGURES[key]


def _fits(report: Report, row: str) -> bool:
    labels = set(report.labels(row))
    return sums.size([cell for cell in report.cells if cell.label in labels]) <= MAX_EXPORTED


async def _mask(app: App, staff: Staff, details: Sequence[str] = ()) -> Mask:
    team = app.shop.team
    return (
        str if staff.may("agent") else hiding(details, await asyncio.to_thread(masker_for, team.corpus, team.phrases))
    )


async def _behind(
    app: App, staff: Staff, report: Report, row: str, before: tuple[str, int] | None, limit: int
) -> list[Behind]:
    found = await app.database.read(traces.facts_behind, report.selection, report.labels(row), before, limit)
    mask = await _mask(app, staff)

    return await asyncio.to_thread(lambda: [report.behind(fact, mask(question)) for fact, question in found])


async def _render(
    request: Request, app: App, template: str, selection: Selection, complete: bool, **values: object
) -> Response:
    def link(path: str = "", **changes: object) -> str:
        """An address that keeps the selection."""
        return f"{HOME}{path}?" + urlencode({k: v for k, v in (asdict(selection) | changes).items() if v})

    today, choices = app.shop.today(app.clock()), await app.database.read(tallies.filter_choices)
    presets = {"Today": 1, "7 days": 7, "30 days": 30, "90 days": 90, "365 days": 365}
    values |= {
        "presets": {name: {"start": today - timedelta(days - 1), "end": today} for name, days in presets.items()},
        "choices": {name: sorted({*seen, getattr(selection, name)} - {""}) for name, seen in choices.items()},
        "has_samples": SAMPLE in choices["channel"] and selection.channel in ("", SAMPLE),
    }
    values |= {"selection": selection, "complete": complete, "link": link, "sample": SAMPLE}
    return await asyncio.to_thread(lambda: render(request, template, **values))


def _download(content: bytes, name: str, selection: Selection) -> Response:
    saved_as = f'attachment; filename="{name}-{selection.start}-{selection.end}.csv"'
    return Response(content, media_type="text/csv", headers={"Content-Disposition": saved_as})
