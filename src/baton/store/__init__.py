"""The database that all features share: its engines, locks, tables, migrations and backups.

`database.Database` runs each feature's actions in transactions. An action takes a connection and the time.
"""
