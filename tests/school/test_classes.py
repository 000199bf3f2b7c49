from decimal import Decimal

import pytest
from django.contrib.auth import get_user
from django.test import Client
from django.urls import reverse

from tests.factories import DrillSetFactory, InstructorFactory, TraineeFactory
from tests.steps import address, answer_next, open_question, pick_table, start
from tutor.school.examples import example_for
from tutor.stud.games.razz import RAZZ
from tutor.stud.house import SWITCHES, TDA


@pytest.fixture
def change(client_for, instructor, school_class):
    def post(route, form, *args):
        response = client_for(instructor).post(reverse(route, args=[school_class.pk, *args]), form)
        school_class.refresh_from_db()
        return response

    return post


def test_a_visitor_joins_by_code_with_only_a_name_and_keeps_their_work(client, school_class):
    attempt = answer_next(client, start(client, drill="bring-in"))

    page = client.post(
        client.post(reverse("join"), {"code": school_class.written_code}).url, {"name": "Jānis"}, follow=True
    )

    user = school_class.enrolments.get().user
    assert (user, user.name, get_user(client)) == (attempt.user, "Jānis", user)
    assert user.written_code in page.text


def test_a_closed_class_or_a_replaced_code_lets_nobody_in(client, school_class, change):
    old = reverse("join-class", args=[school_class.code])
    change("class-settings", {"name": "A", "open_to_join": "on", "new_code": "on"})
    assert client.get(old).status_code == 404

    change("class-settings", {"name": "A"})
    assert client.get(reverse("join-class", args=[school_class.code])).status_code == 404


def test_a_colleague_is_invited_by_username_and_shares_nothing_before_accepting(
    client_for, instructor, school_class, trainee, change
):
    colleague = InstructorFactory()

    assert (
        "No instructor has that username" in change("class-settings", {"name": "A", "colleague": trainee.username}).text
    )
    change("class-settings", {"name": "A", "colleague": colleague.username})
    their_set = reverse("set", args=[DrillSetFactory(owner=colleague).pk])
    assert client_for(instructor).get(their_set).status_code == 404

    client_for(colleague).post(reverse("classes"), {"accept": school_class.pk})
    assert client_for(colleague).get(reverse("class", args=[school_class.pk])).status_code == 200
    assert client_for(instructor).get(their_set).status_code == 200


def test_a_reset_password_works_and_ends_old_sessions(client_for, trainee, change):
    before = client_for(trainee)

    password = change("trainee", {"do": "password"}, trainee.pk).context["password"]

    (after := Client()).post(reverse("sign-in"), {"username": trainee.username, "password": password})
    assert get_user(after) == trainee
    assert not get_user(before).is_authenticated


def test_a_removed_trainee_is_out_of_the_instructor_s_reach_until_let_back_in(trainee, change, school_class):
    change("trainee", {"do": "remove"}, trainee.pk)

    assert change("trainee", {"do": "password"}, trainee.pk).status_code == 404
    for user in (TraineeFactory(), trainee):
        change("people", {"bring_back": user.pk})
    assert school_class.enrolments.get().user == trainee


def test_trainees_follow_their_class_and_past_attempts_stay_as_they_were(client_for, trainee, change):
    client = client_for(trainee)
    past = answer_next(client, start(client, drill="legal-bets"))
    before = client.get(address(past)).context["stage"].feedback

    change("house-rules", {"preset": "tda", "raise_cap": "2"})
    change("class-syllabus", {"games": ["FR"], "topics": ["bets"]})
    change(
        "stakes",
        {"currency": "€", "small_bet": "7,50", "big_bet": "15", "ante": "0.50", "bring_in": "2", "chip": "0,5"},
    )

    pick_table(client, rules="roberts")
    question = open_question(client, start(client, rule="bet.limits")).question.read()
    setup = question.hand.setup
    assert (setup.house, setup.game) == (TDA.switched("raise_cap", 2), RAZZ)
    assert (setup.stakes.money(setup.stakes.small_bet), question.situation.currency) == (Decimal("7.5"), "€")
    audition = start(client, "audition").attempts.all()
    assert {one.question.rule.partition(".")[0] for one in audition} == {"bet", "open-pair"}
    assert client.get(address(past)).context["stage"].feedback == before


@pytest.mark.parametrize(
    ("amounts", "cause"),
    [
        ("5 10 1 5 1", "below the small bet"),
        ("5 10 1 2 2", "whole chips"),
        ("5 10 1 2 0", "whole chips"),
        ("1,500 3000 1 2 1", "could mean two things"),
    ],
)
def test_impossible_stakes_are_refused(school_class, change, amounts, cause):
    form = dict(zip(("small_bet", "big_bet", "ante", "bring_in", "chip"), amounts.split(), strict=True))

    assert cause in change("stakes", form).text
    assert school_class.stored_syllabus == {}


@pytest.mark.parametrize("switch", SWITCHES)
def test_each_switch_has_an_example_whose_answer_it_changes(switch):
    outcomes = example_for(switch).outcomes

    assert len({str(one.key) for one in outcomes}) > 1
    assert all(set(one.hand.setup.house.changes()) <= {switch} for one in outcomes)
