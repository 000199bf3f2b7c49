"""Why each duty is what it is, and what the dealer says while doing it. Where a drill explains it, so does this."""

from collections.abc import Callable, Collection

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tutor.drills.acts.gestures import Verb
from tutor.drills.acts.keys import is_miscalled, key_for, lead_drill, lead_verb, silent_chips
from tutor.drills.acts.moment import REMEDY, Moment
from tutor.drills.acts.movements import explain_card, explain_shuffle
from tutor.drills.drill import Explanation
from tutor.drills.incidents.incident import IllegalMove, IncidentKind, read_move
from tutor.drills.kinds import change
from tutor.drills.kinds.first_to_act import leading_cards
from tutor.drills.kinds.payout import Payout, awards_of
from tutor.drills.kinds.pots import how_it_is_made
from tutor.drills.kinds.rake import TakingTheRake
from tutor.drills.kinds.read_hand import ReadHand
from tutor.drills.kinds.short_stub import ShortStubDrill
from tutor.drills.kinds.showdown_order import ShowdownOrder
from tutor.drills.turn import Turn
from tutor.drills.words.bets import explain_turn
from tutor.drills.words.calls import hand_call
from tutor.drills.words.cards import high_name
from tutor.drills.words.manual import steps_to_take
from tutor.drills.words.mishaps import FLOOR_CALL, dealers_call
from tutor.drills.words.routine import CALLS
from tutor.drills.words.rules import pairs_not_called
from tutor.drills.words.table import STREETS, listed, pot_name
from tutor.stud.actions import Raise
from tutor.stud.cards import seen
from tutor.stud.cards_due import street_due
from tutor.stud.games import Street
from tutor.stud.hand import Hand
from tutor.stud.hand_values import high_value
from tutor.stud.irregularities import Mishap, Remedy, remedy_for, why_the_floor
from tutor.stud.payout import hand_value
from tutor.stud.pots import build_pots, uncalled_bet
from tutor.stud.rake import rake_set_aside
from tutor.stud.routine import Duty, Step
from tutor.stud.stub import count_stub


def explain_duty(moment: Moment, step: Step) -> Explanation:
    return _EXPLAINERS[step.duty](moment, step)


def stub_counted(moment: Moment, taken_out: int = 0) -> str:
    cards = count_stub(moment.hand).cards - taken_out
    return ngettext("{count} card in the stub.", "{count} cards in the stub.", cards).format(count=cards)


def read_aloud(hand: Hand, seat: int, against: Collection[int]) -> str:
    """`against` are the seats whose hands its low must be told from."""
    return _("Seat {seat}, {hand}.").format(seat=seat, hand=hand_call(hand, seat, against))


def _pull(moment: Moment, step: Step) -> Explanation:
    if step.duty is Duty.PULL_ANTES:
        return Explanation([_("The antes are in the pot before the first card is dealt.")], str(CALLS[step.duty]))
    return Explanation([_("The round is over, so the bets come in before anything else.")], str(CALLS[step.duty]))


def _return(moment: Moment, step: Step) -> Explanation:
    [(seat, chips)] = uncalled_bet(moment.hand).items()
    reason = _("Nobody matched {amount} of seat {seat}'s bet, so that goes back first.")
    reason = reason.format(amount=moment.situation.money(chips), seat=seat)
    return Explanation([reason], str(CALLS[step.duty]), seats=[seat])


def _side_pot(moment: Moment, step: Step) -> Explanation:
    seat = key_for(moment, step).gestures[0].seat
    reasons = [
        _("The smallest all-in comes first. Take that much from every bet, a folded one too."),
        how_it_is_made(moment.situation, step.pot or 0),
    ]
    if rake_set_aside(moment.hand):
        reasons.append(_("Pots are counted here as if no rake had been set aside."))
    return Explanation(reasons, str(CALLS[step.duty]), seats=[seat] if seat else [])


def _as_drill(explain: Callable[[Moment], Explanation]) -> Callable[[Moment, Step], Explanation]:
    return lambda moment, step: explain(moment)._replace(pushed={})


