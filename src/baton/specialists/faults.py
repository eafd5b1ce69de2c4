"""Failures of the systems that specialists call, sorted by whether trying again can help."""

import json
import re
from typing import Any

import httpx
from pydantic import ValidationError

MAX_REPLY_BYTES = 2**20


class PassingError(Exception):
    """Trying again may help."""

    def __init__(self, cause: str, retry_after: float | None = None) -> None:
        super().__init__(cause)
        self.retry_after = retry_after  # seconds, if the system has asked for a pause


class OrderBookUnavailableError(PassingError):
    pass


class SpecialistUnavailableError(PassingError):
    pass


class BadReplyError(Exception):
    """Another system answered, but not as agreed."""

    def __init__(self, cause: str, status: int | None = None) -> None:
        super().__init__(cause)
        self.status = status  # if it refused the request


def first_fault(error: ValidationError) -> str:
    """Describes the first fault, without the offending value, which may be anyone's data."""
    fault = error.errors()[0]
    return f"`{'.'.join(map(str, fault['loc']))}`: {fault['msg']}" if fault["loc"] else fault["msg"]


async def fetch_json(client: httpx.AsyncClient, request: httpx.Request, unavailable: type[PassingError]) -> Any:
    where = f"{request.url.host}{request.url.path}"
    try:
        response = await client.send(request, stream=True)
        try:
            if response.status_code in (408, 429) or response.is_server_error:
                raise unavailable(f"{where} answered HTTP {response.status_code}", _pause_asked_for(response))
            if not response.is_success:
                raise BadReplyError(f"{where} answered HTTP {response.status_code}", response.status_code)
            body = bytearray()
            async for chunk in response.aiter_bytes():
                body += chunk
                if len(body) > MAX_REPLY_BYTES:
                    raise BadReplyError(f"{where} sent more than {MAX_REPLY_BYTES:,} bytes")
        finally:
            await response.aclose()
        # Numbers with a point stay text, so that an amount of 49.90 and a version 1.10 keep their zeros.
        return json.loads(body, parse_float=str)
    except httpx.HTTPError as error:
        raise unavailable(f"{where} could not be reached ({type(error).__name__})") from error
    except (ValueError, RecursionError) as error:
        raise BadReplyError(f"{where} did not answer in JSON") from error


def _pause_asked_for(response: httpx.Response) -> float | None:
    if seconds := re.fullmatch(r"[0-9]{1,6}(?:\.[0-9]+)?", response.headers.get("Retry-After", "")):
        return float(seconds[0])
    return 1.0 if response.status_code == 429 else None
