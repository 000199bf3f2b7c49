"""In a class a person has one name, the listed one, whatever they call their account."""

from io import BytesIO
from itertools import product

import pytest
from django.urls import URLResolver, get_resolver, reverse
from django.utils import timezone
from openpyxl import load_workbook

from tests.courses.practicals.factories import PracticalResultFactory
from tests.factories import AssignmentFactory, EnrolmentFactory
from tests.steps import answer_all, start, words
from tutor.accounts.actions import replace_code
from tutor.certificates.actions import issue
from tutor.classroom import controls, rooms, votes
from tutor.courses.actions import begin_assignment
from tutor.courses.changes.requirements import name_what_must_be_passed
from tutor.courses.models import Dispute
from tutor.courses.practicals.tries import begin_try
from tutor.drills.planned import Planned
from tutor.school.names import distinct_names, listed_order
from tutor.school.versions import current_version
from tutor.site.actions import remove_trainee, save_trainee
from tutor.sittings.log import Cause, Marked, Reason, log_sitting

LISTED, CHOSEN = "Anna Ozola", "Zed the Rude"
# Pages without a class in their address that show its people all the same.
OTHER_ROUTES = {"slip", "verify", "expiry-board", "audit", "phone"}
MUST_NAME_HER = {
    *(
        "people",
        "slips",
        "slip",
        "gradebook",
        "export-gradebook",
        "export-attempts",
        "mark-log",
        "audit",
        "audit-class",
    ),
    *("exam-room", "results", "disputes", "projector", "participants", "live-report", "live-export", "practical"),
}


@pytest.fixture
def anna(school_class):
    place = EnrolmentFactory(school_class=school_class, user__name=LISTED)
    replace_code(place.user)
    return place


def rename(client, user, name=CHOSEN):
    client.post(reverse("account"), {"name": name, "username": user.username})
    user.refresh_from_db()
    assert user.name == name


def live_class_led_by(user, school_class, question):
    live = rooms.start_live(school_class, "Friday", [Planned(question)])
    type(live).objects.filter(pk=live.pk).update(shows_scores=True)
    rooms.join(live, user)
    controls.press(live.pk, "next", "0")
    live.refresh_from_db()
    asked = live.current_round()
    votes.vote(live.participants.get(), user, asked.pk, asked.question, asked.question.keys[0], timezone.now())
    controls.press(live.pk, "reveal", str(live.step))
    return live


@pytest.fixture
def arguments(anna, school_class, instructor, client_for):
    """A class that has every kind of record of her, as the values for each argument of an address."""
    user, phone = anna.user, client_for(anna.user)
    homework = AssignmentFactory(school_class=school_class)
    sitting = answer_all(phone, start(phone, "assignment", homework.pk))
    attempt = sitting.attempts.get(number=1)
    Dispute.objects.create(attempt=attempt, school_class=school_class, text="It is wrong.")
    log_sitting(Cause(Reason.VOID, instructor), sitting, Marked(0.5), Marked(1))
    name_what_must_be_passed(school_class, [homework], school="The school")
    [certificate] = issue(school_class, [user.pk], instructor)
    result = PracticalResultFactory(assignment__school_class=school_class, user=user)
    live = live_class_led_by(user, school_class, attempt.question.read())
    rename(phone, user)
    exam = AssignmentFactory(school_class=school_class, as_exam=True, is_supervised=True, minutes=20)
    begin_assignment(exam, user, browser="her phone")
    return {
        "class_id": [school_class.pk],
        "user_id": [user.pk],
        "assignment_id": [homework.pk, exam.pk],
        "sitting_id": [sitting.pk],
        "attempt_id": [attempt.pk],
        "test_id": [result.assignment_id],
        "result_id": [result.pk, begin_try(result.assignment, user, instructor).pk],
        "certificate_id": [certificate.pk],
        "live_id": [live.pk],
        "token": [certificate.token, live.token],
        "code": [user.code],
        "kind": ["csv", "xlsx"],
        "number": [current_version(school_class).number],
        "rule_id": ["bet.cap"],
    }


