"""The hands that end a unit. The trainee does what the course has taught so far, and the table does the rest."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import NamedTuple, Self

from tutor.box.incidents import choose_incidents, stage_mishaps
from tutor.box.levels import LEVEL_SETTINGS, Level
from tutor.box.play import PlayedHand, act_name
from tutor.box.weak_spots import WeakSpots
from tutor.drills.acts.drill import act_question
from tutor.drills.acts.moment import Moment
from tutor.drills.deals.hand_builder import HandBuilder
from tutor.drills.incidents.incident import Incident
from tutor.drills.kinds.payout import awards_of
from tutor.drills.players import PlayStyle, is_settled_throughout, play_hand, play_out
from tutor.drills.room import Room
from tutor.drills.syllabus import Syllabus
from tutor.mastery.taught import Taught
from tutor.rulebook.lessons import UNITS, Unit, units_in
from tutor.rulebook.lessons.step_questions import limits_for
from tutor.rulebook.lessons.taught import rules_needed
from tutor.stud.games import MAX_PLAYERS, Game, Side
from tutor.stud.hand import Hand
from tutor.stud.irregularities import why_the_floor
from tutor.stud.payout import hand_value
from tutor.stud.routine import Duty, Step
from tutor.stud.rules import Rule
from tutor.stud.stakes import Stakes

_CANDIDATES, _MOST_CANDIDATES = 6, 40
_SHORT_HANDS = 3
# As many player errors as a hand can hold, of which only those that were taught are kept.
_EVENTFUL = LEVEL_SETTINGS[Level.GUIDED]._replace(player_errors=4)
_OF_INCIDENTS = {Duty.ANSWER, Duty.NAME_THE_CHIPS, Duty.GIVE_CHANGE, Duty.STOP, Duty.REMEDY}
_STAGED = {mishap for unit in UNITS.values() for mishap in unit.mishaps}


class UnitHand(NamedTuple):
    hand: Hand
    incidents: Mapping[int, Incident]
    left_to_the_table: list[str]  # as `act_name` gives them
    new_duties: set[Duty]  # those of the unit's own that fall to the trainee in it


@dataclass(frozen=True)
class UnitDealer:
    unit: Unit  # as `units_in` gives it
    table: Syllabus
    number: int = 1  # which of the unit's hands it deals

    @classmethod
    def of(cls, slug: str, table: Syllabus, number: int = 1) -> Self:
        return cls(next(unit for unit in units_in(table) if unit.slug == slug), table, number)

    @cached_property
    def games(self) -> tuple[Game, ...]:
        """Those of the unit's lessons. They take turns."""
        return tuple(dict.fromkeys(lesson.game_at(self.table) for lesson in self.unit.lessons))

    @property
    def game(self) -> Game:
        return self.games[(self.number - 1) % len(self.games)]

    @cached_property
    def earlier_duties(self) -> set[Duty]:
        return {duty for unit in self._units_so_far[:-1] for duty in unit.deals}

    @cached_property
    def duties(self) -> set[Duty]:
        return self.earlier_duties | self.unit.deals

    @cached_property
    def rules(self) -> set[Rule]:
        """A real hand may be any hand, so the table reads hands and boards until their last step has been taught."""
        taught = Taught.of_lessons((lesson for unit in self._units_so_far for lesson in unit.lessons), self.table)
        in_full = taught.rules_in_full(self.game)
        return {
            rule for rule in taught.rules_in(self.game) if rule in in_full or not rule.startswith(("hand.", "first."))
        }

    @property
    def hands(self) -> int:
        return _SHORT_HANDS if self._ends_on_third_street else len(self.games)

    @property
    def needs_the_floor(self) -> bool:
        return any(why_the_floor(mishap, self.table.house) for mishap in self.unit.mishaps)

    @property
    def is_card_by_card(self) -> bool:
        return Duty.SHUFFLE in self.unit.deals and Rule.ROUTINE_SHUFFLE in self.rules

    @cached_property
    def stakes(self) -> Stakes:
        """The easiest limit, with its rake once that has been taught."""
        easiest_first = limits_for(self.unit.lessons[0], self.table)
        limits = [one for one in easiest_first if not one.spread or Rule.SPREAD_BET in self.rules]
        if self._takes_the_rake:
            return next(raked for one in limits if (raked := one.raked()).rake)
        return limits[0].with_rake(None)

    @property
    def new_duties(self) -> list[Duty]:
        """What the trainee is told that they will now do, in the order of a hand."""
        not_theirs = {Duty.LET_BE, Duty.DROP_RAKE}
        if not self.is_card_by_card:
            not_theirs |= {Duty.SHUFFLE, Duty.CUT}
        if not self._takes_the_rake:
            not_theirs.add(Duty.TAKE_RAKE)
        return [duty for duty in Duty if duty in self.unit.deals - not_theirs]

    def deal(self, rng: Random) -> UnitHand:
        """Of several, the shortest of those that call for the most of what the unit taught."""
        found: list[UnitHand] = []
        while len(found) < (_CANDIDATES if any(one.new_duties for one in found) else _MOST_CANDIDATES):
            if is_settled_throughout(hand := self._play(rng)):
                found.append(self._share_out(hand, self._incidents(rng, hand)))
        return max(found, key=lambda one: (len(one.new_duties), -len(one.left_to_the_table), -len(one.hand.actions)))

    @cached_property
    def _units_so_far(self) -> list[Unit]:
        units = units_in(self.table)
        return units[: units.index(self.unit) + 1]

    @property
    def _takes_the_rake(self) -> bool:
        return Duty.TAKE_RAKE in self.duties and Rule.RAKE_AMOUNT in self.rules

    @property
    def _ends_on_third_street(self) -> bool:
        """The trainee is to call the lead, but knows only who brings it in."""
        return Duty.CALL_THE_LEAD in self.unit.deals and not any(rule.startswith("first.") for rule in self.rules)

    def _play(self, rng: Random) -> Hand:
        room, deals = Room(self.game, self.table.house, (self.stakes,)), self.unit.deals
        if self._ends_on_third_street:
            builder = HandBuilder(rng, room, 4, 4)
            builder.deal()
            builder.finish_round(wagers=1, folding=set(builder.seats) - {rng.choice(builder.in_order()[1:])})
            return builder.hand
        if Duty.USE_SHORT_STUB in deals:
            builder = HandBuilder(rng, room, MAX_PLAYERS, MAX_PLAYERS)
            return play_out(builder, PlayStyle(wild=-1), staying=builder.seats)
        players = 4 if deals & _OF_INCIDENTS else 3
        room = replace(room, fewest_players=players, most_players=players)
        while True:
            hand = play_hand(rng, room, all_in=Duty.MAKE_SIDE_POTS in deals)
            if not (Duty.PUSH in deals and self.game.splits) or _is_split_with_a_low(hand):
                return hand

    def _incidents(self, rng: Random, hand: Hand) -> dict[int, Incident]:
        """Only those that this unit is about, and that the trainee can see through to the end."""
        if not self.unit.deals & _OF_INCIDENTS:
            return {}
        if self.unit.mishaps:
            chosen = stage_mishaps(rng, hand, self.table, self.unit.mishaps)
        else:
            # With this topic a player may put out several chips, and not only one.
            table = replace(self.table, topics=(*self.table.topics, "chips"))
            drawn = choose_incidents(rng, hand, table, _EVENTFUL, WeakSpots())
            chosen = {at: incident for at, incident in drawn.items() if incident.kind not in _STAGED}
        moments = PlayedHand(hand, chosen).moments
        return {at: incident for at, incident in chosen.items() if self._can_handle(moments[at])}

    def _can_handle(self, moment: Moment) -> bool:
        steps = [step for step in _steps_of(moment) if step.duty in _OF_INCIDENTS]
        is_new = any(step.duty in self.unit.deals for step in steps)
        return is_new and all(self._is_taught(moment, step) for step in steps)

    def _share_out(self, hand: Hand, incidents: Mapping[int, Incident]) -> UnitHand:
        played = PlayedHand(hand, incidents, chips=self.table.chips, is_card_by_card=self.is_card_by_card)
        left, theirs = [], set()
        for at, moment in played.moments.items():
            for step in _steps_of(moment):
                if not self._is_taught(moment, step):
                    left.append(act_name(at, step))
                elif played.key(at, step).settled:
                    theirs.add(step.duty)
        return UnitHand(hand, incidents, left, theirs & self.unit.deals)

    def _is_taught(self, moment: Moment, step: Step) -> bool:
        return step.duty in self.duties and rules_needed(act_question(moment, step)) <= self.rules


def _is_split_with_a_low(hand: Hand) -> bool:
    winners = {seat for award in awards_of(hand) for seat in award.pot.seats if award.won_by(seat)}
    return len(winners) > 1 and any(hand_value(hand, seat, Side.LOW) for seat in winners)


def _steps_of(moment: Moment) -> Iterator[Step]:
    return (cue for cue in moment.cues if isinstance(cue, Step))
