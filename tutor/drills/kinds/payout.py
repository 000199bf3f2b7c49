"""Pushing each pot: winners, halves, quarters and the odd chip."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tutor.drills.deals import holdings
from tutor.drills.deals.hand_builder import require
from tutor.drills.drill import Drill, Explanation, View, WayToDeal, when
from tutor.drills.kinds.showdown_order import showdown_begins
from tutor.drills.question import Answer, Detail, Field, Shape, Situation
from tutor.drills.room import Room
from tutor.drills.words.calls import high_call, low_of_seat
from tutor.drills.words.cards import card_sign, high_name, low_name
from tutor.drills.words.house import setting_text
from tutor.drills.words.table import listed, pot_name
from tutor.stud.cards import LOW_ACE, Card, seen
from tutor.stud.games import Side
from tutor.stud.hand import Hand
from tutor.stud.hand_values import Value, fives_that_play
from tutor.stud.payout import PotAward, Share, award_pots, hand_value, odd_chip_cards
from tutor.stud.pots import Pot, contested_pots
from tutor.stud.rake import after_rake, falls_short, rake_by_pot
from tutor.stud.rules import Rule


def awards_of(hand: Hand) -> tuple[PotAward, ...]:
    return award_pots(hand, contested_pots(hand)) or ()


def pots_to_push(hand: Hand) -> tuple[Pot, ...]:
    return after_rake(hand, contested_pots(hand))


def rake_is_still_in(situation: Situation) -> bool:
    """Whether the trainee is to take the rake. Otherwise it was set aside as the hand went along."""
    return bool(situation.detail.get("unraked"))


def pots_as_they_lie(situation: Situation) -> tuple[Pot, ...]:
    return contested_pots(situation.hand) if rake_is_still_in(situation) else pots_to_push(situation.hand)


def shown_down(hand: Hand) -> View:
    """Every live hand face up, and the pots ready to be pushed."""
    return View(
        revealed=[card for player in hand.live for card in seen(player.cards)],
        pots=True,
        middle=pots_to_push(hand),
        bets={},
        rake=_rake(hand),
    )


def as_answer(awards: Sequence[PotAward]) -> Answer:
    return {f"pot{index}": [award.won_by(seat) for seat in award.pot.seats] for index, award in enumerate(awards)}


class Payout(Drill):
    slug = "payout"
    title = gettext_lazy("Pushing the pot")
    summary = gettext_lazy("Find the winners, and split to the last chip.")
    switches = ("odd_chip",)
    ruling_fields = ("stacks",)

    def ways_to_deal(self, room: Room) -> Mapping[Rule, WayToDeal]:
        ways = {
            Rule.SPLIT_ODD_CHIP: WayToDeal(20, holdings.odd_chip),
            Rule.POT_SIDE: WayToDeal(22, holdings.with_a_side_pot),
        }
        if room.game.splits:
            low = room.game.half(Side.LOW)
            ways[Rule.SPLIT_HIGH_LOW] = WayToDeal(45, holdings.high_and_low)
            ways[low.rule] = WayToDeal(12, holdings.no_low if low.qualifier else holdings.close_lows)
        else:
            ways[room.game.halves[0].rule] = WayToDeal(40, holdings.close_hands)
        # Unless the rule is asked for by name, a room without a rake is dealt none.
        ways[Rule.RAKE_BEFORE_SPLIT] = WayToDeal(15 if any(stakes.rake for stakes in room.stakes) else 0, _raked_split)
        return ways | {Rule.SHOWDOWN_CARDS_SPEAK: WayToDeal(10, holdings.miscalled)}

    def details(self, hand: Hand) -> Sequence[Detail]:
        return when(showdown_begins(hand) and bool(awards_of(hand)))

    def applies(self, situation: Situation) -> bool:
        return bool(self.details(situation.hand))

    def is_settled(self, situation: Situation) -> bool:
        """Who leads has no bearing here. Where a five-high straight's ace ranks is in doubt under either odd-chip rule."""
        if falls_short(situation.hand, contested_pots(situation.hand)):
            return False
        return not any(
            share.unsettled
            or (share.odd_chips and share.side is Side.HIGH and share.value and LOW_ACE in share.value.ranks)
            for award in awards_of(situation.hand)
            for share in award.shares
        )

    def keys(self, situation: Situation) -> Sequence[Answer]:
        return [as_answer(awards_of(situation.hand))]

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        pots = list(enumerate(contested_pots(situation.hand)))
        return [Field(f"pot{index}", Shape.SHARES, pot.seats) for index, pot in reversed(pots)]

    def prompt(self, situation: Situation) -> str:
        chip = situation.money(1)
        if rake_is_still_in(situation):
            prompt = _("The rake is still in the pot. Who gets what? Smallest chip: {chip}.")
            return prompt.format(chip=chip)
        if claimant := situation.detail.get("claimant"):
            prompt = _("Seat {seat} says “That's mine.” Who gets what? Smallest chip: {chip}.")
            return prompt.format(seat=claimant, chip=chip)
        return _("Who gets what? Smallest chip: {chip}.").format(chip=chip)

    def label(self, situation: Situation, field: str) -> str:
        pots, index = pots_as_they_lie(situation), int(field.removeprefix("pot"))
        return _("{pot}: {amount}").format(pot=pot_name(index, len(pots)), amount=situation.money(pots[index].amount))

    def view(self, situation: Situation) -> View:
        view = shown_down(situation.hand)
        return view._replace(middle=pots_as_they_lie(situation), rake=0) if rake_is_still_in(situation) else view

    def explain(self, situation: Situation) -> Explanation:
        hand, awards = situation.hand, awards_of(situation.hand)
        reasons = [_("The cards decide, whatever a player says.")] if "claimant" in situation.detail else []
        if rake := _rake(hand):
            reasons.append(
                _("The rake, {amount}, comes out before anything is split.").format(amount=situation.money(rake))
            )
        cards: list[Card] = []
        for index, award in reversed(list(enumerate(awards))):
            if len(awards) > 1:
                reasons.append(
                    _("{pot} holds {amount}.").format(
                        pot=pot_name(index, len(awards)), amount=situation.money(award.pot.amount)
                    )
                )
            reasons += _why_split(hand, award)
            for share in award.shares:
                reasons += _why_shared(situation, award, share)
                cards += _deciding_cards(hand, share)
        winners = {seat for award in awards for share in award.shares for seat in share.seats}
        pushed = {seat: sum(award.won_by(seat) for award in awards) for seat in sorted(winners)}
        after = shown_down(hand) if rake_is_still_in(situation) else None
        # With several shares to account for, the losing hands would bury the winners.
        shares = [(award, share) for award in awards for share in award.shares]
        asides = [line for award, share in shares for line in _losers(hand, award, share)] if len(shares) > 1 else []
        return Explanation(
            reasons, capfirst(_call(hand, awards[0])), cards, winners, pushed=pushed, view=after, asides=asides
        )


