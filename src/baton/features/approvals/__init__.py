"""Refunds and claims, from a customer's request through an agent's decision to the shop's payment.

`approvals.Approvals` is the way in, and `gateway` is the only code that has the shop pay.
"""
