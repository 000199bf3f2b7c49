"""A tap or a key lands only on what the trainee has seen."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    answer,
    lower_shield,
    query,
    question_on,
    start_drill,
    stop_animations,
    tap_again,
)

pytestmark = pytest.mark.browser
# So low that every question has to be scrolled to be answered.
LOW_PHONE = {"width": 360, "height": 300}


def posts_of(page):
    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    return posts


def tap_an_answer_again(page):
    """Asserts that neither the tap nor the key did anything."""
    form = page.locator("form[data-answer]")
    control = form.locator("button.seat, label.seat, .option, [data-enter]").first
    before, posts = form.inner_html(), posts_of(page)
    tap_again(page, control, control.get_attribute("data-key") or "Enter")
    expect(form.locator(":checked")).to_have_count(0)
    assert (posts, form.inner_html()) == ([], before)


def test_a_double_tap_neither_answers_the_next_question_nor_skips_the_feedback(device, server):
    page = device(server.url)
    stop_animations(page)
    start_drill(page, "bring-in")
    tap_an_answer_again(page)

    lower_shield(page)
    page.keyboard.press(str(question_on(page, server).key["player"]))
    expect(page.locator(".verdict")).to_have_text("Right.")
    tap_again(page, page.locator(".onward .next"), "Enter")
    expect(page.locator(".htmx-request")).to_have_count(0)
    expect(page.locator(".verdict")).to_have_text("Right.")

    lower_shield(page)
    page.keyboard.press("Enter")
    expect(page.locator("form[data-answer]")).to_be_visible()
    tap_an_answer_again(page)
    assert query(server, "SELECT count(answered_at) FROM practice_attempt") == [(1,)]


@pytest.mark.parametrize("path", ["audition", "speed"])
def test_a_timed_run_s_next_question_opens_at_its_top_and_takes_no_second_tap(device, server, path):
    page = device(f"{server.url}/{path}/", LOW_PHONE)
    stop_animations(page)
    page.get_by_role("button", name="Start the clock").click()

    for _ in range(2):
        answer(page, server)
        assert page.evaluate("scrollY") == 0
        expect(page.get_by_role("timer")).to_be_in_viewport()
        tap_an_answer_again(page)


def test_a_result_opens_at_its_top_with_its_menu(device, server):
    page = device(f"{server.url}/audition/", LOW_PHONE)
    page.get_by_role("button", name="Start the clock").click()
    menu = page.get_by_role("navigation", name="Main")
    expect(page.locator("form[data-answer]")).to_be_visible()
    expect(menu).to_be_hidden()
    query(server, "DELETE FROM practice_attempt WHERE number > 1")
    query(server, "UPDATE practice_sitting SET length = 1, box_is_due = 0")
    stop_animations(page)

    answer(page, server)

    expect(page.locator(".result")).to_be_visible()
    assert page.evaluate("scrollY") == 0
    expect(menu).to_be_in_viewport()
    result, requests = page.url, []
    page.on("request", lambda request: request.is_navigation_request() and requests.append(request.url))
    tap_again(page, page.locator(".result-actions > :last-child"), "Enter")
    assert (page.evaluate("location.href"), requests) == (result, [])


def test_the_seats_the_box_and_all_at_once_always_agree(device, server):
    page = device(server.url)
    start_drill(page, "showdown-order")
    first, second, *_others = map(str, question_on(page, server).fields[0].options)
    box, tick = page.get_by_label("Order", exact=True), page.get_by_label("All at once")
    tapped = page.locator(".seat[aria-pressed=true]")

    tick.check()
    box.fill(first)
    expect(tick).not_to_be_checked()
    expect(tapped).to_have_attribute("value", first)

    page.get_by_role("button", name="Answer").click()
    expect(page.locator(".note.error")).to_contain_text("Name each player")
    expect(box).to_have_value(first)
    expect(tapped).to_have_attribute("value", first)

    page.locator(f".seat[value='{second}']").click()
    expect(box).to_have_value(f"{first} {second}")
    tick.check()
    expect(box).to_be_empty()
    expect(tapped).to_have_count(0)
