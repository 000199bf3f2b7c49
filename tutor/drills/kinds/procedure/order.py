"""What the dealer does next: with the antes, with the bets, and at the showdown."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from django.utils.translation import gettext as _

from tutor.drills.deals import all_ins, holdings
from tutor.drills.deals.hand_builder import DealAgainError, HandBuilder, require
from tutor.drills.drill import Drill, Explanation, View, WayToDeal, when
from tutor.drills.kinds.payout import awards_of, shown_down
from tutor.drills.kinds.pots import bets_out, pulled_in
from tutor.drills.kinds.showdown_order import showdown_begins
from tutor.drills.question import Answer, Detail, Field, Shape, Situation
from tutor.drills.room import Room
from tutor.drills.words.routine import CALLS, DUTIES, JUST_DONE
from tutor.drills.words.table import listed, pot_name
from tutor.stud.cards import seen
from tutor.stud.cards_due import is_between_sixth_and_seventh
from tutor.stud.games import Street
from tutor.stud.hand import Hand
from tutor.stud.routine import Duty, Step, gathering, losers, round_just_ended, routine
from tutor.stud.rules import Rule
from tutor.stud.rulings import ToDeal
from tutor.stud.stub import Method, count_stub

_BEFORE_THE_CARDS = (Duty.PULL_ANTES, Duty.CUT, Duty.BURN, Duty.DEAL)
_AFTER_A_ROUND = (Duty.MAKE_SIDE_POTS, Duty.PULL_BETS, Duty.COUNT_STUB, Duty.BURN, Duty.DEAL)
_AT_THE_SHOWDOWN = (Duty.READ_HANDS, Duty.KILL_LOSERS, Duty.PUSH, Duty.SHUFFLE)
_TRIES_FOR_A_DUTY = 10
# So many cards are left only if five players or fewer were still in, and then nobody would think of counting.
_PLAINLY_ENOUGH = 20


class NextDuty(Drill):
    """The detail `done` counts the steps of the routine that are behind the dealer."""

    slug = "next-duty"

    def ways_to_deal(self, room: Room) -> Mapping[Rule, WayToDeal]:
        return {
            Rule.ROUTINE_PULL_BETS: WayToDeal(1, self._deal_bets),
            Rule.ROUTINE_KILL_FIRST: WayToDeal(3, self._deal_showdown),
        }

    def _deal_bets(self, rng: Random, room: Room) -> tuple[Hand, Detail]:
        match rng.choices(["antes", "bets", "all-in", "stub"], [17, 52, 13, 18])[0]:
            case "stub":
                hand = _before_the_last_card(rng, room)
                return hand, self.details(hand)[-1]
            case "antes":
                hand = HandBuilder(rng, room, stakes=lambda stakes: stakes.ante).hand
            case "bets":
                builder = HandBuilder(rng, room, fewest=3)
                builder.play_until(Street(rng.randint(4, 6)), builder.some_seats(3, 4), betting=0.8)
                hand = builder.hand
            case _:
                hand = all_ins.side_pots(rng, room)
        details = self.details(hand)
        return hand, details[0] if rng.random() < 0.64 else rng.choice(details[1:] or details)

    def _deal_showdown(self, rng: Random, room: Room) -> tuple[Hand, Detail]:
        wanted = rng.choices([Duty.READ_HANDS, Duty.KILL_LOSERS, Duty.PUSH], [12, 68, 20])[0]
        raked = tuple(stakes for stakes in room.stakes if stakes.rake)
        if raked and wanted is not Duty.KILL_LOSERS and rng.random() < 0.45:
            wanted, room = Duty.DROP_RAKE, replace(room, stakes=raked)
        # A pot that everyone shares has no loser to kill, which is common where high and low split.
        for _try in range(_TRIES_FOR_A_DUTY):
            hand = _showdown(rng, room)
            steps = routine(hand)
            if suited := [detail for detail in self.details(hand) if steps[detail["done"]].duty is wanted]:
                return hand, rng.choice(suited)
        raise DealAgainError

    def details(self, hand: Hand) -> Sequence[Detail]:
        if hand.last_action is None:
            asked: Sequence[Duty] = (Duty.PULL_ANTES, Duty.CUT)
        elif showdown_begins(hand):
            asked = (Duty.READ_HANDS, Duty.KILL_LOSERS, Duty.PUSH, Duty.DROP_RAKE)
        elif round_just_ended(hand) and isinstance(hand.ruling, ToDeal):
            asked = (Duty.RETURN_UNCALLED, Duty.MAKE_SIDE_POTS, Duty.PULL_BETS, Duty.TAKE_RAKE, *_with_the_deck(hand))
        else:
            return []
        steps = routine(hand)
        if Step(Duty.MAKE_SIDE_POTS) in steps and not gathering(hand).divides_the_bets:
            # All the bets go on the side, so making that pot and pulling them in are one movement.
            return []
        return [
            {"done": done}
            for done, step in enumerate(steps)
            # A pot that nobody contests has no hands to read or kill.
            if step.duty in asked and (step.pot is None or Step(Duty.READ_HANDS, step.pot) in steps)
        ]

    def rule(self, situation: Situation) -> Rule:
        return Rule.ROUTINE_KILL_FIRST if _ends_the_hand(next_step(situation)) else Rule.ROUTINE_PULL_BETS

    def keys(self, situation: Situation) -> Sequence[Answer]:
        return [{"answer": next_step(situation).duty.value}]

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        hand = situation.hand
        if hand.last_action is None:
            offered = list(_BEFORE_THE_CARDS)
        elif _ends_the_hand(next_step(situation)):
            offered = [*_AT_THE_SHOWDOWN, *([Duty.DROP_RAKE] if Step(Duty.DROP_RAKE) in routine(hand) else [])]
        else:
            extra = [Duty.TAKE_RAKE] if hand.setup.stakes.rake else []
            offered = list(dict.fromkeys([*_AFTER_A_ROUND, *extra, routine(hand)[0].duty]))
            if Step(Duty.MAKE_SIDE_POTS) in routine(hand)[: situation.detail["done"]]:
                # What is left of the bets starts the last side pot, so this answer could be defended too.
                offered.remove(Duty.MAKE_SIDE_POTS)
        return [Field("answer", Shape.CHOICE, tuple(duty.value for duty in rng.sample(offered, len(offered))))]

    def prompt(self, situation: Situation) -> str:
        hand, done, pot = situation.hand, situation.detail["done"], next_step(situation).pot
        so_far = str(JUST_DONE[routine(hand)[done - 1].duty]) if done else _("The betting round is over.")
        prompt = f"{so_far} {_('What do you do next?')}"
        return prompt if pot is None or len(awards_of(hand)) == 1 else f"{_pot_name(hand, pot)}. {prompt}"

    def option(self, situation: Situation, field: str, value: Any) -> str:
        return str(DUTIES[Duty(value)])

    def view(self, situation: Situation) -> View:
        return _table_after(situation.hand, situation.detail["done"])

    def explain(self, situation: Situation) -> Explanation:
        hand, done, step = situation.hand, situation.detail["done"], next_step(situation)
        order = " → ".join(str(DUTIES[one.duty]) for one in _steps_around(step, routine(hand)))
        reasons = [_why(step, hand), _("In order: {order}.").format(order=order)]
        return Explanation(reasons, str(CALLS.get(step.duty, "")), view=_table_after(hand, done + 1))


class Killing(Drill):
    """Which hands die before the first pot is pushed."""

    slug = "kill"

    def ways_to_deal(self, room: Room) -> Mapping[Rule, WayToDeal]:
        return {Rule.ROUTINE_KILL_FIRST: WayToDeal(1, _showdown)}

    def details(self, hand: Hand) -> Sequence[Detail]:
        return when(showdown_begins(hand) and bool(awards_of(hand)) and bool(_first_killed(hand)))

    def keys(self, situation: Situation) -> Sequence[Answer]:
        return [{"answer": _first_killed(situation.hand)}]

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        return [Field("answer", Shape.SEATS, tuple(player.seat for player in situation.hand.live))]

    def prompt(self, situation: Situation) -> str:
        return _("Which hands do you kill before your first push?")

    def view(self, situation: Situation) -> View:
        return shown_down(situation.hand)

    def explain(self, situation: Situation) -> Explanation:
        hand, awards, killed = situation.hand, awards_of(situation.hand), _first_killed(situation.hand)
        winners = [seat for seat in awards[-1].pot.seats if seat not in killed]
        reasons = [
            _("{pot}. Leave face up: {winners}. Kill: {losers}.").format(
                pot=_pot_name(hand, len(awards) - 1), winners=listed(winners), losers=listed(killed)
            )
        ]
        if len(awards) > 1:
            reasons.append(_("A player who is all-in for less is not in this pot, so that hand waits for its own."))
        return Explanation(reasons, str(CALLS[Duty.KILL_LOSERS]), seats=killed)


def next_step(situation: Situation) -> Step:
    done: int = situation.detail["done"]
    return routine(situation.hand)[done]


def _ends_the_hand(step: Step) -> bool:
    return step.pot is not None or step.duty is Duty.DROP_RAKE


def _with_the_deck(hand: Hand) -> tuple[Duty, ...]:
    """What follows the chips. Whether a stub "may be short" is a matter of judgement, so a close one is not asked."""
    if not is_between_sixth_and_seventh(hand):
        return (Duty.BURN,)
    stub = count_stub(hand)
    if stub.method is not Method.DEAL:
        return (Duty.COUNT_STUB,)
    return (Duty.BURN,) if stub.cards >= _PLAINLY_ENOUGH else ()


def _steps_around(step: Step, steps: Sequence[Step]) -> Sequence[Step]:
    """At the end of a hand, only those of one pot. The rake is dropped after the main one."""
    if not _ends_the_hand(step):
        return steps
    return [one for one in steps if _ends_the_hand(one) and (one.pot or 0) == (step.pot or 0)]


def _why(step: Step, hand: Hand) -> str:
    if step.duty is Duty.DROP_RAKE:
        return _("The rake lies in view until the last pot is pushed. Drop it before you shuffle.")
    if step.pot is not None:
        return _("Kill the losing hands before you push the pot. The winners stay face up.")
    if step.duty not in (Duty.COUNT_STUB, Duty.BURN) or not is_between_sixth_and_seventh(hand):
        return _("The antes are in the pot before the first card, and the bets before the burn.")
    if step.duty is Duty.COUNT_STUB:
        reason = _("The stub may be short, so count it before you burn. Cards left: {cards}. Players: {players}.")
    else:
        reason = _("The stub is plainly enough, so it needs no count. Cards left: {cards}. Players: {players}.")
    return reason.format(cards=count_stub(hand).cards, players=len(hand.live))


def _before_the_last_card(rng: Random, room: Room) -> Hand:
    """Sixth street is over, at a full table that has run the stub short or a small one that has not."""
    is_full = rng.random() < 0.65
    builder = HandBuilder(rng, room, fewest=7) if is_full else HandBuilder(rng, room, most=4)
    builder.play_until(Street.SEVENTH, builder.some_seats(7 if is_full else 2, 8))
    require(_with_the_deck(builder.hand))
    return builder.hand


def _showdown(rng: Random, room: Room) -> Hand:
    if rng.random() < 0.5:
        return holdings.with_a_side_pot(rng, room)
    return holdings.high_and_low(rng, room) if room.game.splits else holdings.close_hands(rng, room)


def _first_killed(hand: Hand) -> list[int]:
    awards = awards_of(hand)
    return list(losers(awards, len(awards) - 1))


def _pot_name(hand: Hand, pot: int) -> str:
    return pot_name(pot, len(awards_of(hand)))


def _table_after(hand: Hand, done: int) -> View:
    """The chips as they lie after so many steps of the routine."""
    steps = routine(hand)
    to_do = {step.duty for step in steps[done:]}
    if any(step.pot is not None for step in steps):
        return _showdown_after(hand, steps[:done])
    if Duty.PULL_ANTES in to_do:
        return View(antes_out=True)
    if Duty.PULL_BETS in to_do or Duty.RETURN_UNCALLED in to_do:
        return bets_out(hand, to_do)
    return pulled_in(hand, raked=Duty.TAKE_RAKE not in to_do)


def _showdown_after(hand: Hand, done: Sequence[Step]) -> View:
    """Killed hands lie face down, and a pot that was pushed has left the middle."""
    view, awards = shown_down(hand), awards_of(hand)
    killing = [step.pot for step in done if step.duty is Duty.KILL_LOSERS and step.pot is not None]
    dead = [card for pot in killing for seat in losers(awards, pot) for card in seen(hand.player(seat).cards)]
    pushed = {step.pot for step in done if step.duty is Duty.PUSH}
    return view._replace(
        revealed=[card for card in view.revealed if card not in dead],
        concealed=dead,
        middle=[pot for index, pot in enumerate(view.middle or ()) if index not in pushed],
        rake=0 if Step(Duty.DROP_RAKE) in done else view.rake,
    )
