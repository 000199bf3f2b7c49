"""The table as it lies part of the way through a moment."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import zip_longest

from tutor.drills.acts.keys import bets_left, silent_chips
from tutor.drills.acts.moment import REMEDY, STOP, Cue, Event, Moment
from tutor.drills.acts.movements import with_cards_dealt
from tutor.drills.drill import View
from tutor.drills.incidents.incident import IllegalMove, Incident, PlayerAction, read_move
from tutor.drills.incidents.overlay import Overlay, SeatChange
from tutor.drills.incidents.pictures import move_drawn, overlay_of
from tutor.drills.incidents.playable import IN_THE_FIRST_DEAL, is_a_misdeal
from tutor.drills.kinds import change
from tutor.drills.kinds.payout import awards_of
from tutor.stud.cards import Card, read_cards, seen
from tutor.stud.duties import is_turned_up
from tutor.stud.games import Street
from tutor.stud.hand import Hand
from tutor.stud.irregularities import Mishap
from tutor.stud.pots import Pot, build_pots, uncalled_bet
from tutor.stud.rake import rake_from_each
from tutor.stud.routine import Duty, Step
from tutor.stud.rulings import ToAct

# Places in the order of the deal.
_SECOND, _DOOR = 1, 2


def felt_after(moment: Moment, done: Collection[Cue]) -> View:
    steps = [cue for cue in done if isinstance(cue, Step)]
    left = [cue for cue in moment.left(done) if isinstance(cue, Step)]
    view = _chips(moment.hand, steps, left)._replace(
        betting=moment.hand.turn is not None,
        revealed=list(_face_up(moment, done)),
        killed=[step.seat or 0 for step in steps if step.duty is Duty.KILL_LOSERS],
        has_burned=Step(Duty.BURN) in steps,
    )
    view = _with_incident(view, moment, moment.incident, done) if moment.incident else view
    return with_cards_dealt(view, moment, done)


def _chips(hand: Hand, done: list[Step], left: list[Step]) -> View:
    to_do = {step.duty for step in left}
    pots, bets = list(build_pots(hand)), {}
    if hand.turn:
        pots, bets = _gathered_earlier(hand), {player.seat: player.bet for player in hand.players}
    elif to_do & {Duty.PULL_ANTES, Duty.PULL_BETS}:
        filled = max(((step.pot or 0) + 1 for step in done if step.duty is Duty.MAKE_SIDE_POTS), default=0)
        pots, bets = _partly_gathered(hand, filled)
    if Duty.RETURN_UNCALLED in to_do:
        bets |= {seat: bets.get(seat, 0) + chips for seat, chips in uncalled_bet(hand).items()}

    ruling = hand.ruling
    rake = _earlier_rake(hand) if isinstance(ruling, ToAct) or Duty.TAKE_RAKE in to_do else ruling.rake_by_pot
    lying = [
        pot._replace(amount=pot.amount - taken) for pot, taken in zip(pots, [*rake, *[0] * len(pots)], strict=False)
    ]
    pushed = [awards_of(hand)[step.pot or 0] for step in done if step.duty is Duty.PUSH]
    return View(
        antes_out=Duty.PULL_ANTES in to_do,
        bets=bets,
        # The last pot is the first to be pushed.
        middle=lying[: len(lying) - len(pushed)],
        rake=0 if Step(Duty.DROP_RAKE) in done else sum(rake),
        won={player.seat: sum(award.won_by(player.seat) for award in pushed) for player in hand.players},
    )


def _gathered_earlier(hand: Hand) -> list[Pot]:
    if hand.last_action is None:
        return []
    return list(build_pots(replace(hand, players=tuple(player.pay(-player.bet) for player in hand.players))))


def _partly_gathered(hand: Hand, filled: int) -> tuple[list[Pot], dict[int, int]]:
    """The middle and the bets, once the first so many pots have had their share."""
    pots = _gathered_earlier(hand)
    if not filled:
        return pots, {player.seat: player.bet if hand.last_action else player.put_in for player in hand.players}
    whole = build_pots(hand)[:filled]
    return [made or earlier for made, earlier in zip_longest(whole, pots)], bets_left(hand, filled)


def _earlier_rake(hand: Hand) -> tuple[int, ...]:
    rake = hand.setup.stakes.rake
    if rake is None or hand.street == Street.THIRD:
        return ()
    return rake_from_each(rake, [pot.amount for pot in _gathered_earlier(hand)])


def _face_up(moment: Moment, done: Collection[Cue]) -> Iterator[Card]:
    hand, left = moment.hand, moment.left(done)
    asked = [cue.seat for cue in done if isinstance(cue, Step) and cue.duty is Duty.ASK_FOR_HANDS]
    all_up = is_turned_up(hand) and Step(Duty.TURN_UP) not in left
    for player in hand.live:
        if all_up or player.seat in asked:
            yield from seen(player.cards[: Street.SIXTH] if Event.TURNS_THE_LAST_CARD in left else player.cards)


def _with_incident(view: View, moment: Moment, incident: Incident, done: Collection[Cue]) -> View:
    if incident.kind is PlayerAction.SILENT_CHIPS and Event.PUTS_OUT in done:
        situation = silent_chips(moment)
        if Step(Duty.GIVE_CHANGE) not in done:
            return view._replace(focus=incident.seat, put_out=change.put_out(situation))
        return view._replace(bets={**(view.bets or {}), incident.seat: change.ruling_on_chips(situation)[1].total})
    if REMEDY in done:
        return view
    if incident.kind in IN_THE_FIRST_DEAL:
        return view._replace(overlay=_spoilt_deal(moment, incident, has_happened=Event.PLAYER_ERROR in done))
    return view._replace(overlay=_so_far(moment, incident, done))


def _so_far(moment: Moment, incident: Incident, done: Collection[Cue]) -> Overlay:
    """As much of its picture as has happened."""
    if Event.PUTS_OUT not in done and Event.PLAYER_ERROR not in done:
        return Overlay()
    whole = overlay_of(moment.situation, incident)
    if incident.kind is Mishap.STRING_RAISE:
        call, raised = whole.changes
        return Overlay([raised if Event.PLAYER_ERROR in done else call])
    if not incident.move:
        return whole
    [tried] = whole.changes
    changes = [tried._replace(says="" if tried.bet else tried.says)]
    if Event.FOLLOWS in done and STOP not in done:
        follower = move_drawn(moment.situation, read_move(incident.follows, moment.hand))
        # One who calls a wrong amount puts in that amount.
        is_misled = incident.kind is IllegalMove.WRONG_AMOUNT and follower.bet is not None
        changes.append(follower._replace(says="", bet=tried.bet) if is_misled else follower)
    return Overlay(changes)


def _spoilt_deal(moment: Moment, incident: Incident, *, has_happened: bool) -> Overlay:
    """Third street as far as the second cards. A deal that will be done again shows none of the real one's cards."""
    hand = moment.hand
    missing = {(player.seat, place) for player in hand.players for place in (_SECOND, _DOOR)}
    if not has_happened:
        return Overlay(missing=missing)
    missing -= {(seat, _SECOND) for seat in range(1, incident.seat)}
    strangers = seen(read_cards(incident.cards))
    if incident.kind is Mishap.TWO_BOXED_CARDS:
        return Overlay(missing=missing, on_deck=strangers)
    if is_a_misdeal(incident.kind, hand.setup.house):
        return Overlay([SeatChange(incident.seat, dealt=(_DOOR, strangers[0]), askew=[_DOOR])], missing)
    return Overlay([SeatChange(incident.seat, askew=[_DOOR])], missing - {(incident.seat, _DOOR)})
