"""How the presets differ on a rule."""

from functools import cache
from random import Random
from typing import NamedTuple

from django.utils.translation import gettext as _

from tutor.drills.deals.hand_builder import DealAgainError
from tutor.drills.deals.mishaps import deal_mishap
from tutor.drills.kinds.irregularity import Irregularity
from tutor.drills.question import Situation
from tutor.drills.room import Room
from tutor.drills.words.house import house_name, setting_text
from tutor.drills.words.manual import remedy_here, remedy_text
from tutor.drills.words.rules import pairs_not_called_in_any_game, switch_behind
from tutor.drills.words.table import listed
from tutor.stud.errors import IllegalError
from tutor.stud.house import PRESETS, HouseRules
from tutor.stud.irregularities import Mishap, mishaps_of
from tutor.stud.rules import Rule
from tutor.stud.stakes import STAKES


class Case(NamedTuple):
    story: str
    here: str
    views: list[tuple[str, str]]  # the presets that agree, and what they say
    mishap: Mishap | None = None


def grouped(sayings: dict[HouseRules, str]) -> list[tuple[str, str]]:
    return [
        (listed(house_name(house) for house, said in sayings.items() if said == saying), saying)
        for saying in dict.fromkeys(sayings.values())
    ]


def cases_of(rule: Rule, house: HouseRules) -> list[Case]:
    """Nothing where no switch bears on it. An irregularity has a case for each of its circumstances."""
    if mishaps := mishaps_of(rule):
        return [
            Case(
                Irregularity().story(_staged(mishap)),
                remedy_here(mishap, house),
                grouped({preset: remedy_text(mishap, preset) for preset in PRESETS.values()}),
                mishap,
            )
            for mishap in mishaps
        ]
    if rule is Rule.ANNOUNCE_REQUIRED:
        every_pair = _("Every pair is called, in every game.")
        sayings = {preset: " ".join(pairs_not_called_in_any_game(preset)) or every_pair for preset in PRESETS.values()}
        return [Case("", "", grouped(sayings))]
    switch = switch_behind(rule)
    return (
        [Case("", "", grouped({preset: setting_text(preset, switch) for preset in PRESETS.values()}))] if switch else []
    )


@cache
def _staged(mishap: Mishap) -> Situation:
    rng = Random(mishap)
    while True:
        try:
            return Situation("irregularity", *deal_mishap(rng, Room(stakes=(STAKES["10/20"],), most_players=5), mishap))
        except (DealAgainError, IllegalError):
            continue
