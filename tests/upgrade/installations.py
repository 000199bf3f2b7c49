"""The ways in which the release's school reaches today's code. Each gives a server that is not yet started."""

import shutil
import sys
from pathlib import Path

from tests.driving.server import Server
from tests.upgrade.shown import RELEASE, SHOWN

_BACK_THEN = (sys.executable, "-m", "tests.upgrade.back_then")
_CHECKOUT = str(Path(__file__).resolve().parents[2])


def with_the_old_database(folder):
    folder.mkdir()
    shutil.copy(RELEASE / "school.sqlite3", folder / "stud-tutor.sqlite3")
    (folder / "secret-key").write_text(SHOWN["secret_key"])
    return _server(folder)


def restored(folder, backup=RELEASE / "backup.zip", **environment):
    server = _server(folder, **environment)
    server.run("restore", str(backup))
    return server


def restored_after_the_upgrade(folder, **environment):
    backup = folder.with_name("after.zip")
    with with_the_old_database(folder.with_name("upgraded")) as upgraded:
        upgraded.run("backup", str(backup))
    return restored(folder, backup, **environment)


def _server(folder, **environment):
    return Server(folder, program=_BACK_THEN, PYTHONPATH=_CHECKOUT, STUD_TUTOR_TIME_ZONE="UTC", **environment)
