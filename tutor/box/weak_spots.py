"""What a trainee most needs to meet, as weights by which hands and incidents are chosen."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self

from tutor.drills.misconceptions import MISCONCEPTIONS
from tutor.mastery.record import Record
from tutor.stud.rules import Rule

_SHAKY, _MISSED, _MISCONCEIVED = 1, 3, 5
# Counting every weak rule would only give a beginner the longest hands. Among equals, the longest unasked come first.
_RULES_AT_ONCE = 4


@dataclass(frozen=True)
class WeakSpots:
    rules: Mapping[Rule, float] = field(default_factory=dict)
    misconceptions: frozenset[str] = frozenset()

    def __bool__(self) -> bool:
        return bool(self.rules)

    @classmethod
    def of(cls, record: Record) -> Self:
        held = frozenset(record.misconceptions()).intersection(MISCONCEPTIONS)
        rules: dict[Rule, float] = {
            rule: _MISSED if skill.missed else _SHAKY
            for rule in Rule
            if (skill := record.skill(rule)).right < skill.attempts and not skill.mastered
        }
        rules |= {MISCONCEPTIONS[slug].rule: _MISCONCEIVED for slug in held}
        weakest = sorted(rules, key=lambda rule: (-rules[rule], record.skill(rule).asked))[:_RULES_AT_ONCE]
        return cls({rule: rules[rule] for rule in weakest}, held)

    def include(self, *families: str) -> bool:
        """A family is the first part of a rule's id, or more of it."""
        return any(rule.startswith(families) for rule in self.rules)
