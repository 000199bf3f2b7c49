import pytest

from tests.upgrade.releases import SECOND


@pytest.fixture(scope="module")
def release():
    return SECOND
