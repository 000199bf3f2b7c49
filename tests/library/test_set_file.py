import re
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.factories import scenario, three_items
from tutor.drills.catalogue import DRILLS
from tutor.drills.syllabus import Syllabus
from tutor.library.forms import subject_choices
from tutor.library.items import Recipe, WrittenQuestion, plan_items
from tutor.library.set_file import SetFile, SetFileError, read_set, write_set
from tutor.ui.stage import answered_stage, open_stage

bounded = settings(max_examples=60, derandomize=True, database=None, deadline=None)
MANUAL = Path(__file__).parents[2] / "docs" / "reference" / "drill-set-files.md"
EXAMPLE = re.search(r"```toml\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]


def deal(items):
    planned = list(plan_items(items, Random(1), Syllabus()))
    for one in planned:
        open_stage(one.question)
        answered_stage(one.question)
    return planned


def assert_round_trip(items, title="Set", description=""):
    content = SetFile(title, description, items)
    assert read_set(write_set(content).encode()) == content


def test_the_manuals_example_is_imported_and_dealt():
    assert len(deal(read_set(EXAMPLE).items)) == 12


def test_every_kind_of_item_comes_back():
    assert_round_trip([*three_items(), scenario(variations=3)], description="Two\nlines")


@pytest.mark.parametrize("drill", DRILLS)
def test_a_scenario_of_every_drill_comes_back(drill):
    assert_round_trip([scenario(drill, seed) for seed in range(4)])


def test_a_recipe_on_every_subject_comes_back():
    for _group, subjects in subject_choices():
        assert_round_trip([replace(Recipe.about(subject), game="FR", most_players=5) for subject, _name in subjects])


@bounded
@given(st.text("\"'\\\n\t .#[]=āš🂡\xa0\ufeff\x1a\x7f\u2028", max_size=12).map("a{}z".format))
@example("a\xa0\ufeffz")
@example('"""\\')
@example("a." * 70)
def test_awkward_text_comes_back(text):
    line = text.replace("\n", "")
    assert_round_trip([WrittenQuestion(line, text, [line, "other"], 2, text, text)], line, text)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_a_file_saved_by_notepad_is_the_same_set(encoding):
    assert read_set(EXAMPLE.replace("\n", "\r\n").encode(encoding)) == read_set(EXAMPLE)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("stud-tutor-drill-set", "other", "not a drill set"),
        ("version = 1", "version = 2", "version 2 .* Upgrade"),
        ("version = 1", 'version = "1"', "version.* wrong kind"),
        ("version = 1", "", "version is missing"),
        ("[[item]]", "[[items]]", "items.* is unknown"),
        ('"For the evening class."', "5", "description.* wrong kind"),
        ('"Tips"', "“Tips”", "line 23"),
        ('"written"', '"essay"', "Item 2: Its kind"),
        ("hint =", "hnit =", "Item 1: .*hnit"),
        ("key = 1", "", "Item 2: .*key is missing"),
        ("key = 1", "key = 3", "Item 2: key"),
        ("key = 1", "key = true", "Item 2: .*key"),
        ('"In the box"', '"", "In the box"', "Item 2: .*choices"),
        ("7h8h2c", "7h8h2d", "Item 1: .*2d"),
        ('"bring-in"', '"payout"', "Item 1: That question cannot be asked"),
        ("hint =", f"detail.seat = 0x{'f' * 4000}\nhint =", "Item 1: .*detail"),
        ('drill = "first-to-act"', "", "Item 3: .*exactly one"),
        ('"first-to-act"', '"first"', "Item 3: .*drill:first"),
        ("count = 10", "count = 0", "Item 3: count"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_names_its_place(old, new, message):
    with pytest.raises(SetFileError, match=message):
        read_set(EXAMPLE.replace(old, new))


def test_a_set_of_too_many_questions_is_refused():
    with pytest.raises(SetFileError, match="at most 200"):
        read_set(write_set(SetFile("Set", "", [Recipe(50, "bring-in")] * 5)))


@cache
def exported(drill, seed):
    return write_set(SetFile("Set", "", [scenario(drill, seed, variations=seed % 2), *three_items()[1:]]))


VALUES = ["0", "-1", "1", "2", "9", "true", "1.5", '""', '"x"', '"low"', '"p9 f"', '"p1 cbr 0"', "[]", "[1]", "{}"]


@bounded
@given(st.sampled_from(list(DRILLS)), st.integers(0, 3), st.data())
def test_an_edited_file_is_refused_or_can_be_dealt(drill, seed, data):
    lines = exported(drill, seed).split("\n")
    place = data.draw(st.integers(0, len(lines) - 1))
    name = lines[place].partition(" = ")[0]
    lines[place] = data.draw(st.sampled_from(["", *(f"{name} = {value}" for value in VALUES)]))

    with suppress(SetFileError):
        items = read_set("\n".join(lines)).items
        assert len(deal(items)) <= sum(item.length for item in items)
