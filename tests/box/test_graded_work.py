"""Dealing that has a pass mark, through the pages: its verdict, the reasons for it, its length and its time pressure."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from tests.box.seat import Seat
from tests.box.tables import DEEP, SHOWDOWN, deal_of
from tests.factories import AssignmentFactory
from tests.practice.test_audition import through_the_paper
from tests.steps import reread, start, words
from tutor.box import shifts
from tutor.box.models import DealtHand, Shift
from tutor.courses.changes.requirements import name_what_must_be_passed
from tutor.courses.changes.terms import change_terms
from tutor.courses.models import Assignment
from tutor.drills.syllabus import Syllabus
from tutor.sittings.marks import store_marks
from tutor.sittings.models import Exclusion, Sitting
from tutor.sittings.voids import void
from tutor.stud.house import PRESETS
from tutor.stud.routine import Duty

FOLDED = "d dh p1 AsAd2c, d dh p2 KhKd9s, p1 pb, p2 f"
WRONG_PLAYER = "A pot was pushed to the wrong player."
MISREAD = "Never right: Read the hands. Hands, pots and money: below 80%."


@pytest.fixture
def known_hands(monkeypatch):
    """A hand that must be shown down is one that seat 1 wins, and any other is folded at once. No player errs."""

    def deal_hand(*args, needs_showdown=False):
        return (deal_of(SHOWDOWN, DEEP) if needs_showdown else deal_of(FOLDED, DEEP[:2])).hand

    monkeypatch.setattr(shifts, "deal_hand", deal_hand)
    monkeypatch.setattr(shifts, "choose_incidents", lambda *args: {})


@pytest.fixture
def assigned(school_class):
    return AssignmentFactory(school_class=school_class, stored_items=[], shift_level="solo")


def begin(pupil, assignment):
    sitting = start(pupil, "assignment", assignment.pk)
    if sitting.paper_length:
        through_the_paper(pupil, sitting)
    return Seat(pupil, sitting.pk)


def misread_every_hand(seat):
    seat.deal_until(Duty.READ_HANDS)
    while not seat.dealt.is_over:
        right = str(seat.right)
        seat.send(f"read {right.split()[1]} straight-flush" if right.startswith("read") else right)
    return seat.sitting


def report(teacher, sitting):
    return words(teacher.get(reverse("sitting-report", args=[sitting.school_class_id, sitting.pk])))


def choose(seat, **preferences):
    return seat.client.post(reverse("box-preferences", args=[seat.shift_id]), preferences, follow=True)


@pytest.mark.exhaustive
def test_one_pot_to_the_wrong_player_fails_an_exam_and_every_page_says_so(
    known_hands, teacher, pupil, trainee, school_class
):
    exam = AssignmentFactory(school_class=school_class, stored_items=[])
    name_what_must_be_passed(school_class, [exam])
    seat = begin(pupil, exam)
    seat.deal_until(Duty.PUSH)
    seat.send("push 0 2 153")
    seat.send("next")
    seat.finish_the_hand()
    sitting, class_id = seat.sitting, school_class.pk

    assert (sitting.passed, sitting.score > 0.95) == (False, True)
    for route, args in (("sitting", [sitting.pk]), ("shift", [sitting.pk]), ("home", []), ("assignment", [exam.pk])):
        assert WRONG_PLAYER in words(pupil.get(reverse(route, args=args))), route
    for route, args in (
        ("sitting-report", [sitting.pk]),
        ("results", [exam.pk]),
        ("trainee-report", [trainee.pk]),
        ("certificates", []),
    ):
        assert WRONG_PLAYER in words(teacher.get(reverse(route, args=[class_id, *args]))), route
    for result in (words(pupil.get(reverse("sitting", args=[sitting.pk]))), report(teacher, sitting)):
        listed = result.partition("Errors in the box")[2]
        assert listed.strip().startswith("The showdown · Seat")
        assert "You pushed the pot to seat 2." in listed
    assert "Not passed Pot to the wrong player" in words(teacher.get(reverse("gradebook", args=[class_id])))
    assert WRONG_PLAYER in teacher.get(reverse("export-gradebook", args=[class_id, "csv"])).getvalue().decode()


def test_a_shift_that_misreads_every_hand_fails_and_shows_its_groups(known_hands, teacher, pupil, assigned):
    sitting = misread_every_hand(begin(pupil, assigned))

    assert sitting.right / sitting.total > 0.85 > sitting.score
    for page in (words(pupil.get(reverse("shift", args=[sitting.pk]))), report(teacher, sitting)):
        assert f"Not passed. {MISREAD}" in page
        assert "Hands, pots and money Below the pass mark × 4 50% (3 / 6)" in page


def test_a_new_pass_mark_and_a_void_reach_the_reasons_too(known_hands, teacher, pupil, assigned, school_class):
    sitting = misread_every_hand(begin(pupil, assigned))

    change_terms(assigned, pass_mark=50)
    assert reread(sitting).why_not_passed == "Never right: Read the hands."

    void(sitting.attempts.filter(right=False), school_class.instructors.get())
    assert "Passed. Mark: 100%" in words(pupil.get(reverse("shift", args=[sitting.pk])))
    assert "Never right" not in report(teacher, sitting)


def test_a_mark_from_before_duties_were_weighed_is_never_judged_by_the_new_rule(
    known_hands, teacher, pupil, assigned, school_class
):
    sitting = misread_every_hand(begin(pupil, assigned))
    Sitting.objects.update(weighs_duties=False)
    store_marks([reread(sitting)])
    right, total = sitting.right, sitting.total

    change_terms(assigned, pass_mark=70)
    assert (reread(sitting).passed, reread(sitting).score) == (True, right / total)

    void(sitting.attempts.filter(number=1), school_class.instructors.get())
    page = report(teacher, sitting)
    assert f"Passed. Mark: {100 * (right - 1) // (total - 1)}%" in page
    assert "Hands, pots and money" not in page


def test_a_result_page_gives_the_stored_verdict_whatever_the_rule_is_today(known_hands, pupil, assigned):
    sitting = misread_every_hand(begin(pupil, assigned))
    Sitting.objects.update(passed=True)

    page = words(pupil.get(reverse("shift", args=[sitting.pk])))

    assert "Passed." in page
    assert not any(word in page for word in ("Not passed", "Never right", "Below"))


def test_a_hand_that_was_prompted_is_not_clean_and_the_review_says_why_it_failed(known_hands, pupil, assigned):
    Assignment.objects.update(shift_level="guided")
    seat = begin(pupil, assigned)
    while not seat.dealt.is_over:
        seat.send("prompt")
        seat.send(seat.right)

    page = words(pupil.get(reverse("shift", args=[seat.shift_id])))

    assert "0 / 1 Clean hands" in page
    assert "Anything done after a hint counts as wrong." in page
    assert f"{seat.sitting.attempts.filter(excluded=Exclusion.PROMPTED).count()} Hints" in page


def test_idling_away_its_minutes_does_not_end_an_assigned_shift_before_its_hands(known_hands, pupil, assigned):
    Assignment.objects.update(shift_minutes=3)
    assert "3 minutes, and at least 2 hands" in words(pupil.get(reverse("assignment", args=[assigned.pk])))
    seat = begin(pupil, assigned)
    DealtHand.objects.update(heard_at=timezone.now() - timedelta(minutes=5))
    seat.send("count", played=300_000)
    seat.finish_the_hand()
    assert (seat.dealt.milliseconds, seat.sitting.finished_at) == (300_000, None)

    assert "Hand 2 of at least 2." in str(seat.send("next"))
    seat.finish_the_hand()

    assert seat.sitting.passed


@pytest.mark.parametrize("work", [{"shift_level": "solo"}, {}], ids=["shift", "exam"])
def test_no_time_pressure_cannot_be_chosen_or_carried_into_assigned_work(known_hands, pupil, school_class, work):
    Seat.taken(pupil, preferences=1, is_unhurried="on")
    seat = begin(pupil, AssignmentFactory(school_class=school_class, stored_items=[], **work))

    page = choose(seat, is_unhurried="on")

    assert (page.context["setup"]["isUnhurried"], page.context["setup"]["patience"] > 0) == (False, True)
    assert "only your instructor can allow No time pressure" in page.text
    assert not (seat.dealt.shift.is_unhurried or seat.sitting.was_unhurried)
    assert shifts.usual_preferences(seat.sitting.user_id)["is_unhurried"]


@pytest.mark.parametrize("leave", ["for everyone", "extra time"])
def test_no_time_pressure_that_was_allowed_shows_even_if_it_is_switched_off(
    known_hands, teacher, pupil, trainee, assigned, leave
):
    Assignment.objects.update(allows_unhurried=leave == "for everyone")
    trainee.enrolments.update(extra_time=25 if leave == "extra time" else 0)
    seat = begin(pupil, assigned)

    assert choose(seat, is_unhurried="on").context["setup"]["isUnhurried"]
    assert not choose(seat).context["setup"]["isUnhurried"]
    seat.finish_the_hand()

    class_id = assigned.school_class_id
    assert "No time pressure" in report(teacher, seat.sitting)
    assert "No time pressure" in teacher.get(reverse("gradebook", args=[class_id])).text
    assert "Passed No time pressure" in words(teacher.get(reverse("results", args=[class_id, assigned.pk])))


def test_leave_that_is_taken_back_reaches_a_shift_under_way(known_hands, pupil, assigned):
    Assignment.objects.update(allows_unhurried=True)
    seat = begin(pupil, assigned)
    choose(seat, is_unhurried="on")

    change_terms(assigned, allows_unhurried=False)

    assert not pupil.get(reverse("shift", args=[seat.shift_id])).context["setup"]["isUnhurried"]
    assert seat.sitting.was_unhurried


@pytest.mark.parametrize(("work", "follows"), [({"shift_level": "solo", "shift_minutes": 3}, True), ({}, False)])
def test_the_next_hand_follows_a_changed_house_rule_except_in_an_exam(pupil, school_class, work, follows):
    seat = begin(pupil, AssignmentFactory(school_class=school_class, stored_items=[], **work))
    first = seat.dealt.played_hand.hand
    other = next(house for house in PRESETS.values() if house != first.setup.house)
    school_class.stored_syllabus = Syllabus(house=other).stored()
    school_class.save()
    DealtHand.objects.update(is_over=True)

    seat.send("next")

    assert len(first.live) > 1
    assert (
        seat.dealt.played_hand.hand.setup.house
        == Shift.objects.get().table.house
        == (other if follows else first.setup.house)
    )
