"""An article's states, the moves between them, and each step's share of the budget."""

from typing import Literal

State = Literal[
    "planned", "researching", "writing", "reviewing", "revising", "awaiting_approval", "published",
    "blocked", "rejected", "cancelled", "out_of_budget", "expired", "withdrawn",
]  # fmt: skip
MAX_ROUNDS = 2
# With two rounds of revision, and so three reviews, these add up to the whole.
SHARES: dict[State, float] = {"researching": 0.1, "writing": 0.1, "reviewing": 0.2, "revising": 0.1}
WORKING: tuple[State, ...] = ("planned", *SHARES)
WAITING: tuple[State, ...] = ("blocked", "awaiting_approval", "out_of_budget")  # these expire
OPEN = (*WORKING, *WAITING)
ENDED: tuple[State, ...] = ("rejected", "cancelled", "expired", "withdrawn")  # their questions are gaps again

# Besides these, any open article may be cancelled, or planned anew when a customer is erased.
_MOVES: dict[State, tuple[State, ...]] = {
    "planned": ("researching",),
    "researching": ("writing", "blocked", "out_of_budget"),
    "writing": ("reviewing", "blocked", "out_of_budget"),
    "reviewing": ("revising", "awaiting_approval", "reviewing", "out_of_budget"),
    "revising": ("reviewing", "awaiting_approval", "out_of_budget"),
    "awaiting_approval": ("published", "rejected", "reviewing", "expired"),
    "blocked": ("expired",),
    "out_of_budget": ("reviewing", "expired"),
    "published": ("withdrawn",),
    "withdrawn": ("planned", "published"),
    "rejected": ("planned",),
    "cancelled": ("planned",),
    "expired": ("planned",),
}


def may_move(state: State, to: State) -> bool:
    return to in _MOVES[state] or (state in OPEN and to in ("cancelled", "planned"))
