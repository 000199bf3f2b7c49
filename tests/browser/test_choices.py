"""Choices that are saved as they are made, with no Save button."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import query
from tests.browser.room import Room

pytestmark = pytest.mark.browser


def test_the_room_is_locked_even_if_the_timer_beside_it_is_refused(device, server):
    settings = Room(device, server, phones=0).console.locator("#room-settings")

    settings.get_by_label("Seconds for each question").fill("2")
    settings.get_by_label("Lock the room").click()

    expect(settings.locator("[name=shown]")).to_have_value(re.compile('"locked": true'))
    expect(settings.get_by_label("Lock the room")).to_be_checked()
    assert query(server, "SELECT locked, seconds FROM classroom_liveclass") == [(1, None)]
