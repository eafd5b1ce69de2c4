"""The tables, a module for each noun. Times are seconds since the epoch.

A new module is imported here, and any change needs a migration in `migrations/versions`.
"""

from baton.store.tables.account import accounts, audit, links, sessions
from baton.store.tables.analytics import facts, tallies, tally_zone
from baton.store.tables.article import article_artifacts, article_items, articles
from baton.store.tables.base import metadata
from baton.store.tables.chatwoot import chatwoot_chats
from baton.store.tables.conversation import buttons, conversations, files, inbox, messages, outbox
from baton.store.tables.document import (
    answers,
    both_right,
    document_log,
    generations,
    holdings,
    outputs,
    revisions,
    setups,
)
from baton.store.tables.guest import order_codes
from baton.store.tables.mail import mails
from baton.store.tables.process import duties, llm_spending, processes, shared_values
from baton.store.tables.rollout import corrections, fallbacks, refits, suggestions
from baton.store.tables.telegram import telegram_chats, telegram_links, telegram_updates
from baton.store.tables.ticket import alerts, ledger, notes, proposals, saved_replies, ticket_items, tickets
from baton.store.tables.turn import artifacts, events, late_parts, turns
from baton.store.tables.webhook import webhooks
