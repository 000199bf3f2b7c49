import re
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
import time_machine
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import translation

from tests.factories import PASSWORD, AssignmentFactory, ClassFactory, DrillSetFactory, EnrolmentFactory
from tests.school.test_roster_import import fields_of
from tests.steps import answer_all, start
from tutor.accounts.actions import invite_founder
from tutor.classroom.models import LiveClass
from tutor.courses.marks import class_marks
from tutor.courses.plan.days import school_days_after, school_days_between
from tutor.courses.plan.outlines import TEMPLATES, make_plan
from tutor.courses.requirements import must_be_passed
from tutor.drills.syllabus import TOPICS, Syllabus
from tutor.rulebook.lessons import LESSONS, lessons_in
from tutor.school.models import SchoolClass
from tutor.stud.games import GAMES
from tutor.stud.games.razz import RAZZ

WEDNESDAY, THURSDAY, FRIDAY, MONDAY = (date(2027, 3, day) for day in (24, 25, 26, 29))


@pytest.fixture(autouse=True)
def _on_wednesday_morning():
    with time_machine.travel(datetime(2027, 3, 24, 9, tzinfo=UTC)):
        yield


class Plan:
    def __init__(self, client, school_class):
        self.client, self.school_class = client, school_class

    def post(self, route, **form):
        return self.client.post(reverse(route, args=[self.school_class.pk]), form, follow=True)

    def make(self, template="beginners", day=WEDNESDAY):
        return self.post("plan-template", template=template, day=day)

    def add(self, what, day=WEDNESDAY):
        """Returns its line."""
        before = {line.item.name for line in self.lines}
        self.post("plan-add", what=what, day=day)
        return next(line for line in self.lines if line.item.name not in before)

    @property
    def days(self):
        days = self.client.get(reverse("assignments", args=[self.school_class.pk])).context["days"]
        return {day.on: day.lines for day in days}

    @property
    def lines(self):
        return [line for lines in self.days.values() for line in lines]

    @property
    def outline(self):
        return [[(line.item.kind, str(line.item)) for line in lines] for lines in self.days.values()]


@pytest.fixture
def plan(teacher, school_class):
    return Plan(teacher, school_class)


def test_school_days_step_over_weekends():
    assert [school_days_after(FRIDAY, count) for count in (-1, 0, 1, 5)] == [THURSDAY, FRIDAY, MONDAY, date(2027, 4, 2)]
    assert all(school_days_between(FRIDAY, school_days_after(FRIDAY, count)) == count for count in range(12))


def test_an_empty_installation_has_a_ten_day_course_with_a_roster_after_five_forms(db):
    head = Client()
    head.post(reverse("invitation", args=[invite_founder()]), {"username": "head", "password": PASSWORD})
    head.post(reverse("classes"), {"name": "Spring"})
    plan = Plan(head, SchoolClass.objects.get())
    plan.post("roster", **fields_of(plan.post("roster", text="Anna Ozola\nJānis Bērziņš")))
    plan.make()

    assert len(plan.days) == 10
    assert {line.tally.given_to for line in plan.lines} == {2}


@pytest.mark.parametrize(
    "syllabus", [Syllabus(), Syllabus(games=(RAZZ,)), Syllabus(games=tuple(GAMES.values()), topics=tuple(TOPICS))]
)
def test_the_beginners_course_teaches_the_syllabus_in_order_on_weekdays_and_ends_with_its_tests(plan, syllabus):
    plan.school_class.stored_syllabus = syllabus.stored()
    plan.school_class.save()
    plan.make(day=date(2027, 3, 27))

    lessons = [line.item.row.lesson for line in plan.lines if line.item.kind == "Lesson"]
    assert lessons == [lesson.slug for lesson in lessons_in(syllabus)]
    assert list(plan.days) == [school_days_after(MONDAY, count) for count in range(10)]
    kinds = {"Lesson", "Drill", "Shift", "Goal", "Live quiz", "Exam", "Supervised exam", "Practical test"}
    assert {line.item.kind for line in plan.lines} == kinds
    assert must_be_passed(plan.school_class) == [line.item.row for line in plan.lines[-2:]]


def test_a_recertification_takes_three_days(plan):
    plan.make("recertification")

    assert list(plan.days) == [WEDNESDAY, THURSDAY, FRIDAY]


