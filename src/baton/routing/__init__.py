"""The front desk: from a message to parts, each with its facts and an intent; and the envelope and guards of a handoff.

`front_desk.FrontDesk.route` is the way in. It knows the documents only through a function that scores their folders.
"""
