"""Work that was under way in the release is carried on. Each test has a trainee or work of its own."""

import pytest

from tests.courses.practicals.phone import verdicts
from tests.upgrade.releases import SECOND

UNDER_WAY = SECOND.shown["under_way"]

pytestmark = pytest.mark.exhaustive


def finish(trainee, work):
    for form in SECOND.shown["right_answers"][work]:
        trainee.post(trainee.get(f"/practice/{UNDER_WAY[work]}/").url.path, **form)


def mark_of(trainee, work):
    [sitting] = [one for one in trainee.download()["sittings"] if one["id"] == UNDER_WAY[work]]
    return sitting["right"], sitting["total"], sitting["passed"]


def test_the_homework_is_finished_with_its_earlier_answers(reader):
    finish(reader("henriks"), "homework")

    assert mark_of(reader("henriks"), "homework") == (9, 10, True)


def test_the_supervised_exam_is_finished_on_its_device(reader):
    ieva = reader("ieva")
    ieva.client.cookies.update(SECOND.shown["exam_device"])

    finish(ieva, "exam")

    assert mark_of(ieva, "exam") == (4, 5, True)


def test_the_shift_is_still_open_at_its_table(reader):
    gita = reader("gita")

    assert gita.get(f"/practice/{UNDER_WAY['shift']}/").url.path == f"/box/{UNDER_WAY['shift']}/"
    assert mark_of(gita, "shift")[2] is None


def test_the_hand_is_dealt_on_with_the_incidents_that_were_stored_for_it(reader):
    reply, heard = {"turn": 0, "frames": [{"count": 0}]}, []

    while not reply.get("isOver"):
        message = {"word": "late", "turn": reply["turn"], "shown": reply["frames"][-1]["count"]}
        reply = reader("gita").post(f"/box/{UNDER_WAY['shift']}/act/", **message, delay=0, played=0).json()
        heard += [frame["spoken"] for frame in reply["frames"]]

    assert any(words.startswith("Can I raise") for words in heard)
    assert any("one pair" in words.lower() for words in heard)


def test_the_practical_is_finished_with_its_earlier_taps(reader, instructor):
    the_rest = dict(list(verdicts().items())[5:])

    instructor.post(f"/classes/2/practical-results/{UNDER_WAY['practical']}/sheet/", **the_rest, finish="yes")

    [result] = reader("henriks").download()["practical_results"]
    assert (result["right"], result["total"], result["passed"]) == (24, 24, True)
