"""Taking a lesson. All but the first tests take one that is written here, so that the course may change."""

import pytest
from django.urls import reverse

from tests.factories import AssignmentFactory
from tests.steps import (
    HTMX,
    address,
    answer_all,
    answer_next,
    begun_earlier,
    open_question,
    pick_table,
    reread,
    send,
    start,
    words,
)
from tests.stud.sweeps import some_then_all
from tutor.drills.syllabus import Syllabus
from tutor.practice.latest import lessons_begun
from tutor.rulebook.lessons import LESSONS
from tutor.rulebook.lessons.lesson import Easier, LessonStep, Slide, Stop
from tutor.school.table import my_table
from tutor.sittings.history import lessons_done, steps_left
from tutor.sittings.models import Exclusion, Sitting, record_of
from tutor.stud.games.razz import RAZZ
from tutor.stud.games.stud import STUD
from tutor.stud.games.stud_8 import STUD_8
from tutor.stud.rules import Rule

pytestmark = pytest.mark.django_db

SLUG = "third-street"


def has_three_players(question):
    return len(question.hand.players) == 3


def finding_the_opener(game):
    yield LessonStep(game.opener.rule, "Find the *opener*.", easier=Easier("Only three play.", has_three_players))


@pytest.fixture
def lesson(monkeypatch):
    parts = (
        Slide("Everyone antes.", Stop.ANTES),
        Slide("Three cards each.", Stop.THIRD_DEALT, chart="ranks"),
        LessonStep(Rule.DEAL_ORDER, "Start on your <left>."),
        finding_the_opener,
        LessonStep(Rule.BRING_IN_SUIT, "Suits break a tie."),
    )
    written = LESSONS[SLUG]._replace(parts=parts, can_now="You can find the opener.")
    monkeypatch.setitem(LESSONS, SLUG, written)
    return written


@pytest.fixture
def sitting(client, lesson):
    return start(client, "start-lesson", SLUG)


def resume(client, sitting):
    return client.get(reverse("sitting", args=[sitting.pk]), follow=True)


def go_on(client, page):
    return client.get(page.context["next"], follow=True)


def next_question(client, sitting):
    page = resume(client, sitting)
    while "data-answer" not in page.text:
        page = go_on(client, page)
    return page


def assigned(school_class, **fields):
    return AssignmentFactory(school_class=school_class, lesson=SLUG, stored_items=[], **fields)


def deal_only(school_class, game):
    school_class.stored_syllabus = Syllabus(games=(game,)).stored()
    school_class.save()


def done(user, game=STUD):
    return lessons_done(user, Syllabus(games=(game,)))


@pytest.mark.parametrize("slug", some_then_all(list(LESSONS), every=9))
def test_each_step_is_said_over_its_question_and_right_answers_finish_the_lesson(client, slug):
    sitting = start(client, "start-lesson", slug)
    for step in LESSONS[slug].steps_at(Syllabus()):
        assert done(sitting.user) == set()
        page = next_question(client, sitting)
        attempt = page.context["attempt"]
        assert step.words_for(attempt.question.read()).replace("*", "") in words(page)
        send(client, attempt)

    assert done(sitting.user) == {slug}


def test_slides_come_one_by_one_before_their_question_and_move_the_bar(client, sitting):
    first = resume(client, sitting)
    second = go_on(client, first)
    question = go_on(client, second)

    assert ("Everyone antes." in first.text, "Three cards each." in second.text) == (True, True)
    assert ("data-play" in second.text, second.context["previous"]) == (True, first.request["PATH_INFO"])
    assert [page.context["progress"] for page in (first, second, question)] == [(0, 5), (1, 5), (2, 5)]
    assert "Start on your &lt;left&gt;." in question.text
    assert resume(client, sitting).request["PATH_INFO"] == question.request["PATH_INFO"]


def test_a_slide_that_is_not_due_leads_back_to_the_lesson(client, sitting):
    answer_next(client, sitting)

    for number, place in ((1, 1), (2, 1), (2, 0), (3, 1)):
        page = client.get(reverse("lesson-slide", args=[sitting.pk, number, place]))
        assert page.url == reverse("sitting", args=[sitting.pk])


def test_a_step_s_new_term_is_bold(client, sitting):
    answer_next(client, sitting)

    assert "Find the <strong>opener</strong>." in resume(client, sitting).text


