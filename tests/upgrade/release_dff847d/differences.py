"""What the release gave out, changed where today's product means to differ."""

import re
from copy import deepcopy

from pytest import approx

from tests.upgrade.releases import SECOND

RENAMED_COLUMNS = {"has_strayed": "had_needless_gesture", "twists": "incidents", "has_sat_supervised": "has_sat_exam"}
# Anna's theory is again the mean of her quiz and her final exam, without her recertification.
_ANNAS_THEORY = (1 + 47 / 48) / 2
_HANDS_IN_THREE_MINUTES = 2
# These two had renamed their accounts.
_LISTED_NAMES = {"Queen of Spades": "Gita Vītola", "Ieva Mēness": "Ieva Saule"}


def expected_tables(tables):
    for drill_set in tables["authoring.DrillSet"].values():
        del drill_set["version"]
    for user in tables["accounts.User"].values():
        # A rake is now part of the limits in their syllabus. Nobody here had picked one.
        assert not user.pop("raked")
    tables["box.Shift"][SECOND.shown["under_way"]["shift"]]["least_hands"] = _HANDS_IN_THREE_MINUTES
    # Bruno's certificate was revoked, so he is no longer to be recertified.
    del tables["certificates.Renewal"][2], tables["courses.Assignment_trainees"][2]
    for sitting in tables["practice.Sitting"].values():
        sitting |= _columns_for(sitting.pop("source"))
        # No void was waiting for its new mark, so none became a task.
        del sitting["awaits_marking"], sitting["voided_by_id"], sitting["void_note"]
    _gather_graded_work(tables)
    tables["courses.ExamCode"], tables["courses.ExamDevice"] = tables.pop("courses.Door"), tables.pop("courses.Desk")
    for device in tables["courses.ExamDevice"].values():
        device["browser"] = device.pop("device")
    for name in ("Candidate", "Retention"):
        tables[f"courses.{name}"] = tables.pop(f"certificates.{name}")
    return tables


def _gather_graded_work(tables):
    """Practical tests follow the assignments in their table, and all that referred to either refers to that."""
    assignments = tables["courses.Assignment"]
    new_ids = {f"assignment:{pk}": pk for pk in assignments}
    for pk, test in tables.pop("assessment.PracticalTest").items():
        new_ids[f"practicaltest:{pk}"] = new_id = max(assignments) + 1
        assignments[new_id] = test | {"id": new_id, "kind": "practical"}
    for result in tables["assessment.PracticalResult"].values():
        result["assignment_id"] = new_ids[f"practicaltest:{result.pop('test_id')}"]
    for line in tables["practice.MarkChange"].values():
        line["assignment_id"] = new_ids.get(line.pop("subject"))
    required = {row["assignment_id"] for row in tables.pop("certificates.Award_assignments").values()}
    for row in tables.pop("certificates.Award_tests").values():
        required.add(new_ids[f"practicaltest:{row['practicaltest_id']}"])
    for pk, assignment in assignments.items():
        assignment["is_required"] = pk in required
    tables["courses.Requirements"] = tables.pop("certificates.Award")


def _columns_for(source):
    subjects = [f"{name}:{source[name]}" for name in ("drill", "rule", "misconception") if name in source]
    return {"stored_syllabus": source.get("syllabus", {}), "subject": "".join(subjects)}


def expected_download(name):
    download = deepcopy(SECOND.shown["trainees"][name]["download"])
    [final] = download["final_marks"]
    match name:
        case "anna":
            final |= {"theory": approx(_ANNAS_THEORY), "final": approx(0.4 * _ANNAS_THEORY + 0.6)}
        case "bruno" | "davis":
            # It no longer waits for their recertification.
            final["is_complete"] = True
        case "gita":
            download["shifts"][-1]["least_hands"] = _HANDS_IN_THREE_MINUTES
    return download


def expected_gradebook(path):
    headings, *rows = deepcopy(SECOND.shown["exports"][path])
    for row in rows:
        if row[0] == "Anna Ozola":
            row[headings.index("Theory (%)")] = str(int(100 * _ANNAS_THEORY))
        row[0] = _LISTED_NAMES.get(row[0], row[0])
        if row[0] == "Bruno Kalns":
            row[headings.index("Recertification: result")] = ""
    return headings, sorted(rows)


def without_numbers(headings):
    """Of two columns that had one heading, the later now has a number."""
    return [re.sub(r" \(\d+\)", "", heading) for heading in headings]
