import csv
import io

import openpyxl
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import translation

from tests.factories import AssignmentFactory, EnrolmentFactory
from tests.steps import answer_all, answer_next, open_question, send, start, words
from tutor.library.models import DrillSet
from tutor.mastery.record import Record
from tutor.mastery.stored import write_record
from tutor.reports.class_status import trend_of
from tutor.school.roster import Person
from tutor.school.roster.importer import import_roster
from tutor.sittings.models import Progress, record_of


def test_the_class_page_says_who_is_idle_and_what_to_reteach_one_click_from_a_set(
    client_for, teacher, school_class, trainee
):
    idle = EnrolmentFactory(school_class=school_class).user
    sitting = start(pupil := client_for(trainee), misconception="burns-into-the-muck")
    for _ in range(3):
        attempt = open_question(pupil, sitting)
        send(pupil, attempt, given=attempt.question.read().traps["burns-into-the-muck"])

    page = teacher.get(reverse("class", args=[school_class.pk])).context["morning"]

    assert [person.id for person in page.idle] == [idle.pk]
    assert [(wrong.slug, count) for wrong, count in page.reteach] == [("burns-into-the-muck", 1)]
    assert {person.id: person.topics[:2] for person in page.trainees} == {
        trainee.pk: [(0, 3), (0, 0)],
        idle.pk: [(0, 0), (0, 0)],
    }
    teacher.post(reverse("reteach", args=[school_class.pk]), {"misconception": "burns-into-the-muck"})
    assert DrillSet.objects.ready().get().items[0].misconception == "burns-into-the-muck"


@pytest.mark.parametrize(
    ("recent", "is_slipping", "is_struggling"),
    [
        ("1" * 40, False, False),
        ("0000", False, False),
        ("01" * 5, False, False),
        ("1" * 36 + "0000", True, False),
        ("01" * 10, False, True),
        ("1" + "0" * 15 + "0001" * 5, False, False),
    ],
)
def test_slipping_is_a_fall_and_nobody_is_weak_on_a_few_answers_or_on_the_way_up(recent, is_slipping, is_struggling):
    trend = trend_of(Record(recent=[digit == "1" for digit in recent]))

    assert (trend.is_slipping, trend.is_struggling) == (is_slipping, is_struggling)


def test_today_names_a_few_and_leads_to_the_rest_where_each_figure_has_its_count(teacher, school_class, pupil):
    EnrolmentFactory.create_batch(9, school_class=school_class)
    sitting = start(pupil, misconception="burns-into-the-muck")
    attempt = open_question(pupil, sitting)
    send(pupil, attempt, given=attempt.question.read().traps["burns-into-the-muck"])

    today = teacher.get(reverse("class", args=[school_class.pk])).text
    everyone = teacher.get(reverse("class-trainees", args=[school_class.pk])).text
    away = teacher.get(reverse("class-trainees", args=[school_class.pk]), {"only": "idle"}).text

    assert (today.count("Never"), away.count("Never")) == (4, 9)
    assert "And 5 more" in today
    assert "of 1<" in everyone
    assert "heat-poor" not in everyone


@pytest.mark.exhaustive
@pytest.mark.parametrize("route", ["class", "class-trainees", "assignments", "gradebook", "people"])
def test_300_trainees_take_as_many_queries_as_30(client_for, teacher, school_class, trainee, route):
    answer_all(
        pupil := client_for(trainee), start(pupil, "assignment", AssignmentFactory(school_class=school_class).pk)
    )
    counts = []
    for size in (30, 300):
        import_roster(school_class, [Person(f"Trainee {number}") for number in range(size - 1)])
        rows = [
            Progress(user_id=one.user_id, stored_record=write_record(record_of(trainee)))
            for one in school_class.enrolments.all()
        ]
        Progress.objects.bulk_create(rows, ignore_conflicts=True)
        with CaptureQueriesContext(connection) as made:
            text = teacher.get(reverse(route, args=[school_class.pk])).text
        # The gradebook shows a page at a time.
        last_shown = "Trainee 1" if route == "gradebook" else f"Trainee {size - 2}"
        assert (f" {size}" if route in ("class", "assignments") else last_shown) in text
        counts.append(len(made))

    assert counts[0] == counts[1]


