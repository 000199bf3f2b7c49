import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from tutor.accounts.models import User
from tutor.school import actions
from tutor.school.models import SchoolClass

FIRST = [("accounts", "0001_initial"), ("school", "0001_initial")]


def migrate(targets=None):
    executor = MigrationExecutor(connection)
    targets = targets or executor.loader.graph.leaf_nodes()
    executor.migrate(targets)
    return executor.loader.project_state(targets).apps


@pytest.fixture
def first_release(transactional_db):
    yield migrate(FIRST)
    migrate()


def test_people_of_the_first_release_are_sorted_and_the_removed_can_come_back(first_release):
    users, classes = (first_release.get_model(name).objects for name in ("accounts.User", "school.SchoolClass"))
    zane, eriks, abele = (users.create(name=name, role="trainee") for name in ("Zane", "Ēriks", "Ābele"))
    users.create(username="dace")
    old = classes.create(name="Spring")
    old.enrolments.create(user=zane, student_id="007", extra_time=25)
    old.enrolments.create(user=abele)
    old.removed.add(eriks)

    migrate()
    school_class = SchoolClass.objects.get()
    actions.let_back_in(school_class.removals.get())

    assert list(map(str, User.objects.order_by("sort_name"))) == ["Ābele", "dace", "Ēriks", "Zane"]
    assert list(school_class.enrolments.values_list("user__name", "student_id", "extra_time")) == [
        ("Ābele", "", 0),
        ("Ēriks", "", 0),
        ("Zane", "007", 25),
    ]
