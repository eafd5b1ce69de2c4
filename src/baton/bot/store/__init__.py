"""SQL is the truth. Each change is a named action that takes a connection and the time; nothing else writes.

`database.Database` runs actions in transactions: `inbox`, `turns`, `tickets` and `library` hold them.
"""
