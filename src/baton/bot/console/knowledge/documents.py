"""One document's timeline, one version with its changes, and what an admin does to them."""

import asyncio
from functools import partial
from pathlib import PurePosixPath
from typing import Annotated

from fastapi import Form, HTTPException, Request, Response

from baton.bot.app import App
from baton.bot.console.access import Admin, Agent
from baton.bot.console.knowledge.section import HOME, PAGE
from baton.bot.console.pages import console_router, redirect, render
from baton.bot.web.access import Running
from baton.bot.web.downloads import as_file
from baton.bot.web.fields import NO_NUL, Page, Stamp, Words
from baton.features.publishing import document_actions, document_queries
from baton.features.publishing.changes import changed_metadata, changed_passages, described
from baton.features.publishing.effects import effects
from baton.features.publishing.states import editions_of, states_of
from baton.knowledge.documents import Revision
from baton.knowledge.force.strikes import cuts_on, missed, stretches

MAX_FIELD = 1000
_PASSAGES = 500  # on one page
router = console_router("/knowledge")


@router.get("/document")
async def document_page(request: Request, app: Running, _: Agent, name: Words = "") -> Response:
    history = await app.database.read(document_queries.read_history, name)
    if not history.held:
        raise HTTPException(404, "There is no document of this name.")
    states, editions = states_of(history, app.shop, app.shop.today(app.clock())), editions_of(history)
    shown = min((edits[0] for edits in editions), key=lambda each: states[each.revision.id] != "in_force")
    values = {"history": history, "editions": editions, "states": states, "shown": shown.revision}
    return render(request, "knowledge_document.html", **values, limit=document_queries.HISTORY)


@router.get("/versions/{revision}")
async def version_page(
    request: Request, app: Running, staff: Agent, revision: str, against: Words = "", page: Page = 1, part: Page = 1
) -> Response:
    holding = await app.database.read(document_actions.find_holding, revision)
    new = holding.revision
    history = await app.database.read(document_queries.read_history, new.document, revision)
    order = [each.revision for edits in editions_of(history) for each in edits]
    others = [other for other in order if other.id != revision]
    earlier = order[[other.id for other in order].index(revision) + 1 :]
    old: Revision | None = next((other for other in earlier if other.language == new.language), None)
    if against:
        old = (await app.database.read(document_actions.find_holding, against)).revision
    total, answered = await app.database.read(document_queries.answered, revision, PAGE, (page - 1) * PAGE)
    return render(
        request, "knowledge_version.html", holding=holding, version=new, history=history, others=others, old=old,
        state=states_of(history, app.shop, app.shop.today(app.clock()))[revision], facts=described(new),
        metadata=changed_metadata(old, new) if old else {},
        changes=await asyncio.to_thread(changed_passages, old, new) if old else [],
        has_file=await app.database.read(document_actions.has_stored_file, revision),
        total=total, answered=answered, page=page, size=PAGE, part=part, part_size=_PASSAGES,
        **await asyncio.to_thread(_strikes, app, new), **(await _choices(app, revision) if staff.may() else {}),
    )  # fmt: skip


@router.get("/versions/{revision}/file")
async def download(app: Running, _: Agent, revision: str) -> Response:
    if (document := await app.database.read(document_actions.stored_file, revision)) is None:
        raise HTTPException(404, "This version came from the workspace's folder, so the store has no file of it.")
    return as_file(PurePosixPath(document.revision.path).name, document.data, "application/octet-stream")


@router.post("/versions/{revision}/withdraw")
async def withdraw(
    request: Request,
    app: Running,
    staff: Admin,
    revision: str,
    note: Annotated[str, Form(max_length=MAX_FIELD, pattern=NO_NUL)] = "",
    alone: Annotated[bool, Form()] = False,
    seen: Stamp = "",
) -> Response:
    given = (revision, staff.name, app.clock(), note.strip())
    await app.database.write(document_actions.withdraw_document, *given, alone=alone, seen=seen or None)
    return await to_version(request, app, revision)


@router.post("/versions/{revision}/restore")
async def restore(request: Request, app: Running, staff: Admin, revision: str, seen: Stamp = "") -> Response:
    await app.database.write(document_actions.restore_document, revision, staff.name, app.clock(), seen=seen or None)
    return await to_version(request, app, revision)


@router.post("/versions/{revision}/export")
async def export(request: Request, app: Running, staff: Admin, revision: str) -> Response:
    await app.library.export(revision, staff.name)
    return await to_version(request, app, revision)


async def to_version(request: Request, app: App, revision: str) -> Response:
    await app.library.caught_up()
    return redirect(request, f"{HOME}/versions/{revision}")


async def _choices(app: App, revision: str) -> dict[str, object]:
    """What each of the buttons on a version's page would change."""
    choices, shop = await app.database.read(document_queries.choices, revision), app.shop
    today = shop.today(app.clock())
    found = {
        action: await asyncio.to_thread(effects, choices.now, after, shop.team.corpus, today)
        for action, after in choices.after.items()
    }
    return {"effects": found, "seen": choices.seen, "today": today}


def _strikes(app: App, version: Revision) -> dict[str, object]:
    """What other documents strike out of this version, and which of its own strikes find nothing."""
    corpus = app.shop.team.corpus
    aimed = cuts_on(corpus.day, corpus.unstruck, corpus.catalogue)
    cuts = next((cuts for revision, cuts in aimed.items() if revision.id == version.id), [])
    return {"stretches": partial(stretches, cuts=cuts), "missed": missed(version, corpus.unstruck)}
