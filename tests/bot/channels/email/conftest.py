import asyncio
from functools import partial

import pytest

from baton.features.mail.reading import read_mail
from support.mail_servers import ShopMailbox, Smtp
from support.reader import ScriptedReader


@pytest.fixture
def smtp():
    with Smtp() as server:
        yield server


@pytest.fixture
def mailbox(dovecot):
    return ShopMailbox(dovecot)


@pytest.fixture
def open_shop(open_bot, smtp, mailbox, monkeypatch):
    """As `open_bot`, with both mail servers. `email` goes into that section of baton.yaml."""
    monkeypatch.setattr("baton.bot.channels.email.SWEEP_SECONDS", 0.05)
    # A process for each test would take longer to start than the test to run.
    monkeypatch.setattr("baton.bot.channels.email.intake.read_apart", partial(asyncio.to_thread, read_mail))

    def open_(files=None, config=None, email=None, **options):
        config = {"chat": {"wait_seconds": 0, "retry_seconds": 0.02}, **(config or {})}
        config["email"] = {"poll_seconds": 0.05, **(email or {})}
        options["reader"] = ScriptedReader({"weigh": "weighs"})
        return open_bot(*[files] if files else [], config=config, imap_url=mailbox.url, **smtp.settings, **options)

    return open_
