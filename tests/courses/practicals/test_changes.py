"""What happens to a mark after it is given."""

import json

from django.urls import reverse

from tests.courses.practicals.factories import PracticalResultFactory
from tests.courses.practicals.phone import EXPOSES_NO_CARD, begin, examine, url, verdicts
from tests.factories import AssignmentFactory, EnrolmentFactory
from tests.steps import answer_all, reread, start, words
from tutor.courses.marks import class_marks
from tutor.privacy.erasure import erase
from tutor.privacy.merge import merge_trainees


def logged(trainee):
    return list(
        trainee.mark_changes.values_list("reason", "score_before", "passed_before", "score_after", "passed_after")
    )


def test_a_correction_is_logged_and_shows_beside_the_mark(teacher, pupil, practical, trainee, instructor):
    result = examine(teacher, practical, trainee, faults=[EXPOSES_NO_CARD])
    teacher.post(url("correct-practical", result), verdicts() | {"why": "Wrong row"})

    assert logged(trainee) == [("edited", 23 / 24, False, 1, True)]
    for page in (
        teacher.get(reverse("gradebook", args=[practical.school_class_id])),
        teacher.get(result.address),
        pupil.get(reverse("my-practical", args=[practical.pk])),
    ):
        assert f"{instructor} · The result was edited. 95% Not passed → 100% Passed Wrong row" in words(page)


def test_a_correction_needs_a_reason_and_a_change(teacher, practical, trainee):
    result = PracticalResultFactory(assignment=practical, user=trainee, right=90)

    assert "required" in words(teacher.post(url("correct-practical", result), {"mark": 50}))
    assert "Nothing was changed." in words(teacher.post(url("correct-practical", result), {"mark": 90, "why": "?"}))
    assert (reread(result).right, logged(trainee)) == (90, [])


def test_a_removed_result_stays_in_the_log(teacher, practical, trainee):
    result = PracticalResultFactory(assignment=practical, user=trainee, right=40)
    teacher.post(url("correct-practical", result), {"annul": "", "mark": 40})
    assert practical.practical_results.exists()
    teacher.post(url("correct-practical", result), {"annul": "", "why": "It was her sister's"})

    assert not practical.practical_results.exists()
    assert logged(trainee) == [("edited", 0.4, False, None, None)]


def test_another_try_is_logged(teacher, practical, trainee):
    for mark in (40, 85):
        teacher.post(url("enter-mark", practical, trainee.pk), {"mark": mark})

    assert logged(trainee) == [("tried-again", 0.4, False, 0.85, True)]


def test_a_new_pass_mark_is_logged_and_a_new_checklist_alters_no_try(teacher, practical, trainee):
    finished = examine(teacher, practical, trainee, faults=[1, 2, 4, 5, 6, 7])
    under_way = begin(teacher, practical, EnrolmentFactory(school_class=practical.school_class).user)
    teacher.post(url("edit-practical", practical), {"title": "Renamed", "pass_mark": 75, "checklist": "Smiles *"})

    assert logged(trainee) == [("pass-mark", 0.75, False, 0.75, True)]
    assert reread(finished).sheet.judged == finished.sheet.judged
    assert len(reread(under_way).sheet.points) == 24
    assert [point.text for point in begin(teacher, practical, trainee).sheet.points] == ["Smiles"]


def test_new_weights_are_logged_where_they_move_a_final_mark(teacher, pupil, school_class, practical, trainee):
    answer_all(pupil, start(pupil, "assignment", AssignmentFactory(school_class=school_class).pk))
    PracticalResultFactory(assignment=practical, user=trainee, right=50)
    absent = EnrolmentFactory(school_class=school_class).user
    for share in (101, 20):
        teacher.post(reverse("weights", args=[school_class.pk]), {"practice_share": share})

    assert (logged(trainee), logged(absent)) == ([("weights", 0.7, None, 0.9, None)], [])
    assert "70% → 90%" in words(teacher.get(reverse("gradebook", args=[school_class.pk])))


def test_an_erased_account_leaves_its_mark_without_a_name_or_notes(teacher, practical, trainee):
    examine(teacher, practical, trainee, faults=[EXPOSES_NO_CARD], note="Anna rushes", **{"note-3": "Anna's sleeve"})
    begin(teacher, practical, trainee)
    erase(trainee)

    [theirs] = class_marks(practical.school_class).trainees
    assert (str(theirs.enrolment.user), theirs.marks[0].result) == ("Deleted account", "Not passed")
    assert "Anna" not in json.dumps(practical.practical_results.get().entries)


def test_merging_brings_the_double_s_results_along(school_class, practical, trainee, instructor):
    double = EnrolmentFactory(school_class=school_class)
    result = PracticalResultFactory(assignment=practical, user=double.user)
    merge_trainees(trainee.enrolments.get(), double, instructor)

    assert reread(result).user == trainee


def test_a_trainee_s_download_has_their_finished_tries(teacher, pupil, practical, trainee):
    examine(teacher, practical, trainee, faults=[1], **{"note-1": "No spread"})
    begin(teacher, practical, trainee)

    [result] = json.loads(b"".join(pupil.get(reverse("my-data"))))["practical_results"]
    assert (result["title"], result["right"], result["total"]) == ("First table", 23, 24)
    assert result["points"][0] == {
        "part": "The deck",
        "text": "Checks a new deck",
        "starred": False,
        "verdict": "fault",
        "note": "No spread",
    }
