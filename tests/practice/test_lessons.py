"""Taking a lesson."""

import pytest
from django.urls import reverse

from tests.box.seat import Seat
from tests.factories import AssignmentFactory
from tests.steps import address, answer_all, answer_next, begun_earlier, open_question, reread, send, start, words
from tests.stud.sweeps import some_then_all
from tutor.drills.syllabus import Syllabus
from tutor.practice.first_hand import commentary, first_hand
from tutor.practice.latest import lessons_begun
from tutor.rulebook.lessons import LESSONS
from tutor.sittings.history import lessons_done
from tutor.sittings.models import Exclusion, Sitting, record_of
from tutor.stud.games import GAMES
from tutor.stud.games.razz import RAZZ
from tutor.stud.games.stud import STUD
from tutor.stud.house import PRESETS
from tutor.stud.rules import Rule

pytestmark = pytest.mark.django_db


def resume(client, sitting):
    return client.get(reverse("sitting", args=[sitting.pk]), follow=True)


def assigned(school_class, **fields):
    return AssignmentFactory(school_class=school_class, lesson="antes", stored_items=[], **fields)


def up_to_the_box(client):
    sitting = start(client, "start-lesson", "first-hand")
    for _ in range(sitting.length):
        answer_next(client, sitting)
    return sitting


def seat_in_the_box(client, sitting, level):
    return Seat.from_redirect(client, client.post(reverse("first-hand", args=[sitting.pk]), {"level": level}))


@pytest.mark.parametrize(
    "slug", some_then_all([slug for slug, lesson in LESSONS.items() if not lesson.is_first_hand], every=5)
)
def test_each_step_is_said_over_its_question_and_right_answers_finish_the_lesson(client, slug):
    sitting = start(client, "start-lesson", slug)
    for step in LESSONS[slug].steps_at(Syllabus()):
        assert lessons_done(sitting.user, Syllabus()) == set()
        page = resume(client, sitting)
        assert str(step.text) in words(page)
        send(client, page.context["attempt"])

    assert lessons_done(sitting.user, Syllabus()) == {slug}


def test_a_step_states_the_house_s_own_rule(client):
    client.post(reverse("pick-table"), {"game": "F7S", "rules": "tda"})
    sitting = start(client, "start-lesson", "fourth-street")
    answer_next(client, sitting)
    answer_next(client, sitting)

    assert "bets stay small" in words(resume(client, sitting))


def test_a_miss_is_dealt_again_until_it_is_right(client):
    sitting = start(client, "start-lesson", "antes")
    missed = [answer_next(client, sitting, right=False) for _ in range(6)]
    assert [one.point for one in missed] == [1, 2, 3, 1, 2, 3]
    assert "Once more." in words(resume(client, sitting))
    assert lessons_done(sitting.user, Syllabus()) == set()

    answer_all(client, sitting)

    assert (sitting.attempts.count(), lessons_done(sitting.user, Syllabus())) == (9, {"antes"})
    assert "You put every miss right." in resume(client, sitting).text


def test_an_assigned_lesson_is_marked_on_first_answers(pupil, trainee, school_class):
    sitting = start(pupil, "assignment", assigned(school_class).pk)

    answer_all(pupil, sitting, right=lambda attempt: attempt.number != 2)

    assert (sitting.right, sitting.total, sitting.passed) == (2, 3, False)
    assert (lessons_done(trainee, Syllabus()), record_of(trainee).overall.attempts) == ({"antes"}, 3)


def test_trying_a_miss_again_deals_it_once_and_comes_back_to_the_lesson(client):
    sitting = start(client, "start-lesson", "third-street")
    answer_next(client, sitting)
    missed = open_question(client, sitting)
    question = missed.question.read()
    trap, answer = next(iter(question.traps.items()))
    again = reverse("lesson-again", args=[sitting.pk, missed.number])
    assert again in send(client, missed, given=question.key | answer).text

    first, second = (client.post(again, follow=True).context["attempt"] for _ in range(2))
    send(client, first)

    assert (first, first.point, trap in first.question.read().traps) == (second, 2, True)
    assert (reread(sitting).finished_at, open_question(client, sitting).number) == (None, 3)
    assert client.post(again).url == reverse("sitting", args=[sitting.pk])


def test_a_miss_that_is_voided_is_not_dealt_again(client):
    sitting = start(client, "start-lesson", "antes")
    answer_next(client, sitting, right=False)
    sitting.attempts.filter(number=1).update(excluded=Exclusion.VOID)

    assert answer_all(client, sitting).attempts.count() == 3


def test_a_lesson_that_was_begun_says_so(client):
    sitting = start(client, "start-lesson", "antes")
    answer_next(client, sitting)

    assert "Antes and stakes Begun" in words(client.get("/lessons/"))
    assert "Steps done: 1 of 3" in words(client.get("/lessons/antes/"))
    assert start(client, "start-lesson", "antes") == sitting


