from collections import Counter
from datetime import timedelta
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest
from django.urls import reverse
from django.utils import timezone

from tests.box.seat import Seat
from tests.factories import AssignmentFactory
from tests.steps import HTMX, answer_all, begun_earlier, open_question, reread, send, start, words
from tutor.box.models import Shift
from tutor.courses.models import Assignment
from tutor.drills.kinds.payout import awards_of
from tutor.drills.syllabus import CORE_TOPICS, TOPIC_OF, TOPICS, Syllabus
from tutor.drills.variety import wording_of
from tutor.practice.paper import TOPIC_WEIGHTS, exam_plan, paper_length, questions_by_topic
from tutor.sittings.models import Sitting, record_of
from tutor.sittings.upkeep import replayed_record
from tutor.stud.games import GAMES
from tutor.stud.pots import contested_pots
from tutor.stud.rules import Rule

pytestmark = pytest.mark.django_db


def through_the_paper(client, sitting):
    """Every answer is right, and all but the last are written straight to the database."""
    sitting.attempts.exclude(number=sitting.length).update(
        answered_at=timezone.now(), day=timezone.localdate(), answer={}, right=True
    )
    return send(client, open_question(client, sitting))


def in_the_box(client, *route):
    through_the_paper(client, sitting := start(client, *(route or ["audition"])))
    return Seat(client, sitting.pk)


def result_page(client, sitting):
    return words(client.get(reverse("sitting", args=[sitting.pk])))


def test_the_paper_is_weighted_by_how_often_a_duty_comes_up_and_what_it_costs():
    assert TOPIC_WEIGHTS.keys() == TOPICS.keys()
    assert questions_by_topic(Syllabus()) == {
        "dealing": 3,
        "bring-in": 4,
        "bets": 5,
        "first": 5,
        "all-ins": 5,
        "showdown": 2,
        "hands": 8,
        "stub": 1,
        "irregularities": 3,
    }


@pytest.mark.parametrize("count", range(1, len(TOPICS) + 1))
def test_any_three_topics_or_more_get_36_to_42_questions_and_fewer_get_twelve_each(count):
    allowed = range(36, 43) if count >= 3 else [12 * count]
    for topics in combinations(TOPICS, count):
        syllabus = Syllabus(topics=topics)
        asked = questions_by_topic(syllabus)

        assert sum(asked.values()) == paper_length(syllabus) in allowed
        assert set(asked) == set(topics)


@pytest.mark.exhaustive
@pytest.mark.parametrize("game", GAMES.values())
@pytest.mark.parametrize("topics", [CORE_TOPICS, tuple(TOPICS)])
def test_every_paper_builds_a_side_pot_and_splits_a_pot(game, topics):
    syllabus, rng = Syllabus(games=(game,), topics=topics), Random(0)
    for _ in range(3):
        paper = [one.question for one in exam_plan(syllabus, rng)]
        built = [one.hand for one in paper if one.situation.drill == "pots"]
        pushed = [award for one in paper if one.situation.drill == "payout" for award in awards_of(one.hand)]

        assert Counter(TOPIC_OF[one.rule] for one in paper) == questions_by_topic(syllabus)
        assert any(len(contested_pots(hand)) > 1 for hand in built)
        assert any(sum(award.won_by(seat) > 0 for seat in award.pot.seats) > 1 for award in pushed)


def test_no_paper_has_trivia_or_the_same_words_twice():
    rng = Random(0)
    for _ in range(10):
        paper = [one.question for one in exam_plan(Syllabus(topics=("dealing", "routine")), rng)]
        wordings = [wording for one in paper if (wording := wording_of(one))]

        assert Rule.GAME_VERSUS_HOLDEM not in {one.rule for one in paper}
        assert "face" not in {one.situation.detail.get("topic") for one in paper}
        assert len(wordings) == len(set(wordings))


@pytest.mark.parametrize("acts", [20, 600])
def test_the_box_is_a_quarter_of_the_mark_however_many_acts_it_takes(acts):
    assert Sitting(paper_length=36, right=18, total=36, box_right=acts, box_total=acts).mark == Fraction(5, 8)


