"""Requests for the shop's actions: finding them, reading the customer's replies, and wording the bot's."""
