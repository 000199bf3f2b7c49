"""Each release's folder has a `release` fixture, on which these build."""

from functools import cache

import pytest

from tests.operations.conftest import postgres  # noqa: F401
from tests.upgrade import installations
from tests.upgrade.reading import Reader

UPGRADED, RESTORED = "database upgraded on SQLite", "backup restored on PostgreSQL"


@pytest.fixture(scope="module", params=[UPGRADED, pytest.param(RESTORED, marks=pytest.mark.exhaustive)])
def school(request, release, tmp_path_factory):
    """The release's school, served by today's code."""
    folder = tmp_path_factory.mktemp("school") / "data"
    if request.param == UPGRADED:
        server = installations.with_the_old_database(release, folder)
    else:
        server = installations.restored(release, folder, request.getfixturevalue("postgres").new_database())
    with server:
        yield server
        assert "Traceback" not in server.output


@pytest.fixture(scope="module")
def reader(release, school):
    """Gives someone whose browser is still signed in from before the upgrade."""
    return cache(lambda name: Reader(school, release.shown["sessions"][name]))


@pytest.fixture
def instructor(reader):
    return reader("ilze")
