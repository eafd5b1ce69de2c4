from baton.coordinator.reply.record import CardRecord, Result
from baton.coordinator.state.memory import Memory, as_when_asked, remember
from baton.routing.parts import Facts, OpenQuestion, Part

RETURNS = Part("How long can I return it?", Facts(), "billing_question", "billing")
AS_RELEASED = {
    "waiting": [{"question": RETURNS.question, "facts": {}, "intent": "billing_question", "specialist": "billing"}],
    "need": "region",
    "options": ["EU", "US"],
}


def card(text):
    return CardRecord(claim=text, quote=text, document="manual", version="1", section="")


def answered(question, *quotes):
    result = Result.of(Part(question, Facts(), "product_question", "product"), "answered")
    result.record.cards = list(map(card, quotes))
    return result


def test_the_open_question_of_the_first_release_is_read_from_a_conversation_and_from_a_button():
    expected = OpenQuestion((RETURNS,), "region", ("EU", "US"))

    assert Memory.model_validate({"language": "en", **AS_RELEASED}).open_question == expected
    assert as_when_asked(Memory(), AS_RELEASED).open_question == expected
    assert Memory.model_validate({"waiting": [], "need": None, "options": []}).open_question is None


def test_an_opening_is_kept_until_a_question_comes():
    opener = Result.of(Part("My lamp is broken.", Facts(), "greeting", opens=True), "answered")

    told = remember(Memory(), [opener], "en", ())

    assert (told.opening, told.last) == ("My lamp is broken.", ())
    assert remember(told, [answered("It flickers", "Tighten the bulb.")], "en", ()).opening == ""


def test_the_memory_knows_the_latest_quotes_and_does_not_grow():
    memory, sizes = Memory(), []
    for number in range(100, 300):
        memory = remember(memory, [answered(f"Question {number}", f"Answer {number}")], "en", ())
        sizes.append(len(memory.model_dump_json()))

    assert sizes[60] == sizes[-1]
    assert (memory.has_quoted(card("Answer 290")), memory.has_quoted(card("Answer 100"))) == (True, False)
