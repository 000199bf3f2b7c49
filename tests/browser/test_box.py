import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.driving import query
from tests.browser.screens import FITS, LAPTOP, SMALL_PHONE
from tests.driving.box_start import start_a_shift
from tests.driving.dealer import Dealer
from tutor.drills.acts.gestures import Gesture, Verb

pytestmark = pytest.mark.browser

A_LOCAL_VOICE = """
    window.said = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [{ lang: "en-US", localService: false }, { lang: "en-GB", localService: true }];
    speechSynthesis.speak = ({ text, lang }) => said.push([lang, text]);
"""
NOTES_WHAT_MOVES = """
    window.movedByATap = [];
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...how) {
        if (window.event?.type === "click") movedByATap.push(this.getAttribute("class"));
        return animate.apply(this, how);
    };
"""


@pytest.fixture
def seated(server, device):
    def take_the_box(level, players, *, by_keys=False, unhurried=True, script=""):
        page = device(f"{server.url}/box/", LAPTOP if by_keys else SMALL_PHONE, has_touch=not by_keys)
        page.add_init_script(script)
        start_a_shift(page, level, players=players, unhurried=unhurried)
        dealer = Dealer(page, server.folder, by_keys=by_keys)
        dealer.sit_down()
        return page, dealer

    return take_the_box


def acts(server):
    """Whether each was right."""
    return [bool(right) for [right] in query(server, 'SELECT "right" FROM practice_attempt ORDER BY number')]


@pytest.mark.sweep
def test_a_hand_is_dealt_by_touch_at_the_players_own_pace(server, seated):
    page, dealer = seated("guided", 4, unhurried=False)
    made = dealer.deal_the_hand()

    expect(page.locator(".figures.three")).to_be_visible()
    assert acts(server) == [True] * made


def test_a_hand_is_dealt_by_keys_alone_and_told_to_a_screen_reader(server, seated):
    page, dealer = seated("audition", 6, by_keys=True)
    while (position := dealer.wait_for_a_duty()).hand.last_action is None:
        dealer.do_right(position)
    expect(page.get_by_role("log")).to_contain_text(" of ")
    assert not Axe().run(page).violations_count
    dealer.deal_the_hand()

    expect(page.get_by_role("heading", level=1)).to_contain_text("A clean hand.")
    assert all(acts(server))


def test_play_on_can_be_pressed_when_the_dealer_is_needed_and_costs_nothing(server, seated):
    page, dealer = seated("solo", 2)
    dealer.wait_for_a_duty()
    page.get_by_role("button", name="Play on").tap()

    expect(page.locator("[data-caption]")).to_have_text("The table is waiting for you.")
    dealer.do_right(dealer.wait_for_a_duty())
    assert acts(server) == [True]


def test_a_gesture_moves_what_it_is_about_without_waiting_for_the_server(seated):
    page, dealer = seated("solo", 3, script=NOTES_WHAT_MOVES)
    moved = {}
    while not {Verb.DEAL_UP, Verb.LOW} <= moved.keys():
        position = dealer.wait_for_a_duty()
        gesture = position.key(position.due[0]).gestures[0]
        dealer.do_right(position)
        moved[gesture.verb] = page.evaluate("movedByATap.splice(0)")

    assert any("carried" in classes for classes in moved[Verb.DEAL_UP])
    assert moved[Verb.LOW] == ["plate"]
    expect(page.locator(".stub .carried")).to_have_css("opacity", "0")


def test_bets_that_are_pulled_in_wait_in_the_middle_for_the_server_and_then_leave_the_table(seated):
    page, dealer = seated("solo", 3)
    dealer.wait_for_a_duty()
    held = []
    page.route("**/act/", lambda route: held.append(route))
    ante = page.locator("[data-spot=bet-1] > .chips")
    ante.tap()
    ante.evaluate("chips => chips.getAnimations()[0].finished.then(() => {})")

    chips, middle = ante.bounding_box(), page.locator(".middle").bounding_box()
    assert middle["y"] < chips["y"] + chips["height"] / 2 < middle["y"] + middle["height"]
    expect(ante).to_have_css("opacity", "1")

    held[0].continue_()
    expect(page.locator(".pot .chips")).to_be_visible()
    expect(page.locator(".bet > *")).to_have_count(0)


