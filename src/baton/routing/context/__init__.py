"""Reads a message in the light of the turns before it."""
