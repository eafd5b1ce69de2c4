"""The form for a new document or version. It shows what publishing would change before it publishes."""

import asyncio

from fastapi import HTTPException, Request, Response
from starlette.datastructures import UploadFile

from baton.bot.console.access import Admin
from baton.bot.console.knowledge.documents import MAX_FIELD, to_version
from baton.bot.console.pages import console_router, render
from baton.bot.web.access import Running
from baton.bot.web.fields import Words
from baton.features.publishing import document_actions
from baton.features.publishing.changes import described
from baton.features.publishing.editions import stamp
from baton.features.publishing.effects import effects
from baton.features.publishing.upload import as_next_version
from baton.knowledge.documents import RANKS
from baton.knowledge.files import MAX_FILE_BYTES
from baton.knowledge.force.succession import succeeded
from baton.knowledge.formats import FORMATS

router = console_router("/knowledge/upload")


@router.get("")
async def upload_page(request: Request, app: Running, _: Admin, like: Words = "") -> Response:
    earlier = (await app.database.read(document_actions.find_holding, like)).revision if like else None
    values = {"earlier": earlier, "kinds": RANKS, "endings": list(FORMATS), "megabytes": MAX_FILE_BYTES // 2**20}
    return render(request, "knowledge_upload.html", **values)


@router.post("", max_body_size=MAX_FILE_BYTES + 2**20)
async def upload(request: Request, app: Running, staff: Admin) -> Response:
    """`seen` names the preview that was on the screen. Unless that still holds, the answer is a new preview."""
    name, data, typed = await _form(request)
    await app.library.caught_up()
    shop, today = app.shop, app.shop.today(app.clock())
    document, held = await as_next_version(app.database, shop, name, data, typed, today)
    new, before = document.revision, [each.revision for each in held if each.live]
    if typed.get("seen", seen := f"{new.id}-{stamp(held)}") == seen:
        version = await app.library.publish(document, staff.name, typed.get("note", ""), stamp(held))
        return await to_version(request, app, version)
    document_actions.refuse_rival(new, before)
    found = await asyncio.to_thread(effects, before, succeeded(before, [new]), shop.team.corpus, today)
    return render(
        request, "knowledge_preview.html", new=new, facts=described(new), effects=found, seen=seen, today=today,
        changed=bool(typed["seen"]), was_internal=any(each.revision.audience == "internal" for each in held),
    )  # fmt: skip


async def _form(request: Request) -> tuple[str, bytes, dict[str, str]]:
    # Read here and not as parameters, which would take in a large body before the session is checked.
    async with request.form(max_files=1, max_fields=30) as form:
        if not isinstance(file := form.get("file"), UploadFile) or not file.filename:
            raise HTTPException(422, "Choose a file.")
        name, data = file.filename.replace("\\", "/").rpartition("/")[2], await file.read()
    typed = {key: value.strip() for key, value in form.items() if isinstance(value, str)}
    if wrong := [key for key, value in typed.items() if len(value) > MAX_FIELD or "\0" in value]:
        raise HTTPException(422, f"{wrong[0][:40]}: write plain text of at most {MAX_FIELD:,} characters.")
    return name, data, typed
