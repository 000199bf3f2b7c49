"""A class's spread limits, rakes and chips, set as a browser would send the page."""

from decimal import Decimal
from html import unescape

import pytest
from django.urls import reverse

from tests.school.forms import form_on
from tutor.stud.chips import Colour
from tutor.stud.stakes import SPREADS, STAKES, Rake, Stakes
from tutor.ui.limits import limit_id

TEN_TWENTY, ONE_FIVE, HIGH = STAKES["10/20"], SPREADS["1-5"], STAKES["50/100"]
ONLY_TEN_TWENTY = {"kept": [limit_id(TEN_TWENTY)]}


@pytest.fixture
def open_tab(teacher, school_class):
    url = reverse("stakes", args=[school_class.pk])

    def opened(language="en"):
        teacher.cookies["django_language"] = language
        form = form_on(teacher.get(url), "shown")

        def save(changes):
            page = teacher.post(url, form | changes, follow=True)
            school_class.refresh_from_db()
            return unescape(page.text)

        return save

    return opened


def rake_at(stakes, taken="on", **parts):
    name = f"rake_{limit_id(stakes, '_')}"
    return {name: taken, **{f"{name}_{part}": value for part, value in parts.items()}}


def spread(least, most, chip="1", **more):
    return {"spread": "on", "small_bet": least, "big_bet": most, "chip": chip, **more}


def rakes(school_class):
    return {one.with_rake(None): one.rake for one in school_class.syllabus.stakes if one.rake}


@pytest.mark.parametrize("language", ["en", "lv"])
def test_saving_the_page_as_it_is_changes_nothing(open_tab, school_class, language):
    before = school_class.syllabus

    open_tab(language)({})

    assert school_class.stored_syllabus == before.stored()


def test_a_shipped_spread_is_dealt_with_its_default_rake_in_one_save(open_tab, school_class):
    page = open_tab()({"kept": [limit_id(ONE_FIVE)], **rake_at(ONE_FIVE)})

    assert school_class.syllabus.stakes == (ONE_FIVE.with_rake(Rake(each=10, take=1, cap=4)),)
    assert "1 for each 10, up to 4, from fourth street" in page


def test_a_limit_gets_a_rake_of_its_own_and_loses_it_again(open_tab, school_class):
    open_tab()(rake_at(HIGH, take="5", each="100", cap="15", from_street="3"))
    open_tab()({"currency": "€"})
    assert rakes(school_class) == {HIGH: Rake(each=20, take=1, cap=3, from_street=3)}

    open_tab()(rake_at(HIGH, taken=""))
    assert school_class.syllabus.stakes == tuple(STAKES.values())


def test_a_class_adds_a_raked_spread_of_its_own(open_tab, school_class):
    open_tab()(spread("0,5", "3", "0.50", new_rake_take="0.5", new_rake_each="5", new_rake_cap="2"))

    assert school_class.syllabus.stakes[-1] == Stakes(0, 1, 1, 6, Decimal("0.5"), spread=True, rake=Rake(10, 1, 4))


def test_a_class_sets_its_chips_and_goes_back_to_the_usual_ones(open_tab, school_class):
    emptied = {f"chip_{colour}": "" for colour in Colour}

    open_tab()(ONLY_TEN_TWENTY | emptied | {"chip_blue": "1", "chip_pink": "2", "chip_red": "10"})
    assert school_class.syllabus.chips.written() == [["1", "blue"], ["2", "pink"], ["10", "red"]]

    open_tab()(emptied)
    assert school_class.syllabus.chips is None


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        (rake_at(TEN_TWENTY, take="10"), "The rake at 10/20 · Take: Expected less than"),
        (rake_at(TEN_TWENTY, cap="0"), "The rake at 10/20 · Up to: Expected an amount above 0"),
        (rake_at(TEN_TWENTY, each=""), "For each: Expected an amount above 0"),
        (rake_at(TEN_TWENTY, take="0.5"), "Take: Expected a multiple of the smallest chip, 1"),
        (rake_at(TEN_TWENTY, take="-1"), "Take: “-1” is not an amount"),
        (rake_at(TEN_TWENTY, from_street="5"), "Starts on: Select a valid choice"),
        (rake_at(TEN_TWENTY, taken="", cap="5"), "Tick this to take the rake"),
        (rake_at(HIGH), "The rake at 50/100 · Take: This limit has no usual rake"),
        (rake_at(ONE_FIVE), "The rake at 1-5 spread · Take a rake: This limit is not dealt"),
        (spread("5", "5"), "Add a limit · Big bet: The most must be above the least"),
        (spread("1", "101"), "Big bet: Expected at most 100 chips"),
        (spread("0", "5"), "Small bet: Expected an amount above 0"),
        (spread("1", "5", chip=""), "Smallest chip: Expected an amount above 0"),
        (spread("1", "5.5"), "Big bet: Expected a multiple of the smallest chip"),
        (spread("2", "6", bring_in="1"), "Bring-in: At spread limit the bring-in is the least bet"),
        (spread("2", "6", new_rake_take="1"), "Add a limit · For each: Expected an amount above 0"),
        ({"chip_pink": "5"}, "Chips · Pink: The value 5 is given twice"),
        ({"chip_pink": "0"}, "Chips · Pink: A chip's value must be above 0"),
        ({"chip_pink": "0.0001"}, "Chips · Pink: Use at most two decimals"),
        ({"chip_brown": ""}, "1/2 needs a chip of 0.25"),
    ],
)
def test_what_breaks_a_rule_is_refused_with_its_field_and_nothing_is_saved(open_tab, school_class, changes, fault):
    assert fault in open_tab()(changes | {"currency": "€"})
    assert school_class.stored_syllabus == {}


def test_two_tabs_keep_each_other_s_rakes_limits_and_chips(open_tab, school_class):
    mine = open_tab()
    open_tab()(rake_at(TEN_TWENTY) | {"chip_pink": "2"})
    open_tab()(spread("2", "6", new_rake_take="1", new_rake_each="20", new_rake_cap="3"))

    mine(rake_at(STAKES["2/4"]))

    assert sorted(rake.each for rake in rakes(school_class).values()) == [10, 10, 20]
    assert ["2", "pink"] in school_class.syllabus.chips.written()


def test_two_tabs_that_change_one_amount_are_told(open_tab, school_class):
    mine = open_tab()
    open_tab()(rake_at(TEN_TWENTY, cap="5"))

    assert "Up to: Someone else changed this" in mine(rake_at(TEN_TWENTY, cap="6"))
    assert rakes(school_class)[TEN_TWENTY].cap == 5
