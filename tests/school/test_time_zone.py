"""A class's dates are in the class's time zone, wherever its people are."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from django.urls import reverse

from tests.certificates.marked import sat
from tests.factories import AssignmentFactory, ClassFactory, InstructorFactory
from tests.steps import reread, start, words
from tutor.accounts.models import User
from tutor.courses.plan.course_copy import copy_class
from tutor.courses.practicals.actions import create_test
from tutor.school.models import SchoolClass

VEGAS, RIGA = ZoneInfo("America/Los_Angeles"), ZoneInfo("Europe/Riga")
FRIDAY_NIGHT = datetime(2027, 3, 5, 23, 59, tzinfo=VEGAS)


@pytest.fixture(autouse=True)
def _on_monday(time_machine):
    time_machine.move_to("2027-03-01 20:00Z")


@pytest.fixture
def instructor(db):
    return InstructorFactory(time_zone=RIGA.key)


@pytest.fixture
def school_class(instructor):
    return ClassFactory(instructor=instructor, time_zone=VEGAS.key)


def move_to(teacher, school_class, zone):
    return teacher.post(reverse("class-settings", args=[school_class.pk]), {"name": "Evening", "time_zone": zone})


def test_a_new_class_takes_its_creators_zone_and_a_copy_the_originals(teacher, school_class):
    teacher.post(reverse("classes"), {"name": "New"})

    assert (SchoolClass.objects.get(name="New").zone, copy_class(school_class, "Copy").zone) == (RIGA, VEGAS)


def test_a_class_imported_before_any_instructor_takes_the_first_ones(client_for):
    imported = SchoolClass.objects.create(name="Imported")

    client_for(InstructorFactory(is_founder=True, time_zone=RIGA.key)).get(reverse("classes"))

    assert reread(imported).zone == RIGA


def test_an_instructor_abroad_types_and_reads_the_class_s_time(teacher, school_class):
    address = reverse("new-practical", args=[school_class.pk])
    page = teacher.get(address)
    form = {field.html_name: field.value() for field in page.context["form"] if field.value() is not None}

    teacher.post(address, form | {"title": "At the table", "due_at": "2027-03-05T23:59"})

    assert "Time zone: America/Los_Angeles" in words(page)
    assert school_class.assignments.practicals().get().due_at == FRIDAY_NIGHT
    assert "Fri 5.03. 23:59" in words(teacher.get(reverse("practicals", args=[school_class.pk])))


@pytest.mark.parametrize(("zone", "is_named"), [(VEGAS, False), (RIGA, True)])
def test_a_trainee_reads_the_class_s_time_and_its_zone_if_theirs_differs(pupil, trainee, school_class, zone, is_named):
    User.objects.filter(pk=trainee.pk).update(time_zone=zone.key)
    due_at = FRIDAY_NIGHT.replace(day=1)
    homework = AssignmentFactory(school_class=school_class, due_at=due_at)
    test = create_test(school_class, "At the table", due_at=due_at)

    for address, times in [
        (reverse("home"), 2),
        (reverse("assignment", args=[homework.pk]), 1),
        (reverse("my-practical", args=[test.pk]), 1),
    ]:
        text = words(pupil.get(address))
        assert (text.count("23:59"), text.count("23:59 (America/Los_Angeles)")) == (times, times * is_named)


def test_an_export_has_the_class_s_times(teacher, trainee, school_class):
    sat(trainee, AssignmentFactory(school_class=school_class))

    export = teacher.get(reverse("export-gradebook", args=[school_class.pk, "csv"]))

    assert b"2027-03-01 12:00" in b"".join(export)


def test_dates_to_come_keep_their_hour_in_a_new_zone_and_begun_work_logs_it(teacher, pupil, school_class):
    opened_at = datetime(2027, 2, 26, tzinfo=UTC)
    homework = AssignmentFactory(school_class=school_class, opens_at=opened_at, due_at=FRIDAY_NIGHT)
    test = create_test(school_class, "At the table", due_at=FRIDAY_NIGHT)
    start(pupil, "assignment", homework.pk)

    move_to(teacher, school_class, RIGA.key)

    assert reread(school_class).zone == RIGA
    assert reread(homework).due_at == reread(test).due_at == FRIDAY_NIGHT.replace(tzinfo=RIGA)
    assert reread(homework).opens_at == opened_at
    assert school_class.mark_changes.get().title == homework.title


@pytest.mark.parametrize("hour", [11, 13], ids=["closed already", "past in the new zone"])
def test_a_new_zone_neither_reopens_nor_closes_anything(teacher, school_class, hour):
    homework = AssignmentFactory(school_class=school_class, due_at=datetime(2027, 3, 1, hour, tzinfo=VEGAS))

    move_to(teacher, school_class, "Pacific/Honolulu" if hour == 11 else RIGA.key)

    assert reread(homework).due_at == homework.due_at


def test_an_unknown_zone_is_refused_and_an_outsider_changes_nothing(teacher, client_for, school_class):
    assert "time_zone" in move_to(teacher, school_class, "Mars/Olympus").context["form"].errors
    assert move_to(client_for(InstructorFactory()), school_class, RIGA.key).status_code == 404
    assert reread(school_class).zone == VEGAS
