"""What a user does, through Django's test client."""

import re
from datetime import timedelta
from html import unescape
from random import Random

from django.db.models import F
from django.urls import reverse
from django.utils.html import strip_tags

from tests.driving.forms import form_for
from tutor.drills.simulated import simulated_answer
from tutor.sittings.models import Attempt, Sitting

HTMX = {"HX-Request": "true"}


def wrong_answer(question):
    return simulated_answer(question, Random(0), error_rate=1)


def start(client, route="start-drill", *args, **form):
    response = client.post(reverse(route, args=args), form)
    assert response.status_code == 302, response.text
    return Sitting.objects.get(pk=response.url.split("/")[-2])


def pick_table(client, game=None, **choices):
    """Saves My table with these changes, as its page would."""
    form = client.get(reverse("my-table")).context["form"]
    sent = {name: form.initial[name] for name in form.fields} | choices
    return client.post(reverse("my-table"), sent | ({} if game is None else {"game": game, "games": game}))


def open_question(client, sitting):
    response = client.get(reverse("sitting", args=[sitting.pk]), headers=HTMX)
    return Attempt.objects.get(pk=response.context["attempt"].pk)


def address(attempt):
    return reverse("question", args=[attempt.sitting_id, attempt.number])


def send(client, attempt, right=True, given=None, **extra):
    question = attempt.question.read()
    given = given or (question.key if right else wrong_answer(question))
    response = client.post(address(attempt), form_for(question, given) | extra, headers=HTMX)
    attempt.refresh_from_db()
    return response


def answer_next(client, sitting, right=True):
    attempt = open_question(client, sitting)
    send(client, attempt, right)
    return attempt


def answer_all(client, sitting, right=lambda attempt: True):
    while sitting.finished_at is None:
        attempt = open_question(client, sitting)
        send(client, attempt, right(attempt))
        sitting.refresh_from_db()
    return sitting


def begun_earlier(sitting, **time):
    """As if that much time had passed since the start."""
    Sitting.objects.filter(pk=sitting.pk).update(started_at=F("started_at") - timedelta(**time))
    return reread(sitting)


def reread(row):
    return type(row).objects.get(pk=row.pk)


def words(response):
    """A page's text, with no tags and single spaces."""
    return " ".join(unescape(strip_tags(response.text)).split())


def sent_form(response, *names):
    """The values that a page's form holds in these hidden fields."""
    return {name: re.search(rf'name="{name}"\s+value="([^"]*)"', response.text)[1] for name in names}