def test_a_miss_is_dealt_again_until_it_is_right(client, sitting):
    missed = [answer_next(client, sitting, right=False) for _ in range(6)]
    assert [one.point for one in missed] == [1, 2, 3, 1, 2, 3]
    assert done(sitting.user) == set()

    answer_all(client, sitting)

    assert (sitting.attempts.count(), done(sitting.user)) == (9, {SLUG})


@pytest.mark.parametrize(
    ("point", "said"),
    [
        (2, ["Find the opener."] * 2 + ["Only three play."] * 2 + ["Your turn."]),
        (3, ["Suits break a tie."] * 2 + ["Your turn."] * 3),
    ],
)
def test_two_misses_bring_a_worked_example_and_other_words(client, sitting, point, said):
    for number in (1, 2, 3):
        answer_next(client, sitting, right=number != point)

    for misses, expected in enumerate(said[1:], 1):
        assert ("Worked example" in resume(client, sitting).text) == (misses >= 2)
        page = next_question(client, sitting)
        assert [one for one in set(said) if one in words(page)] == [expected]
        if point == 2 and misses >= 2:
            assert has_three_players(page.context["attempt"].question.read())
        send(client, page.context["attempt"], right=False)


def test_a_worked_example_is_another_deal_and_is_not_for_the_asking(client, sitting):
    assert client.get(reverse("lesson-example", args=[sitting.pk, 1])).status_code == 302
    for right in (True, False, True, False):
        answer_next(client, sitting, right)

    page, reloaded = resume(client, sitting), resume(client, sitting)

    assert page.context["stage"].question.hand.actions == reloaded.context["stage"].question.hand.actions
    assert page.context["stage"].question.hand.actions != page.context["attempt"].question.read().hand.actions


def test_an_assigned_lesson_is_marked_on_first_answers(pupil, trainee, school_class, lesson):
    sitting = start(pupil, "assignment", assigned(school_class).pk)

    answer_all(pupil, sitting, right=lambda attempt: attempt.number not in (2, 4))

    assert (sitting.right, sitting.total, sitting.passed) == (2, 3, False)
    assert (done(trainee), record_of(trainee).overall.attempts) == ({SLUG}, 3)
    assert "Not passed" in words(resume(pupil, sitting))


def test_trying_a_miss_again_deals_it_once_and_comes_back_to_the_lesson(client, sitting):
    answer_next(client, sitting)
    missed = open_question(client, sitting)
    again = reverse("lesson-again", args=[sitting.pk, missed.number])
    assert again in send(client, missed, right=False).text

    first, second = (client.post(again, follow=True).context["attempt"] for _ in range(2))
    send(client, first, right=False)
    example = client.post(again, follow=True)
    send(client, go_on(client, example).context["attempt"])

    assert (first, first.point, "Worked example" in example.text) == (second, 2, True)
    assert (reread(sitting).finished_at, open_question(client, sitting).number) == (None, 3)
    assert client.post(again).url == reverse("sitting", args=[sitting.pk])


def test_a_miss_is_dealt_again_with_the_trap_that_was_fallen_for(client, sitting):
    answer_next(client, sitting)
    answer_next(client, sitting)
    missed = open_question(client, sitting)
    question = missed.question.read()
    send(client, missed, given=question.key | next(iter(question.traps.values())))

    assert missed.misconceptions[0] in open_question(client, sitting).question.read().traps


def test_a_miss_that_is_voided_is_not_dealt_again(client, sitting):
    answer_next(client, sitting, right=False)
    sitting.attempts.filter(number=1).update(excluded=Exclusion.VOID)

    assert answer_all(client, sitting).attempts.count() == 3


def test_the_end_says_what_they_can_now_do_and_opens_every_answer(client, sitting):
    answer_all(client, sitting, right=lambda attempt: attempt.number != 1)

    page = client.get(reverse("sitting", args=[sitting.pk]), headers=HTMX)

    assert "You can find the opener. 2 / 3 Right first time 1 Day running" in words(page)
    before_the_fold = page.text.partition("<details")[0]
    assert (page.context["done_in_unit"], "Median" in before_the_fold) == (1, False)
    assert all(address(attempt) in page.text for attempt in sitting.attempts.all())


def test_a_lesson_that_was_begun_says_so(client, sitting):
    answer_next(client, sitting)

    assert "Steps done: 1 of 3" in words(client.get(f"/lessons/{SLUG}/"))
    assert start(client, "start-lesson", SLUG) == sitting


