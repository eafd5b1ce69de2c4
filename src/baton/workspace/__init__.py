"""What the operator gives Baton: `baton.yaml` in `config`, and the environment in `settings`.

`shop` builds a `Shop`, which is the workspace at one moment, from the documents and the other files.
"""
