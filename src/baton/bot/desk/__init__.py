"""The desk takes each stored message through one turn, in order, whatever the channel.

Channels call `desk.Desk`, and the crew calls `runner`, which has `turn` work out a reply and then commits it.
`channel.Channel` says how a channel differs, and `courier` delivers to those that are pushed to.
"""
