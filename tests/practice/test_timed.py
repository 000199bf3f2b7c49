import pytest
from django.urls import reverse

from tests.factories import AssignmentFactory
from tests.steps import address, answer_all, answer_next, begun_earlier, open_question, send, start
from tutor.drills.syllabus import TOPIC_OF
from tutor.sittings.models import record_of
from tutor.sittings.upkeep import replayed_record

pytestmark = pytest.mark.django_db


def test_nothing_tells_how_an_answer_went_until_the_end(client):
    attempt = open_question(client, sitting := start(client, "audition"))

    pages = [
        send(client, attempt, right=False),
        client.get(address(attempt), follow=True),
        client.get(reverse("me")),
    ]

    assert attempt.answer is not None
    assert not [page for page in pages if "Not quite" in page.text or address(attempt) in page.text]
    assert record_of(sitting.user).overall.attempts == 0
    client.post(reverse("hand-in", args=[sitting.pk]))
    assert "Not quite" in client.get(address(attempt)).text
    assert record_of(sitting.user).overall.attempts == 1


def test_an_audition_resumes_with_its_first_deadline(client):
    answer_next(client, sitting := start(client, "audition"))
    sitting.refresh_from_db()

    again = start(client, "audition")

    assert (again, again.deadline, open_question(client, again).number) == (sitting, sitting.deadline, 2)


def test_after_the_deadline_an_answer_is_not_taken_and_the_rest_count_as_wrong(client):
    answer_next(client, sitting := start(client, "audition"))
    late = open_question(client, sitting)
    begun_earlier(sitting, minutes=41)

    send(client, late)
    page = client.get(reverse("sitting", args=[sitting.pk]))

    assert late.answer is None
    assert page.context["result"].overall[:2] == (1, 36)
    assert "not the handling of cards and chips" in page.text


@pytest.mark.parametrize(
    ("missed", "passed"),
    [
        (lambda one: False, True),
        (lambda one: TOPIC_OF[one.question.rule] == "bring-in", False),
        (lambda one: one.number <= 8, False),
    ],
)
@pytest.mark.exhaustive
def test_passing_takes_the_pass_mark_and_every_topic(pupil, school_class, missed, passed):
    exam = AssignmentFactory(school_class=school_class, stored_items=[], questions_only=True)

    sitting = answer_all(pupil, start(pupil, "assignment", exam.pk), right=lambda attempt: not missed(attempt))

    assert sitting.passed is passed
    assert record_of(sitting.user) == replayed_record(sitting.user_id)


def test_a_speed_run_keeps_the_personal_best(client):
    for right_answers in (3, 1):
        sitting = start(client, "speed")
        for number in range(4):
            answer_next(client, sitting, right=number < right_answers)
        begun_earlier(sitting, minutes=31)
        result = client.get(reverse("sitting", args=[sitting.pk])).context

        assert (result["result"].overall[:2], result["best"]) == ((right_answers, 4), 3)
