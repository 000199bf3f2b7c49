"""Every key, answer and mark is as it was in the release, but for the differences that a test names."""

from copy import deepcopy
from datetime import datetime, timedelta

import pytest

from tests.upgrade.comparing import figures_in, old_columns, old_fields
from tests.upgrade.reading import Reader
from tests.upgrade.release_38a73d0.differences import (
    UNGRADED,
    VISITORS_GAMES,
    finished_class_rows,
    of_one_rule_fewer,
    progress_of,
    with_explicit_antes,
)
from tests.upgrade.releases import FIRST

pytestmark = pytest.mark.exhaustive

SHOWN, EXPORTS = FIRST.shown, FIRST.shown["exports"]
# Dāvis is in an exam, which now closes his other pages. `test_going_on.py` reads his records once it is over.
TRAINEES = {name: shown for name, shown in SHOWN["trainees"].items() if name != "davis"}
RUNNING_CLASS = "The bring-in"
LOST_VOTE_ROUND = 6
UNDATED_EXAM = "/classes/1/assignments/4/"


@pytest.fixture(scope="module")
def reader(reader):
    """The keys of an exam that never closes now wait until they are released, which is a step of the upgrade."""
    withheld = len(reader("anna").download()["attempts"])
    reader("ilze").post(f"{UNDATED_EXAM}keys/")
    assert len(reader("anna").download()["attempts"]) > withheld
    return reader


def exported(instructor, path):
    return old_columns(instructor.export(path), EXPORTS[path][0])


def assert_same_figures(reader, shown):
    page = reader.page(shown["path"])

    assert page.missing(figures_in(shown["rows"])) == [], page.text


def test_the_gradebook_is_the_same_but_tells_work_under_way_from_work_not_done(instructor):
    headings, *rows = (list(row) for row in EXPORTS["/classes/1/gradebook.csv"])
    under_way = {"Čilda Ābele": "Homework: result", "Dāvis Liepa": "Final exam: result"}
    for row in rows:
        if row[0] in under_way:
            row[headings.index(under_way[row[0]])] = "Under way"

    assert exported(instructor, "/classes/1/gradebook.csv") == sorted(rows)


def test_the_answers_are_the_same_but_gain_a_lost_vote_and_unanswered_questions(instructor):
    rows = exported(instructor, "/classes/1/attempts.csv")
    for row in EXPORTS["/classes/1/attempts.csv"][1:]:
        assert row in rows
        rows.remove(row)

    answered = [(name, drill, right) for name, _id, when, drill, _rule, right, *_ in rows if when]
    assert answered == [("Bruno Kalns", "first-to-act", "1")]


def test_the_running_class_exports_the_same(instructor):
    assert exported(instructor, "/console/2/report.csv") == sorted(EXPORTS["/console/2/report.csv"][1:])


def test_the_finished_class_exports_the_answers_that_count(instructor):
    assert exported(instructor, "/console/1/report.csv") == sorted(finished_class_rows())


@pytest.mark.parametrize("name", TRAINEES)
def test_a_personal_download_has_all_its_old_fields(reader, name):
    shown, now = deepcopy(TRAINEES[name]["download"]), reader(name).download()
    for before, after in zip(shown["sittings"], now["sittings"], strict=True):
        if before["kind"] == "live" and before["title"] == RUNNING_CLASS:
            # The release called a live sitting finished from its start.
            before["finished_at"] = None
        if before["kind"] == "speed":
            # A time limit now runs from the stored start, which the release stamped a moment after setting the limit.
            moved = datetime.fromisoformat(after["finished_at"]) - datetime.fromisoformat(before["finished_at"])
            assert abs(moved) < timedelta(seconds=1)
            before["finished_at"] = after["finished_at"]
    for question in (attempt["stored_question"] for attempt in shown["attempts"]):
        question["hand"] = with_explicit_antes(question["hand"])
    if name == "visitor":
        shown["person"]["syllabus"]["games"] = VISITORS_GAMES
    if name == "bruno":
        [live] = [one["id"] for one in shown["sittings"] if one["title"] == "Live quiz"]
        [lost] = [one for one in now["attempts"] if (one["sitting_id"], one["number"]) == (live, LOST_VOTE_ROUND)]
        now["attempts"].remove(lost)

    for part, content in shown.items():
        assert old_fields(now[part], content) == content, part


def test_the_stored_set_exports_the_same_file(instructor):
    assert instructor.get("/sets/1/export/").content == FIRST.set_file.read_bytes()


