from itertools import count
from random import Random

import pytest
from django.test import Client
from django.utils import timezone, translation

from tests.factories import ClassFactory, EnrolmentFactory, InstructorFactory


@pytest.fixture(autouse=True)
def _english_in_utc():
    """A request leaves its language and time zone active in the thread."""
    yield
    translation.deactivate()
    timezone.deactivate()


@pytest.fixture(autouse=True)
def _same_deals_every_run(monkeypatch):
    """Views deal from an unseeded generator, so a failure could otherwise not be repeated."""
    seed, seeds = Random.seed, count()
    monkeypatch.setattr(
        Random, "seed", lambda rng, a=None, version=2: seed(rng, next(seeds) if a is None else a, version)
    )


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
def client_for(db):
    def signed_in(user):
        client = Client()
        client.force_login(user)
        return client

    return signed_in
