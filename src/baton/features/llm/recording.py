"""An LLM's replies in a file, so that tests can be run again at no cost, or answered with no server at all."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from baton.knowledge.files import blamed_on, decode, read_bytes
from baton.knowledge.problems import BadFileError
from baton.language.llm import Call, Fields, Llm, LlmFailedError, messages_for
from baton.language.text import digest


class _Line(BaseModel):
    key: str
    reply: dict[str, Any] | str  # text, if that is how the model gave it


@dataclass
class Recording:
    """A key stands for a whole prompt, so a reply is never used for a prompt that has changed."""

    path: Path
    prompts_path: Path | None = None  # for those that it has no reply to. With it, no server is asked
    replies: dict[str, str] = field(default_factory=dict)
    unanswered: dict[str, dict[str, object]] = field(default_factory=dict)
    replayed: int = 0
    recorded: int = 0

    def __post_init__(self) -> None:
        for path in filter(None, (self.path, self.prompts_path)):
            with blamed_on(path):
                if not path.parent.is_dir():
                    raise BadFileError("its folder does not exist")
        with blamed_on(self.path):
            if self.prompts_path and self.prompts_path.resolve() == self.path.resolve():
                raise BadFileError("cannot hold both the replies and the prompts")
            text = decode(read_bytes(self.path)) if self.path.exists() else ""
            for number, line in enumerate(text.split("\n"), 1):
                try:
                    if line.strip():
                        key, reply = dict(_Line.model_validate_json(line)).values()
                        self.replies[key] = reply if isinstance(reply, str) else json.dumps(reply)
                except ValidationError:
                    raise BadFileError("each line must be a JSON object with `key` and `reply`", number) from None
        self._gap = "\n" if text and not text.endswith("\n") else ""

    def add(self, key: str, reply: str) -> None:
        """It is written at once, since it has been paid for."""
        with self.path.open("a", encoding="utf-8") as file:
            file.write(f"{self._gap}{json.dumps({'key': key, 'reply': reply})}\n")
        self.replies[key], self._gap = reply, ""
        self.recorded += 1

    def finish(self) -> str:
        """Writes out the unanswered prompts, and says what the run used."""
        missing = [{"key": key, **prompt} for key, prompt in self.unanswered.items() if key not in self.replies]
        if self.prompts_path:
            self.prompts_path.write_text("".join(f"{json.dumps(p, ensure_ascii=False)}\n" for p in missing), "utf-8")
        counts = f"LLM replies: {self.replayed} replayed, {self.recorded} recorded, {len(missing)} missing"
        where = f"; their prompts are in {self.prompts_path}" if self.prompts_path else ""
        return f"{counts}. Those turns went without the LLM{where}" if missing else counts


@dataclass(kw_only=True)
class RecordedLlm(Llm):
    """Replies from the recording if it can, and otherwise from the server, if it has a `url`."""

    recording: Recording
    patient: bool = True

    async def _complete(self, call: Call, instructions: str, data: object, fields: Fields) -> str:
        recording = self.recording
        system, user = (message["content"] for message in messages_for(instructions, data, fields))
        if (key := digest(system, user)[:16]) in recording.replies:
            recording.replayed += 1
            return recording.replies[key]
        recording.unanswered[key] = {"instructions": system, "input": data}
        if not self.url:
            call.failure = "no recorded reply"
            raise LlmFailedError(call.failure)
        recording.add(key, reply := await super()._complete(call, instructions, data, fields))
        return reply

    def _count_failure(self, cause: str) -> None:
        """A pause after failures would make the result depend on the machine's speed."""
