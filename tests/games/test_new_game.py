"""A game that only this file knows needs nothing but its value and its words."""

from dataclasses import replace
from random import Random

import pytest

from tests.box.seat import Seat
from tests.box.tables import dealt_in
from tests.box.test_simulated_dealers import deal_without_an_error
from tests.drills.sheets import assert_sound, on_every_rule, reasons, sheet
from tests.factories import TraineeFactory
from tests.steps import pick_table
from tests.stud.dealer import checked_down, checked_to, third_street, winnings
from tutor.box.levels import Level
from tutor.drills.catalogue import DRILLS
from tutor.drills.generate import ask, deal_trap, misconceptions_in
from tutor.drills.grades import grade
from tutor.drills.question import Question, Situation
from tutor.drills.room import Room
from tutor.drills.syllabus import Syllabus
from tutor.drills.words.games import GAME_WORDS, GameWords
from tutor.rulebook.lessons import lessons_in
from tutor.rulebook.lessons.step_questions import deal_step
from tutor.stud.cards import ace_high, ace_low
from tutor.stud.games import GAMES, Game, Half, Leader, Opener, Side, Street
from tutor.stud.games.stud import STUD
from tutor.stud.house import CLASSIC
from tutor.stud.phh import read_hand, write_hand
from tutor.stud.routine import Duty
from tutor.stud.rules import Rule
from tutor.ui.scene import scene_of
from tutor.ui.stage import answered_stage

# They borrow the pages of rules that exist, since a test cannot add a rule's id.
NO_QUALIFIER = Game(
    code="ANY-LOW",
    opener=Opener(Side.HIGH, ace_low, Rule.BRING_IN_RAZZ),
    leader=Leader(Side.LOW, Rule.FIRST_RAZZ),
    halves=(Half(Side.HIGH, Rule.HAND_RANKING), Half(Side.LOW, Rule.HAND_RAZZ)),
    open_pair_matters=False,
)
ACE_OPENS = replace(STUD, code="ACE", opener=Opener(Side.HIGH, ace_high, Rule.BRING_IN_RAZZ))
LAST_CARD_UP = replace(STUD, code="FIVE-UP", upcard_places=range(2, 7))
WORDS = {
    NO_QUALIFIER: GameWords("Any low", opening_ace="The ace is a one."),
    ACE_OPENS: GameWords("Ace opens", opening_ace="The ace is on top."),
    LAST_CARD_UP: GameWords("Five up", opening_ace="The ace is on top."),
}

every_new_game = pytest.mark.parametrize("game", WORDS, ids=str)


@pytest.fixture(autouse=True)
def offered(monkeypatch):
    for game, words in WORDS.items():
        monkeypatch.setitem(GAMES, game.code, game)
        monkeypatch.setitem(GAME_WORDS, game, words)


@pytest.mark.parametrize(("game", "seat"), [(NO_QUALIFIER, 3), (ACE_OPENS, 1), (LAST_CARD_UP, 4)], ids=str)
def test_the_game_says_who_brings_it_in(game, seat):
    assert third_street("Ac Kh Ks 2d", game=game).ruling.seat == seat


def test_a_split_game_may_be_led_by_the_lowest_board_and_ignore_an_open_pair():
    hand = checked_to(Street.FOURTH, boards=["Ac Ad", "9h 8s", "Kc 2d"], game=NO_QUALIFIER)

    assert (hand.ruling.seat, hand.ruling.raise_to) == (2, (10,))


@pytest.mark.parametrize(
    "hands",
    [
        ["9c 7d 5h 3s 2c Qd Jh", "Tc 8d 6h 3c As Ad Ah"],
        ["2c 2d 5h 5s 7c 7d 9h", "Kc Kd Ks Qc Qd Jc Jd"],
    ],
    ids=["a nine", "a pair"],
)
def test_with_no_qualifier_any_low_takes_half(hands):
    assert winnings(checked_down(hands, game=NO_QUALIFIER)) == [4, 4]


def test_a_last_card_that_is_dealt_up_shows_and_can_take_the_lead():
    hands = ["2c 3c Ah Kd 9s 7c 4d", "2d 3d Qh Jd 8s 6c 6d"]
    hand = checked_to(Street.SEVENTH, hands=hands, game=LAST_CARD_UP)
    situation = Situation("first-to-act", hand, {})
    seat = scene_of(situation, DRILLS["first-to-act"].view(situation)).seats[1]

    assert (checked_to(Street.SEVENTH, hands=hands).ruling.seat, hand.ruling.seat) == (1, 2)
    assert [str(card.face) for card in seat.upcards] == ["Qh", "Jd", "8s", "6c", "6d"]
    assert "last card is down" not in reasons(ask(situation, Random(0)))


def test_the_bring_in_is_explained_in_the_game_s_own_words():
    question = ask(Situation("bring-in", third_street("Ac Kh 2d", game=NO_QUALIFIER), {}), Random(0))

    assert reasons(question) == "Seat 2 has the highest upcard, K♥. The ace is a one."


def test_a_low_with_no_qualifier_is_never_missing():
    questions = sheet(Room(NO_QUALIFIER), "read-hand", 10, Rule.HAND_RAZZ)

    assert all(len(one.key["cards"]) == 5 and "no-low" not in one.fields[1].options for one in questions)


@every_new_game
def test_every_drill_deals_grades_explains_and_stores_each_of_its_rules(game):
    questions = on_every_rule(Room(game), count=1)

    assert {question.situation.drill for question in questions} == set(DRILLS)
    for question in questions:
        assert_sound(question)
        assert read_hand(write_hand(question.hand)).setup.game is game
        assert Question.from_stored(question.stored()).keys == question.keys
        assert grade(question, question.key).right
        assert not any(grade(question, question.key | trap).right for trap in question.traps.values())
        assert answered_stage(question).feedback.explanation.reasons


@every_new_game
def test_each_misconception_that_holds_in_it_can_be_dealt_a_trap(game):
    rng, room = Random(0), Room(game)

    assert all(slug in deal_trap(rng, room, slug).traps for slug in misconceptions_in(room))
    assert not {"ace-high-in-razz", "nine-qualifies"} & set(misconceptions_in(room))


@every_new_game
def test_the_course_teaches_its_rules(game):
    table, rng = Syllabus(games=(game,)), Random(0)
    steps = [(lesson, step) for lesson in lessons_in(table) for step in lesson.steps_at(table)]

    assert set(table.rules) <= {step.rule for _lesson, step in steps}
    assert all(deal_step(lesson, step, table, rng).hand.setup.game is game for lesson, step in steps)


@every_new_game
def test_a_perfect_dealer_finishes_its_hands_in_the_box_and_the_chips_add_up(game):
    hands = [dealt_in(game, CLASSIC, Level.AUDITION, seed) for seed in range(4)]
    duties = [duty for hand in hands for duty in deal_without_an_error(hand)]

    assert {Duty.READ_HANDS, Duty.PUSH} <= set(duties)


def test_a_trainee_picks_it_and_deals_a_hand_in_the_box(client_for, db):
    client = client_for(TraineeFactory())
    pick_table(client, game=NO_QUALIFIER.code)
    seat = Seat.taken(client, players=3)
    seat.finish_the_hand(delay=0)

    assert seat.dealt.position.hand.setup.game is NO_QUALIFIER
    assert set(seat.sitting.attempts.values_list("right", flat=True)) == {True}
