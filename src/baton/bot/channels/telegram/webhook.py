"""Where Telegram posts its updates, and the secret that it sends with them."""

import hmac

from baton.workspace.settings import Settings

WEBHOOK = "/telegram/webhook"


def webhook_url(settings: Settings) -> str | None:
    """None where the bot polls."""
    return f"{settings.public_url}{WEBHOOK}" if settings.telegram_intake == "webhook" else None


def webhook_secret(settings: Settings) -> str:
    """Made from the token, so that every server of one shop has the same."""
    assert settings.telegram_token
    return hmac.digest(settings.telegram_token.get_secret_value().encode(), b"webhook", "sha256").hex()
