"""What waits for staff. `tickets` opens and closes one, and `ticket_actions` has what an agent does to it."""
