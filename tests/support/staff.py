"""What an agent does to a conversation, without going through the console's pages."""

from baton.features.conversations.chats import open_tickets
from baton.features.conversations.ratings import ask_for_rating
from baton.features.conversations.safe_input import safe_reply
from baton.features.tickets import staff


async def agent_reply(app, conversation, agent, text, files=(), key=None):
    """Takes the conversation over at once, and gives the message's id."""
    text, files = safe_reply(text, files, app.shop.config.chat)
    return await app.database.write(staff.agent_reply, conversation, agent, text, app.clock(), files, key)


async def take_over(app, conversation):
    """Gives the conversation's ticket."""
    return await app.database.write(staff.take_over, conversation, app.clock())


async def release_to_bot(app, conversation, agent):
    await app.database.write(staff.release_to_bot, conversation, agent, app.clock())


async def resolve(app, conversation, agent):
    def act(connection):
        own = [ticket.id for ticket in open_tickets(connection, conversation) if ticket.conversation_id == conversation]
        staff.resolve(connection, conversation, agent, app.clock())
        ask_for_rating(connection, conversation, own[0], app.shop, app.channels, app.clock())

    await app.database.write(act)
