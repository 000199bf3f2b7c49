from datetime import date

import pytest
from django.urls import reverse
from django.utils import translation

from tests.courses.practicals.factories import PracticalResultFactory, PracticalTestFactory
from tests.courses.practicals.phone import url
from tests.factories import AssignmentFactory, ClassFactory
from tests.steps import reread, words
from tutor.courses.models import Assignment
from tutor.courses.plan.course_copy import copy_course
from tutor.courses.practicals.actions import create_test
from tutor.courses.practicals.checklist import Point, read_checklist, write_checklist


def make(teacher, school_class, **fields):
    return teacher.post(reverse("new-practical", args=[school_class.pk]), {"title": "Felt", "pass_mark": 80} | fields)


def test_the_standard_checklist_stars_four_points():
    assert [point.text for point in PracticalTestFactory.build(school_class=None).points if point.starred] == [
        "Exposes no card",
        "Deals no card early",
        "Right side pots",
        "Pushes to the right player",
    ]


def test_a_checklist_that_is_edited_in_latvian_is_still_read_in_english():
    standard = PracticalTestFactory.build(school_class=None).points
    with translation.override("lv"):
        typed = write_checklist(standard)
        points = read_checklist(typed + "\nSmaida *")

    assert typed.startswith("Kava:\nPārbauda jaunu kavu\n")
    assert points == [*standard, Point("Manner", "Smaida", starred=True)]


def test_a_pasted_list_loses_its_bullets():
    assert read_checklist("Tips:\r\n• Taps the tray\r\n* Thanks the player\r\n - Drops it*") == [
        Point("Tips", "Taps the tray"),
        Point("Tips", "Thanks the player"),
        Point("Tips", "Drops it", starred=True),
    ]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"checklist": "Cuts\nCuts *"}, "Line 2 repeats an earlier point."),
        ({"checklist": "Deck:\nChips:\nCuts"}, "The part “Deck” has no points under it."),
        ({"checklist": "Cuts\n\n*"}, "Line 3 has no words."),
        ({"checklist": "x" * 121}, "Line 1 is longer than 120 characters."),
        ({"checklist": "\n".join(map(str, range(61)))}, "A checklist has at most 60 points."),
        ({"players": 4}, "A scripted hand needs a checklist"),
        ({"players": 9}, "9 is not one of the available choices"),
        ({"due_at": "0026-01-01T10:00"}, "Check the year."),
    ],
)
def test_bad_input_is_named_and_saves_nothing(teacher, school_class, fields, message):
    assert message in words(make(teacher, school_class, **fields))
    assert not Assignment.objects.practicals().exists()


def test_a_school_s_checklist_is_offered_for_its_next_class_and_not_to_strangers(teacher, school_class, instructor):
    make(teacher, school_class, checklist="Smiles")

    assert create_test(ClassFactory(instructor=instructor), "Next").points == [Point("", "Smiles")]
    assert len(create_test(ClassFactory(), "Elsewhere").points) == 24


def test_the_standard_checklist_can_be_filled_in_again_without_saving(teacher, school_class):
    response = make(teacher, school_class, checklist="Smiles", standard="")

    assert "Exposes no card *" in response.text and 'value="Felt"' in response.text
    assert not Assignment.objects.practicals().exists()


def test_a_test_is_withdrawn_if_it_has_marks_and_removed_if_not(teacher, practical, trainee):
    PracticalResultFactory(assignment=practical, user=trainee)
    for test in (practical, PracticalTestFactory(school_class=practical.school_class)):
        teacher.post(url("withdraw-practical", test))

    assert Assignment.objects.practicals().get().withdrawn
    assert "takes no new marks" in words(teacher.post(url("examine", practical, trainee.pk), follow=True))
    teacher.post(url("withdraw-practical", practical), {"restore": ""})
    assert not reread(practical).withdrawn


def test_a_copy_keeps_its_terms_but_not_its_hand_or_its_results(school_class, trainee):
    test = PracticalTestFactory(school_class=school_class, players=4, limit="1/2/5/10/1", hand_seed=2**31 - 1)
    PracticalResultFactory(assignment=test, user=trainee)

    copy = copy_course(school_class, "Autumn", date(2027, 3, 25)).assignments.practicals().get()

    assert (copy.players, copy.limit, copy.checklist, copy.is_begun) == (4, test.limit, test.checklist, False)
    assert copy.hand_seed not in (None, test.hand_seed)


def test_a_practical_test_is_nothing_that_a_trainee_can_begin(teacher, pupil, practical, trainee):
    homework = AssignmentFactory(school_class=practical.school_class)

    assert pupil.post(reverse("assignment", args=[practical.pk])).status_code == 404
    assert [one.assignment for one in pupil.get("/marks/").context["standings"]] == [homework]
    for route in ("results", "edit-assignment"):
        assert teacher.get(url(route, practical)).status_code == 404
    assert teacher.post(url("another-try", practical, trainee.pk)).status_code == 404


def test_other_work_takes_no_examiner_s_mark(teacher, pupil, school_class, trainee):
    homework = AssignmentFactory(school_class=school_class)

    assert teacher.post(url("enter-mark", homework, trainee.pk), {"mark": 100}).status_code == 404
    assert teacher.get(url("edit-practical", homework)).status_code == 404
    assert pupil.get(reverse("my-practical", args=[homework.pk])).status_code == 404
