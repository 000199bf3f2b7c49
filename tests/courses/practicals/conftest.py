import pytest

from tests.courses.practicals.factories import PracticalTestFactory


@pytest.fixture
def practical(school_class):
    return PracticalTestFactory(school_class=school_class, title="First table")
