"""The processes that serve one store: how they hand each other work and news, and who does what must be done once.

`joining` picks one of two set-ups: `alone`, which is embedded, or `shared`, on PostgreSQL and Redis. The store says
what is to be done; workers only wake one another.
"""
