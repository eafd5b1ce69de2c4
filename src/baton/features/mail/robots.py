"""Mail that no person waits for an answer to. Answering it could start a loop, or write to a stranger."""

import re
from email.message import EmailMessage

_BOUNCERS = re.compile(r"(mailer-daemon|postmaster)@", re.I)
_UNATTENDED = re.compile(r"([^@]*[-_.])?((do[-_.]?not|no)[-_.]?reply|bounces?)([-_.+][^@]*)?@", re.I)
_AUTOMATIC, _LIST, _SPAM = "an automatic mail", "a list or newsletter", "spam"
# Why a mail is passed over, by a header and what its value begins with. RFC 3834 has the first; the rest is custom.
_SIGNS = [
    (_AUTOMATIC, "Auto-Submitted", r"(?!no\b)."),
    (_AUTOMATIC, "X-Autoreply", r"(?!no\b)"),
    (_AUTOMATIC, "X-Autorespond", ""),
    (_AUTOMATIC, "X-Auto-Response-Suppress", r".*\b(all|autoreply)\b"),
    (_AUTOMATIC, "Precedence", "auto.reply"),
    (_AUTOMATIC, "Return-Path", r"<\s*>"),
    (_AUTOMATIC, "Content-Type", "multipart/report"),
    (_LIST, "Precedence", "bulk|list|junk"),
    (_LIST, "List-Id", ""),
    (_LIST, "List-Unsubscribe", ""),
    (_SPAM, "X-Spam-Flag", "yes"),
    (_SPAM, "X-Spam-Status", "yes"),
    # Only the topmost of these is the receiving server's own.
    ("a forged sender", "Authentication-Results", r".*\bdmarc=fail\b"),
]


def header(mail: EmailMessage, name: str) -> str | None:
    """The first of that name, as it was written. Parsing a malformed one could fail."""
    return next((" ".join(value.split()) for key, value in mail.raw_items() if key.lower() == name.lower()), None)


def why_unanswered(mail: EmailMessage, reply_to: str) -> str | None:
    """None for a mail that a person seems to have written."""
    if _BOUNCERS.match(reply_to) or _UNATTENDED.match(reply_to):
        return _AUTOMATIC
    for why, name, pattern in _SIGNS:
        if (value := header(mail, name)) is not None and re.match(pattern, value, re.I):
            return why
    return None


def bounce_cause(mail: EmailMessage, sender: str) -> str | None:
    """Why the mail that this one reports on did not arrive. None if it is no bounce, or only reports a delay."""
    reports = [part for part in mail.walk() if part.get_content_type() == "message/delivery-status"]
    if not reports:
        failed = header(mail, "X-Failed-Recipients") or _BOUNCERS.match(sender)
        return "no cause given" if failed else None
    for block in reports[0].walk():
        if (header(block, "Action") or "").lower().startswith("failed"):
            return header(block, "Diagnostic-Code") or header(block, "Status") or "no cause given"
    return None
