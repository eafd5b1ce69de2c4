"""Secrets and addresses, which come from the environment and never from the workspace."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, Json, NonNegativeInt, PositiveInt, SecretStr, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

DATA_FOLDER = ".baton"  # in the workspace, unless BATON_DATA_DIR names another
STORE_FILE = "baton.db"
ADDRESS_FILE = "address"  # where the latest server on this data folder was reached


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="BATON_", env_ignore_empty=True)

    data_dir: Path | None = None
    database_url: str | None = None
    redis_url: str | None = None
    api_key: str | None = None
    metrics_token: str | None = None
    secret_key: str | None = Field(None, min_length=32)
    signing_key: str | None = None
    public_url: str | None = None
    orders_token: SecretStr | None = None  # for Shopify or WooCommerce
    widget_secret: str | None = None
    telegram_token: SecretStr | None = None
    telegram_api_url: str | None = None
    telegram_staff_chat: str | None = None
    telegram_polling: bool = False  # even where `public_url` would allow a webhook
    chatwoot_url: str | None = None
    chatwoot_token: SecretStr | None = None
    chatwoot_secret: SecretStr | None = None
    chatwoot_validation_enforced: bool = False  # the operator's word, since a bot cannot read that setting
    smtp_url: SecretStr | None = None
    email_from: str | None = None
    imap_url: SecretStr | None = None
    llm_url: str | None = None
    llm_model: str = ""
    llm_api_key: str = ""
    llm_extra_body: Annotated[Json[dict[str, Any]] | None, NoDecode] = None
    llm_calls_per_turn: NonNegativeInt = 4
    llm_tokens_per_day: NonNegativeInt = 2_000_000
    concurrency: int = Field(128, ge=0, le=10_000)  # turns in flight in this process; 0: it only serves the web
    max_backlog: PositiveInt = 2000  # unanswered messages, in all processes together
    drain_seconds: float = Field(8, ge=0, le=3600)
    lease_seconds: float = Field(10, ge=1, le=600)

    @field_validator("public_url", "chatwoot_url")
    @classmethod
    def _without_last_slash(cls, url: str | None) -> str | None:
        return url and url.rstrip("/")

    def data_dir_of(self, root: Path) -> Path:
        return self.data_dir or root / DATA_FOLDER

    def make_data_dir(self, root: Path) -> Path:
        data_dir = self.data_dir_of(root)
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        # A workspace is often a repository, and this folder has conversations and keys.
        ignore = data_dir / ".gitignore"
        if not self.data_dir and not (ignore.exists() and ignore.stat().st_size):
            ignore.write_text("*\n")
        return data_dir

    def store_url(self, data_dir: Path) -> str:
        return self.database_url or f"sqlite:///{data_dir / STORE_FILE}"

    def lacks_store(self, data_dir: Path) -> bool:
        return not self.database_url and not (data_dir / STORE_FILE).exists()

    @property
    def telegram_intake(self) -> str | None:
        """How updates arrive. A webhook needs a public HTTPS address, since Telegram calls no other."""
        by_webhook = (self.public_url or "").lower().startswith("https://") and not self.telegram_polling
        return ("webhook" if by_webhook else "polling") if self.telegram_token else None