def test_the_set_file_is_imported_whole(instructor):
    content = FIRST.set_file.read_bytes()
    titles = [row[0].partition(". ")[2] for row in SHOWN["set"]["rows"] if row[0][0].isdigit()]

    imported = instructor.post("/sets/", files={"file": ("set.toml", content)}, **{"import": ""}).url.path

    assert imported not in ("/sets/", SHOWN["set"]["path"])
    assert instructor.page(imported).says(*titles)
    assert instructor.get(f"{imported}export/").content == content


def test_every_answer_still_opens(instructor):
    for shown in SHOWN["answers"]:
        assert instructor.get(shown["path"]).url.path == shown["path"]


def test_every_result_has_the_same_figures(reader, instructor):
    for shown in SHOWN["results"]:
        assert_same_figures(instructor, shown)
    for name, theirs in TRAINEES.items():
        for shown in theirs["results"]:
            assert_same_figures(reader(name), shown)


def test_unfinished_work_opens_at_an_unanswered_question(reader):
    for name, shown in TRAINEES.items():
        answered = {f"/practice/{one['sitting_id']}/{one['number']}/" for one in shown["download"]["attempts"]}
        for question in shown["open_questions"]:
            opened = reader(name).get(question["path"]).url.path
            assert opened not in {question["path"], *answered}
            assert opened.startswith(question["path"])


def test_disputes_keep_their_words(reader):
    for name, shown in TRAINEES.items():
        for page, dispute in zip(shown["disputes"], shown["download"]["disputes"], strict=True):
            assert reader(name).page(page["path"]).says(*filter(None, (dispute["text"], dispute["reply"])))


@pytest.mark.parametrize("name", [name for name in TRAINEES if name != "bruno"])
def test_progress_and_mastery_are_as_they_were(reader, name):
    assert_same_figures(reader(name), progress_of(name))


def test_a_vote_that_was_lost_by_removing_and_letting_back_in_starts_to_count(reader):
    """Bruno's right vote on who acts first was in the release's live report, but not in his progress."""
    shown = progress_of("bruno")
    [answers] = [int(row[0]) for row in shown["rows"] if row[-1] == "Answers"]
    moved = {"Answers", "Accuracy", "Median time", "First to act", "The best board acts first"}

    page = reader("bruno").page(shown["path"])

    assert page.missing(figures_in(row for row in shown["rows"] if moved.isdisjoint(row))) == []
    assert page.missing([[str(answers + 1), "Answers"]]) == []


def test_the_class_page_has_the_open_dispute_and_the_same_accuracy(instructor):
    dispute, *trainees = [row for row in SHOWN["class_page"]["rows"] if row[0] != "Bruno Kalns"]
    accuracy = [[*figures, of_one_rule_fewer(mastered)] for *figures, mastered in trainees]

    assert instructor.page("/classes/1/").missing([dispute]) == []
    assert instructor.page("/classes/1/trainees/").missing(accuracy) == []


def test_a_password_and_a_slip_still_sign_in(school):
    stranger = Reader(school)

    assert "Evening dealers" in stranger.post("/sign-in/", username="ilze", password=SHOWN["password"]).text
    stranger.post("/sign-out/")
    stranger.post(f"/slip/{TRAINEES['gita']['code']}/")
    assert stranger.download()["person"]["name"] == "Gita Vītola"


def test_a_removed_trainee_is_still_offered_a_way_back(instructor):
    assert instructor.page("/classes/1/people/").says("Edgars Zariņš")
    assert not instructor.page("/classes/1/gradebook/").says("Edgars Zariņš")


def test_the_running_class_reports_what_it_had_revealed(instructor):
    assert_same_figures(instructor, SHOWN["live_reports"][1])


def test_the_finished_class_reports_the_answers_that_count(instructor):
    shown, people = SHOWN["live_reports"][0], finished_class_rows()
    asked_twice, *others = (row for row in shown["rows"] if row[0][0].isdigit())
    assert asked_twice[-1] == "3 / 6 → 3 / 4"
    with_the_removed_guest = [*asked_twice[:-1], "4 / 7 → 3 / 4"]

    page = instructor.page(shown["path"])

    assert page.missing([[name, f"{right} / {answered}"] for name, right, answered, *_ in people]) == []
    assert page.missing(figures_in([with_the_removed_guest, *others])) == figures_in(
        row for row in others if UNGRADED in row[0]
    )
