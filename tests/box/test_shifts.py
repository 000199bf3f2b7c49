"""A shift through its pages and messages."""

import re
from datetime import timedelta
from random import Random

import pytest
import time_machine
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from tests.box.dealers import shift
from tests.box.seat import Seat
from tests.box.tables import DEEP, SHOWDOWN, deal_of
from tests.factories import TraineeFactory
from tests.practice.history import finish_lessons
from tutor.accounts import throttle
from tutor.accounts.models import Counter
from tutor.box import shifts
from tutor.box.figures import figures_of
from tutor.box.hands import deal_hand, first_stacks, stacks_after
from tutor.box.incidents import choose_incidents
from tutor.box.levels import LEVEL_SETTINGS, Level
from tutor.box.models import Shift
from tutor.box.play import hand_at_each_moment
from tutor.box.weak_spots import WeakSpots
from tutor.drills.incidents.incident import IllegalMove, Incident, PlayerAction, PlayerQuestion
from tutor.drills.syllabus import Syllabus
from tutor.library.actions import import_hand
from tutor.library.models import RealHand
from tutor.rulebook.lessons import lessons_in
from tutor.sittings.models import Exclusion, StoredHand, record_of
from tutor.stud.games import GAMES
from tutor.stud.games.stud import STUD
from tutor.stud.games.stud_8 import STUD_8
from tutor.stud.house import CLASSIC
from tutor.stud.irregularities import Mishap
from tutor.stud.phh import read_document, read_hand, write_hand
from tutor.stud.routine import Duty
from tutor.stud.rules import Rule
from tutor.stud.stakes import STAKES

EARLY_CHECK = {10: Incident(IllegalMove.OUT_OF_TURN, 3, "p3 cc", "p1 cc")}


@pytest.fixture
def user(db):
    return TraineeFactory()


@pytest.fixture
def client(client_for, user):
    return client_for(user)


@pytest.fixture
def known_hand(client, user):
    def seated(level="solo", incidents=None, minutes=0):
        prepared = shifts.PreparedShift(
            shifts.ShiftOptions(Level(level), minutes),
            Syllabus(stakes=(STAKES["10/20"],)),
            deal_of(SHOWDOWN, DEEP).hand,
            incidents or {},
        )
        return Seat(client, shifts.start_shift(user, prepared, prepared.table, level=level).pk)

    return seated


def figures(seat):
    return figures_of([seat.dealt.shift])[0]


def test_a_stranger_deals_a_clean_hand_which_is_stored_once_and_feeds_mastery(db):
    seat = Seat.taken(Client(), players=3)
    reply = seat.finish_the_hand(delay=0)

    sitting, acts = seat.sitting, seat.sitting.attempts.count()
    assert (sitting.right, sitting.total, sitting.user.is_visitor) == (acts, acts, True)
    assert record_of(sitting.user).skill("deal.order").right >= 1
    assert StoredHand.objects.count() == 1
    assert "Clean" in seat.client.get(reply["leaveFor"], follow=True).text


def test_a_hand_is_one_question_against_a_visitors_limit(db):
    seat = Seat.taken(Client(), minutes=30, players=2)
    seat.finish_the_hand()
    seat.send("next")

    assert Counter.objects.get(key=throttle.QUESTIONS_BY_VISITOR._key(seat.sitting.user_id)).count == 2


def test_a_double_tap_on_the_start_gives_one_shift(client):
    assert Seat.taken(client).shift_id == Seat.taken(client).shift_id


def test_a_message_that_arrives_twice_counts_once_and_is_answered_with_the_table(known_hand):
    seat = known_hand()
    seat.send("pull", turn=0)
    again = seat.send("pull", turn=0)

    assert (seat.sitting.attempts.count(), seat.dealt.turn, again["turn"]) == (1, 1, 1)
    assert "table" in again
    assert "isRight" not in again


def test_a_reload_resumes_at_the_same_act(known_hand):
    seat = known_hand()
    seat.deal_until(Duty.BURN)
    page = seat.client.get(reverse("shift", args=[seat.shift_id]))

    assert page.context["setup"]["reply"]["turn"] == seat.dealt.turn
    assert str(seat.right) == "burn"
    assert "ace of" not in page.text


