"""What a card must pass before a customer sees it, and a proposal before an approver does."""
