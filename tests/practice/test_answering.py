from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from tests.factories import scenario
from tests.practice.history import finish_the_course
from tests.shared import SHARED, needs_shared
from tests.steps import HTMX, address, answer_all, answer_next, open_question, pick_table, send, start, words
from tutor.library.actions import import_hand
from tutor.library.models import RealHand
from tutor.sittings.models import Attempt, record_of
from tutor.sittings.upkeep import replayed_record
from tutor.stud.games.razz import RAZZ
from tutor.stud.games.stud import STUD
from tutor.stud.house import CLASSIC, TDA
from tutor.stud.phh import read_document, read_file, read_hand
from tutor.stud.rulings import Done

pytestmark = pytest.mark.django_db


def test_one_tap_deals_a_stranger_a_classic_stud_question(client):
    setup = open_question(client, start(client, drill="bring-in")).question.read().hand.setup

    assert (setup.game, setup.house) == (STUD, CLASSIC)


def test_the_game_and_house_rules_are_the_trainee_s_choice_and_are_remembered(client):
    pick_table(client, game="FR", rules="tda")
    setup = open_question(client, start(client, drill="bring-in")).question.read().hand.setup

    assert (setup.game, setup.house) == (RAZZ, TDA)
    assert "Razz · Based on TDA" in words(client.get(reverse("me")))


def test_an_unanswered_question_comes_back_after_a_reload_or_a_new_start(client):
    first = open_question(client, sitting := start(client, drill="bring-in"))

    assert open_question(client, sitting) == open_question(client, start(client, drill="bring-in")) == first
    assert Attempt.objects.count() == 1


def test_the_first_answer_is_final_and_counts_once(client):
    attempt = open_question(client, start(client, drill="bring-in"))

    send(client, attempt, right=False)
    again = send(client, attempt, right=True)

    assert attempt.right is False
    assert "Not quite." in again.text
    assert (record_of(attempt.user).overall.attempts, record_of(attempt.user).overall.right) == (1, 0)


def test_the_form_works_without_javascript(client):
    attempt = open_question(client, start(client, drill="bring-in"))

    assert "Right." in client.post(address(attempt), attempt.question.read().key, follow=True).text


def test_a_doubtful_amount_is_asked_again_and_not_marked(client):
    attempt = open_question(client, start(client, rule="ante.post"))

    response = client.post(address(attempt), {"answer": "1,500"}, headers=HTMX)

    assert "could mean two things" in response.text
    assert 'value="1,500"' in response.text
    assert record_of(attempt.user).overall.attempts == 0
    send(client, attempt)
    assert attempt.right


@pytest.mark.parametrize(
    ("visible", "stored"), [("4200", (4200, 4200)), ("", (60_000, 120_000)), ("900000", (60_000, 120_000))]
)
def test_time_in_view_is_believed_up_to_the_time_that_passed(client, visible, stored):
    attempt = open_question(client, start(client, drill="bring-in"))
    Attempt.objects.update(shown_at=timezone.now() - timedelta(minutes=1))

    send(client, attempt, visible=visible)

    assert stored[0] <= attempt.milliseconds <= stored[1]


def test_a_misconception_is_named_stored_and_offered_again(client):
    attempt = open_question(client, start(client, misconception="ace-low"))

    response = send(client, attempt, given=attempt.question.read().traps["ace-low"])

    assert "ace-low" in attempt.misconceptions
    assert response.context["review"].stage.feedback.misconception.slug == attempt.misconceptions[0]
    assert "Try this trap again" in response.text


def test_an_answer_from_another_room_is_said_to_be_right_there(client):
    attempt = open_question(client, start(client, misconception="raise-on-top-of-bring-in"))
    question = attempt.question.read()
    stakes = question.hand.setup.stakes
    while question.hand.round.wagers:
        send(client, attempt)
        question = (attempt := open_question(client, attempt.sitting)).question.read()
        stakes = question.hand.setup.stakes

    response = send(client, attempt, given=question.key | {"raise_to": [stakes.bring_in + stakes.small_bet]})

    assert "It would be right in a room with this rule: The first increase adds" in response.text


