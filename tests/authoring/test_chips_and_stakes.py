"""Sets, worksheets and live classes with the rake, spread limit and a class's own chips."""

from dataclasses import replace
from random import Random

import pytest
from django.urls import reverse

from tests.authoring.writing import save_scenario, set_of
from tests.factories import scenario
from tutor.authoring.items import Recipe, Scenario
from tutor.authoring.models import DrillSet
from tutor.authoring.set_file import SetFile, read_set, write_set
from tutor.classroom.forms import QuestionsForm
from tutor.drills.syllabus import Syllabus
from tutor.stud.chips import ChipSet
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


def test_a_worksheet_is_drawn_with_the_class_s_chips(author, instructor):
    items = [scenario(), *(Recipe(1, drill) for drill in WITH_CHIPS)]

    sheet = author.get(reverse("worksheet", args=[set_of(instructor, *items).pk]), follow=True)

    assert [entry.stage.question.situation.chips for entry in sheet.context["entries"]] == [CHIPS] * len(items)


@pytest.mark.parametrize("what", ["hand", *WITH_CHIPS])
def test_a_live_class_is_dealt_with_the_class_s_chips(school_class, instructor, what):
    form = QuestionsForm(school_class, instructor, {"what": what, "count": 2})

    assert form.is_valid()
    assert {planned.question.situation.chips for planned in form.cleaned_data["plan"]} == {CHIPS}
