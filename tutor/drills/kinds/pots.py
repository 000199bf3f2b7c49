"""The main pot and the side pots."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from random import Random

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tutor.drills.deals import all_ins
from tutor.drills.drill import Drill, Explanation, View, WayToDeal, when
from tutor.drills.question import Answer, Detail, Field, Shape, Situation
from tutor.drills.room import Room
from tutor.drills.words.table import listed, pot_name
from tutor.stud.hand import Hand
from tutor.stud.pots import Pot, build_pots, uncalled_bet
from tutor.stud.rake import after_rake, rake_by_pot, rake_from_each, rake_set_aside
from tutor.stud.routine import Duty, gathering, round_just_ended
from tutor.stud.rules import Rule
from tutor.stud.table import AnteRule


def as_answer(pots: Sequence[Pot]) -> Answer:
    return {"pots": [[pot.amount, list(pot.seats)] for pot in pots]}


def bets_out(hand: Hand, to_do: Collection[Duty]) -> View:
    """The table after a round, with what is still to be done to its bets."""
    bets = {player.seat: player.bet for player in hand.players if player.bet}
    if Duty.RETURN_UNCALLED in to_do:
        bets |= {seat: hand.player(seat).bet + chips for seat, chips in uncalled_bet(hand).items()}
    if Duty.RETURN_UNCALLED in to_do or Duty.MAKE_SIDE_POTS in to_do:
        return View(bets=bets)
    gathered = gathering(hand)
    if not gathered.divides_the_bets:
        return View(bets=bets)
    # The side pots are made, so only the last one's chips are still in front of the players.
    return _with_earlier_rake(hand, build_pots(hand)[:-1])._replace(bets=gathered.takings[-1])


def pulled_in(hand: Hand, *, raked: bool = True) -> View:
    """The table once the bets are in the middle. The pots do not name their players, who may be the question."""
    pots = [Pot(pot.amount, ()) for pot in build_pots(hand)]
    if not raked:
        return _with_earlier_rake(hand, pots)
    return View(middle=after_rake(hand, pots), bets={}, rake=sum(rake_by_pot(hand, pots)))


def _with_earlier_rake(hand: Hand, pots: Sequence[Pot]) -> View:
    """These pots, less only the rake that was set aside after the earlier streets."""
    rake, middle = hand.setup.stakes.rake, list(pots)
    if rake and rake_set_aside(hand):
        for index, taken in enumerate(rake_from_each(rake, [pot.amount for pot in gathering(hand).middle])):
            middle[index] = Pot(middle[index].amount - taken, middle[index].seats)
    return View(middle=middle, bets={}, rake=rake_set_aside(hand))


class PotsDrill(Drill):
    slug = "pots"
    title = gettext_lazy("Side pots")
    summary = gettext_lazy("Build each pot, and say who is in it.")
    switches = ()
    ruling_fields = ("pots",)

    def ways_to_deal(self, room: Room) -> Mapping[Rule, WayToDeal]:
        return {Rule.ANTE_SHORT: WayToDeal(1, all_ins.short_ante), Rule.POT_SIDE: WayToDeal(4, all_ins.side_pots)}

    def details(self, hand: Hand) -> Sequence[Detail]:
        chips_are_out = hand.last_action is None or (round_just_ended(hand) and len(hand.live) > 1)
        # A pot that only one player is left in is as good as won, and dealers do not all keep it apart.
        return when(chips_are_out and len(pots := build_pots(hand)) > 1 and len(pots[-1].seats) > 1)

    def keys(self, situation: Situation) -> Sequence[Answer]:
        return [as_answer(build_pots(situation.hand))]

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        return [Field("pots", Shape.POTS, tuple(player.seat for player in situation.hand.live))]

    def prompt(self, situation: Situation) -> str:
        hand = situation.hand
        if hand.last_action is None:
            return _("Build the pots from the antes. Who is in each?")
        prompt = [_("Build the pots. Who is in each?")]
        if gathering(hand).in_front != {player.seat: player.bet for player in hand.players if player.bet}:
            prompt.append(_("These are their chips for the whole hand."))
        if hand.setup.stakes.rake:
            prompt.append(_("Leave the rake in."))
        return " ".join(prompt)

    def view(self, situation: Situation) -> View:
        middle, in_front, _takings = gathering(situation.hand)
        return View(middle=middle, bets=in_front, rake=0)

    def explain(self, situation: Situation) -> Explanation:
        hand, pots = situation.hand, build_pots(situation.hand)
        reasons = [*_about_the_antes(situation), *(how_it_is_made(situation, index) for index in range(len(pots)))]
        if any(player.folded and player.put_in for player in hand.players):
            reasons.append(_("Folded players' chips stay in the pots."))
        return Explanation(
            reasons,
            _("Main pot {amount}. The rest is on the side.").format(amount=situation.money(pots[0].amount)),
            seats=[player.seat for player in hand.players if player.all_in],
            ledger=hand.last_action is not None,
            view=View(middle=pots, bets={}, rake=0),
        )


def how_it_is_made(situation: Situation, index: int) -> str:
    """One pot, as what lay in the middle and what it takes from the bets."""
    pots, (middle, _in_front, takings), money = build_pots(situation.hand), gathering(situation.hand), situation.money
    parts = list(takings[index].values())
    terms = [_("{amount} in the middle").format(amount=money(pot.amount)) for pot in middle[index : index + 1]]
    terms += [f"{parts.count(part)} × {money(part)}" for part in sorted(set(parts), reverse=True)]
    return _("{pot}: {sum} = {amount}, for seats {seats}.").format(
        pot=pot_name(index, len(pots)),
        sum=" + ".join(terms),
        amount=money(pots[index].amount),
        seats=listed(pots[index].seats),
    )


def _about_the_antes(situation: Situation) -> Iterator[str]:
    hand = situation.hand
    if hand.setup.ante_rule is AnteRule.MAIN_POT:
        yield _("The antes differ, so they all lie in the main pot, and only the bets make side pots.")
        return
    for player, ante in zip(hand.players, hand.setup.antes, strict=True):
        if player.all_in and player.put_in <= ante:
            sentence = (
                _("Seat {seat} had only {amount} of the ante, and can win only that much from each opponent.")
                if player.put_in < ante
                else _("Seat {seat} is all-in for a whole ante, and can win every ante but none of the bets.")
            )
            yield sentence.format(seat=player.seat, amount=situation.money(player.put_in))