@pytest.mark.exhaustive
def test_each_kind_can_be_added_and_a_drill_needs_no_set(plan, instructor, pupil):
    drill_set = DrillSetFactory(owner=instructor)
    whats = [
        "lesson:antes",
        "drill:bring-in",
        f"set:{drill_set.pk}",
        "shift:solo:10",
        "goal:15",
        "quiz",
        "exam",
        "practical",
    ]
    lines = [plan.add(what) for what in whats]
    sitting = answer_all(pupil, start(pupil, "assignment", lines[1].item.row.pk))

    kinds = ["Lesson", "Drill", "Drill set", "Shift", "Goal", "Live quiz", "Exam", "Practical test"]
    assert [line.item.kind for line in plan.lines] == kinds
    assert {attempt.question.drill for attempt in sitting.attempts.all()} == {"bring-in"}
    assert [line.tally.finished for line in plan.lines] == [0, 1, 0, 0, 0, 0, 0, 0]
    assert " · ".join(lines[3].item.terms) == "opens 24.03. 00:00 · due 24.03. 23:59 · pass at 80% · Solo, 10 minutes"
    assert pupil.get(reverse("home")).context["week"].goal == 15


def test_present_assignments_are_on_the_plan_by_their_dates(plan):
    AssignmentFactory(school_class=plan.school_class, due_at=datetime(2027, 3, 26, 18, tzinfo=UTC))
    undated = AssignmentFactory(school_class=plan.school_class)
    assert list(plan.days) == [FRIDAY, None]

    plan.post("plan-item", item=f"assignment-{undated.pk}", do="move", day=MONDAY)
    assert list(plan.days) == [FRIDAY, MONDAY]


def test_an_item_moves_past_the_weekend_once_however_often_it_is_sent_and_keeps_its_hours(plan):
    SchoolClass.objects.update(time_zone="Europe/Riga")
    line = plan.add("drill:pots", FRIDAY)
    for _tap in range(2):
        plan.post("plan-item", item=line.item.name, do="later", day=FRIDAY)

    line.item.row.refresh_from_db()
    # Summer time begins on that Sunday.
    assert line.item.row.due_at == datetime(2027, 3, 29, 23, 59, tzinfo=ZoneInfo("Europe/Riga"))
    assert line.item.row.opens_at == datetime(2027, 3, 29, tzinfo=ZoneInfo("Europe/Riga"))


def test_a_day_and_all_after_it_shift_past_weekends(plan):
    plan.make()
    outline = plan.outline
    plan.post("plan-days", day=FRIDAY, do="later")

    assert list(plan.days)[:4] == [WEDNESDAY, THURSDAY, MONDAY, MONDAY + timedelta(1)]
    assert plan.outline == outline


def test_a_day_is_not_moved_onto_the_one_before_it(plan):
    plan.make()
    days = list(plan.days)

    assert "nothing was moved" in plan.post("plan-days", day=THURSDAY, do="earlier").text
    assert list(plan.days) == days

    plan.post("plan-days", day=THURSDAY, do="later")
    plan.post("plan-days", day=FRIDAY, do="earlier")
    assert list(plan.days) == days


def test_a_saturday_s_work_keeps_a_day_of_its_own_when_the_days_shift(plan):
    for day in (FRIDAY, FRIDAY + timedelta(1), MONDAY):
        plan.add("drill:bring-in", day)

    plan.post("plan-days", day=FRIDAY, do="later")

    assert list(plan.days) == [MONDAY + timedelta(count) for count in range(3)]


def test_work_that_was_done_stays_in_sight_when_it_is_moved_later(plan, pupil):
    line = plan.add("drill:bring-in")
    answer_all(pupil, start(pupil, "assignment", line.item.row.pk))
    plan.post("plan-item", item=line.item.name, do="move", day=MONDAY)

    assert list(plan.days) == [MONDAY]
    assert pupil.get(reverse("assignment", args=[line.item.row.pk])).status_code == 200


@pytest.mark.exhaustive
def test_an_item_that_was_begun_is_withdrawn_with_its_marks_and_any_other_is_removed(plan, pupil, client_for):
    begun, untouched = plan.add("drill:bring-in"), plan.add("drill:pots")
    answer_all(pupil, start(pupil, "assignment", begun.item.row.pk))
    classmate = client_for(EnrolmentFactory(school_class=plan.school_class).user)
    for line in (begun, untouched, untouched):
        page = plan.post("plan-item", item=line.item.name, do="remove")
    address = reverse("assignment", args=[begun.item.row.pk])

    assert "no longer on the plan" in page.text
    assert [(line.item.name, line.item.is_withdrawn, line.tally.finished) for line in plan.lines] == [
        (begun.item.name, True, 1)
    ]
    assert [one.marks[0] and one.marks[0].score for one in class_marks(plan.school_class).trainees].count(None) == 1
    assert "withdrawn" in pupil.post(address).text
    assert classmate.get(address).status_code == 404

    plan.post("plan-item", item=begun.item.name, do="restore")
    assert classmate.post(address).status_code == 302


