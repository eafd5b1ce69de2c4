"""What waits for staff."""

from sqlalchemy import JSON, Column, Double, ForeignKey, Index, Integer, Table, Text

from baton.store.tables.base import Serial, metadata, of_conversation, partial_index, required, serial

tickets = Table(
    "tickets",
    metadata,
    serial(),
    of_conversation(),
    required("status", Text),  # open, released, resolved, withdrawn by the customer, or one of the two below
    required("reason", Text),
    required("priority", Text),
    required("created_at", Double),
    Column("closed_at", Double),
    Column("unanswered_since", Double),  # none while an agent has had the last word
    Column("first_reply_at", Double),
    Column("assignee", Text),
    Column("alerted", Text),  # what staff were last told of this wait: none, waiting or overdue
    Column("rating", Integer),  # see ratings.py
    Column("rated_at", Double),
    # The queue reads a page in this order, and its counts need nothing but the index.
    Index("ix_tickets_queue", "status", "priority", "unanswered_since", "assignee"),
    Index("ix_tickets_alerts", "status", "alerted", "priority", "unanswered_since"),
    partial_index("ix_tickets_one_open", "conversation_id", where="status = 'open'", unique=True),
    sqlite_autoincrement=True,
)

ticket_items = Table(
    "ticket_items",
    metadata,
    serial(),
    Column("ticket_id", Serial, ForeignKey("tickets.id"), nullable=False, index=True),
    Column("turn_id", Serial, ForeignKey("turns.id"), nullable=False, index=True),
    required("question", Text),
    required("reason", Text),
    required("status", Text),  # open, withdrawn by the customer, or settled once its proposal is decided
    required("detail", JSON),  # facts, handoff path, related passages, and what only staff may see
    required("created_at", Double),
    Column("dismissed_by", Text),  # who took it off the list of gaps
    Column("proposal_id", Serial, index=True),  # what it asks for; asking again adds an item, but no proposal
)

proposals = Table(
    "proposals",
    metadata,
    serial(),
    Column("item_id", Serial, ForeignKey("ticket_items.id"), nullable=False, index=True),
    required("kind", Text),
    required("order_id", Text, index=True),
    required("customer", Text, index=True),
    required("detail", JSON),
    required("status", Text, index=True),  # see proposals.py
    required("created_at", Double),
    of_conversation(),  # where the customer last asked for it
    required("key", Text),  # under which the shop's API does it once; empty until the gateway has it
    Column("review", JSON(none_as_null=True)),  # none while the checks are due
    Column("decided_by", Text),
    Column("decided_at", Double),
    Column("note", Text),  # for staff only
    Column("amount", Text),  # as approved, with a decimal point
    Column("currency", Text),
    required("attempts", Integer, server_default="0"),
    Column("due_at", Double),  # the gateway leaves it alone until then
    Column("error", Text),
    Column("reference", Text),  # the shop's own, for the payment or the claim
    sqlite_autoincrement=True,
)

ledger = Table(
    "ledger",
    metadata,
    Column("proposal", Serial, primary_key=True, autoincrement=False),  # no foreign key: it outlives the proposal
    required("order_digest", Text, index=True),
    required("kind", Text),
    required("status", Text),  # the proposal's
    required("shares", JSON),  # for each item's digest, its part of the approved amount
    Column("currency", Text),
    required("created_at", Double),
    Column("number", Integer),  # among the order's payments; the key follows from it
    Column("key", Text, index=True),
    Column("shop", Text),  # see ledger.py; none until it is sent
    Column("sent_at", Double),
    Column("busy_until", Double),  # while a request is on its way
    Column("ask_at", Double, index=True),  # none once the shop has given its last word
)

notes = Table(
    "notes",
    metadata,
    serial(),
    of_conversation(),
    Column("ticket_id", Serial, ForeignKey("tickets.id", ondelete="CASCADE"), nullable=False, index=True),
    required("agent", Text),
    required("text", Text),
    Column("key", Text),  # makes a second click harmless
    required("created_at", Double),
)

alerts = Table(
    "alerts",
    metadata,
    serial(),
    Column("ticket_id", Serial, ForeignKey("tickets.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("agent", Text),  # none: for every agent
    required("text", Text),
    required("created_at", Double, index=True),
    sqlite_autoincrement=True,
)

saved_replies = Table(
    "saved_replies",
    metadata,
    serial(),
    required("title", Text),
    required("text", Text),
    sqlite_autoincrement=True,
)

AUTOMATIC = "automatic"  # the status of a ticket that only holds an action which needs no approval
HANDED_OVER = "handed_over"  # the status of a ticket that the staff of another helpdesk have

REASONS = {
    "asked_for_human": "Asked for a person",
    "no_evidence": "The documents do not say",
    "conflict": "Documents disagree",
    "ping_pong": "Passed back and forth",
    "hop_limit": "Too many handoffs",
    "no_capability": "No specialist can do this",
    "timeout": "No answer in time",
    "approval": "Needs approval",
    "decided": "Decided",
    "repeat": "Asked three times",
    "objection": "The answer did not help",
    "complaint": "A complaint",
    "danger": "Danger, harm or fraud",
    "error": "The bot failed",
    "draft": "Held for an agent",
    "off": "The bot is off",
    "taken_over": "Opened by staff",
}

RATINGS = {3: "good", 2: "okay", 1: "bad"}
