"""The specialists, each of which takes one envelope and ends it with one of five outcomes.

`outcomes` has those and the cards; `tools` what a specialist may call; `roster` who there is and what each can do.
"""
