"""Every drill on the wall, open and revealed. Only the wall is a page: the instructor and the class just post."""

from random import Random
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.driving import live_question, query
from tests.browser.room import Room
from tests.driving.forms import form_for
from tutor.drills.catalogue import DRILLS
from tutor.drills.simulated import simulated_answer
from tutor.stud.games import GAMES
from tutor.stud.games.stud_8 import STUD_8

pytestmark = pytest.mark.browser
SMALL_WALL, LARGE_WALL = {"width": 1280, "height": 720}, {"width": 1920, "height": 1080}
VOTERS = 5

# Text is readable from the back at a fortieth of the wall's height, which is 18 px at 1280x720.
FAULTS = """() => {
    const faults = [];
    const invite = document.querySelector(".invite").getBoundingClientRect();
    const texts = document.createTreeWalker(document.querySelector("[data-frame]"), NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const words = texts.currentNode.data.trim(), holder = texts.currentNode.parentElement;
        const range = new Range();
        range.selectNode(texts.currentNode);
        const box = range.getBoundingClientRect();
        if (!words || !box.width || holder.closest(".unseen")) continue;
        const size = parseFloat(getComputedStyle(holder).fontSize) * (holder.getScreenCTM?.().a ?? 1);
        if (size < innerHeight / 40) faults.push(`${size} px: ${words}`);
        if (box.bottom > innerHeight || box.right > innerWidth) faults.push(`off the wall: ${words}`);
        if (invite.width && box.right > invite.left && box.bottom > invite.top) faults.push(`under the code: ${words}`);
    }
    if (document.documentElement.scrollHeight > innerHeight) faults.push("scrolls");
    return faults;
}"""


def post(context, url, **fields):
    token = next(cookie["value"] for cookie in context.cookies() if cookie["name"] == "csrftoken")
    headers = {"X-CSRFToken": token, "Content-Type": "application/x-www-form-urlencoded"}
    response = context.request.post(url, data=urlencode(fields, doseq=True), headers=headers, max_redirects=0)
    assert response.status == 302, response.text()


class Lesson:
    def __init__(self, browser, device, server, size, locale):
        room = Room(device, server, phones=0, seconds="200", wall=size, locale=locale)
        self.server, self.wall, self.console = server, room.projector, room.console.url
        room.console.close()
        [(token,)] = query(server, "SELECT token FROM classroom_liveclass")
        self.phone = f"{server.url}/live/{token}/"
        self.voters = [browser.new_context() for _ in range(VOTERS)]
        for voter in self.voters:
            voter.request.get(self.phone)
            post(voter, self.phone)

    def press(self, button):
        [(step,)] = query(self.server, "SELECT step FROM classroom_liveclass")
        post(self.wall.context, self.console, press=button, step=step)

    def vote(self):
        """One is right, and the others are wrong in as many ways as they can find."""
        question = live_question(self.server)
        [(round,)] = query(self.server, "SELECT round_number FROM classroom_liveclass")
        stray_answers = [simulated_answer(question, Random(seed), [], error_rate=1) for seed in range(VOTERS)]
        answers = [question.key, *(question.key | trap for trap in question.traps.values()), *stray_answers]
        for voter, answer in zip(self.voters, answers, strict=False):
            post(voter, f"{self.phone}answer/", round=round, **form_for(question, answer))

    def faults(self, drill, count, game=""):
        post(self.wall.context, f"{self.console}questions/", what=drill, count=count, game=game)
        for _ in range(count):
            self.press("next")
            expect(self.wall.locator(".stage:not(.answered) .prompt")).to_be_visible()
            expect(self.wall.locator("input[inputmode]:visible")).to_have_count(0)
            yield from ((drill, fault) for fault in self.wall.evaluate(FAULTS))
            self.vote()
            self.press("reveal")
            expect(self.wall.locator(".answered .answers")).to_be_visible()
            yield from ((drill, fault) for fault in self.wall.evaluate(FAULTS))


@pytest.mark.parametrize(
    "size", [pytest.param(SMALL_WALL, marks=pytest.mark.sweep), LARGE_WALL], ids=["1280x720", "1920x1080"]
)
def test_every_drill_fits_the_wall_and_can_be_read_from_the_back(browser, device, server, size):
    lesson = Lesson(browser, device, server, size, "en-GB")

    assert [fault for drill in DRILLS for fault in lesson.faults(drill, count=1)] == []


def test_the_wall_follows_a_change_of_drill_and_shows_silent_chips_large(browser, device, server):
    lesson = Lesson(browser, device, server, SMALL_WALL, "en-GB")
    post(lesson.wall.context, f"{lesson.console}questions/", what="change", count=1, game="")
    lesson.press("next")

    expect(lesson.wall.locator("h1")).to_have_text("Giving change")
    beside, on_the_table = (lesson.wall.locator(f"{place} .chip-stack").first for place in (".put-out", ".in-front"))
    expect(beside).to_be_visible()
    assert beside.bounding_box()["width"] > 1.3 * on_the_table.bounding_box()["width"]
    expect(lesson.wall.locator(".put-out + .legend")).to_be_visible()


def test_cards_in_flight_do_not_shrink_the_first_question(browser, device, server):
    lesson = Lesson(browser, device, server, {"width": 1366, "height": 768}, "en-GB")

    assert list(lesson.faults("change", count=1)) == []


@pytest.mark.parametrize(
    ("game", "count"),
    [(STUD_8, 1), *(pytest.param(game, 4, marks=pytest.mark.sweep) for game in GAMES.values())],
)
def test_so_do_questions_in_latvian(browser, device, server, game, count):
    lesson = Lesson(browser, device, server, SMALL_WALL, "lv-LV")

    assert [fault for drill in DRILLS for fault in lesson.faults(drill, count, game=game.code)] == []