def test_a_certificate_still_asks_for_what_was_taken_off_and_the_plan_says_so(plan):
    plan.make("recertification")
    exam, practical = plan.lines[-2:]
    page = plan.post("plan-item", item=practical.item.name, do="remove")

    assert must_be_passed(plan.school_class) == [exam.item.row, practical.item.row]
    assert "still asks for withdrawn work" in page.text


def test_a_live_quiz_defaults_to_what_has_been_taught_so_far(plan):
    plan.add("lesson:third-street")
    plan.add("lesson:pots", THURSDAY)
    form = plan.client.get(reverse("live-classes", args=[plan.school_class.pk])).context["form"]
    plan.post("live-classes", what=form["what"].value(), count=6)

    asked = {place.question.rule for place in LiveClass.objects.get().plan.all()}
    assert len(asked) > 1
    assert asked <= set(LESSONS["third-street"].rules)


def test_a_copy_has_the_same_days_clear_of_weekends_and_the_same_certificate(plan):
    plan.make()
    plan.post("copy-course", name="Summer", first_day="2027-06-07")
    copy = Plan(plan.client, SchoolClass.objects.get(name="Summer"))

    assert copy.outline == plan.outline
    assert list(copy.days) == [school_days_after(date(2027, 6, 7), count) for count in range(10)]
    assert must_be_passed(copy.school_class) == [line.item.row for line in copy.lines[-2:]]


@pytest.mark.parametrize(
    ("route", "form", "said"),
    [
        ("plan-template", {"template": "beginners", "day": "31.02.2027"}, "First day: Enter a valid date"),
        ("plan-template", {"template": "experts", "day": WEDNESDAY}, "Course: "),
        ("plan-add", {"what": "", "day": WEDNESDAY}, "What to add: "),
        ("plan-add", {"what": "goal:9999", "day": WEDNESDAY}, "goal:9999"),
        ("plan-add", {"what": "quiz", "day": "9999-12-31"}, "Day: "),
    ],
)
def test_bad_input_is_named_and_nothing_is_saved(plan, route, form, said):
    assert said in plan.post(route, **form).text
    assert not plan.days


def test_an_archived_class_takes_no_plan(plan):
    SchoolClass.objects.update(archived=True)

    assert "takes no new work" in plan.make().text
    assert not plan.days


@pytest.mark.parametrize("route", ["assignments", "class"])
def test_the_queries_do_not_grow_with_the_class(plan, route):
    plan.make()
    counts = []
    for more in (2, 10):
        EnrolmentFactory.create_batch(more, school_class=plan.school_class, user__password="")
        with CaptureQueriesContext(connection) as made:
            plan.client.get(reverse(route, args=[plan.school_class.pk]))
        counts.append(len(made))

    assert counts[0] == counts[1]


def test_a_second_tab_that_still_shows_an_empty_plan_does_not_make_the_course_twice(plan):
    address = reverse("assignments", args=[plan.school_class.pk])
    first, second = (hidden_fields(plan.client.get(address)) for _tab in range(2))
    plan.post("plan-template", **first, template="recertification", day=WEDNESDAY)
    made = plan.outline

    refused = plan.post("plan-template", **second, template="recertification", day=THURSDAY)

    assert plan.outline == made
    assert "has a plan already" in refused.text
    plan.post("plan-template", **hidden_fields(refused), template="recertification", day=MONDAY)
    assert len(plan.outline) == 2 * len(made)


def hidden_fields(response):
    form = response.text.split("/plan/template/")[1].split("</form>")[0]
    return dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', form))


@pytest.mark.parametrize(("made_in", "read_in"), [("en", "lv"), ("lv", "en")])
def test_the_titles_that_a_template_gives_follow_the_reader_and_an_instructor_s_own_do_not(made_in, read_in, db):
    def titles(made_in):
        school_class = ClassFactory(
            stored_syllabus=Syllabus(games=tuple(GAMES.values()), topics=tuple(TOPICS)).stored()
        )
        with translation.override(made_in):
            make_plan(school_class, TEMPLATES["beginners"], WEDNESDAY)
        AssignmentFactory(school_class=school_class, title="Final exam, again")
        with translation.override(read_in):
            return [str(one) for one in class_marks(school_class).assignments]

    assert titles(made_in) == titles(read_in)
    assert "Final exam, again" in titles(made_in)
