"""Apart from `body`, so that a command can name the fault without loading the runtime."""


class ModelUnavailableError(Exception):
    """A model is not in the cache and could not be downloaded."""
