import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from tests.certificates.marked import certified, sat, sheets_of
from tests.factories import AssignmentFactory, ClassFactory, EnrolmentFactory, InstructorFactory
from tests.steps import begun_earlier, words
from tutor.courses.actions import begin_assignment
from tutor.courses.changes.marks import give_another_try
from tutor.courses.changes.requirements import name_what_must_be_passed
from tutor.courses.practicals.actions import create_test
from tutor.courses.practicals.tries import enter_mark
from tutor.privacy.merge import merge_trainees
from tutor.site.actions import remove_trainee


def test_it_has_every_try_even_of_someone_who_was_removed_and_text_stays_text(teacher, instructor, school_class, exam):
    certificate = certified(exam, user__name="=1+1", student_id="007")
    failed = EnrolmentFactory(school_class=school_class, user__name="Failed")
    sat(failed.user, exam, 8)
    give_another_try(exam, failed.user, instructor, "=SUM(A1)")
    sat(failed.user, exam, 29)
    remove_trainee(failed)

    sheets = sheets_of(teacher.get(reverse("audit-class", args=[school_class.pk])))

    [line], [issued] = sheets["Log"], sheets["Certificates"]
    assert {row["Name"]: row["Status"] for row in sheets["People"]} == {
        "=1+1": "In the class",
        "Failed": "No longer in the class",
    }
    assert [
        (row["Try"], row["Mark (%)"], row["Result"], row["Kind"], row["Lines of the log"])
        for row in sheets["Results"]
        if row["Name"] == "Failed"
    ] == [(n, mark, "Not passed", "Supervised exam", str(line["Line"])) for n, mark in ((1, 8), (2, 29))]
    assert (line["Changed by"], line["Why"], line["Mark before (%)"]) == (instructor.name, "=SUM(A1)", 8)
    assert (issued["Serial number"], issued["Staff id"], issued["Status"]) == (certificate.serial, "007", "Valid")


def test_a_merge_cannot_hand_over_a_pass_unseen(teacher, instructor, school_class, exam):
    kept = EnrolmentFactory(school_class=school_class, user__name="Failed")
    sat(kept.user, exam, 8)
    certificate = certified(exam, user__name="Passed")

    merge_trainees(kept, certificate.user.enrolments.get(), instructor)

    sheets = sheets_of(teacher.get(reverse("audit-class", args=[school_class.pk])))
    assert [(row["Mark before (%)"], row["Mark after (%)"]) for row in sheets["Log"]] == [(8, 90)]
    assert [row["Sat under the name"] for row in sheets["Results"]] == ["Failed", "Passed"]
    assert [(row["Name"], row["Person number"]) for row in sheets["Certificates"]] == [("Passed", kept.user_id)]


def test_only_the_first_instructor_exports_the_whole_school(client_for, teacher, trainee):
    other = EnrolmentFactory(school_class=ClassFactory()).user

    def names(client):
        sheets = sheets_of(client.get(reverse("audit"), headers={"Accept-Language": "lv"}))
        return {row["Vārds"] for row in next(iter(sheets.values()))}

    assert names(teacher) == {trainee.name}
    assert names(client_for(InstructorFactory(is_founder=True))) == {trainee.name, other.name}


def test_a_high_mark_that_failed_says_why(teacher, instructor, trainee, school_class, exam):
    test = create_test(school_class, "At the table")
    name_what_must_be_passed(school_class, [test])
    enter_mark(test, trainee, instructor, 96)
    test.practical_results.update(starred_faults=1, passed=False)
    why = "A fault on a starred point fails the test, whatever the mark."

    [row] = sheets_of(teacher.get(reverse("audit-class", args=[school_class.pk])))["Results"]

    assert (row["Finished early by"], row["Why not passed"]) == (None, why)
    gradebook = teacher.get(reverse("export-gradebook", args=[school_class.pk, "csv"])).getvalue().decode()
    assert f"At the table: {why}" in gradebook
    assert "Not passed Starred fault" in words(teacher.get(reverse("gradebook", args=[school_class.pk])))
    assert f"At the table (96%. {why})" in teacher.get(reverse("certificates", args=[school_class.pk])).text


@pytest.mark.exhaustive
def test_the_whole_school_takes_the_same_queries_for_3_classes_and_for_30(teacher, instructor):
    def add_class(number):
        school_class = ClassFactory(name=f"Class {number}")
        school_class.instructors.set([instructor])
        enrolment = EnrolmentFactory(school_class=school_class, user__name=f"Trainee {number}")
        enter_mark(create_test(school_class, title="Felt"), enrolment.user, instructor, 90)
        exam = AssignmentFactory(school_class=school_class, title="Paper", as_exam=True, is_supervised=True)
        name_what_must_be_passed(school_class, [exam], school="Riga Dealer School")
        sat(enrolment.user, exam, 8)
        give_another_try(exam, enrolment.user, instructor)
        certified(exam, enrolment.user)

    def export():
        with CaptureQueriesContext(connection) as queries:
            sheets = sheets_of(teacher.get(reverse("audit")))
        return sheets, len(queries)

    for number in range(3):
        add_class(number)
    _sheets, for_3 = export()
    for number in range(3, 30):
        add_class(number)
    sheets, for_30 = export()

    assert for_30 == for_3
    assert [(row["Class"], row["Name"], row["Work"], row["Try"]) for row in sheets["Results"]] == [
        (f"Class {number}", f"Trainee {number}", *work)
        for number in range(30)
        for work in [("Paper", 1), ("Paper", 2), ("Felt", 1)]
    ]
    for sheet in ("People", "Certificates", "Log"):
        assert {(row["Class"], row["Name"]) for row in sheets[sheet]} == {
            (f"Class {number}", f"Trainee {number}") for number in range(30)
        }


def test_a_try_whose_time_has_run_out_is_listed_and_one_under_way_is_not(teacher, school_class):
    timed = AssignmentFactory(school_class=school_class, minutes=10)
    late, busy = (EnrolmentFactory(school_class=school_class).user for _ in range(2))
    begun_earlier(begin_assignment(timed, late), minutes=11)
    begin_assignment(timed, busy)

    results = sheets_of(teacher.get(reverse("audit")))["Results"]

    assert [(row["Name"], row["Mark (%)"], row["Result"]) for row in results] == [(late.name, 0, "Not passed")]
