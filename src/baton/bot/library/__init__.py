"""Keeps a process answering from the store's latest generation, and takes the folder's edits into the store.

`open_library` starts it. The actions that publish and withdraw are in `bot.store.library`.
"""

from baton.bot.library.current import Library
from baton.bot.library.opening import open_library

__all__ = ["Library", "open_library"]
