"""What happened in a run, as it can be seen from outside: over HTTP, in the fakes' logs, and with plain SQL."""

from dataclasses import dataclass, field

QUERIES = {
    "messages": "SELECT id, conversation_id, key, author, text, turn_id FROM messages ORDER BY id",
    "inbox": "SELECT id, message_id, turn_id FROM inbox WHERE message_id IS NOT NULL ORDER BY id",
    "turns": "SELECT id, conversation_id, follows, outcome, created_at FROM turns ORDER BY id",
    "late_parts": "SELECT turn_id, state FROM late_parts",
    "items": "SELECT turn_id, i.reason, t.status FROM ticket_items i JOIN tickets t ON t.id = ticket_id",
    "proposals": """SELECT id, order_id, status, decided_at, (SELECT min(created_at) FROM messages m
        WHERE m.conversation_id = p.conversation_id AND text LIKE 'We have paid %' || order_id || '%') AS told_at
        FROM proposals p""",
}
UNFINISHED = """SELECT (SELECT count(*) FROM inbox WHERE done_at IS NULL)
    + (SELECT count(*) FROM late_parts WHERE state IN ('running', 'reported'))
    + (SELECT count(*) FROM proposals WHERE status = 'paying')
    + (SELECT count(*) FROM ledger WHERE ask_at IS NOT NULL) AS count"""


@dataclass
class Sent:
    conversation: str
    key: str
    text: str
    answer: str | None  # words that its answer holds; none where only a person can deal with it
    sent_at: float
    acknowledged: bool = False
    replies: list[str] = field(default_factory=list)  # what the API returned, for each time that it was sent
    replied_at: float | None = None  # when the customer saw its turn end
    poison: bool = False


@dataclass
class Takeover:
    conversation: str
    began: float
    said_before: int  # the length of the transcript, read once the console had confirmed the claim
    last_words: str  # the agent's, before the release
    ended: float | None = None


@dataclass
class Fault:
    name: str
    began: float
    ended: float  # a kill ends at once; an outage, when its cause is gone
    detail: str = ""


@dataclass
class History:
    sent: list[Sent] = field(default_factory=list)  # in each conversation, one was acknowledged before the next left
    takeovers: list[Takeover] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    payments: list[dict] = field(default_factory=list)  # every request to pay that reached the shop
    approved: set[str] = field(default_factory=set)  # orders
    transcripts: dict[str, list[dict]] = field(default_factory=dict)
    streams: dict[str, list[tuple[int, float]]] = field(default_factory=dict)  # what each widget showed, and when
    rows: dict[str, list[dict]] = field(default_factory=dict)  # by the names in QUERIES
    mishaps: list[str] = field(default_factory=list)  # HTTP 500s, crashes that nobody caused, running out of time