@pytest.mark.exhaustive
def test_an_assigned_exam_goes_on_to_the_box_and_both_parts_are_shown(teacher, pupil, school_class):
    teacher.post(reverse("assign", args=[school_class.pk]), {"what": "exam", "pass_mark": 80, "for_everyone": "on"})
    sitting = start(pupil, "assignment", Assignment.objects.get().pk)

    last = through_the_paper(pupil, sitting)
    assert last["HX-Redirect"] == reverse("shift", args=[sitting.pk])
    (seat := Seat(pupil, sitting.pk)).finish_the_hand()
    assert (seat.sitting.finished_at, record_of(sitting.user).overall.attempts) == (None, 0)
    seat.send("next")
    seat.finish_the_hand()

    sitting, acts = reread(sitting), sitting.attempts.count() - 36
    report = words(teacher.get(f"/classes/{school_class.pk}/sittings/{sitting.pk}/"))
    assert (sitting.passed, sitting.score, sitting.total, sitting.box_total) == (True, 1, 36, acts)
    for page in (result_page(pupil, sitting), report):
        assert f"Questions 75% 100% (36 / 36) Hands in the box 25% 100% ({acts} / {acts})" in page
    assert record_of(sitting.user).overall.attempts == replayed_record(sitting.user_id).overall.attempts > 36


def test_the_clock_runs_on_in_the_box_and_ends_it(client):
    seat = in_the_box(client)
    begun_earlier(seat.sitting, minutes=39)
    page = client.get(reverse("shift", args=[seat.shift_id]))
    seat.send(seat.right)
    begun_earlier(seat.sitting, minutes=2)

    reply = seat.send(seat.right)

    assert 50_000 < int(page.text.split('data-left="')[1].split('"')[0]) <= 60_000
    assert "A pause does not stop the exam's clock." in words(page)
    assert reply["leaveFor"] == reverse("sitting", args=[seat.shift_id])
    assert (seat.sitting.passed, seat.sitting.score, seat.sitting.box_total) == (False, 0.75, 1)


def test_extra_time_covers_the_box_too(pupil, trainee):
    trainee.enrolments.update(extra_time=50)

    seat = in_the_box(pupil)

    assert seat.sitting.deadline - seat.sitting.started_at == timedelta(minutes=60)
    assert seat.dealt.shift.is_unhurried


def test_handing_in_from_the_box_does_not_pass(client):
    seat = in_the_box(client)
    seat.send(seat.right)

    client.post(reverse("box-end", args=[seat.shift_id]))
    assert seat.sitting.finished_at is None
    client.post(reverse("hand-in", args=[seat.shift_id]))

    assert seat.sitting.passed is False
    assert "Not finished, so it earns nothing" in result_page(client, seat.sitting)


def test_a_second_tab_finds_the_same_hand(client):
    seat = in_the_box(client)
    dealt = seat.dealt

    again = client.get(reverse("sitting", args=[seat.shift_id]), headers=HTMX)

    assert (again["HX-Redirect"], seat.dealt) == (reverse("shift", args=[seat.shift_id]), dealt)


@pytest.mark.exhaustive
def test_without_scripts_a_hand_is_answered_as_questions_and_the_result_says_so(client):
    sitting = in_the_box(client).sitting

    for _ in range(2):
        client.post(reverse("without-the-box", args=[sitting.pk]))
    sitting = answer_all(client, reread(sitting))

    assert (sitting.passed, sitting.box_total, Shift.objects.count()) == (True, sitting.length - 36, 0)
    assert "A hand as questions, not dealt 25% 100%" in result_page(client, sitting)


def test_the_box_cannot_be_traded_in_before_it_is_reached_or_after_an_act(client):
    client.post(reverse("without-the-box", args=[start(client, "audition").pk]))
    seat = in_the_box(client)
    seat.send(seat.right)

    client.post(reverse("without-the-box", args=[seat.shift_id]))

    assert (seat.sitting.length, seat.sitting.box_is_due) == (36, True)


def test_an_exam_of_questions_only_or_on_part_of_the_syllabus_has_no_box(pupil, school_class):
    exam = AssignmentFactory(school_class=school_class, stored_items=[], questions_only=True)
    through_the_paper(pupil, assigned := start(pupil, "assignment", exam.pk))
    school_class.stored_syllabus = Syllabus(topics=("bring-in",)).stored()
    school_class.save()
    through_the_paper(pupil, own := start(pupil, "audition"))

    assert [reread(one).passed for one in (assigned, own)] == [True, True]
    assert own.terms.minutes == 30


def test_a_time_limit_that_the_box_would_use_up_is_refused(teacher, school_class):
    address, form = reverse("assign", args=[school_class.pk]), {"what": "exam", "pass_mark": 80, "for_everyone": "on"}

    assert "Allow more" in teacher.post(address, form | {"minutes": 10}).text
    assert teacher.post(address, form | {"minutes": 10, "questions_only": "on"}).status_code == 302
