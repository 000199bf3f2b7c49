import pytest
from django.urls import reverse

from tests.factories import AssignmentFactory, EnrolmentFactory
from tests.steps import answer_all, reread, start, words


def test_a_name_that_is_cleared_is_gone_from_the_account_and_stays_on_the_class_list(pupil, trainee):
    listed = trainee.name

    pupil.post(reverse("account"), {"name": "", "username": trainee.username})

    assert reread(trainee).name == ""
    assert listed not in pupil.get(reverse("account")).text
    assert trainee.enrolments.get().name_on_record == listed


def test_a_trainee_with_only_a_code_and_no_name_is_not_called_a_visitor(client_for, school_class):
    user = EnrolmentFactory(school_class=school_class, user__username=None, user__password="!").user

    page = client_for(user).post(reverse("account"), {"name": ""}, follow=True)

    assert f'href="{reverse("account")}">Trainee</a>' in page.text


@pytest.mark.parametrize("has_marks", [False, True])
def test_deleting_an_account_says_so_and_nothing_else(pupil, trainee, school_class, has_marks):
    if has_marks:
        answer_all(pupil, start(pupil, "assignment", AssignmentFactory(school_class=school_class).pk))
    pupil.post(reverse("account"), {"name": "Anna", "username": trainee.username})

    response = pupil.post(reverse("delete-account"), {"sure": ""})

    assert not response.cookies["messages"]["max-age"]
    assert [str(message) for message in pupil.get(response.url).context["messages"]] == ["Your account is deleted."]
    assert "is deleted" not in words(pupil.get(response.url))
