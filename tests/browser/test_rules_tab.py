import pytest
from playwright.sync_api import expect

from tests.browser.screens import SMALL_PHONE

pytestmark = pytest.mark.browser


def test_the_search_answers_as_one_types_and_is_still_there_after_going_back(device, server):
    page = device(f"{server.url}/rules/", SMALL_PHONE)
    question, answer = page.get_by_role("searchbox"), page.get_by_role("heading", name="The cap", exact=True)

    question.fill("how many raises")
    expect(answer).to_be_in_viewport()
    expect(question).to_be_focused()

    page.get_by_role("link", name="See it at the table").click()
    page.wait_for_url("**/rules/bet.cap/")
    page.go_back()
    expect(question).to_have_value("how many raises")
    expect(answer).to_be_visible()
