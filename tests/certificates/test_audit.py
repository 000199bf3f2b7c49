from django.urls import reverse

from tests.certificates.marked import certified, sat, sheets_of
from tests.factories import ClassFactory, EnrolmentFactory, InstructorFactory
from tests.steps import words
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
