"""Finds the headings, tables, notes and lists that a file has, but does not mark as such."""
