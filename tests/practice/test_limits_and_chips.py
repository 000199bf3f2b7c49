"""The limit, the rake and the chips of "my table"."""

import pytest

from tests.practice.history import finish_the_course
from tests.practice.test_my_table import import_one
from tests.steps import open_question, pick_table, start, words
from tutor.drills.syllabus import Syllabus
from tutor.stud.chips import ChipSet
from tutor.stud.stakes import SPREADS, STAKES
from tutor.ui.limits import limit_id

pytestmark = pytest.mark.django_db
ONE_FIVE, TEN_TWENTY = SPREADS["1-5"], STAKES["10/20"]
OWN_CHIPS = ChipSet.read([["1", "blue"], ["5", "pink"], ["25", "grey"]])


def situation_in(client, sitting):
    return open_question(client, sitting).question.read().situation


def stakes_dealt(client):
    return situation_in(client, start(client, drill="bring-in")).hand.setup.stakes


def teach(school_class, **parts):
    school_class.stored_syllabus = Syllabus(**parts).stored()
    school_class.save()


def test_a_trainee_s_limit_and_rake_are_followed_and_named(client):
    pick_table(client, limit=limit_id(ONE_FIVE), rake="on")
    pick_table(client, game="F7S")

    assert stakes_dealt(client) == ONE_FIVE.raked()
    for path in ("/me/", "/deal/", "/audition/", "/speed/", "/rules/", "/card/", "/floor/", "/lessons/antes/"):
        assert "1-5 spread, with a rake" in words(client.get(path))

    pick_table(client, limit="", rake="off")
    assert "My table Seven-Card Stud · Classic" in words(client.get("/me/"))


def test_a_limit_with_no_usual_rake_says_so(client):
    assert "There is no rake above 20/40" in pick_table(client, limit=limit_id(STAKES["50/100"]), rake="on").text


def test_a_class_s_trainee_picks_only_among_its_limits_and_has_its_rake(pupil, school_class):
    teach(school_class, stakes=(TEN_TWENTY, ONE_FIVE.raked()))

    pick_table(pupil, limit=limit_id(TEN_TWENTY), rake="on")
    pick_table(pupil, limit=limit_id(STAKES["2/4"]))
    assert stakes_dealt(pupil) == TEN_TWENTY

    teach(school_class, stakes=(ONE_FIVE.raked(),))
    assert stakes_dealt(pupil) == ONE_FIVE.raked()


@pytest.mark.parametrize(
    ("route", "form"),
    [
        (["start-drill"], {"drill": "pots"}),
        (["start-practice"], {}),
        (["start-real"], {}),
        (["start-lesson", "antes"], {}),
        (["speed"], {}),
        (["whole-hand"], {"players": 3}),
    ],
)
def test_the_class_s_chips_lie_on_every_table(pupil, trainee, school_class, route, form):
    teach(school_class, stakes=(TEN_TWENTY,), chips=OWN_CHIPS)
    finish_the_course(trainee)
    import_one()

    assert situation_in(pupil, start(pupil, *route, **form)).chips == OWN_CHIPS


@pytest.mark.parametrize("path", ["/lessons/antes/2/", "/lessons/fourth-street/1/", "/rules/pot.side/"])
def test_examples_use_the_class_s_chips(pupil, school_class, path):
    teach(school_class, stakes=(TEN_TWENTY,), chips=OWN_CHIPS)

    assert pupil.get(path).context["stage"].question.situation.chips == OWN_CHIPS
