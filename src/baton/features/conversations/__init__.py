"""Messages in and out, whatever the channel.

Channels call `desk.Desk`. `receiving` stores a message for its turn, and `courier` delivers the `outbox`.
"""
