"""A change to a draft is a patch on the revision that its author saw. Patches to different parts merge."""

from collections.abc import Mapping, Sequence

from pydantic import BaseModel

from baton.features.articles.artifacts import Article, Evidence, Paragraph, Sentence
from baton.knowledge.support import Ground, Supported, could_rest_on
from baton.language.text import sentences, terms

# A paragraph goes by its id. The lists have an entry on each line.
FIELDS = ("title", "questions", "folder", "products", "regions")


class Patch(BaseModel, frozen=True):
    base: int
    changes: dict[str, str] = {}  # each part's new text; an empty paragraph is removed
    added: tuple[str, ...] = ()  # paragraphs for the end


def parts(article: Article) -> dict[str, str]:
    lists = {name: "\n".join(getattr(article, name)) for name in ("questions", "products", "regions")}
    return {"title": article.title, "folder": article.folder, **lists, **{p.id: p.text for p in article.paragraphs}}


def difference(base: int, article: Article, typed: Mapping[str, str], added: Sequence[str] = ()) -> Patch:
    """What was changed in a form that showed `article`."""
    before = parts(article)
    after = {name: _normal(name, text) for name, text in typed.items() if name in before}
    changes = {name: text for name, text in after.items() if text != _normal(name, before[name])}
    return Patch(base=base, changes=changes, added=tuple(filter(None, (_normal("", text) for text in added))))


def merge(
    patch: Patch, base: Article, head: Article, revision: int, evidence: Sequence[Evidence]
) -> tuple[Article, dict[str, str]]:
    """The draft as `revision`, and the changes that must wait for a person since `head` has other ones there."""
    was, now = parts(base), parts(head)
    changes = {name: text for name, text in patch.changes.items() if not _same(text, now.get(name, ""))}
    waiting = {name: text for name, text in changes.items() if now.get(name) != was.get(name)}
    clear = {name: text for name, text in changes.items() if name not in waiting}
    # A form that is sent twice adds its paragraph once.
    added = [text for text in patch.added if not any(_same(text, p.text) for p in head.paragraphs)]
    clear |= {f"p{revision}-{n}": text for n, text in enumerate(added, 1)}
    if not (merged := changed(head, clear, evidence)).paragraphs:
        removals = {name: text for name, text in clear.items() if name not in FIELDS}
        return changed(head, {n: t for n, t in clear.items() if n in FIELDS}, evidence), waiting | removals
    return merged, waiting


def changed(article: Article, changes: Mapping[str, str], evidence: Sequence[Evidence]) -> Article:
    """A paragraph that the article lacks goes at its end."""
    known = {sentence.text: sentence for sentence in article.sentences}
    paragraphs = {paragraph.id: paragraph for paragraph in article.paragraphs}
    fields: dict[str, object] = {}
    for name, text in changes.items():
        if name in FIELDS:
            fields[name] = text if name in ("title", "folder") else tuple(text.splitlines())
        else:
            tied = (known.get(sentence) or _tied(sentence, evidence) for sentence in sentences(text))
            paragraphs[name] = Paragraph(id=name, sentences=tuple(tied))
    return article.model_copy(update={**fields, "paragraphs": tuple(p for p in paragraphs.values() if p.sentences)})


def _tied(text: str, evidence: Sequence[Evidence]) -> Sentence:
    """The sentence, citing its likeliest sources if it could rest on them. Whether it does is for the review to say."""
    own = set(terms(text))
    shared = {each: len(own.intersection(terms(each.claim))) for each in evidence}
    most = max(shared.values(), default=0)
    likely = [each for each, count in shared.items() if count and 2 * count >= most]
    grounds = tuple(Ground(each.quote, asked=each.question) for each in likely)
    return Sentence(text=text, evidence=tuple(each.id for each in likely if could_rest_on(Supported(text, grounds))))


def _normal(name: str, text: str) -> str:
    lines = filter(None, (" ".join(line.split()) for line in text.splitlines()))
    return "\n".join(dict.fromkeys(lines)) if name in ("questions", "products", "regions") else " ".join(lines)


def _same(first: str, second: str) -> bool:
    return first.split() == second.split()
