"""Text and models, with no notion of shops or conversations.

Each folder such as `en` is a language, which `languages` and `lexicon` read. `telling` says which one a text is in.
`text` and `quantities` are rules; `models` runs the small encoders and readers; `llm` is the constrained call.
"""
