"""A title that the app gives follows the reader's language. An instructor's own stays as it was written."""

from datetime import date

import pytest
from django.urls import reverse
from django.utils import translation

from tests.factories import AssignmentFactory
from tests.migrated import tables_before
from tutor.classroom import rooms
from tutor.courses.actions import begin_assignment
from tutor.courses.changes.terms import change_terms
from tutor.courses.plan.new_items import OnDay
from tutor.drills.catalogue import DRILLS
from tutor.reports.exports import gradebook_rows
from tutor.sittings.models import MarkChange
from tutor.sittings.titles import TITLES

FINAL_EXAM = "Noslēguma eksāmens"


def in_latvian(thing):
    with translation.override("lv"):
        return str(thing)


@pytest.fixture
def final_exam(school_class):
    return OnDay(school_class, date(2026, 5, 4)).exam(is_supervised=True)


def assign(teacher, school_class, what, title=""):
    form = {"what": what, "title": title, "pass_mark": 80, "for_everyone": "on", "shift_level": "solo"}
    teacher.post(reverse("assign", args=[school_class.pk]), form)
    return school_class.assignments.get()


@pytest.mark.parametrize(
    ("what", "key"),
    [("exam", "exam"), ("shift", "kind:shift"), ("drill:pots", "drill:pots"), ("lesson:antes", "lesson:antes")],
)
def test_work_that_is_assigned_without_a_title_follows_the_reader(teacher, school_class, what, key):
    work = assign(teacher, school_class, what)

    assert in_latvian(work) == in_latvian(TITLES[key]) != str(work)


def test_an_instructor_s_own_final_exam_is_not_translated(teacher, school_class):
    assert in_latvian(assign(teacher, school_class, "exam", "Final exam")) == "Final exam"


def test_a_corrected_wording_reaches_old_work_but_not_the_headings_of_its_export(final_exam, monkeypatch):
    monkeypatch.setitem(TITLES, "final-exam", "Last exam")

    assert str(final_exam) == "Last exam"
    assert "Final exam (%)" in gradebook_rows(final_exam.school_class, final_exam.school_class.zone)[0]


def test_a_title_becomes_the_instructor_s_own_when_they_change_it(final_exam):
    assert in_latvian(change_terms(final_exam, title="Final exam", pass_mark=70)) == FINAL_EXAM
    assert in_latvian(change_terms(final_exam, title="Exam")) == "Exam"


@pytest.mark.parametrize("key", ["drill:pots", ""])
def test_a_try_and_a_line_of_the_log_are_titled_as_their_work(school_class, trainee, key):
    work = AssignmentFactory(school_class=school_class, title=str(DRILLS["pots"].title), title_key=key)
    sitting = begin_assignment(work, trainee)
    change_terms(work, tries=3)

    with translation.override("lv"):
        assert str(sitting) == MarkChange.objects.get().work == str(work)


def test_a_live_class_on_one_drill_follows_the_reader_until_it_takes_up_another(teacher, school_class, trainee):
    teacher.post(reverse("live-classes", args=[school_class.pk]), {"what": "pots", "count": 1})
    live = school_class.live_classes.get()
    rooms.join(live, trainee)
    assert in_latvian(live) == in_latvian(trainee.sittings.get()) == in_latvian(DRILLS["pots"].title)

    rooms.change_room(live, asked=1)
    rooms.ask_next(live.pk, "Exam", [], "exam")

    assert in_latvian(school_class.live_classes.get()) == f"{live.title}, Exam"


def test_an_upgrade_gives_keys_only_to_titles_that_the_app_could_have_given(django_db_blocker):
    pots = [{"kind": "recipe", "count": 10, "drill": "pots"}]
    cases = [
        ("final-exam", {"title": FINAL_EXAM, "kind": "exam", "is_supervised": True}),
        ("", {"title": "Final exam", "kind": "exam"}),
        ("", {"title": "Final exam", "kind": "set", "stored_items": pots, "as_exam": True, "is_supervised": True}),
        ("drill:pots", {"title": "Side pots", "kind": "set", "stored_items": pots}),
        ("", {"title": "Side pots", "kind": "set", "stored_items": pots * 2}),
        ("", {"title": "Side pots", "kind": "lesson", "lesson": "antes"}),
        ("shift:solo", {"title": "The box: Solo", "kind": "shift"}),
        ("at-the-table", {"title": "Pie galda", "kind": "practical"}),
    ]
    with django_db_blocker.unblock(), tables_before("courses", "0017_fill_title_keys") as (old, migrate):
        spring = old.get_model("school.SchoolClass").objects.create(name="Spring")
        anna = old.get_model("accounts.User").objects.create(name="Anna")
        for _key, fields in cases:
            work = spring.assignments.create(**fields)
            work.sittings.create(user=anna, title=work.title)
            work.mark_changes.create(title=work.title)

        migrate()

        for rows in (spring.assignments, anna.sittings, old.get_model("practice.MarkChange").objects):
            assert list(rows.order_by("pk").values_list("title_key", flat=True)) == [key for key, _fields in cases]
