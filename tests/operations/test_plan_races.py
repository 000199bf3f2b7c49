"""Two instructors change one plan at the same moment, each through the pages and with a connection of their own."""

from datetime import timedelta
from functools import partial

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from tests.certificates.marked import sat
from tests.driving.cast import enrol
from tests.factories import AssignmentFactory
from tests.operations.test_races import together
from tutor.courses.plan.days import first_school_day_from
from tutor.courses.plan.items import name_of
from tutor.courses.plan.new_items import OnDay
from tutor.courses.views import terms
from tutor.sittings.log import Reason

pytestmark = pytest.mark.django_db(transaction=True)
TIMES = 3


def in_days(days):
    return first_school_day_from(timezone.localdate() + timedelta(days))


def sending(school_class, route, *args, **form):
    client = Client()
    client.force_login(school_class.instructors.get())
    return partial(client.post, reverse(route, args=[school_class.pk, *args]), form)


def test_two_instructors_who_both_make_the_first_plan_make_one():
    for days_ahead in (7, -7, 7):
        school_class = enrol(0).school_class
        form = {"template": "recertification", "day": in_days(days_ahead), "is_first": 1}

        together(*(sending(school_class, "plan-template", **form) for _ in range(2)))

        assert (school_class.assignments.theory().count(), school_class.assignments.practicals().count()) == (7, 1)


@pytest.mark.parametrize("change", ["move", "shift", "edit", "copy", "remove"])
def test_an_assignment_is_removed_while_a_colleague_changes_it(change):
    school_class = enrol(0).school_class
    send, day = partial(sending, school_class), in_days(7)
    for _ in range(TIMES):
        item = OnDay(school_class, day).drill("pots")
        changes = {
            "move": send("plan-item", item=name_of(item), day=day, do="later"),
            "shift": send("plan-days", day=day, do="later"),
            "edit": send("edit-assignment", item.pk, title="Renamed", pass_mark=50, for_everyone="on"),
            "copy": send("copy-course", name="Next intake", first_day=day),
            "remove": send("plan-item", item=name_of(item), do="remove"),
        }

        changed, removed = together(changes[change], send("plan-item", item=name_of(item), do="remove"))

        assert changed.status_code in ((302, 404) if change == "edit" else (302,))
        assert (removed.status_code, school_class.assignments.count()) == (302, 0)


def test_an_edit_that_a_removal_overtakes_says_so(monkeypatch):
    school_class = enrol(0).school_class
    item, change_terms = AssignmentFactory(school_class=school_class), terms.change_terms

    def overtaken(*arguments, **fields):
        school_class.assignments.all().delete()
        return change_terms(*arguments, **fields)

    monkeypatch.setattr(terms, "change_terms", overtaken)

    page = sending(school_class, "edit-assignment", item.pk, pass_mark=50, for_everyone="on")(follow=True)

    assert "has just been removed" in page.text
    assert not school_class.assignments.exists()


def test_two_goals_that_are_moved_to_one_day_do_not_both_land():
    for _ in range(TIMES):
        school_class, day = enrol(0).school_class, in_days(21)
        goals = [OnDay(school_class, in_days(days)).goal(10) for days in (7, 14)]

        together(*(sending(school_class, "plan-item", item=name_of(goal), do="move", day=day) for goal in goals))

        assert (school_class.goals.count(), school_class.goals.filter(day=day).count()) == (2, 1)


def test_two_changes_to_one_final_mark_are_logged_one_after_the_other():
    for _ in range(TIMES):
        school_class, _instructor, [trainee] = enrol(1)
        missed = [OnDay(school_class, in_days(-7)).drill(drill) for drill in ("pots", "rake")]
        sat(trainee, AssignmentFactory(school_class=school_class), 90)

        together(*(sending(school_class, "plan-item", item=name_of(item), do="remove") for item in missed))

        lines = trainee.mark_changes.filter(reason=Reason.REPLANNED).order_by("pk")
        assert list(lines.values_list("score_before", "score_after")) == [(0.3, 0.45), (0.45, 0.9)]
