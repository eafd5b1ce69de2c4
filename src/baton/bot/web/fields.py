"""The kinds of value that routes take. Each refuses what the store could not be asked for."""

from typing import Annotated

from fastapi import Form, Path, Query

ID_LIMIT = 2**63
NO_NUL = r"^[^\x00]*$"  # PostgreSQL's text cannot hold one
PRINTABLE = r"^[^\x00-\x1f\x7f]*$"

RowId = Annotated[int, Path(ge=1, lt=ID_LIMIT)]
Before = Annotated[int | None, Query(ge=0, lt=ID_LIMIT)]  # where a list of the latest first goes on
Seen = Annotated[int, Form(ge=0, lt=ID_LIMIT)]  # the last row that the page showed
Stamp = Annotated[str, Form(max_length=64)]  # of what the page showed; see store/stamps.py
Shown = Annotated[int, Query(ge=1, le=20_000)]  # how many of a transcript's latest messages
Page = Annotated[int, Query(ge=1, le=10**6)]
Words = Annotated[str, Query(max_length=1000, pattern=NO_NUL)]
