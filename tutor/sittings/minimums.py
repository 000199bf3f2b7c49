"""What work must show besides a high enough mark."""

from collections import Counter
from collections.abc import Iterator

from tutor.drills.acts.drill import WATCHFULNESS
from tutor.sittings.duty_groups import DUTY_TITLES, Group
from tutor.sittings.models import Sitting
from tutor.sittings.pushes import pushed_to_the_wrong_player
from tutor.sittings.scores import Work, by_duty, by_group, by_topic, topic_of
from tutor.sittings.shortfalls import Requirement, Shortfall
from tutor.sittings.terms import TOPIC_MINIMUM
from tutor.stud.routine import Duty

# With fewer questions on a topic, one error on a rare duty would fail the whole paper.
_FEWEST_FOR_A_MINIMUM = 3
_FEWEST_FOR_NEVER_RIGHT = 2


def minimums_missed(work: Work, sitting: Sitting) -> list[Shortfall]:
    """Work whose pass mark is nought has only to be finished."""
    if not sitting.pass_mark:
        return []
    return [*_in_the_dealing(work, sitting), *_never_right(work, sitting), *_in_topics(work, sitting)]


def _in_the_dealing(work: Work, sitting: Sitting) -> Iterator[Shortfall]:
    pass_mark = sitting.pass_mark or 0
    if sitting.terms.is_exam and pushed_to_the_wrong_player(work.dealing):
        yield Shortfall(Requirement.RIGHT_PLAYER)
    for group, score in by_group(work.dealing).items():
        if group is not Group.ROUTINE and not score.reaches(pass_mark):
            yield Shortfall(Requirement.GROUP, group)
    # Player errors are few among the acts, so without a minimum a dealer could pass who never stops one.
    player_errors = by_topic([*work.main, *work.box]).get(WATCHFULNESS)
    if player_errors and not player_errors.reaches(min(TOPIC_MINIMUM, pass_mark)):
        yield Shortfall(Requirement.PLAYER_ERRORS)


def _never_right(work: Work, sitting: Sitting) -> list[Shortfall]:
    """In an exam on the whole syllabus, a duty's questions count too. They never make up for the dealing."""
    tallies = [by_duty(work.dealing)]
    if sitting.weighs_duties and sitting.topic_minimum:
        tallies.append(by_duty([*work.main, *work.box]))
    failed = {
        duty
        for tally in tallies
        for duty, score in tally.items()
        if score.total >= _FEWEST_FOR_NEVER_RIGHT and not score.right
    }
    # The box records letting a hand go on only when it was not done, so that is never seen to be right.
    return [Shortfall(Requirement.DUTY, duty) for duty in DUTY_TITLES if duty in failed - {Duty.LET_BE}]


def _in_topics(work: Work, sitting: Sitting) -> list[Shortfall]:
    """A topic keeps its minimum when one of its questions is voided."""
    asked = Counter(topic_of(one) for one in work.asked)
    return [
        Shortfall(Requirement.TOPIC, topic)
        for topic, score in sorted(by_topic(work.main).items())
        if asked[topic] >= _FEWEST_FOR_A_MINIMUM and not score.reaches(sitting.topic_minimum)
    ]
