"""What a user does, through Django's test client."""

from random import Random

from django.urls import reverse

from tests.driving.forms import form_for
from tutor.drills.simulated import simulated_answer
from tutor.sittings.models import Attempt, Sitting

HTMX = {"HX-Request": "true"}


def wrong_answer(question):
    return simulated_answer(question, Random(0), slips=1)


def start(client, route="start-drill", *args, **form):
    response = client.post(reverse(route, args=args), form)
    assert response.status_code == 302, response.text
    return Sitting.objects.get(pk=response.url.split("/")[-2])


def open_question(client, sitting):
    response = client.get(reverse("sitting", args=[sitting.pk]), follow=True)
    return Attempt.objects.get(pk=response.context["attempt"].pk)


def address(attempt):
    return reverse("question", args=[attempt.sitting_id, attempt.number])


def send(client, attempt, right=True, given=None, **extra):
    question = attempt.question
    given = given or (question.key if right else wrong_answer(question))
    response = client.post(address(attempt), form_for(question, given) | extra, headers=HTMX)
    attempt.refresh_from_db()
    return response


def answer_next(client, sitting, right=True):
    attempt = open_question(client, sitting)
    send(client, attempt, right)
    return attempt


def answer_all(client, sitting, right=lambda attempt: True):
    for _ in range(sitting.length):
        attempt = open_question(client, sitting)
        send(client, attempt, right(attempt))
    sitting.refresh_from_db()
    return sitting
