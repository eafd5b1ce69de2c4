"""An article as plain values: its `artifacts`, its `states`, and the `patches` that edit it.

`authoring` makes them and the store keeps them, so they depend on neither.
"""
