"""One server for many tests, since starting one costs more than most of them do."""

import signal
import sqlite3
from contextlib import closing

from tests.driving.server import SEEDED, Server
from tests.migrated import migrated_folder

_DATABASE = "stud-tutor.sqlite3"


class SharedServer:
    def __init__(self, tmp_path_factory):
        self._folders, self._server = tmp_path_factory, None

    def as_new(self):
        """The server, with the records and the coming deals that it had just after its first start."""
        if self._is_reusable():
            _copy(self._first_records, self._server.folder / _DATABASE)
        else:
            self._replace()
        self._server.process.send_signal(signal.SIGUSR1)
        return self._server

    def stop(self):
        if self._server:
            self._server.kill()

    def _is_reusable(self):
        """A restart prints another first-start link, and a fault in the log would fail every later test."""
        return self._server and self._first_process.poll() is None and "Traceback" not in self._server.output

    def _replace(self):
        self.stop()
        self._server, folder = None, migrated_folder(self._folders.mktemp("shared") / "data")
        server = Server(folder, program=SEEDED)
        server.start()
        self._server, self._first_process = server, server.process
        self._first_records = folder.with_name("first.sqlite3")
        _copy(folder / _DATABASE, self._first_records)


def _copy(source, target):
    """Through SQLite, so that the server's open connections see the change."""
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target, timeout=30)) as new:
        old.backup(new)
