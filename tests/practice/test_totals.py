"""The totals printed beside the chips, which a trainee or an assignment can turn off."""

import pytest
from django.urls import reverse

from tests.factories import DrillSetFactory
from tests.steps import address, open_question, send, start
from tutor.courses.models import Assignment
from tutor.library.items import Recipe, write_item

pytestmark = pytest.mark.django_db
SETTINGS = {"language": "en", "theme": "auto", "time_zone": "UTC"}


def has_totals(page):
    return "data-amount" in page.text


def test_a_stranger_turns_them_off_and_on_in_the_settings(client):
    client.post(reverse("look"), SETTINGS | {"hides_totals": "on"})
    attempt = open_question(client, start(client, drill="legal-bets"))
    assert not has_totals(client.get(address(attempt)))
    assert not has_totals(client.post(address(attempt), {}))

    client.post(reverse("look"), SETTINGS)

    assert has_totals(client.get(address(attempt)))


def test_an_assignment_hides_them_until_the_answer_is_in(teacher, pupil, instructor, school_class):
    drill_set = DrillSetFactory(owner=instructor, status="ready", stored_items=[write_item(Recipe(2, "legal-bets"))])
    form = {"what": f"set:{drill_set.pk}", "pass_mark": 80, "for_everyone": "on", "hides_totals": "on"}
    teacher.post(reverse("assign", args=[school_class.pk]), form)

    attempt = open_question(pupil, start(pupil, "assignment", Assignment.objects.get().pk))

    assert not has_totals(pupil.get(address(attempt)))
    assert has_totals(send(pupil, attempt))
    assert has_totals(pupil.get(address(open_question(pupil, start(pupil, drill="legal-bets")))))
