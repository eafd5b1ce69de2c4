"""The proxy that the environment names in HTTPS_PROXY, HTTP_PROXY or ALL_PROXY. httpx reads these by itself."""

from urllib.request import getproxies, proxy_bypass

import httpx

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


class BadProxyError(OSError):
    """A proxy variable cannot be used. The text leaves its value out, since that may hold a password."""


def checked_proxies() -> dict[str, httpx.Proxy]:
    """The proxies, by scheme. Call this before making an httpx client, which would fail without naming the variable."""
    proxies = {}
    for scheme, url in getproxies().items():
        if scheme in ("http", "https", "all"):
            try:
                proxies[scheme] = httpx.Proxy(url if "://" in url else f"http://{url}")
            except (ValueError, httpx.InvalidURL):
                expected = "expected http://user:password@host:port, or the same with https:// or socks5://"
                raise BadProxyError(f"{scheme.upper()}_PROXY: {expected}") from None
    return proxies


def proxy_for(address: str) -> httpx.Proxy | None:
    """The proxy to use for this address, for a client that does not read the environment itself."""
    url, proxies = httpx.URL(address), checked_proxies()
    if url.host in _THIS_MACHINE or proxy_bypass(url.netloc.decode()):
        return None
    return proxies.get(url.scheme) or proxies.get("all")
