from functools import cache

import pytest

from tests.operations.conftest import postgres  # noqa: F401
from tests.operations.tools import wait_until
from tests.upgrade import installations
from tests.upgrade.reading import Reader
from tests.upgrade.shown import TRAINEES

WAYS = {
    "database upgraded": (installations.with_the_old_database, "SQLite"),
    "backup restored on SQLite": (installations.restored, "SQLite"),
    "backup restored on PostgreSQL": (installations.restored, "PostgreSQL"),
    "later backup restored on SQLite": (installations.restored_after_the_upgrade, "SQLite"),
    "later backup restored on PostgreSQL": (installations.restored_after_the_upgrade, "PostgreSQL"),
}
FIRST, *OTHERS = WAYS


@pytest.fixture(scope="module", params=[FIRST, *(pytest.param(way, marks=pytest.mark.exhaustive) for way in OTHERS)])
def school(request, tmp_path_factory):
    """The release's school, served by today's code."""
    install, database = WAYS[request.param]
    where = {"DATABASE_URL": request.getfixturevalue("postgres").new_database()} if database == "PostgreSQL" else {}
    with install(tmp_path_factory.mktemp("school") / "data", **where) as server:
        _wait_for_overdue_work(server, "cilda")
        _wait_for_overdue_work(server, "bruno")
        yield server
        assert "Traceback" not in server.output


@pytest.fixture(scope="module")
def reader(school):
    return cache(lambda name=None: Reader(school, name))


@pytest.fixture
def instructor(reader):
    return reader("ilze")


def _wait_for_overdue_work(server, name):
    """The release closed it when a page noticed it. Now the server does, in the background."""
    trainee = Reader(server, name)
    wait_until(lambda: _finished(trainee.download()) == _finished(TRAINEES[name]["download"]))


def _finished(download):
    return {one["id"] for one in download["sittings"] if one["finished_at"] and one["kind"] != "live"}