def _count(moment: Moment, step: Step) -> Explanation:
    return Explanation([_("So many cards are out that the stub may not last. Count it first.")], stub_counted(moment))


def _burn(moment: Moment, step: Step) -> Explanation:
    return Explanation([_("Burn one card before every street but third.")])


def _deal(moment: Moment, step: Step) -> Explanation:
    street = _street(moment)
    return street if step.part is None else explain_card(moment, step, street)


def _street(moment: Moment) -> Explanation:
    street = street_due(moment.hand) or Street.THIRD
    if street == Street.THIRD:
        return Explanation([_("Third street is two cards down and one up.")], _("Two down, one up. Good luck."))
    if street == Street.SEVENTH:
        return Explanation([_("Seventh street is dealt face down.")], _("Last card, down."))
    return Explanation([_("Fourth, fifth and sixth street are dealt face up.")], f"{STREETS[street]}.")


def _lead(moment: Moment, step: Step) -> Explanation:
    drill = lead_drill(moment.hand)
    explained = drill.explain(moment.about(drill.slug))._replace(seats=[step.seat or 0])
    if step.seat == moment.hand.turn:
        return explained
    # The drill's call passes the action on, which would give the next duty away.
    cards = leading_cards(moment.hand)
    says = _("Seat {seat} is low: {cards}") if lead_verb(moment.hand) is Verb.LOW else _("Seat {seat} is high: {cards}")
    return explained._replace(says=says.format(seat=step.seat, cards=cards) + ".")


def _pair(moment: Moment, step: Step) -> Explanation:
    board = seen(moment.hand.player(step.seat or 0).board)
    says = _("Seat {seat}, {hand}.").format(seat=step.seat, hand=high_name(high_value(board)))
    paired = [card for card in board if card.rank == board[-1].rank]
    exceptions = pairs_not_called(moment.hand.setup.game, moment.hand.setup.house)
    reasons = [_("Call every pair as it is made, whether or not it leads."), *exceptions]
    return Explanation(reasons, says, paired, [step.seat or 0])


def _raise(moment: Moment, step: Step) -> Explanation:
    gesture = key_for(moment, step).gestures[0]
    if gesture.verb is Verb.CAPPED:
        reason, says = _("That was the last raise allowed on this street."), _("Capped at {amount}.")
    elif gesture.verb is Verb.BET:
        reason, says = (
            _("The all-in was too small to be a bet, so this is the bet and not a raise."),
            _("Bet, {amount}."),
        )
    elif gesture.verb is Verb.COMPLETE:
        reason, says = (
            _("Going from the bring-in to the small bet is a completion, not a raise."),
            _("Complete, {amount}."),
        )
    else:
        reason, says = _("Call every raise, with its total."), _("Raise, {amount}.")
    return Explanation([reason], says.format(amount=moment.situation.money(gesture.amount)), seats=[step.seat or 0])


def _all_in(moment: Moment, step: Step) -> Explanation:
    reason = _("Announce every all-in, so that the whole table knows that the player has no more chips.")
    return Explanation([reason], _("All in, seat {seat}.").format(seat=step.seat), seats=[step.seat or 0])


def _name_the_chips(moment: Moment, step: Step) -> Explanation:
    situation = silent_chips(moment)
    wager = change.ruling_on_chips(situation)[1]
    says = _("Raise, {amount}.") if wager.raises else _("Call, {amount}.")
    return change.Change().explain(situation)._replace(says=says.format(amount=situation.money(wager.total)), pushed={})


def _change(moment: Moment, step: Step) -> Explanation:
    due = change.ruling_on_chips(silent_chips(moment))[1].change
    says = _("{amount} back.") if due > 0 else _("{amount} more, please.")
    return _name_the_chips(moment, step)._replace(says=says.format(amount=moment.situation.money(abs(due))))


