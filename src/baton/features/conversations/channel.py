"""How one channel differs from another."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Channel:
    """The defaults suit a chat that customers type into."""

    name: str
    pushed: bool = False  # messages wait in the outbox for the courier; otherwise the customer fetches them
    notice: bool = True  # the first reply follows a notice that this is a bot
    waits: bool = True  # a clarification, refusal or escalation waits for more text
    limited: bool = True  # rate limits apply
    buttons: bool = True
    whole: bool = False  # a long answer is not cut short
    sign_in: str = "need_sign_in"  # the phrase that says how to sign in here
    codes: bool = False  # in a private chat, a guest may open an order with a code that is mailed to its address
    anonymous: bool = False  # nobody can show here who they are, so a request about an order goes to a person


BY_MAIL = "email"  # the channel of conversations that began with a mail. Its sender also mails replies from a chat
MAIL_KEY = "mail:"  # what the key of a message that came by mail begins with
SAMPLE = "sample"  # the channel of the conversations with which the demo fills its pages
API = Channel("api", notice=False, waits=False, limited=False, buttons=False, codes=True)
