"""Bringing the bot in step by step: replies that wait as `suggestions`, and the fall-back when it does badly."""
