"""Taking the rake: as the pot grows, from side pots, and before a split."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple, Self

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tutor.drills.deals import rakes
from tutor.drills.drill import Drill, Explanation, View, WayToDeal, when
from tutor.drills.question import Answer, Detail, Field, Shape, Situation
from tutor.drills.room import Room
from tutor.drills.words.table import pot_name
from tutor.stud.actions import Move
from tutor.stud.cards import seen
from tutor.stud.hand import Hand
from tutor.stud.pots import Pot, contested_pots, uncalled_bet
from tutor.stud.rake import after_rake, rake_in_force, rake_set_aside
from tutor.stud.rules import Rule
from tutor.stud.rulings import ToAct, ToShow
from tutor.stud.stakes import Rake

_HALVES = {
    "even": gettext_lazy("It splits evenly"),
    "odd-chip": gettext_lazy("There is an odd chip"),
}


class RakedHand(NamedTuple):
    """A hand in which the rake is to be taken, taken apart."""

    hand: Hand
    rake: Rake
    pots: tuple[Pot, ...]  # before the rake
    taken: tuple[int, ...]  # from each of them
    halved_by: tuple[int, ...]  # the two seats that split the only pot, if two do

    @classmethod
    def of(cls, hand: Hand) -> Self:
        ruling, rake = hand.ruling, hand.setup.stakes.rake
        if isinstance(ruling, ToAct) or rake is None:
            raise ValueError("no rake is to be taken")
        awards = ruling.awards or () if isinstance(ruling, ToShow) else ()
        winners = sorted(seat for award in awards for share in award.shares for seat in share.seats)
        halved = len(awards) == 1 and len(winners) == 2
        return cls(hand, rake, contested_pots(hand), ruling.rake_by_pot, tuple(winners) if halved else ())

    @property
    def amounts(self) -> list[int]:
        return [pot.amount for pot in self.pots]

    @property
    def set_aside(self) -> int:
        """What lies aside as the question is asked. Side pots and a pot to be split are shown whole."""
        return 0 if len(self.pots) > 1 or self.halved_by else rake_set_aside(self.hand)


def as_answer(taken: Sequence[int]) -> Answer:
    return {f"pot{index}": chips for index, chips in enumerate(taken)} if len(taken) > 1 else {"rake": sum(taken)}


def as_halves(pot: int) -> Answer:
    return {"halves": "odd-chip" if pot % 2 else "even"}


class TakingTheRake(Drill):
    slug = "rake"
    title = gettext_lazy("Taking the rake")
    summary = gettext_lazy("Take what is due as the pot grows, and not a chip more.")
    switches = ()
    ruling_fields = ("rake",)

    def ways_to_deal(self, room: Room) -> Mapping[Rule, WayToDeal]:
        return {
            Rule.RAKE_BEFORE_SPLIT: WayToDeal(2, rakes.split),
            Rule.RAKE_SIDE_POTS: WayToDeal(4, rakes.side_pots),
            Rule.RAKE_EARLY_END: WayToDeal(4, rakes.early_end),
            Rule.RAKE_AMOUNT: WayToDeal(12, rakes.amount),
        }

    def details(self, hand: Hand) -> Sequence[Detail]:
        """As each round closes, until the cap has been taken, and again before a split."""
        rake = hand.setup.stakes.rake
        if rake is None or hand.turn or not isinstance(hand.last_action, Move) or not contested_pots(hand):
            return []
        return when(rake_set_aside(hand) < rake.cap or bool(RakedHand.of(hand).halved_by))

    def is_settled(self, situation: Situation) -> bool:
        """Nothing says who makes up a rake that the last pot is too small to give."""
        raked_hand = RakedHand.of(situation.hand)
        return not rake_in_force(raked_hand.hand) or sum(raked_hand.taken) == raked_hand.rake.on(
            sum(raked_hand.amounts)
        )

    def rule(self, situation: Situation) -> Rule:
        raked_hand = RakedHand.of(situation.hand)
        if not rake_in_force(raked_hand.hand):
            return Rule.RAKE_EARLY_END
        if raked_hand.halved_by:
            return Rule.RAKE_BEFORE_SPLIT
        return Rule.RAKE_SIDE_POTS if len(raked_hand.pots) > 1 else Rule.RAKE_AMOUNT

    def keys(self, situation: Situation) -> Sequence[Answer]:
        raked_hand = RakedHand.of(situation.hand)
        halves = as_halves(sum(raked_hand.amounts) - sum(raked_hand.taken)) if raked_hand.halved_by else {}
        return [as_answer(raked_hand.taken) | halves]

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        return [
            Field(name, Shape.CHOICE, tuple(_HALVES)) if name == "halves" else Field(name, Shape.MONEY)
            for name in self.keys(situation)[0]
        ]

    def prompt(self, situation: Situation) -> str:
        raked_hand = RakedHand.of(situation.hand)
        if len(raked_hand.pots) > 1:
            asked = _("No rake is taken yet. How much from each pot?")
        elif raked_hand.halved_by:
            asked = _("Seats {one} and {other} split. How much rake? Any odd chip?").format(
                one=raked_hand.halved_by[0], other=raked_hand.halved_by[1]
            )
        elif raked_hand.set_aside:
            asked = _("How much rake is due in all?")
        else:
            asked = _("How much rake is due?")
        if len(raked_hand.hand.live) > 1:
            return asked
        return " ".join([_("Everyone has folded to seat {seat}.").format(seat=raked_hand.hand.live[0].seat), asked])

    def label(self, situation: Situation, field: str) -> str:
        if field == "halves":
            return _("The split, in chips of {chip}").format(chip=situation.money(1))
        if field == "rake":
            return _("Rake in all") if RakedHand.of(situation.hand).set_aside else _("Rake")
        return pot_name(int(field.removeprefix("pot")), len(contested_pots(situation.hand)))

    def option(self, situation: Situation, field: str, value: Any) -> str:
        return str(_HALVES[value])

    def view(self, situation: Situation) -> View:
        raked_hand = RakedHand.of(situation.hand)
        hand, aside = raked_hand.hand, raked_hand.set_aside
        uncalled = uncalled_bet(hand)
        if len(raked_hand.pots) > 1 or raked_hand.halved_by:
            shown = [card for seat in raked_hand.halved_by for card in seen(hand.player(seat).cards)]
            return View(revealed=shown, pots=True, middle=raked_hand.pots, bets=uncalled, rake=0)
        # With a bet to give back, the street's bets still lie out. Otherwise they have been pulled in.
        out = {player.seat: player.bet for player in hand.players} if uncalled else {}
        [pot] = raked_hand.pots
        middle = Pot(pot.amount - aside - sum(out.values()), pot.seats)
        bets = {seat: total for seat, bet in out.items() if (total := bet + uncalled.get(seat, 0))}
        return View(betting=bool(uncalled), middle=[middle] if middle.amount else [], bets=bets, rake=aside)

    def explain(self, situation: Situation) -> Explanation:
        raked_hand = RakedHand.of(situation.hand)
        hand, due = raked_hand.hand, sum(raked_hand.taken)
        says = _("Rake, {amount}.").format(amount=situation.money(due)) if due else _("No rake.")
        done = self.view(situation)._replace(middle=after_rake(hand, raked_hand.pots), bets={}, rake=due)
        reasons = list(_reasons(situation, raked_hand))
        return Explanation(reasons, says, seats=raked_hand.halved_by, pushed=uncalled_bet(hand), view=done)


def _reasons(situation: Situation, raked_hand: RakedHand) -> Iterator[str]:
    money, pot, due = situation.money, sum(raked_hand.amounts), sum(raked_hand.taken)
    if not rake_in_force(raked_hand.hand):
        yield _("The hand ended before fourth street was dealt, so it pays no rake, whatever the pot.")
        return
    if raked_hand.hand.street < raked_hand.rake.from_street:
        yield _("The hand goes on to fourth street, so the rake is due now.")
    for seat, chips in uncalled_bet(raked_hand.hand).items():
        yield _("{amount} goes back to seat {seat} uncalled, and is not raked.").format(amount=money(chips), seat=seat)
    if len(raked_hand.pots) > 1:
        yield from _pot_by_pot(situation, raked_hand)
        return
    yield _("Antes and called bets come to {pot}.").format(pot=money(pot))
    yield _worked_out(situation, raked_hand.rake, pot)
    if aside := raked_hand.set_aside:
        if aside == due:
            yield _("That much is set aside already, so take no more.")
        else:
            yield _("{aside} is set aside already, so take {more} more.").format(
                aside=money(aside), more=money(due - aside)
            )
    if raked_hand.halved_by:
        left = pot - due
        if left % 2:
            split = _("The rake comes out first and leaves {left}: {half} each, and an odd chip.")
        else:
            split = _("The rake comes out first and leaves {left}: {half} each, with no odd chip.")
        yield split.format(left=money(left), half=money(left // 2))


def _worked_out(situation: Situation, rake: Rake, pot: int) -> str:
    steps = pot // rake.each
    if not steps:
        sentence = _("{pot} is less than {each}, so nothing is due.")
    elif steps * rake.take > rake.cap:
        sentence = _("On {pot}, {steps} × {take} would be over the cap, so the rake is {due}.")
    else:
        sentence = _("Count each full {each}: the rake on {pot} is {steps} × {take} = {due}.")
    amounts = {"pot": pot, "each": rake.each, "take": rake.take, "due": rake.on(pot)}
    return sentence.format(steps=steps, **{name: situation.money(chips) for name, chips in amounts.items()})


def _pot_by_pot(situation: Situation, raked_hand: RakedHand) -> Iterator[str]:
    yield _("Rake the running total, main pot first.")
    for index, (amount, taken) in enumerate(zip(raked_hand.amounts, raked_hand.taken, strict=True)):
        total, so_far = sum(raked_hand.amounts[: index + 1]), sum(raked_hand.taken[: index + 1])
        due = raked_hand.rake.on(total)
        if not index:
            sentence = _("{pot}: the rake on {amount} is {taken}.")
        elif so_far < due:
            sentence = _("{pot}: {amount} makes {total}, so {due} is due in all. This pot can give only {taken}.")
        elif due == raked_hand.rake.cap:
            sentence = _("{pot}: {amount} makes {total}, which reaches the cap of {due}. Take {taken}.")
        else:
            sentence = _("{pot}: {amount} makes {total}, so {due} is due in all. Take {taken}.")
        amounts = {"amount": amount, "total": total, "due": due, "taken": taken}
        yield sentence.format(
            pot=pot_name(index, len(raked_hand.pots)),
            **{name: situation.money(chips) for name, chips in amounts.items()},
        )
