"""`/widget.js`: the files in `static/`, joined inside one function so that they add only `Baton` to the page."""

import gzip
import hashlib
import json
from functools import cache
from pathlib import Path

from fastapi import APIRouter, Request, Response

_STATIC = Path(__file__).parent / "static"
_PARTS = ("dom", "client", "files", "forms", "quotes", "transcript", "outbox", "drafts", "composer", "panel", "main")
router = APIRouter(include_in_schema=False)


@cache
def _bundle() -> tuple[bytes, bytes, str]:
    style = json.dumps((_STATIC / "widget.css").read_text("utf-8"))
    code = "\n".join((_STATIC / f"{part}.js").read_text("utf-8") for part in _PARTS)
    script = f'(() => {{\n"use strict";\nif (window.Baton?.signIn) return;\nconst STYLE = {style};\n{code}}})();\n'
    plain = script.encode()
    return plain, gzip.compress(plain), f'W/"{hashlib.sha256(plain).hexdigest()[:16]}"'


@router.get("/widget.js")
async def script(request: Request) -> Response:
    plain, packed, tag = _bundle()
    headers = {
        "ETag": tag,
        "Cache-Control": "public, max-age=300",
        "Vary": "Accept-Encoding",
        "Access-Control-Allow-Origin": "*",
        "Cross-Origin-Resource-Policy": "cross-origin",
    }
    if request.headers.get("if-none-match") == tag:
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(packed, media_type="text/javascript", headers={**headers, "Content-Encoding": "gzip"})
    return Response(plain, media_type="text/javascript", headers=headers)
