from random import Random

import pytest
from django.urls import reverse

from tests.factories import AssignmentFactory, EnrolmentFactory
from tests.steps import answer_all, answer_next, start
from tutor.drills.generate import deal_question
from tutor.drills.planned import Planned
from tutor.drills.room import Room
from tutor.sittings.models import Attempt, StoredHand, StoredQuestion
from tutor.sittings.question_store import forget_unused_questions, store_questions

pytestmark = pytest.mark.django_db


def test_an_authored_question_is_stored_once_however_many_answer_it(client_for, school_class):
    assignment = AssignmentFactory(school_class=school_class)
    for _ in range(3):
        start(client_for(EnrolmentFactory(school_class=school_class).user), "assignment", assignment.pk)

    assert Attempt.objects.exclude(item="").count() == 6
    assert StoredQuestion.objects.filter(attempts__number__lte=2).distinct().count() == 2


def test_a_whole_hand_is_stored_once_and_is_one_hand_for_mastery(client):
    sitting = start(client, "whole-hand", players=4)

    assert sitting.length > 10
    assert StoredHand.objects.get() == sitting.whole_hand
    assert len({one.hand_identity for one in StoredQuestion.objects.all()}) == 1


def test_each_question_comes_back_as_it_was_at_its_own_moment(client):
    moments = [one.question.read().hand for one in start(client, "whole-hand", players=3).attempts.order_by("number")]

    lengths = [len(hand.actions) for hand in moments]
    assert lengths == sorted(lengths)
    assert (lengths[0], moments[-1].street) == (0, 7)


@pytest.mark.parametrize("drill", ["bring-in", "payout", "irregularity"])
def test_a_stored_question_is_the_question(drill):
    question = deal_question(Random(3), Room(), drill)

    [stored] = store_questions([Planned(question)])

    assert stored.replay == (question, True)


def test_only_questions_that_nobody_was_asked_are_forgotten(client, pupil):
    kept = answer_next(pupil, start(pupil, drill="pots"))
    answer_all(client, start(client, "start-lesson", "antes"))
    client.post(reverse("delete-account"), {"sure": "on"})

    forget_unused_questions()

    assert (StoredQuestion.objects.get(), StoredHand.objects.get()) == (kept.question, kept.question.hand)
