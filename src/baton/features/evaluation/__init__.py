"""Conversation tests.

`cases` reads and judges them, `run` plays them through the desk, and `baselines` through simpler bots.
"""
