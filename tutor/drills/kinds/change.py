"""Chips put out in silence: the action that they make, and the change."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from tutor.drills.deals.chips import change_is_due, several_chips
from tutor.drills.drill import Drill, Explanation, View, WayToDeal
from tutor.drills.question import Answer, Detail, Field, Shape, Situation
from tutor.drills.room import Room
from tutor.stud.chips import Pile, each_worth, read_pile
from tutor.stud.chips_in_silence import Facing, Reading, SilentWager, facing, has_own_short_raise, rule_on_chips
from tutor.stud.hand import Hand
from tutor.stud.house import Rulebook
from tutor.stud.rules import Rule

CALL, RAISE = "call", "raise"


def put_out(situation: Situation) -> Pile:
    return read_pile(situation.detail["put"], situation.chip_set)


def chip_worths(situation: Situation) -> list[int]:
    return each_worth(put_out(situation), situation.hand.setup.stakes)


def ruling_on_chips(situation: Situation) -> tuple[Facing, SilentWager]:
    faced, wager = facing(situation.hand), rule_on_chips(situation.hand, chip_worths(situation))
    if faced is None or wager is None:
        raise ValueError("the rules on silent chips do not reach this turn")
    return faced, wager


def as_answer(faced: Facing, put: int, *, raises: bool) -> Answer:
    return {"action": RAISE if raises else CALL, "change": put - (faced.raise_to if raises else faced.call)}


class Change(Drill):
    slug = "change"
    title = gettext_lazy("Giving change")
    summary = gettext_lazy("Call the chips that go in without a word, and make change.")

    def ways_to_deal(self, room: Room) -> Mapping[Rule, WayToDeal]:
        ways = {
            Rule.CHIP_SEVERAL: WayToDeal(3, several_chips, spread=False),
            Rule.CHIP_CHANGE: WayToDeal(2, change_is_due, spread=False),
        }
        if has_own_short_raise(room.house):
            del ways[Rule.CHIP_SEVERAL]
        return ways

    def details(self, hand: Hand) -> Sequence[Detail]:
        """A record holds amounts, not the chips that made them."""
        return []

    def applies(self, situation: Situation) -> bool:
        return rule_on_chips(situation.hand, chip_worths(situation)) is not None

    def is_settled(self, situation: Situation) -> bool:
        return super().is_settled(situation) and ruling_on_chips(situation)[1].settled

    def rule(self, situation: Situation) -> Rule:
        return Rule.CHIP_SEVERAL if len(chip_worths(situation)) > 1 else Rule.CHIP_CHANGE

    def keys(self, situation: Situation) -> Sequence[Answer]:
        wager = ruling_on_chips(situation)[1]
        return [{"action": RAISE if wager.raises else CALL, "change": wager.change}]

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        return [Field("action", Shape.CHOICE, (CALL, RAISE)), Field("change", Shape.CHANGE)]

    def prompt(self, situation: Situation) -> str:
        prompt = _("{call} to call. Seat {seat} silently puts out these chips.")
        return prompt.format(seat=situation.hand.turn, call=situation.money(ruling_on_chips(situation)[0].call))

    def label(self, situation: Situation, field: str) -> str:
        return _("Call or raise?") if field == "action" else pgettext("money given back", "Change")

    def option(self, situation: Situation, field: str, value: Any) -> str:
        return _("A call") if value == CALL else _("A raise")

    def view(self, situation: Situation) -> View:
        return View(focus=situation.hand.turn, betting=True, put_out=put_out(situation))

    def explain(self, situation: Situation) -> Explanation:
        hand, (faced, wager), seat = situation.hand, ruling_on_chips(situation), situation.hand.turn or 0
        bets = {player.seat: player.bet for player in hand.players if player.bet} | {seat: wager.total}
        return Explanation(
            list(_reasons(situation, faced, wager)),
            _call(situation, wager),
            seats=[seat],
            pushed={seat: wager.change} if wager.change > 0 else {},
            view=View(focus=seat, bets=bets),
        )

    def worksheet_answer(self, situation: Situation) -> dict[str, Any]:
        money, wager = situation.hand.setup.stakes.money, ruling_on_chips(situation)[1]
        return {
            "put": list(map(money, chip_worths(situation))),
            "total": money(wager.total),
            "change": money(wager.change),
        }


def _reasons(situation: Situation, faced: Facing, wager: SilentWager) -> Iterator[str]:
    money, chips = situation.money, chip_worths(situation)
    values = {
        "put": money(wager.put),
        "call": money(faced.call),
        "less_one": money(wager.put - min(chips)),
        "over": money(wager.put - faced.call),
        "size": money(faced.raise_to - faced.call),
        "total": money(wager.total),
        "change": money(abs(wager.change)),
    }
    if wager.reading is Reading.ONE_CHIP:
        yield _("One chip without a word is a call, however large: here {put} on a bet of {call}.").format(**values)
    elif wager.reading is Reading.ALL_NEEDED:
        yield _(
            "The chips make {put}. Without one of the smallest they make {less_one}, which is less than {call}, so they are a call."
        ).format(**values)
    else:
        if situation.hand.setup.house.irregularities is not Rulebook.ROBERTS:
            yield _("Even without one of the smallest chips, they cover the call.")
        if wager.raises:
            yield _(
                "The chips make {put}, which is {over} over the call. That is at least half a raise of {size}, so it is a full raise, to {total}."
            ).format(**values)
        else:
            yield _(
                "The chips make {put}, which is {over} over the call. That is less than half a raise of {size}, so it is a call."
            ).format(**values)
    if wager.change > 0:
        yield _("Give back {put} − {total} = {change} before the next card.").format(**values)
    elif wager.change < 0:
        yield _("The player owes {total} − {put} = {change}.").format(**values)


def _call(situation: Situation, wager: SilentWager) -> str:
    action = _("Raise, {amount}.") if wager.raises else _("Call, {amount}.")
    says, change = action.format(amount=situation.money(wager.total)), situation.money(abs(wager.change))
    if not wager.change:
        return says
    rest = _("{amount} back.") if wager.change > 0 else _("{amount} more, please.")
    return f"{says} {rest.format(amount=change)}"
