"""Calls the Bot API through aiogram. Its errors may hold a URL, and so the token: none of them leaves this module."""

import re
from collections.abc import AsyncIterator, Iterator
from contextlib import aclosing, asynccontextmanager, contextmanager
from typing import Any, TypeVar

import aiohttp
import httpx
from aiogram import Bot, exceptions
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer
from aiogram.methods import GetFile, TelegramMethod
from aiohttp_socks import ProxyConnectionError, ProxyConnector, ProxyError, ProxyTimeoutError, ProxyType

from baton.features.conversations.courier import TryLaterError, UndeliverableError
from baton.language.text import shorten
from baton.workspace.proxies import proxy_for
from baton.workspace.settings import Settings

T = TypeVar("T")
BAD_TOKEN = "Telegram does not know this token; copy it again from @BotFather"
_SECONDS = 60
_PASSING = "temporarily unavailable"  # getFile gives its own 5xx and 429 as a 400 with these words
_PROXY_PORTS = {"http": 80, "https": 443}


class BadTokenError(TryLaterError):
    """Telegram refuses the token. Replies stay in the outbox, since the operator can put that right."""


class ConflictError(TryLaterError):
    """Another process, or a webhook, is taking this bot's updates."""


class BadRequestError(UndeliverableError):
    """Telegram refuses this call, though the chat may take another."""


class GroupMovedError(TryLaterError):
    def __init__(self, chat: int) -> None:
        super().__init__("the group has a new id", retry_after=0.001)
        self.chat = chat


class GetRawUpdates(TelegramMethod[list[dict[str, Any]]]):
    """aiogram's own method fails on the whole batch, for ever, if it cannot parse one update of it."""

    __returning__ = list[dict[str, Any]]
    __api_method__ = "getUpdates"

    offset: int | None = None
    timeout: int | None = None
    allowed_updates: list[str] | None = None


class Api:
    """Raises only `TryLaterError` and `UndeliverableError`, whose text is fit for logs and for staff."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot

    async def call(self, method: TelegramMethod[T], seconds: int = _SECONDS) -> T:
        with self._translated():
            return await self._bot(method, seconds)

    async def download(self, file_id: str, limit: int) -> bytes | None:
        """None for a file above the limit."""
        file, content = await self.call(GetFile(file_id=file_id)), bytearray()
        if not file.file_path or (file.file_size or 0) > limit:
            return None
        url = self._bot.session.api.file_url(self._bot.token, file.file_path)
        with self._translated():
            async with aclosing(self._bot.session.stream_content(url, timeout=_SECONDS)) as chunks:
                async for chunk in chunks:
                    content += chunk
                    if len(content) > limit:
                        return None
        return bytes(content)

    @contextmanager
    def _translated(self) -> Iterator[None]:
        try:
            yield
        except exceptions.TelegramRetryAfter as error:
            raise TryLaterError("Telegram asks to wait", error.retry_after) from None
        except exceptions.TelegramMigrateToChat as error:
            raise GroupMovedError(error.migrate_to_chat_id) from None
        except (exceptions.TelegramUnauthorizedError, exceptions.TelegramNotFound):
            raise BadTokenError(BAD_TOKEN) from None
        except exceptions.TelegramConflictError as error:
            raise ConflictError(self._cause(error)) from None
        except exceptions.TelegramForbiddenError as error:
            raise UndeliverableError(self._cause(error)) from None
        except (exceptions.TelegramBadRequest, exceptions.TelegramEntityTooLarge) as error:
            raise (TryLaterError if _PASSING in error.message else BadRequestError)(self._cause(error)) from None
        except (ProxyConnectionError, ProxyTimeoutError, ProxyError) as error:
            how = "refuses the connection to Telegram" if isinstance(error, ProxyError) else "cannot be reached"
            raise TryLaterError(f"the proxy that the environment names {how}") from None
        except (exceptions.TelegramNetworkError, aiohttp.ClientConnectionError, TimeoutError):
            raise TryLaterError("Telegram cannot be reached") from None
        except exceptions.TelegramAPIError as error:
            raise TryLaterError(self._cause(error)) from None
        except Exception as error:  # such as a proxy's error page, which may repeat the URL
            raise TryLaterError(f"Telegram gave no usable answer ({type(error).__name__})") from None

    def _cause(self, error: exceptions.TelegramAPIError) -> str:
        secret = self._bot.token.partition(":")[2]
        return "Telegram says: " + shorten(str(error.message).replace(secret, "…"), 200)


class _Session(AiohttpSession):
    """aiogram ignores the environment's proxy and certificates, and its own `proxy` argument resets `limit`."""

    def __init__(self, server: TelegramAPIServer) -> None:
        super().__init__(api=server, limit=0)  # chats whose sends hang must not use up the connections of others
        trusted = self._connector_init["ssl"] = httpx.create_ssl_context()
        if proxy := proxy_for(server.api_url("", "")):
            scheme, (user, password) = proxy.url.scheme, proxy.auth or (None, None)
            self._connector_type = ProxyConnector
            self._connector_init |= {
                "proxy_type": ProxyType.HTTP if scheme in _PROXY_PORTS else ProxyType.SOCKS5,
                "host": proxy.url.host,
                "port": proxy.url.port or _PROXY_PORTS.get(scheme, 1080),
                "username": user,
                "password": password,
                "proxy_ssl": trusted if scheme == "https" else None,
                "rdns": True,
            }


def mistakes(settings: Settings) -> list[str]:
    """What is wrong with the settings, as far as can be told without asking Telegram."""
    token = settings.telegram_token.get_secret_value() if settings.telegram_token else ""
    shapes = [
        ("TOKEN", token, r"\d+:[\w-]+", "is not a bot token, which looks like 123456:ABC-def; get one from @BotFather"),
        ("API_URL", settings.telegram_api_url, r"https?://[^\s{}]+", "has to start with https:// or http://"),
        ("STAFF_CHAT", settings.telegram_staff_chat, r"-?\d+(/\d+)?", "is not a chat's id, such as -1001234567890"),
    ]
    return [
        f"BATON_TELEGRAM_{name}: {cause}"
        for name, given, shape, cause in shapes
        if given is not None and not re.fullmatch(shape, given, re.ASCII)
    ]


@asynccontextmanager
async def connect(settings: Settings) -> AsyncIterator[Api]:
    assert settings.telegram_token
    server = TelegramAPIServer.from_base(settings.telegram_api_url) if settings.telegram_api_url else PRODUCTION
    async with _Session(server) as session:
        yield Api(Bot(settings.telegram_token.get_secret_value(), session))
