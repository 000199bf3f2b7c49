import pytest

from tests.classroom.room import Room


@pytest.fixture
def open_room(client_for, instructor, school_class):
    return lambda **form: Room(client_for(instructor), school_class, client_for, **form)