def test_a_double_tap_does_not_press_what_its_first_half_brings_up(server, seated):
    page, dealer = seated("solo", 3)
    while (gesture := (position := dealer.wait_for_a_duty()).key(position.due[0]).gestures[0]).verb is not Verb.LOW:
        dealer.do_right(position)
    page.locator(f"[data-piece=seat-{gesture.seat}]").tap()
    page.locator("[data-panel=list] [data-verb=low]").dblclick()
    dealer.do_right(dealer.wait_for_a_duty())

    assert all(acts(server))

    page.locator("[data-opens=say]").dblclick()
    expect(page.locator("[data-panel=list][data-of=say]")).to_be_visible()


@pytest.mark.sweep
def test_a_full_table_and_every_control_fit_a_small_phone(seated):
    page, dealer = seated("solo", 8)
    while position := dealer.wait_for_a_duty():
        # The table shrinks a frame after a row of pots has grown it.
        page.wait_for_function(f"() => {FITS}", timeout=2000)
        dealer.do_right(position)


def test_an_error_is_replayed_and_dealt_again(server, seated):
    page, dealer = seated("solo", 2)
    dealer.make(Gesture(Verb.BURN), dealer.wait_for_a_duty())
    expect(page.locator("[data-caption]")).to_contain_text("dealer")
    dealer.deal_the_hand()
    page.get_by_role("link", name="See why").click()
    expect(page.locator(".verdict")).to_be_visible()
    page.get_by_role("button", name="Deal that again").click()

    expect(page.get_by_role("button", name="To the table")).to_be_visible()
    assert query(server, "SELECT count(*), count(DISTINCT hand_id) FROM box_dealthand") == [(2, 1)]


def test_a_cut_network_a_reload_a_second_tab_and_a_restart_lose_and_repeat_nothing(server, seated):
    page, dealer = seated("solo", 2)
    dealer.wait_for_a_duty()
    button = "[data-spot=bet-1] > .chips"
    stale = page.context.new_page()
    stale.goto(page.url)

    page.context.set_offline(True)
    page.locator(button).dblclick()
    expect(page.locator("#error-banner")).to_be_visible()
    page.context.set_offline(False)
    expect(page.locator("#error-banner")).to_be_hidden()
    Dealer(stale, server.folder).sit_down()
    with stale.expect_response("**/act/"):
        stale.locator(button).tap()
    assert acts(server) == [True]

    dealer.do_right(dealer.wait_for_a_duty())
    page.reload()
    dealer.sit_down()
    position = dealer.wait_for_a_duty()
    server.kill()
    server.start()
    dealer.do_right(position)
    assert acts(server) == [True] * 3


def test_a_voice_is_of_the_language_and_if_possible_of_its_region(device, server):
    page = device(server.url, SMALL_PHONE)
    voices = [{"lang": code, "localService": True} for code in ("fil-PH", "pt-PT", "pt_BR", "es-ES")]

    chosen = page.evaluate(
        """async ([languages, voices]) => {
            const { voiceFor } = await import("/static/js/box/sound.js");
            return languages.map((language) => voiceFor(language, voices)?.lang);
        }""",
        [["pt-br", "pt", "es-mx", "fi"], voices],
    )

    assert chosen == ["pt_BR", "pt-PT", "es-ES", None]


def test_a_hidden_tab_pauses_and_nothing_is_heard_until_the_sound_is_turned_on(seated):
    page, dealer = seated("solo", 2, script=A_LOCAL_VOICE)
    dealer.do_right(dealer.wait_for_a_duty())
    position = dealer.wait_for_a_duty()
    assert page.evaluate("said") == []

    page.evaluate("""() => {
        Object.defineProperty(document, "hidden", { value: true, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }""")
    page.get_by_label("Sound").check()
    dealer.sit_down()
    dealer.do_right(position)
    dealer.wait_for_a_duty()

    assert {language for language, _words in page.evaluate("said")} == {"en-GB"}
