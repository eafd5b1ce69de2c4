"""The HTTP API, health and metrics, and in `access` what every router depends on.

The console and the channels build on it. `bot/server.py` puts all their routers on one site.
"""
