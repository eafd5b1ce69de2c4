"""What is counted, and the figures that are made from it.

Actions add `facts`, a chore sums them into `tallies`, and `figures` defines what reports, charts and metrics show.
"""
