"""Lessons on a small phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import answer, choose_game, go_on, lower_shield, query, question_on, wrong_answer
from tests.driving.forms import form_for
from tests.driving.phone_screen import SCREEN, pixels_over
from tutor.drills.syllabus import Syllabus
from tutor.rulebook.lessons import LESSONS
from tutor.stud.games import DEFAULT_GAME, GAMES

pytestmark = pytest.mark.browser

_SEND = """async (fields) => {
    const form = document.querySelector("form[data-answer]");
    const body = new URLSearchParams([["csrfmiddlewaretoken", form.csrfmiddlewaretoken.value], ...fields]);
    await fetch(form.getAttribute("action"), { method: "POST", body, redirect: "manual" });
}"""


def is_its_own_in(lesson, game):
    if lesson.game:
        return lesson.game is game
    return game is DEFAULT_GAME or lesson.steps_new_at(Syllabus(games=(game,)), [Syllabus()])


def whole_course(language, game):
    """A game has only the lessons that differ from the default game's."""
    slugs = [slug for slug, lesson in LESSONS.items() if is_its_own_in(lesson, game)]
    return pytest.param(language, game, slugs, marks=pytest.mark.sweep, id=f"{language}-{game.code}")


def next_slide(page):
    lower_shield(page)
    leads_to = page.locator(".slide .next").get_attribute("href")
    page.locator(".slide .next").click()
    page.wait_for_url(f"**{leads_to}")
    expect(page.locator(f".next[href='{leads_to}']")).to_have_count(0)


def step_and_misses(page, server):
    [found] = query(
        server,
        """SELECT step, (SELECT count(*) FROM practice_attempt WHERE sitting_id = this.sitting_id
        AND point = this.point AND number < this.number)
        FROM practice_attempt AS this WHERE id = ?""",
        page.locator("form[data-answer]").get_attribute("data-answer"),
    )
    return found


def swap_in(page, address):
    """As Next does."""
    page.evaluate("address => htmx.ajax('GET', address, {target: '#main', swap: 'innerHTML settle:0ms'})", address)


def screens_of(page, server, lesson, game):
    """Goes through it, and names each screen. Every step is missed, to be seen with other cards and made easier."""
    page.goto(f"{server.url}/lessons/{lesson.slug}/")
    with page.expect_navigation():
        page.locator("main .primary").click()
    sitting = "/".join(page.url.split("/")[:5]) + "/"
    steps = {step.key: step for step in lesson.steps_at(Syllabus(games=(game,)))}
    not_seen = set(steps)
    while not page.locator(".lesson-end").count():
        if page.locator("form[data-answer]").count():
            key, misses = step_and_misses(page, server)
            not_seen.discard(key)
            yield f"{key} after {misses} misses"
            question = question_on(page, server)
            given = wrong_answer(question) if misses < (2 if steps[key].easier else 1) else question.key
            page.evaluate(_SEND, [(name, one) for name, values in form_for(question, given).items() for one in values])
            swap_in(page, sitting)
        else:
            if page.locator(".slide").count():
                yield page.locator(".slide-words").inner_text()
            swap_in(page, page.locator("a.next").get_attribute("href"))
    yield "the end"
    assert not not_seen


@pytest.mark.parametrize(
    ("language", "game", "slugs"),
    [
        pytest.param("lv", DEFAULT_GAME, ["third-street"], id="sample"),
        *(whole_course(language, game) for language in ("lv", "en") for game in GAMES.values()),
    ],
)
def test_every_slide_and_step_fits_the_screen(device, server, language, game, slugs):
    page = device(f"{server.url}/me/table/", SCREEN, locale=language, has_touch=True, reduced_motion="reduce")
    choose_game(page, game.code)

    too_tall = [
        f"{slug}: {screen}: {pixels} px"
        for slug in slugs
        for screen in screens_of(page, server, LESSONS[slug], game)
        if (pixels := pixels_over(page))
    ]

    assert not too_tall, "\n".join(too_tall)


def test_a_beginner_watches_a_hand_and_takes_the_first_lesson(device, server):
    page = device(f"{server.url}/lessons/first-hand/", SCREEN, has_touch=True)
    page.get_by_role("button", name="Start the lesson").click()
    expect(page.locator(".slide")).to_contain_text("pot")
    while page.locator(".slide").count():
        next_slide(page)
    answer(page, server, right=False)
    go_on(page)
    while page.locator("form[data-answer]").count():
        expect(page.locator(".teaching")).to_be_in_viewport(ratio=1)
        answer(page, server)
        go_on(page)

    expect(page.get_by_role("heading", level=1)).to_have_text(str(LESSONS["first-hand"].can_now))
    expect(page.get_by_role("link", name="Continue")).to_be_in_viewport(ratio=1)
