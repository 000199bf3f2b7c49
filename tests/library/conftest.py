import pytest

from tests.factories import DrillSetFactory


@pytest.fixture
def author(client_for, instructor):
    return client_for(instructor)


@pytest.fixture
def drill_set(instructor):
    return DrillSetFactory(owner=instructor)
