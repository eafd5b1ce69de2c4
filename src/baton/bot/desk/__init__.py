"""The desk takes each stored message through one turn, in order, whatever the channel.

Channels call `desk.Desk`. `turn` works out one reply without touching the store; `memory` is what it recalls.
`channel.Channel` says how a channel differs, and `courier` delivers to those that are pushed to.
"""
