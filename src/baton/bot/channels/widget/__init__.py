"""The chat widget that a shop puts on its site with one script tag.

`visitors` proves who is calling, `routes` takes what they send, `stream` sends the replies, and `script` serves the
code in `static/`.
"""

from baton.bot.app import ServedChannel
from baton.bot.channels.widget import routes, script, stream
from baton.bot.channels.widget.visitors import NAME

WIDGET = ServedChannel(NAME, codes=True, routers=(script.router, routes.router, stream.router))
