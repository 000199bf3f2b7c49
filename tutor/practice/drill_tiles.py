"""The drills as the Practise tab lists them, each with how far the trainee has mastered its rules."""

from collections.abc import Iterator
from typing import NamedTuple

from tutor.drills.catalogue import DRILLS
from tutor.drills.drill import Drill
from tutor.drills.syllabus import Syllabus
from tutor.mastery.record import MASTERY_HANDS, Record, Skill
from tutor.practice.drill_pictures import PICTURES, Part


class DrillTile(NamedTuple):
    drill: Drill
    picture: tuple[Part, ...]
    is_on_the_syllabus: bool
    skills: list[Skill]  # one for each of its rules that counts

    @property
    def steps(self) -> int:
        """The right answers that it takes to master it. Counting those, the bar moves on the first day."""
        return MASTERY_HANDS * len(self.skills)

    @property
    def steps_taken(self) -> int:
        return self.steps - sum(skill.answers_to_go for skill in self.skills)

    @property
    def is_mastered(self) -> bool:
        return all(skill.mastered for skill in self.skills)


def drill_tiles(record: Record, table: Syllabus) -> Iterator[DrillTile]:
    """A drill with nothing to ask at this table has none."""
    rooms = [table.room(game) for game in table.games]
    for slug, drill in DRILLS.items():
        asked = {rule for room in rooms for rule in drill.ways_to_deal(room)}
        required = asked & table.rules.keys()
        if asked:
            yield DrillTile(drill, PICTURES[slug], bool(required), [record.skill(rule) for rule in required or asked])
