"""Writes the draft from the findings alone, and revises it. Every sentence is tied to its evidence."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from baton.coordinator.private.personal import Personal, shared_words
from baton.features.articles.artifacts import Article, Evidence, Findings, Issue, Paragraph, Sentence
from baton.features.articles.replies import is_bare, leans_back
from baton.knowledge.passages import MAX_PARAGRAPH
from baton.knowledge.passages.injection import addresses_the_bot
from baton.language import lexicon
from baton.language.llm import MAX_FREE_TEXT, Allowance
from baton.language.text import fold, language_of, sentences, shorten, words, written_in
from baton.routing.split import asks

MAX_QUESTIONS = 6
_MAX_SENTENCES = 12
_MAX_TITLE = 120
# Taking a sentence out cures these. Whether a draft or a document is right is for a person to say.
_REMOVABLE = ("personal_data", "one_off", "internal", "addressed_to_bot", "no_placeholder", "size")
_POLISH = (
    "You word a shop's help article. Give `title`: the customers' question, as one short, general question. Give each "
    "numbered sentence again so that it can be read without the question, adding no fact and dropping no condition. "
    f"Keep to the language given. Keep each under {MAX_FREE_TEXT - 20} characters."
)


@dataclass(frozen=True)
class Writer:
    findings: Findings
    personal: Personal
    known: Collection[str]  # what the tickets tell of their people

    def draft(self, document: str) -> Article | None:
        """None if nothing of the answer is left once the personal details have gone."""
        findings, topics = self.findings, shared_words(self.findings.questions)
        cited = [each for each in findings.evidence if each.id in findings.answer]
        general = {each: self._general(each, topics) for each in cited}
        said = [Sentence(text=text or each.claim, evidence=(each.id,)) for each, text in general.items()]
        if not (kept := _without(said, {each.claim for each in cited if not general[each]})[:_MAX_SENTENCES]):
            return None
        asked = [self._question(question, topics) for question in findings.questions]
        questions = list({fold(question): question for question in asked if question}.values())
        # "Yes" is true only of the very question that it answered, which is the first.
        depends = is_bare(kept[0].text) or leans_back(kept[0].text)
        if not (fitting := list(filter(None, asked[:1] if depends else questions))) and len(words(kept[0].text)) < 3:
            return None
        title = min(fitting, key=self._awkwardness, default=shorten(kept[0].text, _MAX_TITLE))
        return Article(
            document=document,
            title=title,
            questions=tuple(question for question in questions if fold(question) != fold(title))[:MAX_QUESTIONS],
            paragraphs=_paragraphs(kept),
            **{name: getattr(findings, name) for name in ("folder", "products", "regions", "language", "replaces")},
            rests_on=findings.rests_on,
        )

    async def polished(self, article: Article, llm: Allowance) -> Article:
        """The LLM may word the title, and sentences that lean on the question. The review reads them like any other."""
        first = article.sentences[0]
        loose = {"sentence_1": first} if is_bare(first.text) or leans_back(first.text) else {}
        data = {
            "language": article.language,
            "questions": [article.title, *article.questions],
            "answer": " ".join(sentence.text for sentence in article.sentences),
            **{name: sentence.text for name, sentence in loose.items()},
        }
        worded = await llm.choose("write", _POLISH, data, dict.fromkeys(["title", *loose]), share=0.8) or {}
        usable = {name: " ".join(text.split()) for name, text in worded.items() if self._is_usable(text, article)}
        if loose and "sentence_1" in usable:
            article = _replaced(
                article, [first.model_copy(update={"text": usable["sentence_1"]}), *article.sentences[1:]]
            )
        # No check can tell whether a new title still fits a bare "yes".
        if "title" in usable and not loose:
            asked = (q for q in (article.title, *article.questions) if fold(q) != fold(usable["title"]))
            article = article.model_copy(update={"title": usable["title"], "questions": tuple(asked)})
        return article

    async def with_suggestions(self, article: Article, llm: Allowance) -> Article:
        """The draft keeps its words, and the LLM's stand beside them."""
        worded = await self.polished(article, llm)
        pairs = ((worded.title, article.title), (worded.sentences[0].text, article.sentences[0].text))
        return article.model_copy(update={"suggested": tuple(new for new, old in pairs if new != old)})

    def revised(self, article: Article, issues: Sequence[Issue]) -> Article:
        """Goes back to the evidence's own words, or takes out what is at fault. The same article if neither helps."""
        faulted = {issue.sentence for issue in issues}
        removable = {issue.sentence for issue in issues if issue.criterion in _REMOVABLE}
        plain = self.draft(article.document) or article
        own_words = {sentence.evidence: sentence for sentence in plain.sentences}
        restored = [own_words.get(s.evidence, s) if s.text in faulted else s for s in article.sentences]
        # The first sentence is the answer itself, and what is left would pass for it.
        kept = _without(restored, removable)
        if kept[:1] != restored[:1]:
            kept = restored
        headings = [text for text in (article.title, *article.questions) if text not in removable]
        if not headings or (article.title in removable and is_bare(kept[0].text)):
            headings = [article.title, *headings]
        return _replaced(article, kept).model_copy(update={"title": headings[0], "questions": tuple(headings[1:])})

    def _general(self, evidence: Evidence, topics: Collection[str]) -> str:
        """The claim as it could be said to any customer. Empty if it could not."""
        if evidence.document:
            return evidence.claim
        one_case = lexicon.search("articles.one_case", evidence.claim)
        return "" if one_case else self.personal.remove(evidence.claim, self.known, topics)

    def _question(self, typed: str, topics: Collection[str]) -> str:
        """Without the customer's own story, where that has sentences of its own."""
        pieces = sentences(self.personal.remove_from_question(typed, self.known, topics))
        asking = [piece for piece in pieces if asks(piece) or piece.endswith(("?", "？"))]
        text = " ".join(asking if len(words(" ".join(asking))) > 1 else pieces)
        if not words(text) or len(text) > _MAX_TITLE or addresses_the_bot(text):
            return ""
        text = lexicon.pattern("articles.needs_capital").sub(lambda found: found[0].upper(), text)
        return text.rstrip(" .!?。！？") + written_in(text).question_mark if asking else text

    def _awkwardness(self, question: str) -> tuple[bool, bool, bool, int]:
        foreign = language_of(question) != self.findings.language
        own_story = bool(lexicon.search("articles.own_story", question))
        return foreign, not question.endswith(("?", "？")), own_story, abs(len(question) - 35)

    def _is_usable(self, text: str, article: Article) -> bool:
        cut_short = len(text) >= MAX_FREE_TEXT
        found = self.personal.find(text, self.known, shared_words(self.findings.questions))
        return language_of(text) == article.language and not (cut_short or found or addresses_the_bot(text))


