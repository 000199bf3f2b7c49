import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import answer_all, become_instructor

pytestmark = pytest.mark.browser


def test_from_the_first_start_link_to_a_trainee_s_answer_in_the_gradebook(device, server, tmp_path):
    page = become_instructor(device, server)
    class_tab = page.locator("nav.tabs").get_by_role

    (roster := tmp_path / "grupa.csv").write_bytes(
        "Vārds;Uzvārds\r\nJānis;Bērziņš\r\nLīga;Kalniņa\r\n".encode("cp1257")
    )
    page.get_by_role("link", name="Add from a roster").click()
    page.get_by_label("Or a file").set_input_files(roster)
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_role("checkbox", name="Jānis Bērziņš")).to_be_checked()
    page.get_by_role("button", name="Add 2 trainees").click()
    page.get_by_role("link", name="Print sign-in slips").click()
    code = page.locator(".slip", has_text="Līga Kalniņa").locator(".code").inner_text()

    class_tab("link", name="House rules").click()
    page.get_by_label("A pair on fourth street changes nothing").check()
    page.get_by_role("button", name="Save").click()

    page.get_by_role("link", name="Drill sets").click()
    page.get_by_role("link", name="Or recreate a hand first").click()
    page.get_by_role("button", name="Start dealing").click()
    taps = [
        "eight of spades",
        "two of clubs",
        "king of diamonds",
        "Everyone checks or calls",
        "eight of diamonds",
        "Deal the rest of this street",
    ]
    for tap in taps:
        before = page.url
        page.get_by_role("button", name=tap).click()
        page.wait_for_url(lambda url, before=before: url != before)
    page.get_by_role("link", name="How much?").click()
    page.get_by_label("Title").fill("Friday's eights")
    page.get_by_role("button", name="Save").click()
    page.get_by_role("button", name="Mark it ready to use").click()
    page.get_by_role("link", name="Assign").click()
    expect(page.get_by_role("link", name="Deployment guide")).to_be_visible()
    page.get_by_role("button", name="Save").click()

    phone = device(f"{server.url}/join/")
    phone.get_by_label("Code").fill(code.lower())
    phone.get_by_role("button", name="Go on").click()
    phone.locator("main").get_by_role("button", name="Sign in").click()
    expect(phone.locator("#next-step")).to_contain_text("Friday's eights")
    phone.get_by_role("link", name="Continue").click()
    phone.get_by_role("button", name="Start").click()
    [question] = answer_all(phone, server)
    assert question.key["raise_to"] == [question.hand.setup.stakes.small_bet]

    class_tab("link", name="Gradebook").click()
    expect(page.get_by_role("row", name=re.compile("Līga Kalniņa"))).to_contain_text("100% Passed")
    expect(page.get_by_role("row", name=re.compile("Jānis Bērziņš"))).to_contain_text("Not done")
