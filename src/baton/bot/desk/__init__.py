"""The desk takes each stored message through one turn, in order, whatever the channel.

Channels call `desk.Desk`. `turn` works out one reply without touching the store; `memory` is what it recalls.
"""
