"""The right gestures for each duty. They are the engine's, by way of the drills, whose misconceptions come along."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from tutor.drills.acts.gestures import WAGERS, Gesture, Verb
from tutor.drills.acts.moment import REMEDY, Moment
from tutor.drills.acts.movements import gesture_for
from tutor.drills.drill import Drill
from tutor.drills.incidents.incident import IllegalMove, PlayerAction, PlayerQuestion, read_move
from tutor.drills.kinds import change
from tutor.drills.kinds.bring_in import BringInDrill
from tutor.drills.kinds.first_to_act import FirstToAct
from tutor.drills.kinds.legal_bets import LegalBets
from tutor.drills.kinds.payout import Payout, awards_of
from tutor.drills.kinds.rake import TakingTheRake
from tutor.drills.kinds.read_hand import ReadHand, name_of
from tutor.drills.kinds.showdown_order import ShowdownOrder
from tutor.drills.misconceptions import traps_in
from tutor.drills.question import Answer, Situation
from tutor.drills.turn import Turn
from tutor.stud.actions import Raise
from tutor.stud.announcements import Announcement, Sight, announcements
from tutor.stud.cards_due import goes_face_up
from tutor.stud.games import Side, Street
from tutor.stud.hand import Hand
from tutor.stud.house import FirstRaise
from tutor.stud.irregularities import TABLE, Mishap, Remedy, remedy_for, why_the_floor
from tutor.stud.payout import hand_value
from tutor.stud.rake import rake_set_aside
from tutor.stud.routine import Duty, Step, gathering
from tutor.stud.rules import Rule
from tutor.stud.rulings import ToAct
from tutor.stud.stub import Method, count_stub

Traps = Mapping[str, Gesture]
_CARDS_BEFORE_CHIPS = "cards-before-chips"


class Key(NamedTuple):
    rule: Rule
    gestures: Sequence[Gesture]  # the first is the one that is shown
    traps: Traps = MappingProxyType({})
    settled: bool = True  # otherwise the app does it, and nobody is graded


def key_for(moment: Moment, step: Step) -> Key:
    key = _KEYS[step.duty](moment, step)
    return key._replace(traps={slug: wrong for slug, wrong in key.traps.items() if wrong not in key.gestures})


def lead_drill(hand: Hand) -> Drill:
    return BringInDrill() if hand.street == Street.THIRD else FirstToAct()


def lead_verb(hand: Hand) -> Verb:
    return Verb.HIGH if hand.setup.game.leading_side(hand.street) is Side.HIGH else Verb.LOW


def hand_names(hand: Hand, seat: int) -> list[str]:
    return [name_of(hand_value(hand, seat, side), side) for side in hand.setup.game.sides]


def wager_verbs(hand: Hand) -> tuple[Verb, ...]:
    """What the bet or raise that has just been made may be called, the usual word first."""
    round, before = hand.round, Turn.of(hand.previous or hand)
    if round is None or hand.player(before.player.seat).all_in:
        return WAGERS
    if not before.round.to_match:
        return (Verb.BET, Verb.COMPLETE) if hand.street == Street.THIRD else (Verb.BET,)
    if round.wagers > 1:
        return (Verb.RAISE,)
    if hand.street > Street.THIRD:
        # The street was opened by an all-in that was too small to be a bet.
        return WAGERS
    return (Verb.COMPLETE,) if hand.setup.house.first_raise is FirstRaise.COMPLETE else (Verb.RAISE, Verb.COMPLETE)


def usual_wager_verb(turn: Turn) -> Verb:
    """For a bet or raise that is yet to be made."""
    return Verb.BET if not turn.round.to_match else Verb.RAISE if turn.round.level else Verb.COMPLETE


def silent_chips(moment: Moment) -> Situation:
    return moment.about(change.Change.slug, put=moment.incident.put if moment.incident else "")


def bets_left(hand: Hand, pots_filled: int) -> dict[int, int]:
    """What lies in front of each player once the first so many pots have had their share."""
    _middle, in_front, takings = gathering(hand)
    left = {seat: bet - sum(one.get(seat, 0) for one in takings[:pots_filled]) for seat, bet in in_front.items()}
    return {seat: bet for seat, bet in left.items() if bet}


def nearest_legal(hand: Hand, total: int) -> int:
    """What a bet or raise that was spoken for a wrong total is made."""
    return min(Turn.of(hand).ruling.raise_to, key=lambda legal: abs(legal - total))


def _borrowed(drill: Drill, situation: Situation, as_gesture: Callable[[Answer], Gesture | None]) -> Traps:
    """What each misconception of that drill would do here."""
    if not drill.applies(situation):
        return {}
    traps = traps_in(situation, drill.keys(situation))
    return {slug: gesture for slug, wrong in traps.items() if (gesture := as_gesture(wrong))}


def _pull(moment: Moment, step: Step) -> Key:
    hand, gathered = moment.hand, gathering(moment.hand)
    gestures = [Gesture(Verb.PULL)]
    if len(gathered.takings) > 1:
        # What is left starts a side pot, so it may be taken in as one.
        gestures += _taking(bets_left(hand, len(gathered.takings) - 1), gathered.takings[-1])
    if step.duty is Duty.PULL_ANTES:
        return Key(Rule.ANTE_POST, gestures, {_CARDS_BEFORE_CHIPS: Gesture(Verb.DEAL_UP)})
    goes_on = hand.street < Street.SEVENTH and len(hand.live) > 1
    return Key(Rule.ROUTINE_PULL_BETS, gestures, {_CARDS_BEFORE_CHIPS: Gesture(Verb.BURN)} if goes_on else {})


def _taking(bets: Mapping[int, int], taking: Mapping[int, int]) -> list[Gesture]:
    measure = max(taking.values(), default=0)
    return [Gesture.of(Verb.SIDE, seat, *sorted(taking)) for seat, bet in sorted(bets.items()) if bet == measure]


def _side_pot(moment: Moment, step: Step) -> Key:
    hand, pot = moment.hand, step.pot or 0
    _middle, in_front, takings = gathering(hand)
    bets, taking = bets_left(hand, pot), takings[pot]
    gestures = sorted(_taking(bets, taking), key=lambda gesture: not hand.player(gesture.numbers[0]).all_in)
    from_the_live = _taking(bets, {seat: chips for seat, chips in taking.items() if not hand.player(seat).folded})
    traps = {"folded-bet-left-out": from_the_live[0]} if from_the_live else {}
    # Uneven antes can make pots that the bets alone do not show.
    lie_out = hand.last_action is None or in_front == {one.seat: one.bet for one in hand.players if one.bet}
    rule = Rule.ANTE_SHORT if hand.last_action is None else Rule.POT_SIDE
    return Key(rule, gestures or [Gesture(Verb.PULL)], traps, settled=bool(gestures) and lie_out)


def _return(moment: Moment, step: Step) -> Key:
    seat, _chips = moment.hand.round.returned if moment.hand.round and moment.hand.round.returned else (0, 0)
    return Key(Rule.BET_ROUND_ENDS, [Gesture.of(Verb.RETURN, seat)], settled=not moment.hand.ruling.unsettled)


def _rake(moment: Moment, step: Step) -> Key:
    drill, situation, aside = TakingTheRake(), moment.about(TakingTheRake.slug), rake_set_aside(moment.hand)
    ruling = moment.hand.ruling

    def taking(wrong: Answer) -> Gesture | None:
        more = sum(chips for chips in wrong.values() if isinstance(chips, int)) - aside
        return Gesture.of(Verb.RAKE, more) if more > 0 else None

    due = 0 if isinstance(ruling, ToAct) else ruling.rake
    rule = Rule.RAKE_SIDE_POTS if Rule.RAKE_SIDE_POTS in ruling.rules else Rule.RAKE_AMOUNT
    gesture = Gesture.of(Verb.RAKE, due - aside)
    return Key(rule, [gesture], _borrowed(drill, situation, taking), drill.is_settled(situation))


def _shuffle(moment: Moment, step: Step) -> Key:
    return Key(Rule.ROUTINE_SHUFFLE, [gesture_for(moment.hand, step)])


def _deal(moment: Moment, step: Step) -> Key:
    if step.part is not None:
        return Key(Rule.DEAL_ORDER, [gesture_for(moment.hand, step)])
    # Third street ends with a card face up.
    is_up = moment.hand.last_action is None or goes_face_up(moment.hand)
    return Key(Rule.DEAL_ORDER, [Gesture(Verb.DEAL_UP if is_up else Verb.DEAL_DOWN)])


def _count(moment: Moment, step: Step) -> Key:
    return Key(count_stub(moment.hand).rule, [Gesture(Verb.COUNT)])


def _short_stub(moment: Moment, step: Step) -> Key:
    stub = count_stub(moment.hand)
    if stub.method is Method.COMMUNITY:
        return Key(stub.rule, [Gesture(Verb.COMMUNITY)])
    # Where the house deals on, the burns are shuffled in only as the stub runs out.
    dealing_on = [Gesture(Verb.DEAL_DOWN)] if stub.rule is Rule.STUB_DEAL_ON and not moment.is_card_by_card else []
    return Key(stub.rule, [Gesture(Verb.RESHUFFLE), *dealing_on])


def _lead(moment: Moment, step: Step) -> Key:
    hand, drill, seat = moment.hand, lead_drill(moment.hand), step.seat or 0
    situation, lead = moment.about(drill.slug), Turn.of(hand).round.lead
    verb = Verb.ACTION if step.duty is Duty.PASS_THE_ACTION else lead_verb(hand)
    gestures = [Gesture.of(verb, seat)]
    if step.duty is Duty.CALL_THE_LEAD and Announcement(Sight.PAIR, seat) in announcements(hand):
        gestures.append(Gesture.of(Verb.PAIR, seat))
    settled = drill.applies(situation) and not lead.unsettled
    if seat != hand.turn:
        # The drill asks who acts, which here is the next duty's business.
        return Key(lead.rules[-1], gestures, settled=settled)
    traps = _borrowed(drill, situation, lambda wrong: Gesture.of(verb, wrong["player"]))
    return Key(drill.rule(situation), gestures, traps, settled)


def _pair(moment: Moment, step: Step) -> Key:
    return Key(Rule.ANNOUNCE_REQUIRED, [Gesture.of(Verb.PAIR, step.seat or 0)])


def _all_in(moment: Moment, step: Step) -> Key:
    return Key(Rule.ANNOUNCE_REQUIRED, [Gesture.of(Verb.ALL_IN, step.seat or 0)])


def _raise(moment: Moment, step: Step) -> Key:
    hand, round = moment.hand, Turn.of(moment.hand).round
    settled = not round.unsettled

    def miscounting(wrong: Answer) -> Gesture | None:
        if "raise_to" not in wrong:
            return None
        return Gesture.of(Verb.RAISE if wrong["raise_to"] else Verb.CAPPED, round.to_match)

    if round.wagers == 1:
        is_opened_short = hand.street > Street.THIRD
        gestures = [Gesture.of(verb, round.to_match) for verb in wager_verbs(hand)]
        return Key(Rule.ALL_IN_UNDER_HALF if is_opened_short else Rule.BET_COMPLETE, gestures, settled=settled)
    gesture = Gesture.of(Verb.CAPPED if round.capped else Verb.RAISE, round.to_match)
    if round.wagers < hand.setup.house.raise_cap:
        return Key(Rule.ANNOUNCE_REQUIRED, [gesture], settled=settled)
    rule = Rule.BET_CAP_LIFTED if Rule.BET_CAP_LIFTED in hand.ruling.rules else Rule.BET_CAP
    return Key(rule, [gesture], _borrowed(LegalBets(), moment.about(LegalBets.slug), miscounting), settled)


def _answer(moment: Moment, step: Step) -> Key:
    drill, situation, turn = LegalBets(), moment.about(LegalBets.slug), Turn.of(moment.hand)
    totals = turn.ruling.raise_to

    def quoting(wrong: Answer) -> Gesture | None:
        if moment.has_incident(PlayerQuestion.ASKS_THE_CALL):
            return Gesture.of(Verb.CALL, wrong["call"]) if "call" in wrong else None
        if moment.has_incident(PlayerQuestion.ASKS_TO_RAISE):
            if wrong.get("raise_to") == []:
                return Gesture(Verb.NO_RAISE)
            illegal = [to for to in wrong.get("raise_to", ()) if to not in totals]
            return Gesture.of(Verb.RAISE, illegal[0]) if illegal else None
        end = wrong.get("least" if moment.has_incident(PlayerQuestion.ASKS_THE_LEAST) else "most")
        return Gesture.of(Verb.RAISE, end) if end else None

    if moment.has_incident(PlayerQuestion.ASKS_THE_CALL):
        gestures = [Gesture.of(Verb.CALL, turn.ruling.call or 0)]
    elif not totals:
        gestures = _no_raise(turn)
    elif moment.has_incident(PlayerQuestion.ASKS_TO_RAISE):
        gestures = _making_it(turn, totals)
    else:
        gestures = _making_it(turn, totals[:1] if moment.has_incident(PlayerQuestion.ASKS_THE_LEAST) else totals[-1:])
    return Key(drill.rule(situation), gestures, _borrowed(drill, situation, quoting), drill.is_settled(situation))


def _making_it(turn: Turn, totals: Sequence[int]) -> list[Gesture]:
    """Only the amount is at stake, so any word for a wager will do."""
    usual = usual_wager_verb(turn)
    return [Gesture.of(verb, total) for total in totals for verb in dict.fromkeys((usual, *WAGERS))]


def _no_raise(turn: Turn) -> list[Gesture]:
    return [Gesture(Verb.NO_RAISE), *([Gesture.of(Verb.CAPPED, turn.round.to_match)] if turn.round.capped else [])]


def _calling(turn: Turn) -> list[Gesture]:
    """A player who is held to a call may be told its total, or what they must add."""
    amounts = dict.fromkeys((turn.round.to_match, turn.ruling.call))
    return [Gesture.of(Verb.CALL, amount) for amount in amounts if amount]


def _name_the_chips(moment: Moment, step: Step) -> Key:
    drill, situation = change.Change(), silent_chips(moment)
    faced, _wager = change.ruling_on_chips(situation)

    def naming(answer: Answer) -> Gesture:
        raises = answer["action"] == change.RAISE
        return Gesture.of(Verb.RAISE, faced.raise_to) if raises else Gesture.of(Verb.CALL, faced.call)

    rule = Rule.CHIP_SEVERAL if len(change.chip_worths(situation)) > 1 else Rule.IRR_OVERSIZE_CHIP
    return Key(rule, [naming(drill.keys(situation)[0])], _borrowed(drill, situation, naming))


def _change(moment: Moment, step: Step) -> Key:
    due = change.ruling_on_chips(silent_chips(moment))[1].change
    return Key(Rule.CHIP_CHANGE, [Gesture.of(Verb.GIVE if due > 0 else Verb.ASK, abs(due))])


def _stop(moment: Moment, step: Step) -> Key:
    """A dealer who puts it right at once has stopped it too."""
    remedy = _remedy(moment, REMEDY)
    at_once = [gesture for gesture in remedy.gestures if gesture.verb is not Verb.REMEDY]
    rule = Rule.IRR_OUT_OF_TURN if moment.has_incident(IllegalMove.OUT_OF_TURN) else remedy.rule
    return Key(rule, [Gesture(Verb.HOLD), *at_once])


def _remedy(moment: Moment, step: Step) -> Key:
    hand, incident, house = moment.hand, moment.incident, moment.hand.setup.house
    if incident is None:
        raise ValueError("nothing has gone wrong")
    if isinstance(mishap := incident.kind, Mishap):
        named = Gesture.of(Verb.REMEDY, remedy_for(mishap, house) or Remedy.CALL_THE_FLOOR)
        if why_the_floor(mishap, house):
            return Key(TABLE[mishap].rule, [Gesture(Verb.FLOOR)], {"never-calls-the-floor": named})
        said = _calling(Turn.of(hand)) if incident.kind is Mishap.STRING_RAISE else []
        if mishap is Mishap.WRONG_BRING_IN:
            turn = Turn.of(hand)
            is_low = turn.player.seat == turn.round.lead.seat
            said = [Gesture.of(lead_verb(hand) if is_low else Verb.ACTION, turn.player.seat)]
        return Key(TABLE[mishap].rule, [named, *said])
    turn, move = Turn.of(hand), read_move(incident.move, moment.hand)
    if incident.kind is IllegalMove.PAST_THE_CAP:
        return Key(Rule.BET_CAP, [*_no_raise(turn), *_calling(turn)])
    if incident.kind is IllegalMove.WRONG_AMOUNT and isinstance(move, Raise):
        total = nearest_legal(hand, move.to)
        is_underbet = not turn.round.to_match and move.to < total and not hand.setup.stakes.spread
        rule = Rule.IRR_UNDERBET if is_underbet else LegalBets().rule(moment.about(LegalBets.slug))
        return Key(rule, _making_it(turn, [total]))
    return Key(Rule.BET_ROUND_ENDS, [Gesture.of(Verb.ACTION, turn.player.seat)])


def _ask(moment: Moment, step: Step) -> Key:
    drill, situation, seat = ShowdownOrder(), moment.about(ShowdownOrder.slug), step.seat or 0
    order = drill.keys(situation)[0]["order"]
    place = order.index(seat)

    def asking(wrong: Answer) -> Gesture | None:
        goes_so_far = wrong["order"][:place] == order[:place] and len(wrong["order"]) > place
        return Gesture.of(Verb.SHOW, wrong["order"][place]) if goes_so_far else None

    rule = next(rule for rule in _SHOWING if rule in moment.hand.ruling.rules)
    return Key(rule, [Gesture.of(Verb.SHOW, seat)], _borrowed(drill, situation, asking), drill.is_settled(situation))


def _read(moment: Moment, step: Step) -> Key:
    hand, seat, incident = moment.hand, step.seat or 0, moment.incident
    sides, names = hand.setup.game.sides, hand_names(hand, seat)

    def misread(place: int, name: str) -> Gesture:
        return Gesture.of(Verb.READ, seat, *names[:place], name, *names[place + 1 :])

    traps = {
        slug: misread(place, wrong["name"])
        for place, side in enumerate(sides)
        for situation in [moment.about(ReadHand.slug, seat=seat, side=side.value)]
        for slug, wrong in traps_in(situation, ReadHand().keys(situation)).items()
        if "name" in wrong
    }
    gestures = [Gesture.of(Verb.READ, seat, *names)]
    if incident and is_miscalled(moment, seat):
        return Key(Rule.SHOWDOWN_CARDS_SPEAK, gestures, traps | {"claim-believed": misread(0, incident.claims)})
    # Where the pot is split, a hand that has a low is a test of that, and any other of the high.
    side = next(side for side in reversed(sides) if hand_value(hand, seat, side))
    return Key(hand.setup.game.half(side).rule, gestures, traps)


def is_miscalled(moment: Moment, seat: int | None) -> bool:
    incident = moment.incident
    if incident is None or incident.kind is not PlayerAction.CLAIM or incident.seat != seat:
        return False
    return incident.claims != hand_names(moment.hand, incident.seat)[0]


def _kill(moment: Moment, step: Step) -> Key:
    pushing = _push(moment, step).gestures[0]
    return Key(Rule.ROUTINE_KILL_FIRST, [Gesture.of(Verb.KILL, step.seat or 0)], {"pushes-before-killing": pushing})


def _push(moment: Moment, step: Step) -> Key:
    drill, situation, pot = Payout(), moment.about(Payout.slug), step.pot or 0
    awards = awards_of(moment.hand)
    award = awards[pot]

    def pushing(answer: Answer) -> Gesture | None:
        shares = answer.get(f"pot{pot}", ())
        is_this_pot = len(shares) == len(award.pot.seats)
        return Gesture.pushing(pot, dict(zip(award.pot.seats, shares, strict=True))) if is_this_pot else None

    gesture = Gesture.pushing(pot, {seat: award.won_by(seat) for seat in award.pot.seats})
    rule = award.rules[-1] if award.rules else Rule.POT_AWARD_ORDER if len(awards) > 1 else Rule.SHOWDOWN_CARDS_SPEAK
    settled = award.pot.amount > 0 and drill.is_settled(situation)
    return Key(rule, [gesture], _borrowed(drill, situation, pushing), settled)


def _always(rule: Rule, verb: Verb, *, settled: bool = True) -> Callable[[Moment, Step], Key]:
    return lambda moment, step: Key(rule, [Gesture(verb)], settled=settled)


_SHOWING = (Rule.SHOWDOWN_SIDE_POTS, Rule.SHOWDOWN_AFTER_BET, Rule.SHOWDOWN_CHECKED)
_KEYS: dict[Duty, Callable[[Moment, Step], Key]] = {
    Duty.SHUFFLE: _shuffle,
    Duty.PULL_ANTES: _pull,
    Duty.CUT: _shuffle,
    Duty.RETURN_UNCALLED: _return,
    Duty.MAKE_SIDE_POTS: _side_pot,
    Duty.PULL_BETS: _pull,
    Duty.TAKE_RAKE: _rake,
    Duty.TURN_UP: _always(Rule.SHOWDOWN_ALL_IN, Verb.ALL_UP),
    Duty.COUNT_STUB: _count,
    Duty.USE_SHORT_STUB: _short_stub,
    Duty.BURN: _always(Rule.DEAL_BURN, Verb.BURN),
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
    Duty.DROP_RAKE: _always(Rule.RAKE_AMOUNT, Verb.NOTHING, settled=False),
    Duty.ANSWER: _answer,
    Duty.NAME_THE_CHIPS: _name_the_chips,
    Duty.GIVE_CHANGE: _change,
    Duty.STOP: _stop,
    Duty.REMEDY: _remedy,
    Duty.LET_BE: _always(Rule.BET_ROUND_ENDS, Verb.NOTHING),
}
