"""The real server as a child process on loopback, for the benchmarks and the tests that need one."""

import os
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

MANAGE = (sys.executable, str(Path(__file__).resolve().parents[2] / "manage.py"))
SEEDED = (sys.executable, str(Path(__file__).resolve().with_name("seeded.py")))
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class Server:
    def __init__(self, folder: Path, *options: str, program: Sequence[str] = MANAGE, **environment: str) -> None:
        """It uses SQLite in the folder unless it is given a DATABASE_URL."""
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("STUD_TUTOR_", "DATABASE_URL", "DJANGO_"))
        }
        self.environment = inherited | {"STUD_TUTOR_DATA": str(folder)} | environment
        self.folder, self.program, self.options, self.port = folder, program, options, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._log = folder.parent / f"server-{self.port}.log"

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        self.kill()

    @property
    def output(self) -> str:
        return self._log.read_text(encoding="utf-8")

    def start(self) -> None:
        with self._log.open("a") as log:
            command = [*self.program, "serve", "--port", str(self.port), *self.options]
            self.process = subprocess.Popen(
                command, env=self.environment, cwd=self.folder.parent, stdout=log, stderr=log, start_new_session=True
            )
        for _ in range(900):
            if self.process.poll() is not None:
                break
            try:
                _DIRECT.open(f"{self.url}/health/", timeout=10).close()
            except OSError:
                time.sleep(0.1)
            else:
                return
        self.kill()
        raise RuntimeError(f"the server did not start:\n{self.output}")

    def kill(self) -> None:
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    def run(self, *arguments: str, check: bool = True) -> subprocess.CompletedProcess[str]:
        """Another command, on the same installation."""
        done = subprocess.run(
            [*self.program, *arguments],
            env=self.environment,
            cwd=self.folder.parent,
            capture_output=True,
            encoding="utf-8",
        )
        if check and done.returncode:
            raise RuntimeError(done.stderr)
        return done

    def pids(self) -> list[int]:
        """Of all its processes, on Linux."""
        found = []
        for folder in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                # One that has ended, and that nobody has waited for, has no command line.
                if os.getpgid(int(folder.name)) == self.process.pid and (folder / "cmdline").read_bytes():
                    found.append(int(folder.name))
        return found

    def status(self, name: str, pid: int | None = None) -> int:
        """A figure that Linux keeps on a process: Threads, or VmRSS and VmHWM in kilobytes."""
        lines = Path(f"/proc/{pid or self.process.pid}/status").read_text().splitlines()
        return next(int(line.split()[1]) for line in lines if line.startswith(f"{name}:"))
