"""Signs Baton's requests to the shop's systems, so that those can tell who is calling."""

import hashlib
import hmac
import time

import httpx


def signed(request: httpx.Request, key: str) -> httpx.Request:
    """Adds `X-Baton-Signature: t=<unix time>,v1=<hex HMAC-SHA256 of "<t>.<path and query>.<body>">`."""
    request.headers["X-Baton-Signature"] = signature(str(int(time.time())), request.url.raw_path, request.content, key)
    return request


def signature(at: str, target: bytes, body: bytes, key: str) -> str:
    mac = hmac.new(key.encode(), b".".join([at.encode(), target, body]), hashlib.sha256)
    return f"t={at},v1={mac.hexdigest()}"
