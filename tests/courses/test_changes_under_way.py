"""What becomes of work that is under way when the instructor changes something."""

from dataclasses import replace
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from tests.factories import AssignmentFactory
from tests.steps import address, answer_all, answer_next, begun_earlier, open_question, reread, send, start, words
from tests.stud.sweeps import some_then_all
from tutor.courses.actions import begin_assignment
from tutor.courses.changes.marks import give_another_try
from tutor.courses.changes.terms import change_terms
from tutor.courses.errors import RemovedError
from tutor.courses.models import Assignment
from tutor.library.items import Recipe, write_item
from tutor.rulebook.lessons import LESSONS
from tutor.school.versions import save_house
from tutor.stud.house import CLASSIC, PRESETS

CAP = [write_item(Recipe(3, rule="bet.cap"))]
FIVE_RAISES = replace(CLASSIC, raise_cap=5)


def note(text):
    return {"bet.cap": {"paragraph": "", "note": text}}


@pytest.fixture
def change_the_cap(school_class, instructor):
    save_house(school_class, CLASSIC, note("The old note"), instructor)
    return lambda: save_house(school_class, FIVE_RAISES, note("The new note"), instructor)


def houses_of(sitting):
    return [attempt.question.read().hand.setup.house for attempt in sitting.attempts.order_by("number")]


def test_unseen_questions_follow_a_new_rule_and_each_stands_beside_its_own_note(pupil, school_class, change_the_cap):
    sitting = start(pupil, "assignment", AssignmentFactory(school_class=school_class, stored_items=CAP).pk)
    on_screen = open_question(pupil, sitting)

    change_the_cap()

    old = words(send(pupil, on_screen))
    new = words(send(pupil, open_question(pupil, sitting)))
    assert houses_of(sitting) == [CLASSIC, FIVE_RAISES, FIVE_RAISES]
    assert ("The old note" in old, "The new note" in old, "other rules than your class" in old) == (True, False, True)
    assert ("The old note" in new, "The new note" in new, "other rules than your class" in new) == (False, True, False)


def test_an_exam_keeps_its_rules_and_their_notes_and_says_so(pupil, school_class, change_the_cap):
    exam = AssignmentFactory(school_class=school_class, stored_items=CAP, as_exam=True)
    sitting = start(pupil, "assignment", exam.pk)
    assert "earlier ones" not in pupil.get(address(open_question(pupil, sitting))).text

    change_the_cap()

    answer_next(pupil, sitting)
    assert "It keeps the earlier ones" in pupil.get(address(open_question(pupil, sitting))).text
    answer_all(pupil, sitting)
    review = words(pupil.get(reverse("question", args=[sitting.pk, 3])))
    assert houses_of(sitting) == [CLASSIC] * 3
    assert ("The old note" in review, "The new note" in review) == (True, False)


@pytest.mark.parametrize(
    "lesson", some_then_all([slug for slug, lesson in LESSONS.items() if not lesson.is_first_hand], every=5)
)
def test_a_lesson_goes_on_under_another_preset(pupil, school_class, instructor, lesson):
    sitting = start(pupil, "start-lesson", lesson)
    open_question(pupil, sitting)

    save_house(school_class, PRESETS["tda"], {}, instructor)

    assert pupil.get(reverse("sitting", args=[sitting.pk]), follow=True).status_code == 200
    unseen = sitting.attempts.waiting().filter(number__gt=1)
    assert all(attempt.question.read().hand.setup.house == PRESETS["tda"] for attempt in unseen)
    assert reread(sitting).syllabus.house == PRESETS["tda"]


def test_a_later_opening_date_hides_no_finished_work_and_allows_no_new_try(pupil, school_class):
    homework = AssignmentFactory(school_class=school_class)
    sitting = answer_all(pupil, start(pupil, "assignment", homework.pk))

    change_terms(homework, opens_at=timezone.now() + timedelta(days=2))

    page = reverse("assignment", args=[homework.pk])
    assert page in pupil.get("/").text
    assert reverse("sitting", args=[sitting.pk]) in pupil.get(page).text
    assert "opening date has been put off" in words(pupil.post(page))
    assert homework.sittings.count() == 1


def test_the_clock_starts_when_the_first_question_is_sent_and_only_then(pupil, school_class):
    exam = AssignmentFactory(school_class=school_class, as_exam=True, minutes=10)
    sitting = begun_earlier(start(pupil, "assignment", exam.pk), seconds=22)

    first = open_question(pupil, sitting)
    assert reread(sitting).deadline == first.shown_at + timedelta(minutes=10)

    send(pupil, first)
    open_question(pupil, sitting)
    assert reread(sitting).deadline == first.shown_at + timedelta(minutes=10)


def test_whatever_was_about_to_be_done_to_a_removed_assignment_is_refused(school_class, trainee, instructor):
    stale = AssignmentFactory(school_class=school_class)
    Assignment.objects.all().delete()

    for too_late in (
        lambda: begin_assignment(stale, trainee),
        lambda: change_terms(stale, pass_mark=50),
        lambda: give_another_try(stale, trainee, instructor),
    ):
        with pytest.raises(RemovedError):
            too_late()
