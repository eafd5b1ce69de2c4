"""Finds and removes personal details, so that none reaches an article or an LLM.

Analytics hides every word that the shop does not use. An article or a question has to say new things, so here only
what is recognised goes. The shop's vocabulary tells what is not personal: its products, places and own contact details.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple, cast

from baton.coordinator.private.masking import MASK, SPELT_NUMBER, Masker, given_away_words, masker_for
from baton.coordinator.reply.wording import Phrases
from baton.coordinator.team import Team
from baton.knowledge.catalogue import Catalogue
from baton.knowledge.corpus import Corpus
from baton.language import lexicon
from baton.language.currencies import SIGNS
from baton.language.languages import STANDING, beyond_standing, while_listed
from baton.language.names import GREETING, PROPER, SIGNATURE, cued_names, likely_names, may_be_a_name
from baton.language.text import fold, has_unspaced, sentences, stem

Kind = Literal["name", "email", "phone", "address", "number", "link"]
_CODE = r"(?=[a-z-]{0,8}\d)[a-z0-9][a-z0-9-]{2,40}(?<!-)"
_NO_UNIT = rf"(?![a-z0-9]|[.,:]\d| ?[%°]|{lexicon.either('personal.unit')})"
_NOT_A_STANDARD = r"(?!(?:EN|ISO|IEC|BS|DIN|UL|GB|AS|INR|ICR)-?\d)"
_POSTCODE = r"[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}|[A-Z]\d[A-Z] \d[A-Z]\d|[A-Z]\d[\dW] (?=\d*[A-Z])(?=[A-Z]*\d)[A-Z\d]{4}"
_NOT_A_PHONE = re.compile(
    r"\d{4}([-.])\d\d?\1\d\d?|\d\d?([-.])\d\d?\2\d{4}|[1-9]\d{0,2}(?: 000)+|\d+\.\d+(?: ?- ?\d+\.\d+)?"
    r"|[1-9]\d*0 ?- ?[1-9]\d*0|20\d\d ?- ?20\d\d"
    r"|(?:1[ -]?(?:[38]00|8([3-8])\3)|\(?0?800|400)[ )-].*"  # no person has a freephone number
)
# The words that give a number or an address as the shop's own, and whatever else of the address comes before it.
_OURS = lexicon.compiled(rf"{lexicon.either('personal.ours')}(?:[A-Z\d(+][\w'’./()-]*,? )*$")
_TOWN = lexicon.compiled(rf"^(?:,? {lexicon.either('personal.before_town')}?[A-Z][\w'’-]*)*")
_SPOKEN_TO = lexicon.compiled(f", (?!{lexicon.either('personal.describes')})")
_CLAUSE = re.compile(r"(?<=[，；])|(?<=[,;] )")


def _lines(name: str) -> list[str]:
    """Only ASCII counts as letters, so that a word ends where Chinese begins. Other languages need their own."""
    others = lexicon.patterns(name, beyond_standing())
    return [*lexicon.patterns(name, STANDING), *(f"(?u:{line})" for line in others)]


@while_listed
def _patterns() -> list[tuple[Kind, re.Pattern[str]]]:
    sources = (
        ("email", r"(?i)(?<![\w.+-])[\w.+-]+ ?(?:[@＠]|[(\[]at[)\]]) ?[\w-]+(?:\.[\w-]+)+"),
        *(("email", f"(?i){line}") for line in _lines("personal.spelt_email")),
        ("link", r"(?i)(?<![\w.])@[a-z]\w{2,}|https?://[!-~]*?[/=](?=[a-z-]{0,20}\d)(?:[\w-]*?\d{5}|\w{12})[!-~]*\w?"),
        *(("link", f"(?i){line}") for line in _lines("personal.handle")),
        *(("number", f"(?i)(?:{cue})(?P<it>{_CODE}){_NO_UNIT}") for cue in _lines("personal.before_code")),
        *(("number", f"(?i){line}") for line in _lines("personal.number")),
        ("number", r"\b[A-Z]{2}\d\d(?: ?[A-Z0-9]{4}){3,7}"),
        ("phone", rf"(?<![\w{SIGNS}.,-])(?:\+|\()?\d(?:[ .()-]{{0,2}}\d){{6,17}}(?![\w%]|[.,]\d)"),
        ("number", rf"(?<![\w-]){_NOT_A_STANDARD}(?=[A-Z0-9-]{{0,20}}[A-Z])[A-Z0-9-]{{0,20}}\d{{5}}[A-Z0-9-]*"),
        ("number", r"\b(?=(?:[A-Z]*\d){7})(?=\d*[A-Z])[A-Z0-9]{10,40}\b"),
        *(("address", line) for line in _lines("personal.address")),
        ("address", rf"\b(?:{_POSTCODE})\b"),
    )  # fmt: skip
    return [(cast(Kind, kind), lexicon.compiled(source, re.ASCII)) for kind, source in sources]


class Detail(NamedTuple):
    start: int
    end: int
    kind: Kind
    text: str


@dataclass(frozen=True)
class Personal:
    """In each method, `known` is what the tickets tell of their people: names, addresses, order numbers and the like.

    `topics` are words that several customers used, such as a brand that they all ask about. They are taken for a
    name only where a title or a greeting says so.
    """

    catalogue: Catalogue
    vocabulary: Masker
    published: str  # the public documents, with nothing but letters, digits and `@`
    proper: frozenset[str]  # their capitalised words
    domains: frozenset[str]  # of their email addresses and links
    shop: str

    def find(self, text: str, known: Collection[str] = (), topics: Collection[str] = ()) -> list[Detail]:
        """In order, and none within another."""
        ours = [*self.catalogue.products.find(text), *self.catalogue.regions.find(text)]
        found: list[Detail] = []
        for start, end, kind in sorted(self._spans(text, known, topics), key=lambda span: (span[0], -span[1])):
            if any(mention.start <= start and end <= mention.end for mention in ours):
                continue
            if found and start < found[-1].end:
                start, end, kind = found[-1].start, max(end, found[-1].end), found.pop().kind
            found.append(Detail(start, end, kind, text[start:end].strip()))
        return found

    def remove(self, text: str, known: Collection[str] = (), topics: Collection[str] = ()) -> str:
        """A reply without its greeting, its signature and each sentence that has a detail.

        The whole sentence goes, since "For order 1042 we waive the fee" would be a policy without its first words.
        """
        text = SIGNATURE.sub("", GREETING.sub("", text))
        kept = [_unaddressed(sentence, self.find(sentence, known, topics)) for sentence in sentences(text)]
        left = _joined([sentence for sentence in kept if not self.find(sentence, known, topics)])
        # Pieces that were harmless apart may make a detail together.
        while details := self.find(left, known, topics):
            left = (left[: details[0].start] + left[details[0].end :]).strip()
        return left

    def remove_from_question(self, text: str, known: Collection[str] = (), topics: Collection[str] = ()) -> str:
        """A question claims nothing, so only the clauses with a detail go. It may come back empty."""
        clauses = (_CLAUSE.split(sentence) for sentence in sentences(SIGNATURE.sub("", GREETING.sub("", text))))
        kept = ["".join(c for c in each if not self.find(c, known, topics)).strip(" ,;，；") for each in clauses]
        return "" if self.find(left := _joined(kept), known, topics) else left

    def hide(self, text: str, known: Collection[str] = (), topics: Collection[str] = ()) -> str:
        """With a mask in place of each detail."""
        for detail in reversed(self.find(text, known, topics)):
            text = (
                text[: detail.start] + text[detail.start : detail.end].replace(detail.text, MASK) + text[detail.end :]
            )
        return text

    def hide_in_message(self, text: str, message: str, known: Collection[str] = ()) -> str:
        """For a text that was made from a customer's message, and may have been cut in the middle of a detail."""
        whole = message if text in message else f"{message}\n\n{text}"
        # Customers also give their name with no capital, or a password.
        known = [*known, *(word for word in given_away_words(whole) if not self._is_shop_word(word))]
        details = self.find(message, known)
        if (offset := message.find(text)) < 0:
            return self.hide(text, [*known, *(word for each in details for word in re.findall(r"\w+", each.text))])
        for start, end, _, _ in reversed(details):
            if start < offset + len(text) and end > offset:
                text = f"{text[: max(0, start - offset)]}{MASK}{text[end - offset :]}"
        return text

    def _is_shop_word(self, word: str) -> bool:
        return stem(fold(word)) in self.vocabulary.in_lower_case or fold(word) in self.vocabulary.names

    def is_published(self, text: str) -> bool:
        return _bare(text) in self.published

    def _spans(self, text: str, known: Collection[str], topics: Collection[str]) -> Iterator[tuple[int, int, Kind]]:
        def ordinary(word: str, opens_sentence: bool) -> bool:
            everyday = opens_sentence and stem(fold(word)) in self.vocabulary.known
            return everyday or word in self.proper or fold(word) in topics or fold(word) in self.vocabulary.names

        premises: list[range] = []
        yield from ((*found.span(), "phone") for found in SPELT_NUMBER.finditer(text))
        for kind, pattern in _patterns():
            for found in pattern.finditer(text):
                start, end = found.span(found.lastgroup or 0)
                if kind in ("phone", "address") and _given_as_ours(text, start, end):
                    premises += [range(start, end + len(_TOWN.findall(text[end:])[0]))] if kind == "address" else []
                elif not self._is_public(kind, text[start:end]):
                    yield start, end, kind
        # Streets and towns are often named after people.
        likely = (span for span in likely_names(text, ordinary) if not any(span[0] in each for each in premises))
        yield from ((*span, "name") for span in (*cued_names(text), *likely))
        for value in known:
            yield from self._known(text, value.strip())

    def _is_public(self, kind: Kind, detail: str) -> bool:
        bare = _bare(detail)
        if kind == "phone":
            return bool(_NOT_A_PHONE.fullmatch(detail)) or bare[-8:] in self.published
        if kind == "email":
            local, _, domain = fold(detail).partition("@")
            own = any(f".{host}".endswith(f".{domain}") for host in self.domains if "." in domain)
            own = own or self.shop in _bare(domain)
            return f"<{bare}>" in self.published or (own and self._is_a_role(local))
        if kind == "number":
            return len(re.findall(r"\d", detail)) < 3 or (not bare.isdigit() and bare in self.published)
        return (bare[-7:] if has_unspaced(bare) else bare) in self.published or (
            kind == "link" and bare[1:] == self.shop
        )

    def _is_a_role(self, mailbox: str) -> bool:
        """A desk's mailbox is made of common words, and a person's of names and initials."""
        words = re.split("[._-]", mailbox)
        return bool(lexicon.pattern("personal.role").fullmatch(mailbox)) or not any(
            may_be_a_name(word, stem(word) in self.vocabulary.known) for word in words
        )

    def _known(self, text: str, value: str) -> Iterator[tuple[int, int, Kind]]:
        kind: Kind = "email" if "@" in value[1:] else "number" if re.search(r"\d", value) else "name"
        if kind == "email" and self._is_public(kind, value):
            return
        for word in {value, *(value.split() if kind == "name" else ())}:
            if len(word) < (2 if kind == "name" else 3) or (word != value and word in self.proper):
                continue
            everyday = word.isalpha() and not has_unspaced(word) and stem(fold(word)) in self.vocabulary.known
            for found in re.finditer(rf"(?i)(?<![a-z0-9]){re.escape(word)}(?![a-z0-9])", text):
                # Will and Brown are words too; a capital where no sentence begins is what tells.
                before, after = text[: found.start()].rstrip(" "), text[found.end() : found.end() + 1]
                if not everyday or (found[0].istitle() and (before[-1:] not in ".!?\n" or after == ",")):
                    yield *found.span(), kind


