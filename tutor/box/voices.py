"""What is heard at the table. A player error is told in the same words as a good move."""

from dataclasses import replace
from typing import Literal, NamedTuple

from django.utils.translation import gettext as _

from tutor.box.play import Beat, Position
from tutor.box.verdicts import JudgedAct
from tutor.drills.acts.explanations import explain_duty, what_went_wrong
from tutor.drills.acts.gestures import Verb
from tutor.drills.acts.keys import silent_chips
from tutor.drills.acts.moment import LET_BE, STOP, Event, Moment
from tutor.drills.incidents.incident import Incident, PlayerAction, PlayerQuestion, read_move
from tutor.drills.kinds import change
from tutor.drills.kinds.read_hand import name_in_words
from tutor.drills.turn import Turn
from tutor.drills.words.chips import pile_text
from tutor.drills.words.table import action_name, seat_name
from tutor.stud.actions import Move, Raise
from tutor.stud.chips import each_worth, made_of
from tutor.stud.chips_in_silence import has_one_to_spare
from tutor.stud.irregularities import Mishap
from tutor.stud.routine import Duty, Step


class Voice(NamedTuple):
    who: Literal["dealer", "player", "objector", "nobody"]
    words: str  # for nobody, what is seen
    seat: int | None = None

    @property
    def caption(self) -> str:
        return f"{seat_name(self.seat)}: {self.words}" if self.seat else self.words


def voice_of(beat: Beat, *, totals: bool) -> Voice:
    moment, cause = beat.before.moment, beat.cause
    if isinstance(cause, Step):
        return Voice("dealer", explain_duty(moment, cause).says)
    if not isinstance(cause, Event):
        return _move(moment, cause, totals=totals, is_spoken=beat.before.at % 2 == 0)
    if moment.incident is None or cause is Event.TURNS_THE_LAST_CARD:
        return Voice("nobody", _("The players turn their last cards up."))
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
        return Voice("player", f"{name_in_words(incident.claims)}!", incident.seat)
    return None


def objection(judged: JudgedAct) -> Voice:
    """It says that something is wrong, and leaves the why to the review."""
    if judged.step == STOP:
        return Voice("objector", _("Wait, dealer! {what}").format(what=what_went_wrong(judged.at.moment)))
    if judged.step == LET_BE:
        is_stopped = judged.gesture.verb in (Verb.HOLD, Verb.FLOOR)
        if is_stopped:
            return Voice("objector", _("What for? Nothing's wrong."))
        return Voice("objector", _("We haven't finished, dealer.") if not judged.at.due else _("No, dealer."))
    if judged.gesture.verb is Verb.NOTHING:
        return Voice("objector", _("Dealer? We're waiting."))
    protests = {
        Duty.PULL_ANTES: _("The antes are still out, dealer."),
        Duty.PULL_BETS: _("The bets are still out, dealer."),
        Duty.MAKE_SIDE_POTS: _("That side pot isn't right, dealer."),
        Duty.BURN: _("No burn, dealer?"),
        Duty.CALL_THE_LEAD: _("Look at the boards again, dealer."),
        Duty.READ_HANDS: _("Read that hand again, dealer."),
        Duty.PUSH: _("That money isn't right, dealer."),
    }
    return Voice("objector", protests.get(judged.step.duty) or _("Just a moment, dealer."))


def _move(moment: Moment, move: Move, *, totals: bool, is_spoken: bool) -> Voice:
    """A raise is the dealer's to call, so its player says little or nothing."""
    hand, money = moment.hand, moment.situation.money
    if not (isinstance(move, Raise) and Turn.of(hand).round.to_match and move.to < hand.player(move.seat).reach):
        return Voice("player", action_name(hand, move, money), move.seat)
    if is_spoken or not _needs_no_word(moment, move):
        return Voice("player", _("Raise, make it {amount}").format(amount=money(move.to)), move.seat)
    return _in_silence(move.seat, _chips(moment, move.to, totals=totals))


def _needs_no_word(moment: Moment, move: Raise) -> bool:
    """Whether its chips alone are a raise. One chip is a call, and chips added to an earlier bet are in doubt."""
    situation, turn = moment.situation, Turn.of(moment.hand)
    if situation.chip_set is None or turn.player.bet:
        return False
    chips = each_worth(made_of(move.to, situation.chip_set), moment.hand.setup.stakes)
    return has_one_to_spare(chips, turn.round.to_match)


def _event(moment: Moment, incident: Incident, event: Event, *, totals: bool) -> Voice:
    if isinstance(incident.kind, PlayerQuestion):
        questions = {
            PlayerQuestion.ASKS_THE_CALL: _("How much to me?"),
            PlayerQuestion.ASKS_TO_RAISE: _("Can I raise?"),
            PlayerQuestion.ASKS_THE_LEAST: _("What's the least I can make it?"),
            PlayerQuestion.ASKS_THE_MOST: _("What's the most I can make it?"),
        }
        return Voice("player", questions[incident.kind], incident.seat)
    if incident.kind is PlayerAction.SILENT_CHIPS:
        return _in_silence(incident.seat, pile_text(change.put_out(silent_chips(moment)), moment.situation))
    if incident.kind is Mishap.STRING_RAISE:
        turn = Turn.of(moment.hand)
        if event is Event.PUTS_OUT:
            return _in_silence(incident.seat, _chips(moment, turn.round.to_match, totals=totals))
        text = _("Seat {seat} goes back for {chips} more.")
        return Voice("nobody", text.format(seat=incident.seat, chips=_chips(moment, turn.size, totals=totals)))
    if event is Event.FOLLOWS:
        return _following(moment, incident)
    if incident.move:
        return _move(moment, read_move(incident.move, moment.hand), totals=totals, is_spoken=True)
    return Voice("nobody", "")


def _following(moment: Moment, incident: Incident) -> Voice:
    """After a wrong bet, the next player acts as if it stood."""
    hand, money = moment.hand, moment.situation.money
    tried, move = read_move(incident.move, hand), read_move(incident.follows, hand)
    if isinstance(tried, Raise) and hand.round:
        hand = replace(hand, round=hand.round._replace(to_match=tried.to))
    return Voice("player", action_name(hand, move, money), move.seat)


def _in_silence(seat: int, chips: str) -> Voice:
    return Voice("nobody", _("Seat {seat} puts out {chips} without a word.").format(seat=seat, chips=chips))


def _chips(moment: Moment, amount: int, *, totals: bool) -> str:
    situation = moment.situation
    if totals or situation.chip_set is None:
        return situation.money(amount)
    return pile_text(made_of(amount, situation.chip_set), situation)
