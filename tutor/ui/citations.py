"""A rule as a house words it, with its sources."""

from dataclasses import dataclass
from functools import lru_cache

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from tutor.drills.words.house import is_house_choice
from tutor.drills.words.rules import rule_sources, rule_text, rule_title, switch_behind
from tutor.stud.house import HouseRules
from tutor.stud.rules import Rule


@dataclass(frozen=True)
class Citation:
    id: str
    title: str
    text: str
    sources: str


def cite(rule: Rule, house: HouseRules) -> Citation:
    return _cite(rule, house, get_language())


@lru_cache(maxsize=1024)
def _cite(rule: Rule, house: HouseRules, language: str) -> Citation:
    text = rule_text(rule, house)
    if is_house_choice(house, switch_behind(rule)):
        text += " " + _("(house choice)")
    return Citation(rule.value, rule_title(rule), text, rule_sources(rule, house))
