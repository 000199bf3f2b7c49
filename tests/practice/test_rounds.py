from random import Random
from statistics import mean

import pytest
from bs4 import BeautifulSoup
from django.urls import reverse

from tests.box.seat import Seat
from tests.steps import answer_all, answer_next, open_question, reread, send, start, words
from tutor.drills.catalogue import DRILLS
from tutor.drills.difficulty import DIFFICULTIES, closeness, difficulty_after
from tutor.drills.generate import deal_question
from tutor.drills.room import Room
from tutor.drills.syllabus import Syllabus
from tutor.drills.variety import wording_of
from tutor.mastery.record import Record
from tutor.mastery.scheduler import next_in_drill
from tutor.sittings.models import Sitting

pytestmark = pytest.mark.django_db


def a_round(client, right=lambda attempt: True, **subject):
    return answer_all(client, start(client, **(subject or {"drill": "bring-in"})), right)


def page_of(client, sitting):
    return client.get(reverse("sitting", args=[sitting.pk]), follow=True)


def dealt(drill, difficulty, count):
    rng = Random(0)
    return [next_in_drill(Record(), Syllabus(), drill, DIFFICULTIES[difficulty], rng) for _ in range(count)]


def test_a_round_has_a_count_and_a_way_out_that_loses_nothing(client):
    answer_next(client, sitting := start(client, drill="bring-in"))

    page = page_of(client, sitting)

    assert "2 / 10" in words(page)
    way_out = BeautifulSoup(page.text, "html.parser").select_one(".way-out")
    assert (way_out["href"], way_out.get("data-confirm")) == ("/", None)
    assert start(client, drill="bring-in") == sitting


def test_a_result_leads_with_what_was_right_and_folds_the_medians_away(client):
    sitting = a_round(client, lambda attempt: attempt.number != 3)

    page = BeautifulSoup(page_of(client, sitting).text, "html.parser")

    assert page.select_one(".score").text.split() == ["9", "of", "10", "right"]
    assert [link["href"] for link in page.select("main .rows a")] == [sitting.review_address(3)]
    assert "Median time" in page.select_one("main details:not([open])").extract().text
    assert "Median" not in page.text


@pytest.mark.exhaustive
def test_a_better_round_says_what_improved_and_makes_the_next_one_harder(client):
    first = a_round(client, lambda attempt: attempt.number != 10)
    second = a_round(client)
    third = start(client, drill="bring-in")

    ending, asking = words(page_of(client, second)), page_of(client, third)

    assert [one.difficulty for one in (first, second, third)] == [0, 1, 2]
    assert "More right than in your last round, which had 9 of 10" in ending
    assert f"Put right since you missed it: “{first.attempts.get(number=10).question}”" in ending
    assert "The next round is harder. Full tables" in ending
    assert "What improved" not in words(page_of(client, first))
    assert len(asking.context["stage"].question.hand.players) >= 7
    assert not asking.context["hints"]
    assert start(client, drill="first-to-act").difficulty == 0


def test_the_hardest_round_prints_no_totals(client):
    sitting = start(client, drill="legal-bets")
    helped = page_of(client, sitting).context["stage"]
    Sitting.objects.update(difficulty=2)

    bare = page_of(client, sitting).context["stage"]

    assert bare.question == helped.question
    assert bare.table != helped.table


@pytest.mark.parametrize(
    ("difficulty", "right", "total", "after"),
    [(0, 9, 10, 1), (0, 8, 10, 0), (2, 10, 10, 2), (2, 6, 10, 2), (2, 5, 10, 1), (0, 0, 10, 0), (0, 4, 4, 0)],
)
def test_nine_right_move_up_and_five_move_down(difficulty, right, total, after):
    assert difficulty_after(difficulty, right, total) == after


def test_the_boards_get_closer():
    usual, hardest = (mean(map(closeness, dealt("first-to-act", level, 30))) for level in (0, 2))

    assert hardest > usual + 0.3


@pytest.mark.parametrize("drill", DRILLS)
def test_a_newcomer_gets_what_a_worksheet_prints_and_every_drill_has_a_hardest_table(drill):
    ours, worksheet, table = Random(1), Random(1), Syllabus()
    for _ in range(3):
        # The game is drawn first, even when there is only one.
        worksheet.choice(table.games)
        assert next_in_drill(Record(), table, drill, DIFFICULTIES[0], ours) == deal_question(worksheet, Room(), drill)
    assert {one.situation.drill for one in dealt(drill, 2, 2)} == {drill}


def test_a_trap_that_caught_the_trainee_twice_is_the_next_step(client):
    sitting = start(client, drill="bring-in")
    while not reread(sitting).finished_at:
        question = (attempt := open_question(client, sitting)).question.read()
        send(client, attempt, given=question.key | question.traps.get("wrong-suit-order", {}))

    [trap, _again] = page_of(client, sitting).context["ending"].steps

    assert (trap.name, trap.value) == ("misconception", "wrong-suit-order")


@pytest.mark.exhaustive
def test_a_poor_round_leads_to_its_lesson_and_a_clean_one_on_a_rule_to_its_drill(client):
    poor = a_round(client, lambda attempt: False, rule="irr.string")
    clean = a_round(client, rule="bring-in.suit")

    assert page_of(client, poor).context["ending"].steps[0].address.startswith("/lessons/")
    assert page_of(client, clean).context["ending"].steps[0].value == "bring-in"


def test_a_question_with_no_table_is_not_repeated_even_if_the_round_must_be_shorter(client):
    sitting = start(client, rule="routine.shuffle")
    assert sitting.length == 7

    wordings = {wording_of(one.question.read()) for one in answer_all(client, sitting).attempts.all()}

    assert len(wordings) == 7


def test_from_one_past_mistake_next_goes_to_the_next_one(client):
    mistakes = []
    for drill in ("bring-in", "first-to-act"):
        mistakes.insert(0, answer_next(client, sitting := start(client, drill=drill), right=False))
        answer_next(client, sitting)
    latest, older = (one.address_among_mistakes for one in mistakes)
    assert latest in client.get(reverse("me")).text

    first, second = client.get(latest).context, client.get(older).context

    assert (first["previous"], first["next"]) == ("", older)
    assert (second["previous"], second["next"]) == (latest, "/me/#mistakes")


def test_an_error_in_the_box_keeps_its_place_among_past_mistakes(pupil):
    older = answer_next(pupil, start(pupil, drill="bring-in"), right=False)
    seat = Seat.taken(pupil, players=2)
    seat.send("burn")
    act = seat.sitting.attempts.get(right=False)
    assert pupil.get(act.address_among_mistakes).url == reverse("sitting", args=[act.sitting_id])
    seat.finish_the_hand()

    page = pupil.get(act.address_among_mistakes, follow=True)

    assert older.address_among_mistakes in page.text
    assert "Not quite." in words(page)


def test_one_round_can_name_a_misconception_whose_questions_have_no_table(pupil):
    sitting = start(pupil, rule="routine.shuffle")

    for _ in range(sitting.length):
        attempt = open_question(pupil, sitting)
        question = attempt.question.read()
        send(pupil, attempt, given=question.traps.get("cuts-after-the-box", question.key))

    assert sitting.attempts.filter(right=False).count() == 4
    assert "Leaving out the last riffle" in words(pupil.get(reverse("me")))
