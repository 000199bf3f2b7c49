import pytest
from playwright.sync_api import expect

from tests.browser.driving import PHONE, become_instructor, fits

pytestmark = pytest.mark.browser

ROSTER = """Spring intake, class list
Name,E-mail,Id,Role
Ilze Kalna,ilze@example.lv,9,Instructor
Anna Ozola,anna.ozola.with.a.long.address@students.example.lv,007,Student
Jānis Bērziņš,janis@example.lv,012,Student
Bob Jones,,,Student
Total: 4"""


def test_ticks_choose_who_is_added_and_the_button_never_gives_a_stale_count(device, server):
    page = become_instructor(device, server)
    page.get_by_role("link", name="Add from a roster").click()
    page.get_by_label("Paste names").fill(ROSTER)
    page.get_by_role("button", name="Preview").click()
    page.set_viewport_size(PHONE)

    expect(page.get_by_role("button", name="Add 3 trainees")).to_be_visible()
    expect(page.get_by_label("Ilze Kalna")).not_to_be_checked()
    assert fits(page)
    page.get_by_label("Bob Jones").uncheck()
    page.get_by_role("button", name="Add those ticked").click()
    expect(page.get_by_text("2 trainees were added.")).to_be_visible()
