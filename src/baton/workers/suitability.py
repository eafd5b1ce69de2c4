"""Why a Redis server cannot be used. A starting process and `baton check` give the same reasons."""

from collections.abc import Mapping
from typing import Any

BAD_URL = "BATON_REDIS_URL: expected redis://:password@host:6379/0, or rediss:// for TLS"
WRONG_PASSWORD = "BATON_REDIS_URL: Redis refuses the password; write it as redis://:password@host:6379/0"
_OLDEST = (6, 2)  # that Docket works with


def why_unsuitable(info: Mapping[str, Any]) -> str | None:
    """From the server's answer to INFO. Such a server answers a ping and carries signals, but no tasks."""
    version = str(info.get("redis_version", ""))
    if version and tuple(int(part) for part in version.split(".")[:2] if part.isdecimal()) < _OLDEST:
        return f"this is Redis {version}, and Baton needs {_OLDEST[0]}.{_OLDEST[1]} or later"
    if info.get("cluster_enabled"):
        return "this Redis is in cluster mode, and Baton needs one that is not"
    return None
