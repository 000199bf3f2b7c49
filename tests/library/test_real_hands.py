"""An instructor adds real hands in the browser."""

from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from tests.factories import InstructorFactory
from tests.steps import answer_next, start, words
from tutor.drills.players import play_hand
from tutor.drills.room import Room
from tutor.library.models import RealHand
from tutor.stud.phh import write_hand

HOLDEM = "variant = 'NT'\nactions = []\n"


def hand(seed, event="", number=""):
    return write_hand(play_hand(Random(seed), Room(), all_in=False)) + f"\nevent = '{event}'\nhand = '{number}'\n"


def several(*hands):
    return "\n".join(f"[{number}]\n{text}" for number, text in enumerate(hands, 1))


def upload(client, *texts, **form):
    files = [SimpleUploadedFile(f"{number}.phh", text.encode()) for number, text in enumerate(texts, 1)]
    return client.post(reverse("upload-hands"), {"uploads": files, "rules": "classic", **form}, follow=True)


def test_hands_from_several_files_are_stored_once_and_then_appear_under_practise(teacher, pupil):
    first = upload(teacher, hand(1), several(hand(2), hand(3), hand(1)))
    again = upload(teacher, hand(2), hand(4))

    assert "Hands added: 3. Already here: 1." in words(first)
    assert "Hands added: 1. Already here: 1." in words(again)
    assert reverse("real-hands") in pupil.get(reverse("practise")).text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (several(hand(2), HOLDEM), "2.phh, hand 2:"),
        ("", "2.phh: The file is empty."),
        ("PokerStars Hand #1: 7 Card Stud", "2.phh: This is not PHH."),
        (several(*["a = 1"] * 1000), "That is 1001 hands, and an upload may hold 1000."),
        ("#" * 5 * 2**20, "That is more than 5 MB."),
    ],
    ids=["hold'em", "empty", "another format", "too many", "too large"],
)
def test_one_fault_is_named_and_nothing_is_saved(teacher, text, cause):
    assert cause in words(upload(teacher, hand(1), text))
    assert not RealHand.objects.exists()


def test_no_file_and_too_many_files_are_refused(teacher):
    assert "Choose a .phh or .phhs file." in words(upload(teacher))
    assert "choose 200 files at most" in words(upload(teacher, *["a = 1"] * 201))


def test_faulty_hands_are_left_out_only_when_asked(teacher):
    page = upload(teacher, several(HOLDEM, hand(1), HOLDEM), skips_faults="on")

    assert "Left out: 2. The first was 1.phh, hand 1:" in words(page)
    assert RealHand.objects.count() == 1


def test_the_list_is_in_natural_order_and_keeps_text_as_text(teacher):
    places = [("", ""), ("Day 10", "1"), ("Day 2", "10"), ("<i>Cup", "1"), ("Day 2", "9"), ("day 3", "2a")]

    page = upload(teacher, *(hand(seed, *place) for seed, place in enumerate(places)))

    listed = [(one.event, one.label) for one in page.context["hands"]]
    assert listed == [("Day 2", "9"), ("Day 2", "10"), ("day 3", "2a"), ("Day 10", "1"), ("<i>Cup", "1"), ("", "")]
    assert "<i>Cup" not in page.text


def test_an_instructor_removes_only_their_own_and_answers_stay(teacher, pupil, client_for):
    upload(client_for(InstructorFactory()), hand(1, "Cup", "1"))
    upload(teacher, hand(2, "Cup", "2"), hand(3, "Cup", "3"), hand(4, "League", "4"))
    mine = RealHand.objects.get(label="2")
    answered = answer_next(pupil, start(pupil, "start-real-hand", mine.pk))

    teacher.post(reverse("remove-hands", args=[mine.pk]), {"event": ""})

    assert sorted(RealHand.objects.values_list("label", flat=True)) == ["1", "4"]
    assert pupil.get(answered.review_address).status_code == 200
