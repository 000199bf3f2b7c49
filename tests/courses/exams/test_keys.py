from dataclasses import replace
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from tests.factories import AssignmentFactory, EnrolmentFactory, scenario
from tests.steps import address, answer_all, answer_next, begun_earlier, open_question, send, start, words
from tutor.courses.models import Assignment
from tutor.library.items import write_item

HOUR = timedelta(hours=1)


@pytest.fixture
def classmate(client_for, school_class):
    return client_for(EnrolmentFactory(school_class=school_class).user)


def exam_in(school_class, **terms):
    return AssignmentFactory(school_class=school_class, as_exam=True, **{"tries": 1} | terms)


def sit(client, exam):
    answer_next(client, sitting := start(client, "assignment", exam.pk), right=False)
    client.post(reverse("hand-in", args=[sitting.pk]))
    return sitting


def sees_keys(client, sitting):
    """By every way that leads to one. They must all agree."""
    answered = sitting.attempts.get(number=1)
    seen = {
        b'"keys"' in b"".join(client.get(reverse("my-data"))),
        reverse("question", args=[sitting.pk, 1]) in client.get(reverse("me")).text,
        "Each question" in client.get(reverse("sitting", args=[sitting.pk])).text,
        "The answer" in client.get(reverse("dispute", args=[answered.pk])).text,
        *(client.get(reverse("question", args=[sitting.pk, number])).status_code == 200 for number in (1, 2)),
    }
    assert len(seen) == 1
    return seen.pop()


def close(exam):
    Assignment.objects.filter(pk=exam.pk).update(due_at=timezone.now(), accepts_late=False)


@pytest.mark.parametrize("due_in", [None, HOUR, -HOUR])
def test_keys_are_held_until_it_closes_although_everyone_so_far_has_sat_it(pupil, school_class, due_in):
    exam = exam_in(school_class, due_at=due_in and timezone.now() + due_in)
    sitting = sit(pupil, exam)
    assert not sees_keys(pupil, sitting)

    close(exam)

    assert sees_keys(pupil, sitting)


def test_keys_wait_for_another_classes_exam_with_one_of_the_questions_under_another_title(pupil, school_class):
    sitting = sit(pupil, exam := exam_in(school_class))
    close(exam)
    AssignmentFactory(as_exam=True, stored_items=[write_item(scenario(seed=9))])
    assert sees_keys(pupil, sitting)

    theirs = AssignmentFactory(as_exam=True, stored_items=[write_item(replace(scenario(), title="Other"))])
    assert not sees_keys(pupil, sitting)

    close(theirs)
    assert sees_keys(pupil, sitting)


def test_keys_are_held_from_someone_who_has_a_try_left(pupil, school_class):
    assert not sees_keys(pupil, sit(pupil, exam_in(school_class, tries=2)))


def test_keys_are_shown_once_it_has_closed_and_the_last_extra_time_is_over(client_for, pupil, classmate, school_class):
    exam = exam_in(school_class, due_at=timezone.now() + HOUR, accepts_late=False, minutes=60)
    slow = client_for(EnrolmentFactory(school_class=school_class, extra_time=50).user)
    sitting, still_sitting = sit(pupil, exam), start(slow, "assignment", exam.pk)

    Assignment.objects.update(due_at=timezone.now())
    assert not sees_keys(pupil, sitting)

    begun_earlier(still_sitting, minutes=91)
    assert sees_keys(pupil, sitting)


def test_the_instructor_can_release_them(teacher, pupil, classmate, school_class):
    sitting = sit(pupil, exam := exam_in(school_class))
    assert "Release the keys now" in teacher.get(reverse("results", args=[school_class.pk, exam.pk])).text

    teacher.post(reverse("release-keys", args=[school_class.pk, exam.pk]))

    assert sees_keys(pupil, sitting)


