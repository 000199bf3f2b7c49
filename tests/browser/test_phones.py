"""What a phone and its network do to a page: Wi-Fi sign-in pages, iOS's rule about taps, and being shared."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import answer, enter, query, question_on, start_drill
from tests.browser.room import Room
from tests.browser.wifi import intercept_posts
from tests.driving.box_start import start_a_shift
from tests.driving.dealer import Dealer

pytestmark = pytest.mark.browser

EVERYWHERE = "**/*"
# Speech and the wake lock are granted only while a tap or a key is being handled.
AS_ON_IOS = """
    const isInATap = () => window.event?.isTrusted && ["click", "touchend", "keydown"].includes(window.event.type);
    let maySpeak = false;
    window.heard = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [{ lang: "en-GB", localService: true }];
    speechSynthesis.speak = ({ text }) => {
        maySpeak ||= isInATap();
        if (maySpeak && text) heard.push(text);
    };
    window.locks = [];
    navigator.wakeLock.request = async () => {
        if (!isInATap()) throw new DOMException("", "NotAllowedError");
        locks.push({ released: false, release() { this.released = true; } });
        return locks.at(-1);
    };
"""
LOCKS_HELD = "locks.filter((lock) => !lock.released).length"


def take_the_box(page, server):
    page.goto(f"{server.url}/box/")
    start_a_shift(page, players=2)
    return Dealer(page, server.folder)


def answers(server):
    return query(server, "SELECT count(answered_at) FROM practice_attempt")[0][0]


def test_a_wifi_sign_in_page_costs_neither_an_answer_nor_an_act_in_the_box(device, server):
    page = device(server.url, has_touch=True)
    start_drill(page, "bring-in")
    question = question_on(page, server)
    intercept_posts(page, EVERYWHERE)
    enter(page, question, question.key)
    expect(page.locator("#error-banner")).to_contain_text("cannot be reached")
    expect(page.get_by_text("Accept our terms")).to_have_count(0)
    page.unroute(EVERYWHERE)
    answer(page, server)

    dealer = take_the_box(page, server)
    dealer.sit_down()
    position = dealer.wait_for_a_duty()
    intercept_posts(page, EVERYWHERE)
    dealer.do_right(position)
    expect(page.locator("#error-banner")).to_contain_text("cannot be reached")
    assert answers(server) == 1
    page.unroute(EVERYWHERE)
    expect(page.locator("[data-box].awaiting")).to_have_count(0)

    assert answers(server) == 2


def test_a_live_phone_keeps_its_answer_through_a_wifi_sign_in_page(device, server):
    room = Room(device, server)
    [phone] = room.phones
    room.press("Next question")
    intercept_posts(phone, EVERYWHERE)
    room.answer(phone)
    for _try in range(2):
        phone.wait_for_event("response", lambda response: response.request.method == "POST")
    expect(phone.locator("[data-mine]")).to_have_text("Not saved yet. Sending…")
    phone.unroute(EVERYWHERE)

    expect(phone.locator("[data-mine]")).to_contain_text("Saved.")
    assert answers(server) == 1


def test_the_box_speaks_on_ios_with_sound_left_on_and_signing_out_erases_that_choice(device, server):
    page = device(server.url, has_touch=True)
    page.add_init_script(AS_ON_IOS)
    dealer = take_the_box(page, server)
    page.get_by_role("button", name="Deal with sound on").click()
    page.reload()
    dealer.sit_down()
    dealer.do_right(dealer.wait_for_a_duty())
    dealer.do_right(dealer.wait_for_a_duty())
    dealer.wait_for_a_duty()
    assert page.evaluate("heard")
    assert page.evaluate(LOCKS_HELD) == 1

    page.goto(server.url)
    start_drill(page, "bring-in")
    page.goto(server.url)
    # The box keeps two values: the choice of sound, and the tips that were shown.
    assert page.evaluate("[localStorage.length, sessionStorage.length]") == [2, 1]
    page.context.clear_cookies()
    page.reload()
    assert page.evaluate("[localStorage.length, sessionStorage.length]") == [0, 0]


def test_a_tap_keeps_an_iphone_awake_while_a_clock_runs(device, server):
    page = device(server.url, has_touch=True)
    page.add_init_script(AS_ON_IOS)
    page.reload()
    page.locator("h1").tap()
    assert page.evaluate(LOCKS_HELD) == 0

    page.locator("main").evaluate("""main => main.insertAdjacentHTML("afterbegin", '<p data-left="600000"></p>')""")
    expect(page.locator("[data-left]")).not_to_be_empty()
    page.locator("[data-left]").tap()

    assert page.evaluate(LOCKS_HELD) == 1
