"""Marks and certificates, without the answering."""

from io import BytesIO

from django.utils import timezone
from openpyxl import load_workbook

from tests.factories import EnrolmentFactory
from tutor.certificates.actions import issue
from tutor.courses.exams.actions import note_candidate
from tutor.sittings.models import Sitting


def sat(user, assignment, percent=90):
    sitting = Sitting.objects.create(
        user=user,
        assignment=assignment,
        school_class=assignment.school_class,
        kind=assignment.sitting_kind,
        title=assignment.title,
        stored_syllabus=assignment.school_class.stored_syllabus,
        finished_at=timezone.now(),
        right=percent,
        total=100,
        pass_mark=assignment.pass_mark,
        passed=percent >= assignment.pass_mark,
    )
    if assignment.is_supervised:
        note_candidate(sitting)
    return sitting


def certified(exam, user=None, **enrolment):
    school_class = exam.school_class
    user = user or EnrolmentFactory(school_class=school_class, **enrolment).user
    sat(user, exam)
    [certificate] = issue(school_class, [user.pk], school_class.instructors.first())
    return certificate


def sheets_of(response):
    """Each sheet's rows by their headings. No cell may be a formula."""
    sheets = {}
    for sheet in load_workbook(BytesIO(b"".join(response))):
        assert all(cell.data_type != "f" for row in sheet.rows for cell in row)
        headings, *rows = sheet.values
        sheets[sheet.title] = [dict(zip(headings, row, strict=True)) for row in rows]
    return sheets
