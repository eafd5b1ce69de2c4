"""Runs the specialists under a deadline, checks and reconciles their cards, and composes the one reply.

`team.Team` holds a workspace's parts; `dispatch.Job` takes one part to its end; `compose.compose` words the result.
"""
