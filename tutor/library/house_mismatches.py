"""A saved hand keeps the house rules that it was set up under. This finds those that a class no longer plays."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random

from django.utils.translation import gettext as _

from tutor.drills.catalogue import DRILLS
from tutor.drills.generate import ask
from tutor.drills.question import Situation
from tutor.drills.words.answers import answer_lines
from tutor.drills.words.house import RuleDifference, rule_differences
from tutor.drills.words.table import error_text
from tutor.library.forms import can_be_asked
from tutor.library.items import Item, Scenario
from tutor.stud.errors import StudError
from tutor.stud.house import HouseRules
from tutor.stud.phh import write_hand
from tutor.ui.editor.steps import replayed_under


@dataclass(frozen=True)
class Mismatch:
    """A hand that is keyed under other rules than the class's."""

    number: int  # its place among the items, from 1
    item: Scenario
    differences: list[RuleDifference]  # the hand's setting first, the class's second
    outcome: str  # what re-keying would do to the key, or why it cannot be done
    rekeyed: Scenario | None = None  # None where it cannot be done
    key_changes: bool = False

    @property
    def rule_names(self) -> str:
        return "; ".join(one.name for one in self.differences)

    @property
    def is_harmless(self) -> bool:
        """Whether someone who follows the class's rules is sure to be marked right."""
        return self.rekeyed is not None and not self.key_changes and not self.item.variations


def mismatches(items: Iterable[Item], house: HouseRules) -> list[Mismatch]:
    found = (_compare(number, item, house) for number, item in enumerate(items, 1) if isinstance(item, Scenario))
    return [one for one in found if one]


def rekeyed(items: Sequence[Item], found: Iterable[Mismatch]) -> list[Item]:
    """The items with those hands re-keyed. A hand that cannot be stays as it is."""
    changed = {one.number: one.rekeyed for one in found if one.rekeyed}
    return [changed.get(number, item) for number, item in enumerate(items, 1)]


def _compare(number: int, item: Scenario, house: HouseRules) -> Mismatch | None:
    old = item.situation()
    differences = rule_differences(old.hand.setup.house, house)
    if not differences:
        return None
    try:
        new = replace(old, hand=replayed_under(old.hand, house))
    except StudError as error:
        refusal = _("It cannot be re-keyed, because its play is not legal under the class's rules.")
        return Mismatch(number, item, differences, f"{refusal} {error_text(error)}")
    if not can_be_asked(new):
        refusal = _("It cannot be re-keyed, because its question does not arise under the class's rules.")
        return Mismatch(number, item, differences, refusal)
    drill = DRILLS[item.drill]
    key_changes = list(drill.keys(old)) != list(drill.keys(new))
    outcome = " ".join(_consequences(item, old, new, key_changes=key_changes))
    return Mismatch(number, item, differences, outcome, replace(item, hand=write_hand(new.hand)), key_changes)


def _consequences(item: Scenario, old: Situation, new: Situation, *, key_changes: bool) -> Iterable[str]:
    drill = DRILLS[item.drill]
    if not key_changes:
        yield _("Its key would stay the same.")
    elif (before := _key_lines(old)) != (after := _key_lines(new)):
        yield _("Its key would change from “{old}” to “{new}”.").format(
            old=_not_in(after, before), new=_not_in(before, after)
        )
    else:
        yield _("The answers that count as right would change.")
    if drill.is_settled(old) and not drill.is_settled(new):
        yield _("No rulebook settles the new answer, so it would not be graded.")
    if item.variations:
        yield _("Its variations are dealt under the older rules too, and their keys may differ.")


def _key_lines(situation: Situation) -> list[str]:
    question = ask(situation, Random(0))
    return [f"{label}: {text}" if label else text for label, text in answer_lines(question, question.key)]


def _not_in(other: list[str], lines: list[str]) -> str:
    """The part of a key that changes."""
    return "; ".join([line for line in lines if line not in other] or lines).removesuffix(".")
