"""What Docket needs of a Redis server."""

from collections.abc import Mapping
from typing import Any

_OLDEST = (6, 2)


def why_unsuitable(info: Mapping[str, Any]) -> str | None:
    """From the server's answer to INFO. Such a server answers a ping and carries signals, but no tasks."""
    version = str(info.get("redis_version", ""))
    if version and tuple(int(part) for part in version.split(".")[:2] if part.isdecimal()) < _OLDEST:
        return f"this is Redis {version}, and Baton needs {_OLDEST[0]}.{_OLDEST[1]} or later"
    if info.get("cluster_enabled"):
        return "this Redis is in cluster mode, and Baton needs one that is not"
    return None
