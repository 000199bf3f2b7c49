"""The two routes by which a release's school reaches today's code. Each gives a server that is not yet started."""

import shutil
from pathlib import Path

from tests.driving.server import Server

_CHECKOUT = str(Path(__file__).resolve().parents[2])


def with_the_old_database(release, folder):
    folder.mkdir()
    shutil.copy(release.database, folder / "stud-tutor.sqlite3")
    (folder / "secret-key").write_text(release.shown["secret_key"])
    return _server(release, folder)


def restored(release, folder, database_url):
    server = _server(release, folder, DATABASE_URL=database_url)
    server.run("restore", str(release.backup))
    return server


def _server(release, folder, **environment):
    clock = {"DJANGO_SETTINGS_MODULE": "tests.upgrade.back_then", "BACK_THEN": release.shown["at"]}
    return Server(folder, PYTHONPATH=_CHECKOUT, STUD_TUTOR_TIME_ZONE="UTC", **clock, **environment)
