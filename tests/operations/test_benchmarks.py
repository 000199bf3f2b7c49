"""The benchmarks still run and count truly. Their timings are not judged here."""

import json
import shutil
import subprocess
import sys

import pytest
from django.conf import settings

pytestmark = [pytest.mark.exhaustive, pytest.mark.skipif(sys.platform != "linux", reason="they read /proc")]


def figures(*arguments):
    command = [sys.executable, "-m", *arguments, "--json"]
    return json.loads(subprocess.check_output(command, cwd=settings.ASSETS, timeout=300).splitlines()[-1])


def test_a_class_loses_nothing_and_needs_no_thread_or_connection_a_phone():
    found = figures("benchmarks.classroom", "--phones", "24", "--questions", "1")

    assert found["answers_sent"] == found["answers_stored"] == found["answers_credited"] == 24
    assert found["errors"] == 0
    # Of the server and its worker together.
    assert found["threads"] <= 15
    assert 0 < found["database_connections"] <= 9


def test_drills_stay_light():
    found = figures("benchmarks.answering", "--trainees", "12", "--questions", "1")

    assert (found["answers_stored"], found["errors"]) == (12, 0)
    assert found["first_visit_kb"] < 150
    assert found["question_with_feedback_kb"] < 10


def test_a_trainee_is_served_during_exports():
    found = figures("benchmarks.waiting", "exports", "--trainees", "2", "--answers", "30", "--quiet-rounds", "1")

    assert found["errors"] == 0
    assert found["answers_exported"] == 2 * 30 + 2 + found["pages_meanwhile"] // 4


def test_a_trainee_is_served_during_a_void():
    found = figures("benchmarks.waiting", "void", "--trainees", "3", "--answers", "30", "--quiet-rounds", "1")

    assert (found["answers_voided"], found["errors"]) == (3, 0)
    assert found["pages_meanwhile"] >= 4


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("work", "figure", "count"),
    [("resends", "classes_made", 1), ("plans", "plans_made", 8), ("moves", "final_marks_logged", 2 * 3)],
)
def test_a_trainee_is_served_during_instructors_forms(work, figure, count):
    found = figures("benchmarks.waiting", work, "--trainees", "3", "--answers", "30", "--quiet-rounds", "1")

    assert (found[figure], found["errors"]) == (count, 0)


@pytest.mark.sweep
def test_a_live_answer_takes_little_room():
    found = figures("benchmarks.storage", "--classes", "1")

    assert found["answers_stored"] == 300
    assert 0 < found["bytes_an_answer"] <= 500


@pytest.mark.skipif(not shutil.which("chromium"), reason="it needs Chromium")
def test_the_box_is_measured_and_stays_light():
    small = ["--acts", "2", "--hands", "3", "--talkative-hands", "1", "--trainees", "2", "--seconds", "2"]
    found = figures("benchmarks.box", *small)

    assert list(found) == [
        *("tap_frames", "stall_share", "crowd_ratio", "bytes_a_hand", "script_bytes", "acts_a_hand"),
        *("unfair_marks", "controls_at_rest"),
    ]
    assert found["unfair_marks"] == 0
    assert 0 < found["controls_at_rest"] <= 6
    assert min(found["tap_frames"], found["crowd_ratio"], found["bytes_a_hand"], found["acts_a_hand"]) > 0
    assert 0 <= found["stall_share"] < 1
    assert 0 < found["script_bytes"] <= 40_000


@pytest.mark.sweep
def test_the_auditor_s_export_grows_with_the_school_and_its_queries_do_not():
    found = figures("benchmarks.audit", "--trainees", "3", "--days", "1")

    assert found["queries_30"] == found["queries_3"]
    assert found["kb_30"] > 2 * found["kb_3"]


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("scale --attempts 30 --xlsx", "as xlsx, peak memory"),
        ("tutoring --each 1 --clear 1 --only ace-low", "chosen at random"),
    ],
)
def test_the_others_run_to_their_end(arguments, said):
    command = [sys.executable, "-m", *f"benchmarks.{arguments}".split()]
    done = subprocess.run(command, cwd=settings.ASSETS, capture_output=True, text=True, timeout=900)

    assert "Traceback" not in done.stderr
    assert said in done.stdout
