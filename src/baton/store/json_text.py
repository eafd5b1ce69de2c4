"""How JSON columns are written, in either store."""

import json
import re

from pydantic_core import PydanticSerializationError, to_json, to_jsonable_python

_ESCAPES = re.compile(r"(\\\\|\\ud[89ab]..\\ud[c-f]..)|\\u0000|\\ud[89a-f]..")


def strict_json(value: object) -> str:
    """Takes models, dataclasses and dates as they are.

    Leaves out what SQLite takes and PostgreSQL refuses, either at once or when a query looks inside the value.
    """
    try:
        text = to_json(value, inf_nan_mode="null").decode()
    except PydanticSerializationError:  # half of a surrogate pair has no UTF-8
        text = json.dumps(json.loads(json.dumps(value, default=to_jsonable_python), parse_constant=lambda _: None))
    return _ESCAPES.sub(lambda found: found[1] or "\\ufffd", text) if "\\u" in text else text
