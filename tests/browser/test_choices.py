"""Choices that are saved as they are made, with no Save button."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import query
from tests.browser.room import Room

pytestmark = pytest.mark.browser


def test_a_stranger_s_table_is_followed_by_a_link_and_by_a_button_of_the_same_page(device, server):
    page = device(server.url)
    page.locator("#my-table summary").click()
    page.get_by_label("Game").select_option("FR")
    page.get_by_label("House rules").select_option("tda")
    expect(page.locator(".my-table")).to_contain_text("Razz · Based on TDA")
    second_tab = page.context.new_page()

    second_tab.goto(f"{server.url}/speed/")
    page.get_by_role("button", name="The bring-in").click()

    expect(second_tab.get_by_text("Razz · Based on TDA")).to_be_visible()
    expect(page.locator("form[data-answer]")).to_contain_text("Razz")


def test_the_room_is_locked_even_if_the_timer_beside_it_is_refused(device, server):
    settings = Room(device, server, phones=0).console.locator("#room-settings")

    settings.get_by_label("Seconds for each question").fill("2")
    settings.get_by_label("Lock the room").click()

    expect(settings.locator("[name=shown]")).to_have_value(re.compile('"locked": true'))
    expect(settings.get_by_label("Lock the room")).to_be_checked()
    assert query(server, "SELECT locked, seconds FROM classroom_liveclass") == [(1, None)]
