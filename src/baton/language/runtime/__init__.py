"""Fetches a published model, converts it, and runs it on the CPU's cores."""
