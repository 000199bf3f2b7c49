import asyncio
import os
from importlib.util import find_spec
from itertools import count
from urllib.parse import urlsplit

import pytest
from django.conf import settings
from django.db import connection

from tests.driving.server import Server
from tests.migrated import migrated_folder
from tests.operations.postgres import Postgres, find_pg_ctl
from tests.operations.tools import require
from tutor.site import secret_key


@pytest.fixture
def run():
    """Runs a coroutine. Streams stay open between calls, where the test may use the database."""
    with asyncio.Runner() as runner:
        yield runner.run


@pytest.fixture
def new_installation(tmp_path):
    """Makes a server with a data folder of its own, not yet started."""
    servers, numbers = [], count()

    def make(*options, **environment):
        servers.append(Server(tmp_path / f"data-{next(numbers)}", *options, **environment))
        return servers[-1]

    yield make
    for server in servers:
        if hasattr(server, "process"):
            server.kill()


@pytest.fixture
def serve(transactional_db, new_installation):
    """Starts a real server on the test's own database, whichever kind that is."""

    def start(*options, **environment):
        server = new_installation(*options, STUD_TUTOR_SECRET_KEY=str(settings.SECRET_KEY), **environment)
        name = connection.settings_dict["NAME"]
        if connection.vendor == "sqlite":
            server.folder.mkdir()
            (server.folder / "stud-tutor.sqlite3").symlink_to(name)
        else:
            server.environment["DATABASE_URL"] = urlsplit(os.environ["DATABASE_URL"])._replace(path=name).geturl()
        server.start()
        return server

    return start


@pytest.fixture(scope="session")
def postgres():
    """A cluster that a test may stop, apart from any that DATABASE_URL names."""
    require(find_pg_ctl(), "PostgreSQL")
    require(find_spec("psycopg"), "psycopg")
    with Postgres() as cluster:
        yield cluster


@pytest.fixture(scope="session")
def idle_server(tmp_path_factory):
    """A real server for tests that store nothing."""
    with Server(migrated_folder(tmp_path_factory.mktemp("idle") / "data")) as server:
        yield server


@pytest.fixture
def own_settings(transactional_db, settings, tmp_path):
    """For `serve` in this process, which changes them."""
    settings.LAN, settings.LAN_HOST, settings.LAN_URL = False, "0.0.0.0", ""
    settings.ALLOWED_HOSTS, settings.DATA_FOLDER = ["testserver", "localhost"], tmp_path
    secret_key.replace(tmp_path, str(settings.SECRET_KEY))
    return settings
