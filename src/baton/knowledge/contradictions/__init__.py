"""Statements that disagree: `claims` picks them, `definition` compares two, and `disagreements` finds the pairs."""
