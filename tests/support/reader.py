"""A reader whose verdicts the test gives, for tests that are not about the models' judgement."""

from dataclasses import dataclass, field

from baton.language.models import WindowVerdict

YES, NO = 9.0, -11.0  # log-odds, about as far as the models ever go


@dataclass(frozen=True)
class ScriptedReader:
    """With `{"warranty": "24 months"}`, a question with the first words is answered by a text with the second.

    No other text answers anything. The search, and the confidence that is worked out from the verdicts, are real.
    """

    answers: dict[str, str] = field(default_factory=dict)

    def passages(self, family, question, texts):
        wanted = [answer for asked, answer in self.answers.items() if asked.casefold() in question.casefold()]
        return [YES if any(answer in text for answer in wanted) else NO for text in texts]

    def windows(self, question, windows):
        found = [self.passages("english", question, [f"{w.heading}: {text}" for text in w.passages]) for w in windows]
        return [WindowVerdict(max(verdicts), max(verdicts), verdicts) for verdicts in found]
