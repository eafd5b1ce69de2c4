"""What a mail says. None repeats a word of the customer's until the address is known to be theirs."""

from collections.abc import Sequence
from itertools import count

from baton.bot.channels.email.threads import Dispatch
from baton.coordinator.reply.blocks import Block, Text, plain
from baton.coordinator.reply.wording import Wording
from baton.features.conversations.channel import BY_MAIL
from baton.features.conversations.messages import Message


def subject(dispatch: Dispatch, wording: Wording, shop: str) -> str:
    if dispatch.kind == "link":
        return wording.say("mail_link_subject", shop=shop)
    return wording.say("mail_subject" if dispatch.conversation.channel == BY_MAIL else "mail_chat_subject", shop=shop)


def body(message: Message, dispatch: Dispatch, wording: Wording, shop: str, takes_answers: bool) -> str:
    blocks = message.blocks if dispatch.conversation.email_confirmed else _without_echo(message.blocks, wording)
    footer = "notice" if dispatch.kind == "bot" else "mail_answer_here" if takes_answers else "mail_answer_in_chat"
    return f"{plain(blocks)}\n\n-- \n{wording.say(footer, shop=shop)}".lstrip()


def _without_echo(blocks: Sequence[Block], wording: Wording) -> list[Block]:
    numbers = count(1)

    def reworded(block: Block) -> Block:
        if block.type == "question":
            return block.model_copy(update={"text": wording.say("mail_question", number=next(numbers))})
        if isinstance(block, Text) and block.phrase == "left_out":
            return block.model_copy(update={"text": wording.say("mail_left_out")})
        return block

    return list(map(reworded, blocks))
