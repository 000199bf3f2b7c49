import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import fits, live_question, lower_shield, query, stop_animations, tap_again
from tests.browser.room import Room

pytestmark = pytest.mark.browser
# As in Safari before 16.4 and Chrome before 112.
FORM_DATA_WITHOUT_SUBMITTER = "window.FormData = class extends FormData { constructor(form) { super(form) } }"


def mine(phone):
    return expect(phone.locator("[data-mine]"))


def answer_into_the_void(room, phone):
    """Returns what lets the phone's answers through again."""
    answers = re.compile("/answer/")
    phone.route(answers, lambda route: route.abort())
    room.answer(phone)
    mine(phone).to_contain_text("Not saved yet")
    return lambda: phone.unroute(answers)


def test_a_class_goes_on_through_reloads_double_taps_a_dropped_network_and_a_restart(device, server):
    room = Room(device, server, phones=3)
    reloads, drops, sleeps = room.phones
    expect(room.projector.locator("[data-tally]")).to_have_text("Joined: 3")

    room.press("Next question", twice=True)
    expect(room.projector.get_by_text("Who brings it in?").first).to_be_visible()
    expect(reloads.locator("button.seat").first).to_be_enabled()
    reloads.locator(f"button.seat[value='{live_question(server).key['player']}']").dblclick()
    mine(reloads).to_contain_text("Saved.")
    reloads.reload()
    mine(reloads).to_contain_text("Saved.")
    expect(reloads.locator("button.seat").first).to_be_disabled()

    expect(drops.locator("button.seat").first).to_be_enabled()
    drops.context.set_offline(True)
    room.answer(drops, right=False)
    mine(drops).to_contain_text("Not saved yet")
    drops.context.set_offline(False)
    mine(drops).to_contain_text("Saved.")

    server.kill()
    room.answer(sleeps)
    mine(sleeps).to_contain_text("Not saved yet")
    server.start()
    mine(sleeps).to_contain_text("Saved.")
    room.console.reload()
    expect(room.console.locator("[data-tally]")).to_have_text("Answered: 3 of 3")

    room.press("Reveal", twice=True)
    mine(reloads).to_contain_text("Right.")
    mine(drops).to_contain_text("Not quite.")
    expect(room.projector.locator(".seat.pointed .votes")).to_have_text("× 2")
    assert [room.count(table) for table in ("classroom_round", "practice_attempt")] == [1, 3]
    assert fits(reloads)

    room.press("Next question")
    room.answer(drops)
    mine(drops).to_contain_text("Saved.")
    second_tab = drops.context.new_page()
    second_tab.goto(drops.url)
    mine(second_tab).to_contain_text("Saved.")


@pytest.mark.exhaustive
def test_a_phone_with_a_wrong_clock_and_one_with_no_stream_keep_in_step(device, server):
    room = Room(device, server, phones=2, seconds="200")
    wrong_clock, no_stream = room.phones
    wrong_clock.add_init_script("const now = Date.now; Date.now = () => now() + 600000")
    no_stream.route(re.compile("/stream/"), lambda route: route.abort())
    for phone in room.phones:
        phone.reload()

    room.press("Next question")
    room.press("Pause")

    expect(room.projector.locator("[data-clock]")).to_have_text(re.compile(r"Paused [23]:"))
    for phone in room.phones:
        expect(phone.locator("[data-clock]")).to_have_text(room.projector.locator("[data-clock]").inner_text())
        room.answer(phone)
        mine(phone).to_contain_text("Saved.")

    room.console.get_by_text("Who is here").click()
    room.console.get_by_role("button", name="Remove").first.click()
    expect(wrong_clock.get_by_text("You were removed")).to_be_visible()

    room.console.get_by_role("button", name="Let back in").click()
    mine(wrong_clock).to_contain_text("Saved.")


