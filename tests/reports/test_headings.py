"""No export has two columns of one name."""

import csv
from datetime import timedelta
from io import BytesIO, StringIO

import pytest
from django.urls import reverse
from django.utils import timezone
from openpyxl import load_workbook

from tests.certificates.marked import sat
from tests.courses.practicals.factories import PracticalResultFactory
from tests.factories import AssignmentFactory


def marks_by_heading(teacher, school_class):
    response = teacher.get(reverse("export-gradebook", args=[school_class.pk, "csv"]))
    [row] = csv.DictReader(StringIO(b"".join(response).decode("utf-8-sig")))
    return {heading: cell for heading, cell in row.items() if heading.endswith("(%)")}


def test_the_older_of_two_namesakes_keeps_its_heading_whichever_is_due_first(teacher, school_class, trainee):
    for title, days, percent in [("Side pots", 5, 10), ("Side pots", 1, 20), ("Side pots (2)", 3, 30)]:
        due_at = timezone.now() + timedelta(days)
        sat(trainee, AssignmentFactory(school_class=school_class, title=title, due_at=due_at), percent)

    marks = marks_by_heading(teacher, school_class)

    assert (marks["Side pots (%)"], marks["Side pots (3) (%)"], marks["Side pots (2) (%)"]) == ("10", "20", "30")


def test_a_title_does_not_take_the_heading_of_a_total(teacher, school_class, trainee):
    sat(trainee, AssignmentFactory(school_class=school_class, title="Theory"), 40)
    sat(trainee, AssignmentFactory(school_class=school_class), 80)

    marks = marks_by_heading(teacher, school_class)

    assert (marks["Theory (2) (%)"], marks["Theory (%)"]) == ("40", "60")


@pytest.mark.parametrize("language", ["en", "lv"])
def test_every_sheet_has_distinct_headings(teacher, school_class, trainee, language):
    for title in ("Side pots", "side pots", "Final mark", "Teorija"):
        AssignmentFactory(school_class=school_class, title=title)
    PracticalResultFactory(assignment__school_class=school_class, assignment__title="Side pots", user=trainee)
    exports = [reverse(route, args=[school_class.pk, "xlsx"]) for route in ("export-gradebook", "export-attempts")]

    for address in [*exports, reverse("audit-class", args=[school_class.pk])]:
        for sheet in load_workbook(BytesIO(b"".join(teacher.get(address, headers={"Accept-Language": language})))):
            headings = [heading.casefold() for heading in next(sheet.values)]

            assert sorted(headings) == sorted(set(headings))