def test_a_lesson_that_was_begun_at_another_table_can_be_taken_at_the_present_one(pupil, school_class, lesson):
    start(pupil, "start-lesson", SLUG)
    deal_only(school_class, RAZZ)
    assert "Take it at my present table" in pupil.get(f"/lessons/{SLUG}/").text

    sitting = answer_all(pupil, start(pupil, "start-lesson", SLUG))

    assert (sitting.syllabus.games, lessons_begun(sitting.user)) == ((RAZZ,), {})


def test_another_game_adds_only_the_steps_that_differ(pupil, trainee, school_class, lesson):
    deal_only(school_class, RAZZ)
    answer_all(pupil, start(pupil, "start-lesson", SLUG))
    deal_only(school_class, STUD)
    assert (done(trainee, RAZZ), done(trainee, STUD)) == ({SLUG}, set())
    assert "1 step is different here." in words(pupil.get(f"/lessons/{SLUG}/"))

    added = answer_all(pupil, start(pupil, "start-lesson", SLUG))

    assert [attempt.question.rule for attempt in added.attempts.all()] == [Rule.BRING_IN_LOWEST]
    assert [done(trainee, game) for game in (RAZZ, STUD, STUD_8)] == [{SLUG}] * 3


def test_assigned_work_asks_every_step_whatever_was_taken_before(pupil, trainee, school_class, lesson):
    deal_only(school_class, RAZZ)
    answer_all(pupil, start(pupil, "start-lesson", SLUG))
    deal_only(school_class, STUD)

    assert len(steps_left(trainee, my_table(trainee))[SLUG]) == 1
    assert start(pupil, "assignment", assigned(school_class).pk).length == 3


@pytest.mark.parametrize("part", [Slide, lambda text: LessonStep(Rule.DEAL_BURN, text)])
def test_a_step_differs_where_its_words_or_its_slides_do(lesson, part):
    last = LessonStep(Rule.DEAL_ORDER, "Start on your left.")
    by_game = lesson._replace(parts=(lambda game: [part(game.code)], last))

    assert len(by_game.steps_new_at(Syllabus(), [Syllabus(games=(RAZZ,))])) == 1


def test_a_finished_lesson_stays_finished_while_it_is_taken_again(client, sitting):
    answer_all(client, sitting)
    again = start(client, "start-lesson", SLUG)
    answer_next(client, again, right=False)

    assert (again.length, done(again.user)) == (3, {SLUG})


def test_a_lesson_that_the_clock_cut_short_is_marked_but_not_finished(pupil, trainee, school_class, lesson):
    sitting = start(pupil, "assignment", assigned(school_class, minutes=5).pk)
    for right in (True, True, False):
        answer_next(pupil, sitting, right)

    resume(pupil, begun_earlier(sitting, minutes=6))

    assert (reread(sitting).right, done(trainee)) == (2, set())
    assert "Lesson finished" not in resume(pupil, sitting).text


def test_a_step_keeps_its_words_when_the_steps_before_it_change(client, sitting, lesson, monkeypatch):
    answer_next(client, sitting)
    monkeypatch.setitem(LESSONS, SLUG, lesson._replace(parts=lesson.parts[3:]))

    assert "Find the opener." in words(resume(client, sitting))


def test_a_lesson_goes_on_even_where_its_steps_have_moved_to_another(client, sitting):
    Sitting.objects.update(lesson="pots")

    answer_all(client, reread(sitting), right=lambda attempt: attempt.number not in (2, 4))

    assert sitting.attempts.latest("number").question.rule == Rule.BRING_IN_LOWEST


def test_a_missed_step_can_be_finished_after_a_change_to_a_house_that_does_not_have_it(client, lesson, monkeypatch):
    only_at_first = lesson.parts[-1]._replace(holds_in=lambda house: house.based_on == "classic")
    monkeypatch.setitem(LESSONS, SLUG, lesson._replace(parts=(only_at_first, lesson.parts[2])))
    sitting = start(client, "start-lesson", SLUG)
    answer_next(client, sitting, right=False)
    pick_table(client, rules="tda")

    answer_all(client, sitting, right=lambda attempt: attempt.number != 3)

    assert [attempt.right for attempt in sitting.attempts.filter(point=1).order_by("number")] == [False, False, True]
    assert lessons_done(sitting.user, my_table(reread(sitting.user))) == {SLUG}
