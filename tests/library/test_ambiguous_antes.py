"""A set file whose uneven antes may be layered or trimmed."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from tests.school.forms import form_on
from tests.sittings.test_explicit_antes import HEADS_UP, LAYERED
from tutor.library.items import Scenario
from tutor.library.models import DrillSet
from tutor.library.set_file import SetFile, read_set, write_set


def file_of(hand, drill="pots"):
    return write_set(SetFile("Antes", "", [Scenario("Antes", drill, hand)]))


@pytest.fixture
def send(client_for, instructor):
    client = client_for(instructor)
    return lambda **fields: client.post(reverse("sets"), fields)


def upload(send, text):
    return send(**{"import": "", "file": SimpleUploadedFile("set.toml", text.encode("utf-16"))})


@pytest.mark.parametrize(("antes", "side_pot"), [("layered", 19), ("trimmed", 14)])
def test_the_instructor_is_asked_once_and_the_set_then_says_which(send, antes, side_pot):
    asked = upload(send, file_of(LAYERED))
    assert "Item 1: Its antes are uneven" in asked.text
    assert not DrillSet.objects.exists()

    send(**form_on(asked, "content") | {"antes": antes})

    [item] = DrillSet.objects.get().items
    assert item.situation().hand.ruling.pots[1].amount == side_pot
    assert read_set(file_of(item.hand)).items == [item]


def test_a_reading_that_the_play_does_not_fit_can_be_chosen_again(send):
    asked = upload(send, file_of(HEADS_UP, "legal-bets"))
    refused = send(**form_on(asked, "content") | {"antes": "trimmed"})

    assert "Item 1: Action 4" in refused.text
    assert not DrillSet.objects.exists()
    assert send(**form_on(refused, "content") | {"antes": "layered"}).status_code == 302


def test_no_answer_or_a_damaged_form_imports_nothing(send):
    fields = form_on(upload(send, file_of(LAYERED)), "content")

    assert "required" in send(**fields).context["form"].errors["antes"][0]
    assert "was damaged" in send(content="*", antes="layered").text
    assert not DrillSet.objects.exists()


@pytest.mark.parametrize("hand", [LAYERED.replace("[0, 0, 5]", "[1, 1, 1]"), LAYERED.replace("true", "false")])
def test_antes_that_have_one_reading_ask_nothing(send, hand):
    assert upload(send, file_of(hand)).status_code == 302