def personal_for(team: Team) -> Personal:
    return _personal(team.corpus, team.phrases, team.name)


def shared_words(questions: Collection[str]) -> set[str]:
    """The `topics` of a gap: the words that are in two or more of its questions."""
    used = Counter(word for question in set(map(fold, questions)) for word in set(re.findall("[a-z]+", question)))
    return {word for word, times in used.items() if times > 1}


@lru_cache(maxsize=1)
def _personal(corpus: Corpus, phrases: Phrases, shop: str) -> Personal:
    public = (revision for revision in corpus.revisions if revision.audience == "public")
    text = "\n".join(passage.with_headings for r in public for passage in r.passages if passage.quotable)
    emails = _patterns()[0][1].findall(text)
    hosts = re.findall(r"(?:@|://(?:www\.)?)([a-z0-9-]+(?:\.[a-z0-9-]+)+)", fold(text))
    return Personal(
        corpus.catalogue,
        masker_for(corpus, phrases),
        _bare(text) + "".join(f"<{_bare(email)}>" for email in emails),
        frozenset(PROPER.findall(f"{shop} {text}")),
        frozenset(hosts),
        _bare(shop),
    )


def _given_as_ours(text: str, start: int, end: int) -> bool:
    before = text[max(0, start - 160) : start]
    return bool(_OURS.search(before) or lexicon.search("personal.ours_within", before[-8:] + text[start:end]))


def _bare(text: str) -> str:
    return re.sub(r"[^\w@]", "", fold(text))


def _unaddressed(sentence: str, details: list[Detail]) -> str:
    """Drops a name that only says who is spoken to, as in "Yes, Ann, we do"."""
    for start, end, kind, _ in reversed(details):
        before, after = sentence[:start], sentence[end:]
        if kind == "name" and before.endswith(", ") and (after in ("", ".", "!") or len(before.split()) <= 2):
            sentence = before[:-2] + after if after[:1] in ",.!" else sentence
        elif kind == "name" and not before and _SPOKEN_TO.match(after):
            sentence = after[2:]
    return sentence


def _joined(pieces: list[str]) -> str:
    spaced = (piece[0].upper() + piece[1:] + ("" if has_unspaced(piece[-2:]) else " ") for piece in pieces if piece)
    return "".join(spaced).strip()
