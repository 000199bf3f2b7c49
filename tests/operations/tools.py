import os
import shutil
import subprocess
import time

import pytest
from django.db import connection

from tests.driving.browser import PATIENCE_SECONDS

only_on_sqlite = pytest.mark.skipif(connection.vendor != "sqlite", reason="it is about SQLite")
only_on_postgres = pytest.mark.skipif(connection.vendor != "postgresql", reason="DATABASE_URL is not set")


def require(found, name):
    if not found:
        (pytest.fail if os.environ.get("REQUIRE_TOOLS") else pytest.skip)(f"{name} is not installed")
    return found


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)


def decoded(image):
    """What the QR codes in a picture say."""
    command = [require(shutil.which("zbarimg"), "zbarimg"), "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqr.enable"]
    return subprocess.run([*command, image], capture_output=True, text=True).stdout.split()
