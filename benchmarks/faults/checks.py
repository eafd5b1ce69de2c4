"""Judges a history. Each check yields a line for every breach of its promise."""

from collections import Counter, defaultdict
from itertools import pairwise
from math import inf

RESUME_SECONDS = 30


class Ledger:
    """The history's rows, indexed."""

    def __init__(self, history):
        self.history, rows = history, history.rows
        self.turns = {turn["id"]: turn for turn in rows["turns"]}
        customers = [row for row in rows["messages"] if row["author"] == "customer"]
        self.stored = _grouped(customers, lambda row: (row["conversation_id"], row["key"]))
        self.said = _grouped([row for row in rows["messages"] if row["author"] == "bot"], lambda row: row["turn_id"])
        self.inbox = _grouped(rows["inbox"], lambda row: row["message_id"])
        self.follow_ups = _grouped(rows["turns"], lambda turn: turn["follows"])
        self.late = _grouped(rows["late_parts"], lambda row: row["turn_id"])
        self.items = _grouped(rows["items"], lambda row: row["turn_id"])
        self.takeovers = _grouped(history.takeovers, lambda takeover: takeover.conversation)
        self.acknowledged = [sent for sent in history.sent if sent.acknowledged]

    def turns_of(self, sent):
        """Every turn that consumed the message."""
        taken = (row for message in self.stored[sent.conversation, sent.key] for row in self.inbox[message["id"]])
        return [self.turns[row["turn_id"]] for row in taken if row["turn_id"] in self.turns]

    def with_follow_ups(self, sent):
        return [each for turn in self.turns_of(sent) for each in (turn, *self.follow_ups[turn["id"]])]

    def fate(self, sent):
        """`answered`, `taken over`, `ticket: <reason>`, or None."""
        turns, takeovers = self.with_follow_ups(sent), self.takeovers[sent.conversation]
        shown = {message["id"]: message["text"] for message in self.history.transcripts.get(sent.conversation, ())}
        texts = [shown.get(f"m-{row['id']}", "") for turn in turns for row in self.said[turn["id"]]]
        if sent.answer and any(sent.answer in text for text in texts):
            return "answered"
        for item in (item for turn in turns for item in self.items[turn["id"]]):
            if item["status"] == "open" or takeovers:
                return f"ticket: {item['reason']}"
        return "taken over" if any(self._left_to(taken, turn) for turn in turns for taken in takeovers) else None

    def _left_to(self, takeover, turn):
        """Whether the bot rightly said nothing, because an agent had the conversation."""
        dropped = any(part["state"] == "dropped" for part in self.late[turn["id"]])
        silent = turn["outcome"] == "with_human" and turn["created_at"] >= takeover.began
        return (silent or dropped) and turn["created_at"] <= (takeover.ended or turn["created_at"])

    def resumed_after(self, fault):
        """Seconds until all that was waiting at its end was done, follow-ups and refunds too, and the next message."""
        waits = [self._settled_at(sent) - fault.ended for sent in self.history.sent if sent.sent_at <= fault.ended]
        paid = (row for row in self.history.rows["proposals"] if row["status"] == "paid")
        waits += [(row["told_at"] or inf) - fault.ended for row in paid if row["decided_at"] <= fault.ended]
        following = next((sent for sent in self.history.sent if sent.sent_at > fault.ended), None)
        return max([0, *waits, *([self._settled_at(following) - following.sent_at] if following else [])])

    def _settled_at(self, sent):
        return max([sent.replied_at or inf, *(turn["created_at"] for turn in self.with_follow_ups(sent))])


def _grouped(things, key):
    groups = defaultdict(list)
    for thing in things:
        groups[key(thing)].append(thing)
    return groups


def _name(sent):
    return f"{sent.conversation}/{sent.key} “{sent.text}”"


def consumed_once(ledger):
    """Every acknowledged message was consumed by exactly one turn"""
    for sent in ledger.acknowledged:
        copies, turns = ledger.stored[sent.conversation, sent.key], ledger.turns_of(sent)
        if len(copies) != 1 or len(turns) != 1:
            yield f"{_name(sent)} is stored {len(copies)} times, and was consumed by {len(turns)} turns"
        if len(set(sent.replies)) > 1:
            yield f"{_name(sent)} got another reply when it was sent again"
    # A second turn for one message would have overwritten the inbox's note of the first.
    consuming = {row["turn_id"] for row in ledger.history.rows["inbox"]}
    for turn in ledger.turns.values():
        if turn["follows"] is None and turn["id"] not in consuming:
            yield f"turn {turn['id']} in {turn['conversation_id']} has no message of its own"
        if len(ledger.follow_ups[turn["id"]]) > len(ledger.late[turn["id"]]):
            yield f"turn {turn['id']} in {turn['conversation_id']} has more follow-ups than late parts"


