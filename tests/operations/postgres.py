"""A throwaway PostgreSQL on loopback. `python -m tests.operations.postgres COMMAND...` gives a command one."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.driving.server import free_port


def find_pg_ctl():
    """Debian keeps the server's programs off the PATH."""
    return shutil.which("pg_ctl") or max(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"), default=None)


class Postgres:
    def __enter__(self):
        self.folder, self.port, self._made = Path(tempfile.mkdtemp(prefix="stud-tutor-pg-")), free_port(), 0
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self.folder, self._user)
        self._pg_ctl("init", "-o", "--username=stud --auth=trust --encoding=UTF8 --no-locale --no-sync")
        self.start()
        return self

    def __exit__(self, *error):
        self._pg_ctl("stop", "--mode=immediate", check=False)
        shutil.rmtree(self.folder)

    def url(self, name="postgres"):
        return f"postgres://stud:never-in-a-log@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        import psycopg

        self._made += 1
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE school{self._made}")
        return self.url(f"school{self._made}")

    def start(self):
        # -F does without fsync, which only a power cut would miss.
        self._pg_ctl("start", "--log=log", "-o", f"-F -h 127.0.0.1 -p {self.port} -k {self.folder}")

    def stop(self):
        self._pg_ctl("stop", "--mode=fast")

    def _pg_ctl(self, *arguments, check=True):
        command = [find_pg_ctl(), "--pgdata=data", *arguments]
        subprocess.run(command, cwd=self.folder, user=self._user, stdout=subprocess.DEVNULL, check=check)


if __name__ == "__main__":
    with Postgres() as postgres:
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {"DATABASE_URL": postgres.new_database()}))
