"""How text and sums pass to and from PostgreSQL. Apart from `postgres`, so that SQLite's users never load psycopg."""

from psycopg.abc import Buffer
from psycopg.adapt import Loader
from psycopg.types.string import StrDumperUnknown


class Text(StrDumperUnknown):
    """PostgreSQL's text cannot hold NUL. It becomes U+FFFD, in what is stored and in what is looked for alike."""

    def dump(self, obj: str) -> Buffer | None:
        return super().dump(obj.replace("\0", "\ufffd"))


class Sum(Loader):
    """A sum of integers comes back as a plain number, as it does from SQLite, and not as a Decimal."""

    def load(self, data: Buffer) -> float:
        text = bytes(data)
        return int(text) if text.lstrip(b"-").isdigit() else float(text)
