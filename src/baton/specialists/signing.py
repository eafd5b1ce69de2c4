"""Signs Baton's requests to the shop's systems, so that those can tell who is calling."""

import hashlib
import hmac
import time

import httpx


def signed(request: httpx.Request, key: str) -> httpx.Request:
    """Adds `X-Baton-Signature: t=<unix time>,v1=<hex HMAC-SHA256 of "<t>.<path and query>.<body>">`."""
    now = str(int(time.time()))
    mac = hmac.new(key.encode(), b".".join([now.encode(), request.url.raw_path, request.content]), hashlib.sha256)
    request.headers["X-Baton-Signature"] = f"t={now},v1={mac.hexdigest()}"
    return request
