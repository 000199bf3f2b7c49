"""The list of lessons, a lesson's first page, and what a lesson adds to the pages on which questions are answered."""

from itertools import dropwhile
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST
from django_htmx.http import push_url

from tutor.accounts.access import Request, known_user, signed_in
from tutor.accounts.throttle import spend_questions
from tutor.box.levels import Level
from tutor.drills.chance import new_rng
from tutor.drills.drill import View
from tutor.drills.question import Situation
from tutor.drills.words.rules import rule_title
from tutor.practice.first_hand import commentary, first_hand, leave_the_box, levels_played, open_first_hand
from tutor.practice.latest import lessons_begun
from tutor.rulebook.lessons import LESSONS, Lesson, lessons_in
from tutor.rulebook.reader import reader_of
from tutor.rulebook.step_text import text_of_step
from tutor.rulebook.views.lesson import start_address
from tutor.school.table import my_table
from tutor.sittings.finish import close, close_if_overdue
from tutor.sittings.history import lessons_behind, lessons_done, lessons_placed
from tutor.sittings.kinds.lesson import deal_again
from tutor.sittings.models import Attempt, Exclusion, Sitting
from tutor.sittings.placement import Placed
from tutor.sittings.points import points_of, step_of
from tutor.sittings.start import open_attempt
from tutor.sittings.terms import Kind
from tutor.stud.hand import begin
from tutor.ui.pages import page
from tutor.ui.scene import scene_of

_IN_THE_BOX = (Level.WATCH, Level.GUIDED)


def lessons(request: HttpRequest) -> HttpResponse:
    user = known_user(request)
    course, done, placed = (
        lessons_in(my_table(user)),
        lessons_done(user, my_table(user)),
        lessons_placed(user, my_table(user)),
    )
    others = [lesson for lesson in LESSONS.values() if lesson not in course]
    context = {
        "course": course,
        "asides": [lesson for lesson in others if lesson.is_aside],
        "others": [lesson for lesson in others if not lesson.is_aside],
        "done": done,
        "begun": lessons_begun(user),
        "known": [slug for slug, how in placed.items() if how is Placed.KNOWN],
        "placed": placed,
    }
    return page(request, "practice/lessons.html", context)


def lesson(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in LESSONS:
        raise Http404
    user, reader, lesson = known_user(request), reader_of(request), LESSONS[slug]
    steps = lesson.steps_at(reader.syllabus)
    # A rule that takes several steps is listed once, and leads to the first of them.
    rules = [step.rule for step in steps]
    begun = None if "assignment" in request.GET else lessons_begun(user).get(slug)
    context = {
        "reader": reader,
        "lesson": lesson,
        "count": len(steps) + len(_IN_THE_BOX) * lesson.is_first_hand,
        "contents": [
            (rule_title(rule), reverse("lesson", args=[slug, rules.index(rule) + 1], query=request.GET))
            for rule in dict.fromkeys(rules)
        ],
        "start_url": start_address(request, lesson),
        "is_done": slug in lessons_done(user, reader.syllabus),
        "begun": begun,
        "progress": begun and _progress(begun),
        "table_has_changed": begun and not begun.is_assigned and begun.syllabus != my_table(user),
    }
    return page(request, "practice/lesson.html", context)


@signed_in
@require_POST
def try_again(request: Request, sitting_id: int, number: int) -> HttpResponse:
    """Deals a miss again now, and not at the lesson's end."""
    sitting = _own_lesson(request, sitting_id)
    point = get_object_or_404(sitting.attempts, number=number).point
    if not sitting.finished_at:
        for missed in points_of(sitting).missed:
            if missed.point == point:
                spend_questions(request, request.user, 1)
                deal_again(missed, new_rng())
    again = [one for one in points_of(sitting).waiting if one.point == point and one.excluded]
    if not again:
        return redirect("sitting", sitting.pk)
    # A question out of its turn opens only once it counts as shown.
    sitting.attempts.filter(pk=again[0].pk, shown_at=None).update(shown_at=timezone.now())
    return redirect("question", sitting.pk, again[0].number)


@signed_in
@require_POST
def to_the_box(request: Request, sitting_id: int) -> HttpResponse:
    """With no level, the hand has been read instead, in a browser that cannot run the box."""
    sitting = _own_lesson(request, sitting_id)
    is_due = LESSONS[sitting.lesson].is_first_hand and not (open_attempt(sitting) or points_of(sitting).missed)
    if sitting.finished_at or not is_due:
        return redirect("sitting", sitting.pk)
    if (level := request.POST.get("level")) in _IN_THE_BOX:
        spend_questions(request, request.user, 1)
        return redirect("shift", open_first_hand(sitting, Level(level)).pk)
    if "read" in request.POST:
        leave_the_box(sitting)
        close(sitting)
    return redirect("sitting", sitting.pk)


def first_hand_page(request: Request, sitting: Sitting) -> HttpResponse | None:
    """None once they have dealt it."""
    played = levels_played(sitting)
    if Level.GUIDED in played:
        leave_the_box(sitting)
        return None
    hand, table = first_hand(sitting), sitting.syllabus
    before_the_deal = Situation("procedure", begin(hand.setup), {}, table.currency, table.chips)
    context = {
        "sitting": sitting,
        "progress": _progress(sitting),
        "way_out": reverse("home"),
        "is_watched": Level.WATCH in played,
        "scene": scene_of(before_the_deal, View(antes_out=True)),
        "commentary": commentary(hand, table),
    }
    return push_url(page(request, "practice/first_hand.html", context), reverse("sitting", args=[sitting.pk]))


def about_the_step(attempt: Attempt) -> dict[str, Any]:
    sitting, step = attempt.sitting, step_of(attempt)
    # Once it is answered, the feedback takes the words' place.
    teaching = text_of_step(step, attempt.question.read(), sitting.syllabus) if step and attempt.is_open else None
    if teaching:
        teaching.is_repeated = attempt.excluded == Exclusion.DEALT_AGAIN
    return {"teaching": teaching, "progress": _progress(sitting), "is_in_lesson": not sitting.finished_at}


def about_the_end(sitting: Sitting) -> dict[str, Any]:
    points = points_of(sitting)
    return {
        "is_learnt": points.right == points.total and not sitting.ran_out,
        "next_lesson": _lesson_after(sitting),
        "has_dealt_first_hand": Level.GUIDED in levels_played(sitting),
    }


def _lesson_after(sitting: Sitting) -> Lesson | None:
    behind = lessons_behind(sitting.user, sitting.syllabus)
    onward = dropwhile(lambda lesson: lesson.slug != sitting.lesson, lessons_in(sitting.syllabus))
    return next((lesson for lesson in onward if lesson.slug not in {*behind, sitting.lesson}), None)


def _progress(sitting: Sitting) -> tuple[int, int]:
    """How many of its steps are done, of how many."""
    points = points_of(sitting)
    if not LESSONS[sitting.lesson].is_first_hand:
        return points.right, points.total
    is_through = sitting.finished_at and not sitting.ran_out
    return points.right + len(_IN_THE_BOX if is_through else levels_played(sitting)), points.total + len(_IN_THE_BOX)


def _own_lesson(request: Request, sitting_id: int) -> Sitting:
    sitting = get_object_or_404(request.user.sittings, pk=sitting_id, kind=Kind.LESSON)
    close_if_overdue(sitting, request.arrived_at)
    return sitting
