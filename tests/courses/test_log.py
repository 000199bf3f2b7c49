"""The log of changed marks."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from tests.factories import AssignmentFactory, EnrolmentFactory, InstructorFactory, scenario
from tests.steps import answer_all, answer_next, start, words
from tutor.courses.changes.marks import give_another_try
from tutor.courses.changes.terms import change_terms, withdraw
from tutor.courses.changes.voids import void_question
from tutor.courses.models import Assignment
from tutor.library.items import write_item
from tutor.privacy.merge import merge_trainees
from tutor.sittings.models import MarkChange
from tutor.sittings.upkeep import catch_up_everyone


@pytest.fixture
def homework(school_class):
    items = [write_item(scenario(seed=seed)) for seed in range(5)]
    return AssignmentFactory(school_class=school_class, stored_items=items, tries=1)


@pytest.fixture
def failed(pupil, homework):
    """With 60%."""
    return answer_all(pupil, start(pupil, "assignment", homework.pk), right=lambda attempt: attempt.number <= 3)


def logged():
    of_marks = MarkChange.objects.exclude(reason="terms")
    return list(of_marks.values_list("reason", "changed_by_name", "score_before", "score_after"))


def test_a_lowered_pass_mark_shows_beside_the_mark_everywhere(teacher, pupil, instructor, homework, failed):
    change_terms(homework, by=instructor, why="Too hard <b>", pass_mark=5)

    told = f"{instructor} · The pass mark was changed. (80% → 5%) 60% Not passed → 60% Passed Too hard"
    in_class = homework.school_class_id
    for client, address in (
        (teacher, reverse("gradebook", args=[in_class])),
        (teacher, reverse("results", args=[in_class, homework.pk])),
        (teacher, reverse("sitting-report", args=[in_class, failed.pk])),
        (pupil, reverse("assignment", args=[homework.pk])),
        (pupil, reverse("sitting", args=[failed.pk])),
    ):
        page = client.get(address)
        assert told in words(page), address
        assert "hard <b>" not in page.text
    exported = b"".join(teacher.get(reverse("export-gradebook", args=[in_class, "csv"]))).decode()
    assert f"{homework} · {instructor} · The pass mark was changed. · 60% Not passed → 60% Passed · Too" in exported


def test_changes_that_overtake_the_background_each_name_their_own_instructor(school_class, homework, failed):
    first, second, third = (InstructorFactory(name=name) for name in ("First", "Second", "Third"))

    void_question(school_class, failed.attempts.get(number=5), first)
    void_question(school_class, failed.attempts.get(number=1), second)
    change_terms(homework, by=third, pass_mark=50)
    void_question(school_class, failed.attempts.get(number=4), first)
    catch_up_everyone()

    assert logged() == [
        ("void", "First", 3 / 5, 3 / 4),
        ("void", "Second", 3 / 4, 2 / 3),
        ("pass-mark", "Third", 2 / 3, 2 / 3),
        ("void", "First", 2 / 3, 1),
    ]


def test_another_try_is_logged_once_and_then_what_came_of_it(pupil, trainee, instructor, homework, failed):
    for _tap in range(2):
        give_another_try(homework, trainee, instructor)
    answer_all(pupil, start(pupil, "assignment", homework.pk))

    assert logged() == [("another-try", instructor.name, 0.6, 0.6), ("tried-again", instructor.name, 0.6, 1)]


def test_more_tries_for_all_are_logged_for_whoever_had_none_left(pupil, instructor, homework, failed):
    for tries in (2, 3):
        change_terms(homework, by=instructor, tries=tries)
    answer_all(pupil, start(pupil, "assignment", homework.pk))

    assert logged() == [("another-try", instructor.name, 0.6, 0.6), ("tried-again", instructor.name, 0.6, 1)]


def test_reopening_is_logged(pupil, instructor, homework):
    answer_next(pupil, start(pupil, "assignment", homework.pk))
    Assignment.objects.update(due_at=timezone.now(), accepts_late=False)

    change_terms(homework, by=instructor, due_at=timezone.now() + timedelta(days=1))

    assert logged() == [("reopened", instructor.name, 0.2, None), ("replanned", instructor.name, 0.2, None)]


def test_a_line_outlives_its_work_its_class_and_its_instructor(trainee, instructor, school_class, homework, failed):
    change_terms(homework, by=instructor, pass_mark=5)
    kept = EnrolmentFactory(school_class=school_class)
    merge_trainees(kept, trainee.enrolments.get(), instructor)

    school_class.delete()
    instructor.delete()

    line = MarkChange.objects.get(reason="pass-mark")
    assert (line.user, line.title, line.class_name) == (kept.user, homework.title, school_class.name)
    assert line.changed_by_name == instructor.name
    with pytest.raises(TypeError):
        line.save()


def test_each_form_that_changes_a_mark_takes_a_reason(teacher, trainee, homework, failed):
    work = [homework.school_class_id, homework.pk]
    for address, form in (
        (reverse("edit-assignment", args=work), {"pass_mark": 50, "for_everyone": "on"}),
        (reverse("another-try", args=[*work, trainee.pk]), {}),
        (reverse("settle", args=[work[0], failed.attempts.get(number=5).pk]), {"void": ""}),
    ):
        assert "at most 300 characters" in words(teacher.post(address, form | {"why": "x" * 301}, follow=True))
        teacher.post(address, form | {"why": address})
        assert MarkChange.objects.last().note == address

    assert len(logged()) == 3


def test_a_change_of_terms_is_logged_with_its_reason_before_anyone_has_finished(teacher, pupil, homework):
    edit = reverse("edit-assignment", args=[homework.school_class_id, homework.pk])
    form = {"for_everyone": "on", "accepts_late": "on", "tries": 1}
    teacher.post(edit, form | {"pass_mark": 70})
    start(pupil, "assignment", homework.pk)

    for _twice in range(2):
        teacher.post(edit, form | {"pass_mark": 50, "why": "It was too hard"})

    line = MarkChange.objects.get()
    assert (line.note, line.terms) == ("It was too hard", [{"term": "pass_mark", "before": 70, "after": 50}])


def test_releasing_keys_and_withdrawing_are_logged(teacher, instructor, homework, failed):
    teacher.post(reverse("release-keys", args=[homework.school_class_id, homework.pk]))
    withdraw(homework, instructor)

    assert [line.terms[0]["term"] for line in MarkChange.objects.all()] == ["keys_released", "withdrawn"]
