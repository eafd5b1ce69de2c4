"""A fake LLM's way through the test that Baton gives a model before it uses it."""

import json

from baton.features.llm.exam import QUESTIONS
from support.fakes import completion


def exam_answer(request):
    """The right reply, or None if the request is no question of the test."""
    asked = json.loads(request.json["messages"][-1]["content"]).get("question")
    return next((completion({"passage": right}) for _, question, right in QUESTIONS if question == asked), None)
