"""What stands between a trainee and the audition."""

import pytest
from django.urls import reverse
from django.utils import timezone

from tests.box.seat import Seat
from tests.factories import AssignmentFactory
from tests.practice.history import answered, master
from tests.steps import start, words
from tutor.drills.syllabus import TOPIC_OF, Syllabus
from tutor.practice.readiness import readiness_of
from tutor.sittings.models import Sitting
from tutor.sittings.terms import Kind
from tutor.stud.rules import Rule

BRING_IN = [rule for rule in Syllabus().rules if TOPIC_OF[rule] == "bring-in"]


def bring_in(user):
    return next(topic for topic in readiness_of(user).topics if topic.title == "The bring-in")


def sat_an_audition(user, *, passed):
    Sitting.objects.create(user=user, kind=Kind.EXAM, finished_at=timezone.now(), passed=passed, right=1, total=1)


def test_a_topic_names_each_rule_that_is_not_fluent_and_offers_the_weakest(pupil, trainee):
    fluent, slow, learning, missed, *new = BRING_IN
    master(trainee, [fluent])
    master(trainee, [slow], seconds=20)
    answered(trainee, [learning])
    answered(trainee, [missed], right=False)

    topic = bring_in(trainee)

    levels = {row.rule: row.skill.level for row in topic.rows}
    assert levels == {fluent: "fluent", slow: "mastered", learning: "learning", missed: "missed"} | dict.fromkeys(
        new, "new"
    )
    assert (topic.mastered, topic.is_ready) == (2, False)
    assert f"Practise: {topic.weakest.title}" in words(pupil.get(reverse("me")))
    assert start(pupil, rule=topic.weakest.rule).subject == f"rule:{missed}"


def test_a_rule_is_not_offered_for_practice_before_its_lesson(trainee):
    assert bring_in(trainee).weakest is None


def test_the_first_right_answer_moves_the_page_and_no_zero_is_shown(pupil, trainee):
    assert "It starts with your first lesson" in words(pupil.get(reverse("me")))
    assert readiness_of(trainee).share_learnt == 0

    answered(trainee, BRING_IN[:1])

    before_the_folds = words(pupil.get(reverse("me"))).partition("Topics")[0]
    assert "1 rule under way" in before_the_folds
    assert " 0 " not in before_the_folds
    assert readiness_of(trainee).share_learnt > 0


def test_a_misconception_keeps_a_mastered_topic_from_being_ready(trainee):
    answered(trainee, [Rule.BRING_IN_LOWEST], days_ago=(9, 8, 7), right=False, traps=["ace-low"], fell_for=["ace-low"])
    master(trainee, BRING_IN)

    topic = bring_in(trainee)

    assert ([one.slug for one in topic.misconceptions], topic.lessons, topic.is_ready) == (["ace-low"], [], False)


@pytest.mark.exhaustive
def test_ready_takes_the_rules_the_box_and_the_latest_mock_audition(pupil, trainee):
    master(trainee, Syllabus().rules, seconds=20)
    sat_an_audition(trainee, passed=True)
    for _ in range(3):
        assert not readiness_of(trainee).is_ready
        Seat.taken(pupil, "audition", players=2).finish_the_hand()
    master(trainee, Syllabus().rules, seconds=20)

    assert "You are ready for the floor" in words(pupil.get(reverse("me")))
    sat_an_audition(trainee, passed=False)
    assert not readiness_of(trainee).is_ready


def test_someone_who_has_never_played_holdem_can_master_every_topic(pupil, trainee):
    master(trainee, [rule for rule in Rule if rule is not Rule.GAME_VERSUS_HOLDEM])

    page = words(pupil.get(reverse("me")))

    assert readiness_of(trainee).knows_the_rules
    assert "hold'em" not in page


def test_exams_on_chosen_questions_do_not_take_the_place_of_the_latest_audition(trainee, school_class):
    sat_an_audition(trainee, passed=True)
    on_a_set = AssignmentFactory(school_class=school_class, as_exam=True)
    for _ in range(2):
        on_a_set.sittings.create(user=trainee, kind=Kind.EXAM, finished_at=timezone.now(), passed=False)

    assert readiness_of(trainee).has_passed
