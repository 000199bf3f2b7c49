"""No tap in the box is lost, doubled or invented, however slow or broken the line."""

from urllib.parse import parse_qs

import pytest
from playwright.sync_api import expect

from tests.browser.driving import query
from tests.browser.screens import SMALL_PHONE
from tests.driving.dealer import Dealer
from tutor.stud.routine import Duty

pytestmark = pytest.mark.browser

PAST_A_DOUBLE_TAP_MS = 450
PLACES = "controls => controls.map((control) => control.getBoundingClientRect().toJSON())"


class Table:
    """A shift in a browser, whose messages can be held back."""

    def __init__(self, page, server):
        self.page, self.server, self.dealer = page, server, Dealer(page, server.folder)
        self.held, self.words = [], []
        page.on("request", self._note)
        self.dealer.sit_down()
        self.dealer.wait_for_a_duty()

    def _note(self, request):
        if request.url.endswith("/act/"):
            self.words += parse_qs(request.post_data)["word"]

    def hold_the_next_message(self):
        self.page.route("**/act/", lambda route: self.held.append(route), times=1)

    def tap(self, *verbs):
        for verb in verbs:
            if verb == "pull":
                self.page.locator(".bet > .chips:not(.ghost)").first.tap()
            else:
                self.page.locator(f"[data-verb={verb}]").tap()

    def deal_until(self, duty):
        while (position := self.dealer.wait_for_a_duty()).shows_a_player_error or position.due[0].duty is not duty:
            self.dealer.do_right(position)

    def verdicts(self, count):
        """Whether each act was right, once there are so many."""
        for _ in range(200):
            rows = query(self.server, 'SELECT "right" FROM practice_attempt ORDER BY number')
            if len(rows) >= count:
                break
            self.page.wait_for_timeout(100)
        return [bool(right) for [right] in rows]


@pytest.fixture
def take_the_box(server, device):
    def take(*, unhurried=True, has_a_fake_clock=False):
        page = device(f"{server.url}/box/", SMALL_PHONE, has_touch=True)
        if has_a_fake_clock:
            page.clock.install()
        form = {"level": "solo", "players": "3", "preferences": "1"} | ({"is_unhurried": "on"} if unhurried else {})
        form["csrfmiddlewaretoken"] = page.locator("[name=csrfmiddlewaretoken]").first.input_value()
        address = page.request.post(page.url, form=form).url
        query(server, "UPDATE box_dealthand SET incidents = '{}'")
        page.goto(address)
        return Table(page, server)

    return take


def test_a_run_of_taps_made_before_the_first_reply_all_count_in_order(take_the_box):
    table = take_the_box()
    table.deal_until(Duty.PULL_BETS)
    before = len(table.verdicts(0))
    table.hold_the_next_message()

    table.tap("pull", "burn", "deal-up")
    table.held[0].continue_()

    assert table.verdicts(before + 3) == [True] * (before + 3)
    assert table.words[-3:] == ["pull", "burn", "deal-up"]


def test_play_on_behind_an_unanswered_call_lets_the_next_player_act(take_the_box):
    table = take_the_box()
    table.deal_until(Duty.CALL_THE_LEAD)
    position, (turn, _position) = table.dealer.wait_for_a_duty(), table.dealer.stored()
    table.hold_the_next_message()

    table.dealer.begin(position.key(position.due[0]).gestures[0], position)
    table.page.get_by_role("button", name="Play on").tap()
    table.held[0].continue_()

    expect(table.page.locator("[data-box]")).to_have_attribute("data-shown", f"{turn + 1} 1")


def test_a_tap_made_during_a_correction_counts_after_it(take_the_box):
    table = take_the_box()
    table.tap("burn")
    expect(table.page.locator(".objection")).to_be_visible()

    table.tap("deal-up")

    assert table.verdicts(2) == [False, True]


def test_in_a_cut_the_box_retries_by_itself_moves_nothing_and_takes_each_tap_once(take_the_box):
    table = take_the_box()
    page, banner = table.page, table.page.locator("#error-banner")
    controls = page.locator(".strip button, [data-dock] button:visible, .felt")
    places = controls.evaluate_all(PLACES)

    page.context.set_offline(True)
    table.tap("pull")
    expect(banner).to_have_text(
        "The server cannot be reached. Your taps are kept, and the table waits.", use_inner_text=True
    )
    assert controls.evaluate_all(PLACES) == places
    table.tap("deal-up")
    page.wait_for_timeout(PAST_A_DOUBLE_TAP_MS)
    page.keyboard.press("p")
    table.tap("deal-up")
    page.context.set_offline(False)

    expect(banner).to_be_hidden()
    assert table.verdicts(2) == [True, True]
    table.dealer.wait_for_a_duty()
    assert table.words[table.words.index("deal-up") :] == ["deal-up"]


def test_the_taps_behind_one_whose_reply_was_lost_still_count(take_the_box):
    table = take_the_box()
    table.hold_the_next_message()
    table.tap("pull", "deal-up")

    table.held[0].fetch()
    table.held[0].abort()

    assert table.verdicts(2) == [True, True]
    assert table.words == ["pull", "pull", "deal-up"]


def test_one_who_is_signed_out_is_told_so_on_top_and_led_back_to_the_hand(server, take_the_box):
    table = take_the_box()
    page, shift = table.page, table.page.url.removeprefix(server.url)
    page.context.clear_cookies(name=next(one["name"] for one in page.context.cookies() if "session" in one["name"]))

    table.tap("pull")
    page.get_by_role("dialog", name="You are signed out").get_by_role("link", name="Sign in").tap()

    expect(page).to_have_url(f"{server.url}/sign-in/?next={shift}")
    assert table.verdicts(0) == []


def test_the_table_waits_behind_the_magnifier_and_the_reaction_time_runs_on(server, take_the_box):
    table = take_the_box(unhurried=False, has_a_fake_clock=True)
    page = table.page

    page.locator("[data-enlarge]").tap()
    page.clock.fast_forward(60_000)
    page.locator("dialog.enlarged button").tap()
    with page.expect_request("**/act/") as sent:
        table.tap("pull")

    assert table.words == ["pull"]
    assert int(parse_qs(sent.value.post_data)["delay"][0]) >= 60_000
    assert table.verdicts(1) == [True]
    table.dealer.wait_for_a_duty()
    page.clock.fast_forward(20_000)
    assert table.verdicts(2) == [True, False]