def _without(said: Sequence[Sentence], gone: Collection[str | None]) -> list[Sentence]:
    """With a removed sentence go those that lean on it, and the one before it if it was that one's condition."""
    kept: list[Sentence] = []
    orphaned = False
    for sentence in said:
        is_condition = leans_back(sentence.text) and lexicon.search("articles.limits", sentence.text)
        if sentence.text in gone and not orphaned and is_condition:
            del kept[-1:]
        orphaned = sentence.text in gone or (orphaned and leans_back(sentence.text))
        kept += [] if orphaned else [sentence]
    return kept


def _paragraphs(said: Sequence[Sentence]) -> tuple[Paragraph, ...]:
    """As few as can be quoted whole, so that an answer comes with its conditions."""
    groups: list[list[Sentence]] = []
    for sentence in said:
        full = not groups or sum(len(each.text) + 1 for each in (*groups[-1], sentence)) > MAX_PARAGRAPH
        if full and not (groups and leans_back(sentence.text)):
            groups.append([])
        groups[-1].append(sentence)
    return tuple(Paragraph(id=f"p{n}", sentences=tuple(group)) for n, group in enumerate(groups, 1))


def _replaced(article: Article, said: Sequence[Sentence]) -> Article:
    return article.model_copy(update={"paragraphs": _paragraphs(said)})
