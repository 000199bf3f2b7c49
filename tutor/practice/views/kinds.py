"""What each kind of sitting adds to the pages of its questions and of its result."""

from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from django.http import HttpResponse
from django.utils.translation import gettext_lazy as _

from tutor.accounts.access import Request
from tutor.practice.checkpoint import CheckpointTry, lessons_to_go_over, unit_at
from tutor.practice.five_minutes import five_minutes_of
from tutor.practice.latest import personal_best
from tutor.practice.round_summary import summary_of_round
from tutor.practice.views.lesson_steps import about_the_step, lead_in_page
from tutor.practice.views.lessons import end_page
from tutor.rulebook.lessons import LESSONS
from tutor.school.table import my_table, table_name
from tutor.sittings.history import lessons_left
from tutor.sittings.models import Attempt, Sitting
from tutor.sittings.placement import placed_by
from tutor.sittings.result import SittingResult, result_of
from tutor.sittings.terms import Kind
from tutor.ui.pages import page

Context = dict[str, Any]

_MISSES_LISTED = 4


class Again(NamedTuple):
    """The button that starts another like it."""

    label: object
    route: str


@dataclass
class SittingPages:
    sitting: Sitting

    again: ClassVar[Again | None] = None

    def lead_in(self, request: Request, attempt: Attempt) -> HttpResponse | None:
        """A page that comes before a question which has not been shown yet."""
        return None

    def beside(self, attempt: Attempt) -> Context:
        """On a question's page, open or answered."""
        return {}

    def while_asking(self) -> Context:
        return {}

    def with_the_result(self, result: SittingResult) -> Context:
        return {}

    def result_page(self, request: Request) -> HttpResponse:
        sitting, result = self.sitting, result_of(self.sitting)
        context = {
            "sitting": sitting,
            "result": result,
            "best": None,
            "shows_keys": sitting.shows_keys,
            "again": self.again,
            "misses": _misses_to_go_over(result),
            "has_mistakes_to_practise": result.overall.right < result.overall.total
            and five_minutes_of(request.user).mistakes,
        }
        return page(request, "practice/result.html", context | self.with_the_result(result))


class AdaptivePages(SittingPages):
    again = Again(_("Five more minutes"), "start-practice")


class RealHandsPages(SittingPages):
    again = Again(_("Another round"), "start-real")


class RoundPages(SittingPages):
    def with_the_result(self, result: SittingResult) -> Context:
        return {"ending": summary_of_round(result) if result.attempts else None}


class ExamPages(SittingPages):
    def with_the_result(self, result: SittingResult) -> Context:
        return {"table_name": table_name(self.sitting.syllabus)}


class SpeedRunPages(SittingPages):
    again = Again(_("Run again"), "speed")

    def while_asking(self) -> Context:
        answered = self.sitting.attempts.filter(answered_at__isnull=False).order_by("number")
        verdicts = list(answered.values_list("right", flat=True))
        if not verdicts:
            return {}
        return {"race": {"last_right": verdicts[-1], "right": verdicts.count(True), "answered": len(verdicts)}}

    def with_the_result(self, result: SittingResult) -> Context:
        return {"table_name": table_name(self.sitting.syllabus), "best": personal_best(self.sitting.user)}


class LessonPages(SittingPages):
    def lead_in(self, request: Request, attempt: Attempt) -> HttpResponse | None:
        return lead_in_page(request, attempt)

    def beside(self, attempt: Attempt) -> Context:
        return about_the_step(attempt)

    def result_page(self, request: Request) -> HttpResponse:
        """One that was cut short has only its mark to show."""
        return end_page(request, self.sitting) or super().result_page(request)


class PlacementPages(SittingPages):
    def result_page(self, request: Request) -> HttpResponse:
        """Its result is the lessons that may be left out, and not a mark."""
        placed = placed_by(Sitting.objects.filter(pk=self.sitting.pk))
        result, left = result_of(self.sitting), lessons_left(request.user, my_table(request.user))
        asked = self.sitting.placement_lessons.exclude(number=None)
        missed = asked.filter(number__in=[one.number for one in result.attempts if one.right is False])
        unsettled = {row.lesson for row in asked} - {row.lesson for row in missed}
        context = {
            "result": result,
            "placed": [lesson for slug, lesson in LESSONS.items() if slug in placed],
            "lessons_left": left,
            "not_reached": sum(lesson.slug in unsettled for lesson in left),
        }
        return page(request, "practice/placed.html", context)


class CheckpointPages(SittingPages):
    def result_page(self, request: Request) -> HttpResponse:
        sitting = self.sitting
        unit = unit_at(sitting.subject, sitting.syllabus)
        context = {
            "unit": unit,
            "outcome": CheckpointTry(sitting.right, sitting.total),
            "to_go_over": lessons_to_go_over(unit, sitting),
            "result": result_of(sitting),
        }
        return page(request, "practice/checkpoint_result.html", context)


_PAGES: dict[Kind, type[SittingPages]] = {
    Kind.ADAPTIVE: AdaptivePages,
    Kind.REAL: RealHandsPages,
    Kind.DRILL: RoundPages,
    Kind.EXAM: ExamPages,
    Kind.SPEED: SpeedRunPages,
    Kind.LESSON: LessonPages,
    Kind.CHECKPOINT: CheckpointPages,
    Kind.PLACEMENT: PlacementPages,
}


def _misses_to_go_over(result: SittingResult) -> list[Attempt]:
    """The first few wrong answers, and of each rule only one."""
    firsts: dict[str, Attempt] = {}
    for attempt in result.work.main:
        if attempt.right is False:
            firsts.setdefault(str(attempt), attempt)
    return list(firsts.values())[:_MISSES_LISTED]


def pages_of(sitting: Sitting) -> SittingPages:
    return _PAGES.get(Kind(sitting.kind), SittingPages)(sitting)
