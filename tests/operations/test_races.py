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
from tutor.classroom import voting
from tutor.classroom.conducting import press, start_live
from tutor.classroom.models import Vote
from tutor.drills.planned import Planned
from tutor.drills.simulated import simulated_answer
from tutor.school.actions import import_roster
from tutor.school.roster import Person
from tutor.sittings.actions import finish, give_answer, issue_next, start_sitting
from tutor.sittings.models import Attempt, Kind, Sitting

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
    return question.key, simulated_answer(question, Random(1), slips=1)


def answering(attempt, answer):
    own = Attempt.objects.select_related("sitting", "user").get(pk=attempt.pk)
    return partial(give_answer, own, answer, timezone.now(), 1000, own.user)


def pressing(live, button):
    live.refresh_from_db()
    return partial(press, live.pk, button, str(live.step))


def next_round(live):
    pressing(live, "next")()
    live.refresh_from_db()
    return live.current_round()


def voting_in(round):
    return [
        partial(voting.vote, one, round.pk, round.question.key, timezone.now()) for one in round.live.participants.all()
    ]


def drill_for(user):
    return start_sitting(user, Kind.DRILL, source={"drill": "bring-in"})


@pytest.fixture
def user():
    return enrol(1)[2][0]


@pytest.fixture
def lesson():
    lesson = Lesson(phones=3, questions=TIMES)
    for user in lesson.trainees:
        voting.join(lesson.live, user)
    return lesson


def test_two_answers_to_one_question_count_once_and_both_hear_of_the_first(user):
    sitting = drill_for(user)
    for _ in range(TIMES):
        attempt = issue_next(sitting)

        one, other = together(*(answering(attempt, answer) for answer in right_and_wrong(attempt.question)))

        attempt.refresh_from_db()
        assert one.answer == other.answer == attempt.answer
    assert credited(user) == TIMES


def test_answers_in_several_tabs_all_reach_the_record(user):
    attempts = [issue_next(drill_for(user)) for _ in range(TIMES)]

    together(*(answering(attempt, attempt.question.key) for attempt in attempts))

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

        together(answering(attempt, attempt.question.key), partial(finish, exam))

        assert Sitting.objects.get(pk=exam.pk).right == exam.attempts.filter(right=True).count()
    assert credited(user) == user.attempts.filter(right=True).count()


def test_two_taps_on_join_give_one_place():
    lesson = Lesson(phones=TIMES)
    for user in lesson.trainees:
        together(*[partial(voting.join, lesson.live, user)] * 2)

        assert (user.participations.count(), user.sittings.count()) == (1, 1)


def test_two_votes_count_once_and_both_hear_of_the_first(lesson):
    participant = lesson.live.participants.first()
    for _ in range(TIMES):
        round = next_round(lesson.live)
        answers = right_and_wrong(round.question)

        one, other = together(*(partial(voting.vote, participant, round.pk, it, timezone.now()) for it in answers))

        assert one.answer == other.answer == round.votes.get().answer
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

    assert Vote.objects.count() == 3 * TIMES
    assert [credited(user) for user in lesson.trainees] == [TIMES] * 3


def test_first_votes_that_queued_past_a_repeat_and_its_reveal_are_credited_once(lesson):
    for _ in range(TIMES):
        votes = voting_in(next_round(lesson.live))
        pressing(lesson.live, "again")()

        together(*votes, pressing(lesson.live, "reveal"))

    assert [credited(user) for user in lesson.trainees] == [TIMES] * 3


def test_two_live_classes_of_the_same_people_reveal_at_once(lesson):
    rooms = [lesson.live, start_live(lesson.live.school_class, "Other", [Planned(one) for one in lesson.questions])]
    for user in reversed(lesson.trainees):
        voting.join(rooms[1], user)
    for _ in range(TIMES):
        for live in rooms:
            together(*voting_in(next_round(live)))

        together(*(pressing(live, "reveal") for live in rooms))

    assert [credited(user) for user in lesson.trainees] == [2 * TIMES] * 3


def test_two_imports_of_one_roster_add_each_person_once():
    people = [Person(f"Trainee {number}", "", str(number)) for number in range(20)]
    for _ in range(TIMES):
        school_class = enrol(0)[0]

        added = together(*[partial(import_roster, school_class, people)] * 2)

        assert sorted(added) == [0, 20]
        assert school_class.enrolments.count() == 20
