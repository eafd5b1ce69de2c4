"""Which versions of the documents may answer, and how each process comes to answer from them.

`document_actions` publishes and withdraws, `imports` takes in the folder's edits, and `current.Library` keeps a
process on the store's latest generation.
"""
