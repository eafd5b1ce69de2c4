"""`wording: written`: the LLM words an answer from its cards, and Baton checks it before a customer sees it."""

from baton.coordinator.written.writing import load_checker, with_written_answers

__all__ = ["load_checker", "with_written_answers"]
