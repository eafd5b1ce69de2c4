"""Where what is personal is kept. Export, erasure and retention all work from this, so every table is listed here."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Table, false, or_, select


@dataclass(frozen=True)
class Personal:
    """Rows that belong to a conversation, through their `conversation_id` or through a parent row."""

    age: str | None = None  # the time that retention goes by
    parent: str | None = None  # or the foreign key of the row that this one goes with
    through: str | None = None  # or a table that links its article to several conversations; it goes with any of them
    withheld: tuple[str, ...] = ()  # columns that are not exported: keys, working data, and the shop's secrets


# A row with neither an age nor a parent lasts as long as its conversation.
OF_CONVERSATION = {
    "conversations": Personal(),
    "messages": Personal(age="created_at"),
    "buttons": Personal(parent="message_id", withheld=("id", "data")),
    "files": Personal(parent="message_id"),
    "outbox": Personal(parent="message_id"),
    "inbox": Personal(age="received_at", parent="message_id", withheld=("payload", "taken_by")),
    "turns": Personal(age="created_at"),
    "late_parts": Personal(parent="turn_id", withheld=("work", "taken_by")),
    "suggestions": Personal(parent="turn_id"),
    "corrections": Personal(parent="turn_id"),
    "events": Personal(age="at"),
    "answers": Personal(parent="turn_id"),
    "facts": Personal(age="at"),
    "artifacts": Personal(age="created_at"),
    "tickets": Personal(age="closed_at"),
    "ticket_items": Personal(parent="ticket_id"),
    "notes": Personal(parent="ticket_id"),
    "alerts": Personal(parent="ticket_id"),
    "proposals": Personal(parent="item_id", withheld=("key",)),
    "webhooks": Personal(age="created_at", withheld=("url",)),
    "article_items": Personal(parent="item_id"),
    "article_artifacts": Personal(through="article_items", withheld=("content",)),  # it quotes other customers too
    "mails": Personal(age="created_at", parent="message_id", withheld=("key",)),
    # An export must not tell a stranger whether the number and address that they typed belong to an order.
    "order_codes": Personal(age="created_at", withheld=("salt", "due", "guest")),
    "chatwoot_chats": Personal(),
    "telegram_chats": Personal(),
}
# These name no conversation; `privacy` finds a person's rows in them by other means.
OF_PERSON = {
    "telegram_links": Personal(withheld=("digest",)),
    "telegram_updates": Personal(withheld=("content",)),  # one that could not be read may quote someone else
}
IMPERSONAL = {
    "accounts": "staff",
    "sessions": "staff",
    "links": "staff",
    "audit": "names staff, and tickets and proposals by their numbers",
    "articles": "states and budgets; their text is in article_artifacts",
    "ledger": "amounts and states under digests of orders, so that nothing is paid twice",
    "saved_replies": "written for any customer",
    "fallbacks": "counts, and the admin who lifted it",
    "refits": "scores, and built-in examples",
    "tallies": "sums by day, which name no conversation",
    "tally_zone": "the time zone of those days",
    "revisions": "the shop's documents; an erasure takes a person's question out of an article's",
    "generations": "the shop's documents",
    "holdings": "the shop's documents",
    "document_log": "names staff and documents",
    "both_right": "names staff, and quotes the shop's documents",
    "setups": "the workspace's other files; its order book is the shop's to edit, and only the latest is kept",
    "outputs": "what the models make of documents and routing examples",
    "processes": "Baton's own",
    "duties": "Baton's own",
    "shared_values": "Baton's own",
    "llm_spending": "a sum for each day",
}


def rows_of(table: Table, conversations: Collection[str], before: float | None = None) -> ColumnElement[bool]:
    """A table's rows in these conversations or, given a time, only those that are older."""
    rule = OF_CONVERSATION[table.name]
    ways: list[ColumnElement[bool]] = []
    own = table.c.id if table.name == "conversations" else table.c.get("conversation_id")
    if own is not None and before is None:
        ways.append(own.in_(conversations))
    elif own is not None and rule.age:
        ways.append(own.in_(conversations) & (table.c[rule.age] < before))
    for key in table.c[rule.parent].foreign_keys if rule.parent else ():
        ways.append(key.parent.in_(select(key.column).where(rows_of(key.column.table, conversations, before))))
    if rule.through:
        links = table.metadata.tables[rule.through]
        ways.append(table.c.article_id.in_(select(links.c.article_id).where(rows_of(links, conversations, before))))
    return or_(false(), *ways)
