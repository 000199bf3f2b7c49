"""Work that was under way in the release is carried on. Each test has trainees or work of its own."""

import pytest

from tests.operations.tools import wait_until
from tests.upgrade.comparing import old_fields
from tests.upgrade.reading import Page
from tests.upgrade.release_38a73d0.differences import progress_of
from tests.upgrade.releases import FIRST

pytestmark = pytest.mark.exhaustive

SHOWN, TRAINEES = FIRST.shown, FIRST.shown["trainees"]


def answers_of(reader):
    return [(one["sitting_id"], one["number"], one["right"]) for one in reader.download()["attempts"]]


def test_the_unfinished_exam_is_finished_with_its_earlier_answers(reader, instructor):
    davis, exam = reader("davis"), SHOWN["under_way"]["exam"]

    for form in exam["right_answers"]:
        davis.post(davis.get(exam["path"]).url.path, **form)

    now, attempts = davis.download(), TRAINEES["davis"]["download"]["attempts"]
    assert old_fields(now["attempts"][: len(attempts)], attempts) == attempts
    [sitting] = [one for one in now["sittings"] if exam["path"] == f"/practice/{one['id']}/"]
    assert (sitting["right"], sitting["total"]) == (3, 4)
    assert instructor.page("/classes/1/assignments/5/").missing([["Dāvis Liepa", "75%"]]) == []


def test_the_running_class_is_revealed_and_a_waiting_vote_counts_once(reader, instructor):
    anna, bruno, room = reader("anna"), reader("bruno"), SHOWN["under_way"]["room"]
    before = answers_of(anna)
    [counted] = [int(row[0]) for row in TRAINEES["anna"]["progress"]["rows"] if row[-1] == "Answers"]
    assert anna.page(room["phone"]).says("Saved.")

    for phone in (anna, bruno):
        phone.post(f"{room['phone']}answer/", **room["right_vote"])
    step = instructor.page(room["console"]).field("step")
    for _ in range(2):
        instructor.post(room["console"], press="reveal", step=step)

    assert [(number, right) for _sitting, number, right in set(answers_of(anna)) - set(before)] == [(2, True)]
    assert anna.page("/me/").missing([[str(counted + 1), "Answers"]]) == []
    scores = [["Anna Ozola", "1 / 2"], ["Bruno Kalns", "2 / 2"], ["Dāvis Liepa", "0 / 1"]]
    assert instructor.page(f"{room['console']}report/").missing(scores) == []
    instructor.post(room["console"], press="next", step=int(step) + 1)
    assert anna.page(room["phone"]).says("3 / 3")


def test_mastery_stays_earned_when_a_void_rebuilds_the_record(reader, instructor):
    """One of Gita's two rules was earned on two hands, one of which the release counted twice."""
    gita, rows = reader("gita"), progress_of("gita")["rows"]
    mastered = [row for row in rows if "Mastered" in row or "Rules mastered" in row]
    [counted] = [int(row[0]) for row in rows if row[-1] == "Answers"]

    instructor.post(f"/classes/1/attempts/{SHOWN['unrelated_attempt']}/settle/", void="")

    wait_until(lambda: not gita.page("/me/").missing([[str(counted - 1), "Answers"]]))
    assert len(mastered) == 3
    # She answered one of the two at table speed, so it reads as fluent, which is mastered and more.
    progress = gita.page("/me/")
    [quick] = progress.missing(mastered)
    assert progress.missing([["Fluent", *quick[1:]]]) == []


def test_the_half_taken_lesson_goes_on_with_its_stored_questions(reader):
    """Bruno had missed the first of its six, and answered the second."""
    bruno = reader("bruno")

    page = bruno.get("/practice/37/")

    assert (page.url.path, 'class="teaching"' in page.text) == ("/practice/37/3/", True)
    assert bruno.page("/lessons/third-street/").says("Steps done")
    assert "data-answer" in bruno.post("/practice/37/1/again/").text


def test_a_finished_lesson_stays_finished_with_the_one_that_was_split_off_it(reader):
    for slug in ("antes", "fair-bets"):
        assert reader("anna").page(f"/lessons/{slug}/").says("Finished", "Take it again")


def test_a_voided_question_stays_out_of_a_new_try(reader):
    """The homework had seven questions."""
    question = reader("gita").post("/assignments/1/")

    assert Page(question.text).says("1 / 6")


def test_the_imported_hands_still_give_questions(reader):
    for hand, event in ((1, "An invented Tuesday game"), (2, "An invented heads-up match")):
        for form in ({}, {"deal": "plain"}):
            assert Page(reader("edgars").post(f"/real/{hand}/", **form).text).says(event)
