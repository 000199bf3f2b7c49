import pytest
from django.contrib.auth import get_user
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from tests.factories import EnrolmentFactory, InstructorFactory
from tests.school.forms import form_on
from tutor.accounts.models import Role, User
from tutor.school import actions
from tutor.school.names import distinct_names, likely_doubles
from tutor.school.roster import Person, RosterError
from tutor.school.roster.importer import import_roster
from tutor.site.actions import remove_trainee


@pytest.fixture
def teacher(client_for, instructor):
    return client_for(instructor)


@pytest.fixture
def door(school_class):
    return reverse("join-class", args=[school_class.code])


@pytest.mark.parametrize("typed", ["Līga Kalniņa", "liga  KALNINA", "Kalniņa, Līga", "Līga Marija Kalniņa"])
def test_a_rostered_trainee_who_uses_the_class_code_is_pointed_to_their_slip(client, school_class, door, typed):
    import_roster(school_class, [Person("Līga Kalniņa")])
    rostered = school_class.enrolments.get().user

    page = client.post(door, {"name": typed})

    assert "the personal code on your slip" in page.text
    assert rostered.written_code not in page.text
    assert not get_user(client).is_authenticated
    assert school_class.enrolments.count() == 1


def test_a_namesake_joins_as_someone_new_and_the_instructor_is_told(client, teacher, school_class, door):
    import_roster(school_class, [Person("Līga Kalniņa", id="007")])
    rostered = school_class.enrolments.get().user

    client.post(door, form_on(client.post(door, {"name": "Līga Kalniņa"}), "name") | {"namesake": ""})

    assert get_user(client) == school_class.enrolments.exclude(user=rostered).get().user
    assert "same person as Līga Kalniņa (007)" in teacher.get(reverse("people", args=[school_class.pk])).text


def test_a_stranger_who_sends_the_form_again_before_the_reply_joins_once(school_class, door):
    first, second = Client(enforce_csrf_checks=True), Client(enforce_csrf_checks=True)
    form = form_on(first.get(door), "name") | {"name": "Jānis"}
    second.cookies["csrftoken"] = first.cookies["csrftoken"].value

    first.post(door, form)
    page = second.post(door, form, follow=True)

    assert get_user(second) == User.objects.get(role=Role.TRAINEE)
    assert get_user(second).written_code in page.text


def test_namesakes_differ_on_their_slips_and_in_the_list(teacher, school_class):
    people = [Person("Anna Ozola", id="007"), Person("Anna Ozola", "a@example.lv", "")]
    import_roster(school_class, [*people, Person("Anna Ozola"), Person("Bob Jones", id="9")])
    third = school_class.enrolments.order_by("pk")[2].user_id

    names = list(distinct_names(school_class).values())

    assert names == ["Anna Ozola (007)", "Anna Ozola (a@example.lv)", f"Anna Ozola (#{third})", "Bob Jones"]
    for route in ("slips", "people"):
        page = teacher.get(reverse(route, args=[school_class.pk])).text
        assert all(name in page for name in names)


def test_namesakes_with_different_ids_are_not_taken_for_one_person(school_class):
    import_roster(school_class, [Person("Anna Ozola", id="1"), Person("Anna Ozola", id="2"), Person("Anna")])

    assert likely_doubles(school_class.places()) == {}


@pytest.mark.parametrize("route", ["people", "slips"])
def test_lists_are_in_alphabetical_order_and_cost_no_query_a_person(teacher, school_class, route):
    url, counts = reverse(route, args=[school_class.pk]), []
    for names in (["Zane"], ["Ēriks", "Čakste", "Ābele"]):
        import_roster(school_class, [Person(name) for name in names])
        with CaptureQueriesContext(connection) as queries:
            page = teacher.get(url).text
        counts.append(len(queries))

    assert page.index("Ābele") < page.index("Čakste") < page.index("Ēriks") < page.index("Zane")
    assert counts[0] == counts[1]


def test_a_removed_trainee_stays_out_until_let_back_in_with_their_id_and_time(teacher, client_for, school_class, door):
    before = EnrolmentFactory(school_class=school_class, student_id="007", extra_time=50)
    user = before.user
    teacher.post(reverse("trainee", args=[school_class.pk, user.pk]), {"do": "remove"})

    assert client_for(user).post(door, {"name": "Another name", "namesake": ""}).status_code == 403
    assert "already knows someone" in Client().post(door, {"name": user.name}).text
    assert import_roster(school_class, [Person(user.name, id="007")]) == 0
    assert "stays out" in teacher.post(reverse("roster", args=[school_class.pk]), {"text": user.name}).text
    assert not user.enrolments.exists()

    for _ in range(2):
        teacher.post(reverse("people", args=[school_class.pk]), {"bring_back": user.pk})
    assert user.enrolments.get().details == before.details
    assert not user.removals.exists()


def test_a_full_class_takes_nobody_back(teacher, school_class, trainee, monkeypatch):
    remove_trainee(trainee.enrolments.get())
    monkeypatch.setattr(actions, "MAX_TRAINEES", 0)

    page = teacher.post(reverse("people", args=[school_class.pk]), {"bring_back": trainee.pk}, follow=True)

    assert "holds at most" in page.text
    assert trainee.removals.exists()


def test_extra_time_is_saved_only_if_the_live_classes_hear_of_it(teacher, school_class, trainee, monkeypatch):
    def fail(_school_class):
        raise LookupError

    url = reverse("trainee", args=[school_class.pk, trainee.pk])
    teacher.post(url, {"do": "save", "name": "Anna", "extra_time": 0})
    monkeypatch.setattr("tutor.site.actions.redraw_rooms", fail)
    with pytest.raises(LookupError):
        teacher.post(url, {"do": "save", "name": "Anna", "extra_time": 50})

    assert trainee.enrolments.values_list("user__name", "extra_time").get() == ("Anna", 0)


def test_an_archived_class_takes_no_roster(teacher, school_class):
    school_class.archived = True
    school_class.save()

    assert "takes no new trainees" in teacher.get(reverse("roster", args=[school_class.pk]), follow=True).text
    with pytest.raises(RosterError, match="archived"):
        import_roster(school_class, [Person("Anna Ozola")])


def test_instructors_who_remove_each_other_leave_one(school_class, instructor):
    school_class.instructors.add(colleague := InstructorFactory())

    actions.remove_instructor(school_class, colleague, by=instructor)
    actions.remove_instructor(school_class, instructor, by=colleague)

    assert school_class.instructors.get() == instructor
