"""The hand that lessons show."""

import pytest

from tutor.drills.syllabus import Syllabus
from tutor.rulebook.emphasis import with_emphasis
from tutor.rulebook.lessons import LESSONS
from tutor.rulebook.lessons.lesson import Slide, Stop
from tutor.rulebook.lessons.shown_hand import hand_at_each_stop, shown_hand
from tutor.rulebook.slides import draw_slide
from tutor.stud.games import GAMES
from tutor.stud.house import PRESETS


def drawn(stop, table=None, after=None):
    return draw_slide(LESSONS["first-hand"], Slide("", stop), table or Syllabus(), after and Slide("", after))


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("game", GAMES.values())
def test_it_goes_as_its_captions_say_in_every_game_and_house(game, preset):
    table = Syllabus(PRESETS[preset], (game,))
    hand, pushed = shown_hand(table), drawn(Stop.PUSHED, table).scene

    assert hand_at_each_stop(table)[Stop.THIRD_DEALT].turn == 2
    assert [(player.seat, len(player.cards)) for player in hand.live] == [(1, 7), (3, 7)]
    assert not any(after.round.open_pairs or after.round.wagers > 1 for *_, after in hand.steps() if after.round)
    assert [(seat.number, seat.won.amount) for seat in pushed.seats if seat.won] == [
        (3, sum(player.put_in for player in hand.players))
    ]


def test_downcards_are_seen_only_from_the_showdown():
    def downcards_seen(stop):
        return any(card.face_up for seat in drawn(stop).scene.seats for card in seat.downcards)

    assert list(filter(downcards_seen, Stop)) == [Stop.SHOWDOWN, Stop.PUSHED]


def test_a_slide_plays_all_that_has_happened_since_the_one_before():
    play = drawn(Stop.FIFTH_DEALT, after=Stop.FOURTH_DEALT).play

    assert {"bet-1", "bet-3", "left-2"} <= {one.piece.id for one in play.movements}
    assert drawn(Stop.FIFTH_DEALT).play is None


@pytest.mark.parametrize("game", GAMES.values())
def test_each_step_has_a_key_of_its_own_and_no_lesson_ends_on_a_slide(game):
    for lesson in LESSONS.values():
        keys = [step.key for step in lesson.steps_in(game)]
        assert len(keys) == len(set(keys)), lesson.slug
        assert not any(isinstance(last, Slide) for last in lesson.parts_in(game)[-1:]), lesson.slug


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("The *bring-in*, or „*ante*”.", "The <strong>bring-in</strong>, or „<strong>ante</strong>”."),
        ("*<b>* & more", "<strong>&lt;b&gt;</strong> &amp; more"),
        ("2*5*10 or 2 * 5 * 10", "2*5*10 or 2 * 5 * 10"),
    ],
)
def test_only_a_term_between_asterisks_is_bold(words, shown):
    assert with_emphasis(words) == shown


def test_the_antes_come_out_only_when_they_are_spoken_of():
    bets = [[seat.bet and seat.bet.amount for seat in drawn(stop).scene.seats] for stop in (Stop.SEATED, Stop.ANTES)]

    assert bets == [[None] * 3, [1] * 3]
