"""The ways in which messages come and go. Each hands its messages to the `Desk`."""
