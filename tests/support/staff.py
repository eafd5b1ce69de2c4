"""What an agent does to a conversation, without going through the console's pages."""

from baton.features.tickets import staff


async def agent_reply(desk, conversation, agent, text, files=(), key=None):
    """Takes the conversation over at once, and gives the message's id."""
    text, files = desk.checked_reply(text, files)
    return await _act(desk, staff.agent_reply, conversation, agent, text, desk.clock(), files, key)


async def take_over(desk, conversation):
    """Gives the conversation's ticket."""
    return await _act(desk, staff.take_over, conversation, desk.clock())


async def release_to_bot(desk, conversation, agent):
    await _act(desk, staff.release_to_bot, conversation, agent, desk.clock())


async def resolve(desk, conversation, agent):
    await _act(desk, staff.resolve, conversation, agent, desk.clock(), await desk.rating_request(conversation))


async def _act(desk, action, conversation, *arguments):
    done = await desk.database.write(action, conversation, *arguments)
    desk.changed(conversation)
    return done