def test_a_past_mistake_can_be_reopened_and_practised(client):
    round = start(client, rule="bet.cap")
    missed = answer_next(client, round, right=False)

    assert address(missed) in client.get(reverse("me")).text
    assert "You said" in client.get(address(missed)).text
    answer_all(client, round)
    assert open_question(client, start(client, "start-practice")).question.rule == "bet.cap"


def test_the_day_is_the_trainee_s_own(client):
    client.cookies["zone"] = "Pacific/Kiritimati" if timezone.now().hour >= 11 else "Pacific/Pago_Pago"

    attempt = answer_next(client, start(client, drill="bring-in"))

    assert attempt.day == attempt.answered_at.astimezone(attempt.user.zone).date()
    assert attempt.user.time_zone == client.cookies["zone"].value


def test_practice_ends_by_itself_and_the_record_equals_its_attempts(pupil, trainee):
    finish_the_course(trainee)

    sitting = answer_all(pupil, start(pupil, "start-practice"), right=lambda attempt: attempt.number % 4)

    assert sitting.finished_at
    assert 10 <= sitting.total <= 25
    assert record_of(sitting.user) == replayed_record(sitting.user_id)


@pytest.mark.exhaustive
def test_the_next_question_and_the_progress_page_take_no_more_queries_as_attempts_grow(client, trainee):
    client.force_login(trainee)
    finish_the_course(trainee)

    def queries():
        sitting = start(client, "start-practice")
        with CaptureQueriesContext(connection) as made:
            client.get(reverse("sitting", args=[sitting.pk]), headers=HTMX)
            client.get(reverse("me"))
        answer_all(client, sitting, right=lambda attempt: attempt.number % 2)
        return len(made)

    queries()
    assert queries() == queries()


@pytest.mark.exhaustive
def test_a_whole_hand_cannot_be_read_ahead_and_ends_with_its_phh(client):
    sitting = start(client, "whole-hand", players=3, all_in="on")
    phh = reverse("phh", args=[sitting.pk])
    assert client.get(reverse("question", args=[sitting.pk, 5])).status_code == 302
    assert client.get(phh).status_code == 404

    answer_all(client, sitting, right=lambda attempt: attempt.number != 3)

    assert sitting.right == sitting.length - 1
    assert isinstance(read_hand(client.get(phh).text).ruling, Done)
    assert client.get(reverse("question", args=[sitting.pk, 1])).context["next"].endswith("/2/")


@needs_shared
def test_a_real_hand_is_asked_point_by_point_with_its_credit(client):
    import_hand(read_file(SHARED / "hands/wsop/wsop-2023-43-5-10.phh"), CLASSIC)
    sitting = start(client, "start-real")

    asked = [answer_next(client, sitting) for _ in range(3)]

    assert [one.question.drill for one in asked] == ["bring-in", "legal-bets", "legal-bets"]
    assert len({one.question.hand_identity for one in asked}) == 1
    assert all(credit in client.get(address(asked[0])).text for credit in ("2023 World Series of Poker", "Juho Kim"))


def test_real_hands_with_nothing_to_ask_say_so(client):
    assert "There are no real hands yet" in client.post(reverse("start-real"), follow=True).text

    import_hand(read_document(scenario().hand) | {"actions": []}, CLASSIC)
    assert "There is nothing to ask" in client.post(reverse("start-real"), follow=True).text


@pytest.mark.parametrize("answers", [0, 1])
def test_a_round_with_nothing_left_to_ask_ends_and_is_no_longer_the_next_step(client, answers):
    import_hand(read_document(scenario("legal-bets").hand), CLASSIC)
    sitting = start(client, "start-real")
    for _ in range(answers):
        answer_next(client, sitting)
    RealHand.objects.all().delete()
    going_on = reverse("sitting", args=[sitting.pk])

    assert "There is nothing to ask" in client.get(going_on).text
    assert client.get(reverse("home")).context["next_step"].address != going_on
    assert client.get(going_on).context["result"].overall.total == answers


def test_an_audition_date_shows_what_remains(client):
    day = timezone.localdate() + timedelta(10)

    pick_table(client, topics="bring-in")

    page = client.post(reverse("my-goal"), {"audition_date": day, "daily_goal": 10}, follow=True)

    assert page.context["remaining"] == (10, 6, 2)
    assert "10 Days left" in words(page)
