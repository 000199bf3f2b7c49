"""Questions that were stored before a rule was corrected. They are made here by changing what was stored."""

from dataclasses import replace
from itertools import permutations
from uuid import uuid4

import pytest
from django.urls import reverse

from tests.factories import AssignmentFactory
from tests.steps import address, answer_next, open_question, reread, send, start, words
from tutor.drills.grades import grade
from tutor.sittings.models import Attempt, StoredHand, StoredQuestion

pytestmark = pytest.mark.django_db
CORRECTED = "has been corrected since"


def stored_otherwise(attempt, *, phh=None, format=1, **content):
    old = attempt.question
    hand = StoredHand.objects.create(digest="old", phh=phh) if phh else old.hand
    question = StoredQuestion.objects.create(
        digest=uuid4().hex, format=format, hand=hand, moment=old.moment, content=old.content | content
    )
    Attempt.objects.filter(pk=attempt.pk).update(question=question)
    return reread(attempt)


def another_seat(attempt):
    question = attempt.question.read()
    return {"player": next(seat for seat in question.fields[0].options if seat != question.key["player"])}


def with_an_illegal_action(attempt):
    return attempt.question.hand.phh.replace('"d dh p2', '"d dh p9', 1)


def test_an_old_answer_shows_the_key_that_graded_it_and_no_explanation(pupil):
    attempt = open_question(pupil, start(pupil, drill="bring-in"))
    old_key = another_seat(attempt)
    send(pupil, attempt, given=old_key)
    assert "upcard" in words(pupil.get(address(attempt)))

    stored_otherwise(attempt, keys=[old_key])

    page = words(pupil.get(address(attempt)))
    assert f"Right. The answer Seat {old_key['player']}" in page
    assert CORRECTED in page
    assert "upcard" not in page


@pytest.mark.parametrize(
    "change",
    [
        lambda attempt: {"phh": with_an_illegal_action(attempt)},
        lambda attempt: {"format": 99},
        lambda attempt: {"rule": "bring-in.withdrawn"},
        lambda attempt: {"drill": "withdrawn"},
    ],
)
def test_an_old_answer_opens_everywhere_though_the_engine_refuses_it(pupil, teacher, school_class, change):
    attempt = answer_next(pupil, start(pupil, drill="bring-in"), right=False)

    stored_otherwise(attempt, **change(attempt))

    pages = [
        pupil.get(address(attempt)),
        pupil.get(reverse("dispute", args=[attempt.pk])),
        teacher.get(reverse("attempt", args=[school_class.pk, attempt.pk])),
    ]
    assert all(CORRECTED in words(page) and "Not quite." in page.text for page in pages)
    assert address(attempt) in pupil.get(reverse("me")).text
    assert b'"keys"' in b"".join(pupil.get(reverse("my-data")))


def test_an_unanswered_question_gets_the_corrected_key_before_it_is_asked(pupil, school_class):
    sitting = start(pupil, "assignment", AssignmentFactory(school_class=school_class).pk)
    waiting = open_question(pupil, sitting)
    right, old_key = waiting.question.keys, another_seat(waiting)
    stored_otherwise(waiting, keys=[old_key])

    assert pupil.post(address(waiting), old_key).status_code == 302
    asked = open_question(pupil, sitting)

    assert (asked.pk, asked.answer, asked.question.keys) == (waiting.pk, None, right)


def test_an_unanswered_question_that_cannot_be_keyed_counts_for_nothing(pupil, school_class):
    sitting = start(pupil, "assignment", AssignmentFactory(school_class=school_class).pk)
    waiting = open_question(pupil, sitting)
    stored_otherwise(waiting, phh=with_an_illegal_action(waiting))

    assert open_question(pupil, sitting).number == 2
    assert reread(waiting).is_void


def test_the_order_of_stored_traps_does_not_decide_which_misconception_is_blamed(client):
    question = open_question(client, start(client, misconception="ace-low")).question.read()
    answer = question.traps["ace-low"]
    traps = dict.fromkeys(["ace-low", "completion-is-a-raise", "draws-count", "one-side-pot"], answer)

    blamed = {
        grade(replace(question, traps=dict(order)), answer).misconceptions for order in permutations(traps.items())
    }

    assert [len(slugs) for slugs in blamed] == [4]
