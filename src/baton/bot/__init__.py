"""The ways in: the channels, the HTTP API, the console and the command line.

`app.open_app` is the one place where the features are put together.
"""
