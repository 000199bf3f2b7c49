import pytest

from tests.operations.tools import wait_until
from tests.upgrade.releases import FIRST


@pytest.fixture(scope="module")
def release():
    return FIRST


@pytest.fixture(scope="module")
def reader(reader):
    """The release closed overdue work when a page noticed it. Now the server does, in the background."""
    trainees = FIRST.shown["trainees"]
    wait_until(
        lambda: all(
            _finished(reader(name).download()) == _finished(trainees[name]["download"]) for name in ("cilda", "bruno")
        )
    )
    return reader


def _finished(download):
    return {one["id"] for one in download["sittings"] if one["finished_at"] and one["kind"] != "live"}
