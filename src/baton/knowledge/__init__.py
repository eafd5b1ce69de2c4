"""A shop's documents: reading files, versions and what is in force, search, the reader and contradictions.

`folder` turns files into revisions, `corpus.Corpus` indexes them, and `finding` searches for one turn.
"""
