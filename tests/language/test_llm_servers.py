"""The ways in which OpenAI-compatible servers differ, each as a fake. Every one must give its pick."""

import asyncio
import json
from types import SimpleNamespace

import httpx
import pytest
from structlog.testing import CapturingLogger

from baton.language import llm as llm_module
from baton.language.llm import FAILURES_TO_OPEN, Allowance, Call, Llm, LlmFailedError
from support import Reply, completion

PICK = {"pick": "a"}
FIELDS = {"pick": ["a", "none"]}


def refusal(message, status=400):
    return Reply(status, {"error": {"message": message, "type": "invalid_request_error"}})


def thinking(tokens, shown_as=None):
    """The reply of a model that thinks for 1,000 tokens first."""
    reply = completion(PICK) if tokens > 1000 else completion("", finish_reason="length")
    reply["choices"][0]["message"] |= {shown_as: "Let me see."} if shown_as else {}
    return reply


def ollama(body):
    if body.get("reasoning_effort") == "none":
        return completion(PICK)
    return thinking(body["max_tokens"], "reasoning")  # it would ignore `max_completion_tokens`


def gemini_flash(body):
    return completion(PICK) if body.get("reasoning_effort") == "none" else thinking(body["max_tokens"])


def cannot_stop_thinking(body):
    return refusal("Budget 0 is invalid.") if body.get("reasoning_effort") == "none" else thinking(body["max_tokens"])


def openai_reasoning(body):
    if "max_tokens" in body:
        return refusal("Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
    if "temperature" in body:
        return refusal("Unsupported value: 'temperature' does not support 0 with this model.")
    if body.get("reasoning_effort") == "none":
        return refusal("Unsupported value: 'reasoning_effort' does not support 'none' with this model.")
    return thinking(body["max_completion_tokens"])


def knows_no_effort(body):
    return refusal("Extra inputs are not permitted", 422) if "reasoning_effort" in body else completion(PICK)


def deepseek(body):
    if body["response_format"] != {"type": "json_object"}:
        return refusal("This response_format type is unavailable now")
    return thinking(body["max_tokens"], "reasoning_content")


def dashscope(body):
    said = any("json" in message["content"] for message in body["messages"])
    return completion(PICK) if said else refusal("'messages' must contain the word 'json' in some form")


def fenced(body):
    return (
        refusal("Unknown: response_format") if "response_format" in body else completion('```json\n{"pick":"a"}\n```')
    )


def thinks_in_the_text(body):
    return completion(f'<think>Is it {{"pick": "none"}}? No.</think>\n{json.dumps(PICK)}')


@pytest.fixture
async def llm(fake_server):
    """Its `server` is the fake."""
    server = fake_server(lambda _: completion(PICK))
    async with httpx.AsyncClient() as client:
        llm = Llm(client, server.url, "small", "sk-secret")
        llm.server = server
        yield llm


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=1000.0)
    monkeypatch.setattr(llm_module, "time", SimpleNamespace(monotonic=lambda: clock.now))
    return clock


async def ask(llm):
    return await Allowance(llm, float("inf")).choose("test", "Pick.", {}, FIELDS)


async def test_every_kind_of_server_gives_its_pick_and_then_needs_one_request_a_call(llm):
    kinds = [ollama, gemini_flash, cannot_stop_thinking, openai_reasoning, knows_no_effort, deepseek, dashscope]
    for kind in (*kinds, fenced, thinks_in_the_text):
        model, requests = Llm(llm.client, llm.url, "small"), llm.server.requests
        llm.server.answer = lambda request, kind=kind: kind(request.json)
        assert await asyncio.gather(ask(model), ask(model)) == [PICK] * 2, kind
        requests.clear()
        assert (await ask(model), len(requests)) == (PICK, 1), kind
        if kind in (ollama, gemini_flash):
            assert requests[0].json["reasoning_effort"] == "none"


async def test_rambling_and_errors_about_something_else_teach_nothing(llm):
    await ask(llm)
    for reply in (completion("la " * 400, finish_reason="length"), refusal("'max_tokens' exceeds the context")):
        llm.server.answer = lambda _, reply=reply: reply
        assert await ask(llm) is None
    await ask(llm)
    assert [request.body for request in llm.server.requests] == [llm.server.requests[0].body] * 4


async def test_the_extra_body_adds_replaces_and_removes(llm):
    llm.extra_body = {"enable_thinking": False, "max_tokens": 50, "temperature": None}
    await ask(llm)
    body = llm.server.requests[0].json
    assert (body["enable_thinking"], body["max_tokens"], "temperature" in body) == (False, 50, False)


async def test_the_server_s_words_are_in_the_error_without_the_key_and_are_not_stored(llm):
    llm.server.answer = lambda _: refusal("Incorrect API key: sk-secret", 401)
    with pytest.raises(LlmFailedError, match=r"HTTP 401.*Incorrect API key: …"):
        await llm.choose(call := Call("test"), "Pick.", {}, FIELDS, 60)
    assert call.failure == "HTTP 401"


async def test_the_breaker_opens_after_failures_in_a_row_says_so_and_closes_later(llm, clock, monkeypatch):
    log = CapturingLogger()
    monkeypatch.setattr("structlog.get_logger", lambda: log)
    llm.server.answer = lambda _: Reply(500)
    assert [await ask(llm) for _ in range(10)] == [None] * 10
    assert len(llm.server.requests) == FAILURES_TO_OPEN
    llm.server.answer, clock.now = lambda _: completion(PICK), clock.now + 3600
    assert await ask(llm) == PICK
    assert [call.args for call in log.calls] == [("llm_paused",), ("llm_resumed",)]
    assert log.calls[0].kwargs["cause"] == "HTTP 500"


async def test_no_call_starts_that_cannot_finish_until_the_model_may_have_recovered(llm, clock):
    async def asked(**options):
        allowance = Allowance(llm, clock.now + 25, reply_by=clock.now + 3.4)
        return await allowance.choose("test", "Pick.", {}, FIELDS, **options) is not None

    llm.pace.note(3.6)
    assert [await asked(holds_up=True), await asked()] == [False, True]
    clock.now += 3600
    llm.pace.note(28)
    assert [await asked(holds_up=True), await asked(), len(llm.server.requests)] == [False, False, 1]
    clock.now += 3600
    assert [await asked(holds_up=True), await asked(), await asked(holds_up=True)] == [False, True, True]
