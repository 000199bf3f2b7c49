import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from datetime import timedelta
from itertools import islice

import pytest
from django.contrib import messages
from django.db import connection
from django.http import HttpResponse
from django.shortcuts import redirect
from django.template import Context, Template
from django.test import Client
from django.urls import include, path
from django.utils import timezone

from tutor.accounts import once
from tutor.accounts.access import user_or_new_visitor
from tutor.accounts.actions import replace_code
from tutor.accounts.models import IdempotencyKey, User
from tutor.school.models import SchoolClass

pytestmark = [pytest.mark.urls(__name__), pytest.mark.django_db(transaction=True)]
FORM = {"once": "token", "name": "Evening"}


@once.sent_once
def make(request):
    if not request.POST["name"]:
        return HttpResponse("A name is needed.")
    user_or_new_visitor(request)
    time.sleep(float(request.POST.get("takes", 0)))
    messages.success(request, "Made.")
    return redirect(f"/made/{SchoolClass.objects.create(name=request.POST['name']).pk}/")


urlpatterns = [path("make/", make), path("", include("tutor.site.urls"))]


def stranger(secret="a"):
    client = Client()
    client.cookies["csrftoken"] = secret * 32
    return client


def send_and_close(client, form):
    try:
        return client.post("/make/", form)
    finally:
        connection.close()


def test_each_form_gets_a_token_of_its_own():
    html = Template("{% load once %}{% once %}{% once %}").render(Context())

    assert len(set(re.findall(r'name="once" value="(.+?)"', html))) == 2


def test_a_repeat_makes_nothing_and_goes_where_the_first_went(client_for, instructor):
    client = client_for(instructor)

    first, second = client.post("/make/", FORM), client.post("/make/", FORM)

    assert (second.url, SchoolClass.objects.count()) == (first.url, 1)
    assert client.get("/").text.count("Made.") == 1


@pytest.mark.parametrize("change", [{"once": ""}, {"once": "another"}, {"name": "Morning"}])
def test_another_form_makes_another(client_for, instructor, change):
    client = client_for(instructor)

    client.post("/make/", FORM)
    client.post("/make/", FORM | change)

    assert SchoolClass.objects.count() == 2


def test_a_form_that_was_refused_or_failed_can_be_sent_again(client):
    client.post("/make/", FORM | {"name": ""})
    with pytest.raises(ValueError, match="float"):
        client.post("/make/", FORM | {"takes": "long"})

    assert not IdempotencyKey.objects.exists()


def test_a_stranger_s_sendings_that_arrive_together_make_one_person_and_one_thing():
    browsers, together = [stranger() for _ in range(3)], threading.Barrier(3)

    def send(client):
        together.wait()
        return send_and_close(client, FORM | {"takes": 0.2}).url

    with ThreadPoolExecutor(3) as pool:
        destinations = set(pool.map(send, browsers))

    assert destinations == {f"/made/{SchoolClass.objects.get().pk}/"}
    for client in browsers:
        assert client.session["_auth_user_id"] == str(User.objects.get().pk)
        assert "Made." in client.get("/").text


def test_a_token_signs_no_other_browser_in():
    first, other = stranger("a"), stranger("b")

    first.post("/make/", FORM)
    other.post("/make/", FORM)

    assert "_auth_user_id" not in other.session
    assert "Made." not in other.get("/").text


def test_a_repeat_does_not_undo_being_signed_out_everywhere():
    stranger().post("/make/", FORM)
    replace_code(User.objects.get(), revoke=True)
    again = stranger()

    again.post("/make/", FORM)

    assert "_auth_user_id" not in again.session


def test_a_late_repeat_signs_nobody_in():
    stranger().post("/make/", FORM)
    IdempotencyKey.objects.update(sent_at=IdempotencyKey.objects.get().sent_at - once.HANDED_OVER_FOR)
    late = stranger()

    late.post("/make/", FORM)

    assert "_auth_user_id" not in late.session


def test_a_repeat_of_an_interrupted_form_says_so_without_waiting(client_for, instructor, monkeypatch):
    client, naps = client_for(instructor), []
    client.post("/make/", FORM)
    IdempotencyKey.objects.update(destination="", sent_at=timezone.now() - once.AWAITED_FOR)
    monkeypatch.setattr(time, "sleep", naps.append)

    assert client.post("/make/", FORM).status_code == 409
    assert (naps, SchoolClass.objects.count()) == ([], 1)


def test_repeats_of_a_form_that_is_under_way_hold_two_threads_at_most(monkeypatch):
    stranger().post("/make/", FORM)
    destination = IdempotencyKey.objects.get().destination
    IdempotencyKey.objects.update(destination="")
    monkeypatch.setattr(once, "AWAITED_FOR", timedelta(minutes=1))

    with ThreadPoolExecutor(4) as pool:
        repeats = [pool.submit(send_and_close, stranger(), FORM) for _ in range(4)]
        turned_away = [one.result().status_code for one in islice(as_completed(repeats), 2)]
        IdempotencyKey.objects.update(destination=destination)

    assert turned_away == [409, 409]
    assert sorted(one.result().status_code for one in repeats) == [302, 302, 409, 409]
