"""Moving and copying work keeps how long it is open, in school days of the class's own time zone."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
import time_machine

from tests.certificates.marked import sat
from tests.courses.plan.test_plan import Plan
from tests.factories import AssignmentFactory
from tests.steps import reread
from tutor.courses.plan.days import opening_day
from tutor.courses.plan.items import day_of, name_of
from tutor.courses.requirements import must_be_passed
from tutor.school.models import SchoolClass

MON, TUE, WED, THU, FRI, NEXT_MON, NEXT_TUE = (date(2027, 3, day) for day in (8, 9, 10, 11, 12, 15, 16))
# Its summer time begins on the Sunday between, and its evenings are the next day in UTC.
LAS_VEGAS = ZoneInfo("America/Los_Angeles")


@pytest.fixture(autouse=True)
def _in_the_week_before():
    with time_machine.travel(datetime(2027, 3, 3, 18, tzinfo=UTC)):
        yield


@pytest.fixture
def plan(teacher, school_class):
    school_class.time_zone = LAS_VEGAS.key
    school_class.save()
    return Plan(teacher, school_class)


def open_from(first, last):
    return datetime.combine(first, time(9), LAS_VEGAS), datetime.combine(last, time(22), LAS_VEGAS)


def dates_of(assignment):
    assignment = reread(assignment)
    return assignment.opens_at, assignment.due_at


@pytest.fixture
def week_s_work(plan):
    opens_at, due_at = open_from(MON, FRI)
    return AssignmentFactory(school_class=plan.school_class, opens_at=opens_at, due_at=due_at)


@pytest.mark.parametrize("route", ["plan-days", "plan-item"])
def test_monday_to_friday_a_day_later_is_tuesday_to_monday_and_can_be_moved_back(plan, week_s_work, route):
    plan.post(route, item=name_of(week_s_work), day=FRI, do="later")
    assert dates_of(week_s_work) == open_from(TUE, NEXT_MON)

    plan.post(route, item=name_of(week_s_work), day=NEXT_MON, do="earlier")
    assert dates_of(week_s_work) == open_from(MON, FRI)


def test_a_copy_that_begins_on_another_weekday_is_open_for_as_many_school_days(plan, week_s_work):
    plan.add("practical", FRI)

    plan.post("copy-course", name="Spring", first_day=NEXT_TUE)

    copy = SchoolClass.objects.get(name="Spring")
    assert dates_of(copy.assignments.theory().get()) == open_from(WED, NEXT_TUE)
    assert copy.assignments.practicals().get().due_at == datetime.combine(NEXT_TUE, time(23, 59), LAS_VEGAS)


def test_work_never_comes_to_open_after_it_is_due():
    fortnight = [MON + timedelta(count) for count in range(14)]
    spans = [(opens, due) for opens in fortnight for due in fortnight if opens < due]

    assert all(opening_day(opens, due, new_due) < new_due for opens, due in spans for new_due in fortnight)
    assert all(opening_day(opens, due, due) == opens for opens, due in spans)


def test_withdrawn_work_moves_with_its_day_and_is_in_no_other_day_s_way(plan, trainee):
    withdrawn, kept = plan.add("drill:pots", TUE).item.row, plan.add("drill:bring-in", WED).item.row
    sat(trainee, withdrawn)
    plan.post("plan-item", item=name_of(withdrawn), do="remove")

    plan.post("plan-days", day=TUE, do="later")
    assert (day_of(reread(withdrawn)), day_of(reread(kept))) == (WED, THU)

    plan.post("plan-days", day=THU, do="earlier")
    assert (day_of(reread(withdrawn)), day_of(reread(kept))) == (WED, WED)


@pytest.mark.parametrize(("first", "second"), [("goal:10", "goal:30"), ("quiz", "quiz")])
def test_a_goal_or_a_quiz_is_not_moved_to_a_day_that_has_one(plan, first, second):
    line, _other = plan.add(first, MON), plan.add(second, TUE)

    assert "already, so nothing was moved" in plan.post("plan-item", item=line.item.name, day=MON, do="later").text
    assert list(plan.days) == [MON, TUE]

    plan.post("plan-days", day=MON, do="later")
    assert list(plan.days) == [TUE, WED]


def test_a_recertification_is_no_day_of_the_plan_and_is_neither_moved_nor_copied(plan):
    due_at = open_from(MON, FRI)[1]
    recertification = AssignmentFactory(
        school_class=plan.school_class, kind="recertification", stored_items=[], due_at=due_at
    )
    plan.post("plan-template", is_first=1, template="recertification", day=MON)

    plan.post("plan-days", day=MON, do="later")
    plan.post("copy-course", name="Spring", first_day=NEXT_MON)

    assert list(plan.days) == [TUE, WED, THU]
    assert reread(recertification).due_at == due_at
    assert not SchoolClass.objects.get(name="Spring").assignments.recertifications().exists()


def test_a_copy_s_certificate_asks_for_withdrawn_work_as_the_original_s_does(plan):
    plan.make("recertification", MON)
    for line in plan.lines[-2:]:
        plan.post("plan-item", item=line.item.name, do="remove")

    plan.post("copy-course", name="Spring", first_day=NEXT_MON)

    required = must_be_passed(SchoolClass.objects.get(name="Spring"))
    assert [work.withdrawn for work in required] == [True, True]
