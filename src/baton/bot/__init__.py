"""The running service: commands, the desk that takes turns, the channels and the store.

`app.open_app` is the one place where the parts are put together; `cli` is the way in.
"""
