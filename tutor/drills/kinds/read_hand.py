"""The five cards that play, and what they make."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tutor.drills.deals import holdings
from tutor.drills.drill import Drill, Explanation, View, WayToDeal
from tutor.drills.kinds.showdown_order import showdown_begins
from tutor.drills.question import Answer, Detail, Field, Shape, Situation
from tutor.drills.room import Room
from tutor.drills.words.calls import high_call, low_call
from tutor.drills.words.cards import CATEGORIES, card_signs, high_name, low_name, rank_sign
from tutor.drills.words.games import GAME_WORDS
from tutor.stud.cards import KING, Card, seen
from tutor.stud.games import Game, Half, Side
from tutor.stud.hand import Hand
from tutor.stud.hand_values import Category, Value, fives_that_play
from tutor.stud.rules import Rule

NO_LOW = "no-low"
_CATEGORY_SLUGS = {category: category.name.lower().replace("_", "-") for category in Category}
_LOWS = {rank: f"low-{rank}" for rank in range(5, KING + 1)}
HAND_NAMES = (*_CATEGORY_SLUGS.values(), *_LOWS.values(), NO_LOW)


def names_on_offer(game: Game, side: Side) -> list[str]:
    if side is Side.HIGH:
        return list(_CATEGORY_SLUGS.values())
    if qualifier := game.half(side).qualifier:
        # The first rank that does not qualify is offered too.
        return [*(name for rank, name in _LOWS.items() if rank <= qualifier + 1), NO_LOW]
    paired = (Category.PAIR, Category.TWO_PAIR, Category.FULL_HOUSE)
    return [*_LOWS.values(), *(_CATEGORY_SLUGS[kind] for kind in paired)]


def name_in_words(name: str | None) -> str:
    if name is None or name == NO_LOW:
        return _("No low")
    if name.startswith("low-"):
        return _("{rank}-low").format(rank="-".join(rank_sign(int(rank)) for rank in name.split("-")[1:]))
    return str(CATEGORIES[Category[name.upper().replace("-", "_")]])


def name_of(value: Value | None, side: Side) -> str:
    if value is None:
        return NO_LOW
    unpaired_low = side is Side.LOW and value.category is Category.HIGH_CARD
    return f"low-{value.ranks[0]}" if unpaired_low else _CATEGORY_SLUGS[value.category]


def cards_to_read(situation: Situation) -> tuple[Card, ...]:
    return seen(situation.hand.cards_of(situation.detail["seat"]))


def half_to_read(situation: Situation) -> Half:
    return situation.hand.setup.game.half(Side(situation.detail["side"]))


def _hard_to_read(half: Half) -> Callable[[Random, Room], tuple[Hand, Detail]]:
    if half.side is Side.HIGH:
        return holdings.high_to_read
    return holdings.qualifier_to_read if half.qualifier else holdings.low_to_read


class ReadHand(Drill):
    slug = "read-hand"
    title = gettext_lazy("Reading hands")
    summary = gettext_lazy("Find the five cards that play, and name the hand.")
    switches = ()

    def ways_to_deal(self, room: Room) -> Mapping[Rule, WayToDeal]:
        return {half.rule: WayToDeal(1, _hard_to_read(half)) for half in reversed(room.game.halves)}

    def details(self, hand: Hand) -> Sequence[Detail]:
        known = [p.seat for p in hand.live if None not in hand.cards_of(p.seat)] if showdown_begins(hand) else []
        return [{"seat": seat, "side": side.value} for seat in known for side in hand.setup.game.sides]

    def rule(self, situation: Situation) -> Rule:
        return half_to_read(situation).rule

    def keys(self, situation: Situation) -> Sequence[Answer]:
        half, cards = half_to_read(situation), cards_to_read(situation)
        name = name_of(half.value(cards), half.side)
        return [{"cards": sorted(map(str, five)), "name": name} for five in fives_that_play(cards, half.value) or [()]]

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        names = names_on_offer(situation.hand.setup.game, Side(situation.detail["side"]))
        return [
            Field("cards", Shape.CARDS, tuple(map(str, cards_to_read(situation)))),
            Field("name", Shape.CHOICE, tuple(names)),
        ]

    def prompt(self, situation: Situation) -> str:
        high = situation.detail["side"] == Side.HIGH
        prompt = _("Read seat {seat}'s hand for high.") if high else _("Read seat {seat}'s hand for low.")
        return prompt.format(seat=situation.detail["seat"])

    def label(self, situation: Situation, field: str) -> str:
        if field == "name":
            return _("The hand")
        may_be_none = half_to_read(situation).qualifier is not None
        return _("The five that play (none if no low)") if may_be_none else _("The five cards that play")

    def option(self, situation: Situation, field: str, value: Any) -> str:
        return name_in_words(value)

    def view(self, situation: Situation) -> View:
        return View(focus=situation.detail["seat"], revealed=cards_to_read(situation))

    def explain(self, situation: Situation) -> Explanation:
        seat, half, cards = situation.detail["seat"], half_to_read(situation), cards_to_read(situation)
        side, value = half.side, half.value(cards)
        if value is None:
            by_rank = {card.low_rank: card for card in sorted(cards, key=lambda card: card.low_rank)}
            small = [card for rank, card in by_rank.items() if half.qualifier and rank <= half.qualifier]
            reason = GAME_WORDS[situation.hand.setup.game].no_low.format(count=len(small))
            return Explanation([reason], _("No low."), small, [seat])
        five = fives_that_play(cards, half.value)[0]
        in_order = sorted(
            five, key=lambda card: value.ranks.index(card.rank if card.rank in value.ranks else card.low_rank)
        )
        name = high_name(value) if side is Side.HIGH else low_name(value)
        reasons = [_("The five that play are {cards}: {hand}.").format(cards=card_signs(in_order), hand=name)]
        ranks = [card.rank for card in cards]
        if side is Side.LOW:
            reasons.append(_("For low, the ace is the smallest card and straights and flushes do not count."))
        elif value.category is Category.TWO_PAIR and len(set(ranks)) == 4:
            reasons.append(_("Only two of the three pairs play, with the highest card that is left."))
        elif value.category < Category.STRAIGHT and {KING, KING + 1, 2} <= set(ranks):
            reasons.append(_("A straight cannot run from the king through the ace to the two."))
        call = high_call(value) if side is Side.HIGH else low_call(value)
        return Explanation(reasons, _("Seat {seat}, {hand}.").format(seat=seat, hand=call), five, [seat])

    def worksheet_answer(self, situation: Situation) -> dict[str, Any]:
        return {"player": situation.detail["seat"], "side": situation.detail["side"], **self.keys(situation)[0]}
