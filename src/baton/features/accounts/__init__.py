"""Members of staff: their accounts and passwords, and the `audit` log of what they did."""