def what_went_wrong(moment: Moment) -> str:
    """As a player would object to it."""
    incident, hand = moment.incident, moment.hand
    if incident is None:
        return ""
    move = read_move(incident.move, moment.hand) if incident.move else None
    texts: dict[IncidentKind, str] = {
        IllegalMove.OUT_OF_TURN: _("Seat {seat} acted before seat {turn}."),
        IllegalMove.WRONG_AMOUNT: _("Seat {seat} may not make it {amount}."),
        IllegalMove.PAST_THE_CAP: _("Seat {seat} raised after the cap."),
        Mishap.STRING_RAISE: _("String raise, seat {seat}."),
        Mishap.HOLE_CARD_EXPOSED: _("Seat {seat}'s second hole card landed face up."),
        Mishap.BOXED_CARD: _("A card is lying face up in the deck."),
        Mishap.TWO_BOXED_CARDS: _("Two cards are lying face up in the deck."),
        Mishap.WRONG_BRING_IN: _("Seat {seat} was asked for the bring-in, which was seat {turn}'s."),
        Mishap.PREMATURE_UPCARD: _("Seat {seat} was dealt a card before seat {turn} had acted."),
        Mishap.NO_BURN: _("This street was dealt without a burn."),
        Mishap.NO_BURN_LAST_CARD_SEEN: _("The last cards were dealt without a burn, and mixed in with the hole cards."),
    }
    amount = moment.situation.money(move.to) if isinstance(move, Raise) else ""
    return texts.get(incident.kind, "").format(seat=incident.seat, turn=hand.turn, amount=amount)


def _stop(moment: Moment, step: Step) -> Explanation:
    remedy = _remedy(moment, REMEDY)
    what_happened, *what_follows = remedy.reasons
    reasons = [what_happened, _("Stop the action as soon as you see it."), *what_follows]
    return remedy._replace(reasons=reasons, says=_("Hold it."))


def _remedy(moment: Moment, step: Step) -> Explanation:
    hand, money, reasons = moment.hand, moment.situation.money, [what_went_wrong(moment)]
    seat = moment.incident.seat if moment.incident else 0
    if moment.incident and isinstance(mishap := moment.incident.kind, Mishap):
        remedy, referral = remedy_for(mishap, hand.setup.house), why_the_floor(mishap, hand.setup.house)
        reasons += steps_to_take(mishap, hand.setup.house)
        if referral or remedy is None:
            return Explanation(reasons, _("Floor! Misdeal.") if remedy is Remedy.MISDEAL else str(FLOOR_CALL))
        faced = money(hand.round.to_match if hand.round else 0)
        says = dealers_call(mishap, remedy).format(seat=seat, other=hand.turn, big=faced)
        is_in_the_deck = moment.has_incident(Mishap.BOXED_CARD, Mishap.TWO_BOXED_CARDS)
        return Explanation(reasons, says, seats=[] if is_in_the_deck else [seat])
    if moment.has_incident(IllegalMove.OUT_OF_TURN):
        says = _("Hold it. Action on seat {seat}.").format(seat=hand.turn)
        return Explanation(
            [*reasons, _("Stop the action and take it back to that seat.")], says, seats=[hand.turn or 0]
        )
    amounts = explain_turn(moment.situation)
    if moment.has_incident(IllegalMove.WRONG_AMOUNT):
        total = money(key_for(moment, REMEDY).gestures[0].amount)
        is_a_raise = Turn.of(hand).round.to_match > 0
        says = _("The raise is to {amount}, seat {seat}.") if is_a_raise else _("The bet is {amount}, seat {seat}.")
        amounts = amounts._replace(says=says.format(amount=total, seat=seat))
    return amounts._replace(reasons=[*reasons, *amounts.reasons])


def _let_be(moment: Moment, step: Step) -> Explanation:
    if moment.hand.turn is None:
        return Explanation([_("That was the wrong call, or the wrong moment for it.")])
    seat = Turn.of(moment.hand).player.seat
    return Explanation(
        [_("That was the wrong call, or the wrong moment for it. The action was on seat {seat}.").format(seat=seat)]
    )


def _turn_up(moment: Moment, step: Step) -> Explanation:
    reason = _("A player is all-in and the betting is over, so in this house every hand goes face up.")
    return Explanation([reason], _("All-in. All face up, please."))


