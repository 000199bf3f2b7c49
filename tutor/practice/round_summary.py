"""The end of a round: what improved, and what to do next. It is read from the attempts, so it stays as it was."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _

from tutor.box.reviewable import reviewable_by
from tutor.drills.catalogue import DRILLS
from tutor.drills.difficulty import DIFFICULTIES, MOVES_UP_AT, ROUND, difficulty_after
from tutor.drills.grades import commonest_misconception
from tutor.drills.words.table import listed
from tutor.practice.rounds import rounds_on
from tutor.rulebook.lessons import lesson_on
from tutor.sittings.models import Attempt, Sitting
from tutor.sittings.result import SittingResult, result_of
from tutor.sittings.scores import Score

# How far back a miss is looked for, and how many rules that were put right are named.
_EARLIER_ANSWERS, _RULES_NAMED = 200, 3
# A smaller gain in time is chance.
_QUICKER = 0.9


class Suggestion(NamedTuple):
    """A link, or with a `name` and a `value` a form's button."""

    label: str
    address: str
    name: str = ""
    value: str = ""


@dataclass
class RoundSummary:
    difficulty: str
    improved: list[str]
    advice: str
    steps: list[Suggestion]  # the first is the one that is advised


def summary_of_round(result: SittingResult) -> RoundSummary:
    sitting = result.sitting
    improved = list(_gains_on_the_last_round(sitting, result.overall))
    if titles := _put_right(sitting, result.attempts)[:_RULES_NAMED]:
        improved.append(_("Put right since you missed it: {rules}").format(rules=listed(f"“{one}”" for one in titles)))
    difficulty = _("Difficulty {number} of {total}").format(number=sitting.difficulty + 1, total=len(DIFFICULTIES))
    return RoundSummary(difficulty, improved, *_what_next(result))


def _gains_on_the_last_round(sitting: Sitting, now: Score) -> Iterator[str]:
    last = rounds_on(sitting.user_id, sitting.subject).filter(pk__lt=sitting.pk).first()
    before = result_of(last).overall if last else None
    if not (last and before and before.total and now.total):
        return
    if now.right * before.total > before.right * now.total:
        yield _("More right than in your last round, which had {right} of {total}").format(**before._asdict())
    elif now.accuracy == before.accuracy and sitting.difficulty > last.difficulty:
        yield _("As many right as in your last round, at a harder table")
    # Guessing is quick too.
    is_as_accurate = now.right > 0 and now.right * before.total >= before.right * now.total
    if is_as_accurate and now.milliseconds and now.milliseconds < _QUICKER * (before.milliseconds or 0):
        saved = round(100 - 100 * now.milliseconds / (before.milliseconds or 1))
        yield _("Quicker than in your last round, by {share}%").format(share=saved)


def _put_right(sitting: Sitting, attempts: Sequence[Attempt]) -> list[str]:
    """The titles of rules that the round leaves right, after a miss in it or just before it."""
    ours = [one for one in attempts if one.answered_at and not one.excluded]
    if not ours:
        return []
    earlier = reviewable_by(sitting.user).counted().filter(answered_at__lt=ours[0].answered_at)
    verdicts = earlier.order_by("-pk").values_list("question__content__rule", "right")[:_EARLIER_ANSWERS]
    missed = {rule for rule, right in dict(reversed(list(verdicts))).items() if not right}
    missed |= {one.question.rule for one in ours if not one.right}
    latest = {one.question.rule: one for one in ours}
    return [one.question.rule_title for rule, one in latest.items() if one.right and rule in missed]


def _what_next(result: SittingResult) -> tuple[str, list[Suggestion]]:
    sitting, score = result.sitting, result.overall
    name, _colon, value = sitting.subject.partition(":")
    again = _start(_("Another round"), name, value)
    misses = [one for one in result.attempts if one.right is False and not one.excluded]

    caught = commonest_misconception(one.misconceptions for one in misses)
    if caught and caught.answers > 1 and caught.misconception.slug != value:
        trap = _start(_("Work on this trap"), "misconception", caught.misconception.slug)
        return f"{caught.misconception.name}. {caught.misconception.correction}", [trap, again]
    if misses and len(misses) >= score.right and (lesson := _lesson_for(sitting, misses)):
        return _("Go through the lesson, and then try another round."), [lesson, again]
    if not score.reaches(MOVES_UP_AT):
        has_harder = score.total >= ROUND and sitting.difficulty < len(DIFFICULTIES) - 1
        return _("Get nine right, and the table gets harder.") if has_harder else _("Aim for a clean round."), [again]
    if name != "drill":
        drill = result.attempts[0].question.drill
        return _("Now meet it among other questions."), [_start(str(DRILLS[drill].title), "drill", drill), again]
    if (harder := difficulty_after(sitting.difficulty, score.right, score.total)) > sitting.difficulty:
        return " ".join([_("The next round is harder."), str(DIFFICULTIES[harder].summary)]), [again]
    return _("That was this drill at its hardest. Now do it in a whole hand."), [
        Suggestion(_("Deal in the box"), reverse("box")),
        again,
    ]


def _lesson_for(sitting: Sitting, misses: Sequence[Attempt]) -> Suggestion | None:
    [(rule, _count)] = Counter(one.question.rule for one in misses).most_common(1)
    lesson = lesson_on(rule, sitting.syllabus)
    return Suggestion(str(lesson.title), reverse("lesson", args=[lesson.slug])) if lesson else None


def _start(label: str, name: str, value: str) -> Suggestion:
    return Suggestion(label, reverse("start-drill"), name, value)
