import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import become_instructor

pytestmark = pytest.mark.browser


def set_focus(page, has_focus):
    """A browser without a window always has it."""
    page.evaluate(
        "has => { document.hasFocus = () => has; dispatchEvent(new Event(has ? 'focus' : 'blur')) }", has_focus
    )


def test_the_room_sees_a_phone_leave_and_its_clock_follows_added_time(device, server):
    room = become_instructor(device, server)
    room.goto(f"{server.url}/classes/1/roster/")
    room.locator("textarea").fill("Anna Liepa")
    room.get_by_role("button", name="Preview").click()
    room.get_by_role("button", name="Add 1 trainee").click()
    room.get_by_role("link", name="Print sign-in slips").click()
    slip = room.locator(".slip .code").inner_text()
    room.goto(f"{server.url}/classes/1/assignments/new/?what=exam")
    room.get_by_label("Supervise this exam").check()
    room.get_by_label("Time limit in minutes").fill("20")
    room.get_by_role("button", name="Save").click()
    room.wait_for_url(lambda url: "/new/" not in url)
    room.goto(f"{server.url}/classes/1/assignments/1/room/")
    room.get_by_role("button", name="Show a code").click()

    phone = device(f"{server.url}/slip/{slip}/")
    with phone.expect_navigation():
        phone.locator("main button").click()
    phone.goto(f"{server.url}/assignments/1/")
    phone.get_by_label("The code from your instructor").fill(room.locator(".exam-code").inner_text())
    phone.get_by_role("button", name="Start the clock").click()
    expect(phone.get_by_role("timer")).to_be_visible()

    set_focus(phone, has_focus=False)
    expect(room.locator(".exam-places .alert")).to_contain_text("Anna Liepa")
    room.get_by_label("For whom").select_option(label="Anna Liepa")
    room.get_by_role("button", name="Add time").click()
    expect(room.locator(".exam-places")).to_contain_text("(+5)")
    set_focus(phone, has_focus=True)
    expect(phone.get_by_role("timer")).to_contain_text(re.compile(r"^2[34]:"))
    expect(room.locator(".exam-places")).to_contain_text("Times out of view: 1")

    phone.goto(f"{server.url}/rules/")
    expect(phone.get_by_role("heading", name="You are sitting an exam")).to_be_visible()
