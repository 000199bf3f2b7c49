import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from tutor.accounts.models import User
from tutor.courses.models import Assignment
from tutor.drills.syllabus import Syllabus
from tutor.school.models import SchoolClass
from tutor.school.table import my_table
from tutor.site.actions import let_back_in
from tutor.stud.games.razz import RAZZ
from tutor.ui.limits import SHIPPED, limit_id

FIRST = [("accounts", "0001_initial"), ("school", "0001_initial")]

pytestmark = pytest.mark.exhaustive


def migrate(targets=None):
    executor = MigrationExecutor(connection)
    targets = targets or executor.loader.graph.leaf_nodes()
    executor.migrate(targets)
    # Other apps may have stayed where they were.
    loader = MigrationExecutor(connection).loader
    return loader.project_state(list(loader.applied_migrations)).apps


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
    for zone in ("", "Europe/Riga", "America/Los_Angeles"):
        old.instructors.add(users.create(name="Teacher", role="instructor", time_zone=zone))

    migrate()
    school_class = SchoolClass.objects.get()
    let_back_in(school_class.removals.get())

    assert list(map(str, User.objects.exclude(role="instructor").order_by("sort_name"))) == [
        "Ābele",
        "dace",
        "Ēriks",
        "Zane",
    ]
    assert list(school_class.enrolments.values_list("user__name", "student_id", "extra_time")) == [
        ("Ābele", "", 0),
        ("Ēriks", "", 0),
        ("Zane", "007", 25),
    ]
    assert school_class.time_zone == "Europe/Riga"


def test_a_picked_game_limit_and_rake_become_one_table(transactional_db):
    before = migrate([("accounts", "0009_idempotency_key")])
    users, both = before.get_model("accounts.User").objects, {"games": ["F7S", "FR"], "house": "tda"}
    for stakes in SHIPPED:
        users.create(name=limit_id(stakes), limit=limit_id(stakes), raked=True)
    users.create(name="any limit", raked=True)
    users.create(name="two games", syllabus=both, game="FR")
    users.create(name="a third game", syllabus=both, game="F7S/8")

    migrate()

    tables = {user.name: my_table(user) for user in User.objects.all()}
    assert [tables[limit_id(stakes)].stakes for stakes in SHIPPED] == [(stakes.raked(),) for stakes in SHIPPED]
    assert tables["any limit"].stakes == tuple(stakes.raked() for stakes in Syllabus.stakes)
    assert tables["two games"] == Syllabus.from_stored(both)
    assert len(tables["a third game"].games) == 3
    assert not User.objects.exclude(game="", limit="").exists()


def test_people_and_assignments_from_before_keep_their_table_and_their_totals(transactional_db):
    before = migrate([("accounts", "0004_receipt_proof"), ("courses", "0002_drop_submissions")])
    before.get_model("accounts.User").objects.create(name="Zane", game="FR")
    spring = before.get_model("school.SchoolClass").objects.create(name="Spring")
    before.get_model("courses.Assignment").objects.create(school_class=spring, title="Exam")

    migrate()

    assert my_table(User.objects.get()) == Syllabus(games=(RAZZ,))
    assert not User.objects.get().hides_totals
    assert Assignment.objects.get().terms.allows_totals