def test_a_question_can_be_disputed_while_its_key_is_held(teacher, pupil, classmate, school_class):
    sitting = sit(pupil, exam_in(school_class))
    dispute = reverse("dispute", args=[sitting.attempts.get(number=1).pk])
    assert dispute in pupil.get(reverse("sitting", args=[sitting.pk])).text

    page = pupil.post(dispute, {"text": "Two cards were alike"}, follow=True)

    assert "You said" in page.text
    assert "Not quite" not in page.text
    assert "Two cards were alike" in teacher.get(reverse("class", args=[school_class.pk])).text
    assert not sees_keys(pupil, sitting)


def test_practice_leaves_out_an_exams_questions_and_the_instructor_is_told(teacher, pupil, school_class):
    exam = exam_in(school_class, title="Final")
    pages = [reverse("assignments", args=[school_class.pk]), reverse("results", args=[school_class.pk, exam.pk])]
    AssignmentFactory(school_class=school_class, stored_items=[write_item(scenario(seed=9))])
    assert not any("leaves out the questions" in teacher.get(page).text for page in pages)

    practice = AssignmentFactory(school_class=school_class, title="Warm-up")

    told = "“Warm-up” leaves out the questions that it shares with the exam “Final”"
    assert all(told in words(teacher.get(page)) for page in pages)
    asked = start(pupil, "assignment", practice.pk).attempts.all()
    assert [attempt.question.drill for attempt in asked] == ["first-to-act"] * 2


def test_practice_with_nothing_else_to_ask_waits_for_the_exam_to_close(teacher, pupil, school_class):
    exam = AssignmentFactory(as_exam=True, title="Their final")
    practice = AssignmentFactory(school_class=school_class, stored_items=exam.stored_items[:2])

    assert "kept for an exam" in words(pupil.post(reverse("assignment", args=[practice.pk])))
    plan = words(teacher.get(reverse("assignments", args=[school_class.pk])))
    assert ("another class's exam" in plan, "Their final" in plan) == (True, False)

    close(exam)
    assert start(pupil, "assignment", practice.pk).length == 2


def test_practice_that_was_begun_before_the_exam_was_set_gives_nothing_more_away(pupil, school_class):
    sitting = start(pupil, "assignment", AssignmentFactory(school_class=school_class).pk)
    answered, on_screen = answer_next(pupil, sitting), open_question(pupil, sitting)

    exam_in(school_class)

    send(pupil, on_screen)
    assert (on_screen.answered_at, open_question(pupil, sitting).number) == (None, 3)
    assert answer_all(pupil, sitting).total == 3
    for attempt in (answered, on_screen):
        assert "kept for an exam" in words(pupil.get(address(attempt)))
        assert "The answer" not in pupil.get(reverse("dispute", args=[attempt.pk])).text
    assert b"Scenario 1" not in b"".join(pupil.get(reverse("my-data")))


def test_a_hand_saved_under_older_rules_is_pointed_out_to_both_and_can_be_rekeyed(teacher, pupil, school_class):
    assignment = AssignmentFactory(
        school_class=school_class, stored_items=[write_item(scenario("legal-bets"))], tries=None
    )
    school_class.stored_syllabus = {"house": {"based_on": "classic", "raise_cap": 5}}
    school_class.save()
    results = reverse("results", args=[school_class.pk, assignment.pk])

    def first_page():
        sitting = start(pupil, "assignment", assignment.pk)
        page = pupil.get(reverse("sitting", args=[sitting.pk]), follow=True)
        answer_next(pupil, sitting)
        return page.text

    assert "other rules than your class has" in first_page()
    assert "saved under other house rules" in teacher.get(results).text

    teacher.post(reverse("rekey-assignment", args=[school_class.pk, assignment.pk]))

    assert "other rules than your class has" not in first_page()
    assert "saved under other house rules" not in teacher.get(results).text


def test_keys_that_were_seen_are_put_away_during_another_try(teacher, pupil, trainee, school_class):
    first = sit(pupil, exam := exam_in(school_class, keys_released=True))
    assert sees_keys(pupil, first)
    assert "Someone has seen" in teacher.get(reverse("results", args=[school_class.pk, exam.pk])).text
    teacher.post(reverse("another-try", args=[school_class.pk, exam.pk, trainee.pk]))

    start(pupil, "assignment", exam.pk)

    assert not sees_keys(pupil, first)
