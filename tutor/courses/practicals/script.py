"""A hand for classmates to act out, with all that the dealer must say and pay. The engine gives every line."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from typing import Any, NamedTuple, Self

from django.utils.translation import gettext as _

from tutor.box.hands import deal_hand, first_stacks
from tutor.box.incidents import choose_incidents
from tutor.box.levels import LEVEL_SETTINGS, Level
from tutor.box.play import Beat, PlayedHand
from tutor.box.voices import claim_after, voice_of
from tutor.box.weak_spots import WeakSpots
from tutor.drills.acts.explanations import explain_duty, what_went_wrong
from tutor.drills.acts.gestures import Verb
from tutor.drills.acts.moment import Event, cue_name
from tutor.drills.incidents.incident import Incident, read_incidents, write_incidents
from tutor.drills.incidents.playable import IN_THE_FIRST_DEAL
from tutor.drills.syllabus import Syllabus
from tutor.drills.words.cards import card_signs
from tutor.drills.words.gestures import PHRASES, gesture_text
from tutor.drills.words.routine import DUTIES
from tutor.drills.words.table import STREETS, action_name, seat_name
from tutor.library.deck import setting_up, stack_deck
from tutor.stud.games import Game, Street
from tutor.stud.hand import Hand
from tutor.stud.irregularities import Mishap
from tutor.stud.phh import read_hand, write_hand
from tutor.stud.pots import build_pots
from tutor.stud.replay import shown_down
from tutor.stud.routine import Duty, Step
from tutor.stud.stakes import Stakes

_CANDIDATES = 40
# No classmate can act these out, and they would upset a stacked deck.
_IN_THE_DECK = (*IN_THE_FIRST_DEAL, Mishap.BOXED_CARD)
# Player errors are as frequent as in an audition, but the next player waits for the dealer to deal with each.
_LEVEL_SETTINGS = LEVEL_SETTINGS[Level.AUDITION]._replace(patience=None)
# So that a step fits a small phone.
_ACTS_A_STEP = 3


class Cue(NamedTuple):
    """What a classmate does."""

    words: str
    player_error: str = ""  # what is wrong with it, where it is there to test the dealer


class DealerAction(NamedTuple):
    """What the dealer does."""

    name: str  # its moment and its duty, which stay the same in every language
    does: str
    says: str
    upcards: list[str]


@dataclass
class ScriptStep:
    """The players' moves up to where the dealer is needed, and then the dealer's part."""

    heading: str
    cues: list[Cue] = field(default_factory=list)
    acts: list[DealerAction] = field(default_factory=list)


@dataclass(frozen=True)
class ScriptedHand:
    table: Syllabus
    hand: Hand
    incidents: Mapping[int, Incident]

    @classmethod
    def dealt(cls, rng: Random, syllabus: Syllabus, game: Game, stakes: Stakes, players: int) -> Self:
        table = replace(syllabus, games=(game,), stakes=(stakes,))
        hand = _testing_hand(rng, table, players)
        incidents = choose_incidents(rng, hand, table, _LEVEL_SETTINGS, WeakSpots())
        return cls(table, shown_down(hand), {at: one for at, one in incidents.items() if one.kind not in _IN_THE_DECK})

    @classmethod
    def read(cls, stored: Mapping[str, Any]) -> Self:
        return cls(Syllabus.from_stored(stored["table"]), read_hand(stored["phh"]), read_incidents(stored["twists"]))

    def stored(self) -> dict[str, Any]:
        return {"table": self.table.stored(), "phh": write_hand(self.hand), "twists": write_incidents(self.incidents)}

    @property
    def setting_up(self) -> dict[str, Any]:
        """The burn cards are the same at every reload."""
        situation = replace(self._played_hand.moments[0].situation, hand=self.hand)
        return setting_up(situation, Random(write_hand(self.hand)))

    @cached_property
    def steps(self) -> list[ScriptStep]:
        steps: list[ScriptStep] = []
        for beat in self._beats:
            last, heading = steps[-1] if steps else None, _heading(beat)
            room = _ACTS_A_STEP if isinstance(beat.cause, Step) else 1
            if last is None or len(last.acts) >= room or (last.acts and last.heading != heading):
                steps.append(ScriptStep(heading))
            if isinstance(beat.cause, Step):
                steps[-1].acts.append(_act(beat, beat.cause))
            else:
                steps[-1].cues.append(_cue(beat))
            if claim := claim_after(beat):
                steps.append(ScriptStep(heading, [Cue(f"{seat_name(claim.seat or 0)}: “{claim.words}”")]))
        return steps

    @property
    def acts(self) -> list[str]:
        """Their names, without the work of wording them."""
        return [_act_name(beat, beat.cause) for beat in self._beats if isinstance(beat.cause, Step)]

    @cached_property
    def _played_hand(self) -> PlayedHand:
        return PlayedHand(self.hand, self.incidents, self.table.currency, self.table.chips)

    @cached_property
    def _beats(self) -> list[Beat]:
        beats, position = [], self._played_hand.position()
        while not position.is_over:
            beats.append(position.automatic_beat or position.do(position.due[0]))
            position = beats[-1].after
        return beats


def _testing_hand(rng: Random, table: Syllabus, players: int) -> Hand:
    """One that lets the whole checklist come up: a showdown, a side pot, and a deck that needs no reshuffle."""
    [game], [stakes] = table.games, table.stakes

    def merits(hand: Hand) -> tuple[bool, ...]:
        return len(hand.live) > 1, not stack_deck(hand, rng).by_hand, players == 2 or len(build_pots(hand)) > 1

    hands = []
    for _candidate in range(_CANDIDATES):
        hands.append(deal_hand(rng, game, table.house, stakes, first_stacks(rng, stakes, players), WeakSpots()))
        if all(merits(hands[-1])):
            return hands[-1]
    return max(hands, key=merits)


def _heading(beat: Beat) -> str:
    duty = beat.cause.duty if isinstance(beat.cause, Step) else None
    if duty in (Duty.ASK_FOR_HANDS, Duty.READ_HANDS, Duty.KILL_LOSERS, Duty.PUSH, Duty.DROP_RAKE):
        return _("Showdown")
    street = beat.before.hand.street or Street.THIRD
    if duty in (Duty.COUNT_STUB, Duty.USE_SHORT_STUB, Duty.BURN, Duty.DEAL):
        street = (
            beat.before.played_hand.moments[beat.before.played_hand.after(beat.before.at) or 0].hand.street or street
        )
    return str(STREETS[street])


def _cue(beat: Beat) -> Cue:
    moment, cause = beat.before.moment, beat.cause
    if isinstance(cause, Event | Step):
        return Cue(voice_of(beat, totals=True).caption, what_went_wrong(moment) if cause is Event.PLAYER_ERROR else "")
    return Cue(f"{seat_name(cause.seat)}: {action_name(moment.hand, cause, moment.situation.money)}")


def _act(beat: Beat, step: Step) -> DealerAction:
    """Where no rulebook settles it, only the duty is named."""
    moment, key = beat.before.moment, beat.before.key(step)
    gesture, says = key.gestures[0], explain_duty(moment, step).says if key.settled else ""
    if not key.settled or step.duty in (Duty.PULL_ANTES, Duty.PULL_BETS, Duty.BURN):
        does = str(DUTIES[step.duty])
    elif step.duty is Duty.DEAL and beat.before.at == 0:
        does = _("Deal two down and one up")
    elif says and gesture.verb in (*PHRASES, Verb.READ):
        # The gesture is the call itself, so all that it adds is whom it is for.
        does = seat_name(gesture.seat) if gesture.verb in (Verb.LOW, Verb.HIGH) and gesture.seat else ""
    else:
        does = gesture_text(moment.situation, gesture)
    dealt_to = beat.after.hand.live if gesture.verb is Verb.DEAL_UP else []
    upcards = [f"{seat_name(player.seat)}: {card_signs(player.board[-1:])}" for player in dealt_to]
    return DealerAction(_act_name(beat, step), does, says, upcards)


def _act_name(beat: Beat, step: Step) -> str:
    return f"{beat.before.at} {cue_name(step)}".replace(" ", "-")
