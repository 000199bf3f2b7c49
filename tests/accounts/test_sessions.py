"""Staying signed in, as days and years pass."""

from datetime import timedelta
from io import StringIO

import pytest
from django.conf import settings
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from tests.steps import start
from tutor.accounts.actions import new_trainee
from tutor.accounts.models import User

pytestmark = pytest.mark.django_db
A_YEAR = timedelta(365)


@pytest.fixture(autouse=True)
def clock(time_machine):
    time_machine.move_to("2027-03-01 12:00Z")
    return time_machine


def reader(client):
    return client.get(reverse("rules")).context["user"]


def visit(client):
    return start(client, drill="bring-in").user


def use_a_slip(client):
    trainee = new_trainee("Anna Ozola")
    trainee.save()
    client.post(reverse("slip", args=[trainee.code]))
    return trainee


@pytest.mark.parametrize("arrive", [visit, use_a_slip])
def test_whoever_keeps_coming_stays_signed_in_for_years(client, clock, arrive):
    user = arrive(client)

    for _ in range(3):
        clock.shift(timedelta(300))
        response = client.get(reverse("rules"))

        assert response.context["user"] == user
        assert response.cookies[settings.SESSION_COOKIE_NAME]["max-age"] == A_YEAR.total_seconds()


def test_a_session_ends_a_year_after_its_last_use_on_that_device(client_for, trainee, clock):
    used, left = client_for(trainee), client_for(trainee)
    clock.shift(timedelta(300))
    reader(used)
    clock.shift(timedelta(66))

    assert (reader(used).pk, reader(left).pk) == (trainee.pk, None)


def test_the_language_and_the_theme_are_renewed_with_it(pupil, clock):
    pupil.post(reverse("look"), {"language": "lv", "theme": "dark", "time_zone": "UTC"})
    clock.shift(timedelta(300))

    cookies = pupil.get(reverse("rules")).cookies

    assert [(cookies[name].value, cookies[name]["max-age"]) for name in ("django_language", "look")] == [
        ("lv", A_YEAR.total_seconds()),
        ("dark", A_YEAR.total_seconds()),
    ]


def test_only_the_first_page_of_a_day_writes(pupil, clock):
    clock.shift(timedelta(1))
    reader(pupil)

    with CaptureQueriesContext(connection) as queries:
        reader(pupil)

    assert [query["sql"] for query in queries if not query["sql"].startswith("SELECT")] == []


def test_a_stranger_and_one_who_signs_out_get_no_session(client, pupil, clock):
    clock.shift(timedelta(1))

    reader(client)
    pupil.post(reverse("sign-out"))

    assert not Session.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_a_visitor_who_only_reads_has_come_back(client, clock):
    reading, _gone = visit(client), visit(type(client)())
    clock.shift(timedelta(80))
    reader(client)
    clock.shift(timedelta(80))

    call_command("remove_visitors", stdout=StringIO())

    assert list(User.objects.all()) == [reading]
