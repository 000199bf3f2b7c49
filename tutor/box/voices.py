"""What is heard at the table, and from which seat. A player error is told in the same words as a good move."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Literal, NamedTuple

from django.utils.translation import gettext as _

from tutor.box import player_lines as lines
from tutor.box.play import Beat, Position
from tutor.box.silent_raises import is_a_silent_raise
from tutor.box.verdicts import JudgedAct
from tutor.drills.acts.explanations import explain_duty, read_aloud
from tutor.drills.acts.felt import felt_after
from tutor.drills.acts.gestures import Verb
from tutor.drills.acts.keys import silent_chips
from tutor.drills.acts.moment import LET_BE, STOP, Event, Moment
from tutor.drills.acts.movements import correction, what_is_seen
from tutor.drills.incidents.incident import Incident, PlayerAction, PlayerQuestion, read_move
from tutor.drills.kinds import change
from tutor.drills.kinds.read_hand import name_in_words
from tutor.drills.question import Situation
from tutor.drills.turn import Turn
from tutor.drills.words.calls import amount_in_words
from tutor.drills.words.cards import rank_in_a_low
from tutor.drills.words.chips import pile_text
from tutor.drills.words.table import seat_name
from tutor.stud.actions import Move, Raise
from tutor.stud.chips import made_of
from tutor.stud.irregularities import Mishap
from tutor.stud.routine import Duty, Step
from tutor.ui.regulars import Regular

# An amount in words may come first. The point of a Latvian ordinal, "3. vieta", ends no sentence.
_A_SENTENCE_BEGINS = re.compile(r"(?:^|(?<=[.!?] )(?<!\b\d\. ))[a-z]")


class Voice(NamedTuple):
    who: Literal["dealer", "player", "objector", "nobody"]
    words: str  # for nobody, what is seen
    seat: int | None = None
    is_seen_on_the_felt: bool = False  # the words only describe what a sighted dealer sees for themselves

    @property
    def caption(self) -> str:
        return f"{seat_name(self.seat)}: {self.words}" if self.seat else self.words

    def caption_among(self, regulars: Mapping[int, Regular]) -> str:
        if not self.seat:
            return self.words
        return _("{name}, seat {seat}: {words}").format(name=regulars[self.seat].name, seat=self.seat, words=self.words)


class _SaidAloud(Situation):
    """The same table, whose amounts are written as they are said."""

    def money(self, chips: int) -> str:
        return amount_in_words(self.hand.setup.stakes.money(chips)) or super().money(chips)


def voice_of(beat: Beat, *, totals: bool) -> Voice:
    moment, cause = beat.before.moment, beat.cause
    if isinstance(cause, Step):
        call = _call_for(beat.before, cause)
        if call or cause.part is None:
            return _dealer(call)
        return Voice("nobody", what_is_seen(moment.hand, cause), is_seen_on_the_felt=True)
    if isinstance(cause, Raise) and is_a_silent_raise(moment, beat.before.at, cause):
        return _in_silence(cause.seat, _chips(moment, cause.to, totals=totals))
    if not isinstance(cause, Event):
        return _move(moment, cause)
    if moment.incident is None or cause is Event.TURNS_THE_LAST_CARD:
        return Voice("nobody", _("The players turn their last cards up."), is_seen_on_the_felt=True)
    return _event(moment, moment.incident, cause, totals=totals)


def last_heard(position: Position, *, totals: bool) -> Voice:
    """What a player said or did that the dealer has yet to deal with. The felt alone does not show words."""
    moment, done = position.moment, position.done
    events = [event for event in (Event.ASKS, Event.PUTS_OUT, Event.PLAYER_ERROR) if event in done]
    if moment.incident and events and moment.is_incident_open(done):
        voices = [_event(moment, moment.incident, event, totals=totals) for event in events]
        return voices[-1]._replace(words=" ".join(voice.words for voice in voices))
    move = position.hand.last_action
    if isinstance(move, Move) and not done:
        before = Position(position.played_hand, max(at for at in position.played_hand.moments if at < position.at))
        return voice_of(Beat(before, move, position), totals=totals)
    return Voice("nobody", "")


def claim_after(beat: Beat) -> Voice | None:
    """What a player calls their hand as they turn it up."""
    incident = beat.before.moment.incident
    asked = beat.cause.seat if isinstance(beat.cause, Step) and beat.cause.duty is Duty.ASK_FOR_HANDS else None
    if incident and incident.claims and incident.seat == asked:
        words = lines.one_of(lines.CLAIMS, beat.before.hand, incident.seat, name=_claimed(incident.claims))
        return Voice("player", words, incident.seat)
    return None


def objection(judged: JudgedAct) -> Voice:
    """It says that something is wrong, and leaves the why to the review. A single movement is corrected at once."""
    if judged.step.part is not None:
        return Voice("objector", correction(judged.at.hand, judged.step, judged.gesture))
    position, incident = judged.at, judged.at.moment.incident
    seat = _objector(position)
    wordings: lines.Wordings = lines.DOUBTS
    if judged.step == STOP and incident and incident.kind in lines.MISSED:
        wordings = [lines.MISSED[incident.kind]]
    elif judged.step == LET_BE and judged.gesture.verb in (Verb.HOLD, Verb.FLOOR):
        wordings = [lines.FALSE_ALARM]
    elif judged.gesture.verb is Verb.NOTHING:
        wordings = lines.WAITING
    elif judged.step.duty in lines.PROTESTS:
        wordings = [lines.PROTESTS[judged.step.duty]]
    return Voice("objector", lines.one_of(wordings, position.hand, seat), seat)


def bet_called(position: Position, amount: int) -> Voice:
    """Calling an opening bet is no duty, but it is welcome."""
    return _dealer(_("The bet is {amount}.").format(amount=_aloud(position.moment).situation.money(amount)))


def _claimed(name: str) -> str:
    rank = name.removeprefix("low-")
    return _("{rank} low").format(rank=rank_in_a_low(int(rank))) if rank.isdigit() else name_in_words(name)


def _objector(position: Position) -> int:
    """Somebody who is still in the hand, and not the player whose words or error the table is waiting on."""
    hand, incident = position.hand, position.moment.incident
    seats = [player.seat for player in hand.live if not (incident and incident.seat == player.seat)]
    seats = seats or [player.seat for player in hand.players]
    return seats[position.at % len(seats)]


def _aloud(moment: Moment) -> Moment:
    table = moment.situation
    return replace(moment, situation=_SaidAloud(table.drill, table.hand, table.detail, table.currency, table.chips))


def _dealer(words: str) -> Voice:
    return Voice("dealer", _A_SENTENCE_BEGINS.sub(lambda letter: letter[0].upper(), words))


def _call_for(position: Position, step: Step) -> str:
    if step.duty is not Duty.READ_HANDS:
        return explain_duty(_aloud(position.moment), step).says
    # Told from a hand that is still face down, a low would give that hand away.
    face_up = felt_after(position.moment, position.done).revealed
    shown = [player.seat for player in position.hand.live if set(player.downcards) <= set(face_up)]
    return read_aloud(position.hand, step.seat or 0, shown)


def _move(moment: Moment, move: Move, to_match: int | None = None) -> Voice:
    if to_match is None:
        to_match = Turn.of(moment.hand).round.to_match
    return Voice("player", lines.line_for(moment.situation, move, to_match), move.seat)


def _event(moment: Moment, incident: Incident, event: Event, *, totals: bool) -> Voice:
    if isinstance(incident.kind, PlayerQuestion):
        return Voice("player", lines.one_of(lines.QUESTIONS[incident.kind], moment.hand, incident.seat), incident.seat)
    if incident.kind is PlayerAction.SILENT_CHIPS:
        return _in_silence(incident.seat, pile_text(change.put_out(silent_chips(moment)), moment.situation))
    if incident.kind is Mishap.STRING_RAISE:
        turn = Turn.of(moment.hand)
        if event is Event.PUTS_OUT:
            return _in_silence(incident.seat, _chips(moment, turn.round.to_match, totals=totals))
        more = _chips(moment, turn.size, totals=totals)
        text = _("Seat {seat} goes back for {chips} more.").format(seat=incident.seat, chips=more)
        return Voice("nobody", text, is_seen_on_the_felt=True)
    if not incident.move:
        return Voice("nobody", "")
    tried = read_move(incident.move, moment.hand)
    if event is Event.FOLLOWS:
        # After a wrong bet, the next player acts as if it stood.
        return _move(moment, read_move(incident.follows, moment.hand), tried.to if isinstance(tried, Raise) else None)
    return _move(moment, tried)


def _in_silence(seat: int, chips: str) -> Voice:
    text = _("Seat {seat} puts out {chips} without a word.").format(seat=seat, chips=chips)
    return Voice("nobody", text, is_seen_on_the_felt=True)


def _chips(moment: Moment, amount: int, *, totals: bool) -> str:
    situation = moment.situation
    if totals or situation.chip_set is None:
        return situation.money(amount)
    return pile_text(made_of(amount, situation.chip_set), situation)
