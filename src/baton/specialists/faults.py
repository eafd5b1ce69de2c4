"""Failures of the systems that specialists call, sorted by whether trying again can help."""

import json
from typing import Any

import httpx

MAX_REPLY_BYTES = 2**20


class PassingError(Exception):
    """Trying again may help."""


class OrderBookUnavailableError(PassingError):
    pass


class SpecialistUnavailableError(PassingError):
    pass


class BadReplyError(Exception):
    """Another system answered, but not as agreed."""


async def fetch_json(client: httpx.AsyncClient, request: httpx.Request, unavailable: type[PassingError]) -> Any:
    where = f"{request.url.host}{request.url.path}"
    try:
        response = await client.send(request, stream=True)
        try:
            if response.status_code in (408, 429) or response.is_server_error:
                raise unavailable(f"{where} answered HTTP {response.status_code}")
            if not response.is_success:
                raise BadReplyError(f"{where} answered HTTP {response.status_code}")
            body = b""
            async for chunk in response.aiter_bytes():
                if len(body := body + chunk) > MAX_REPLY_BYTES:
                    raise BadReplyError(f"{where} sent more than {MAX_REPLY_BYTES:,} bytes")
        finally:
            await response.aclose()
        return json.loads(body)
    except httpx.HTTPError as error:
        raise unavailable(f"{where} could not be reached ({type(error).__name__})") from error
    except (ValueError, RecursionError) as error:
        raise BadReplyError(f"{where} did not answer in JSON") from error
