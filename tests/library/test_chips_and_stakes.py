"""Sets, worksheets and live classes with the rake, spread limit and a class's own chips."""

from dataclasses import replace
from random import Random

import pytest
from django.urls import reverse

from tests.drills.sheets import hand_of
from tests.factories import scenario
from tests.library.steps import save_scenario, set_of
from tutor.classroom.forms import QuestionsForm
from tutor.drills.syllabus import Syllabus
from tutor.library.items import Recipe, Scenario
from tutor.library.models import DrillSet
from tutor.library.set_file import SetFile, SetFileError, read_set, write_set
from tutor.stud.chips import ChipSet
from tutor.stud.phh import write_hand
from tutor.stud.stakes import SPREADS, STAKES

CHIPS = ChipSet.read([["1", "blue"], ["2", "pink"], ["10", "grey"], ["50", "red"]])
TABLE = Syllabus(stakes=(STAKES["10/20"].raked(), SPREADS["1-5"].raked()), chips=CHIPS)
WITH_CHIPS = ["count-chips", "change", "rake", "pots", "payout"]


@pytest.fixture(autouse=True)
def _own_table(school_class):
    school_class.stored_syllabus = TABLE.stored()
    school_class.save()


@pytest.mark.parametrize("about", [*(f"drill:{drill}" for drill in WITH_CHIPS), "rule:spread.raise"])
def test_a_generated_question_is_saved_exported_and_asked_again(author, about):
    save_scenario(author, author.get(reverse("editor"), {"about": about}).url)

    [item] = DrillSet.objects.get().items
    assert isinstance(item, Scenario)
    assert read_set(write_set(SetFile("A", "", [item]))).items == [item]
    assert item.questions(Random(0), TABLE)[0].key == item.questions(Random(0), Syllabus())[0].key
    assert len(replace(item, variations=2).questions(Random(0), TABLE)) == 2


@pytest.mark.parametrize(
    ("drill", "detail", "fault"),
    [
        ("rake", {}, "needs a hand with the field _rake"),
        ("change", {"put": "7x1"}, "detail.put: .* This table has 1, 5, 25, 100, 500"),
        ("count-chips", {"place": "bet"}, "detail.pile: "),
        ("change", {"put": "25x1"}, "cannot be asked at this point"),
    ],
)
def test_a_set_file_names_the_rake_or_the_chips_that_its_question_lacks(drill, detail, fault):
    hand = write_hand(hand_of("d dh p1 2h3h4c, d dh p2 KdQdAs, d dh p3 7s8s9d"))

    with pytest.raises(SetFileError, match=f"Item 1: .*{fault}"):
        read_set(write_set(SetFile("A", "", [Scenario("B", drill, hand, detail)])))


def test_a_worksheet_is_drawn_with_the_class_s_chips(author, instructor):
    items = [scenario(), *(Recipe(1, drill) for drill in WITH_CHIPS)]

    sheet = author.get(reverse("worksheet", args=[set_of(instructor, *items).pk]), follow=True)

    assert [entry.stage.question.situation.chips for entry in sheet.context["entries"]] == [CHIPS] * len(items)


@pytest.mark.parametrize("what", ["hand", *WITH_CHIPS])
def test_a_live_class_is_dealt_with_the_class_s_chips(school_class, instructor, what):
    form = QuestionsForm(school_class, instructor, {"what": what, "count": 2})

    assert form.is_valid()
    assert {planned.question.situation.chips for planned in form.cleaned_data["plan"]} == {CHIPS}