def answered_or_with_a_person(ledger):
    """Each is answered or with a person"""
    for sent in ledger.acknowledged:
        if ledger.fate(sent) is None:
            said = [row["text"] for turn in ledger.with_follow_ups(sent) for row in ledger.said[turn["id"]]]
            yield f"{_name(sent)} is neither; the bot said {said}"


def in_order(ledger):
    """Order holds, and each stream showed every message once"""
    history = ledger.history
    for conversation, sent in _grouped(ledger.acknowledged, lambda sent: sent.conversation).items():
        transcript, keys = history.transcripts.get(conversation, ()), [each.key for each in sent]
        if [message["id"] for message in transcript if message["id"] in keys] != keys:
            yield f"{conversation}: the transcript has the customer's messages in another order"
        turns = [turn["id"] for each in sent for turn in ledger.turns_of(each)]
        replies = [ledger.said[turn][-1]["id"] for turn in turns if ledger.said[turn]]
        if any(a > b for numbers in (turns, replies) for a, b in pairwise(numbers)):
            yield f"{conversation}: a later message had its turn or its reply first"
    stored = _grouped(history.rows["messages"], lambda row: row["conversation_id"])
    for conversation, shown in history.streams.items():
        if [number for number, _ in shown] != [row["id"] for row in stored[conversation]]:
            yield f"{conversation}: its stream showed {len(shown)} of {len(stored[conversation])}, or in another order"


def refunded_once(ledger):
    """No refund ran twice, and each approved one ran"""
    history = ledger.history
    requests = Counter(payment["order_id"] for payment in history.payments)
    yield from (f"order {order} was paid {times} times" for order, times in requests.items() if times > 1)
    yield from (f"order {order} was paid without approval" for order in requests.keys() - history.approved)
    paid_for = {payment["proposal_id"] for payment in history.payments}
    for proposal in history.rows["proposals"]:
        if (proposal["status"] == "paid") != (proposal["id"] in paid_for) or proposal["status"] in ("paying", "failed"):
            paid = "has" if proposal["id"] in paid_for else "has not"
            yield f"a refund for order {proposal['order_id']} is {proposal['status']}, and the shop {paid} paid it"


def silent_after_takeover(ledger):
    """The bot never spoke after a takeover"""
    for taken in ledger.history.takeovers:
        for message in ledger.history.transcripts.get(taken.conversation, [])[taken.said_before :]:
            if (message["author"], message["text"]) == ("agent", taken.last_words):
                break
            if message["author"] == "bot":
                yield f"{taken.conversation}: the bot said “{message['text'][:80]}”"
        transcript = ledger.history.transcripts.get(taken.conversation, ())
        for text, times in Counter(each["text"] for each in transcript if each["author"] == "agent").items():
            if times > 1:
                yield f"{taken.conversation}: the agent's “{text}” was sent {times} times"


def poison_becomes_a_ticket(ledger):
    """A message that always kills its worker became a ticket"""
    for sent in ledger.history.sent:
        if sent.poison and ledger.fate(sent) != "ticket: error":
            yield f"{_name(sent)} ended as {ledger.fate(sent)}"


def resumed(ledger):
    """Work resumed within 30 s of each fault"""
    for fault in ledger.history.faults:
        if (seconds := ledger.resumed_after(fault)) > RESUME_SECONDS:
            yield f"{fault.name}: {seconds:.0f} s"


def nothing_else(ledger):
    """No HTTP 500, and no process stopped by itself"""
    yield from (f"{mishap} ({times}×)" for mishap, times in Counter(ledger.history.mishaps).items())


CHECKS = (
    consumed_once, answered_or_with_a_person, in_order, refunded_once, silent_after_takeover,
    poison_becomes_a_ticket, resumed, nothing_else,
)  # fmt: skip


def breaches(history):
    """For each check that fails, by its function's name."""
    ledger = Ledger(history)
    return {check.__name__: found for check in CHECKS if (found := list(check(ledger)))}
