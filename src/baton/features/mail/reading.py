"""Takes a received mail apart. Nothing in it is trusted: any header may be missing, malformed or forged."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from email import message_from_bytes, policy
from email.message import EmailMessage
from email.utils import getaddresses
from hashlib import sha256
from typing import cast

from anyio import fail_after, to_process
from charset_normalizer import from_bytes
from email_reply_extractor import html_to_text

from baton.features.mail.addresses import checked
from baton.features.mail.new_text import new_text
from baton.features.mail.robots import bounce_cause, header, why_unanswered
from baton.language.text import clean, digest, mask_card_numbers

MAX_TEXT, _MAX_HTML, _MAX_IDS = 60_000, 500_000, 50
READ_SECONDS = 30
_ID = re.compile(r"<[!-;=?-~]{3,250}>")
_SEALS = ("application/pkcs7-signature", "application/x-pkcs7-signature", "application/pgp-signature")
_WIDER = {"gb2312": "gb18030", "gbk": "gb18030", "iso-8859-1": "cp1252"}  # what mail programs mean by these names


@dataclass(frozen=True)
class Received:
    digest: str  # the same for a mail that is delivered twice
    address: str  # where an answer goes. Empty if there is no such place
    header_id: str | None
    answers: list[str]  # the Message-IDs of its thread, the nearest first
    subject: str
    text: str  # only what is new
    whole: str
    attachments: list[tuple[str, bytes]] = field(repr=False)
    unanswered: str | None  # why nobody should answer it
    bounce: str | None  # why a mail that it reports on did not arrive


async def read_apart(content: bytes) -> Received:
    """In a process of its own: the parsers can take hours on odd text, and would stop every thread of this one."""
    with fail_after(READ_SECONDS):
        return await to_process.run_sync(read_mail, content, cancellable=True)


def read_mail(content: bytes) -> Received:
    mail = message_from_bytes(content, policy=policy.default)
    sender = _address(mail, "From")
    address = _address(mail, "Reply-To") or sender  # a site's contact form has the customer only in Reply-To
    bodies: dict[str, list[str]] = {"text/plain": [], "text/html": []}
    attachments = []
    for part in _leaves(mail):
        kind, data = part.get_content_type(), cast(bytes | None, part.get_payload(decode=True)) or b""
        if kind in bodies and not part.is_attachment() and not part.get_filename():
            bodies[kind].append(_text(part, data))
        elif kind not in _SEALS:
            attachments.append((_safe(part.get_filename() or "file"), data))
    plain, html = "\n".join(bodies["text/plain"])[:MAX_TEXT], "\n".join(bodies["text/html"])[:_MAX_HTML]
    subject = " ".join(_safe(str(mail.get("Subject", ""))).split())[:300]
    whole = _safe(plain.strip() or html_to_text(html))[:MAX_TEXT]
    own = next(iter(_ids(mail, "Message-ID")), None)
    answers = [*_ids(mail, "In-Reply-To"), *reversed(_ids(mail, "References"))][:_MAX_IDS]
    # A contact form's mail may begin with "From:", so that all of it looks like history.
    text = _safe(new_text(plain, html))[:MAX_TEXT] or ("" if answers else whole)
    files = (sha256(data).hexdigest() for _, data in attachments)
    return Received(
        digest(own or _safe(header(mail, "Date") or ""), address, subject, whole, *files), address, own,
        answers, subject, text, whole, attachments,
        why_unanswered(mail, address) if address else "no sender", _safe(bounce_cause(mail, sender) or "") or None,
    )  # fmt: skip


def _leaves(part: EmailMessage) -> Iterator[EmailMessage]:
    """Apple Mail puts a picture between two pieces of text, so every piece counts. An attached mail stays closed."""
    if part.get_content_maintype() != "multipart" or not part.is_multipart():
        yield part
        return
    for inner in part.iter_parts():
        yield from _leaves(cast(EmailMessage, inner))


def _text(part: EmailMessage, data: bytes) -> str:
    named = part.get_content_charset("utf-8")
    for charset in (_WIDER.get(named, named), "utf-8"):
        with suppress(LookupError, ValueError):
            return data.decode(charset).replace("\r\n", "\n")
    return str(from_bytes(data[:_MAX_HTML]).best() or data.decode(errors="replace")).replace("\r\n", "\n")


def _address(mail: EmailMessage, name: str) -> str:
    for _, address in getaddresses([_safe(header(mail, name) or "")[:2000]]):
        with suppress(ValueError):
            return checked(address).addr_spec
    return ""


def _ids(mail: EmailMessage, name: str) -> list[str]:
    return [found for found in _ID.findall(header(mail, name) or "") if "=?" not in found]


def _safe(text: str) -> str:
    """The parser keeps a header's bytes beyond ASCII as surrogates. They are usually UTF-8."""
    with suppress(UnicodeError):
        text = text.encode(errors="surrogateescape").decode(errors="replace")
    return mask_card_numbers(clean(text))
