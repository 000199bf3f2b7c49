"""What differs from one kind of sitting to another is said by its class, and by nobody else."""

import re
from pathlib import Path

import pytest

from tests.steps import answer_next, start
from tutor.drills.chance import new_rng
from tutor.sittings.kinds import KINDS, kind_of
from tutor.sittings.kinds.base import Next
from tutor.sittings.models import Sitting
from tutor.sittings.terms import Kind

ROOT = Path(__file__).resolve().parents[2]


def files_that_match(pattern, *folders):
    paths = [path for folder in folders for suffix in ("py", "html") for path in ROOT.glob(f"{folder}/**/*.{suffix}")]
    ours = [path for path in paths if "migrations" not in path.parts]
    return {path.relative_to(ROOT).as_posix() for path in ours if re.search(pattern, path.read_text(encoding="utf-8"))}


def what_is_next(sitting, spend=lambda: None):
    sitting.refresh_from_db()
    return kind_of(sitting).what_is_next(spend, new_rng())


def test_every_kind_has_a_class():
    assert set(KINDS) == set(Kind)


@pytest.mark.django_db
def test_a_question_is_dealt_and_paid_for_only_when_none_is_open(pupil):
    sitting, spent = start(pupil, "start-drill", drill="bring-in"), []
    answer_next(pupil, sitting)

    numbers = [what_is_next(sitting, lambda: spent.append(1)).number for _ in range(2)]

    assert (numbers, spent) == ([2, 2], [1])


@pytest.mark.parametrize(
    ("fields", "after"),
    [
        ({"kind": Kind.SET}, Next.END),
        ({"kind": Kind.EXAM}, Next.END),
        ({"kind": Kind.EXAM, "paper_length": 36, "box_is_due": True}, Next.EXAM_HANDS),
        ({"kind": Kind.EXAM, "paper_length": 36, "box_is_due": False}, Next.END),
        ({"kind": Kind.LESSON, "lesson": "pots"}, Next.END),
    ],
)
def test_what_follows_the_questions(fields, after):
    assert kind_of(Sitting(**fields)).after_the_questions() is after


def test_only_sittings_know_how_an_exams_parts_are_stored():
    users = files_that_match(r"box_is_due|\.paper_length", "tutor", "templates")

    assert {name.split("/")[1] for name in users} == {"sittings"}
    assert not any(name.startswith("templates/") for name in users)


def test_below_courses_an_assignment_is_asked_only_through_its_conditions():
    below = [f"{top}/{package}" for top in ("tutor", "templates") for package in ("sittings", "box", "practice")]

    assert files_that_match(r"\.assignment\b|assignment__|tutor\.courses", *below) == {
        "tutor/sittings/models/sittings.py"
    }
