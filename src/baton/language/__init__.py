"""Text and models, with no notion of shops or conversations.

`text` and `quantities` are rules; `models` runs the small encoders and readers; `llm` is the constrained call.
"""
