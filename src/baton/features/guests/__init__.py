"""The codes by which a guest opens an order: `codes` keeps and checks them, and `sending` mails them."""
