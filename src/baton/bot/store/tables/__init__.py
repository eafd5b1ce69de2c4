"""The tables, a module for each noun. Times are seconds since the epoch.

A new module is imported here, and any change needs a migration in `migrations/versions`.
"""

from baton.bot.store.tables.account import accounts, audit, links, sessions
from baton.bot.store.tables.analytics import facts, tallies, tally_zone
from baton.bot.store.tables.article import article_artifacts, article_items, articles
from baton.bot.store.tables.base import metadata
from baton.bot.store.tables.conversation import buttons, conversations, files, inbox, messages, outbox
from baton.bot.store.tables.document import (
    answers,
    both_right,
    document_log,
    generations,
    holdings,
    outputs,
    revisions,
    setups,
)
from baton.bot.store.tables.process import duties, llm_spending, processes, shared_values
from baton.bot.store.tables.rollout import corrections, fallbacks, refits, suggestions
from baton.bot.store.tables.telegram import telegram_chats, telegram_links, telegram_updates
from baton.bot.store.tables.ticket import alerts, ledger, notes, proposals, saved_replies, ticket_items, tickets
from baton.bot.store.tables.turn import artifacts, events, late_parts, turns
from baton.bot.store.tables.webhook import webhooks

__all__ = [
    "accounts",
    "alerts",
    "answers",
    "article_artifacts",
    "article_items",
    "articles",
    "artifacts",
    "audit",
    "both_right",
    "buttons",
    "conversations",
    "corrections",
    "document_log",
    "duties",
    "events",
    "facts",
    "fallbacks",
    "files",
    "generations",
    "holdings",
    "inbox",
    "late_parts",
    "ledger",
    "links",
    "llm_spending",
    "messages",
    "metadata",
    "notes",
    "outbox",
    "outputs",
    "processes",
    "proposals",
    "refits",
    "revisions",
    "saved_replies",
    "sessions",
    "setups",
    "shared_values",
    "suggestions",
    "tallies",
    "tally_zone",
    "telegram_chats",
    "telegram_links",
    "telegram_updates",
    "ticket_items",
    "tickets",
    "turns",
    "webhooks",
]
