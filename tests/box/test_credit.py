"""Acts are stored in the trainee's record once a hand, and whoever reads it meanwhile finds them all the same."""

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from tests.box.seat import Seat
from tests.factories import EnrolmentFactory
from tests.steps import answer_next, start
from tutor.mastery.stored import read_record
from tutor.sittings.models import Progress, record_of
from tutor.sittings.models.progress import class_records
from tutor.sittings.progress import fall_behind
from tutor.sittings.upkeep import catch_up, replayed_record


def begun(client):
    """A shift with three acts in it."""
    seat = Seat.taken(client, minutes=30, players=2)
    while seat.sitting.attempts.count() < 3:
        seat.send(seat.right)
    return seat


@pytest.fixture
def seat(pupil):
    return begun(pupil)


def stored_record(user):
    return read_record(Progress.objects.get(user=user).stored_record)


def test_the_record_is_written_once_a_hand(seat, trainee):
    with CaptureQueriesContext(connection) as queries:
        seat.finish_the_hand()

    assert [query["sql"].split()[0] for query in queries if "stored_record" in query["sql"]] == ["SELECT", "UPDATE"]
    assert stored_record(trainee) == record_of(trainee) == replayed_record(trainee.pk)


def test_an_abandoned_hand_is_in_the_record_for_the_trainee_and_their_instructor(seat, trainee, school_class):
    [(_enrolment, theirs)] = class_records(school_class)

    assert theirs.drills["box"].attempts == 3
    assert theirs == record_of(trainee) == replayed_record(trainee.pk)


def test_a_class_reads_all_its_abandoned_hands_in_one_query(seat, school_class, client_for, django_assert_num_queries):
    begun(client_for(EnrolmentFactory(school_class=school_class).user))

    with django_assert_num_queries(3):
        records = class_records(school_class)

    assert [record.drills["box"].attempts for _enrolment, record in records] == [3, 3]


def test_acts_in_two_shifts_at_once_count_once_each(seat, pupil, trainee):
    other = Seat.taken(pupil, level="guided", players=2)
    for one in (other, seat, other):
        one.send(one.right)
    seat.finish_the_hand()
    other.send(other.right)

    assert record_of(trainee).drills["box"].attempts == trainee.attempts.counted().count()
    assert record_of(trainee) == replayed_record(trainee.pk)


def test_a_record_that_is_rebuilt_in_mid_hand_counts_each_act_once(seat, trainee):
    with transaction.atomic():
        fall_behind([trainee.pk])
    catch_up(trainee.pk)
    assert record_of(trainee).drills["box"].attempts == 3

    seat.finish_the_hand()

    assert stored_record(trainee) == replayed_record(trainee.pk)


def test_an_answer_given_after_an_abandoned_hand_follows_its_acts(pupil, trainee):
    drill = start(pupil, drill="bring-in")
    begun(pupil)

    answer_next(pupil, drill)

    assert stored_record(trainee).drills["box"].attempts == 3
    assert stored_record(trainee) == record_of(trainee) == replayed_record(trainee.pk)
