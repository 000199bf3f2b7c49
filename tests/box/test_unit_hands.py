"""A unit ends with a hand in which the trainee does what was taught, and the table does the rest."""

from dataclasses import replace
from random import Random

import pytest
from django.urls import reverse

from tests.box.seat import Seat
from tests.factories import TraineeFactory
from tests.steps import pick_table, words
from tests.stud.sweeps import sweep
from tutor.accounts.models import User
from tutor.box.advice import levels_dealt, recent_shifts
from tutor.box.models import Shift
from tutor.box.unit_hands import UnitDealer
from tutor.drills.acts.gestures import Verb
from tutor.drills.syllabus import TOPICS, Syllabus
from tutor.practice.unit_hand import units_dealt
from tutor.rulebook.lessons import UNITS, units_in
from tutor.rulebook.lessons.taught import rules_needed
from tutor.school.table import my_table
from tutor.stud.games import GAMES
from tutor.stud.games.razz import RAZZ
from tutor.stud.games.stud import STUD
from tutor.stud.games.stud_8 import STUD_8
from tutor.stud.house import PRESETS
from tutor.stud.irregularities import Mishap, Remedy
from tutor.stud.mishaps import Settler
from tutor.stud.routine import Duty
from tutor.stud.rules import Rule
from tutor.stud.stakes import SPREADS

ALL_GAMES = Syllabus(games=tuple(GAMES.values()))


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


def test_an_unknown_unit_is_not_found_and_one_off_the_table_leads_to_the_path(client, db):
    assert client.get(reverse("unit-hand", args=["no-such-unit"])).status_code == 404
    client.force_login(TraineeFactory(syllabus=Syllabus(topics=("bets",)).stored()))
    assert client.post(reverse("unit-hand", args=["routine"])).url == reverse("home")


@pytest.mark.parametrize("table", [Syllabus(), *(replace(ALL_GAMES, house=house) for house in PRESETS.values())])
def test_every_unit_has_a_hand(table):
    has_a_hand = [unit.slug for unit in units_in(table) if unit.deals and unit.hand_title]

    assert has_a_hand == [slug for slug in UNITS if slug != "other-games" or len(table.games) > 1]


@pytest.mark.parametrize(
    ("house", "mishaps"),
    [
        ("classic", {Mishap.HOLE_CARD_EXPOSED, Mishap.BOXED_CARD}),
        ("tda", {Mishap.HOLE_CARD_EXPOSED}),
        ("wsop-tournament", {Mishap.BOXED_CARD}),
    ],
)
def test_the_deal_goes_wrong_in_each_way_that_the_house_s_dealer_rules_on(house, mishaps):
    dealer = UnitDealer.of("dealing-errors", Syllabus(PRESETS[house]))
    dealt = dealer.deal(Random(0))

    assert {incident.kind for incident in dealt.incidents.values()} == mishaps
    assert (dealt.new_duties, dealer.needs_the_floor) == ({Duty.STOP, Duty.REMEDY}, False)


def test_where_the_floor_rules_on_every_error_the_trainee_is_told_so_first(client_for, db):
    house = replace(PRESETS["tda"], settled_by=((Mishap.HOLE_CARD_EXPOSED, Settler.FLOOR),))
    client = client_for(TraineeFactory(syllabus=Syllabus(house, topics=("irregularities",)).stored()))
    assert "call the floor" in words(client.get(reverse("unit-hand", args=["dealing-errors"])))

    seat = take(client, "dealing-errors")
    seat.deal_until(Duty.REMEDY)

    assert seat.right.verb is Verb.FLOOR


def test_a_unit_has_no_hand_where_the_box_can_act_out_none_of_the_house_s_remedies(client_for, db):
    remedies = (
        (Mishap.HOLE_CARD_EXPOSED, Remedy.REPLACE_CARD),
        (Mishap.TWO_BOXED_CARDS, Remedy.PLAY_ON),
    )
    client = client_for(TraineeFactory(syllabus=Syllabus(replace(PRESETS["tda"], remedies=remedies)).stored()))
    address, path = reverse("unit-hand", args=["dealing-errors"]), client.get(reverse("path")).text

    assert address not in path and reverse("checkpoint", args=["dealing-errors"]) in path
    assert client.post(address).url == reverse("home")


def test_the_hand_on_players_errors_has_none_of_the_deal_s():
    dealer = UnitDealer.of("player-errors", Syllabus())
    kinds = {incident.kind for incident in dealer.deal(Random(0)).incidents.values()}

    assert kinds and kinds.isdisjoint(UNITS["dealing-errors"].mishaps)


@pytest.mark.exhaustive
def test_each_other_game_has_its_hand_and_a_game_that_is_added_later_is_still_to_deal(client_for, db):
    user = TraineeFactory(syllabus=ALL_GAMES.stored())
    seat = take(client_for(user), "other-games")
    seat.finish_the_hand()
    assert not units_dealt(user, ALL_GAMES)

    deal_to_the_end(seat)

    graded = {(one.hand.setup.game, one.rule) for one in (act.question.read() for act in seat.sitting.attempts.all())}
    assert graded >= {(STUD_8, Rule.HAND_EIGHT_OR_BETTER), (RAZZ, Rule.FIRST_RAZZ), (RAZZ, Rule.HAND_RAZZ)}
    assert units_dealt(user, ALL_GAMES) == {"other-games"}
    Shift.objects.update(stored_table=Syllabus(games=(STUD_8,)).stored())
    assert not units_dealt(user, ALL_GAMES)


def test_an_act_in_a_second_game_can_be_dealt_again(client_for, db):
    client = client_for(TraineeFactory(syllabus=Syllabus(games=(STUD, RAZZ), topics=("bring-in",)).stored()))
    seat = take(client, "other-games")
    seat.deal_until(Duty.CALL_THE_LEAD)
    seat.send(seat.right._replace(verb=Verb.LOW))
    deal_to_the_end(seat)
    error = seat.sitting.attempts.get(right=False)

    again = client.post(reverse("box-again", args=[seat.shift_id, error.number]), follow=True)

    assert again.context["shift"].table.games == (RAZZ,)


EVERYTHING = Syllabus(topics=tuple(TOPICS), stakes=(SPREADS["1-5"].raked(),))
TABLES = [Syllabus(house, (game,)) for house in PRESETS.values() for game in GAMES.values()]
TABLES += [replace(ALL_GAMES, house=house) for house in PRESETS.values()]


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
        taught = {game: replace(dealer, number=number).rules for number, game in enumerate(dealer.games, 1)}
        questions = [act.question.read() for act in seat.sitting.attempts.all()]
        assert all(rules_needed(question) <= taught[question.hand.setup.game] for question in questions)
