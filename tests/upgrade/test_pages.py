"""Every answer and mark reads as it did in the release, but for the differences that a test names."""

import pytest

from tests.upgrade.differences import (
    UNGRADED,
    finished_class_rows,
    gradebook_by_date,
    of_one_rule_fewer,
    progress_of,
    reworded,
)
from tests.upgrade.shown import SHOWN, TRAINEES

VERDICTS = ("Right.", "Not quite.")


def faults_in(reader, answers):
    faults = []
    for shown in answers:
        page = reader.page(shown["path"])
        checks = {
            "prompt": page.says(reworded(shown["prompt"])),
            "key": page.says(shown["verdict"], *map(reworded, shown["key"])),
            "given": page.says(*map(reworded, shown["given"])),
            "verdict": [verdict for verdict in VERDICTS if page.says(verdict)] == [shown["verdict"]],
            "ungraded": page.says("is not graded") == shown["ungraded"],
            "void": shown["ungraded"] or page.says("This question is void") == shown["void"],
        }
        faults += [(name, shown) for name, holds in checks.items() if not holds]
    return faults


def assert_lists(reader, shown):
    page = reader.page(shown["path"])

    assert page.missing(shown["rows"]) == [], page.text
    assert page.says(*shown["says"]), page.text


def test_the_instructor_sees_every_answer_with_its_key_and_verdict(instructor):
    assert faults_in(instructor, SHOWN["answers"]) == []


@pytest.mark.parametrize("name", TRAINEES)
def test_a_trainee_sees_each_of_their_answers_with_its_key_and_verdict(reader, name):
    assert faults_in(reader(name), TRAINEES[name]["answers"]) == []


def test_a_trainee_sees_each_of_their_results(reader):
    for name, shown in TRAINEES.items():
        for result in shown["results"]:
            assert_lists(reader(name), result)


def test_the_instructor_sees_every_mark(instructor):
    for shown in (*SHOWN["results"], *SHOWN["assignments"], gradebook_by_date()):
        assert_lists(instructor, shown)


def test_unfinished_work_opens_at_the_same_question(reader):
    for name, shown in TRAINEES.items():
        for question in shown["open_questions"]:
            assert reader(name).page(question["path"]).says(reworded(question["prompt"]))


def test_disputes_keep_their_words_and_their_outcome(reader):
    for name, shown in TRAINEES.items():
        for dispute in shown["disputes"]:
            assert reader(name).page(dispute["path"]).says(*dispute["says"])


@pytest.mark.parametrize("name", [name for name in TRAINEES if name != "bruno"])
def test_progress_and_mastery_are_as_they_were(reader, name):
    assert_lists(reader(name), progress_of(name))


def test_a_vote_that_was_lost_by_removing_and_letting_back_in_starts_to_count(reader):
    """Bruno's right vote on who acts first was in the release's live report, but not in his progress."""
    shown = progress_of("bruno")
    [answers] = [int(row[0]) for row in shown["rows"] if row[-1] == "Answers"]
    moved = {"Answers", "Accuracy", "Median time", "First to act", "The best board acts first"}

    page = reader("bruno").page(shown["path"])

    assert page.missing([row for row in shown["rows"] if moved.isdisjoint(row)]) == []
    assert page.missing([[str(answers + 1), "Answers"]]) == []


def test_the_class_page_has_the_open_dispute_and_the_same_accuracy(instructor):
    dispute, *trainees = [row for row in SHOWN["class_page"]["rows"] if row[0] != "Bruno Kalns"]
    accuracy = [[*figures, of_one_rule_fewer(mastered)] for *figures, mastered in trainees]

    assert_lists(instructor, SHOWN["class_page"] | {"rows": [dispute]})
    assert_lists(instructor, SHOWN["class_page"] | {"path": "/classes/1/trainees/", "rows": accuracy})


def test_a_password_and_a_slip_still_sign_in(reader):
    stranger = reader()

    assert "Evening dealers" in stranger.post("/sign-in/", username="ilze", password=SHOWN["password"]).text
    stranger.post("/sign-out/")
    stranger.post(f"/slip/{TRAINEES['gita']['code']}/")
    assert stranger.download()["person"]["name"] == "Gita Vītola"


def test_a_removed_trainee_is_still_offered_a_way_back(instructor):
    assert instructor.page("/classes/1/people/").says("Edgars Zariņš")
    assert not instructor.page("/classes/1/gradebook/").says("Edgars Zariņš")


def test_the_running_class_reports_what_it_had_revealed(instructor):
    assert_lists(instructor, SHOWN["live_reports"][1])


def test_the_finished_class_reports_the_answers_that_count(instructor):
    shown, people = SHOWN["live_reports"][0], finished_class_rows()
    asked_twice, *others = (row for row in shown["rows"] if row[0][0].isdigit())
    assert asked_twice[-1] == "3 / 6 → 3 / 4"
    with_the_removed_guest = [*asked_twice[:-1], "4 / 7 → 3 / 4"]

    page = instructor.page(shown["path"])

    assert page.missing([[name, f"{right} / {answered}"] for name, right, answered, *_ in people]) == []
    assert [row[0] for row in page.missing([with_the_removed_guest, *others])] == [f"3. {UNGRADED}"]
    assert page.missing([[UNGRADED, "Not graded"]]) == []