def test_a_lesson_that_was_begun_at_another_table_can_be_taken_at_the_present_one(client):
    start(client, "start-lesson", "antes")
    client.post(reverse("pick-table"), {"game": "FR"})
    assert "Take it at my present table" in client.get("/lessons/antes/").text

    sitting = answer_all(client, start(client, "start-lesson", "antes"))

    assert (sitting.syllabus.games, lessons_begun(sitting.user)) == ((RAZZ,), {})


def test_a_finished_lesson_stays_finished_while_it_is_taken_again(client):
    answer_all(client, start(client, "start-lesson", "antes"))
    again = start(client, "start-lesson", "antes")
    answer_next(client, again, right=False)

    assert lessons_done(again.user, Syllabus()) == {"antes"}


def test_a_lesson_that_the_clock_cut_short_is_marked_but_not_finished(pupil, trainee, school_class):
    sitting = start(pupil, "assignment", assigned(school_class, minutes=5).pk)
    for right in (True, True, False):
        answer_next(pupil, sitting, right)

    resume(pupil, begun_earlier(sitting, minutes=6))

    assert (reread(sitting).right, lessons_done(trainee, Syllabus())) == (2, set())
    assert "Lesson finished." not in resume(pupil, sitting).text


def test_a_lesson_goes_on_even_where_its_rule_has_moved_to_another(client):
    sitting = start(client, "start-lesson", "third-street")
    Sitting.objects.update(lesson="antes")

    answer_all(client, reread(sitting), right=lambda attempt: attempt.number != 1)

    assert sitting.attempts.latest("number").question.rule == Rule.BRING_IN_LOWEST


@pytest.mark.parametrize("game", GAMES.values())
@pytest.mark.exhaustive
def test_the_first_hand_is_watched_and_then_dealt(pupil, trainee, school_class, game):
    school_class.stored_syllabus = Syllabus(games=(game,), currency="€").stored()
    school_class.save()
    sitting = up_to_the_box(pupil)
    assert "Watch a whole hand." in resume(pupil, sitting).text

    watching = seat_in_the_box(pupil, sitting, "watch")
    leaves_for = watching.finish_the_hand()["leaveFor"]
    assert "Now you deal it." in pupil.get(leaves_for, follow=True).text
    assert lessons_done(trainee, Syllabus()) == set()
    dealing = seat_in_the_box(pupil, sitting, "guided")
    pupil.get(dealing.finish_the_hand()["leaveFor"], follow=True)

    assert (dealing.dealt.hand, dealing.dealt.played_hand.hand.setup.game is RAZZ) == (
        watching.dealt.hand,
        game is RAZZ,
    )
    assert (lessons_done(trainee, Syllabus()), reread(sitting).total) == ({"first-hand"}, sitting.length)
    assert not trainee.sittings.filter(finished_at=None).exists()


def test_a_first_hand_that_is_left_is_gone_on_with_as_its_lesson(client):
    sitting = up_to_the_box(client)
    seat_in_the_box(client, sitting, "guided")

    step = client.get("/").context["next_step"]

    assert (step.title, step.address) == ("Your first hand", reverse("sitting", args=[sitting.pk]))


def test_a_first_hand_that_is_ended_early_is_offered_again(client):
    sitting = up_to_the_box(client)
    seat = seat_in_the_box(client, sitting, "guided")
    assert seat_in_the_box(client, sitting, "guided").shift_id == seat.shift_id

    page = client.post(reverse("box-end", args=[seat.shift_id]), follow=True)

    assert ("Watch a whole hand." in page.text, lessons_done(sitting.user, Syllabus())) == (True, set())


def test_without_javascript_the_first_hand_is_read(client):
    sitting = up_to_the_box(client)
    assert "Seat 2 has the lowest upcard" in words(resume(client, sitting))

    client.post(reverse("first-hand", args=[sitting.pk]), {"read": ""})

    assert lessons_done(sitting.user, Syllabus()) == {"first-hand"}


@pytest.mark.parametrize("form", [{"read": ""}, {"level": "guided"}])
def test_the_box_waits_for_the_steps(client, form):
    sitting = start(client, "start-lesson", "first-hand")

    page = client.post(reverse("first-hand", args=[sitting.pk]), form, follow=True)

    assert page.redirect_chain[-1][0] == address(sitting.attempts.get(number=1))
    assert Sitting.objects.get().finished_at is None


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("game", [STUD, RAZZ])
def test_the_first_hand_goes_to_a_plain_showdown_in_every_house(game, preset):
    table = Syllabus(PRESETS[preset], (game,))
    hand = first_hand(Sitting(lesson="first-hand", stored_syllabus=table.stored()))

    assert [len(player.cards) for player in hand.live] == [7, 7]
    assert not any(after.round.open_pairs or after.round.wagers > 1 for *_, after in hand.steps() if after.round)
    assert "Seat 3" in commentary(hand, table)[-1].why + commentary(hand, table)[-1].says
