import pytest
from django.urls import reverse

from tests.factories import AssignmentFactory, EnrolmentFactory, scenario
from tests.steps import answer_all, answer_next, reread, sent_form, start, words
from tutor.courses.changes.voids import void_question
from tutor.courses.models import Dispute
from tutor.library.items import write_item
from tutor.sittings import upkeep
from tutor.sittings.models import MarkingTask, record_of
from tutor.sittings.upkeep import catch_up_everyone, replayed_record


@pytest.fixture
def five_hands(school_class):
    return AssignmentFactory(school_class=school_class, stored_items=[write_item(scenario(seed=n)) for n in range(5)])


def miss_the_last(client, assignment):
    return answer_all(client, start(client, "assignment", assignment.pk), right=lambda attempt: attempt.number != 5)


def pages_of(school_class, attempt):
    return [reverse(route, args=[school_class.pk, attempt.pk]) for route in ("attempt", "settle")]


def test_a_void_that_turns_a_pass_into_a_fail_says_so_before_and_after(
    teacher, pupil, trainee, school_class, five_hands
):
    sitting = miss_the_last(pupil, five_hands)
    shown, settle = pages_of(school_class, sitting.attempts.get(number=1))

    page = teacher.get(shown)
    assert f"{trainee} {five_hands} 80% Passed → 75% Not passed" in words(page)
    assert reread(sitting).passed

    teacher.post(settle, sent_form(page, "changes") | {"void": ""})

    for told in ("/", reverse("sitting", args=[sitting.pk])):
        assert "A question was voided. 80% Passed → 75% Not passed" in words(pupil.get(told))


def test_it_asks_again_if_more_results_would_change_than_were_shown(
    client_for, teacher, pupil, school_class, five_hands
):
    attempt = miss_the_last(pupil, five_hands).attempts.get(number=1)
    shown, settle = pages_of(school_class, attempt)
    seen = sent_form(teacher.get(shown), "changes")
    miss_the_last(client_for(EnrolmentFactory(school_class=school_class, user__name="Later").user), five_hands)

    page = words(teacher.post(settle, seen | {"void": ""}))

    assert "More work has come in" in page
    assert f"Later {five_hands} 80% Passed" in page
    assert not reread(attempt).is_void


def test_a_void_that_is_interrupted_is_finished_in_the_background(teacher, pupil, trainee, school_class, five_hands):
    sitting = miss_the_last(pupil, five_hands)

    void_question(school_class, sitting.attempts.get(number=5), school_class.instructors.get())

    assert "100% Passed" in words(teacher.get(reverse("gradebook", args=[school_class.pk])))
    assert "Trainees left: 1" in words(teacher.get(reverse("class", args=[school_class.pk])))
    catch_up_everyone()
    assert (reread(sitting).score, record_of(trainee).overall.accuracy) == (1, 1)
    assert record_of(trainee) == replayed_record(trainee.pk)
    assert not MarkingTask.objects.exists()
    assert "Trainees left" not in teacher.get(reverse("class", args=[school_class.pk])).text


def test_a_rebuild_takes_in_an_answer_that_is_given_while_it_runs(
    pupil, trainee, school_class, five_hands, monkeypatch
):
    void_question(school_class, miss_the_last(pupil, five_hands).attempts.get(number=5), school_class.instructors.get())
    drill = start(pupil, drill="bring-in")

    replay = upkeep._replay

    def answering_meanwhile(*arguments):
        monkeypatch.undo()
        replayed_to = replay(*arguments)
        answer_next(pupil, drill)
        return replayed_to

    monkeypatch.setattr(upkeep, "_replay", answering_meanwhile)

    assert upkeep.catch_up(trainee.pk)
    assert record_of(trainee) == replayed_record(trainee.pk)
    assert record_of(trainee).overall.attempts == 5


def test_a_voided_hand_does_not_come_back_with_variations(pupil, school_class, five_hands):
    void_question(
        school_class, answer_next(pupil, start(pupil, "assignment", five_hands.pk)), school_class.instructors.get()
    )
    items = [write_item(scenario(seed=seed, variations=3)) for seed in (0, 1)]

    sitting = start(pupil, "assignment", AssignmentFactory(school_class=school_class, stored_items=items).pk)

    assert [str(attempt) for attempt in sitting.attempts.all()] == ["Scenario 1"] * 3


def test_an_empty_reply_leaves_a_dispute_open_and_a_settled_one_is_listed(teacher, pupil, school_class):
    attempt = answer_next(pupil, start(pupil, drill="bring-in"), right=False)
    pupil.post(reverse("dispute", args=[attempt.pk]), {"text": "Clubs are high here"})
    _shown, settle = pages_of(school_class, attempt)

    assert "Write a reply" in teacher.post(settle, {"reply": "  "}).text
    assert Dispute.objects.get().status == Dispute.Status.OPEN

    teacher.post(settle, {"reply": "Not in this room"})
    listed = reverse("disputes", args=[school_class.pk])
    assert listed in teacher.get(reverse("class", args=[school_class.pk])).text
    assert "Clubs are high here The key stands" in words(teacher.get(listed))


def test_a_voided_hand_does_not_come_back_by_being_rekeyed(teacher, pupil, school_class, five_hands):
    void_question(school_class, miss_the_last(pupil, five_hands).attempts.get(number=1), school_class.instructors.get())
    school_class.stored_syllabus = {"house": "tda"}
    school_class.save()

    teacher.post(reverse("rekey-assignment", args=[school_class.pk, five_hands.pk]))

    asked = start(pupil, "assignment", five_hands.pk).attempts.all()
    assert [attempt.question.read().hand.setup.house.based_on for attempt in asked] == ["tda"] * 4


def test_no_dispute_is_offered_where_no_class_would_hear_it(pupil, school_class):
    attempt = answer_next(pupil, start(pupil, drill="bring-in"), right=False)
    page = reverse("question", args=[attempt.sitting_id, 1])
    assert "Report a wrong answer" in pupil.get(page).text

    school_class.archived = True
    school_class.save()

    assert "Report a wrong answer" not in pupil.get(page).text
