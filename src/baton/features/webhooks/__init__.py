"""Tells other systems what has happened. `webhooks` stores each event, and `delivery` sends it."""
