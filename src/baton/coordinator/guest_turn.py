"""A guest's share in a turn: an order's number and address, and then the code that was sent there."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace

from baton.coordinator.actions.replies import GoesOn
from baton.coordinator.reply.record import Result
from baton.coordinator.reply.wording import Wording
from baton.coordinator.state.guest_proof import CodeCheck, CodeTried, CodeWanted, Proof
from baton.coordinator.state.known_order import is_numbered, needs_order, unconfirmed
from baton.coordinator.state.memory import Memory
from baton.knowledge.catalogue import Catalogue
from baton.language import lexicon
from baton.language.clauses import clauses
from baton.language.order_numbers import CUED
from baton.language.text import words
from baton.routing.entities import find_entities
from baton.routing.intents import ORDER_INTENTS, TAKE_BACK
from baton.routing.parts import Part
from baton.routing.split import wants_something
from baton.specialists.orders import Guest, order_key

_MAX_ASIDES = 5
_MAX_NUMBER = 64  # characters
_LETTER = r"A-Za-z0-9\u00c0-\u024f"  # not \w, since Chinese is written up against an address with no space
_EMAIL = re.compile(rf"[{_LETTER}_][{_LETTER}_.+'-]{{0,63}}@(?:[{_LETTER}-]{{1,63}}\.){{1,8}}[{_LETTER}-]{{2,63}}")
_CODE = re.compile(r"(?<![A-Za-z0-9#])([0-9]{3})[ -]?([0-9]{3})(?![A-Za-z0-9])")
_WITH_A_DIGIT = re.compile(r"[A-Za-z-]*[0-9][A-Za-z0-9-]*")
_SHORT = 3  # words beside the number, in a message that is no more than a reply


@dataclass(frozen=True)
class Heard:
    """What a message adds to a proof."""

    proof: Proof
    reply: GoesOn | None = None  # None: the message is routed like any other
    wants_code: bool = False  # even if one has been asked for already
    tried: CodeTried | None = None

    def owner(self, before: str | None) -> str | None:
        """While the bot asks about another order, "refund it" must not be taken to mean the one that is open."""
        if self.tried and self.tried.opens:
            return self.tried.opens.key
        said_other = not self.proof.asides and any(part.facts.besides is not None for part in self.proof.waiting)
        return None if (self.proof.number or said_other) and Guest.of(before) else before

    def questions_among(self, parts: Sequence[Part]) -> list[Part]:
        """An address that follows a question about an order may have been split off as a part of its own."""
        others = [part for part in parts if not (self.proof.email and _only_gives(self.proof.email, part))]
        return others if any(map(needs_order, others)) else list(parts)


async def hear(text: str, memory: Memory, check: CodeCheck, catalogue: Catalogue, opened: Guest | None) -> Heard:
    """`opened` is the guest's order, if one is open already."""
    text = unicodedata.normalize("NFKC", text)
    # A part that ended late has asked the guest, but left no proof.
    proof = memory.proof or Proof(waiting=memory.waiting if memory.need == "sign_in" else ())
    if memory.draft and memory.draft.is_open:  # an action waits for a detail, which may be an address or a number
        return Heard(proof)
    email = found[0] if (found := _EMAIL.search(text)) else ""
    if not proof.waiting:
        return Heard(proof.model_copy(update={"email": email}))
    text = _EMAIL.sub(" ", text)
    if proof.has_code and not email and (code := _code_in(text, proof)):
        tried = await check(code[1] + code[2])
        waiting = _about(tried.opens.order, proof.waiting) if tried.opens else proof.waiting
        return Heard(proof, GoesOn(waiting, _besides(text, code[0])), tried=tried)
    return _hear_number_and_address(text, email, proof, catalogue, opened)


def _hear_number_and_address(text: str, email: str, proof: Proof, catalogue: Catalogue, opened: Guest | None) -> Heard:
    """For a message that gives no code, while a question waits for the proof."""
    number = _number_in(text, catalogue, is_asked_for=bool(email) or not (proof.has_code or proof.asides))
    is_new_question = _asks_about(number, text)
    if opened and number and is_numbered(opened.order, number):
        return Heard(Proof(), None if is_new_question else GoesOn(_about(opened.order, proof.waiting)))
    send_again = bool(email) or (proof.has_code and lexicon.search("orders.no_code", text) is not None)
    given = proof.model_copy(update={"number": number or proof.number, "email": email or proof.email})
    wants_code = send_again or order_key(given.number) != order_key(proof.number)
    if is_new_question:
        return Heard(given, wants_code=wants_code)
    if number or send_again or _is_mistyped(text, proof):
        return Heard(given, GoesOn(proof.waiting, _besides(text, number) if number or email else ""), wants_code)
    return Heard(proof)


