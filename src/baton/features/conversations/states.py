"""Who owns a conversation, as a table of transitions."""

from typing import Literal

# bot: no ticket. waiting: a ticket waits, and the bot answers other questions. human: the bot stays out.
State = Literal["bot", "waiting", "human", "resolved"]
Change = Literal["answer", "escalate", "ask_for_person", "take_over", "release", "resolve"]

TRANSITIONS: dict[tuple[State, Change], State] = {
    ("bot", "answer"): "bot",
    ("bot", "escalate"): "waiting",
    ("bot", "ask_for_person"): "human",
    ("bot", "take_over"): "human",
    ("waiting", "answer"): "waiting",
    ("waiting", "escalate"): "waiting",
    ("waiting", "ask_for_person"): "human",
    ("waiting", "take_over"): "human",
    ("waiting", "release"): "bot",
    ("waiting", "resolve"): "resolved",
    ("human", "take_over"): "human",
    ("human", "release"): "bot",
    ("human", "resolve"): "resolved",
    ("resolved", "answer"): "bot",
    ("resolved", "escalate"): "waiting",
    ("resolved", "ask_for_person"): "human",
    ("resolved", "take_over"): "human",
}


class NotAllowedNowError(Exception):
    """The conversation's state does not allow this change."""


def after(state: State, change: Change) -> State:
    if (state, change) not in TRANSITIONS:
        raise NotAllowedNowError(f"cannot {change.replace('_', ' ')} a conversation whose state is “{state}”")
    return TRANSITIONS[state, change]
