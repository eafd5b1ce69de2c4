"""The channels that the live server runs. The API and the terminal need no entry: they have none of the extras."""

from baton.bot.app import ServedChannel
from baton.bot.channels.chatwoot import CHATWOOT
from baton.bot.channels.email import EMAIL
from baton.bot.channels.telegram import TELEGRAM
from baton.bot.channels.widget import WIDGET

CHANNELS: tuple[ServedChannel, ...] = (CHATWOOT, EMAIL, TELEGRAM, WIDGET)