@pytest.mark.exhaustive
def test_results_are_given_by_authored_question(client_for, teacher, school_class):
    assignment = AssignmentFactory(school_class=school_class)
    for missed in (1, 2, 2, 2):
        pupil = client_for(EnrolmentFactory(school_class=school_class).user)
        answer_all(
            pupil,
            start(pupil, "assignment", assignment.pk),
            right=lambda attempt, missed=missed: attempt.number != missed,
        )

    questions = teacher.get(reverse("results", args=[school_class.pk, assignment.pk])).context["questions"]

    assert [(str(row.example), row.share, row.total) for row in questions[:2]] == [
        ("Tips", 0.25, 4),
        ("Scenario 1", 0.75, 4),
    ]


def test_an_instructor_does_not_see_a_shared_trainee_s_work_for_another_class(
    client_for, teacher, school_class, trainee
):
    other = EnrolmentFactory(user=trainee).school_class
    attempt = answer_next(
        pupil := client_for(trainee), start(pupil, "assignment", AssignmentFactory(school_class=other).pk)
    )

    assert teacher.get(reverse("attempt", args=[school_class.pk, attempt.pk])).status_code == 404


def test_the_gradebook_exports_with_names_kept_as_text(client_for, teacher, school_class):
    user = EnrolmentFactory(school_class=school_class, user__name="=1+1 Bērziņa", student_id="007").user
    assignment = AssignmentFactory(school_class=school_class)
    answer_all(
        pupil := client_for(user), start(pupil, "assignment", assignment.pk), right=lambda attempt: attempt.number != 1
    )

    def export(route, kind):
        return b"".join(teacher.get(reverse(route, args=[school_class.pk, kind])))

    rows = list(csv.reader(io.StringIO(export("export-gradebook", "csv").decode("utf-8-sig"))))
    name, _email, student_id, score, *_others = openpyxl.load_workbook(
        io.BytesIO(export("export-gradebook", "xlsx"))
    ).active[2]
    assert (rows[1][0], rows[1][3:5]) == ("'=1+1 Bērziņa", ["75", "Not passed"])
    assert (name.value, name.data_type, student_id.value, score.value) == ("=1+1 Bērziņa", "s", "007", 75)
    assert len(export("export-attempts", "csv").splitlines()) == 5


def exported(teacher, route, school_class):
    text = b"".join(teacher.get(reverse(route, args=[school_class.pk, "csv"]))).decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text), delimiter=";" if ";" in text.splitlines()[0] else ","))


def test_the_answers_export_names_the_work_and_has_the_unanswered_questions(teacher, pupil, school_class):
    exam = AssignmentFactory(school_class=school_class, as_exam=True, title="Final")
    for _ in range(2):
        answer_next(pupil, sitting := start(pupil, "assignment", exam.pk))
        pupil.post(reverse("hand-in", args=[sitting.pk]))

    headings, *rows = exported(teacher, "export-attempts", school_class)

    assert headings[:8] == ["Name", "Id", "When", "Drill", "Rule", "Right", "Milliseconds", "Misconception"]
    assert len(rows) == 8
    assert rows[0][8:14] == ["Final", "1", "1", "Scenario 1", "Right", "The bring-in"]
    assert (rows[5][2], rows[5][5], rows[5][8:13]) == ("", "0", ["Final", "2", "2", "Tips", "No answer"])
    results = teacher.get(reverse("results", args=[school_class.pk, exam.pk]))
    assert "Tips Question 2 · No answer: 2 0% (2)" in words(results)


def test_the_answers_export_is_in_one_language_to_its_last_row(teacher, pupil, school_class):
    answer_next(pupil, start(pupil, drill="bring-in"), right=False)
    teacher.cookies["django_language"] = "lv"
    response = teacher.get(reverse("export-attempts", args=[school_class.pk, "csv"]))

    with translation.override("en"):
        assert "Nepareizi" in b"".join(response).decode()


def test_the_gradebook_s_export_dates_each_mark_and_tells_begun_work_from_untouched(teacher, pupil, school_class):
    done, begun, _untouched = (AssignmentFactory(school_class=school_class) for _ in range(3))
    finished = answer_all(pupil, start(pupil, "assignment", done.pk)).finished_at
    start(pupil, "assignment", begun.pk)

    _headings, row = exported(teacher, "export-gradebook", school_class)

    assert row[3:12] == ["100", "Passed", "", "Under way", "", "Not done", f"{finished:%Y-%m-%d %H:%M}", "", ""]
