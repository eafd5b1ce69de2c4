"""SQL is the truth. Each change is a named action that takes a connection and the time; nothing else writes.

`database.Database` runs actions in transactions: the modules beside it hold them, one for each noun.
"""
