from datetime import UTC, datetime

import pytest

from tests.school.test_migrations import migrate
from tutor.courses.marks import class_marks
from tutor.courses.requirements import must_be_passed
from tutor.school.models import SchoolClass
from tutor.sittings.models import MarkChange

WHEN = datetime(2026, 5, 4, 12, tzinfo=UTC)


@pytest.mark.exhaustive
def test_practical_tests_become_assignments_with_their_marks_their_log_and_their_certificate(transactional_db):
    old = migrate([("courses", "0011_lock_unfinished_exams")])
    spring, autumn = (old.get_model("school.SchoolClass").objects.create(name=name) for name in ("Spring", "Autumn"))
    anna = old.get_model("accounts.User").objects.create(name="Anna")
    spring.enrolments.create(user=anna)
    exam = spring.assignments.create(title="Exam")
    spring.assignments.create(title="Lesson", lesson="antes")
    spring.assignments.create(title="Set", stored_items=[{"kind": "recipe"}], as_exam=True)
    spring.assignments.create(title="Shift", shift_level="solo")
    spring.assignments.create(title="Again", is_recertification=True)
    terms = {"pass_mark": 70, "due_at": WHEN, "withdrawn": True, "players": 4, "game": "FR", "hand_seed": 7}
    felt = old.get_model("assessment.PracticalTest").objects.create(
        pk=exam.pk, school_class=spring, title="Felt", **terms
    )
    felt.results.create(user=anna, finished_at=WHEN, right=75, total=100, pass_mark=70, passed=True)
    award = old.get_model("certificates.Award").objects.create(school_class=spring, course="Stud", continues=autumn)
    award.assignments.add(exam)
    award.tests.add(felt)
    for school_class, reason, subject in (
        (spring, "edited", f"practicaltest:{felt.pk}"),
        (spring, "another-try", f"assignment:{exam.pk}"),
        (spring, "replanned", f"schoolclass:{spring.pk}"),
        (spring, "another-try", "assignment:999999"),
        (autumn, "another-try", f"assignment:{exam.pk}"),
    ):
        school_class.mark_changes.create(user=anna, reason=reason, subject=subject)

    migrate()

    spring = SchoolClass.objects.get(name="Spring")
    marks = class_marks(spring)
    [theirs], felt = marks.trainees, marks.assignments[-1]
    assert [one.kind for one in marks.assignments] == ["exam", "lesson", "set", "shift", "recertification", "practical"]
    assert ({name: getattr(felt, name) for name in terms}, len(felt.points)) == (terms, 24)
    assert (theirs.marks[-1].score, theirs.marks[-1].result) == (0.75, "Passed")
    assert [one.title for one in must_be_passed(spring)] == ["Exam", "Felt"]
    assert (spring.requirements.course, spring.requirements.continues.name) == ("Stud", "Autumn")
    assert list(MarkChange.objects.values_list("assignment__title", flat=True)) == ["Felt", "Exam", None, None, None]
    assert [line.reason for line in theirs.final.changes] == ["replanned"]
