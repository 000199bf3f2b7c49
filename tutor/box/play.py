"""A hand in the box, and how far it has gone. Values go in and values come out."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple, Self

from tutor.box.own_mistakes.mistake import OwnMistake
from tutor.box.silent_raises import is_a_silent_raise
from tutor.drills.acts.gestures import Gesture, Verb
from tutor.drills.acts.keys import Key, key_for
from tutor.drills.acts.moment import LET_BE, REMEDY, SLUG, STOP, Cue, Event, Moment, cue_name
from tutor.drills.incidents.incident import IllegalMove, Incident, PlayerAction
from tutor.drills.question import Situation
from tutor.stud.actions import Move
from tutor.stud.card_by_card import cards_to_deal, is_dealt_up
from tutor.stud.cards import Card, seen
from tutor.stud.chips import ChipSet
from tutor.stud.hand import Hand
from tutor.stud.routine import Duty, Step

# How a position's parts, spare gestures and corrected step are marked among its stored cues.
_SAID, _SPARE, _CORRECTED = "said ", "spare ", "corrected "
# The players go on while a correction is being read.
_MOVES_FOR_A_SPARE_GESTURE = 2
BURN = Step(Duty.BURN)


class Spare(NamedTuple):
    """A gesture that the table has just made for the dealer, who may still make it, once, for nothing."""

    gesture: Gesture
    at: int

    def __str__(self) -> str:
        return f"{self.at} {self.gesture}"

    @classmethod
    def read(cls, text: str) -> Self:
        at, gesture = text.split(" ", 1)
        return cls(Gesture.read(gesture), int(at))


class PlayedHand:
    """A hand that has been played out to its showdown. Its moments are known by how many actions precede them."""

    def __init__(
        self,
        hand: Hand,
        incidents: Mapping[int, Incident],
        currency: str = "",
        chips: ChipSet | None = None,
        *,
        is_card_by_card: bool = False,
        left_to_the_table: Collection[str] = (),
    ) -> None:
        """`left_to_the_table` are acts that the trainee has not been taught. Like unsettled ones, they do themselves."""
        self.hand, self.incidents, self.left_to_the_table = hand, incidents, left_to_the_table
        self.moments = {
            at: Moment(
                Situation(SLUG, table, {}, currency, chips),
                incidents.get(at),
                self._upcards_due(table) if is_card_by_card else None,
            )
            for at, table in hand_at_each_moment(hand)
        }
        self._keys: dict[tuple[int, Step], Key] = {}

    def key(self, at: int, step: Step) -> Key:
        if (at, step) not in self._keys:
            key = key_for(self.moments[at], step)
            self._keys[at, step] = key._replace(settled=False) if self.is_left_to_the_table(at, step) else key
        return self._keys[at, step]

    def is_left_to_the_table(self, at: int, step: Step) -> bool:
        return act_name(at, step) in self.left_to_the_table

    def after(self, at: int) -> int | None:
        return next((later for later in self.moments if later > at), None)

    def position(self, at: int = 0, done: Sequence[str] = (), mistakes: Sequence[Any] = ()) -> "Position":
        """From the form in which it is stored."""
        said = (Gesture.read(text.removeprefix(_SAID)) for text in done if text.startswith(_SAID))
        spare = (Spare.read(text.removeprefix(_SPARE)) for text in done if text.startswith(_SPARE))
        moment = self.moments[at]
        steps = (cue for cue in (*moment.cues, LET_BE) if isinstance(cue, Step))
        corrected = next((step for step in steps if f"{_CORRECTED}{cue_name(step)}" in done), None)
        made = tuple(map(OwnMistake.read, mistakes))
        return Position(self, at, moment.read_cues(done), made, tuple(said), tuple(spare), corrected)

    def street_begins(self, at: int) -> int:
        """The last moment before the deal of the street that this moment belongs to."""
        earlier = [one for one in self.moments if one < at and self.moments[one].hand.turn is None]
        return max(earlier, default=0)

    def _upcards_due(self, table: Hand) -> tuple[Card, ...]:
        face_up = (card for card in cards_to_deal(table) if is_dealt_up(table, card))
        return tuple(seen([self.hand.player(card.seat or 0).cards[card.part or 0] for card in face_up]))


def act_name(at: int, step: Step) -> str:
    """As it is stored."""
    return f"{at} {cue_name(step)}"


def hand_at_each_moment(hand: Hand) -> Iterator[tuple[int, Hand]]:
    """The hand before its first card, after each street is out, and after each move."""
    for at, (before, action, after) in enumerate(hand.steps()):
        if at == 0:
            yield 0, before
        if after.round and (isinstance(action, Move) or after.round is not before.round):
            yield at + 1, after


class Beat(NamedTuple):
    """One thing that is seen to happen."""

    before: "Position"
    cause: Cue | Move
    after: "Position"


@dataclass(frozen=True)
class Position:
    played_hand: PlayedHand
    at: int
    done: tuple[Cue, ...] = ()
    mistakes: tuple[OwnMistake, ...] = ()  # the dealer's own, that have stayed on the table in this hand
    # These change how a gesture is judged, but not how far the hand has gone.
    said: tuple[Gesture, ...] = field(default=(), compare=False)  # parts of duties, and movements made too early
    spare: tuple[Spare, ...] = field(default=(), compare=False)
    corrected: Step | None = field(default=None, compare=False)  # card by card, where a movement was last taken back

    @property
    def stored_done(self) -> list[str]:
        remembered = [*(f"{_SAID}{part}" for part in self.said), *(f"{_SPARE}{one}" for one in self.spare)]
        corrected = [f"{_CORRECTED}{cue_name(self.corrected)}"] if self.corrected else []
        return [*map(cue_name, self.done), *remembered, *corrected]

    @property
    def moment(self) -> Moment:
        return self.played_hand.moments[self.at]

    @property
    def hand(self) -> Hand:
        return self.moment.hand

    @property
    def is_over(self) -> bool:
        return not self.moment.left(self.done) and self.played_hand.after(self.at) is None

    @property
    def shows_a_player_error(self) -> bool:
        return Event.PLAYER_ERROR in self.done and STOP not in self.done

    @property
    def open_mistake(self) -> OwnMistake | None:
        """Nothing else happens until the dealer has given its remedy."""
        return next((mistake for mistake in self.mistakes if mistake.answer is None), None)

    @property
    def has_burned_early(self) -> bool:
        """Whether an early card's burn serves for the next street."""
        return any(mistake.has_burned_for(self.hand) for mistake in self.mistakes)

    @property
    def due(self) -> list[Step]:
        """What the table is waiting for the dealer to do."""
        if self.open_mistake:
            return [REMEDY]
        return [] if self.automatic_beat else [step for step in self.moment.due(self.done) if self.key(step).settled]

    @property
    def awaits_a_ruling(self) -> bool:
        """Whether the dealer has said "Hold it", and has yet to say what is to be done."""
        is_held = self.said[-1:] == (Gesture(Verb.HOLD),)
        return self.due == [REMEDY] or (is_held and any(map(self.is_about_silent_chips, self.due)))

    @property
    def one_move_ago(self) -> "Position | None":
        """The end of the moment before. None once a street has been dealt, since its cards change what is true."""
        if not isinstance(self.hand.last_action, Move):
            return None
        at = max(earlier for earlier in self.played_hand.moments if earlier < self.at)
        return Position(self.played_hand, at, self.played_hand.moments[at].cues)

    def is_about_silent_chips(self, step: Step) -> bool:
        if step.duty is Duty.CALL_THE_RAISE and (earlier := self.one_move_ago):
            return is_a_silent_raise(earlier.moment, earlier.at, self.hand.last_action)
        return step.duty is Duty.NAME_THE_CHIPS

    def key(self, step: Step) -> Key:
        if step == REMEDY and self.open_mistake:
            return self.open_mistake.key(self.moment)
        return self.played_hand.key(self.at, step)

    def meant_for(self, steps: Sequence[Step], verbs: Sequence[Verb]) -> list[Step]:
        """Those of the steps that one of the verbs could do."""
        return [step for step in steps if any(right.verb in verbs for right in self.key(step).gestures)]

    def street_so_far(self) -> list["Position"]:
        """The start of each moment since this street was dealt."""
        dealt_after = self.played_hand.street_begins(self.at)
        return [Position(self.played_hand, at) for at in self.played_hand.moments if dealt_after < at <= self.at]

    def do(self, cue: Cue) -> Beat:
        after = replace(self, done=(*self.done, cue))
        if cue == STOP and Event.FOLLOWS in self.moment.left(self.done):
            # The next player never gets to follow.
            after = replace(after, done=(*after.done, Event.FOLLOWS))
        following = after._following()
        if following and not after.moment.left(after.done):
            is_a_move = isinstance(following.hand.last_action, Move)
            # Cards that are dealt are out at once, and chips that have been made right are the move itself.
            if not is_a_move or self.moment.has_incident(PlayerAction.SILENT_CHIPS):
                after = following
        return Beat(self, cue, after._past_an_early_burn())

    @cached_property
    def automatic_beat(self) -> Beat | None:
        """What happens next without the dealer. A duty that no rulebook settles does itself."""
        if self.open_mistake:
            return None
        if left := self.moment.left(self.done):
            needs_the_dealer = isinstance(left[0], Step) and self.key(left[0]).settled
            return None if needs_the_dealer else self.do(left[0])
        following = self._following()
        move = following.hand.last_action if following else None
        return Beat(self, move, following._past_an_early_burn()) if following and isinstance(move, Move) else None

    def run(self) -> list[Beat]:
        """All that happens until the dealer is needed."""
        beats, position = [], self
        while beat := position.automatic_beat:
            beats.append(beat)
            position = beat.after
        return beats

    def _past_an_early_burn(self) -> Self:
        if not self.has_burned_early or self.moment.left(self.done)[:1] != [BURN]:
            return self
        return replace(self, done=(*self.done, BURN))

    def _following(self) -> Self | None:
        at = self.played_hand.after(self.at)
        if at is None:
            return None
        # A raise that the dealer has just put right has been called.
        is_called = self.moment.has_incident(PlayerAction.SILENT_CHIPS, IllegalMove.WRONG_AMOUNT)
        calls = [
            cue
            for cue in self.played_hand.moments[at].cues
            if isinstance(cue, Step) and cue.duty is Duty.CALL_THE_RAISE
        ]
        spare = tuple(one for one in self.spare if at - one.at <= _MOVES_FOR_A_SPARE_GESTURE)
        return replace(self, at=at, done=tuple(calls) if is_called else (), said=(), spare=spare, corrected=None)
