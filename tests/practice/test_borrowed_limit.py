import pytest
from django.urls import reverse

from tests.steps import address, pick_table, start, words
from tutor.stud.rules import Rule
from tutor.stud.stakes import STAKES
from tutor.ui.limits import limit_id

pytestmark = pytest.mark.django_db

MY_LIMIT = limit_id(STAKES["10/20"])


def first_question(client, **subject):
    return words(client.get(reverse("sitting", args=[start(client, **subject).pk]), follow=True))


def test_a_rule_that_cannot_arise_at_my_limit_says_that_another_is_borrowed(client):
    pick_table(client, limit=MY_LIMIT)

    assert "A borrowed limit" in first_question(client, rule=Rule.SPREAD_BET.value)
    assert "borrowed" not in first_question(client, drill="bring-in")


def test_a_rake_is_said_to_be_borrowed_only_at_a_table_without_one(client):
    pick_table(client, limit=MY_LIMIT)
    assert "Your table has no rake" in first_question(client, drill="rake")

    pick_table(client, limit=MY_LIMIT, rake="on")
    assert "no rake" not in first_question(client, drill="rake")


def test_my_own_limit_is_not_called_borrowed_while_a_lesson_leaves_its_rake_out(client):
    pick_table(client, limit=MY_LIMIT, rake="on")
    sitting = start(client, "start-lesson", "third-street")
    attempt = sitting.attempts.get(number=1)
    page = client.get(address(attempt))

    assert attempt.question.read().hand.setup.stakes == STAKES["10/20"]
    assert "data-answer" in page.text
    assert "borrowed" not in words(page)
