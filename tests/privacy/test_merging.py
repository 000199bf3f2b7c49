import pytest
from django.urls import reverse

from tests.certificates.marked import sat
from tests.courses.practicals.factories import PracticalResultFactory
from tests.factories import PASSWORD, AssignmentFactory, EnrolmentFactory
from tests.steps import answer_all, answer_next, reread, start
from tutor.accounts.models import User
from tutor.site.actions import remove_trainee
from tutor.sittings.models import record_of
from tutor.sittings.upkeep import replayed_record


@pytest.fixture
def rostered(school_class):
    return EnrolmentFactory(school_class=school_class, user__name="Anna Ozola", user__username=None, student_id="s-1")


@pytest.fixture
def by_code(school_class):
    return EnrolmentFactory(school_class=school_class, user__name="Ozola Anna", extra_time=25)


def merge_page(kept):
    return reverse("merge-trainees", args=[kept.school_class_id, kept.user_id])


def test_two_rows_of_one_person_become_one_with_all_the_work(client, client_for, teacher, rostered, by_code):
    phone, assignment = client_for(by_code.user), AssignmentFactory(school_class=rostered.school_class)
    answer_all(phone, start(phone, "assignment", assignment.pk))
    assert teacher.get(merge_page(rostered)).context["form"]["double"].initial == by_code.user_id

    teacher.post(merge_page(rostered), {"double": by_code.user_id, "sure": "on"})

    [line] = teacher.get(reverse("gradebook", args=[rostered.school_class_id])).context["rows"]
    kept = reread(rostered)
    assert (line.name, kept.student_id, kept.extra_time) == ("Anna Ozola", "s-1", 25)
    assert line.cells[0].mark.passed
    assert record_of(rostered.user) == replayed_record(rostered.user_id)
    assert record_of(rostered.user).overall.attempts == 4
    client.post(reverse("sign-in"), {"username": by_code.user.username, "password": PASSWORD})
    assert client.get("/").context["user"] == rostered.user


@pytest.mark.parametrize("who", ["in another class too", "only in another class", "themselves", "not confirmed"])
def test_nobody_else_s_trainee_is_merged_away(teacher, rostered, by_code, who):
    form = {
        "in another class too": lambda: {"double": EnrolmentFactory(user=by_code.user).user_id, "sure": "on"},
        "only in another class": lambda: {"double": EnrolmentFactory().user_id, "sure": "on"},
        "themselves": lambda: {"double": rostered.user_id, "sure": "on"},
        "not confirmed": lambda: {"double": by_code.user_id},
    }[who]()
    people = User.objects.count()

    assert teacher.post(merge_page(rostered), form).context["form"].errors
    assert User.objects.count() == people


def test_work_from_before_signing_in_can_be_found_again_after_leaving_its_page(client, trainee):
    attempt = answer_next(client, start(client, drill="bring-in"))
    client.post(reverse("sign-in"), {"username": trainee.username, "password": PASSWORD})

    assert all(reverse("merge") in client.get(reverse(page)).text for page in ("home", "me"))
    client.post(reverse("merge"), {"keep": ""})

    assert (reread(attempt).user, record_of(trainee).overall.attempts) == (trainee, 1)
    assert reverse("merge") not in client.get("/").text


@pytest.mark.parametrize("work", ["an assignment", "a practical test"])
def test_marks_in_a_class_that_removed_them_are_not_handed_to_someone_else(teacher, rostered, by_code, work):
    elsewhere = EnrolmentFactory(user=by_code.user)
    if work == "an assignment":
        mark = sat(by_code.user, AssignmentFactory(school_class=elsewhere.school_class))
    else:
        mark = PracticalResultFactory(assignment__school_class=elsewhere.school_class, user=by_code.user)
    remove_trainee(elsewhere)

    teacher.post(merge_page(rostered), {"double": by_code.user_id, "sure": "on"})

    assert reread(mark).user_id == by_code.user_id


@pytest.mark.parametrize("last_used", [0, 1])
def test_of_two_open_tries_at_an_exam_the_one_used_last_goes_on(client_for, teacher, rostered, by_code, last_used):
    exam = AssignmentFactory(school_class=rostered.school_class, as_exam=True, is_supervised=True, minutes=20)
    room = reverse("exam-room", args=[exam.school_class_id, exam.pk])
    code = teacher.post(room, {"exam_code": "give"}, follow=True).context["code"]
    phones = [client_for(place.user) for place in (rostered, by_code)]
    tries = [start(phone, "assignment", exam.pk, code=code) for phone in phones]
    for which in (1 - last_used, last_used):
        answer_next(phones[which], tries[which])

    told = teacher.post(merge_page(rostered), {"double": by_code.user_id, "sure": "on"}, follow=True)

    assert "Both had an open try" in told.text
    assert rostered.user.sittings.get(finished_at=None) == tries[last_used]
    assert reread(tries[1 - last_used]).right == 1
    phones[last_used].force_login(reread(rostered.user))
    assert answer_next(phones[last_used], tries[last_used]).right


def test_open_tries_at_different_work_both_stay_open(client_for, teacher, rostered, by_code):
    for place in (rostered, by_code):
        start(client_for(place.user), "assignment", AssignmentFactory(school_class=place.school_class).pk)

    teacher.post(merge_page(rostered), {"double": by_code.user_id, "sure": "on"})

    assert rostered.user.sittings.filter(finished_at=None).count() == 2


def test_a_sample_trainee_who_takes_a_real_person_s_work_is_no_longer_the_sample_s(teacher, rostered, by_code):
    User.objects.filter(pk=rostered.user_id).update(is_sample=True)

    teacher.post(merge_page(rostered), {"double": by_code.user_id, "sure": "on"})

    assert not reread(rostered.user).is_sample
