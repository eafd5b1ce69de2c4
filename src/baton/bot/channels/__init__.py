"""The ways in which messages come and go. Each is a thin adapter over `desk.Desk`."""
