from datetime import timedelta

import pytest
from django.contrib.auth import get_user
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from tests.factories import PASSWORD
from tests.steps import HTMX, answer_next, start
from tutor.accounts import throttle
from tutor.accounts.actions import invite, invite_founder, replace_code
from tutor.accounts.models import Counter, Invitation, User
from tutor.sittings.models import record_of

ACCOUNT = {"username": "Anna", "password": PASSWORD}


def sign_in(client, user, password=PASSWORD):
    return client.post(reverse("sign-in"), {"username": user.username.upper(), "password": password})


def test_a_visitor_who_makes_an_account_keeps_their_work(client, db):
    answer_next(client, start(client, drill="bring-in"))

    client.post(reverse("account"), ACCOUNT | {"role": "instructor"})

    other = Client()
    other.post(reverse("sign-in"), ACCOUNT)
    assert record_of(get_user(other)).overall.attempts == 1
    assert get_user(client) == get_user(other)
    assert not get_user(other).is_instructor


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"password": "short"}, "too short"), ({"username": "a b"}, "no spaces"), ({"username": "TAKEN"}, "is taken")],
)
def test_a_bad_account_is_refused_with_its_cause(client, db, change, cause):
    User.objects.create(username="taken")

    assert cause in client.post(reverse("account"), ACCOUNT | change).text
    assert User.objects.count() == 1


def test_changing_a_password_takes_the_present_one(client_for, trainee):
    response = client_for(trainee).post(reverse("account"), ACCOUNT | {"current": "a guess"})

    assert "not your present password" in response.text


@pytest.mark.parametrize(("choice", "attempts"), [("keep", 2), ("drop", 1)])
def test_a_visitor_s_work_is_merged_only_if_it_is_claimed(client, client_for, trainee, choice, attempts):
    answer_next(elsewhere := client_for(trainee), start(elsewhere, drill="bring-in"))
    visitor = answer_next(client, start(client, drill="pots")).user

    client.post(sign_in(client, trainee).url, {choice: ""})

    assert record_of(trainee).overall.attempts == trainee.attempts.count() == attempts
    assert not User.objects.filter(pk=visitor.pk).exists()


def test_signing_out_leaves_only_the_language_on_the_device(client_for, trainee):
    client = client_for(trainee)
    sitting = start(client, drill="bring-in")
    client.post(reverse("look"), {"language": "lv", "theme": "dark", "time_zone": "Europe/Riga"})
    assert client.get(reverse("me"))["Cache-Control"] == "no-store"

    response = client.post(reverse("sign-out"))

    assert "Clear-Site-Data" not in response
    assert {cookie.key: cookie.value for cookie in client.cookies.values() if cookie.value} == {"django_language": "lv"}
    assert client.get(reverse("sitting", args=[sitting.pk]), headers=HTMX).status_code == 401


def test_sign_in_never_leads_to_another_site(client, trainee):
    response = client.post(
        reverse("sign-in") + "?next=//elsewhere.example/", {"username": trainee.username, "password": PASSWORD}
    )

    assert response.url == "/"


def test_a_slip_s_code_signs_in_however_it_is_typed_until_it_is_revoked(client, trainee):
    replace_code(trainee)
    slip = client.post(reverse("join"), {"code": f" {trainee.written_code.lower().replace('-', ' ')} "}).url
    client.get(slip)
    assert not get_user(client).is_authenticated

    client.post(slip)
    assert get_user(client) == trainee

    replace_code(trainee, revoke=True)
    assert not get_user(client).is_authenticated
    assert client.post(slip).status_code == 404


def test_guessing_passwords_is_throttled_and_then_let_go(client, trainee):
    for _ in range(5):
        assert sign_in(client, trainee, "a guess").status_code == 200

    assert sign_in(client, trainee).status_code == 429
    Counter.objects.update(expires_at=timezone.now())
    assert sign_in(client, trainee).status_code == 302


def test_one_browser_guessing_codes_does_not_shut_out_its_class(client, school_class):
    statuses = [client.get(reverse("join-class", args=[f"WRONG{n:03}"])).status_code for n in range(40)]
    right = reverse("join-class", args=[school_class.code])

    assert statuses == [404] * 10 + [429] * 30
    assert client.get(right).status_code == 429
    assert Client().get(right).status_code == 200


def test_dropping_cookies_does_not_give_endless_guesses(db):
    throttle.CODES_BY_ADDRESS.spend("127.0.0.1", throttle.CODES_BY_ADDRESS.most - 1)

    assert [Client().get(reverse("join-live", args=["AAAAAA"])).status_code for _ in range(2)] == [404, 429]


def test_reading_pages_makes_no_visitor_and_one_address_cannot_make_them_without_end(client, db):
    for route in ("home", "me", "path", "audition", "floor"):
        client.get(reverse(route))
    throttle.PEOPLE_BY_ADDRESS.spend("127.0.0.1", throttle.PEOPLE_BY_ADDRESS.most)

    assert client.post(reverse("start-practice")).status_code == 429
    assert client.post(reverse("account"), ACCOUNT).status_code == 429
    assert not User.objects.exists()


def test_a_visitor_who_has_stored_their_fill_is_asked_to_make_an_account(client, db):
    attempt = answer_next(client, sitting := start(client, drill="bring-in"))
    throttle.QUESTIONS_BY_VISITOR.spend(attempt.user_id, throttle.QUESTIONS_BY_VISITOR.most)

    assert "Make an account to go on" in client.get(reverse("sitting", args=[sitting.pk])).text
    client.post(reverse("account"), ACCOUNT)
    assert answer_next(client, sitting).number == 2


def test_the_first_start_link_makes_one_founder(client, db):
    first, second = (reverse("invitation", args=[invite_founder()]) for _ in range(2))

    client.post(first, ACCOUNT)

    assert get_user(client).is_instructor
    assert get_user(client).is_founder
    assert invite_founder() is None
    assert Client().post(second, ACCOUNT | {"username": "late"}).status_code == 404


def test_an_invitation_works_once_and_expires(client, instructor):
    used, expired = (reverse("invitation", args=[invite(instructor)]) for _ in range(2))
    client.post(used, ACCOUNT)
    assert (get_user(client).is_instructor, get_user(client).is_founder) == (True, False)
    assert Client().get(used).status_code == 404

    Invitation.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    assert Client().post(expired, ACCOUNT | {"username": "late"}).status_code == 404
