from random import Random

import pytest
from django.test import Client
from django.utils import timezone, translation

from tests.factories import ClassFactory, EnrolmentFactory, InstructorFactory
from tutor.drills import chance


@pytest.fixture(autouse=True)
def _english_in_utc():
    """A request leaves its language and time zone active in the thread."""
    yield
    translation.deactivate()
    timezone.deactivate()


@pytest.fixture(autouse=True)
def _same_deals_every_run(monkeypatch):
    """Views deal from an unseeded generator, so a failure could otherwise not be repeated."""
    monkeypatch.setattr(chance, "seeds", Random(0))


@pytest.fixture
def instructor(db):
    return InstructorFactory()


@pytest.fixture
def school_class(instructor):
    return ClassFactory(instructor=instructor)


@pytest.fixture
def trainee(school_class):
    return EnrolmentFactory(school_class=school_class).user


@pytest.fixture
def teacher(client_for, instructor):
    return client_for(instructor)


@pytest.fixture
def pupil(client_for, trainee):
    return client_for(trainee)


@pytest.fixture
def client_for(db):
    def signed_in(user):
        client = Client()
        client.force_login(user)
        return client

    return signed_in
