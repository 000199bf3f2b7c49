import gc
import shutil
from random import Random

import pytest
from django.db import connection
from django.test import Client
from django.utils import timezone, translation

from tests.factories import ClassFactory, EnrolmentFactory, InstructorFactory
from tests.migrated import migrated_database
from tutor.drills import chance

# With the default of 700, the collector spends much of a run going over modules and cached hands.
gc.set_threshold(50_000)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Marks the tests that are worth repeating on PostgreSQL, before -m chooses among them."""
    for item in items:
        if item.get_closest_marker("django_db") or {"db", "transactional_db"} & set(item.fixturenames):
            item.add_marker("database")


@pytest.fixture(scope="session")
def django_db_keepdb(django_db_modify_db_settings):
    """On SQLite, Django finds a migrated database in the run's own folder, and keeps it."""
    if connection.vendor != "sqlite":
        return False
    shutil.copy(migrated_database(), connection.settings_dict["TEST"]["NAME"])
    return True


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
