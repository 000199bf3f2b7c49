"""A merge or a deletion that meets the trainee's own requests, on either database."""

from functools import partial

import pytest
from django.db import connection
from django.urls import reverse

from tests.box.seat import Seat
from tests.driving.forms import form_for
from tests.factories import AssignmentFactory, EnrolmentFactory
from tests.operations.lesson import credited
from tests.operations.test_races import together
from tests.steps import HTMX, address, open_question, start, words
from tutor.accounts.models import User
from tutor.classroom import controls, rooms
from tutor.drills.planned import Planned
from tutor.privacy.erasure import erase
from tutor.privacy.merge import merge_trainees
from tutor.sittings.models import Attempt, Sitting
from tutor.sittings.upkeep import catch_up

pytestmark = pytest.mark.django_db(transaction=True)
TIMES = 3


def answer(phone, sitting):
    attempt = open_question(phone, sitting)
    question = attempt.question.read()
    return partial(phone.post, address(attempt), form_for(question, question.key), headers=HTMX)


def answer_in_a_drill(phone, place):
    return answer(phone, start(phone, drill="bring-in"))


def answer_in_an_exam(phone, place):
    return answer(
        phone, start(phone, "assignment", AssignmentFactory(school_class=place.school_class, as_exam=True).pk)
    )


def start_homework(phone, place):
    return partial(phone.post, reverse("assignment", args=[AssignmentFactory(school_class=place.school_class).pk]))


def act_in_the_box(phone, place):
    seat = Seat.taken(phone, players=2)
    act = {"word": str(seat.right), "turn": seat.dealt.turn, "shown": seat.next_stop()[0], "delay": 0, "played": 0}
    return partial(phone.post, reverse("box-act", args=[seat.shift_id]), act)


def vote(phone, place):
    question = open_question(phone, start(phone, drill="bring-in")).question.read()
    live = rooms.start_live(place.school_class, "Friday", [Planned(question)])
    rooms.join(live, place.user)
    controls.press(live.pk, "next", "0")
    return partial(
        phone.post, reverse("phone-answer", args=[live.token]), form_for(question, question.key) | {"round": 1}
    )


def rename(phone, place):
    return partial(phone.post, reverse("account"), {"name": "Anna", "username": place.user.username})


REQUESTS = [answer_in_a_drill, answer_in_an_exam, start_homework, act_in_the_box, vote, rename]


def merge_away(place):
    kept = EnrolmentFactory(school_class=place.school_class)
    return partial(merge_trainees, kept, place, place.school_class.instructors.get())


def delete(place):
    return partial(erase, place.user)


def overtaken(request, change):
    """Sends the request, and lets `change` commit on another connection just before the request's first write."""
    pending = [change]

    def before(execute, sql, *rest):
        if pending and (not sql.startswith("SELECT") or connection.in_atomic_block):
            together(pending.pop())
        return execute(sql, *rest)

    with connection.execute_wrapper(before):
        response = request()
    assert not pending
    return response


def assert_nothing_is_left_of(user):
    assert not User.objects.filter(pk=user.pk).exclude(is_active=False, name="", username=None).exists()
    for one in User.objects.filter(is_active=True, sittings__isnull=False).distinct():
        assert catch_up(one.pk)
        credited(one)


@pytest.mark.parametrize("change", [merge_away, delete])
@pytest.mark.parametrize("prepare", REQUESTS)
def test_a_request_that_is_overtaken_gets_no_server_error(client_for, school_class, prepare, change):
    place = EnrolmentFactory(school_class=school_class)

    response = overtaken(prepare(client_for(place.user), place), change(place))

    assert response.status_code < 500
    assert_nothing_is_left_of(place.user)


@pytest.mark.parametrize("change", [merge_away, delete])
def test_an_answer_that_came_too_late_is_told_why(client_for, school_class, change):
    place = EnrolmentFactory(school_class=school_class)
    phone = client_for(place.user)

    response = overtaken(answer_in_a_drill(phone, place), change(place))

    assert response.status_code == 401
    assert "deleted, or merged into another" in words(response)
    assert not Attempt.objects.exclude(answered_at=None).exists()


@pytest.mark.parametrize("times", [1, pytest.param(20, marks=pytest.mark.sweep)])
@pytest.mark.parametrize("change", [merge_away, delete])
def test_requests_that_are_let_go_together_with_it_get_none_either(client_for, school_class, change, times):
    for prepare in REQUESTS * times:
        place = EnrolmentFactory(school_class=school_class)

        response, _ = together(prepare(client_for(place.user), place), change(place))

        assert response.status_code < 500
        assert_nothing_is_left_of(place.user)


def merging(client, kept, double):
    form = {"double": double.user_id, "sure": "on"}
    return partial(client.post, reverse("merge-trainees", args=[kept.school_class_id, kept.user_id]), form, follow=True)


@pytest.mark.parametrize("who_goes", [0, 1])
def test_a_merge_that_a_deletion_overtakes_merges_nothing(teacher, school_class, who_goes):
    places = EnrolmentFactory.create_batch(2, school_class=school_class)

    response = overtaken(merging(teacher, *places), delete(places[who_goes]))

    assert "Nothing was merged" in words(response)
    assert school_class.enrolments.get() == places[1 - who_goes]


def test_two_instructors_who_merge_opposite_ways_leave_one_trainee(client_for, instructor, school_class):
    for _ in range(TIMES):
        one, other = EnrolmentFactory.create_batch(2, school_class=school_class)

        together(merging(client_for(instructor), one, other), merging(client_for(instructor), other, one))

        assert User.objects.filter(pk__in=[one.user_id, other.user_id]).count() == 1


def test_a_try_that_starts_during_a_merge_is_the_only_open_one(client_for, teacher, school_class):
    for _ in range(TIMES):
        kept, double = EnrolmentFactory.create_batch(2, school_class=school_class)
        exam = AssignmentFactory(school_class=school_class, as_exam=True)
        start(client_for(double.user), "assignment", exam.pk)

        together(
            partial(client_for(kept.user).post, reverse("assignment", args=[exam.pk])), merging(teacher, kept, double)
        )

        assert Sitting.objects.get(assignment=exam, finished_at=None).user == kept.user


def test_an_instructor_who_edits_a_trainee_as_they_are_deleted_does_not_bring_the_name_back(teacher, school_class):
    place = EnrolmentFactory(school_class=school_class)
    form = {"do": "save", "name": "Anna", "extra_time": 0}
    edit = partial(teacher.post, reverse("trainee", args=[school_class.pk, place.user_id]), form)

    assert overtaken(edit, delete(place)).status_code == 404
    assert_nothing_is_left_of(place.user)