def class_routes(patterns):
    for one in patterns:
        if isinstance(one, URLResolver):
            yield from class_routes(one.url_patterns)
        elif one.name in OTHER_ROUTES or {"class_id", "live_id", "certificate_id"} & one.pattern.converters.keys():
            yield one.name, list(one.pattern.converters)


def all_that_it_says(response):
    content = b"".join(response)
    if "spreadsheetml" in response.get("Content-Type", ""):
        return str([list(sheet.values) for sheet in load_workbook(BytesIO(content))])
    return content.decode()


def every_page(client, arguments):
    for route, names in class_routes(get_resolver().url_patterns):
        for values in product(*(arguments[name] for name in names)):
            yield route, all_that_it_says(client.get(reverse(route, args=values)))


def test_no_page_or_export_of_the_class_shows_the_name_that_she_chose(teacher, arguments):
    pages = list(every_page(teacher, arguments))

    assert [route for route, text in pages if CHOSEN in text] == []
    assert MUST_NAME_HER - {route for route, text in pages if LISTED in text} == set()


@pytest.mark.exhaustive
def test_nor_does_any_once_she_is_removed(teacher, anna, arguments):
    remove_trainee(anna)

    pages = list(every_page(teacher, arguments))

    assert [route for route, text in pages if CHOSEN in text] == []
    assert {"people", "mark-log", "audit", "live-report"} <= {route for route, text in pages if LISTED in text}


def test_what_the_instructor_is_told_has_the_listed_name(teacher, client_for, anna, school_class):
    homework, ids = AssignmentFactory(school_class=school_class, tries=1), [school_class.pk, anna.user_id]
    phone = client_for(anna.user)
    answer_all(phone, start(phone, "assignment", homework.pk))
    rename(phone, anna.user)

    for address, form, told in [
        (reverse("another-try", args=[school_class.pk, homework.pk, anna.user_id]), {}, "has another try"),
        (reverse("trainee", args=ids), {"do": "remove"}, "is no longer in the class"),
        (reverse("people", args=ids[:1]), {"bring_back": anna.user_id}, "is back in the class"),
    ]:
        assert f"{LISTED} {told}" in words(teacher.post(address, form, follow=True))


def test_lists_follow_the_listed_name_and_its_correction(client_for, anna, school_class):
    berta = EnrolmentFactory(school_class=school_class, user__name="Berta Kalna")
    homework = AssignmentFactory(school_class=school_class)
    for place in (berta, anna):
        begin_assignment(homework, place.user)
    rename(client_for(anna.user), anna.user)

    def orders():
        return [
            [one.user_id for one in rows]
            for rows in (school_class.places(), homework.sittings.order_by(listed_order()))
        ]

    assert orders() == [[anna.user_id, berta.user_id]] * 2
    save_trainee(anna, "Česlava Ozola", "", 0)
    assert orders() == [[berta.user_id, anna.user_id]] * 2


def test_taking_a_classmates_name_makes_no_namesake_and_no_double(teacher, client_for, anna, school_class):
    berta = EnrolmentFactory(school_class=school_class, user__name="Berta Kalna")

    rename(client_for(berta.user), berta.user, LISTED)

    assert distinct_names(school_class) == {anna.user_id: LISTED, berta.user_id: "Berta Kalna"}
    assert not any(line.double for line in teacher.get(reverse("people", args=[school_class.pk])).context["members"])


def test_namesakes_are_not_told_apart_by_a_username_that_they_chose(anna, school_class):
    other = EnrolmentFactory(school_class=school_class, user__name=LISTED, user__username="rude")

    assert distinct_names(school_class)[other.user_id] == f"{LISTED} (#{other.user_id})"


def test_joining_a_second_class_under_another_name_leaves_the_first_alone(client_for, anna, school_class):
    second = EnrolmentFactory().school_class

    client_for(anna.user).post(reverse("join-class", args=[second.code]), {"name": CHOSEN})

    assert [distinct_names(one)[anna.user_id] for one in (school_class, second)] == [LISTED, CHOSEN]
