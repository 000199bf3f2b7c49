"""A trainee may rename their account. The school's records keep the name by which it knows them."""

import pytest
from django.urls import reverse

from tests.certificates.marked import certified, sat, sheets_of
from tests.factories import ClassFactory
from tests.steps import reread, words
from tutor.accounts.actions import create_visitor
from tutor.certificates.models import KeptName
from tutor.courses.changes.marks import give_another_try
from tutor.privacy.erasure import erase
from tutor.school.actions import join_class
from tutor.school.roster import Person
from tutor.school.roster.importer import import_roster
from tutor.site.actions import let_back_in, remove_trainee


@pytest.fixture(params=["from the roster", "by the code", "by joining another class"])
def renamed(request, school_class, client_for):
    if request.param == "by the code":
        join_class(school_class, create_visitor(), "Carl Doe")
    else:
        import_roster(school_class, [Person("Carl Doe", "", "")])
    user = school_class.enrolments.get().user
    if request.param == "by joining another class":
        join_class(ClassFactory(), user, "Mickey Mouse")
    else:
        client_for(user).post(reverse("account"), {"name": "Mickey Mouse"})
    assert reread(user).name == "Mickey Mouse"
    return reread(user)


def test_one_who_fails_and_deletes_their_account_leaves_the_listed_name(teacher, exam, renamed):
    sat(renamed, exam, 8)
    erase(renamed)

    sheets = sheets_of(teacher.get(reverse("audit-class", args=[exam.school_class_id])))
    assert KeptName.objects.get().name == "Carl Doe"
    assert [(row["Name"], row["Sat under the name"]) for row in sheets["Results"]] == [("Carl Doe", "Carl Doe")]
    assert list(renamed.enrolments.values_list("listed_name", flat=True)) == [""]


def test_a_pass_cannot_be_made_over_to_another_name(teacher, school_class, exam, renamed):
    remove_trainee(school_class.enrolments.get())
    let_back_in(school_class.removals.get())
    sat(renamed, exam)

    assert "Mickey" not in teacher.get(reverse("certificates", args=[school_class.pk])).text
    assert certified(exam, renamed).name == "Carl Doe"


def test_the_log_and_the_auditor_have_the_listed_name(teacher, instructor, school_class, exam, renamed):
    give_another_try(exam, renamed, instructor)
    remove_trainee(school_class.enrolments.get())

    log = words(teacher.get(reverse("mark-log", args=[school_class.pk])))
    sheets = sheets_of(teacher.get(reverse("audit-class", args=[school_class.pk])))

    assert "Carl Doe · Final exam" in log
    assert "Mickey" not in f"{log}{sheets}"


def test_only_an_instructor_s_change_of_the_name_changes_both(teacher, school_class, renamed):
    def names_after_saving(name):
        form = {"do": "save", "name": name, "extra_time": 25}
        teacher.post(reverse("trainee", args=[school_class.pk, renamed.pk]), form)
        return school_class.enrolments.values_list("listed_name", "user__name").get()

    assert names_after_saving("Carl Doe") == ("Carl Doe", "Mickey Mouse")
    assert names_after_saving("Carl Mouse") == ("Carl Mouse", "Carl Mouse")
