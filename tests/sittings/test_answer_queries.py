"""Every answer takes the same way in, so a query that is added there is paid for by every trainee."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from tests.driving.forms import form_for
from tests.factories import AssignmentFactory
from tests.practice.history import finish_the_course
from tests.steps import HTMX, address, answer_next, open_question, start

pytestmark = pytest.mark.django_db


def queries_for_an_answer(client, sitting):
    """For the second answer of the sitting, and for whatever page follows it."""
    answer_next(client, sitting)
    attempt = open_question(client, sitting)
    question = attempt.question.read()
    with CaptureQueriesContext(connection) as made:
        client.post(address(attempt), form_for(question, question.key), headers=HTMX)
        client.get(reverse("sitting", args=[sitting.pk]), headers=HTMX)
    return len(made)


@pytest.mark.parametrize(
    ("route", "form", "most"),
    [
        (["start-drill"], {"drill": "bring-in"}, 29),
        (["start-practice"], {}, 32),
        (["speed"], {}, 34),
        (["start-lesson", "pots"], {}, 22),
        (["whole-hand"], {"players": 3}, 16),
        (["audition"], {}, 23),
        (["placement"], {}, 20),
    ],
    ids=["drill", "practice", "speed run", "lesson", "whole hand", "audition", "placement"],
)
def test_an_answer_of_their_own_takes_few_queries(pupil, trainee, route, form, most):
    if route == ["start-practice"]:
        finish_the_course(trainee)

    assert queries_for_an_answer(pupil, start(pupil, *route, **form)) <= most


def test_an_answer_to_homework_takes_few_queries(pupil, school_class):
    homework = AssignmentFactory(school_class=school_class)

    assert queries_for_an_answer(pupil, start(pupil, "assignment", homework.pk)) <= 20
