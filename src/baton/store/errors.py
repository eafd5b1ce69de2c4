"""What can be wrong with the store. No text repeats its URL, which may hold a password."""


class UnusableStoreError(OSError):
    """The operator's mistake: trying again will not help."""


class StoreUnavailableError(OSError):
    """The store cannot be reached, is full, or stays locked. Acknowledge nothing, and try again later.

    If the connection broke during the commit itself, the write may have been stored all the same.
    """
