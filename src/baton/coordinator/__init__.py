"""Runs the specialists under a deadline, checks and reconciles their cards, and composes the one reply.

`door.respond` is the one way in. `team.Team` holds a workspace's parts, and `reply` has what a reply is made of.
"""
