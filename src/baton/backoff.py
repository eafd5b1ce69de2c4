"""How long to wait before trying again."""


def pause_after(failures: int, first: float, longest: float = float("inf")) -> float:
    """Each failure doubles the pause."""
    return min(first * 2.0 ** min(failures - 1, 32), max(first, longest))
