"""The admin's page for one person's data. Ids are posted, so that none ends up in a log or a browser's history."""

import asyncio
from collections.abc import Iterator
from tempfile import TemporaryFile
from typing import IO, Annotated
from urllib.parse import urlencode

from fastapi import Depends, Form, Request, Response
from fastapi.responses import StreamingResponse

from baton.bot.console.access import Admin
from baton.bot.console.pages import console_router, redirect, render
from baton.bot.web.access import Running
from baton.features.conversations.people import KnownBy, Person
from baton.features.privacy import expunging, service
from baton.features.publishing import document_queries

router = console_router("/privacy")


def _person(known_by: Annotated[KnownBy, Form()], id: Annotated[str, Form(pattern=r"^[^\x00]+$")]) -> Person:
    return Person(known_by, id.strip())


Named = Annotated[Person, Depends(_person)]


@router.get("")
async def privacy_page(request: Request, _: Admin) -> Response:
    return render(request, "privacy.html", person=None, erased=None)


@router.post("/find")
async def find(request: Request, app: Running, _: Admin, person: Named) -> Response:
    found = await app.database.read(service.find, person)
    return render(request, "privacy.html", person=person, found=found, erased=None)


@router.post("/export")
async def export(app: Running, staff: Admin, person: Named) -> Response:
    archive = TemporaryFile(dir=app.data_dir)  # noqa: SIM115  (closed once it is sent)
    try:
        await service.export(app.database, person, staff.name, archive, app.clock())
    except BaseException:
        archive.close()
        raise
    headers = {"Content-Disposition": 'attachment; filename="export.zip"'}
    return StreamingResponse(_pieces(archive), media_type="application/zip", headers=headers)


@router.post("/erase")
async def erase(request: Request, app: Running, staff: Admin, person: Named) -> Response:
    erased = await service.erase(app.database, app.workspace.root, app.data_dir, person, staff.name, app.clock())
    await app.library.caught_up()
    return render(request, "privacy.html", person=None, erased=erased)


@router.post("/versions/{revision}/delete")
async def delete_version(request: Request, app: Running, staff: Admin, revision: str) -> Response:
    name = await app.database.write(expunging.delete_version, revision, staff.name, app.clock())
    await asyncio.to_thread(app.database.compact, service.COMPACT_UP_TO)
    has_others = (await app.database.read(document_queries.read_history, name)).held
    return redirect(request, "/console/knowledge" + (f"/document?{urlencode({'name': name})}" if has_others else ""))


def _pieces(archive: IO[bytes]) -> Iterator[bytes]:
    with archive:
        archive.seek(0)
        while piece := archive.read(2**18):
            yield piece
