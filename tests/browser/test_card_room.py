"""The people at the table in the box: where they and their words lie, and the offer of sound."""

import pytest
from django.utils import translation
from playwright.sync_api import expect

from tests.box.tables import frames_of, full_table
from tests.browser.screens import LAPTOP, SMALL_PHONE
from tests.driving.box_start import start_a_shift
from tutor.box.levels import Level

pytestmark = pytest.mark.browser

A_LOCAL_VOICE = """
    window.said = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [{ lang: "en-GB", localService: true }];
    speechSynthesis.speak = ({ text }) => said.push([text, window.event?.type]);
"""
# Shows each frame, and lists the people and words that lie on a card, on chips or on each other, or off the screen.
COVERED = """async (frames) => {
    const { Felt } = await import("/static/js/box/felt.js");
    window.felt ??= new Felt(document.querySelector(".felt"));
    const boxes = (selector) => [...felt.element.querySelectorAll(selector)]
        .filter((thing) => thing.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
        .map((thing) => ({ thing, box: thing.getBoundingClientRect() }));
    const name = ({ thing }) => `${thing.classList[0]} of ${thing.closest(".seat")?.dataset.piece ?? "the dealer"}`;
    const depth = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);
    const page = document.documentElement;
    const faults = [];
    for (const [index, frame] of frames.entries()) {
        felt.show(frame);
        // A table that has outgrown the screen is drawn smaller, a frame or two later.
        for (let wait = 0; wait < 6 && page.scrollHeight > innerHeight; wait += 1) await new Promise(requestAnimationFrame);
        const people = boxes(".plate, .portrait, .speech .words");
        const things = [...people, ...boxes(".card, .back, .gone, .in-front .pile, .in-front .total, .middle .chips, .chip-tray")];
        const covered = people.flatMap((one, place) => things.slice(place + 1)
            .filter((other) => !one.thing.contains(other.thing) && depth(one.box, other.box) > 3)
            .map((other) => `${name(one)} on ${name(other)}`));
        const outside = people.filter(({ box }) => box.left < 0 || box.right > innerWidth).map((one) => `${name(one)} is cut`);
        const scrolls = page.scrollHeight > innerHeight || page.scrollWidth > innerWidth ? ["it scrolls"] : [];
        faults.push(...[...covered, ...outside, ...scrolls].map((fault) => [index, fault]));
    }
    return faults;
}"""


@pytest.fixture
def at_the_table(server, device):
    def take_the_box(players, *, script=""):
        page = device(f"{server.url}/box/", SMALL_PHONE, has_touch=True, reduced_motion="reduce")
        page.add_init_script(script)
        start_a_shift(page, players=players)
        return page

    return take_the_box


@pytest.mark.parametrize(
    ("players", "seeds"),
    [(8, [1, 2]), *(pytest.param(players, range(3, 7), marks=pytest.mark.sweep) for players in range(2, 9))],
)
def test_no_face_name_or_word_covers_a_card_or_a_chip(at_the_table, players, seeds):
    page = at_the_table(players)
    page.get_by_role("button", name="To the table").click()
    faults = []
    for seed in seeds:
        with translation.override(("en", "lv")[seed % 2]):
            frames = frames_of(full_table(players, seed), (Level.SOLO, Level.AUDITION)[seed // 2 % 2])
        for size in (SMALL_PHONE, LAPTOP):
            page.set_viewport_size(size)
            faults += [(seed, size["width"], *fault) for fault in page.evaluate(COVERED, frames)]

    assert faults == []
    assert (
        page.locator(".portrait").evaluate_all("faces => faces.filter((face) => face.naturalWidth).length") == players
    )


def test_sound_is_offered_before_the_first_hand_until_it_is_chosen_and_begins_in_the_tap(at_the_table):
    page = at_the_table(2, script=A_LOCAL_VOICE)
    offer = page.get_by_role("button", name="Deal with sound on")
    assert page.evaluate("said") == []

    offer.tap()
    assert page.evaluate("said")[0] == ["", "click"]
    expect(page.locator("dialog[open]")).to_have_count(0)

    page.reload()
    expect(page.get_by_label("Sound", exact=True)).to_be_checked()
    expect(offer).to_be_hidden()
