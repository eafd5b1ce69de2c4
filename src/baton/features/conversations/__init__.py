"""Messages in and out, whatever the channel.

The `Desk` in `receiving` stores a channel's message for its turn, and `courier` delivers the `outbox`.
"""