def _rake(hand: Hand) -> int:
    return sum(rake_by_pot(hand, contested_pots(hand)))


def _raked_split(rng: Random, room: Room) -> tuple[Hand, Detail]:
    split = holdings.high_and_low if room.game.splits else holdings.tie
    hand = split(rng, room.raked())
    require(Rule.RAKE_BEFORE_SPLIT in hand.ruling.rules)
    return hand, {"unraked": 1} if rng.random() < 0.58 else {}


def _call(hand: Hand, award: PotAward) -> str:
    """One who scoops has a single share, and is still read both ways."""
    first, last = award.shares[0], award.shares[-1]
    high = high_call(first.value) if first.value and first.side is Side.HIGH else ""
    has_a_low = Rule.SPLIT_HIGH_LOW in award.rules or first.side is Side.LOW
    low = low_of_seat(hand, last.seats[0], award.pot.seats) if has_a_low else ""
    if high and low:
        return _("{high} for high, {low} for low.").format(high=high, low=low)
    return _("{hand} wins.").format(hand=high or low)


def _name(value: Value | None, side: Side | None) -> str:
    return "" if value is None else high_name(value) if side is Side.HIGH else low_name(value)


def _why_split(hand: Hand, award: PotAward) -> Iterator[str]:
    if not hand.setup.game.splits or len(award.pot.seats) == 1:
        return
    if Rule.SPLIT_HIGH_LOW not in award.rules:
        yield _("Nobody in this pot has a low, so it all goes high.")
    elif len(award.shares) == 1:
        yield _("High and low go the same way, so the pot is not halved.")
    elif award.pot.amount % 2:
        yield _("The pot does not halve evenly, so the odd chip goes to the high half.")


def _why_shared(situation: Situation, award: PotAward, share: Share) -> Iterator[str]:
    hand = situation.hand
    values = {
        "seats": listed(sorted(share.seats)),
        "amount": situation.money(share.amount),
        "hand": _name(share.value, share.side),
    }
    if share.side is None:
        yield _("Only seat {seats} is left in it.").format(**values)
        return
    if len(share.seats) > 1:
        yield _("Seats {seats} tie, and share {amount}: {hand}.").format(**values)
    elif share.side is Side.HIGH:
        yield _("Seat {seats} takes {amount} with the best high: {hand}.").format(**values)
    else:
        yield _("Seat {seats} takes {amount} with the best low: {hand}.").format(**values)
    yield from _losers(hand, award, share)
    if share.odd_chips:
        yield setting_text(hand.setup.house, "odd_chip")
        for seat, card in _odd_chip_winners(hand, share).items():
            yield _("Seat {seat} gets an odd chip for {card}.").format(seat=seat, card=card_sign(card))


def _losers(hand: Hand, award: PotAward, share: Share) -> Iterator[str]:
    if share.side is None:
        return
    for seat in award.pot.seats:
        beaten = hand_value(hand, seat, share.side)
        if not beaten or seat in share.seats:
            continue
        if (name := _name(beaten, share.side)) == _name(share.value, share.side):
            yield _("Seat {seat} has the same, but loses on the other cards.").format(seat=seat)
        else:
            yield _("Seat {seat} loses with {hand}.").format(seat=seat, hand=name)


def _odd_chip_winners(hand: Hand, share: Share) -> dict[int, Card]:
    side = share.side or Side.HIGH
    loser = odd_chip_cards(hand, share.seats[-1], side)
    return {
        seat: next(ours for ours, theirs in zip(odd_chip_cards(hand, seat, side), loser, strict=True) if ours != theirs)
        for seat in share.seats[: share.odd_chips]
    }


def _deciding_cards(hand: Hand, share: Share) -> list[Card]:
    if share.side is None:
        return []
    if share.odd_chips:
        return list(_odd_chip_winners(hand, share).values())
    judge = hand.setup.game.half(share.side).value
    return [card for seat in share.seats for card in fives_that_play(seen(hand.cards_of(seat)), judge)[0]]
