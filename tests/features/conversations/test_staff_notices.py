from baton.features.conversations.notices import (
    STAFF_CHANNEL,
    STAFF_NOTICES,
    blank_old_notices,
    post_notice,
    set_staff_chat,
)
from support import eventually
from support.chat import Chat


async def test_a_notice_waits_in_the_outbox_and_is_blanked_later(open_bot):
    bot, chat = await open_bot(), Chat()
    app, database = bot.app, bot.app.database
    await database.write(post_notice, "nobody listens", app.clock())
    assert not await bot.rows("conversations")

    await database.write(set_staff_chat, "-100", 0)
    await database.write(post_notice, "Ticket 1: 4111 1111 1111 1111", app.clock())
    await database.write(blank_old_notices, app.clock() + 1)
    async with app.courier.delivering(STAFF_CHANNEL, chat):
        await eventually(lambda: bot.rows("outbox", state="sent"))
    assert chat.got == {"-100": ["Ticket 1: [card ••1111]"]}

    await database.write(blank_old_notices, app.clock() + 1)
    assert [row.text for row in await bot.rows("messages", conversation_id=STAFF_NOTICES)] == [""]
