"""Exports, personal downloads and set files hold what they did in the release. New columns and fields may follow."""

from copy import deepcopy
from datetime import datetime, timedelta

import pytest

from tests.upgrade.differences import finished_class_rows
from tests.upgrade.shown import RELEASE, SHOWN, TRAINEES

EXPORTS = SHOWN["exports"]
RUNNING_CLASS = "The bring-in"
LOST_VOTE_ROUND = 6


def old_columns(instructor, path):
    """Rows are sorted, since names now come in the order of the Latvian alphabet."""
    headings = EXPORTS[path][0]
    rows = [row[: len(headings)] for row in instructor.export(path)]
    assert rows[0] == headings
    return sorted(rows[1:])


def old_fields(now, shown):
    """Leaves out, at any depth, the fields that the release did not have."""
    if isinstance(now, dict) and isinstance(shown, dict):
        return {name: old_fields(now[name], value) for name, value in shown.items() if name in now}
    if isinstance(now, list) and isinstance(shown, list) and len(now) == len(shown):
        return [old_fields(*pair) for pair in zip(now, shown, strict=True)]
    return now


def test_the_gradebook_is_the_same_but_tells_work_under_way_from_work_not_done(instructor):
    headings, *rows = (list(row) for row in EXPORTS["/classes/1/gradebook.csv"])
    under_way = {"Čilda Ābele": "Homework: result", "Dāvis Liepa": "Final exam: result"}
    for row in rows:
        if row[0] in under_way:
            row[headings.index(under_way[row[0]])] = "Under way"

    assert old_columns(instructor, "/classes/1/gradebook.csv") == sorted(rows)


def test_the_answers_are_the_same_but_gain_a_lost_vote_and_unanswered_questions(instructor):
    rows = old_columns(instructor, "/classes/1/attempts.csv")
    for row in EXPORTS["/classes/1/attempts.csv"][1:]:
        assert row in rows
        rows.remove(row)

    answered = [(name, drill, right) for name, _id, when, drill, _rule, right, *_ in rows if when]
    assert answered == [("Bruno Kalns", "first-to-act", "1")]


def test_the_running_class_exports_the_same(instructor):
    assert old_columns(instructor, "/console/2/report.csv") == sorted(EXPORTS["/console/2/report.csv"][1:])


def test_the_finished_class_exports_the_answers_that_count(instructor):
    assert old_columns(instructor, "/console/1/report.csv") == sorted(finished_class_rows())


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
    if name == "bruno":
        [live] = [one["id"] for one in shown["sittings"] if one["title"] == "Live quiz"]
        [lost] = [one for one in now["attempts"] if (one["sitting_id"], one["number"]) == (live, LOST_VOTE_ROUND)]
        now["attempts"].remove(lost)

    for part, content in shown.items():
        assert old_fields(now[part], content) == content, part


def test_the_stored_set_exports_the_same_file(instructor):
    assert instructor.get("/sets/1/export/").content == (RELEASE / "set.toml").read_bytes()


def test_the_set_file_is_imported_whole(instructor):
    content = (RELEASE / "set.toml").read_bytes()
    titles = [row[0].partition(". ")[2] for row in SHOWN["set"]["rows"] if row[0][0].isdigit()]

    imported = instructor.post("/sets/", files={"file": ("set.toml", content)}, **{"import": ""}).url.path

    assert imported not in ("/sets/", SHOWN["set"]["path"])
    assert instructor.page(imported).says(*titles)
    assert instructor.get(f"{imported}export/").content == content
