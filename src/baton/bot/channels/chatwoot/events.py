"""What Chatwoot's webhook says. Each event has a snapshot of its conversation, and events may come in any order."""

from typing import Annotated, Any, NamedTuple

from pydantic import AliasChoices, AliasPath, BaseModel, BeforeValidator, Field, FiniteFloat

from baton.features.conversations.safe_input import MAX_STORED, safe_text

CHANNEL = "chatwoot"
_Name = Annotated[str, Field(max_length=64, pattern=r"^[\w:]*$")]
_Attributes = Annotated[dict[str, Any], BeforeValidator(lambda given: given or {})]


class Thread(NamedTuple):
    """One conversation at Chatwoot."""

    account: int
    number: int
    medium: str  # such as Channel::Whatsapp

    @classmethod
    def of(cls, recipient: str) -> "Thread":
        account, number, medium = recipient.split("/")
        return cls(int(account), int(number), medium)

    @property
    def recipient(self) -> str:
        return "/".join(map(str, self))

    @property
    def conversation(self) -> str:
        """Baton's id for it."""
        return f"{CHANNEL}-{self.account}-{self.number}"


class Party(BaseModel, coerce_numbers_to_str=True):
    type: str | None = None
    name: str | None = None
    email: str | None = None
    identifier: str | None = None


class Snapshot(BaseModel):
    id: int
    status: _Name
    channel: _Name | None = None
    priority: _Name | None = None
    updated_at: FiniteFloat | None = None
    contact: Party | None = Field(None, validation_alias=AliasPath("meta", "sender"))
    verified: bool | None = Field(None, validation_alias=AliasPath("meta", "hmac_verified"))


class Event(BaseModel):
    """A message's event. One of a conversation has only `event`, `account` and `conversation`."""

    event: str
    account: int = Field(
        validation_alias=AliasChoices(AliasPath("account", "id"), AliasPath("messages", 0, "account_id"))
    )
    conversation: Snapshot
    id: int
    content: str | None = None
    message_type: str | None = None
    private: bool | None = None
    sender: Party | None = None
    attachments: list[Any] | None = None
    content_attributes: _Attributes = {}
    additional_attributes: _Attributes = {}

    @property
    def thread(self) -> Thread:
        return Thread(self.account, self.conversation.id, self.conversation.channel or "")

    @property
    def contact(self) -> Party | None:
        return self.conversation.contact or (self.sender if self.message_type == "incoming" else None)

    @property
    def text(self) -> str:
        """Of an email, Chatwoot keeps the part above the history under the name `quoted`."""
        email = self.content_attributes.get("email")
        latest = _at(email, "text_content", "quoted") or _at(email, "html_content", "quoted")
        return safe_text((latest if latest and isinstance(latest, str) else self.content or "")[:MAX_STORED])

    @property
    def is_customers(self) -> bool:
        """An out-of-office reply is not, or two robots would write to each other."""
        return self._is_new("incoming") and not _at(self.content_attributes, "email", "auto_reply")

    @property
    def is_staffs(self) -> bool:
        """A reply that was typed in WhatsApp's or Instagram's own app comes as an echo, with no sender."""
        if "automation_rule_id" in self.content_attributes or "campaign_id" in self.additional_attributes:
            return False
        by_person = (self.sender and self.sender.type == "user") or self.content_attributes.get("external_echo")
        return self._is_new("outgoing") and bool(by_person)

    @property
    def pressed(self) -> str | None:
        """The id of the button that was chosen in Chatwoot's own widget."""
        value = _at(self.content_attributes, "submitted_values", 0, "value")
        return value if self.event == "message_updated" and isinstance(value, str) else None

    @property
    def has_bounced(self) -> bool:
        """Chatwoot took this reply, and WhatsApp or the like then refused it."""
        return self.message_type == "outgoing" and bool(self.content_attributes.get("external_error"))

    def _is_new(self, message_type: str) -> bool:
        return self.event == "message_created" and self.message_type == message_type and not self.private


def read_event(payload: dict[str, Any]) -> Event | None:
    """None for a kind that is about no conversation."""
    name = str(payload.get("event"))
    if name in ("message_created", "message_updated"):
        return Event.model_validate(payload)
    if name in ("conversation_opened", "conversation_resolved", "conversation_status_changed", "conversation_updated"):
        return Event.model_validate({**payload, "conversation": payload})
    return None


def _at(value: Any, *path: str | int) -> Any:
    try:
        for step in path:
            value = value[step]
    except (LookupError, TypeError):
        return None
    return value
