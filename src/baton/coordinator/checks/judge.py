"""Turns a specialist's cards into what the customer may be told: verified, reconciled, and with their caveats."""

from dataclasses import dataclass
from itertools import islice

from baton.coordinator.checks.reconcile import Conflict, is_contested, reconcile, reconcile_with
from baton.coordinator.checks.verify import Quote, verify
from baton.coordinator.reply.record import CardRecord, Result, SetAside
from baton.coordinator.team import Team
from baton.knowledge.entries import Entry
from baton.knowledge.finding.disputes import is_flatly_contradicted
from baton.knowledge.finding.excerpts import excerpt
from baton.knowledge.finding.finder import Hit, Inquiry
from baton.knowledge.force import InHand
from baton.knowledge.passages.outline import has_steps
from baton.knowledge.thresholds import PROBABLY_THE_TOPIC, WORTH_OFFERING
from baton.language import lexicon
from baton.language.text import terms
from baton.specialists.outcomes import Card, Escalate, OrderCard, Resolved

MAX_RELATED = 3
_UNCERTAINTIES = {"needs_inspection": "needs inspection", "earlier_purchases": "earlier purchases may differ"}


@dataclass
class Judge:
    """Fills in one part's result. Its methods run models, so call them off the event loop."""

    result: Result
    inquiry: Inquiry
    team: Team

    def accept(self, resolved: Resolved) -> Escalate | None:
        """None if the part is answered. Otherwise why not: a conflict, or that no card passed."""
        entries = self._verified(resolved)
        has_only_orders = bool(resolved.cards) and not any(isinstance(card, Card) for card in resolved.cards)
        if not entries and not has_only_orders:
            return Escalate("no_evidence", "no card passed the checks")
        if isinstance(quotes := self._reconciled(entries), Conflict):
            return self._conflict(quotes)
        if isinstance(run := self._in_context(quotes), Conflict):
            return self._conflict(run)
        self._cite(run)
        if list(quotes)[:1] != entries[:1]:
            # What the specialist worked out for the order rests on a passage that has been set aside.
            resolved = Resolved(())
        self.result.record.cards += [self._order_card(card) for card in resolved.cards if isinstance(card, OrderCard)]
        self.result.cover, self.result.window = resolved.cover, resolved.window
        if quotes:
            self._note_stale(list(quotes))
            self._note_limits(list(quotes))
        return None

    def give_up(self, outcome: Escalate) -> Escalate:
        """Gathers what helps whoever takes over. What looked like no evidence may turn out to be a conflict."""
        staff = self.result.staff
        checked = [verify(card, self.inquiry.corpus, self.inquiry.view) for card in outcome.policy]
        staff.policy = [Quote.of(entry).record() for entry in checked if isinstance(entry, Entry)]
        staff.internal = [Quote.of(entry).record() for entry in self.inquiry.internal()]
        if outcome.reason != "no_evidence":
            return outcome
        hits = [hit for hit in self.inquiry.read_so_far() if hit.confidence >= WORTH_OFFERING]
        for hit in hits[:1]:
            if hit.confidence >= PROBABLY_THE_TOPIC and isinstance(
                verdict := reconcile(hit.entry, self.inquiry), Conflict
            ):
                return self._conflict(verdict)
        self.result.record.related = [Quote.of(entry).record() for entry in self._related(hits)]
        self._note_stale([])
        return outcome

    def _verified(self, resolved: Resolved) -> list[Entry]:
        """The passages of the cards that hold in the documents in force. The other cards are set aside."""
        checked = [verify(c, self.inquiry.corpus, self.inquiry.view) for c in resolved.cards if isinstance(c, Card)]
        self._set_aside([rejected for rejected in checked if isinstance(rejected, SetAside)])
        return list(dict.fromkeys(entry for entry in checked if isinstance(entry, Entry)))

    def _reconciled(self, entries: list[Entry]) -> dict[Entry, Quote] | Conflict:
        """Each passage, or the one that outranks it where two contradict each other."""
        quotes = {}
        for entry in entries:
            chosen = self.inquiry.chosen
            opposed = chosen.opposed if chosen and chosen.entry is entry else None
            verdict = reconcile_with(entry, opposed, self.inquiry) if opposed else reconcile(entry, self.inquiry)
            if isinstance(verdict, Conflict):
                return verdict
            self._set_aside(list(verdict.outranked))
            quotes[verdict.quote.entry] = verdict.quote
        return quotes

    def _cite(self, run: list[Quote]) -> None:
        """Makes the cards, and notes the last article that they quote, in which a follow-up may go on."""
        self.result.record.cards = [self._card(quote) for quote in run]
        if run:
            last = run[-1].entry.revision
            self.result.in_hand = InHand(last.document, tuple(q.entry.number for q in run if q.entry.revision is last))

    def _conflict(self, conflict: Conflict) -> Escalate:
        self.result.staff.conflicting = [side.record() for side in conflict.sides]
        return Escalate("conflict", " and ".join(side.entry.revision.title for side in conflict.sides) + " disagree")

    def _in_context(self, answering: dict[Entry, Quote]) -> list[Quote] | Conflict:
        """Each quote with the passages around it that the customer needs, less any that another document denies."""
        run = []
        most = self.result.part.max_quote
        for entry in dict.fromkeys(entry for anchor in answering for entry in excerpt(anchor, self.inquiry, most)):
            if entry in answering or not is_flatly_contradicted(entry, self.inquiry):
                run.append(answering.get(entry, Quote.of(entry)))
            elif has_steps(entry.passage):
                # Leaving a step out would be as wrong as quoting it.
                if isinstance(verdict := reconcile(entry, self.inquiry), Conflict):
                    return verdict
                run.append(verdict.quote)
        return run

    def _related(self, hits: list[Hit]) -> list[Entry]:
        """The likeliest passage of each of a few articles. Where few come close, of their other sections too."""
        entries = [hit.entry for hit in hits]
        by_article = {entry.revision: entry for entry in reversed(entries)}.values()
        by_section = {(entry.revision, entry.heading): entry for entry in reversed(entries)}.values()
        firsts = dict.fromkeys([*sorted(by_article, key=entries.index), *sorted(by_section, key=entries.index)])
        return list(islice((entry for entry in firsts if not is_contested(entry, self.inquiry)), MAX_RELATED))

    def _card(self, quote: Quote) -> CardRecord:
        notes = ["needs_inspection"] if lexicon.search("answers.needs_inspection", quote.text) else []
        if quote.entry.revision.applies_by == "purchase_date" and not self.inquiry.scope.purchased:
            notes.append("earlier_purchases")
        self.result.notes += [note for note in notes if note not in self.result.notes]
        return quote.record("; ".join(_UNCERTAINTIES[note] for note in notes) or None)

    def _order_card(self, card: OrderCard) -> CardRecord:
        text = self.team.phrases.in_language(self.inquiry.scope.language).order(card, self.inquiry.corpus.catalogue)
        return CardRecord(claim=text, quote=text, document="orders", version="current", section=card.order.id)

    def _note_stale(self, cited: list[Entry]) -> None:
        for entry in self.inquiry.stale():
            revision, why = entry.revision, self.inquiry.view.standings[entry.revision].why_not or ""
            self._set_aside([SetAside(document=revision.document, version=revision.version, why=why)])
            # An earlier version of the cited document goes without saying.
            other = cited and all(revision.document != ours.revision.document for ours in cited)
            worth_noting = other and why == "expired" and "older_source" not in self.result.notes
            if (
                worth_noting
                and self._echoes(entry, cited)
                and self.inquiry.verdicts.on([(entry, entry.passage.text)])[0] > 0
            ):
                self.result.notes.append("older_source")

    def _echoes(self, old: Entry, cited: list[Entry]) -> bool:
        """Whether the question has a word that only the old passage has, so that the customer may have read it."""
        current = terms(" ".join(f"{entry.heading} {entry.passage.text}" for entry in cited))
        return bool(set(terms(self.inquiry.query.keywords)).intersection(terms(old.passage.text)).difference(current))

    def _note_limits(self, cited: list[Entry]) -> None:
        catalogue, scope = self.inquiry.corpus.catalogue, self.inquiry.scope
        standings = [self.inquiry.view.standing(entry) for entry in cited]
        for names, possible, covered in (
            (catalogue.products, scope.products, {code for where in standings for code in where.products}),
            (catalogue.regions, {scope.region} - {None}, {code for where in standings for code in where.regions}),
        ):
            if covered < (possible or names.codes):
                self.result.only_for += [names.labels.get(code, code) for code in sorted(covered)]

    def _set_aside(self, rejected: list[SetAside]) -> None:
        self.result.record.set_aside = list(dict.fromkeys([*self.result.record.set_aside, *rejected]))
