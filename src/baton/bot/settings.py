"""Secrets and addresses, which come from the environment and never from the workspace."""

import os
import secrets
from pathlib import Path

from pydantic import NonNegativeInt, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="BATON_", env_ignore_empty=True)

    data_dir: Path | None = None
    database_url: str | None = None
    api_key: str | None = None
    metrics_token: str | None = None
    signing_key: str | None = None
    public_url: str | None = None
    widget_secret: str | None = None
    telegram_token: SecretStr | None = None
    telegram_api_url: str | None = None
    telegram_staff_chat: str | None = None
    telegram_polling: bool = False  # even where `public_url` would allow a webhook
    llm_url: str | None = None
    llm_model: str = ""
    llm_api_key: str = ""
    llm_calls_per_turn: NonNegativeInt = 4
    llm_tokens_per_day: NonNegativeInt = 2_000_000


def stored_secret(path: Path) -> str:
    """A key made on first use, readable by its owner alone."""
    if not path.exists():
        draft = path.with_name(f"{path.name}.{os.getpid()}")
        draft.touch(mode=0o600)
        draft.write_text(secrets.token_urlsafe(32))
        draft.replace(path)
    return path.read_text().strip()
