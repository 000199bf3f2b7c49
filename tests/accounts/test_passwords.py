import pytest
from django.contrib.auth import get_user
from django.test import Client
from django.urls import reverse

from tests.accounts.test_signing_in import ACCOUNT, sign_in
from tests.factories import PASSWORD, TraineeFactory
from tutor.accounts import throttle
from tutor.accounts.actions import new_trainee, replace_code, reset_password
from tutor.accounts.models import User


def lock_out(user):
    for limit, who in (
        (throttle.PASSWORDS_BY_ACCOUNT_AND_ADDRESS, f"{user.username} 127.0.0.1"),
        (throttle.PASSWORDS_BY_ACCOUNT, user.username),
        (throttle.PASSWORDS_BY_ADDRESS, "127.0.0.1"),
    ):
        limit.spend(who, limit.most)


@pytest.fixture
def familiar(instructor):
    """A browser on which the instructor has signed in and out."""
    client = Client()
    sign_in(client, instructor)
    client.post(reverse("sign-out"))
    return client


def test_a_classmate_s_guesses_do_not_lock_out_a_browser_that_has_signed_in_before(familiar, instructor):
    for _ in range(5):
        sign_in(Client(), instructor, "a guess")

    assert sign_in(Client(), instructor).status_code == 429
    assert sign_in(familiar, instructor).status_code == 302


def test_a_shared_browser_gets_each_of_its_people_through_and_nobody_else(familiar, instructor, trainee):
    sign_in(familiar, trainee)
    other = TraineeFactory()
    lock_out(instructor)

    assert [sign_in(familiar, user).status_code for user in (instructor, trainee, other)] == [302, 302, 429]


def test_a_familiar_browser_has_a_limit_of_its_own(familiar, instructor):
    lock_out(instructor)
    most = throttle.PASSWORDS_BY_DEVICE.most

    statuses = [sign_in(familiar, instructor, "a guess").status_code for _ in range(most + 1)]

    assert statuses == [200] * most + [429]


def test_an_altered_mark_or_one_from_before_a_new_password_counts_for_nothing(familiar, instructor):
    altered = Client()
    altered.cookies["device"] = "0" + familiar.cookies["device"].value
    lock_out(instructor)

    assert sign_in(altered, instructor).status_code == 429
    assert sign_in(familiar, instructor, reset_password(instructor)).status_code == 429


def test_a_slip_earns_no_tries_at_the_password(client, trainee):
    replace_code(trainee)
    client.post(reverse("slip", args=[trainee.code]))
    client.post(reverse("account"), {"name": "Anna", "username": trainee.username})
    lock_out(trainee)

    assert sign_in(client, trainee).status_code == 429


def test_guesses_at_the_present_password_are_throttled(client_for, trainee):
    client = client_for(trainee)

    statuses = [client.post(reverse("account"), ACCOUNT | {"current": "a guess"}).status_code for _ in range(6)]

    assert statuses == [200] * 5 + [429]


def test_a_name_is_changed_without_any_password(client_for, trainee):
    client = client_for(trainee)

    client.post(reverse("account"), {"name": "Anna Kalna", "username": trainee.username})

    assert get_user(client).name == "Anna Kalna"
    assert get_user(client).check_password(PASSWORD)


def test_a_username_is_changed_only_with_the_present_password(client_for, trainee):
    client = client_for(trainee)

    assert "Enter your present password" in client.post(reverse("account"), {"username": "anna"}).text
    client.post(reverse("account"), {"username": "anna", "current": PASSWORD})
    assert get_user(client).username == "anna"


def test_a_trainee_with_only_a_slip_changes_their_name_but_makes_no_half_account(client_for):
    (user := new_trainee("Ana")).save()
    client = client_for(user)

    client.post(reverse("account"), {"name": "Anna"})

    for half in ({"username": "anna"}, {"password": PASSWORD}):
        assert "needs both" in client.post(reverse("account"), half).text
    assert User.objects.values_list("name", "username").get() == ("Anna", None)


def test_a_visitor_who_sends_a_new_account_twice_ends_up_signed_in(client_for):
    visitor = User.objects.create(password="!")
    first, second = client_for(visitor), Client()
    second.cookies["sessionid"] = first.cookies["sessionid"].value

    for client in (first, second):
        client.post(reverse("account"), ACCOUNT | {"once": "token"})

    assert get_user(second) == User.objects.get(username="anna") == visitor
