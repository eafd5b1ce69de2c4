"""Servers that call themselves OpenAI-compatible differ. A dialect is what one server has shown that it takes."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

REPLY_TOKENS, _WITH_THINKING = 400, 4096
_THOUGHTS = re.compile(r"\s*<think>.*?(?:</think>|\Z)", re.DOTALL)


@dataclass(frozen=True)
class Dialect:
    """Each tuple has the value to send first, and then those to try if the server refuses it."""

    limits: tuple[str, ...] = ("max_tokens", "max_completion_tokens")
    formats: tuple[str, ...] = ("json_schema", "json_object")
    temperatures: tuple[int, ...] = (0,)
    efforts: tuple[str, ...] | None = None  # None until the model is seen to think: many servers refuse it
    effort_taken: bool = False
    tokens: int = REPLY_TOKENS

    def options(self, schema: Mapping[str, Any]) -> dict[str, Any]:
        options: dict[str, Any] = dict.fromkeys(self.limits[:1], self.tokens)
        if self.temperatures:
            options["temperature"] = self.temperatures[0]
        if self.efforts:
            options["reasoning_effort"] = self.efforts[0]
        if self.formats:
            options["response_format"] = {"type": self.formats[0]}
        if "json_schema" in self.formats:
            options["response_format"]["json_schema"] = {"name": "choice", "strict": True, "schema": schema}
        return options

    def after_refusal(self, error: str) -> "Dialect | None":
        """None if the error is about nothing that could be left out."""
        if self.limits and self.limits[0] in error and "context" not in error:
            return replace(self, limits=self.limits[1:])
        if self.temperatures and "temperature" in error:
            return replace(self, temperatures=())
        if self.formats and ("response_format" in error or self.formats[0] in error):
            return replace(self, formats=self.formats[1:])
        # A model that cannot stop thinking says so in words of its own.
        if self.efforts and not self.effort_taken:
            return replace(self, efforts=self.efforts[1:])
        return None

    def after_reply(self, choice: Mapping[str, Any]) -> "Dialect":
        """Turns thinking off once it is seen. A model that thinks all the same gets the tokens to finish."""
        message = choice["message"]
        content = str(message.get("content") or "")
        # Some servers hide the thoughts. Then the tokens run out with hardly any text.
        starved = choice.get("finish_reason") == "length" and len(answer_in(content)) < self.tokens
        thought = starved or message.get("reasoning") or message.get("reasoning_content") or _THOUGHTS.match(content)
        if thought and self.efforts is None:
            return replace(self, efforts=("none", "low"))
        return replace(self, effort_taken=bool(self.efforts), tokens=_WITH_THINKING if starved else self.tokens)


def answer_in(content: str) -> str:
    """Without the thoughts before it, or a code fence around it."""
    answer = content[thoughts.end() :] if (thoughts := _THOUGHTS.match(content)) else content
    return answer.strip().removeprefix("```json").strip("`").strip()