def test_an_error_is_put_right_at_once_and_explained_in_the_review(known_hand):
    seat = known_hand(minutes=30)
    seat.deal_until(Duty.CALL_THE_LEAD)
    reply = seat.send("high 1")
    error = reverse("box-error", args=[seat.shift_id, 3])

    assert [frame["who"] for frame in reply["frames"]][:2] == ["objector", "dealer"]
    assert "explanation" not in reply
    assert seat.client.get(error).status_code == 404
    assert error in seat.finish_the_hand()["review"]
    assert "data-play" in seat.client.get(error).text
    assert (figures(seat).hands, figures(seat).clean_hands) == (1, 0)


def test_at_the_guided_level_an_error_is_explained_at_once_and_a_prompted_act_does_not_count(known_hand, user):
    seat = known_hand("guided")
    assert seat.send("prompt")["prompt"]["gesture"] == "pull"
    seat.send("pull")
    seat.send("deal-up")

    assert "lowest upcard" in seat.send("low 2")["explanation"]
    assert list(seat.sitting.attempts.order_by("number").values_list("excluded", flat=True)) == ["prompted", "", ""]
    assert record_of(user).skill("ante.post").attempts == 0
    assert (figures(seat).right, figures(seat).acts) == (1, 3)


@pytest.mark.parametrize("level", ["solo", "audition"])
def test_no_other_level_gives_a_prompt(known_hand, level):
    assert "prompt" not in known_hand(level).send("prompt")


def test_the_audition_prints_no_totals(known_hand):
    assert 'class=\\"total' in known_hand("solo").post("pull").text
    assert 'class=\\"total' not in known_hand("audition").post("pull").text


def test_at_the_watch_level_the_app_deals_and_says_why_and_nothing_is_graded(known_hand):
    seat, told = known_hand("watch", EARLY_CHECK | {10: EARLY_CHECK[10]._replace(follows="")}), []
    while not seat.dealt.is_over:
        told += [frame["why"] for frame in seat.send("seen")["frames"] if "why" in frame]

    assert len(told) == 31
    assert not seat.sitting.attempts.exists()


def test_a_table_that_is_kept_waiting_speaks_up(known_hand):
    seat = known_hand()

    assert seat.send("late")["isRight"] is False
    assert str(seat.right) == "deal-up"


def test_playing_on_misses_a_player_error_and_is_only_reminded_of_a_duty(known_hand):
    seat = known_hand(incidents={17: Incident(Mishap.STRING_RAISE, 3)})
    reminder = seat.send("play-on")
    while not seat.next_stop()[1].shows_a_player_error:
        seat.send(seat.right)

    assert (reminder["frames"][0]["caption"], "isRight" in reminder) == ("The table is waiting for you.", False)
    assert seat.send("play-on")["isRight"] is False


def test_a_player_error_that_goes_by_is_undone_and_the_shift_cannot_be_passed_on_routine_alone(known_hand):
    seat = known_hand(incidents=EARLY_CHECK)
    while not seat.next_stop()[1].shows_a_player_error:
        seat.send(seat.right)
    reply = seat.send("seen", shown=2)
    seat.finish_the_hand()
    graded = shift(list(seat.sitting.attempts.all()))

    assert "Out of turn!" in reply["frames"][0]["caption"]
    assert (figures(seat).caught, figures(seat).missed) == (0, 1)
    assert graded.score > 0.95
    assert graded.why_not_passed == "Too few player errors were caught, or there were too many false alarms."


@pytest.mark.exhaustive
def test_stopping_every_move_does_not_pass_either(known_hand):
    seat = known_hand(incidents=EARLY_CHECK)
    while not seat.dealt.is_over:
        for _move in range(seat.next_stop()[0] - 1):
            seat.send("hold", shown=1)
        seat.send(seat.right)

    assert (figures(seat).caught, figures(seat).missed) == (1, 0)
    assert figures(seat).watchfulness < 0.2
    assert shift(list(seat.sitting.attempts.all()), pass_mark=50).passed is False


@pytest.mark.exhaustive
def test_an_error_is_dealt_again_from_its_street_and_does_not_count_twice(known_hand, user):
    seat = known_hand()
    seat.deal_until(Duty.CALL_A_PAIR)
    seat.send("high 3")
    seat.finish_the_hand()
    number, learnt = seat.sitting.attempts.get(right=False).number, record_of(user).overall.attempts
    again = Seat.from_redirect(seat.client, seat.client.post(reverse("box-again", args=[seat.shift_id, number])))

    assert (again.dealt.hand_id, again.dealt.at) == (seat.dealt.hand_id, 7)
    again.finish_the_hand()
    assert set(again.sitting.attempts.values_list("excluded", flat=True)) == {Exclusion.DEALT_AGAIN}
    assert record_of(user).overall.attempts == learnt


