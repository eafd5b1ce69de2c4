"""Keeps the suite quick: what gives the same result in every test is computed once, and long tests start first."""

import gc
import os
from functools import cache

import pytest
from argon2 import PasswordHasher, profiles
from httpx._transports import default as httpx_transports
from sqlalchemy import ClauseElement
from sqlalchemy.util import LRUCache

from baton.features.accounts import passwords
from baton.language.runtime.body import Body
from baton.store import engines
from baton.workspace import shop

_MOST_STATES = _MOST_STATEMENTS = 5000
_COLLECT_AFTER = 20_000  # allocations, as in the `baton` command


def pytest_configure():
    gc.set_threshold(_COLLECT_AFTER)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Each worker is dealt an equal stretch of the list. A `long` test heads one, so that none is left to run alone."""
    workers = int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", 1))
    long = [item for item in items if item.get_closest_marker("long")]
    others, dealt = [item for item in items if item not in long], []
    for worker in range(workers):
        end = len(dealt) + (len(items) - len(dealt)) // (workers - worker)
        dealt += long[worker::workers]
        wanted = max(0, end - len(dealt))
        dealt, others = dealt + others[:wanted], others[wanted:]
    items[:] = dealt


@pytest.fixture(scope="session", autouse=True)
def _computed_once():
    classifier = cache(shop.Classifier)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(shop, "Classifier", lambda examples, *rest: classifier(tuple(examples), *rest))
        patch.setattr(Body, "states", _once_for_each_text(Body.states))
        patch.setattr(httpx_transports, "create_ssl_context", _once_for_each_trust(httpx_transports.create_ssl_context))
        patch.setattr(ClauseElement, "_compile_w_cache", _once_for_each_dialect(ClauseElement._compile_w_cache))
        yield


@pytest.fixture(scope="session", autouse=True)
def _without_deliberate_slowness():
    """No test guesses at a password's hash or cuts the power. Commands that run as processes keep both defences."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(passwords, "_HASHER", PasswordHasher.from_parameters(profiles.CHEAPEST))
        patch.setattr(engines, "_PRAGMAS", (*engines._PRAGMAS, "synchronous=OFF"))
        yield


def _once_for_each_dialect(compile_):
    """Each engine would compile the same statements again, and every store that a test opens has up to three."""
    first, compiled = {}, LRUCache(_MOST_STATEMENTS)

    def shared(statement, dialect, *, compiled_cache, **options):
        if compiled_cache is not None:
            dialect, compiled_cache = first.setdefault((type(dialect), dialect._json_serializer), dialect), compiled
        return compile_(statement, dialect, compiled_cache=compiled_cache, **options)

    return shared


def _once_for_each_text(states):
    """The real model's output, which depends on nothing but the tokens. Hundreds of tests ask the same questions."""
    known = {}

    def remembered(body, tokens, *arguments, **options):
        key = (body, tuple(tokens.ids), tuple(tokens.type_ids), repr((arguments, options)))
        if (found := known.get(key)) is None:
            if len(known) >= _MOST_STATES:
                known.clear()
            found = known[key] = states(body, tokens, *arguments, **options)
        return found.copy()

    return remembered


def _once_for_each_trust(create):
    """Every httpx client would read all the root certificates again."""
    created = cache(lambda _places, **options: create(**options))
    return lambda **options: created((os.getenv("SSL_CERT_FILE"), os.getenv("SSL_CERT_DIR")), **options)
