"""The figures: their definitions, and their forms as reports, charts, CSV and metrics.

It reads the tallies of `bot/store` and writes nothing. The pages are in `bot/console/analytics.py`.
"""
