"""For `baton check`: whether the store and Redis in the environment can be used. It writes to neither."""

import os
from contextlib import suppress
from pathlib import Path

from sqlalchemy import Connection

from baton.store.engines import opened
from baton.store.errors import UnusableStoreError
from baton.store.schema import schema_of, schemas
from baton.workers.suitability import BAD_URL, WRONG_PASSWORD, why_unsuitable
from baton.workspace.settings import Settings

Findings = tuple[list[str], list[str]]  # errors, and warnings


def probe_services(settings: Settings) -> Findings:
    errors, warnings = _store(settings.database_url) if settings.database_url else ([], [])
    if settings.redis_url:
        if not (settings.database_url or "").startswith("postgres"):
            errors.append("BATON_REDIS_URL: processes cannot share an SQLite store; use PostgreSQL, or unset this")
        errors += _redis(settings.redis_url)
    return errors, warnings


def _store(url: str) -> Findings:
    try:
        with opened(url) as engine:
            if engine.dialect.name == "sqlite" and not (file := Path(engine.url.database or "")).exists():
                return [] if os.access(file.parent, os.W_OK) else [f"BATON_DATABASE_URL: {file} cannot be created"], []
            with engine.connect() as connection:
                schema = schema_of(connection)
                return _postgres(connection, schema) if engine.dialect.name == "postgresql" else ([], [])
    except UnusableStoreError as error:
        return [str(error)], []


def _postgres(connection: Connection, schema: str | None) -> Findings:
    def ask(what: str) -> object:
        return connection.exec_driver_sql(f"SELECT {what}").scalar()

    errors = []
    if ask("current_setting('transaction_read_only')") == "on":
        errors.append("BATON_DATABASE_URL: this PostgreSQL takes no writes; is it a replica?")
    elif schema != schemas()[0] and not ask("has_schema_privilege(current_schema(), 'CREATE')"):
        errors.append("BATON_DATABASE_URL: this user may not create tables; make it the owner of the database")
    unsafe = "BATON_DATABASE_URL: fsync is off, so a crash of PostgreSQL's machine can lose acknowledged messages"
    return errors, [unsafe] if ask("current_setting('fsync')") == "off" else []


def _redis(url: str) -> list[str]:
    from redis import AuthenticationError, Redis, RedisError, ResponseError
    from redis.backoff import NoBackoff
    from redis.retry import Retry

    # The client's own texts are left out: after a stray @ or / they would show a piece of the password.
    try:
        with Redis.from_url(url, socket_timeout=5, socket_connect_timeout=5, retry=Retry(NoBackoff(), 0)) as client:
            client.ping()
            with suppress(ResponseError):  # some hosts do not allow INFO
                if why := why_unsuitable(client.info()):
                    return [f"BATON_REDIS_URL: {why}"]
    except (ValueError, TypeError):
        return [BAD_URL]
    except AuthenticationError:
        return [WRONG_PASSWORD]
    except (RedisError, OSError) as error:
        return [f"BATON_REDIS_URL: Redis cannot be reached there ({type(error).__name__})"]
    return []