def carried(
    heard: Heard, results: Sequence[Result], wording: Wording, memory: Memory
) -> tuple[Wording, Memory, CodeWanted | CodeTried | None]:
    """Once the turn's results are known. A part that would ask the guest to sign in asks for the proof's next step."""
    proof, phrase, wanted = _next_step(heard, results)
    asking = replace(wording, instead={**wording.instead, "need_sign_in": phrase})
    return asking, memory.model_copy(update={"proof": proof}), heard.tried or wanted


def _next_step(heard: Heard, results: Sequence[Result]) -> tuple[Proof | None, str, CodeWanted | None]:
    """The proof to remember, the phrase that asks for what it lacks, and any code to send."""
    opened = bool(heard.tried and heard.tried.opens)
    proof = Proof() if opened else heard.proof
    waiting = tuple(result.part for result in results if result.record.need == "sign_in")
    if not waiting:
        return _after_aside(proof, results), "need_order_and_email", None
    if heard.tried and not opened:
        again = proof.model_copy(update={"waiting": waiting, "asides": 0})
        return again, "code_spent" if heard.tried.is_spent else "code_wrong", None
    after = _proof_for(waiting, proof, is_reply=heard.reply is not None)
    if not after.has_code:
        return after, _phrase_for_missing(after), None
    if proof.has_code and not heard.wants_code and order_key(after.number) == order_key(proof.number):
        return after, "need_code", None
    return after, "code_sent", CodeWanted(after.number, after.email)


def _after_aside(proof: Proof, results: Sequence[Result]) -> Proof | None:
    """A proof that is under way outlasts a few turns about other things, unless its question is taken back."""
    is_taken_back = any(result.part.intent == TAKE_BACK for result in results)
    if not proof.waiting or is_taken_back or proof.asides >= _MAX_ASIDES:
        return None
    return proof.model_copy(update={"asides": proof.asides + 1})


def _proof_for(waiting: tuple[Part, ...], proof: Proof, *, is_reply: bool) -> Proof:
    """The number and the address to go on with. A new question's own order number replaces the one given before."""
    named = next((part.facts.order for part in waiting if part.facts.order and not part.facts.purchased), "")
    number = (proof.number or named) if is_reply else (named or proof.number)
    # In "change my address to a@b.example", the address is the new one, and not the one that the order has.
    is_detail = any(proof.email in part.request.fields.values() for part in waiting if part.request)
    email = "" if is_detail and not is_reply else proof.email
    return Proof(waiting=waiting, number=number[:_MAX_NUMBER], email=email, has_code=bool(number and email))


def _phrase_for_missing(proof: Proof) -> str:
    if proof.number:
        return "need_order_email"
    return "need_order_number" if proof.email else "need_order_and_email"


def _code_in(text: str, proof: Proof) -> re.Match[str] | None:
    """An order's number may have six digits too, and so may something that a question is about."""
    numbers = {order_key(proof.number), *(found[1] for found in CUED.finditer(text))}
    code = next((found for found in _CODE.finditer(text) if found[0] not in numbers), None)
    return code if code and not any(code[0] in each and _is_question(each) for each in clauses(text)) else None


def _number_in(text: str, catalogue: Catalogue, *, is_asked_for: bool) -> str:
    """In a reply to the bot's question, a number needs no words before it, and may be as short as 812."""
    said = find_entities(text := " ".join(word for word in text.split(" ") if "@" not in word), catalogue)
    if not is_asked_for:
        return said.order.code if said.order and CUED.search(text) else ""
    if mention := said.order or said.possible_order:
        return mention.code
    bare = [token for token in _WITH_A_DIGIT.findall(text) if not catalogue.products.code(token)]
    return bare[0] if len(bare) == 1 and len(words(text)) <= _SHORT + 1 and not wants_something(text) else ""


def _asks_about(number: str, text: str) -> bool:
    return bool(number) and any(number in clause and wants_something(clause) for clause in clauses(text))


def _is_mistyped(text: str, proof: Proof) -> bool:
    """A code with a digit too many or too few, or half an address. The bot then asks again."""
    return bool(re.fullmatch(r"[0-9 -]+", text)) if proof.has_code else "@" in text and not wants_something(text)


def _only_gives(email: str, part: Part) -> bool:
    is_request = part.is_action or part.intent in ORDER_INTENTS or wants_something(part.question.replace(email, ""))
    return email in part.question and not is_request


def _besides(text: str, given: str) -> str:
    """Any further question that comes with a reply."""
    return " ".join(each for each in clauses(text) if not (given and given in each) and _is_question(each))


def _is_question(clause: str) -> bool:
    """One such as "Can you check?" or "Is it 123456?" asks for nothing new."""
    return wants_something(clause) and len([word for word in words(clause) if not word.isdigit()]) > 1


def _about(order: str, waiting: Sequence[Part]) -> tuple[Part, ...]:
    """The questions, now about the order that is open. If they name several orders, each keeps its own."""
    several = len({part.facts.order for part in waiting} - {None}) > 1
    return tuple(
        part
        if several and part.facts.order
        else replace(part, facts=replace(unconfirmed(part.facts), order=order), routed_by="context")
        for part in waiting
    )
