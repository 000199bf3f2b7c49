"""A lesson's steps, to be read: each with its question already answered."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from tutor.rulebook.lessons import LESSONS, Lesson
from tutor.rulebook.lessons.step_questions import worked_example
from tutor.rulebook.reader import reader_of
from tutor.rulebook.slides import draw_slide
from tutor.rulebook.step_text import text_of_step
from tutor.stud.games import GAMES
from tutor.ui.forms import whole_number
from tutor.ui.pages import page
from tutor.ui.stage import answered_stage


def step(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    if slug not in LESSONS or not 1 <= number <= _most_steps(LESSONS[slug]):
        raise Http404
    lesson, reader = LESSONS[slug], reader_of(request)
    steps = lesson.steps_at(reader.syllabus)

    def address(other: int) -> str:
        return reverse("lesson", args=[slug, other] if 1 <= other <= len(steps) else [slug], query=request.GET)

    if number > len(steps):
        # The address comes from a table at which the lesson has more steps.
        return redirect(address(number))
    example = worked_example(slug, number, reader.syllabus)
    slides = lesson.slides_before(steps[number - 1].key, lesson.game_at(reader.syllabus))
    context = {
        "reader": reader,
        "lesson": lesson,
        "number": number,
        "count": len(steps),
        "slides": [draw_slide(lesson, slide, reader.syllabus) for slide in slides],
        "teaching": text_of_step(steps[number - 1], example, reader.syllabus),
        "stage": answered_stage(example),
        "caveat": reader.caveat(example),
        "back_url": address(number - 1),
        "next_url": address(number + 1) if number < len(steps) else "",
        "start_url": start_address(request, lesson),
    }
    return page(request, "rulebook/lesson.html", context)


def _most_steps(lesson: Lesson) -> int:
    return max(len(lesson.steps_in(game)) for game in GAMES.values())


def start_address(request: HttpRequest, lesson: Lesson) -> str:
    """A lesson that was opened from an assignment is started as that assignment."""
    assignment = whole_number(request.GET.get("assignment", ""), 18)
    return reverse("assignment", args=[assignment]) if assignment else reverse("start-lesson", args=[lesson.slug])
