"""The tables of the first release. They stay as they were then: a change goes in a new migration."""

from alembic import op
from sqlalchemy import JSON, BigInteger, Boolean, Column, Double, ForeignKey, Index, Integer, LargeBinary, Text, true

from baton.store.tables.base import Serial, of_conversation, partial_index, required, serial

revision = "0012"
down_revision = None


def upgrade() -> None:
    _conversations()
    _turns()
    _tickets()
    _accounts()
    _telegram()
    _analytics()
    _documents()
    _processes()
    _rollout()
    _articles()
    _make_append_only("events", "revisions")


def _conversations() -> None:
    op.create_table(
        "conversations",
        Column("id", Text, primary_key=True),
        required("channel", Text),
        Column("customer", Text, index=True),
        required("state", Text),
        required("context", JSON),
        required("version", Integer),
        required("created_at", Double),
        required("updated_at", Double),
        Column("recipient", Text),
        required("private", Boolean, server_default=true()),
        Column("language", Text),
        Column("email", Text),
        partial_index("ix_conversations_email", "email", where="email IS NOT NULL"),
    )
    op.create_table(
        "messages",
        serial(),
        of_conversation(),
        Column("key", Text),
        required("author", Text),
        required("text", Text),
        Column("turn_id", Serial),
        required("created_at", Double),
        required("kind", Text, server_default="text"),
        Column("agent", Text),
        Column("edit_of", Serial),
        Column("citations", JSON),
        Index("ix_messages_key", "conversation_id", "key", unique=True),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "buttons",
        Column("id", Text, primary_key=True),
        of_conversation(),
        Column("message_id", Serial, ForeignKey("messages.id"), nullable=False, index=True),
        required("place", Integer),
        required("kind", Text),
        required("label", Text),
        required("data", JSON),
        Column("pressed_at", Double),
        Column("inbox_id", Serial),
    )
    op.create_table(
        "inbox",
        serial(),
        of_conversation(),
        Column("message_id", Serial, ForeignKey("messages.id"), index=True),
        required("payload", JSON),
        required("attempts", Integer),
        required("received_at", Double),
        Column("done_at", Double),
        Column("turn_id", Serial),
        Column("taken_by", Text),
        partial_index("ix_inbox_open", "conversation_id", "id", where="done_at IS NULL"),
    )
    op.create_table(
        "outbox",
        serial(),
        of_conversation(),
        Column("message_id", Serial, ForeignKey("messages.id"), nullable=False, index=True),
        required("state", Text),
        required("created_at", Double),
        required("pieces_sent", Integer, server_default="0"),
        required("attempts", Integer, server_default="0"),
        Column("due_at", Double),
        Column("error", Text),
        Column("dismissed_at", Double),
        partial_index("ix_outbox_failed", "id", where="state = 'failed'"),
        partial_index("ix_outbox_waiting", "conversation_id", "id", where="state = 'waiting'"),
    )


def _turns() -> None:
    op.create_table(
        "turns",
        serial(),
        of_conversation(),
        Column("follows", Serial, index=True),
        required("outcome", Text),
        required("record", JSON),
        required("config_version", Text),
        required("generation", Text),
        required("created_at", Double, index=True),
        Column("not_helpful_at", Double),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "events",
        serial(),
        of_conversation(),
        Column("turn_id", Serial, index=True),
        Column("part", Integer),
        required("kind", Text),
        Column("handoff_id", Text),
        Column("ms", Double),
        required("tokens", Serial),
        required("data", JSON),
        Column("config_version", Text),
        required("at", Double),
        partial_index("ix_events_handoff", "handoff_id", where="handoff_id IS NOT NULL"),
        partial_index("ix_events_tokens", "at", where="tokens > 0"),
    )
    op.create_table(
        "artifacts",
        Column("id", Text, primary_key=True),
        of_conversation(),
        required("kind", Text),
        required("content", JSON),
        required("created_at", Double),
    )
    op.create_table(
        "late_parts",
        serial(),
        of_conversation(),
        Column("turn_id", Serial, ForeignKey("turns.id"), nullable=False, index=True),
        required("work", JSON),
        required("state", Text),
        required("due_at", Double),
        Column("taken_by", Text),
        required("attempts", Integer, server_default="0"),
        partial_index("ix_late_parts_running", "due_at", where="state = 'running'"),
    )


