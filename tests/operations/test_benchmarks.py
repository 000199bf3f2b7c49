"""The benchmarks still run and count truly. Their timings are not judged here."""

import json
import subprocess
import sys

import pytest
from django.conf import settings

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="they read /proc")


def figures(*arguments):
    command = [sys.executable, "-m", *arguments, "--json"]
    return json.loads(subprocess.check_output(command, cwd=settings.ASSETS, timeout=300).splitlines()[-1])


def test_a_class_loses_nothing_and_needs_no_thread_or_connection_a_phone():
    found = figures("benchmarks.classroom", "--phones", "12", "--questions", "2")

    assert found["answers_sent"] == found["answers_stored"] == found["answers_credited"] == 24
    assert found["errors"] == 0
    assert found["threads"] <= 6
    assert 0 < found["database_connections"] <= 5


def test_drills_and_the_idle_server_stay_light():
    found = figures("benchmarks.answering", "--trainees", "12", "--questions", "1")

    assert (found["answers_stored"], found["errors"]) == (12, 0)
    assert found["first_visit_kb"] < 100
    assert found["question_with_feedback_kb"] < 10
    assert found["idle_memory_mb"] < 120