def _ask(moment: Moment, step: Step) -> Explanation:
    explained = ShowdownOrder().explain(moment.about(ShowdownOrder.slug))
    return explained._replace(says=_("Seat {seat}, please show.").format(seat=step.seat), seats=[step.seat or 0])


def _read(moment: Moment, step: Step) -> Explanation:
    hand, seat = moment.hand, step.seat or 0
    explained = {
        side: ReadHand().explain(moment.about(ReadHand.slug, seat=seat, side=side.value))
        for side in hand.setup.game.sides
    }
    reasons = [_("The cards decide, whatever a player says.")] if is_miscalled(moment, seat) else []
    reasons += [reason for one in explained.values() for reason in one.reasons]
    # The small cards of a hand that has no low do not play.
    playing = [card for side, one in explained.items() if hand_value(hand, seat, side) for card in one.cards]
    earlier = [cue for cue in moment.before(step) if isinstance(cue, Step)]
    read_before = [one.seat or 0 for one in earlier if one.duty is Duty.READ_HANDS]
    return Explanation(reasons, read_aloud(hand, seat, read_before), list(dict.fromkeys(playing)), [seat])


def _kill(moment: Moment, step: Step) -> Explanation:
    reason = _("Kill the losing hands before you push the pot. The winners stay face up.")
    return Explanation([reason], str(CALLS[step.duty]), seats=[step.seat or 0])


def _push(moment: Moment, step: Step) -> Explanation:
    hand, pot = moment.hand, step.pot or 0
    winners = sorted({seat for share in awards_of(hand)[pot].shares for seat in share.seats})
    says = _("{pot} to seat {seats}.") if len(winners) == 1 else _("{pot} is split: seats {seats}.")
    says = says.format(pot=pot_name(pot, len(build_pots(hand))), seats=listed(winners))
    if len(hand.live) == 1:
        return Explanation([_("The last live hand wins, and need not be shown.")], says, seats=winners)
    explained = Payout().explain(moment.about(Payout.slug))
    order = [_("Push the last side pot first, and the main pot last.")] if len(build_pots(hand)) > 1 else []
    return Explanation([*order, *explained.reasons], says, explained.cards, winners, asides=explained.asides)


def _drop(moment: Moment, step: Step) -> Explanation:
    return Explanation([_("Drop the rake once every pot is pushed.")])


_EXPLAINERS: dict[Duty, Callable[[Moment, Step], Explanation]] = {
    Duty.SHUFFLE: explain_shuffle,
    Duty.PULL_ANTES: _pull,
    Duty.CUT: explain_shuffle,
    Duty.RETURN_UNCALLED: _return,
    Duty.MAKE_SIDE_POTS: _side_pot,
    Duty.PULL_BETS: _pull,
    Duty.TAKE_RAKE: _as_drill(lambda moment: TakingTheRake().explain(moment.about(TakingTheRake.slug))),
    Duty.TURN_UP: _turn_up,
    Duty.COUNT_STUB: _count,
    Duty.USE_SHORT_STUB: _as_drill(lambda moment: ShortStubDrill().explain(moment.situation)),
    Duty.BURN: _burn,
    Duty.DEAL: _deal,
    Duty.CALL_THE_LEAD: _lead,
    Duty.PASS_THE_ACTION: _lead,
    Duty.CALL_A_PAIR: _pair,
    Duty.CALL_THE_RAISE: _raise,
    Duty.CALL_THE_ALL_IN: _all_in,
    Duty.ASK_FOR_HANDS: _ask,
    Duty.READ_HANDS: _read,
    Duty.KILL_LOSERS: _kill,
    Duty.PUSH: _push,
    Duty.DROP_RAKE: _drop,
    Duty.ANSWER: _as_drill(lambda moment: explain_turn(moment.situation)),
    Duty.NAME_THE_CHIPS: _name_the_chips,
    Duty.GIVE_CHANGE: _change,
    Duty.STOP: _stop,
    Duty.REMEDY: _remedy,
    Duty.LET_BE: _let_be,
}
