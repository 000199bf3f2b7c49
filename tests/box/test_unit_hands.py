"""A unit ends with a hand in which the trainee does what was taught, and the table does the rest."""

from random import Random

import pytest
from django.urls import reverse

from tests.box.seat import Seat
from tests.factories import TraineeFactory
from tests.steps import pick_table, words
from tests.stud.sweeps import sweep
from tutor.accounts.models import User
from tutor.box.advice import levels_dealt, recent_shifts
from tutor.box.unit_hands import UnitDealer
from tutor.drills.syllabus import TOPICS, Syllabus
from tutor.practice.unit_hand import units_dealt
from tutor.rulebook.lessons import units_in
from tutor.rulebook.lessons.taught import rules_needed
from tutor.school.table import my_table
from tutor.stud.games import GAMES
from tutor.stud.house import PRESETS
from tutor.stud.routine import Duty
from tutor.stud.stakes import SPREADS


def take(client, unit):
    return Seat.from_redirect(client, client.post(reverse("unit-hand", args=[unit])))


def deal_to_the_end(seat):
    seat.finish_the_hand()
    while not seat.sitting.finished_at:
        seat.send("next")
        seat.finish_the_hand()


def duties_done(seat):
    return {Duty(attempt.question.content["detail"]["duty"]) for attempt in seat.sitting.attempts.all()}


def dealt_by_the_visitor():
    user = User.objects.get()
    return units_dealt(user, my_table(user))


def test_the_first_unit_leaves_the_trainee_only_the_cards_and_is_no_shift(client, db):
    seat = take(client, "first-cards")
    assert take(client, "first-cards").shift_id == seat.shift_id
    assert not dealt_by_the_visitor()

    deal_to_the_end(seat)

    assert duties_done(seat) == {Duty.BURN, Duty.DEAL}
    assert dealt_by_the_visitor() == {"first-cards"}
    assert (levels_dealt(seat.sitting.user), recent_shifts(seat.sitting.user, 1)) == (set(), [])
    assert "A clean hand. " in words(client.get(reverse("shift", args=[seat.shift_id])))


@pytest.mark.exhaustive
def test_third_street_takes_all_its_short_hands_and_is_dealt_again_for_razz(client, db):
    seat = take(client, "third-street")
    seat.finish_the_hand()
    assert not dealt_by_the_visitor()

    deal_to_the_end(seat)

    assert (seat.dealt.number, Duty.BURN in duties_done(seat)) == (3, False)
    assert dealt_by_the_visitor() == {"third-street"}
    pick_table(client, game="FR")
    assert not dealt_by_the_visitor()


def test_an_act_that_is_dealt_again_still_leaves_the_rest_to_the_table(client, db):
    seat = take(client, "first-cards")
    seat.deal_until(Duty.BURN)
    seat.send("deal-down")
    deal_to_the_end(seat)
    error = seat.sitting.attempts.get(right=False)

    again = Seat.from_redirect(client, client.post(reverse("box-again", args=[seat.shift_id, error.number])))
    deal_to_the_end(again)

    assert duties_done(again) == {Duty.BURN, Duty.DEAL}


def test_a_unit_with_no_hand_is_not_found_and_one_off_the_table_leads_to_the_path(client, db):
    assert client.get(reverse("unit-hand", args=["other-games"])).status_code == 404
    client.force_login(TraineeFactory(syllabus=Syllabus(topics=("bets",)).stored()))
    assert client.post(reverse("unit-hand", args=["routine"])).url == reverse("home")


EVERYTHING = Syllabus(topics=tuple(TOPICS), stakes=(SPREADS["1-5"].raked(),))
TABLES = [Syllabus(house, (game,)) for house in PRESETS.values() for game in GAMES.values()]


def dealers_at(table):
    return [UnitDealer(unit, table) for unit in units_in(table) if unit.deals]


@pytest.mark.parametrize("table", sweep([EVERYTHING, *TABLES], quick=[], sampled=2))
def test_every_unit_s_hand_calls_for_a_duty_that_the_unit_adds(table):
    assert [dealer.unit.slug for dealer in dealers_at(table) if not dealer.deal(Random(0)).new_duties] == []


def test_the_hand_that_follows_the_lesson_on_change_has_change_to_give():
    assert Duty.GIVE_CHANGE in UnitDealer.of("change-and-limits", Syllabus()).deal(Random(0)).new_duties


@pytest.mark.sweep
@pytest.mark.parametrize("table", [EVERYTHING, *TABLES])
def test_every_unit_s_hand_can_be_dealt_to_its_end_and_grades_nothing_untaught(client_for, db, table):
    client = client_for(TraineeFactory(syllabus=table.stored()))
    for dealer in dealers_at(table):
        seat = take(client, dealer.unit.slug)

        deal_to_the_end(seat)

        assert duties_done(seat) & dealer.unit.deals, dealer.unit.slug
        assert all(rules_needed(act.question.read()) <= dealer.rules for act in seat.sitting.attempts.all())
