"""Threads with a connection each, let go together. Each race is run several times, for several interleavings."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random
from threading import Barrier

import pytest
from django.db import connection
from django.utils import timezone

from tests.driving.cast import enrol
from tests.operations.lesson import Lesson, credited
from tutor.classroom import rooms, votes
from tutor.classroom.controls import press
from tutor.drills.chance import new_rng
from tutor.drills.generate import deal_question
from tutor.drills.planned import Planned
from tutor.drills.room import Room
from tutor.drills.simulated import simulated_answer
from tutor.school.roster import Person
from tutor.school.roster.importer import import_roster
from tutor.sittings.answers import Given, give_answer
from tutor.sittings.finish import close
from tutor.sittings.models import Attempt, Sitting, record_of
from tutor.sittings.start import issue, start_sitting
from tutor.sittings.terms import Kind
from tutor.sittings.upkeep import catch_up, replayed_record
from tutor.sittings.voids import void

pytestmark = pytest.mark.django_db(transaction=True)
TIMES = 6


def together(*steps):
    start = Barrier(len(steps))

    def run(step):
        try:
            connection.ensure_connection()
            start.wait(60)
            return step()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(steps)) as pool:
        return list(pool.map(run, steps))


def right_and_wrong(question):
    return question.key, simulated_answer(question, Random(1), error_rate=1)


def answering(attempt, answer):
    own = Attempt.objects.select_related("sitting", "user").get(pk=attempt.pk)
    return partial(give_answer, own, Given(own.user, answer, timezone.now(), 1000))


def pressing(live, button):
    live.refresh_from_db()
    return partial(press, live.pk, button, str(live.step))


def next_round(live):
    pressing(live, "next")()
    live.refresh_from_db()
    return live.current_round()


def voting_by(participant, round, answer):
    return partial(votes.vote, participant, participant.user, round.pk, round.question, answer, timezone.now())


def voting_in(round):
    return [voting_by(one, round, round.question.keys[0]) for one in round.live.participants.all()]


def issue_next(sitting, number=1):
    return issue(sitting, number, Planned(deal_question(new_rng(), Room(), "bring-in")))


def drill_for(user):
    return start_sitting(user, Kind.DRILL, subject="drill:bring-in")


@pytest.fixture
def user():
    return enrol(1)[2][0]


@pytest.fixture
def lesson():
    lesson = Lesson(phones=3, questions=TIMES)
    for user in lesson.trainees:
        rooms.join(lesson.live, user)
    return lesson


def test_two_answers_to_one_question_count_once_and_both_hear_of_the_first(user):
    sitting = drill_for(user)
    for number in range(1, TIMES + 1):
        attempt = issue_next(sitting, number)

        one, other = together(*(answering(attempt, answer) for answer in right_and_wrong(attempt.question.read())))

        attempt.refresh_from_db()
        assert one.answer == other.answer == attempt.answer
    assert credited(user) == TIMES


def test_answers_in_several_tabs_all_reach_the_record(user):
    attempts = [issue_next(drill_for(user)) for _ in range(TIMES)]

    together(*(answering(attempt, attempt.question.read().key) for attempt in attempts))

    assert credited(user) == TIMES


def test_two_tabs_are_dealt_the_same_question(user):
    for _ in range(TIMES):
        sitting = drill_for(user)

        one, other = together(partial(issue_next, sitting), partial(issue_next, sitting))

        assert one == other == sitting.attempts.get()


def test_an_answer_against_handing_in_is_scored_if_it_is_stored(lesson):
    user = lesson.trainees[0]
    for _ in range(TIMES):
        exam = start_sitting(user, Kind.EXAM, [Planned(question) for question in lesson.questions])
        attempt = exam.attempts.get(number=1)

        together(answering(attempt, attempt.question.read().key), partial(close, exam))

        assert Sitting.objects.get(pk=exam.pk).right == exam.attempts.filter(right=True).count()
    assert credited(user) == user.attempts.filter(right=True).count()


def test_two_taps_on_join_give_one_place():
    lesson = Lesson(phones=TIMES)
    for user in lesson.trainees:
        together(*[partial(rooms.join, lesson.live, user)] * 2)

        assert (user.participations.count(), user.sittings.count()) == (1, 1)


def test_two_votes_count_once_and_both_hear_of_the_first(lesson):
    participant = lesson.live.participants.first()
    for _ in range(TIMES):
        round = next_round(lesson.live)
        answers = right_and_wrong(round.question.read())

        one, other = together(*(voting_by(participant, round, it) for it in answers))

        assert one.answer == other.answer == round.votes().get().answer
        pressing(lesson.live, "reveal")()
    assert credited(participant.user) == TIMES


def test_two_presses_of_next_or_of_reveal_act_once(lesson):
    for number in range(1, TIMES + 1):
        together(*[pressing(lesson.live, "next")] * 2)
        together(*voting_in(lesson.live.rounds.get(number=number)))
        together(*[pressing(lesson.live, "reveal")] * 2)

        lesson.live.refresh_from_db()
        assert (lesson.live.asked, lesson.live.step) == (number, 2 * number)
    assert [credited(user) for user in lesson.trainees] == [TIMES] * 3


def test_votes_that_arrived_in_time_are_credited_once_however_they_meet_the_reveal(lesson):
    for _ in range(TIMES):
        together(*voting_in(next_round(lesson.live)), pressing(lesson.live, "reveal"))

    assert Attempt.objects.count() == 3 * TIMES
    assert [credited(user) for user in lesson.trainees] == [TIMES] * 3


def test_first_votes_that_queued_past_a_repeat_and_its_reveal_are_credited_once(lesson):
    for _ in range(TIMES):
        ballots = voting_in(next_round(lesson.live))
        pressing(lesson.live, "again")()

        together(*ballots, pressing(lesson.live, "reveal"))

    assert [credited(user) for user in lesson.trainees] == [TIMES] * 3


def test_two_live_classes_of_the_same_people_reveal_at_once(lesson):
    other = rooms.start_live(enrol(0)[0], "Other", [Planned(one) for one in lesson.questions])
    both = [lesson.live, other]
    for user in reversed(lesson.trainees):
        rooms.join(other, user)
    for _ in range(TIMES):
        for live in both:
            together(*voting_in(next_round(live)))

        together(*(pressing(live, "reveal") for live in both))

    assert [credited(user) for user in lesson.trainees] == [2 * TIMES] * 3


def test_a_rebuild_after_a_void_loses_no_answer_that_is_given_meanwhile(user):
    for _ in range(TIMES):
        voided, fresh = issue_next(drill_for(user)), issue_next(drill_for(user))
        answering(voided, voided.question.keys[0])()
        void(Attempt.objects.filter(pk=voided.pk), by=None)

        together(partial(catch_up, user.pk), answering(fresh, fresh.question.keys[0]))

        assert catch_up(user.pk)
        assert record_of(user) == replayed_record(user.pk)
    assert credited(user) == TIMES


def test_two_imports_of_one_roster_add_each_person_once():
    people = [Person(f"Trainee {number}", "", str(number)) for number in range(20)]
    for _ in range(TIMES):
        school_class = enrol(0)[0]

        added = together(*[partial(import_roster, school_class, people)] * 2)

        assert sorted(added) == [0, 20]
        assert school_class.enrolments.count() == 20
