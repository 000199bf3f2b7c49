from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from tests.practice.history import finish_the_course
from tests.steps import answer_all, answer_next, open_question, pick_table, start, words
from tutor.accounts.models import User
from tutor.accounts.throttle import QUESTIONS_BY_VISITOR
from tutor.drills.chance import new_rng
from tutor.drills.players import play_hand
from tutor.drills.room import Room
from tutor.drills.syllabus import TOPIC_OF, Syllabus
from tutor.library.actions import import_hand
from tutor.library.models import RealHand
from tutor.practice.readiness import readiness_of
from tutor.rulebook.lessons import lessons_in
from tutor.school.table import my_table
from tutor.sittings.models import Sitting
from tutor.stud.games.razz import RAZZ
from tutor.stud.house import CLASSIC, TDA
from tutor.stud.phh import read_document, read_hand, write_hand
from tutor.stud.rulings import Done
from tutor.stud.stakes import SPREADS
from tutor.ui.limits import limit_id

pytestmark = pytest.mark.django_db


def setup_of(attempt):
    return attempt.question.read().hand.setup


def import_one(**fields):
    import_hand(read_document(write_hand(play_hand(new_rng(), Room(), all_in=False))) | fields, CLASSIC)
    return RealHand.objects.latest("pk")


@pytest.mark.parametrize(
    ("route", "form"),
    [
        ("start-practice", {}),
        ("speed", {}),
        ("audition", {}),
        ("whole-hand", {"players": 3}),
        ("start-drill", {"drill": "payout"}),
    ],
)
def test_every_start_follows_the_table_that_was_picked(client, route, form):
    pick_table(client, game="FR", rules="tda")
    finish_the_course(User.objects.get())

    sitting = start(client, route, **form)

    setups = [setup_of(answer_next(client, sitting)) for _ in range(3)]
    assert {(setup.game, setup.house) for setup in setups} == {(RAZZ, TDA)}


@pytest.mark.parametrize("route", ["box", "speed", "audition", "whole-hand", "me"])
def test_every_page_names_it(client, route):
    pick_table(client, game="FR", rules="tda")

    assert "Razz · Based on TDA" in words(client.get(reverse(route)))


def test_a_class_with_several_games_plays_them_all_until_one_is_picked(pupil, school_class):
    school_class.stored_syllabus = {"games": ["F7S", "FR"]}
    school_class.save()
    assert "My table Seven-Card Stud, Razz" in words(pupil.get(reverse("me")))

    pick_table(pupil, game="FR", rules="tda")
    assert "My table Razz · Classic" in words(pupil.get(reverse("me")))

    pick_table(pupil, game="F7S/8")
    assert "My table Razz · Classic" in words(pupil.get(reverse("me")))


def test_an_open_drill_follows_the_class_s_new_rules_from_its_next_question(pupil, school_class):
    answer_next(pupil, sitting := start(pupil, drill="legal-bets"))
    stakes = {"ante": "1", "bring_in": "2", "small_bet": "7", "big_bet": "14", "chip": "1"}
    school_class.stored_syllabus = {"house": {"based_on": "classic", "raise_cap": 5}, "stakes": [stakes]}
    school_class.save()

    setup = setup_of(open_question(pupil, sitting))

    assert (setup.house.raise_cap, setup.stakes.big_bet) == (5, 14)


@pytest.mark.parametrize("topic", ["first", "stub"])
def test_the_speed_run_keeps_to_the_syllabus(client, topic):
    pick_table(client, topics=topic)
    sitting = start(client, "speed")

    assert {TOPIC_OF[answer_next(client, sitting).question.rule] for _ in range(6)} == {topic}


def test_an_audition_on_one_topic_says_so(client):
    pick_table(client, topics="bring-in")
    before = client.get(reverse("audition"))
    client.post(reverse("hand-in", args=[(sitting := start(client, "audition")).pk]))

    for page in (before, client.get(reverse("sitting", args=[sitting.pk]))):
        assert "only these topics: The bring-in." in page.text
        assert "certifies" not in page.text


def test_going_on_with_an_audition_spends_no_questions(client):
    for _ in range(QUESTIONS_BY_VISITOR.most // 36 + 2):
        start(client, "audition")

    assert Sitting.objects.count() == 1
    assert open_question(client, start(client, drill="pots"))


def test_a_past_audition_date_is_refused(client):
    form = {"audition_date": timezone.localdate() - timedelta(1), "daily_goal": 10}

    assert "That day has passed" in client.post(reverse("my-goal"), form).text


@pytest.mark.exhaustive
def test_questions_on_a_real_hand_are_on_that_hand_every_time(client):
    real, _other = import_one(), import_one()

    first = answer_all(client, start(client, "start-real-hand", real.pk))
    second = start(client, "start-real-hand", real.pk)

    assert first != second
    assert {one.real_hand for sitting in (first, second) for one in sitting.attempts.all()} == {real.pk}


@pytest.mark.exhaustive
def test_a_real_hand_is_saved_with_its_showdown_and_its_credit(client):
    real = import_one(event="Friday game", author="A transcriber")

    sitting = answer_all(client, start(client, "start-real-hand", real.pk, deal="plain"))

    saved = client.get(reverse("phh", args=[sitting.pk])).text
    assert isinstance(read_hand(saved).ruling, Done)
    assert (read_document(saved)["event"], read_document(saved)["author"]) == ("Friday game", "A transcriber")


def test_the_path_and_readiness_have_the_rake_and_spread_limit_for_as_long_as_the_table_does(client):
    def counted(**table):
        pick_table(client, **table)
        user = User.objects.get()
        rules = [row.rule for topic in readiness_of(user).topics for row in topic.rows]
        return {lesson.slug for lesson in lessons_in(my_table(user))}, {TOPIC_OF[rule] for rule in rules}

    lessons, topics = counted(rake="off")
    more_lessons, more_topics = counted(rake="on", limit=limit_id(SPREADS["1-5"]))

    assert more_lessons - lessons >= {"rake", "spread-limit"}
    assert more_topics - topics == {"rake", "spread"}
    assert counted(rake="off", limit="") == (lessons, topics)


@pytest.mark.parametrize(("field", "message"), [("games", "at least one game"), ("topics", "at least one topic")])
def test_a_table_with_nothing_on_it_is_refused_whole(client, field, message):
    pick_table(client, game="FR")

    assert message in pick_table(client, rules="tda", **{field: []}).text
    assert my_table(User.objects.get()) == Syllabus(games=(RAZZ,))


def test_saving_leads_back_only_to_a_page_of_this_site(client):
    form = {"games": "F7S", "topics": "bets"}

    assert client.post(reverse("my-table", query={"next": "/speed/"}), form).url == "/speed/"
    assert client.post(reverse("my-table", query={"next": "//example.org/"}), form).url == reverse("me")
