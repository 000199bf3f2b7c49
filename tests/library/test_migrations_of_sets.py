import pytest

from tests.migrated import tables_before

TITLE = "Sample set: fourth street"


@pytest.mark.parametrize(("version", "is_sample"), [(1, True), (2, False)])
def test_only_the_samples_own_unedited_set_is_marked(django_db_blocker, version, is_sample):
    with django_db_blocker.unblock(), tables_before("authoring", "0004_mark_the_sample_set") as (apps, migrate):
        users, sets = apps.get_model("accounts", "User").objects, apps.get_model("authoring", "DrillSet").objects
        real, sample = users.create(role="instructor"), users.create(role="instructor", is_sample=True)
        for owner, saves in ((real, 1), (sample, version), (sample, 1)):
            sets.create(owner=owner, title=TITLE, version=saves)

        migrate()

        marked = sets.raw("SELECT id, is_sample FROM authoring_drillset ORDER BY id")
        assert [bool(one.is_sample) for one in marked] == [False, is_sample, False]
