import pytest
from playwright.sync_api import expect

from tests.browser.driving import become_instructor, fits

pytestmark = pytest.mark.browser


def test_a_password_can_be_shown_and_hidden_again(device, server):
    page = device(f"{server.url}/account/")
    box, show = page.get_by_label("New password"), page.get_by_role("button", name="Show")

    show.click()
    expect(box).to_have_attribute("type", "text")
    show.click()
    expect(box).to_have_attribute("type", "password")
    assert fits(page)


def test_a_preset_is_saved_and_an_older_tab_does_not_undo_it(device, server):
    page = become_instructor(device, server)
    page.get_by_role("link", name="House rules").click()
    older = page.context.new_page()
    older.goto(page.url)

    page.get_by_label("Start from").select_option(label="Based on TDA")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_label("The cap always holds")).to_be_checked()

    older.get_by_label("The first increase adds").check()
    older.get_by_role("button", name="Save").click()
    expect(older.get_by_label("Start from").locator(":checked")).to_have_text("Based on TDA, with changes")
    expect(older.get_by_label("The cap always holds")).to_be_checked()


def test_a_rostered_trainee_gets_from_the_class_code_to_their_own_account(device, server):
    teacher = become_instructor(device, server)
    class_code = teacher.locator(".invite .code").inner_text()
    teacher.get_by_role("link", name="Add from a roster").click()
    teacher.get_by_label("Paste names").fill("Līga Kalniņa")
    teacher.get_by_role("button", name="Preview").click()
    teacher.get_by_role("button", name="Add 1 trainee").click()
    teacher.get_by_role("link", name="Print sign-in slips").click()
    personal_code = teacher.locator(".slip .code").inner_text()

    phone = device(f"{server.url}/join/{class_code}/")
    phone.get_by_label("Your name").fill("liga kalnina")
    phone.get_by_role("button", name="Join").click()
    phone.get_by_label("Code", exact=True).fill(personal_code)
    assert fits(phone)
    phone.get_by_role("button", name="Go on").click()
    phone.get_by_role("button", name="Sign in").click()

    phone.get_by_role("link", name="Me", exact=True).click()
    expect(phone.get_by_role("heading", name="Līga Kalniņa")).to_be_visible()
