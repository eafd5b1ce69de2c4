"""Who is calling. The shop's token proves a customer; Baton's own session token opens their conversations."""

import hashlib
import hmac
import re
import secrets
from dataclasses import dataclass
from typing import Annotated, Any

import jwt
from fastapi import Depends
from jwt.utils import base64url_encode
from sqlalchemy import Connection

from baton.bot.app import App
from baton.bot.channels.widget.visitor_chats import own_conversations, require_owner, resume_anonymous, resume_customer
from baton.bot.web.access import Bearer, Running, unauthorized

NAME = "widget"
MIN_SECRET = 32
MAX_TOKEN_SECONDS = 3600
ANONYMOUS_SECONDS = 30 * 86_400  # from the latest visit
_SKEW_SECONDS = 60
_SHOP_AUDIENCE, _SESSION_AUDIENCE = "baton-widget", "widget-session"


@dataclass(frozen=True)
class Visitor:
    conversation: str
    customer: str | None
    expires: float

    def session(self, app: App) -> str:
        claims = {"conversation": self.conversation, "customer": self.customer, "exp": self.expires}
        return jwt.encode({**claims, "aud": _SESSION_AUDIENCE}, app.secret)


def conversations_of(connection: Connection, visitor: Visitor) -> list[str]:
    """The one to carry on comes first. A customer has several if they chatted as a guest before signing in again."""
    require_owner(connection, visitor.conversation, visitor.customer)
    own = own_conversations(connection, NAME, visitor.customer) if visitor.customer else []
    return own or [visitor.conversation]


async def admit(app: App, token: str | None, earlier_session: str | None) -> Visitor:
    """Only an anonymous session is carried over, so a customer's conversation always needs the shop's word."""
    earlier = _visitor(app, earlier_session or "")
    begun = earlier.conversation if earlier and earlier.customer is None else None
    if not token:
        kept = begun and await app.database.read(resume_anonymous, begun)
        return Visitor(kept or f"w-{secrets.token_hex(16)}", None, app.clock() + ANONYMOUS_SECONDS)
    customer, email, expires = _vouched_for(app, token)
    known = await app.database.write(resume_customer, NAME, customer, email, begun, home(app, customer), app.clock())
    return Visitor(known or home(app, customer), customer, expires)


def home(app: App, customer: str) -> str:
    """The id for a customer's first conversation, which all their tabs can derive, and all their streams watch."""
    return f"w-{pseudonym(app, customer)}"


def pseudonym(app: App, customer: str) -> str:
    return hmac.new(app.secret.encode(), f"{NAME}:{customer}".encode(), hashlib.sha256).hexdigest()[:32]


def _vouched_for(app: App, token: str) -> tuple[str, str | None, float]:
    secret, now = app.settings.widget_secret or "", app.clock()
    if len(secret) < MIN_SECRET:
        raise unauthorized(f"Signing in needs BATON_WIDGET_SECRET on the server, of {MIN_SECRET} characters or more.")
    try:
        claims = _claims(_as_jwt(token), secret, _SHOP_AUDIENCE)
    except jwt.InvalidTokenError as error:
        raise unauthorized(f"The shop's token was refused: {error}.") from error
    customer, expires = claims.get("sub"), claims["exp"]
    if type(customer) not in (str, int) or not 0 < len(str(customer)) <= 200 or not str(customer).isprintable():
        raise unauthorized("The shop's token needs `sub`: the customer's id, as in the order book.")
    if type(expires) not in (int, float) or not expires <= now + MAX_TOKEN_SECONDS + _SKEW_SECONDS:
        raise unauthorized("The shop's token needs `exp`, in seconds since 1970 and at most an hour ahead.")
    if expires <= now:
        raise unauthorized("The shop's token has expired.")
    email = claims.get("email")
    return str(customer), email if isinstance(email, str) else None, expires


def _as_jwt(token: str) -> str:
    """Shopify's templates can write a signature only in hexadecimal."""
    signed, _, signature = token.rpartition(".")
    if not re.fullmatch("[0-9a-f]{64}", signature):
        return token
    return f"{signed}.{base64url_encode(bytes.fromhex(signature)).decode()}"


def _claims(token: str, secret: str, audience: str) -> dict[str, Any]:
    """Callers check `exp` against the app's clock. `iat` is ignored: the shop's clock may run a little ahead."""
    if not token.isascii():
        raise jwt.DecodeError("it is not a JWT")
    return jwt.decode(
        token,
        secret,
        ["HS256"],
        audience=audience,
        options={"require": ["exp"], "verify_exp": False, "verify_iat": False, "verify_sub": False},
    )


def _visitor(app: App, session: str) -> Visitor | None:
    try:
        claims = _claims(session, app.secret, _SESSION_AUDIENCE)
    except jwt.InvalidTokenError:
        return None
    visitor = Visitor(claims["conversation"], claims["customer"], claims["exp"])
    return visitor if visitor.expires > app.clock() else None


async def _require_visitor(app: Running, bearer: Bearer) -> Visitor:
    if not bearer or not (visitor := _visitor(app, bearer.credentials)):
        raise unauthorized("The session is missing or has expired; open a new one.")
    return visitor


Calling = Annotated[Visitor, Depends(_require_visitor)]
