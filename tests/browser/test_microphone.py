"""Calls made aloud, with a stand-in for the browser's recogniser. No test has a real microphone."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.screens import FITS
from tests.browser.test_box import A_LOCAL_VOICE, acts, seated  # noqa: F401
from tutor.drills.words.cards import card_name
from tutor.stud.routine import Duty

# ruff: noqa: F811
pytestmark = pytest.mark.browser

A_RECOGNISER = """
    window.SpeechRecognition = class {
        static available = async () => "%s";
        static install = async () => true;
        start() { window.listening = this; window.starts = (window.starts ?? 0) + 1; }
        stop() { this.onend(); }
        abort() { window.listening = null; }
    };
    window.speak = (transcript, isFinal = true) =>
        listening.onresult({ results: [Object.assign([{ transcript }], { isFinal })] });
"""
NO_RECOGNISER = "delete window.SpeechRecognition; delete window.webkitSpeechRecognition;"
PLAIN_HTTP = "Object.defineProperty(window, 'isSecureContext', { value: false });"


def microphone(page):
    return page.get_by_role("button", name="Make the calls aloud")


def speak(page, words, *, is_final=True):
    page.evaluate("([words, isFinal]) => speak(words, isFinal)", [words, is_final])


def deal_until_the_bring_in(dealer):
    while (position := dealer.wait_for_a_duty()).shows_a_player_error or position.due[0].duty is not Duty.CALL_THE_LEAD:
        dealer.do_right(position)
    return position


def test_a_wrong_call_costs_nothing_and_a_right_one_does_its_duty(server, seated):
    page, dealer = seated("guided", 4, unhurried=False, script=A_RECOGNISER % "downloadable" + A_LOCAL_VOICE)
    position, notice = deal_until_the_bring_in(dealer), page.locator("[data-heard]")
    low = position.due[0].seat
    assert page.evaluate("window.starts") is None
    assert page.evaluate("document.featurePolicy.allowsFeature('microphone')")

    microphone(page).click()
    expect(microphone(page)).to_have_attribute("aria-pressed", "true")
    assert page.evaluate("[listening.processLocally, listening.lang]") == [True, "en-US"]
    page.evaluate("document.querySelector('[data-sound]').click(); said.length = 0")
    before = acts(server)

    speak(page, f"<b>seat</b> {low % 4 + 1} is low")
    expect(page.get_by_text("That did not count").first).to_be_visible()
    expect(notice.locator("q")).to_contain_text("<b>seat</b>")
    assert acts(server) == before
    assert page.evaluate(FITS)
    assert not Axe().run(page).violations_count

    speak(page, f"{card_name(position.hand.player(low).board[0])} is low")
    expect(notice).to_have_attribute("data-heard", "right")
    assert acts(server) == [*before, True]
    assert not [text for _language, text in page.evaluate("said") if text]


def test_the_players_wait_while_a_call_is_written_down(seated):
    page, dealer = seated("guided", 4, unhurried=False, script=A_RECOGNISER % "available")
    microphone(page).click()
    position = deal_until_the_bring_in(dealer)
    speak(page, "hold", is_final=False)
    dealer.do_right(position)
    box, (turn, _position) = page.locator("[data-box]"), dealer.stored()

    page.wait_for_timeout(2000)
    assert box.get_attribute("data-shown") == f"{turn} 0"
    speak(page, "good luck")
    expect(box).to_have_attribute("data-shown", f"{turn + 1} 1")


def test_sound_leaves_the_device_only_with_leave_and_never_in_a_pause(seated):
    page, _dealer = seated("solo", 3, by_keys=True, script=A_RECOGNISER % "unavailable")

    page.keyboard.press("v")
    page.get_by_role("button", name="Keep it off").click()
    assert page.evaluate("window.starts") is None

    page.keyboard.press("v")
    page.get_by_role("button", name="Turn it on").click()
    page.wait_for_function("() => window.listening")
    page.locator("[data-pause]").click()
    page.wait_for_function("() => !window.listening")
    page.get_by_role("button", name="To the table").click()
    page.wait_for_function("() => window.listening")

    page.evaluate("listening.onerror({ error: 'not-allowed' })")
    expect(page.locator("[data-when=not-allowed]")).to_be_visible()
    expect(page.locator("[data-listen]")).to_have_attribute("aria-pressed", "false")
    assert not page.evaluate("window.listening")


@pytest.mark.parametrize("script", [NO_RECOGNISER, A_RECOGNISER % "available" + PLAIN_HTTP], ids=["none", "http"])
def test_there_is_no_button_without_a_recogniser_or_without_https(server, seated, script):
    page, dealer = seated("guided", 3, unhurried=False, script=script)
    dealer.do_right(dealer.wait_for_a_duty())

    expect(page.locator("[data-listen]")).to_have_count(0)
    assert acts(server) == [True]
