"""What goes on beside turns: approvals and payments, webhooks, reminders, the roll-out, tallies and erasure.

It calls the desk, and the desk never calls it. `app` runs its chores; the console and commands call the rest.
"""
