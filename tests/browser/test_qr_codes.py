"""Each page's QR code is read from a picture of the page, and followed as a phone would follow it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import become_instructor
from tests.driving.server import Server
from tests.migrated import migrated_folder
from tests.operations.tools import decoded

pytestmark = pytest.mark.browser

ROOM = "http://192.168.8.20:8000"


@pytest.fixture
def server(browser, tmp_path):
    """It listens on loopback alone, and names the address that `serve --lan` would have found."""
    with Server(migrated_folder(tmp_path / "data"), STUD_TUTOR_LAN_URL=ROOM) as running:
        yield running


def test_the_class_the_slips_and_the_projector_lead_phones_to_the_room_s_address(device, server, tmp_path):
    def scan(page):
        """The phones that have followed the page's codes."""
        expect(page.locator(".qr").first).to_be_visible()
        page.screenshot(path=(picture := tmp_path / "page.png"), full_page=True)
        links = decoded(picture)
        assert all(link.startswith(f"{ROOM}/") for link in links)
        return [device(link.replace(ROOM, server.url)).locator("main") for link in links]

    page = become_instructor(device, server)
    [phone] = scan(page)
    expect(phone).to_contain_text("Spring intake")

    page.get_by_role("link", name="Add from a roster").click()
    page.locator("textarea").fill("Name\nAnna Ozola\nLīga Kalniņa")
    page.get_by_role("button", name="Preview").click()
    page.get_by_role("button", name="Add 2 trainees").click()
    page.get_by_role("link", name="Print sign-in slips").click()
    page.emulate_media(media="print")
    names = [re.search("Anna Ozola|Līga Kalniņa", phone.inner_text())[0] for phone in scan(page)]
    assert sorted(names) == ["Anna Ozola", "Līga Kalniņa"]

    page.emulate_media(media="screen")
    page.locator("nav.tabs").get_by_role("link", name="Live class").click()
    page.get_by_label("Let guests join").check()
    page.get_by_role("button", name="Open the room").click()
    page.wait_for_url(re.compile("/console/"))
    page.goto(f"{page.url}projector/")
    [phone] = scan(page)
    expect(phone.get_by_role("button", name="Join as a guest")).to_be_visible()
