"""What a page needs for an answer to be given by moving chips: only what lies on the table, never a key.

The scripts in static/js/movable_chips/ do the moving, and write the result into the question's typed fields.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from django.utils.formats import get_format
from django.utils.translation import pgettext

from tutor.drills.catalogue import drill_of
from tutor.drills.kinds.payout import pots_as_they_lie, rake_is_still_in
from tutor.drills.kinds.rake import TakingTheRake
from tutor.drills.question import Field, Question, Shape, Situation
from tutor.drills.words.chips import chip_name, chip_value, pile_text
from tutor.drills.words.table import pot_name, seat_name
from tutor.stud.chips import Chip, Stack, working_chip
from tutor.ui.answer_forms import most_pots, pot_index
from tutor.ui.controls import PIECE_KEYS

# The largest whole number that a script can count exactly.
_MOST_CHIPS = 2**53 - 1


class Target(NamedTuple):
    """A seat that chips are pushed to or taken from."""

    number: int
    name: str


class TrayChip(NamedTuple):
    stacks: list[Stack]
    label: str
    value: str
    key: str


@dataclass(frozen=True)
class MovableChips:
    kind: Literal["change", "pots", "push", "rake"]
    facts: dict[str, Any]  # amounts are counts of the smallest chip
    seats: list[Target] = field(default_factory=list)
    tray: list[TrayChip] = field(default_factory=list)
    put_out: list[Stack] = field(default_factory=list)  # one stack for each chip
    put_out_words: str = ""
    rake_step: str = ""  # what one tap moves to the rake, where the trainee takes it

    @property
    def template(self) -> str:
        return f"components/movable_chips/{self.kind}.html"

    @property
    def as_json(self) -> str:
        return json.dumps(self.facts)

    @property
    def replaces_typing(self) -> bool:
        return self.kind != "change"

    @property
    def is_docked(self) -> bool:
        """Whether a phone keeps all the controls in view, since only the trainee knows when the last chip is moved."""
        return self.kind in ("change", "rake")


def movable_chips_for(question: Question, *, totals: bool = True) -> MovableChips | None:
    situation, last = question.situation, question.fields[-1]
    if sum(player.put_in for player in question.hand.players) > _MOST_CHIPS:
        return None
    if situation.drill == TakingTheRake.slug:
        return _rake(question, totals)
    match last.shape:
        case Shape.CHANGE:
            return _change(situation, last)
        case Shape.POTS:
            return _pots(situation, last, totals)
        case Shape.SHARES:
            return _push(question, totals)
    return None


def _change(situation: Situation, one: Field) -> MovableChips:
    tray = _tray(situation, situation.chip_set.chips if situation.chip_set else ())
    facts = {"money": money_facts(situation, totals=True), "field": one.name, "seat": situation.hand.turn}
    pile = drill_of(situation).view(situation).put_out
    spread_out = [Stack(chip, 1) for chip, height in pile for _ in range(height)]
    return MovableChips("change", facts, tray=tray, put_out=spread_out, put_out_words=pile_text(pile, situation))


def _pots(situation: Situation, one: Field, totals: bool) -> MovableChips:
    view, most = drill_of(situation).view(situation), most_pots(one)
    bets = dict(sorted((view.bets or {}).items()))
    facts = {
        "money": money_facts(situation, totals),
        "field": one.name,
        "live": one.options,
        "bets": bets,
        "middle": [pot._asdict() for pot in view.middle or ()],
        "names": [pot_name(index, max(most, 3)) for index in range(most)],
    }
    return MovableChips("pots", facts, [Target(seat, seat_name(seat)) for seat in bets])


def _push(question: Question, totals: bool) -> MovableChips:
    situation, lying = question.situation, pots_as_they_lie(question.situation)
    rake = question.hand.setup.stakes.rake if rake_is_still_in(situation) else None
    pots = [
        {"field": one.name, "name": pot_name(pot_index(one), len(lying)), **lying[pot_index(one)]._asdict()}
        for one in question.fields
    ]
    facts = {
        "money": money_facts(situation, totals),
        "pots": pots,
        "rakeStep": rake.take if rake else 0,
        "rakeName": pgettext("on the table", "Rake"),
    }
    seats = sorted({seat for pot in lying for seat in pot.seats})
    return MovableChips(
        "push",
        facts,
        [Target(seat, seat_name(seat)) for seat in seats],
        rake_step=situation.money(rake.take) if rake else "",
    )


def _rake(question: Question, totals: bool) -> MovableChips | None:
    situation = question.situation
    chip_set, rake = situation.chip_set, question.hand.setup.stakes.rake
    if chip_set is None or rake is None:
        return None
    view = drill_of(situation).view(situation)
    boxes = [one.name for one in question.fields if one.shape is Shape.MONEY]
    lying = [pot.amount for pot in view.middle or ()] or [0]
    facts = {
        "money": money_facts(situation, totals),
        "pots": [
            {"field": box, "name": pot_name(index, len(boxes)), "amount": amount}
            for index, (box, amount) in enumerate(zip(boxes, lying, strict=True))
        ],
        # Beside side pots, only an uncalled bet lies out.
        "bets": sorted((view.bets or {}).items(), key=lambda bet: bet[1]) if len(boxes) == 1 else [],
        "aside": view.rake,
        "rakeName": pgettext("on the table", "Rake"),
        "isAllThatIsAsked": len(boxes) == len(question.fields),
    }
    chips = [chip for chip in chip_set.chips if chip_set.worth(chip) <= rake.cap]
    return MovableChips("rake", facts, tray=_tray(situation, chips))


def _tray(situation: Situation, chips: Iterable[Chip]) -> list[TrayChip]:
    return [
        TrayChip([Stack(chip, 3)], chip_name(chip, situation), chip_value(chip, situation), key)
        for chip, key in zip(chips, PIECE_KEYS, strict=False)
    ]


def money_facts(situation: Situation, totals: bool) -> dict[str, Any]:
    """How a script draws and writes an amount."""
    stakes, chips = situation.hand.setup.stakes, []
    if chip_set := situation.chip_set:
        working = working_chip(chip_set, stakes)
        chips = [
            {
                "worth": chip_set.worth(chip),
                "colour": chip.colour,
                "name": chip_name(chip, situation),
                "isWorking": chip == working,
            }
            for chip in chip_set.chips
        ]
    return {
        "chips": chips,
        "smallest": stakes.written(1),
        "point": get_format("DECIMAL_SEPARATOR"),
        "zero": situation.money(0),
        "totals": totals or not chips,
    }
