"""An error in the box in a dealer's words: where it was, what was done, and what should have been.

It is told from the stored key, so that an old act reads as it was judged.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from tutor.drills.acts.drill import ACT, step_of
from tutor.drills.acts.explanations import what_went_wrong
from tutor.drills.acts.gestures import DEALS, FROM_THE_TRAY, SPOKEN_AMOUNTS, Gesture, Verb
from tutor.drills.acts.keys import lead_verb
from tutor.drills.acts.moment import Moment
from tutor.drills.incidents.incident import Incident, IncidentKind, PlayerAction, PlayerQuestion
from tutor.drills.kinds.read_hand import name_in_words
from tutor.drills.question import Answer, Situation
from tutor.drills.words.cards import card_signs, high_name, low_name
from tutor.drills.words.gestures import gesture_text
from tutor.drills.words.table import STREETS, listed, seat_name
from tutor.stud.cards_due import street_due
from tutor.stud.games import Side, Street
from tutor.stud.hand import Hand
from tutor.stud.payout import hand_value
from tutor.stud.pots import build_pots
from tutor.stud.routine import Duty

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

_OF_THE_NEXT_STREET = (Duty.COUNT_STUB, Duty.USE_SHORT_STUB, Duty.BURN, Duty.DEAL)
_AT_THE_SHOWDOWN = (Duty.ASK_FOR_HANDS, Duty.READ_HANDS, Duty.KILL_LOSERS, Duty.PUSH)
_FROM_AN_INCIDENT = (Duty.ANSWER, Duty.NAME_THE_CHIPS, Duty.GIVE_CHANGE, Duty.STOP, Duty.REMEDY)

_WHAT_A_PLAYER_DID: dict[IncidentKind, "StrOrPromise"] = {
    PlayerQuestion.ASKS_THE_CALL: gettext_lazy("Seat {seat} asked how much it was to call."),
    PlayerQuestion.ASKS_TO_RAISE: gettext_lazy("Seat {seat} asked whether they could raise."),
    PlayerQuestion.ASKS_THE_LEAST: gettext_lazy("Seat {seat} asked for the minimum."),
    PlayerQuestion.ASKS_THE_MOST: gettext_lazy("Seat {seat} asked for the maximum."),
    PlayerAction.SILENT_CHIPS: gettext_lazy("Seat {seat} put out chips without a word."),
}

# A call that has no sentence here is quoted.
_DONE = {
    Verb.RIFFLE: gettext_lazy("You riffled the deck."),
    Verb.BOX: gettext_lazy("You boxed the deck."),
    Verb.CUT: gettext_lazy("You cut the deck."),
    Verb.PULL: gettext_lazy("You pulled in the chips."),
    Verb.BURN: gettext_lazy("You burned a card."),
    Verb.DEAL_UP: gettext_lazy("You dealt face up."),
    Verb.DEAL_DOWN: gettext_lazy("You dealt face down."),
    Verb.COUNT: gettext_lazy("You counted the stub."),
    Verb.RESHUFFLE: gettext_lazy("You shuffled the burn cards into the stub."),
    Verb.COMMUNITY: gettext_lazy("You dealt a community card."),
    Verb.HOLD: gettext_lazy("You stopped the game."),
    Verb.FLOOR: gettext_lazy("You called the floor."),
    Verb.LOW: gettext_lazy("You called seat {seat} low."),
    Verb.HIGH: gettext_lazy("You called seat {seat} high."),
    Verb.PAIR: gettext_lazy("You called a pair at seat {seat}."),
    Verb.ACTION: gettext_lazy("You gave the action to seat {seat}."),
    Verb.ALL_IN: gettext_lazy("You called seat {seat} all-in."),
    Verb.RETURN: gettext_lazy("You gave a bet back to seat {seat}."),
    Verb.SHOW: gettext_lazy("You asked seat {seat} to show."),
    Verb.KILL: gettext_lazy("You killed seat {seat}'s hand."),
    Verb.RAKE: gettext_lazy("You took {amount} in rake."),
    Verb.GIVE: gettext_lazy("You gave {amount} back."),
    Verb.ASK: gettext_lazy("You asked for {amount} more."),
    Verb.SIDE: gettext_lazy("You matched seat {seat}'s bet from seats {seats}."),
    Verb.READ: gettext_lazy("You read seat {seat}'s hand as “{names}”."),
    Verb.REMEDY: gettext_lazy("You ruled: “{words}”"),
}
_DUE = {
    Verb.RIFFLE: gettext_lazy("A riffle came next."),
    Verb.BOX: gettext_lazy("It was time to box the deck."),
    Verb.CUT: gettext_lazy("It was time to cut the deck."),
    Verb.PULL: gettext_lazy("The bets were still to be pulled in."),
    Verb.BURN: gettext_lazy("A card had to be burned before the deal."),
    Verb.DEAL_UP: gettext_lazy("It was time to deal, face up."),
    Verb.DEAL_DOWN: gettext_lazy("It was time to deal, face down."),
    Verb.COUNT: gettext_lazy("The stub might not last, and had to be counted."),
    Verb.RESHUFFLE: gettext_lazy("The stub was short, so the burn cards had to be shuffled in."),
    Verb.COMMUNITY: gettext_lazy("The stub was short, so a community card was due."),
    Verb.ALL_UP: gettext_lazy("The betting was over, so every hand had to go face up."),
    Verb.HOLD: gettext_lazy("The game had to be stopped there."),
    Verb.FLOOR: gettext_lazy("That was for the floor to rule on."),
    Verb.LOW: gettext_lazy("Seat {seat} was low{cards}."),
    Verb.HIGH: gettext_lazy("Seat {seat} was high{cards}."),
    Verb.PAIR: gettext_lazy("Seat {seat} had paired{cards}."),
    Verb.ACTION: gettext_lazy("The action was on seat {seat}."),
    Verb.ALL_IN: gettext_lazy("Seat {seat} was all-in, and that had to be announced."),
    Verb.RETURN: gettext_lazy("Seat {seat}'s uncalled bet had to go back."),
    Verb.SHOW: gettext_lazy("Seat {seat} was next to show."),
    Verb.KILL: gettext_lazy("Seat {seat}'s hand was beaten, and had to be killed."),
    Verb.RAKE: gettext_lazy("The rake that was due was {amount}."),
    Verb.GIVE: gettext_lazy("The change was {amount}."),
    Verb.ASK: gettext_lazy("They still owed {amount}."),
    Verb.SIDE: gettext_lazy("To make the pots, you had to match seat {seat}'s bet from seats {seats}."),
    Verb.READ: gettext_lazy("Seat {seat} had: {hand}."),
    Verb.REMEDY: gettext_lazy("The ruling was: “{words}”"),
}
# Card by card.
_CARD_DEALT = {
    Verb.DEAL_UP: gettext_lazy("You dealt seat {seat} a card face up."),
    Verb.DEAL_DOWN: gettext_lazy("You dealt seat {seat} a card face down."),
}
_CARD_DUE = {
    Verb.DEAL_UP: gettext_lazy("The next card was seat {seat}'s, face up."),
    Verb.DEAL_DOWN: gettext_lazy("The next card was seat {seat}'s, face down."),
}


@dataclass(frozen=True)
class Recap:
    situation: Situation
    done: Gesture
    due: Gesture
    knows_the_table: bool = True  # otherwise today's engine refuses the hand, and only its stakes are known

    @classmethod
    def of(cls, situation: Situation, answer: Answer, key: Answer, *, knows_the_table: bool = True) -> "Recap":
        return cls(situation, Gesture.read(answer[ACT]), Gesture.read(key[ACT]), knows_the_table)

    @property
    def place(self) -> str:
        """The street and the seat. Some duties, such as burning, concern no seat."""
        seats = self.seats
        at = _("Seats {seats}").format(seats=listed(seats)) if len(seats) > 1 else listed(map(seat_name, seats))
        return " · ".join(filter(None, [self._street, at]))

    @property
    def seats(self) -> list[int]:
        """Whom the duty concerned, or else whom the dealer turned to, or else whose turn it was."""
        if self._incident:
            return [self._incident.seat]
        seat = step_of(self.situation).seat
        seats = [seat] if seat else seats_named(self.due) or seats_named(self.done)
        return seats or ([self._hand.turn] if self._hand.turn else [])

    @property
    def sentences(self) -> list[str]:
        """An act that was done right has only what was due."""
        occasion, due = self._occasion(), self._what_was_due()
        if self.done == self.due:
            told = [occasion, due]
        elif self.done.verb is not Verb.NOTHING:
            told = [occasion, self._what_was_done(), due]
        elif self._duty is Duty.STOP:
            told = [occasion, _("You let it go by.")]
        else:
            told = [occasion, due, _("You missed it.")]
        return [sentence for sentence in told if sentence]

    @property
    def _hand(self) -> Hand:
        return self.situation.hand

    @property
    def _duty(self) -> Duty:
        return step_of(self.situation).duty

    @cached_property
    def _incident(self) -> Incident | None:
        return Moment.of(self.situation).incident if self._duty in _FROM_AN_INCIDENT else None

    @property
    def _is_shown_down(self) -> bool:
        return self._hand.street == Street.SEVENTH and len(self._hand.live) > 1

    @property
    def _street(self) -> str:
        if not self.knows_the_table:
            return ""
        if self._duty in _AT_THE_SHOWDOWN and self._is_shown_down:
            return _("The showdown")
        coming = street_due(self._hand) if self._duty in _OF_THE_NEXT_STREET else None
        return str(STREETS[coming or self._hand.street] if self._hand.last_action else STREETS[Street.THIRD])

    def _occasion(self) -> str:
        if self._incident is None:
            return ""
        if text := _WHAT_A_PLAYER_DID.get(self._incident.kind):
            return str(text).format(seat=self._incident.seat)
        return what_went_wrong(Moment.of(self.situation)) if self.knows_the_table else ""

    def _what_was_done(self) -> str:
        done = self.done
        if done.verb is Verb.PUSH:
            if len(done.pushed) > 1 or self._differs_only_in_amounts:
                return _("You split {pot}: {shares}.").format(pot=self._pot(done), shares=self._shares(done))
            return _("You pushed {pot} to seat {seat}.").format(pot=self._pot(done), seat=done.numbers[1])
        sentences = _DONE | _CARD_DEALT if done.seat else _DONE
        return self._filled(sentences.get(done.verb, _("You said {words}.")), done)

    def _what_was_due(self) -> str:
        due = self.due
        if due.verb is Verb.NOTHING:
            return self._why_nothing_was_due()
        if due.verb is Verb.PUSH:
            return self._who_won()
        if self._duty is Duty.PULL_ANTES:
            return _("The antes were still to be pulled in.")
        if due.verb in DEALS and not due.seat and self.knows_the_table and self._hand.last_action is None:
            return _("It was time to deal: two cards down and one up.")
        sentences = _DUE | _CARD_DUE if due.seat else _DUE
        return self._filled(sentences.get(due.verb, _("The call was {words}.")), due)

    def _why_nothing_was_due(self) -> str:
        hand, done = self._hand, self.done
        if done.verb in (Verb.HOLD, Verb.FLOOR):
            return _("Nothing was wrong.")
        bet = hand.round.to_match if hand.round else 0
        if done.verb in SPOKEN_AMOUNTS and done.numbers and bet and done.amount != bet:
            return _("The bet was {amount}.").format(amount=self.situation.money(bet))
        if hand.round is None or hand.turn is None:
            return _("It was not the time for that.")
        lead = Gesture.of(lead_verb(hand), hand.round.lead.seat)
        if done.verb in (Verb.LOW, Verb.HIGH) and done != lead:
            return self._filled(_DUE[lead.verb], lead)
        if done.verb in SPOKEN_AMOUNTS and not bet:
            return _("Nobody had bet.")
        return _("Nothing called for that: the action was on seat {seat}.").format(seat=hand.turn)

    def _who_won(self) -> str:
        due, pot = self.due, self._pot(self.due)
        if len(due.pushed) > 1 or self._differs_only_in_amounts:
            return _("You should have split {pot}: {shares}.").format(pot=pot, shares=self._shares(due))
        seat = due.numbers[1]
        if self._is_shown_down and len(self._pots_seats(due)) > 1:
            return _("Seat {seat} won {pot}: {hand}.").format(seat=seat, pot=pot, hand=self._holding(seat))
        return _("Seat {seat} won {pot}.").format(seat=seat, pot=pot)

    @property
    def _differs_only_in_amounts(self) -> bool:
        done, due = self.done, self.due
        is_the_same_pot = done.verb is due.verb and done.numbers[0] == due.numbers[0]
        return is_the_same_pot and done != due and done.pushed.keys() == due.pushed.keys()

    def _pots_seats(self, push: Gesture) -> list[int]:
        return [seat for pot in build_pots(self._hand)[push.numbers[0] :][:1] for seat in pot.seats]

    def _pot(self, push: Gesture) -> str:
        index, count = push.numbers[0], len(build_pots(self._hand))
        if index == 0:
            return pgettext("you pushed …", "the main pot") if count > 1 else pgettext("you pushed …", "the pot")
        if index == 1 and count <= 2:
            return pgettext("you pushed …", "the side pot")
        return pgettext("you pushed …", "side pot {number}").format(number=index)

    def _shares(self, push: Gesture) -> str:
        share = _("{amount} to seat {seat}")
        return listed(
            share.format(amount=self.situation.money(chips), seat=seat) for seat, chips in push.pushed.items()
        )

    def _holding(self, seat: int) -> str:
        values = [(side, hand_value(self._hand, seat, side)) for side in self._hand.setup.game.sides]
        return "; ".join((high_name if side is Side.HIGH else low_name)(value) for side, value in values if value)

    def _filled(self, text: "StrOrPromise", gesture: Gesture) -> str:
        seat, names = gesture.seat, listed(map(name_in_words, gesture.names)) if gesture.verb is Verb.READ else ""
        board = self._hand.player(seat).board if seat and seat <= len(self._hand.players) else ()
        return str(text).format(
            seat=seat,
            seats=listed(gesture.numbers[1:]),
            amount=self.situation.money(gesture.amount) if gesture.verb in FROM_THE_TRAY else "",
            names=names,
            hand=self._holding(seat) if seat and board and names and self._is_shown_down else names,
            cards=f": {card_signs(board)}" if board else "",
            words=gesture_text(self.situation, gesture),
        )


def seats_named(gesture: Gesture) -> list[int]:
    if gesture.verb is Verb.PUSH:
        return list(gesture.pushed)
    return [gesture.seat] if gesture.seat else []
