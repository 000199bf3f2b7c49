"""The review of a shift: its verdict, its costliest mistake, and the list of its errors."""

import pytest
from django.urls import reverse

from tests.box.seat import Seat
from tests.box.tables import DEEP, SHOWDOWN, deal_of
from tests.factories import AssignmentFactory, TraineeFactory
from tests.steps import reread, start, words
from tutor.box import shifts
from tutor.box.figures import Figures
from tutor.box.models import Shift
from tutor.box.summary import summary_of
from tutor.sittings.finish import close
from tutor.sittings.models import Attempt, Exclusion, Sitting, StoredQuestion, questions
from tutor.stud.routine import Duty

FOLDED = "d dh p1 AsAd2c, d dh p2 KhKd9s, p1 pb, p2 f"


@pytest.fixture
def deals(monkeypatch):
    def always(actions, stacks):
        monkeypatch.setattr(shifts, "deal_hand", lambda *args, **options: deal_of(actions, stacks).hand)
        monkeypatch.setattr(shifts, "choose_incidents", lambda *args: {})

    always(FOLDED, DEEP[:2])
    return always


def review(seat):
    return seat.client.get(reverse("shift", args=[seat.shift_id]))


def unfolded(page):
    return page.text.partition("<main")[2].partition("<details")[0]


def end(seat):
    seat.client.post(reverse("box-end", args=[seat.shift_id]))


def test_a_clean_hand_has_its_verdict_three_figures_and_no_picture(deals, pupil):
    seat = Seat.taken(pupil)
    seat.finish_the_hand()
    page = review(seat)

    assert page.context["summary"] == "Good pace. A clean hand."
    assert unfolded(page).count("<li>") == 3
    assert "Deal that again" not in page.text


def test_a_pot_to_the_wrong_player_is_pictured_before_an_earlier_error(deals, pupil, client_for):
    deals(SHOWDOWN, DEEP)
    seat = Seat.taken(pupil)
    seat.send("burn")
    seat.deal_until(Duty.PUSH)
    seat.send("push 0 2 153")
    seat.finish_the_hand()
    page = review(seat)
    _dealt, error = page.context["costliest"]
    again = reverse("box-again", args=[seat.shift_id, error.attempt.number])

    assert page.context["summary"] == "Good pace. One pot went to the wrong player."
    assert [one.highlights for one in error.picture.seats] == [["pointed"], ["mistaken"], []]
    assert all(text in unfolded(page) for text in ("153 short", "You pushed the pot to seat 2.", again))
    assert "You burned a card." not in unfolded(page)
    assert "Third street You burned a card. The antes were still to be pulled in." in words(page)
    assert client_for(TraineeFactory()).post(again).status_code == 404


def test_a_prompted_act_is_listed_as_such(deals, pupil):
    seat = Seat.taken(pupil, "guided")
    seat.send("prompt")
    seat.finish_the_hand()
    page = review(seat)

    assert page.context["summary"] == "Good pace. You needed one hint."
    assert "Third street Prompted The antes were still to be pulled in. You did it after a hint. Replay" in words(page)


def test_a_shift_that_leans_on_hints_is_not_praised_for_its_pace(deals, pupil):
    seat = Seat.taken(pupil, "guided")
    seat.finish_the_hand()
    Attempt.objects.update(excluded=Exclusion.PROMPTED)

    assert review(seat).context["summary"].startswith("You needed")


def test_the_picture_of_an_unended_hand_shows_no_downcard(deals, pupil):
    seat = Seat.taken(pupil)
    seat.deal_until(Duty.CALL_THE_LEAD)
    seat.send("low 2")
    end(seat)
    _dealt, error = review(seat).context["costliest"]

    assert [card.face_up for one in error.picture.seats for card in one.cards] == [False, False, True] * 2


def test_failed_work_opens_with_why_and_dealing_its_unended_hand_again_closes_it(deals, pupil, school_class):
    assignment = AssignmentFactory(school_class=school_class, stored_items=[], shift_level="solo")
    seat = Seat(pupil, start(pupil, "assignment", assignment.pk).pk)
    seat.send("burn")
    close(seat.sitting)
    Sitting.objects.update(ran_out=True)
    page, sitting = review(seat), seat.sitting

    assert page.context["summary"] == "Not passed. One error in pulling, burning or dealing."
    assert "The hands in the box were not dealt to the end." in unfolded(page)
    assert sitting.may_be_reopened
    pupil.post(reverse("box-again", args=[seat.shift_id, 1]))
    assert not reread(sitting).may_be_reopened


@pytest.mark.parametrize("fault", ["key_stands", "the hand"])
def test_an_act_that_todays_rules_do_not_fit_is_still_told(deals, pupil, monkeypatch, fault):
    seat = Seat.taken(pupil)
    seat.deal_until(Duty.CALL_THE_LEAD)
    seat.send("low 2")
    end(seat)
    error = seat.sitting.attempts.get(right=False)
    replay = questions.Replay(None if fault == "the hand" else error.question.read(), is_current=False)
    monkeypatch.setattr(StoredQuestion, "replay", replay)

    for page in (review(seat), pupil.get(reverse("box-error", args=[seat.shift_id, error.number]))):
        assert "You called seat 2 low. Seat 1 was low" in page.text


@pytest.mark.parametrize(
    ("level", "counts", "summary"),
    [
        ("watch", {"hands": 2}, "You watched 2 hands."),
        ("solo", {}, "The shift ended with nothing to judge."),
        ("solo", {"acts": 3, "right": 3, "delays": [3000]}, "No errors, as far as you dealt."),
        ("solo", {"hands": 2, "acts": 9, "right": 9, "delays": [6000]}, "Slow going. 2 clean hands."),
    ],
)
def test_a_shift_with_no_error_has_a_verdict_too(level, counts, summary):
    sitting = Sitting()

    assert summary_of(sitting, Figures(Shift(sitting=sitting, level=level), **counts), []) == summary