def test_an_unsent_answer_outlasts_a_reload_and_a_refusal_and_is_saved_when_time_is_added(device, server):
    room = Room(device, server, seconds="200")
    [phone] = room.phones
    phone.add_init_script(FORM_DATA_WITHOUT_SUBMITTER)
    phone.reload()
    room.press("Next question")

    let_through = answer_into_the_void(room, phone)
    phone.reload()
    mine(phone).to_contain_text("Not saved yet")
    expect(phone.locator("button.seat").first).to_be_disabled()

    query(server, "UPDATE classroom_round SET deadline = datetime('now', '-5 seconds')")
    let_through()
    mine(phone).to_contain_text("too late")
    with phone.expect_response(re.compile("/state/")):
        phone.reload()
    mine(phone).to_contain_text("too late")

    room.press("15 seconds more")
    mine(phone).to_contain_text("Saved.")
    room.press("Reveal")
    mine(phone).to_contain_text("Right.")
    assert room.count("practice_attempt") == 1


def test_a_refusal_is_shown_though_the_class_has_gone_on_and_the_end_has_a_score_and_no_code(device, server):
    room = Room(device, server)
    [phone] = room.phones
    room.press("Next question")
    let_through = answer_into_the_void(room, phone)
    room.press("Reveal")
    expect(phone.locator(".answered")).to_be_visible()
    stop_animations(phone)
    room.press("Next question")
    expect(phone.locator("button.seat").first).to_be_enabled()

    let_through()
    mine(phone).to_contain_text(re.compile(r"An earlier question:\s*That came too late"))
    seat = phone.locator("button.seat").first
    tap_again(phone, seat, seat.get_attribute("value"))
    expect(seat).to_be_enabled()
    mine(phone).to_contain_text("too late")

    lower_shield(phone)
    room.answer(phone)
    mine(phone).to_have_text(re.compile(r"^\s*Saved\."))
    room.press("Reveal")
    expect(phone.locator(".answered")).to_be_visible()
    room.console.get_by_text("End the class").click()
    room.press("End it now")
    mine(phone).to_contain_text("Your score: 1 /")
    expect(room.projector.get_by_text("This live class is over.")).to_be_visible()
    for page in (room.projector, room.console):
        expect(page.locator(".code:visible, .qr:visible")).to_have_count(0)


def test_a_complaint_about_an_unclear_answer_goes_with_its_question(device, server):
    room = Room(device, server, drill="count-chips")
    [phone] = room.phones
    room.press("Next question")
    phone.locator("input[inputmode]").fill("many")
    phone.get_by_role("button", name="Answer", exact=True).click()
    expect(phone.locator("[data-mine] .error")).to_be_visible()

    room.press("Reveal")
    room.press("Next question")

    expect(phone.locator("input[inputmode]")).to_be_enabled()
    expect(phone.locator("[data-mine] .error")).to_have_count(0)


def test_word_of_an_outage_goes_when_the_outage_does(device, server):
    room = Room(device, server)
    pages = (room.console, room.projector, *room.phones)

    server.kill()
    room.press("Next question")
    expect(room.console.locator("#error-banner")).to_contain_text("cannot be reached")
    for page in pages:
        expect(page.locator("[data-connection]")).to_contain_text("No connection")
    server.start()

    for page in pages:
        expect(page.locator("[data-connection]")).to_be_empty()
        expect(page.locator("#error-banner")).to_be_hidden()


def test_a_phone_that_hides_the_totals_is_streamed_its_questions_without_them(device, server):
    room = Room(device, server, drill="next-to-act")
    [phone] = room.phones
    query(server, "UPDATE accounts_user SET hides_totals = 1")
    phone.route(re.compile("/state/"), lambda route: route.abort())
    phone.reload()

    room.press("Next question")

    expect(room.projector.locator(".felt .total").first).to_be_visible()
    expect(phone.locator(".felt .chips").first).to_be_visible()
    expect(phone.locator(".felt .total")).to_have_count(0)