def _tickets() -> None:
    op.create_table(
        "tickets",
        serial(),
        of_conversation(),
        required("status", Text),
        required("reason", Text),
        required("priority", Text),
        required("created_at", Double),
        Column("closed_at", Double),
        Column("unanswered_since", Double),
        Column("first_reply_at", Double),
        Column("assignee", Text),
        Column("alerted", Text),
        Column("rating", Integer),
        Column("rated_at", Double),
        Index("ix_tickets_alerts", "status", "alerted", "priority", "unanswered_since"),
        partial_index("ix_tickets_one_open", "conversation_id", where="status = 'open'", unique=True),
        Index("ix_tickets_queue", "status", "priority", "unanswered_since", "assignee"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "ticket_items",
        serial(),
        Column("ticket_id", Serial, ForeignKey("tickets.id"), nullable=False, index=True),
        Column("turn_id", Serial, ForeignKey("turns.id"), nullable=False, index=True),
        required("question", Text),
        required("reason", Text),
        required("status", Text),
        required("detail", JSON),
        required("created_at", Double),
    )
    op.create_table(
        "files",
        Column("id", Text, primary_key=True),
        of_conversation(),
        Column("message_id", Serial, ForeignKey("messages.id"), nullable=False, index=True),
        Column("ticket_id", Serial, ForeignKey("tickets.id"), index=True),
        required("place", Integer),
        required("name", Text),
        required("media_type", Text),
        required("size", Integer),
        required("content", LargeBinary),
    )
    op.create_table(
        "proposals",
        serial(),
        Column("item_id", Serial, ForeignKey("ticket_items.id"), nullable=False, index=True),
        required("kind", Text),
        required("order_id", Text, index=True),
        required("customer", Text),
        required("detail", JSON),
        required("status", Text, index=True),
        required("created_at", Double),
        of_conversation(),
        required("key", Text),
        Column("decided_by", Text),
        Column("note", Text),
        Column("amount", Text),
        Column("currency", Text),
        Column("error", Text),
        Column("reference", Text),
        Column("review", JSON),
        Column("decided_at", Double),
        Column("due_at", Double),
        required("attempts", Integer, server_default="0"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "notes",
        serial(),
        of_conversation(),
        Column("ticket_id", Serial, ForeignKey("tickets.id", ondelete="CASCADE"), nullable=False, index=True),
        required("agent", Text),
        required("text", Text),
        Column("key", Text),
        required("created_at", Double),
    )
    op.create_table(
        "alerts",
        serial(),
        Column("ticket_id", Serial, ForeignKey("tickets.id", ondelete="CASCADE"), nullable=False, index=True),
        Column("agent", Text),
        required("text", Text),
        required("created_at", Double, index=True),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "saved_replies",
        serial(),
        required("title", Text),
        required("text", Text),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "webhooks",
        serial(),
        of_conversation(),
        required("state", Text),
        Column("url", Text),
        required("event", JSON),
        required("attempts", Integer, server_default="0"),
        required("due_at", Double),
        Column("error", Text),
        required("created_at", Double),
        Index("ix_webhooks_due", "state", "url", "due_at"),
        sqlite_autoincrement=True,
    )


def _accounts() -> None:
    op.create_table(
        "accounts",
        Column("name", Text, primary_key=True),
        required("role", Text),
        Column("password_hash", Text),
        required("active", Boolean),
        required("created_at", Double),
    )
    op.create_table(
        "audit",
        serial(),
        required("actor", Text, index=True),
        required("action", Text),
        required("subject", Text),
        required("detail", JSON),
        required("at", Double),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "links",
        Column("digest", Text, primary_key=True),
        Column("account", Text, ForeignKey("accounts.name"), nullable=False, index=True),
        required("sets_password", Boolean),
        required("expires_at", Double),
    )
    op.create_table(
        "sessions",
        Column("digest", Text, primary_key=True),
        Column("account", Text, ForeignKey("accounts.name"), nullable=False, index=True),
        required("csrf", Text),
        required("expires_at", Double),
    )


def _telegram() -> None:
    op.create_table(
        "telegram_links",
        Column("digest", Text, primary_key=True),
        required("customer", Text, index=True),
        required("expires_at", Double),
    )
    op.create_table(
        "telegram_updates",
        serial(),
        required("digest", Text, index=True, unique=True),
        Column("seat", Text),
        Column("content", JSON),
        Column("error", Text),
        required("received_at", Double),
        partial_index("ix_telegram_updates_open", "seat", "id", where="seat IS NOT NULL"),
    )
    op.create_table(
        "telegram_chats",
        Column("conversation_id", Text, ForeignKey("conversations.id", ondelete="CASCADE"), primary_key=True),
        required("seat", Text, index=True),
        required("name", Text),
        required("current", Boolean),
        partial_index("ix_telegram_chats_current", "seat", where="current", unique=True),
    )


def _analytics() -> None:
    op.create_table(
        "tallies",
        Column("grain", Text, primary_key=True),
        Column("measure", Text, primary_key=True),
        Column("period", Text, primary_key=True),
        Column("label", Text, primary_key=True),
        Column("channel", Text, primary_key=True),
        Column("language", Text, primary_key=True),
        Column("specialist", Text, primary_key=True),
        required("times", BigInteger),
        required("amount", Double),
        required("extra", Double),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "tally_zone",
        Column("id", Integer, primary_key=True, autoincrement=False),
        required("zone", Text),
        required("recheck", Serial),
    )
    op.create_table(
        "facts",
        serial(),
        of_conversation(index=False),
        Column("turn_id", Serial),
        Column("subject", Serial),
        required("measure", Text),
        required("label", Text),
        required("channel", Text),
        required("language", Text),
        required("specialist", Text),
        required("amount", Double),
        required("extra", Double),
        required("at", Double),
        Column("until", Double),
        Column("day", Text),
        Index("ix_facts_conversation", "conversation_id", "measure"),
        partial_index("ix_facts_new", "id", where="day IS NULL"),
        partial_index("ix_facts_tallied", "measure", "label", "day", where="day IS NOT NULL"),
    )
    op.execute("INSERT INTO tally_zone (id, zone, recheck) VALUES (1, 'UTC', 0)")


def _documents() -> None:
    op.create_table(
        "revisions",
        Column("id", Text, primary_key=True),
        required("document", Text, index=True),
        required("version", Text),
        required("content", JSON),
        required("created_at", Double),
    )
    op.create_table(
        "generations",
        serial(),
        required("digest", Text, index=True),
        required("revision_ids", JSON),
        required("created_at", Double),
        Column("setup", JSON),
    )
    op.create_table(
        "copies",
        serial(),
        required("copy", Text, index=True),
        required("digest", Text, index=True),
        Column("files", JSON),
        required("edited_at", Double),
        required("taken", Boolean),
        Column("process", Text),
    )
    op.create_table(
        "document_log",
        serial(),
        required("document", Text, index=True),
        required("revision_id", Text),
        required("event", Text),
        Column("actor", Text),
        required("note", Text),
        required("at", Double),
    )
    op.create_table(
        "outputs",
        Column("key", Text, primary_key=True),
        required("value", LargeBinary),
    )
    op.create_table(
        "setups",
        Column("id", Text, primary_key=True),
        Column("content", LargeBinary),
    )
    op.create_table(
        "holdings",
        Column("revision_id", Text, ForeignKey("revisions.id"), primary_key=True),
        required("document", Text, index=True),
        required("path", Text),
        required("in_folder", Boolean),
        required("stored", Boolean),
        required("withdrawn", Boolean),
        required("live", Boolean),
        Column("place", Integer),
        Column("under", Text),
        Column("data", LargeBinary),
        Column("sidecar", LargeBinary),
    )
    op.create_table(
        "answers",
        Column("turn_id", Serial, ForeignKey("turns.id"), primary_key=True),
        Column("revision_id", Text, primary_key=True),
        of_conversation(),
        required("at", Double),
        Index("ix_answers_revision", "revision_id", "conversation_id"),
    )


def _processes() -> None:
    op.create_table(
        "processes",
        Column("id", Text, primary_key=True),
        required("crew", Text),
        required("takes_turns", Boolean),
        Column("url", Text),
        Column("telegram", Text),
        required("joined_at", Double),
        required("alive_until", Double),
    )
    op.create_table(
        "duties",
        Column("name", Text, primary_key=True),
        Column("process_id", Text, ForeignKey("processes.id", ondelete="CASCADE"), nullable=False),
    )
    op.create_table(
        "shared_values",
        Column("name", Text, primary_key=True),
        required("value", Text),
    )
    op.create_table(
        "llm_spending",
        Column("day", Text, primary_key=True),
        required("tokens", BigInteger),
    )


def _rollout() -> None:
    op.create_table(
        "fallbacks",
        serial(),
        required("cause", Text),
        required("created_at", Double),
        Column("lifted_at", Double),
        Column("lifted_by", Text),
        partial_index("ix_fallbacks_in_force", "id", where="lifted_at IS NULL"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "refits",
        serial(),
        required("corrections", Integer),
        required("held_out", Integer),
        required("old_right", Integer),
        required("new_right", Integer),
        required("lost", JSON),
        required("created_at", Double),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "corrections",
        serial(),
        of_conversation(),
        Column("turn_id", Serial, ForeignKey("turns.id"), nullable=False),
        required("part", Integer),
        required("text", Text),
        required("was", Text),
        required("intent", Text),
        required("status", Text, index=True),
        required("agent", Text),
        required("created_at", Double),
        Index("ix_corrections_part", "turn_id", "part", unique=True),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "suggestions",
        serial(),
        of_conversation(),
        Column("ticket_id", Serial, ForeignKey("tickets.id"), nullable=False, index=True),
        Column("turn_id", Serial, ForeignKey("turns.id"), nullable=False, index=True),
        required("answers", Serial),
        required("text", Text),
        required("citations", JSON),
        required("results", JSON),
        required("language", Text),
        required("status", Text),
        required("created_at", Double, index=True),
        Column("message_id", Serial),
        sqlite_autoincrement=True,
    )


def _articles() -> None:
    op.create_table(
        "articles",
        serial(),
        required("document", Text),
        required("state", Text, index=True),
        required("why", Text),
        required("version", Integer),
        Column("conflict", JSON),
        required("answers", Integer),
        required("drafts", Integer),
        required("rounds", Integer),
        required("seconds", Double),
        required("tokens", Integer),
        Column("claimed_until", Double),
        Column("started_by", Text),
        required("created_at", Double),
        required("changed_at", Double),
        required("published", JSON),
        Column("revision_id", Text),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "article_items",
        Column("article_id", Serial, ForeignKey("articles.id"), primary_key=True),
        Column("item_id", Serial, ForeignKey("ticket_items.id"), primary_key=True),
        required("held", Boolean),
        partial_index("ix_article_items_held", "item_id", where="held", unique=True),
        Index("ix_article_items_item", "item_id"),
    )
    op.create_table(
        "article_artifacts",
        serial(),
        Column("article_id", Serial, ForeignKey("articles.id"), nullable=False, index=True),
        required("kind", Text),
        required("revision", Integer),
        Column("author", Text),
        required("content", JSON),
        required("created_at", Double),
        sqlite_autoincrement=True,
    )


def _make_append_only(*tables: str) -> None:
    if op.get_bind().dialect.name == "postgresql":
        op.execute(
            "CREATE OR REPLACE FUNCTION never_change() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE USING "
            "ERRCODE = 'integrity_constraint_violation', MESSAGE = TG_TABLE_NAME || ' are append-only'; END $$"
        )
        for table in tables:
            op.execute(
                f"CREATE TRIGGER {table}_never_change BEFORE UPDATE ON {table} "
                "FOR EACH ROW EXECUTE FUNCTION never_change()"
            )
    else:
        for table in tables:
            op.execute(
                f"CREATE TRIGGER {table}_never_change BEFORE UPDATE ON {table} "
                f"BEGIN SELECT RAISE(ABORT, '{table} are append-only'); END"
            )
