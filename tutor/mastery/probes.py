"""Traps that are dealt to find out whether the trainee holds a misconception."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Self

from tutor.drills.generate import deal_trap
from tutor.drills.misconceptions import MISCONCEPTIONS
from tutor.drills.question import Question, Shape
from tutor.drills.room import Room
from tutor.drills.variety import is_fresh
from tutor.mastery.record import Record

# A trap for the first can be dealt so that it tries the others too, which spares the trainee a question on each.
TRIED_WITH = {
    "wrong-suit-order": ("suits-ignored", "ace-low"),
    "wrong-tie-break": ("draws-count",),
    "second-best-board": ("highest-card-leads",),
    "partial-bring-in-lowers-bet": ("raise-on-top-of-bring-in", "ante-counts"),
    "two-are-never-capped": ("whole-bet-again",),
    "only-full-bets-count": ("small-bets-on-fifth",),
    "spread-raise-doubles": ("spread-raise-by-the-least", "spread-most-is-a-total", "no-check-raise"),
    "side-pots-ignored": ("first-seat-shows-first",),
    "pushed-unraked": ("odd-chip-by-seat",),
    "rake-on-uncalled": ("rake-rounded-up", "rake-only-at-showdown"),
    "rake-each-pot-apart": ("rake-past-the-cap",),
    "every-cut-is-five": ("colours-ignored", "stack-of-twenty-five"),
}
# How many traps are dealt in search of one that tries them all, and to pick the most telling from.
_DEALS_TO_TRY_ALL, _CANDIDATES = 60, 6
# Among fewer seats than this, a guess too often passes for knowing.
_ENOUGH_SEATS = 4


@dataclass
class Prober:
    """Gives None where there is nothing to find out, or no new way to ask it."""

    record: Record
    slugs: Collection[str]  # the misconceptions that may be probed
    deal: Callable[[str, int], Iterator[Question]]  # up to so many traps for one of them
    asked: Sequence[str]  # the wordings that this sitting has used

    @classmethod
    def in_rooms(cls, record: Record, rooms: Mapping[str, Room], asked: Sequence[str], rng: Random) -> Self:
        """`rooms` says where each misconception's traps are dealt."""

        def deal(slug: str, deals: int) -> Iterator[Question]:
            return (deal_trap(rng, rooms[slug], slug) for _ in range(deals))

        return cls(record, rooms, deal, asked)

    def untried(self) -> list[str]:
        """Those that need a trap of their own."""
        return _without_the_spared([slug for slug in self.slugs if not self._tries(slug)])

    def in_doubt(self) -> list[str]:
        """On a rule that was missed, where carelessness may have hidden it: it was tried once, or has caught them."""
        missed = (slug for slug in self.slugs if self.record.skill(MISCONCEPTIONS[slug].rule).missed)
        tried = {slug: self.record.traps[slug] for slug in missed if self._tries(slug)}
        caught = [slug for slug, history in tried.items() if history.falls_in_last(3)]
        return caught + _without_the_spared([slug for slug in tried if self._tries(slug) == 1])

    def explore(self, slugs: Iterable[str]) -> Question | None:
        """A trap for the first of these that gives one."""
        for slug in slugs:
            others = {other for other in TRIED_WITH.get(slug, ()) if other in self.slugs and self._tries(other) <= 1}
            question = None
            for question in self._traps(slug, _DEALS_TO_TRY_ALL if others else _CANDIDATES):
                is_telling = others <= question.traps.keys() if others else _is_hard_to_guess(question)
                if is_telling:
                    break
            if question:
                return question
        return None

    def follow_up(self) -> Question | None:
        """One fall may be carelessness, and several beliefs may give the same answer. Asking again tells them apart."""
        traps = self.record.traps
        suspects = [slug for slug in self.slugs if slug in traps and traps[slug].is_suspected]
        unnamed = [slug for slug in suspects if not traps[slug].is_held]
        for slug in sorted(unnamed, key=lambda slug: -traps[slug].falls_in_last(3)):
            rivals = [other for other in suspects if other != slug]
            if dealt := list(islice(self._traps(slug, _CANDIDATES), None if rivals else 1)):
                return min(dealt, key=lambda one: sum(one.traps.get(other) == one.traps[slug] for other in rivals))
        return None

    def _tries(self, slug: str) -> int:
        return len(self.record.traps[slug].fell) if slug in self.record.traps else 0

    def _traps(self, slug: str, deals: int) -> Iterator[Question]:
        return (question for question in self.deal(slug, deals) if is_fresh(question, self.asked))


def _is_hard_to_guess(question: Question) -> bool:
    return all(len(field.options) >= _ENOUGH_SEATS for field in question.fields if field.shape is Shape.SEAT)


def _without_the_spared(slugs: list[str]) -> list[str]:
    spared = {other for slug in slugs for other in TRIED_WITH.get(slug, ())}
    return [slug for slug in slugs if slug not in spared]
