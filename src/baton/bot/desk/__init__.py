"""The desk takes each stored message through one turn, in order, whatever the channel.

Channels call `desk.Desk`. `runner` advances a conversation, and `turn` works out one reply without touching the store.
`channel.Channel` says how a channel differs, and `courier` delivers to those that are pushed to.
"""