def test_a_hand_saves_as_phh_with_its_player_error_in_a_comment(known_hand):
    seat = known_hand(incidents=EARLY_CHECK)
    address = reverse("box-phh", args=[seat.shift_id, 1])
    assert seat.client.get(address).status_code == 404
    seat.finish_the_hand()
    text = seat.client.get(address).text

    assert read_hand(text).ruling.stacks == (302, 149, 149)
    assert "# After action 10: Seat 3 acted before seat 2." in text


@pytest.mark.exhaustive
def test_stacks_carry_over_games_rotate_and_the_shift_ends_with_the_hand_that_fills_its_minutes(client, user):
    user.syllabus = Syllabus(games=tuple(GAMES.values())).stored()
    user.save()
    seat = Seat.taken(client, minutes=3, players=3, rotates="on")
    seat.finish_the_hand(played=10**9)
    first = seat.dealt.played_hand.hand
    assert not seat.sitting.finished_at, "a browser is believed only for the time that has passed"
    reply = seat.send("next")
    second = seat.dealt.played_hand.hand

    assert (first.setup.game, second.setup.game, reply["table"]["game"]) == (STUD, STUD_8, "Stud/8")
    assert all(now == before for now, before in zip(second.setup.stacks, first.ruling.stacks, strict=True) if before)
    with time_machine.travel(timezone.now() + timedelta(minutes=3)):
        seat.send(seat.right, played=180_000)
        assert not seat.sitting.finished_at
        assert "leaveFor" in seat.finish_the_hand()
    assert figures(seat).hands == 2


def test_a_player_who_is_broke_buys_in_again():
    stakes, rng = STAKES["10/20"], Random(0)
    hands = (deal_hand(rng, STUD, CLASSIC, stakes, [5, 300, 300], WeakSpots()) for _ in range(50))
    hand = next(hand for hand in hands if hand.ruling.stacks[0] == 0)
    stacks = stacks_after(rng, hand, WeakSpots())

    assert stacks[0] > stakes.big_bet
    assert stacks[1:] == list(hand.ruling.stacks[1:])


def test_the_deals_lean_towards_weak_rules():
    def met(weak_spots):
        rng, stakes, capped, early = Random(0), STAKES["10/20"], 0, 0
        for _hand in range(20):
            hand = deal_hand(rng, STUD, CLASSIC, stakes, first_stacks(rng, stakes, 6), weak_spots)
            incidents = choose_incidents(rng, hand, Syllabus(), LEVEL_SETTINGS[Level.SOLO], weak_spots)
            capped += any(table.round and table.round.capped for _at, table in hand_at_each_moment(hand))
            early += any(incident.kind is Mishap.STRING_RAISE for incident in incidents.values())
        return capped, early

    usual, adapted = met(WeakSpots()), met(WeakSpots({Rule.BET_CAP: 5, Rule.IRR_STRING: 5}))
    assert adapted[0] >= usual[0] + 5
    assert adapted[1] >= usual[1] + 3


@pytest.mark.exhaustive
def test_the_next_level_is_suggested_after_three_good_hands(known_hand, client, user):
    finish_lessons(user, lessons_in(Syllabus()))
    suggested = []
    for _hand in range(3):
        known_hand("guided").finish_the_hand()
        suggested.append(client.get(reverse("box")).context["suggested"])

    assert suggested == [Level.GUIDED, Level.GUIDED, Level.SOLO]


def test_a_real_hand_is_dealt_with_its_credit(client):
    record = read_document(f'author = "A. Scribe"\n{write_hand(deal_of(SHOWDOWN, DEEP).hand)}')
    import_hand(record, CLASSIC)
    seat = Seat.from_redirect(client, client.post(reverse("box-real", args=[RealHand.objects.get().pk])))
    seat.finish_the_hand()

    assert seat.dealt.played_hand.hand.ruling.stacks == (302, 149, 149)
    assert "A. Scribe" in client.get(reverse("box-phh", args=[seat.shift_id, 1])).text


