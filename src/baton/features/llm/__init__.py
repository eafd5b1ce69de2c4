"""Whether the optional LLM may be used: it has to pass its `exam`, and to keep within its daily `budget`."""
