"""Sends a stored file, whose name is whatever its sender chose."""

from collections.abc import Mapping
from urllib.parse import quote

from fastapi import Response


def as_file(
    name: str, content: bytes, media_type: str, headers: Mapping[str, str] | None = None, *, inline: bool = False
) -> Response:
    disposition = f"{'inline' if inline else 'attachment'}; filename*=UTF-8''{quote(name, safe='')}"
    always = {"Content-Disposition": disposition, "X-Content-Type-Options": "nosniff", "Cache-Control": "no-store"}
    return Response(content, media_type=media_type, headers={**always, **(headers or {})})
