"""Takes each stored message through one turn, in order.

`runner` takes the message, `turn` works out the reply, and `commit` writes it.
"""
