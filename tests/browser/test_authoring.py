"""The floor, the editor and a set's page, where what matters is what the browser does."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import become_instructor, fits
from tests.browser.screens import SMALL_PHONE
from tests.factories import three_items
from tutor.library.set_file import SetFile, write_set

pytestmark = pytest.mark.browser


def tap(page, name):
    before = page.url
    page.get_by_role("button", name=name).click()
    page.wait_for_url(lambda url: url != before)


def pick(page, rank, card):
    page.locator(f"label[for=rank-{rank}]").click()
    tap(page, card)


@pytest.fixture
def set_page(device, server):
    page = become_instructor(device, server)
    page.get_by_role("link", name="Drill sets").click()
    content = write_set(SetFile("Friday", "", three_items())).encode()
    page.get_by_label("A drill set file").set_input_files({"name": "a.toml", "mimeType": "", "buffer": content})
    tap(page, "Import")
    page.set_viewport_size(SMALL_PHONE)
    return page


def test_the_floor_rules_under_the_preset_in_its_box(device, server):
    page = device(f"{server.url}/floor/", SMALL_PHONE)
    page.get_by_role("radio", name="2").check()
    page.get_by_text("Another game, limit or stack").click()
    page.get_by_label("House rules").select_option(label="Based on TDA")
    page.get_by_label("Limit").select_option(label="10/20")
    tap(page, "Start dealing")
    pick(page, "8", "eight of spades")
    pick(page, "2", "two of clubs")
    tap(page, "checks or calls")
    pick(page, "8", "eight of hearts")
    pick(page, "4", "four of clubs")

    expect(page.get_by_text("Ruled under: Seven-Card Stud · 10/20 · Based on TDA")).to_be_visible()
    expect(page.get_by_role("button", name="Bet")).to_have_text(["Bet 10"])
    assert fits(page)


@pytest.mark.parametrize("scripts", [True, False])
def test_a_finger_picks_and_changes_a_card(device, server, scripts):
    address = f"{server.url}/floor/?game=F7S&rules=mine&stakes=1_3_10_20_1&players=8"
    page = device(address, SMALL_PHONE, java_script_enabled=scripts)
    pick(page, "K", "king of hearts")
    page.get_by_text("Choose or change a card").click()
    page.locator(".held-cards a").first.click()
    expect(page.get_by_text("Pick the card to put in its place.")).to_be_visible()

    targets = page.locator(".card-picker :is(label, button):visible, .held-cards a").all()
    assert len(targets) == 13 + 4 + 3
    assert all(min(box["width"], box["height"]) >= 44 for box in (one.bounding_box() for one in targets))

    pick(page, "10", "ten of clubs")
    assert "d dh p1 Tc??Kh" in page.locator("pre").text_content()


def test_the_picker_stays_under_the_finger_while_a_street_is_picked(device, server):
    page = device(f"{server.url}/floor/?game=F7S&rules=mine&stakes=1_3_10_20_1&players=8", SMALL_PHONE)

    for rank, card in (("K", "king of hearts"), ("9", "nine of clubs")):
        pick(page, rank, card)
        expect(page.locator(".felt").get_by_role("img", name=card)).to_be_in_viewport()
        expect(page.locator(".card-picker")).to_be_in_viewport(ratio=1)


def test_a_refused_paste_shows_its_reason_and_its_text_without_scrolling(device, server):
    page = device(f"{server.url}/floor/", SMALL_PHONE)
    page.get_by_text("Or bring a recorded hand").click()
    page.get_by_label("A hand in PHH").fill('variant = "NT"')
    page.get_by_role("button", name="Open the hand").click()

    expect(page.get_by_role("alert").filter(has_text="F7S")).to_be_in_viewport(ratio=1)
    expect(page.get_by_label("A hand in PHH")).to_be_in_viewport()
    expect(page.get_by_label("A hand in PHH")).to_have_value('variant = "NT"')


def test_typing_on_a_set_s_page_survives_an_arrow_enter_and_a_link(set_page):
    page, asked = set_page, []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))

    page.get_by_label("Description").fill("For the evening class")
    page.get_by_role("button", name="Move up").first.click()
    expect(page.get_by_role("link", name="1. Tips")).to_be_visible()
    expect(page.get_by_label("Description")).to_have_value("For the evening class")

    page.get_by_label("Title").fill("Saturday")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Saturday")).to_be_visible()
    expect(page.locator(".set-items > li")).to_have_count(3)
    assert asked == []

    page.get_by_label("Description").press_sequentially("!")
    with page.expect_event("dialog"):
        page.get_by_role("link", name="Add a hand").click(no_wait_after=True)
    assert asked == ["beforeunload"]
    assert fits(page)


def test_a_hand_corrected_in_the_editor_replaces_the_saved_one(set_page):
    page = set_page
    page.get_by_role("link", name="1. Scenario 1").click()
    page.get_by_role("link", name="Open in the table editor").click()
    expect(page.get_by_role("heading", name="Correct “Scenario 1”")).to_be_visible()
    page.get_by_text("Choose or change a card").click()
    page.locator(".held-cards a[href*='slot=1.2']").click()
    pick(page, "5", "five of hearts")
    expect(page.locator(".card-picker")).to_have_count(0)
    page.get_by_role("listitem").filter(has_text="The saved question").get_by_role("link").click()
    expect(page.get_by_role("textbox", name="Hint")).to_have_value("Look at the suits.")
    tap(page, "Save")

    expect(page.locator(".set-items > li")).to_contain_text(["1. Scenario 1", "2. Tips", "3. "])
    expect(page.locator(".set-items > li")).to_have_count(3)
