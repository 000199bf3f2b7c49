import csv

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from tests.courses.practicals.factories import PracticalResultFactory, PracticalTestFactory
from tests.factories import AssignmentFactory, EnrolmentFactory
from tests.steps import answer_all, start, words
from tutor.accounts.models import Role, User
from tutor.courses.practicals.models import PracticalResult
from tutor.school.models import Enrolment
from tutor.sittings.models import MarkChange, Sitting


@pytest.fixture
def columns(school_class):
    homework = AssignmentFactory(school_class=school_class, title="Antes")
    return homework, PracticalTestFactory(school_class=school_class, title="Felt")


def test_the_export_has_the_practical_tests_and_the_final_mark_after_its_earlier_columns(
    teacher, pupil, school_class, trainee, columns
):
    homework, test = columns
    answer_all(pupil, start(pupil, "assignment", homework.pk))
    PracticalResultFactory(assignment=test, user=trainee, right=50)

    export = b"".join(teacher.get(reverse("export-gradebook", args=[school_class.pk, "csv"])))
    headings, row = (line[3:] for line in csv.reader(export.decode("utf-8-sig").splitlines()))

    assert headings == [
        *("Antes (%)", "Antes: result", "Antes: date", "Felt (%)", "Felt: result", "Felt: date"),
        *("Theory (%)", "Practical tests (%)", "Final mark (%)", "Changes to marks", "Why not passed"),
    ]
    assert [row[:2], row[3:5], row[6:9]] == [["100", "Passed"], ["50", "Not passed"], ["100", "50", "70"]]
    assert row[-1] == "Felt: Below the pass mark of 80%."


@pytest.mark.parametrize(
    ("only", "shown"),
    [
        ("theory", "Drill set Antes"),
        ("practice", "Practical test Felt"),
        ("junk", "Drill set Antes Practical test Felt"),
    ],
)
def test_one_kind_of_column_can_be_shown_alone(teacher, school_class, trainee, columns, only, shown):
    page = teacher.get(reverse("gradebook", args=[school_class.pk]), {"only": only})

    assert f"Final mark {shown} {trainee}" in words(page)


def test_the_gradebook_makes_the_same_queries_for_30_trainees_and_for_300(teacher, school_class, columns):
    homework, test = columns

    def queries_after_enrolling(count):
        users = User.objects.bulk_create(User(role=Role.TRAINEE, name=f"{count} {n}") for n in range(count))
        marked = {"finished_at": timezone.now(), "right": 3, "total": 4, "passed": False}
        line = {"school_class": school_class, "assignment": test, "reason": "edited"}
        Enrolment.objects.bulk_create(Enrolment(school_class=school_class, user=user) for user in users)
        Sitting.objects.bulk_create(Sitting(user=user, kind="set", assignment=homework, **marked) for user in users)
        PracticalResult.objects.bulk_create(PracticalResult(user=user, assignment=test, **marked) for user in users)
        MarkChange.objects.bulk_create(MarkChange(user=user, **line) for user in users)
        with CaptureQueriesContext(connection) as queries:
            page = teacher.get(reverse("gradebook", args=[school_class.pk]))
        assert words(page).count("75% Not passed Changed") == len(page.context["rows"]) >= 30
        return len(queries)

    assert queries_after_enrolling(30) == queries_after_enrolling(270)


@pytest.fixture
def names_in(teacher, school_class, columns):
    """Of a class of 45, the first of whom has deleted their account."""
    users = User.objects.bulk_create(User(role=Role.TRAINEE, name=f"Pupil {n:02}", is_active=n > 0) for n in range(45))
    Enrolment.objects.bulk_create(Enrolment(school_class=school_class, user=user) for user in users)
    address = reverse("gradebook", args=[school_class.pk])
    return lambda **query: [row.name for row in teacher.get(address, query).context["rows"]]


def test_a_large_class_comes_in_pages_or_all_at_once_and_is_exported_whole(teacher, school_class, names_in):
    everyone = names_in(page="all")
    export = teacher.get(reverse("export-gradebook", args=[school_class.pk, "csv"]), {"page": 2})

    assert (len(everyone), everyone[0]) == (45, "Pupil 01")
    assert (names_in(), names_in(page=2)) == (everyone[:40], everyone[40:])
    assert (names_in(page="junk"), names_in(page=99)) == (everyone[:40], everyone[40:])
    assert len(export.getvalue().splitlines()) == 1 + 45


@pytest.mark.parametrize("typed", ["Līga Bērziņa", "berz LIG", "K-77"])
def test_someone_on_another_page_is_found_by_name_or_id(school_class, names_in, typed):
    EnrolmentFactory(school_class=school_class, listed_name="Līga Bērziņa", student_id="K-77")

    assert names_in(q=typed) == ["Līga Bērziņa"]


def test_a_search_that_finds_nobody_says_so_and_keeps_its_columns(teacher, school_class, names_in):
    page = teacher.get(reverse("gradebook", args=[school_class.pk]), {"q": "Zelma", "only": "theory", "page": "all"})

    assert "Nobody in this class has that name" in page.text
    assert '<input type="hidden" name="only" value="theory">' in page.text


def test_namesakes_are_told_apart_though_only_one_is_shown(school_class, names_in):
    for staff_id in ("A1", "B2"):
        EnrolmentFactory(school_class=school_class, listed_name="Jānis Ozols", student_id=staff_id)

    assert names_in(q="B2") == ["Jānis Ozols (B2)"]
