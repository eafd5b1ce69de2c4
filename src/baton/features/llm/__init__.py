"""Whether the optional LLM may be used: it has to pass its `exam`, and to keep within its daily `budget`.

For conversation tests, a `recording` of its replies can stand in for it.
"""