def test_extra_time_takes_the_pressure_off_and_a_latvian_may_call_in_english(pupil, trainee):
    trainee.enrolments.update(extra_time=25)
    pupil.cookies["django_language"] = "lv"
    seat = Seat.taken(pupil)
    address = reverse("shift", args=[seat.shift_id])
    assert pupil.get(address).context["setup"]["patience"] is None
    assert "Hold it" not in pupil.get(address).text

    pupil.post(reverse("box-preferences", args=[seat.shift_id]), {"calls_in_english": "on"})
    seat.deal_until(Duty.DEAL)
    dealt = seat.send("deal-up")["frames"][0]

    assert "Hold it" in pupil.get(address).text
    assert "Dedzināt" in pupil.get(address).text
    assert dealt["spoken"].isascii()
    assert "vieta" in dealt["seen"]


@pytest.mark.parametrize("bad", [{"word": "juggle"}, {"word": "x" * 5000}, {"turn": "-1"}, {"played": "9" * 30}])
def test_a_bad_message_names_its_field_and_changes_nothing(known_hand, bad):
    seat = known_hand()
    response = seat.client.post(
        reverse("box-act", args=[seat.shift_id]), {"word": "pull", "turn": 0, "shown": 0, "delay": 0, "played": 0} | bad
    )

    assert response.status_code == 400
    assert f"{next(iter(bad))}: " in response.text
    assert (seat.dealt.turn, seat.sitting.attempts.count()) == (0, 0)


def test_a_shift_that_was_ended_takes_no_more_acts(known_hand):
    seat = known_hand(minutes=30)
    seat.send("burn")
    seat.client.post(reverse("box-end", args=[seat.shift_id]))

    assert "leaveFor" in seat.send("deal-up")
    assert seat.sitting.attempts.count() == 1
    assert "Replay" in seat.client.get(reverse("shift", args=[seat.shift_id])).text


def test_a_choice_that_is_not_offered_starts_nothing(client):
    response = client.post(reverse("box"), {"level": "solo", "minutes": 7})

    assert "7 is not one of the available choices" in response.text
    assert not Shift.objects.exists()


@pytest.mark.parametrize(
    ("incidents", "duty", "heard"),
    [
        ({}, Duty.CALL_THE_RAISE, r"seat 2: (Make it|Raise to|Up to) 10"),
        ({17: Incident(PlayerQuestion.ASKS_TO_RAISE, 3)}, Duty.ANSWER, r"seat 3: Can I raise( here)?\?"),
        ({17: Incident(Mishap.STRING_RAISE, 3)}, Duty.STOP, "without a word. Seat 3 goes back for 20 more."),
    ],
)
def test_a_reload_repeats_the_words_that_the_key_rests_on(known_hand, incidents, duty, heard):
    seat = known_hand(incidents=incidents)
    seat.deal_until(duty)
    seat.send("seen")

    reply = seat.client.get(reverse("shift", args=[seat.shift_id])).context["setup"]["reply"]

    assert re.search(f"{heard}$", reply["frames"][0]["caption"])


def test_hold_it_at_silent_chips_keeps_them_in_the_caption_and_asks_for_the_ruling(known_hand):
    seat = known_hand(incidents={17: Incident(PlayerAction.SILENT_CHIPS, 3, put="100x1")})
    seat.deal_until(Duty.NAME_THE_CHIPS)

    reply = seat.send("hold")

    [frame] = reply["frames"]
    assert "without a word" in frame["caption"]
    assert "note" not in frame
    assert [ruling for ruling, _text in reply["remedies"]] == ["call 20", "raise 40", "floor"]
    assert seat.send("call 20")["isRight"]


def test_playing_on_keeps_a_players_question_beside_the_reminder(known_hand):
    seat = known_hand(incidents={17: Incident(PlayerQuestion.ASKS_TO_RAISE, 3)})
    seat.deal_until(Duty.ANSWER)

    [frame] = seat.send("play-on")["frames"]

    assert "seat 3: Can I raise" in frame["caption"]
    assert frame["note"] == "The table is waiting for you."


@pytest.mark.parametrize("word", ["count", "burn", "play-on"])
def test_a_players_question_stays_at_their_seat_until_it_is_answered(known_hand, word):
    seat = known_hand(incidents={17: Incident(PlayerQuestion.ASKS_TO_RAISE, 3)})
    seat.deal_until(Duty.ANSWER)

    for frame in seat.send(word)["frames"]:
        [words] = [piece["html"] for piece in frame["arrive"] if piece["id"] == "says-3"]
        assert "Can I raise" in words
    assert "says-3" not in seat.send(seat.right)["frames"][0]["lying"]
